//! Writes a link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Param, Switch, Value};
use crate::model::Named;

/// Commas stay as they are, so that a list is easy to read and to write by hand.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');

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

    pub(super) fn pair(&mut self, name: &str, value: &str) -> &mut Self {
        self.0.extend(["&", name, "="]);
        self.0.extend(utf8_percent_encode(value, ESCAPED));
        self
    }

    pub fn text(&mut self, param: Param<String>, value: &str) -> &mut Self {
        self.pair(param.name, value)
    }

    pub fn set<T: Value>(&mut self, param: Param<T>, value: T) -> &mut Self {
        self.pair(param.name, &value.to_text())
    }

    pub fn optional<T: Value>(&mut self, param: Param<T>, value: Option<T>) -> &mut Self {
        match value {
            Some(value) => self.set(param, value),
            None => self,
        }
    }

    /// Leaves out a value that is the usual one, to keep links short.
    pub fn unusual<T: Value + PartialEq>(&mut self, param: Param<T>, value: T, usual: T) -> &mut Self {
        if value == usual { self } else { self.set(param, value) }
    }

    pub fn switch(&mut self, param: Param<bool>, on: bool) -> &mut Self {
        if on { self.pair(param.name, Switch::On.name()) } else { self }
    }

    pub fn finish(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}
