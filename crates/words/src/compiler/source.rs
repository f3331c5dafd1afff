//! Reads one Fluent file. A message can quote only messages of the same file.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use super::Fault;

/// Messages that quote each other more deeply than this are taken to form a cycle.
const DEEPEST_QUOTE: usize = 8;

#[derive(Clone, Debug)]
pub(super) enum Piece {
    Text(String),
    Variable(String),
    /// A variable, and a key and pattern for each variant, with the default last.
    Select(String, Vec<(String, Vec<Piece>)>),
}

#[derive(Clone, Debug)]
pub struct Message {
    /// An attribute is a message of its own, called `message.attribute`.
    pub id: String,
    /// Whether another message quotes it.
    pub is_quoted: bool,
    pub(super) pattern: Vec<Piece>,
}

impl Message {
    /// In alphabetical order.
    pub fn variables(&self) -> Vec<&str> {
        fn collect<'a>(pattern: &'a [Piece], found: &mut Vec<&'a str>) {
            for piece in pattern {
                match piece {
                    Piece::Text(_) => {}
                    Piece::Variable(name) => found.push(name),
                    Piece::Select(name, variants) => {
                        found.push(name);
                        for (_, pattern) in variants {
                            collect(pattern, found);
                        }
                    }
                }
            }
        }
        let mut found = Vec::new();
        collect(&self.pattern, &mut found);
        found.sort_unstable();
        found.dedup();
        found
    }
}

#[derive(Clone, Debug)]
pub struct File {
    /// Without `.ftl`.
    pub name: String,
    /// Each variable's name and type, from comments such as `### $key (Number): the key's square`.
    pub types: Vec<(String, String)>,
    pub messages: Vec<Message>,
    /// All the messages again, as they read while coins are drawn as 1 and 0.
    pub(super) in_bits: Vec<Message>,
}

impl File {
    pub fn parse(name: &str, source: &str) -> Result<Self, Fault> {
        let resource = resource(source)?;
        let comments = resource.body.iter().filter_map(|entry| match entry {
            Entry::ResourceComment(comment) => Some(&comment.content),
            _ => None,
        });
        let types = comments.flatten().copied().filter_map(declaration).collect();
        let messages = messages(patterns(&resource)?)?;
        Ok(Self { name: name.to_owned(), types, in_bits: messages.clone(), messages })
    }

    /// `source` is this file's own, and `overrides` is the text of the file of the same name in the folder `bits`.
    /// A message that quotes an overridden one changes with it.
    pub fn override_for_bits(&mut self, source: &str, overrides: &str) -> Result<(), Fault> {
        let (source, overrides) = (resource(source)?, resource(overrides)?);
        let (mut merged, overrides) = (patterns(&source)?, patterns(&overrides)?);
        merged.retain(|(id, _)| overrides.iter().all(|(overridden, _)| overridden != id));
        merged.extend(overrides);
        self.in_bits = messages(merged)?;
        // A translator's own message is still known when only the wording for coins quotes it.
        for message in &mut self.in_bits {
            message.is_quoted |= self.messages.iter().any(|own| own.id == message.id && own.is_quoted);
        }
        Ok(())
    }

    /// A lesson's messages are named by its data file, not by Rust.
    pub fn is_lesson(&self) -> bool {
        self.name.starts_with("lesson-")
    }
}

fn resource(source: &str) -> Result<Resource<&str>, Fault> {
    let source = source.trim_start_matches('\u{FEFF}');
    parser::parse(source).map_err(|(_, errors)| {
        let line = 1 + source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        format!("line {line}: {}", errors[0])
    })
}

/// Each message's id, with its pattern as it is written.
type Written<'a> = Vec<(String, &'a Pattern<&'a str>)>;

fn patterns<'a>(resource: &'a Resource<&'a str>) -> Result<Written<'a>, Fault> {
    let mut patterns = Vec::new();
    for entry in &resource.body {
        match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                patterns.extend(message.value.iter().map(|pattern| (id.to_owned(), pattern)));
                let attributes = message.attributes.iter();
                patterns.extend(attributes.map(|one| (format!("{id}.{}", one.id.name), &one.value)));
            }
            Entry::Term(term) => return Err(format!("-{} is a term: use a message instead", term.id.name)),
            Entry::Comment(_) | Entry::GroupComment(_) | Entry::ResourceComment(_) | Entry::Junk { .. } => {}
        }
    }
    Ok(patterns)
}

fn messages(patterns: Written) -> Result<Vec<Message>, Fault> {
    let mut reader = Reader { patterns: patterns.clone(), quoted: Vec::new() };
    let mut messages: Vec<Message> = Vec::new();
    for (id, pattern) in patterns {
        if messages.iter().any(|earlier| earlier.id == id) {
            return Err(format!("{id} stands twice"));
        }
        let pattern = reader.pattern(pattern, 0).map_err(|fault| format!("{id} {fault}"))?;
        messages.push(Message { id, is_quoted: false, pattern });
    }
    for message in &mut messages {
        message.is_quoted = reader.quoted.contains(&message.id);
    }
    Ok(messages)
}

fn declaration(line: &str) -> Option<(String, String)> {
    let (name, rest) = line.strip_prefix('$')?.split_once(" (")?;
    Some((name.to_owned(), rest.split_once(')')?.0.to_owned()))
}

struct Reader<'a> {
    patterns: Written<'a>,
    quoted: Vec<String>,
}

impl Reader<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>, depth: usize) -> Result<Vec<Piece>, Fault> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => pieces.push(Piece::Text((*value).to_owned())),
                PatternElement::Placeable { expression } => pieces.extend(self.placeable(expression, depth)?),
            }
        }
        Ok(pieces)
    }

    fn placeable(&mut self, expression: &Expression<&str>, depth: usize) -> Result<Vec<Piece>, Fault> {
        let piece = match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Piece::Text(unescape_unicode_to_string(value).into_owned())
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Piece::Variable(id.name.to_owned())
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                return self.quote(id.name, depth);
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let (default, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                let mut read = Vec::new();
                for variant in others.into_iter().chain(default) {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        variant.key;
                    read.push((key.to_owned(), self.pattern(&variant.value, depth)?));
                }
                Piece::Select(id.name.to_owned(), read)
            }
            _ => return Err("may hold only variables, selects on them, strings and other messages".into()),
        };
        Ok(vec![piece])
    }

    fn quote(&mut self, id: &str, depth: usize) -> Result<Vec<Piece>, Fault> {
        let found = self.patterns.iter().find(|(known, _)| known == id);
        let pattern = found.ok_or(format!("quotes {id}, which is not in this file"))?.1;
        if depth == DEEPEST_QUOTE {
            return Err(format!("quotes {id} in a circle"));
        }
        self.quoted.push(id.to_owned());
        self.pattern(pattern, depth + 1)
    }
}
