//! The types that a message's variables can have.

use parity_core::{Square, nim::NimSum};
use parity_words::catalogue::Arguments;

use super::{direction, group_name, language, place_values};
use crate::platform::locale::Joined;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Number(usize),
    Count(u64),
    Text(&'a str),
    Groups(u16),
    Sum(u16),
    List(&'a [String], Joined),
}

/// Plain digits, as a square's number has. It chooses a variant by its value or its plural form.
pub struct Number(pub Value<'static>);
/// As a number, but with the language's mark between thousands.
pub struct Count(pub Value<'static>);
pub struct Text<'a>(pub Value<'a>);
/// It chooses `[yes]` or `[no]`.
pub struct Flag(pub Value<'static>);
/// It chooses the variant of its name.
pub struct Choice(pub Value<'static>);
/// "8s".
pub struct Group(pub Value<'static>);
/// "4s and 1s", for 5. It chooses a variant by how many there are, as the lists do.
pub struct Groups(pub Value<'static>);
/// "4 + 1 = *5*", or just "*4*".
pub struct Sum(pub Value<'static>);
/// Joined by "and".
pub struct List<'a>(pub Value<'a>);
/// Joined by "or".
pub struct Alternatives<'a>(pub Value<'a>);

macro_rules! conversions {
    ($($argument:ty: $($source:ty),+ => |$value:ident| $converted:expr;)+) => {
        $($(impl<'a> From<$source> for $argument {
            fn from($value: $source) -> Self {
                Self($converted)
            }
        })+)+
    };
}

conversions! {
    Number: u8, u16, u32, usize => |number| Value::Number(number as usize);
    Number: Square, NimSum => |value| Value::Number(value.number().into());
    Count: u16, u64, usize => |count| Value::Count(count as u64);
    Text<'a>: &'a str, &'a String => |text| Value::Text(text);
    Flag: bool => |flag| Value::Text(if flag { "yes" } else { "no" });
    Choice: &'static str => |choice| Value::Text(choice);
    Group: parity_core::Group => |group| Value::Groups(group.value());
    Groups: u16 => |number| Value::Groups(number);
    Sum: u16 => |number| Value::Sum(number);
    List<'a>: &'a Vec<String> => |items| Value::List(items, Joined::And);
    Alternatives<'a>: &'a Vec<String> => |items| Value::List(items, Joined::Or);
}

impl Value<'_> {
    fn text(self) -> String {
        let list = |items: Vec<String>, joined| language::grammar().list(&items, joined);
        direction::isolated(match self {
            Self::Number(number) => number.to_string(),
            Self::Count(count @ ..1000) => (count as usize).to_string(),
            Self::Count(count) => language::grammar().whole_number(count),
            Self::Text(text) => text.to_owned(),
            Self::Groups(number) => {
                list(parity_core::Group::containing(number).map(group_name).collect(), Joined::And)
            }
            Self::Sum(number) if number.count_ones() < 2 => format!("*{number}*"),
            Self::Sum(number) => format!("{} = *{number}*", place_values(number)),
            Self::List(items, joined) => {
                list(items.iter().cloned().map(direction::isolated).collect(), joined)
            }
        })
    }

    fn selects(self, key: &str) -> bool {
        let amount = match self {
            Self::Text(text) => return text == key,
            Self::Number(number) => number as u64,
            Self::Count(count) => count,
            Self::Groups(number) | Self::Sum(number) => number.count_ones().into(),
            Self::List(items, _) => items.len() as u64,
        };
        match key.parse::<u32>() {
            Ok(exact) => amount == u64::from(exact),
            Err(_) => language::grammar().plural_form(amount) == key,
        }
    }
}

/// Arguments whose names are their indices in the list.
pub(super) struct Positional<'a>(pub &'a [Value<'a>]);

impl Positional<'_> {
    fn get(&self, name: &str) -> Value<'_> {
        self.0[name.parse::<usize>().expect("the compiler numbers the variables")]
    }
}

impl Arguments for Positional<'_> {
    fn write(&self, name: &str, text: &mut String) {
        text.push_str(&self.get(name).text());
    }

    fn chooses(&self, name: &str, key: &str) -> bool {
        self.get(name).selects(key)
    }
}

pub(super) struct Named<'a>(pub &'a [(&'a str, Value<'a>)]);

impl Named<'_> {
    /// A link can give a lesson's step a position that lacks one of the facts.
    fn get(&self, name: &str) -> Value<'_> {
        self.0.iter().find(|(known, _)| *known == name).map_or(Value::Text("?"), |&(_, value)| value)
    }
}

impl Arguments for Named<'_> {
    fn write(&self, name: &str, text: &mut String) {
        text.push_str(&self.get(name).text());
    }

    fn chooses(&self, name: &str, key: &str) -> bool {
        self.get(name).selects(key)
    }
}
