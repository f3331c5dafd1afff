//! A set as a file, and packed for a link. `docs/formats.md` has the layout.

use data_encoding::BASE64URL_NOPAD;

use super::{Item, LONGEST_FILE, LONGEST_TITLE, LONGEST_WORDS, MOST_STEPS, Set, Source};
use crate::{
    material::script::LESSONS,
    model::{dice::check_of, link::SetError},
    questions::Question,
};

/// A file starts with this, and then its version.
const HEADING: &str = "Parity Lab set ";
const VERSION: &str = "1";
const END: &str = "end";

impl Source {
    pub fn write(&self) -> String {
        match *self {
            Self::Show(ref link) => Self::write_position(link),
            Self::Ask(question) => format!("ask {}", question.write()),
            Self::Step(lesson, index) => {
                format!("step {}.{}", LESSONS[lesson].id, LESSONS[lesson].steps[index].id)
            }
        }
    }

    pub fn write_position(link: &str) -> String {
        format!("show {link}")
    }

    pub fn read(line: &str) -> Option<Self> {
        let (name, rest) = split_keyword(line);
        match (name.as_str(), rest.trim()) {
            ("show", link) => Self::showing(link),
            ("ask", question) => Question::read(question).map(Self::Ask),
            ("step", name) => {
                let name = name.to_ascii_lowercase();
                let (lesson, step) = name.split_once('.')?;
                let script = LESSONS.iter().find(|script| script.id == lesson)?;
                Some(Self::of_step(script, script.steps.iter().position(|known| known.id == step)?))
            }
            _ => None,
        }
    }
}

/// Returns `None` unless `symbols` is UTF-8 text in base 64.
pub(crate) fn decode(symbols: &str) -> Option<String> {
    String::from_utf8(BASE64URL_NOPAD.decode(symbols.as_bytes()).ok()?).ok()
}

/// Replaces line breaks and control characters with spaces, since a set's file has one field a line.
pub(crate) fn on_one_line(typed: &str) -> String {
    typed.replace(|symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}'), " ")
}

/// The words of `text` with one plain space between them.
fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A line's first word in small letters, and the rest. The spacing is kept only in a line as `write` gives
/// it.
fn split_keyword(line: &str) -> (String, String) {
    match line.split_once(' ') {
        Some((name, rest)) if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()) => {
            (name.to_owned(), rest.to_owned())
        }
        _ => {
            let line = single_spaced(line);
            let (name, rest) = line.split_once(' ').unwrap_or((&line, ""));
            (name.trim_end_matches(':').to_ascii_lowercase(), rest.to_owned())
        }
    }
}

impl Set {
    pub fn write(&self) -> String {
        let text = |name: &str, text: &str| (!text.is_empty()).then(|| format!("{name} {text}"));
        let mut lines = vec![Some([HEADING, VERSION].concat()), text("title", &self.title)];
        for item in &self.items {
            lines.extend([Some(item.source.write()), text("words", &item.words), text("notes", &item.notes)]);
        }
        lines.into_iter().flatten().chain([END.to_owned()]).map(|line| line + "\n").collect()
    }

    pub fn read(text: &str) -> Result<Self, SetError> {
        if text.len() > LONGEST_FILE {
            return Err(SetError::TooLarge);
        }
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        let mut lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.trim().is_empty());
        let heading =
            lines.next().map(|(_, line)| single_spaced(line).to_ascii_lowercase()).unwrap_or_default();
        match heading.strip_prefix(&HEADING.to_ascii_lowercase()) {
            Some(VERSION) => {}
            Some(version) if version.parse::<u32>().is_ok_and(|version| version > 1) => {
                return Err(SetError::Newer);
            }
            _ => return Err(SetError::NotASet),
        }
        let lines: Vec<(usize, &str)> = lines.collect();
        let (_, lines) = lines
            .split_last()
            .filter(|((_, last), _)| last.trim().eq_ignore_ascii_case(END))
            .ok_or(SetError::CutShort)?;
        let mut set = Self::default();
        lines.iter().try_for_each(|&(number, line)| set.read_line(number, line))?;
        Ok(set)
    }

    fn read_line(&mut self, number: usize, line: &str) -> Result<(), SetError> {
        let (name, text) = split_keyword(line);
        let (field, longest) = match (name.as_str(), self.items.last_mut()) {
            ("title", None) => (&mut self.title, LONGEST_TITLE),
            ("words", Some(item)) => (&mut item.words, LONGEST_WORDS),
            ("notes", Some(item)) => (&mut item.notes, LONGEST_WORDS),
            _ => {
                self.items.push(Item::new(Source::read(line).ok_or(SetError::BadLine(number))?));
                return if self.items.len() > MOST_STEPS { Err(SetError::TooManySteps) } else { Ok(()) };
            }
        };
        match text.chars().count() {
            _ if !field.is_empty() => return Err(SetError::BadLine(number)),
            length if length > longest => return Err(SetError::LongLine(number)),
            _ => *field = on_one_line(&text),
        }
        Ok(())
    }

    /// The file in base 64, then a full stop and its check.
    pub fn pack(&self) -> String {
        let text = self.write();
        format!("{}.{:05x}", BASE64URL_NOPAD.encode(text.as_bytes()), check_of(&text))
    }

    pub fn unpack(packed: &str) -> Result<Self, SetError> {
        let (symbols, check) = packed.split_once('.').ok_or(SetError::CutShort)?;
        // A sentence may have joined its punctuation to the link.
        let check = check.trim_end_matches(|symbol: char| symbol.is_ascii_punctuation());
        let text = decode(symbols).filter(|text| u32::from_str_radix(check, 16) == Ok(check_of(text)));
        Self::read(&text.ok_or(SetError::CutShort)?)
    }
}
