//! Reads a link's parameters.

use std::{ops::RangeInclusive, str::FromStr};

use parity_core::{Bits, Board, Group, Size, Square};

use super::{BadParameter, Link, LinkError, Param, Problem, Switch, address};
use crate::model::{
    Named,
    typed::{bits, coins},
};

/// The parameters of an address. Each getter returns `Ok(None)` for one that is absent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Params {
    pairs: Vec<(String, String)>,
    /// A last piece that has no "=", as in a link that was cut short.
    unfinished: String,
}

type Read<T> = Result<Option<T>, LinkError>;

impl Params {
    /// The parameter that names the screen.
    pub const SHOW: Param<String> = Param::new("show");

    pub fn parse(list: &str) -> Self {
        let list = address::unescaped(list.trim_start_matches(['#', '?']));
        let mut pairs: Vec<(String, String)> =
            list.split('&').filter(|piece| piece.contains('=')).filter_map(decode_pair).collect();
        if let Some((_, value)) = pairs.last_mut() {
            *value = address::without_sentence_end(value).to_owned();
        }
        let unfinished = list.rsplit('&').next().filter(|last| !last.contains('='));
        Self { pairs, unfinished: unfinished.unwrap_or_default().to_ascii_lowercase() }
    }

    /// Adds those of `other` whose names are not here.
    pub(super) fn inheriting(mut self, mut other: Self) -> Self {
        other.pairs.retain(|(name, _)| !self.has_name(name));
        self.pairs.append(&mut other.pairs);
        if self.unfinished.is_empty() {
            self.unfinished = other.unfinished;
        }
        self
    }

    /// Refuses a link that ends part of the way through one of `names`.
    pub fn check_not_cut_in(&self, names: &[&'static str]) -> Result<(), LinkError> {
        let is_cut = |name: &&&str| {
            !self.unfinished.is_empty() && name.starts_with(&self.unfinished) && !self.has_name(name)
        };
        names.iter().find(is_cut).map_or(Ok(()), |name| Err(self.refuse_name(name, Problem::Damaged)))
    }

    pub fn to_list(&self) -> String {
        let mut link = Link::default();
        for (name, value) in &self.pairs {
            link.pair(name, value);
        }
        link.finish().trim_start_matches('&').to_owned()
    }

    pub fn has<T>(&self, param: Param<T>) -> bool {
        self.has_name(param.name)
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.has_name(name))
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    pub(super) fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.pairs.iter().filter(move |(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    pub fn refuse<T>(&self, param: Param<T>, problem: Problem) -> LinkError {
        self.refuse_name(param.name, problem)
    }

    // The methods that take a name are compiled once, and not for each type of parameter.
    fn refuse_name(&self, name: &'static str, problem: Problem) -> LinkError {
        Box::new(BadParameter {
            name,
            value: self.values(name).next().unwrap_or_default().to_owned(),
            problem,
        })
    }

    pub fn text<T>(&self, param: Param<T>) -> Read<&str> {
        self.text_of_name(param.name)
    }

    fn text_of_name(&self, name: &'static str) -> Read<&str> {
        let first = self.values(name).next();
        if self.values(name).any(|value| Some(value) != first) {
            return Err(self.refuse_name(name, Problem::Repeated));
        }
        Ok(first)
    }

    /// Reads a value with a parser of the caller's own.
    pub fn read<T, U>(&self, param: Param<T>, parse: impl FnOnce(&str) -> Result<U, Problem>) -> Read<U> {
        self.text(param)?.map(parse).transpose().map_err(|problem| self.refuse(param, problem))
    }

    /// The index in `names` of the parameter's value.
    pub fn one_of<T>(&self, param: Param<T>, names: &[&'static str]) -> Read<usize> {
        self.index_of_name(param.name, names)
    }

    fn index_of_name(&self, name: &'static str, names: &[&'static str]) -> Read<usize> {
        self.read(Param::<String>::new(name), |value| {
            let index = names.iter().position(|known| known.eq_ignore_ascii_case(value));
            index.ok_or_else(|| Problem::NotOneOf(names.to_vec()))
        })
    }

    pub fn choice<T: Named>(&self, param: Param<T>) -> Read<T> {
        Ok(self.one_of(param, T::NAMES)?.map(|index| T::ALL[index]))
    }

    pub fn switch(&self, param: Param<bool>) -> Result<bool, LinkError> {
        Ok(self.choice(Param::new(param.name))? == Some(Switch::On))
    }

    pub fn number<T>(&self, param: Param<T>, range: RangeInclusive<T>) -> Read<T>
    where
        T: Copy + FromStr + PartialOrd + TryInto<u32>,
    {
        let limit = |number: &T| (*number).try_into().unwrap_or(u32::MAX);
        self.read(param, |value| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or(Problem::NotBetween(limit(range.start()), limit(range.end())))
        })
    }

    pub fn square(&self, param: Param<Square>, size: Size) -> Read<Square> {
        let number = self.number(Param::new(param.name), 0..=size.count() - 1)?;
        Ok(number.and_then(|number| size.square(number)))
    }

    pub fn group(&self, param: Param<Group>, size: Size) -> Read<Group> {
        self.read(param, |value| {
            size.groups().find(|group| value.parse() == Ok(group.value())).ok_or(Problem::NotAGroup)
        })
    }

    pub fn bits(&self, param: Param<Bits>, fewest: usize, most: usize) -> Read<Bits> {
        self.read(param, |text| {
            bits::read(text, fewest, most).map(|reading| reading.value).map_err(Problem::Bits)
        })
    }

    pub fn board(&self, param: Param<Board>) -> Read<Board> {
        self.read(param, |value| coins::read_board(value).map_err(Problem::Coins))
    }
}

/// One `name=value`, with its name in small letters.
pub(super) fn decode_pair(piece: &str) -> Option<(String, String)> {
    let (name, value) = form_urlencoded::parse(piece.as_bytes()).next()?;
    Some((name.trim().to_ascii_lowercase(), value.trim().to_owned()))
}
