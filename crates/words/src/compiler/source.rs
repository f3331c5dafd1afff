//! Reads one Fluent file. Each file stands alone: a message can quote only its neighbours.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use super::Fault;

/// Messages that quote each other more deeply than this must be going round in a circle.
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
}

impl File {
    pub fn parse(name: &str, source: &str) -> Result<Self, Fault> {
        let source = source.trim_start_matches('\u{FEFF}');
        let resource = parser::parse(source).map_err(|(_, errors)| {
            let line = 1 + source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
            format!("line {line}: {}", errors[0])
        })?;
        let (mut types, mut reader) = (Vec::new(), Reader::default());
        for entry in &resource.body {
            match entry {
                Entry::Message(message) => {
                    let id = message.id.name;
                    reader.patterns.extend(message.value.iter().map(|pattern| (id.to_owned(), pattern)));
                    let attributes = message.attributes.iter();
                    reader
                        .patterns
                        .extend(attributes.map(|one| (format!("{id}.{}", one.id.name), &one.value)));
                }
                Entry::ResourceComment(comment) => {
                    types.extend(comment.content.iter().copied().filter_map(declaration))
                }
                Entry::Term(term) => {
                    return Err(format!("-{} is a term: use a message instead", term.id.name));
                }
                Entry::Comment(_) | Entry::GroupComment(_) | Entry::Junk { .. } => {}
            }
        }
        let mut messages: Vec<Message> = Vec::new();
        for (id, pattern) in reader.patterns.clone() {
            if messages.iter().any(|earlier| earlier.id == id) {
                return Err(format!("{id} stands twice"));
            }
            let pattern = reader.pattern(pattern, 0).map_err(|fault| format!("{id} {fault}"))?;
            messages.push(Message { id, is_quoted: false, pattern });
        }
        for message in &mut messages {
            message.is_quoted = reader.quoted.contains(&message.id);
        }
        Ok(Self { name: name.to_owned(), types, messages })
    }

    /// A lesson's messages are named by its data file, not by Rust.
    pub fn is_lesson(&self) -> bool {
        self.name.starts_with("lesson-")
    }
}

fn declaration(line: &str) -> Option<(String, String)> {
    let (name, rest) = line.strip_prefix('$')?.split_once(" (")?;
    Some((name.to_owned(), rest.split_once(')')?.0.to_owned()))
}

#[derive(Default)]
struct Reader<'a> {
    patterns: Vec<(String, &'a Pattern<&'a str>)>,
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
