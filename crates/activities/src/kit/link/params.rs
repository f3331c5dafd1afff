use parity_core::{Bits, Board, Group, Size, Square};

use super::{BadParameter, Faces, Link, LinkError, Named, Problem, Shown, Switch, address};
use crate::kit::typed::{bits, coins};

/// The parameters of an address. Each getter gives `Ok(None)` for one that is absent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Params {
    pairs: Vec<(String, String)>,
    /// A last piece that has no "=".
    stub: String,
}

type Read<T> = Result<Option<T>, LinkError>;

impl Params {
    pub fn parse(list: &str) -> Self {
        let list = address::unescaped(list.trim_start_matches(['#', '?']));
        let pair = |piece: &str| {
            let (name, value) = piece.split_once('=')?;
            Some((decode(name).to_ascii_lowercase(), decode(value)))
        };
        let mut pairs: Vec<(String, String)> = list.split('&').filter_map(pair).collect();
        if let Some((_, value)) = pairs.last_mut() {
            *value = address::without_sentence_end(value).to_owned();
        }
        let stub = list.rsplit('&').next().filter(|last| !last.contains('='));
        Self { pairs, stub: stub.unwrap_or_default().to_ascii_lowercase() }
    }

    /// Adds those of `other` whose names are not here.
    pub(crate) fn inheriting(mut self, mut other: Self) -> Self {
        other.pairs.retain(|(name, _)| !self.has(name));
        self.pairs.append(&mut other.pairs);
        if self.stub.is_empty() {
            self.stub = other.stub;
        }
        self
    }

    /// Whether the link ends part of the way through `name`.
    pub fn breaks_off_in(&self, name: &str) -> bool {
        !self.stub.is_empty() && name.starts_with(&self.stub) && !self.has(name)
    }

    /// Any other value of `embed` is the host's: Moodle adds `embed=1` to every page that it frames.
    pub fn asks_to_embed(&self) -> bool {
        self.values("embed").any(|value| value.eq_ignore_ascii_case("yes"))
    }

    pub fn language(&self) -> Option<&str> {
        self.values("lang").next()
    }

    pub fn faces(&self) -> Faces {
        self.values("faces").find_map(Faces::from_name).unwrap_or(Faces::Coins)
    }

    /// The parameters that belong to no screen, as a list.
    pub fn for_the_visit(&self) -> String {
        let mut link = Link::default();
        link.switch("embed", self.asks_to_embed()).optional("lang", self.language());
        link.unusual("faces", self.faces(), Faces::Coins);
        link.finish().trim_start_matches('&').to_owned()
    }

    pub fn to_list(&self) -> String {
        let mut link = Link::default();
        for (name, value) in &self.pairs {
            link.text(name, value);
        }
        link.finish().trim_start_matches('&').to_owned()
    }

    pub fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.pairs.iter().filter(move |(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    pub fn refuse(&self, name: &'static str, problem: Problem) -> LinkError {
        Box::new(BadParameter {
            name,
            value: self.values(name).next().unwrap_or_default().to_owned(),
            problem,
        })
    }

    pub fn text(&self, name: &'static str) -> Read<&str> {
        let first = self.values(name).next();
        if self.values(name).any(|value| Some(value) != first) {
            return Err(self.refuse(name, Problem::Repeated));
        }
        Ok(first)
    }

    pub fn read<T>(&self, name: &'static str, parse: impl FnOnce(&str) -> Result<T, Problem>) -> Read<T> {
        self.text(name)?.map(parse).transpose().map_err(|problem| self.refuse(name, problem))
    }

    /// The place in `names` of the parameter's value.
    pub fn one_of(&self, name: &'static str, names: &[&'static str]) -> Read<usize> {
        self.read(name, |value| {
            let index = names.iter().position(|known| known.eq_ignore_ascii_case(value));
            index.ok_or_else(|| Problem::NotOneOf(names.to_vec()))
        })
    }

    pub fn choice<T: Named>(&self, name: &'static str) -> Read<T> {
        Ok(self.one_of(name, T::NAMES)?.map(|index| T::ALL[index]))
    }

    pub fn switch(&self, name: &'static str) -> Result<bool, LinkError> {
        Ok(self.choice(name)? == Some(Switch::On))
    }

    pub fn number(&self, name: &'static str, lowest: u32, highest: u32) -> Read<u32> {
        self.read(name, |value| {
            let number = value.parse().ok().filter(|number| (lowest..=highest).contains(number));
            number.ok_or(Problem::NotBetween(lowest, highest))
        })
    }

    pub fn square(&self, name: &'static str, size: Size) -> Read<Square> {
        let number = self.number(name, 0, u32::from(size.count()) - 1)?;
        Ok(number.and_then(|number| size.square(number as u16)))
    }

    pub fn group(&self, name: &'static str, size: Size) -> Read<Group> {
        self.read(name, |value| {
            size.groups().find(|group| value.parse() == Ok(group.value())).ok_or(Problem::NotAGroup)
        })
    }

    /// `reveal`, on a screen that asks its question before it shows the working.
    pub fn reveal(&self) -> Result<Shown, LinkError> {
        Ok(self.choice("reveal")?.unwrap_or(Shown::None))
    }

    pub fn bits(&self, name: &'static str, fewest: usize, most: usize) -> Read<Bits> {
        self.read(name, |text| {
            bits::read(text, fewest, most).map(|reading| reading.value).map_err(Problem::Bits)
        })
    }

    pub fn board(&self, name: &'static str) -> Read<Board> {
        self.read(name, |value| coins::read_board(value).map_err(Problem::Coins))
    }
}

/// Undoes percent-encoding. A stray "%" stays, so that a message can show it.
pub(super) fn decode(text: &str) -> String {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        rest = tail;
        match (first, tail.first().and_then(hex), tail.get(1).and_then(hex)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &tail[2..];
            }
            (b'+', ..) => bytes.push(b' '),
            _ => bytes.push(*first),
        }
    }
    String::from_utf8_lossy(&bytes).trim().to_owned()
}
