//! A set as a file, and packed for a link. `docs/formats.md` has the layout.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    Item, LONGEST_ANSWER, LONGEST_FILE, LONGEST_TITLE, LONGEST_WORDS, MOST_LINES, MOST_REVEALS, MOST_STEPS,
    Set, Source,
};
use crate::{
    material::script::LESSONS,
    model::{dice::check_of, link::SetError},
    questions::{LETTERS, Question},
};

/// A file starts with this, and then its version.
const HEADING: &str = "Parity Lab set ";
/// The keyword for the words at each beat.
const WORDS: [&str; MOST_REVEALS + 1] = ["words", "words2", "words3", "words4", "words5", "words6"];
/// In characters.
const LONGEST_IN_VERSION_1: usize = 300;
const END: &str = "end";

impl Source {
    pub fn write(&self) -> String {
        match *self {
            Self::Show(ref link) => Self::write_position(link),
            Self::Ask(question) => format!("ask {}", question.write()),
            Self::Words => "slide".into(),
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
            ("slide", "") => Some(Self::Words),
            ("step" | "copy", name) => {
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
    String::from_utf8(URL_SAFE_NO_PAD.decode(symbols.as_bytes()).ok()?).ok()
}

/// Replaces line breaks and control characters with spaces, since a set's file has one field a line.
pub(crate) fn on_one_line(typed: &str) -> String {
    typed.replace(|symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}'), " ")
}

/// Keeps as many line breaks as a slide has room for. Later lines join the last.
pub(crate) fn on_few_lines(typed: &str) -> String {
    typed.replace("\r\n", "\n").splitn(MOST_LINES, '\n').map(on_one_line).collect::<Vec<_>>().join("\n")
}

/// The words of `text` with one plain space between them.
fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A line's first word in small letters, and the rest. The spacing is kept only in a line as `write` gives
/// it.
fn split_keyword(line: &str) -> (String, String) {
    match line.split_once(' ') {
        Some((name, rest))
            if !name.is_empty()
                && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) =>
        {
            (name.to_owned(), rest.to_owned())
        }
        _ => {
            let line = single_spaced(line);
            let (name, rest) = line.split_once(' ').unwrap_or((&line, ""));
            (name.trim_end_matches(':').to_ascii_lowercase(), rest.to_owned())
        }
    }
}

/// Adds a line to `file` for each line of `text`.
fn write_field(file: &mut String, name: &str, text: &str) {
    for line in text.split('\n') {
        file.extend([name, " ", line, "\n"]);
    }
}

impl Item {
    /// Returns whether it needs version 2.
    fn write(&self, file: &mut String) -> bool {
        let source = self.source.write();
        match source.strip_prefix("step ").filter(|_| self.is_copy) {
            Some(step) => write_field(file, "copy", step),
            None => file.extend([&source, "\n"]),
        }
        let mut is_newer = self.is_copy || self.source == Source::Words || !self.answers.is_empty();
        let mut field = |name, text: &str| {
            if !text.is_empty() {
                write_field(file, name, text);
                let is_older =
                    matches!(name, "words" | "notes") && text.chars().count() <= LONGEST_IN_VERSION_1;
                is_newer |= !is_older || text.contains('\n');
            }
        };
        field("title", &self.title);
        for (beat, name) in WORDS.into_iter().enumerate() {
            field(name, self.words_at(beat));
        }
        field("notes", &self.notes);
        for (index, answer) in self.answers.iter().enumerate() {
            write_field(file, if self.right == Some(index) { "right" } else { "answer" }, answer);
        }
        is_newer
    }
}

impl Set {
    /// It has version 1 unless it needs more, so that a set from then keeps its links and its checks.
    pub fn write(&self) -> String {
        let (mut body, mut is_newer) = (String::new(), false);
        if !self.title.is_empty() {
            write_field(&mut body, "title", &self.title);
        }
        for item in &self.items {
            is_newer |= item.write(&mut body);
        }
        [HEADING, if is_newer { "2\n" } else { "1\n" }, &body, END, "\n"].concat()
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
            Some("1" | "2") => {}
            Some(version) if version.parse::<u32>().is_ok_and(|version| version > 2) => {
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
        let mut previous = String::new();
        for &(number, line) in lines {
            let (name, text) = split_keyword(line);
            set.read_line(number, line, (&name, &text), name == previous)?;
            previous = name;
        }
        Ok(set)
    }

    /// `goes_on` if the line before has the same keyword.
    fn read_line(
        &mut self,
        number: usize,
        line: &str,
        (name, text): (&str, &str),
        goes_on: bool,
    ) -> Result<(), SetError> {
        let (bad, beat) = (SetError::BadLine(number), WORDS.iter().position(|&known| known == name));
        let (field, longest) = match (name, beat, self.items.last_mut()) {
            ("title", _, None) => (&mut self.title, LONGEST_TITLE),
            ("title", _, Some(item)) => (&mut item.title, LONGEST_TITLE),
            ("notes", _, Some(item)) => (&mut item.notes, LONGEST_WORDS),
            (_, Some(beat), Some(item)) => (item.words_at_mut(beat).ok_or(bad)?, LONGEST_WORDS),
            ("answer" | "right", _, Some(item)) => {
                let index = item.answers.len();
                if index == LETTERS.len()
                    || matches!(item.source, Source::Ask(_))
                    || name == "right" && item.right.replace(index).is_some()
                {
                    return Err(bad);
                }
                item.answers.push(String::new());
                (&mut item.answers[index], LONGEST_ANSWER)
            }
            _ => {
                self.items
                    .push(Item { is_copy: name == "copy", ..Item::new(Source::read(line).ok_or(bad)?) });
                return if self.items.len() > MOST_STEPS { Err(SetError::TooManySteps) } else { Ok(()) };
            }
        };
        if goes_on && (beat.is_some() || name == "notes") {
            field.push('\n');
        } else if !field.is_empty() {
            return Err(bad);
        }
        *field += &on_one_line(text);
        let breaks = field.bytes().filter(|&byte| byte == b'\n').count();
        if field.chars().count() > longest || breaks >= MOST_LINES {
            Err(SetError::LongLine(number))
        } else {
            Ok(())
        }
    }

    /// The file in base 64, then a full stop and its check.
    pub fn pack(&self) -> String {
        let text = self.write();
        format!("{}.{:05x}", URL_SAFE_NO_PAD.encode(text.as_bytes()), check_of(&text))
    }

    pub fn unpack(packed: &str) -> Result<Self, SetError> {
        let (symbols, check) = packed.split_once('.').ok_or(SetError::CutShort)?;
        // A sentence may have joined its punctuation to the link.
        let check = check.trim_end_matches(|symbol: char| symbol.is_ascii_punctuation());
        let text = decode(symbols).filter(|text| u32::from_str_radix(check, 16) == Ok(check_of(text)));
        Self::read(&text.ok_or(SetError::CutShort)?)
    }
}
