//! A compiled language: an edition number, and then each message's pattern, in a fixed order.
//! A message that is worded differently for `faces=bits` has `IN_BITS` and a second pattern after its first.
//!
//! Control characters give a pattern its structure:
//!
//! | Fluent | Compiled |
//! |---|---|
//! | `{ $name }` | `VARIABLE name END_OF_NAME` |
//! | `{ $name -> … }` | `SELECT name END_OF_NAME`, its variants, the default with an empty key, `END_OF_SELECT` |
//! | `[key] pattern` | `VARIANT key END_OF_NAME pattern` |

pub(crate) const VARIABLE: u8 = 1;
pub(crate) const END_OF_NAME: u8 = 2;
pub(crate) const SELECT: u8 = 3;
pub(crate) const VARIANT: u8 = 4;
pub(crate) const END_OF_SELECT: u8 = 5;
pub(crate) const NEXT_MESSAGE: char = '\u{1e}';
pub(crate) const IN_BITS: char = '\u{1f}';

/// A message's pattern for each way of drawing coins. Most messages have the same for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patterns<'a> {
    pub coins: &'a str,
    pub bits: &'a str,
}

impl<'a> Patterns<'a> {
    /// Reads one message's record.
    pub fn read(record: &'a str) -> Self {
        let (coins, bits) = record.split_once(IN_BITS).unwrap_or((record, record));
        Self { coins, bits }
    }
}

/// The patterns in `catalogue`, unless it was compiled for other messages than `edition`'s.
pub fn patterns<'a>(catalogue: &'a str, edition: &str) -> Option<Vec<Patterns<'a>>> {
    let mut records = catalogue.split(NEXT_MESSAGE);
    (records.next() == Some(edition)).then(|| records.map(Patterns::read).collect())
}

/// The values of a message's variables.
pub trait Arguments {
    fn write(&self, name: &str, text: &mut String);

    /// Whether the variable chooses the variant with this key: a number, a plural form or a word.
    fn chooses(&self, name: &str, key: &str) -> bool;
}

pub fn fill(pattern: &str, arguments: &dyn Arguments) -> String {
    let mut text = String::new();
    Reader { rest: pattern, arguments }.pattern(&mut text);
    text
}

struct Reader<'a> {
    rest: &'a str,
    arguments: &'a dyn Arguments,
}

impl<'a> Reader<'a> {
    /// The text up to the next control character.
    fn text(&mut self) -> &'a str {
        let length = self.rest.bytes().take_while(|&byte| byte > END_OF_SELECT).count();
        let text;
        (text, self.rest) = self.rest.split_at(length);
        text
    }

    fn take(&mut self, control: u8) -> bool {
        let is_next = self.rest.as_bytes().first() == Some(&control);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn name(&mut self) -> &'a str {
        let name = self.text();
        self.take(END_OF_NAME);
        name
    }

    fn pattern(&mut self, text: &mut String) {
        loop {
            text.push_str(self.text());
            if self.take(VARIABLE) {
                self.arguments.write(self.name(), text);
            } else if self.take(SELECT) {
                self.select(text);
            } else {
                return;
            }
        }
    }

    fn select(&mut self, text: &mut String) {
        let (name, mut is_chosen) = (self.name(), false);
        while self.take(VARIANT) {
            let (key, pattern) = (self.name(), self.skip_pattern());
            if !is_chosen && (key.is_empty() || self.arguments.chooses(name, key)) {
                is_chosen = true;
                Reader { rest: pattern, arguments: self.arguments }.pattern(text);
            }
        }
        self.take(END_OF_SELECT);
    }

    /// Skips a variant's pattern, with any selects inside it, and returns it.
    fn skip_pattern(&mut self) -> &'a str {
        let mut depth = 0;
        let is_inside = |&byte: &u8| {
            let ends_here = depth == 0 && matches!(byte, VARIANT | END_OF_SELECT);
            depth += i32::from(byte == SELECT) - i32::from(byte == END_OF_SELECT);
            !ends_here
        };
        let pattern;
        (pattern, self.rest) = self.rest.split_at(self.rest.bytes().take_while(is_inside).count());
        pattern
    }
}
