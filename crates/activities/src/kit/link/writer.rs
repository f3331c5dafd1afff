use std::fmt::{Display, Write};

use super::{Named, Switch};

/// A link being written: its parameters, without the leading `#` or `?`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link(String);

impl Link {
    pub fn to(screen: &str) -> Self {
        Self(format!("show={screen}"))
    }

    pub fn written(screen: &str, write: impl FnOnce(&mut Self)) -> String {
        let mut link = Self::to(screen);
        write(&mut link);
        link.0
    }

    pub fn text(&mut self, name: &str, value: &str) -> &mut Self {
        self.0.extend(["&", name, "="]);
        for byte in value.bytes() {
            if byte.is_ascii_alphanumeric() || b"-_.,".contains(&byte) {
                self.0.push(char::from(byte));
            } else {
                let _ = write!(self.0, "%{byte:02X}");
            }
        }
        self
    }

    pub fn number(&mut self, name: &str, value: impl Display) -> &mut Self {
        self.text(name, &value.to_string())
    }

    pub fn optional(&mut self, name: &str, value: Option<impl Display>) -> &mut Self {
        match value {
            Some(value) => self.number(name, value),
            None => self,
        }
    }

    pub fn choice(&mut self, name: &str, value: impl Named) -> &mut Self {
        self.text(name, value.name())
    }

    /// Leaves out a choice that has its usual value, to keep links short.
    pub fn unusual<T: Named>(&mut self, name: &str, value: T, usual: T) -> &mut Self {
        if value == usual { self } else { self.choice(name, value) }
    }

    pub fn switch(&mut self, name: &str, on: bool) -> &mut Self {
        if on { self.choice(name, Switch::On) } else { self }
    }

    pub fn finish(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}
