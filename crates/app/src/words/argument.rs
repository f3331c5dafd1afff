//! The types that a message's variables can have.

use std::fmt::Write;

use parity_core::{Square, nim::NimSum};
use parity_words::catalogue::Arguments;

use super::{group_name, language, place_values};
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
    /// In a sentence that runs from right to left, each value keeps its own order.
    fn write_isolated(self, text: &mut String) {
        let is_isolated = language::is_right_to_left();
        text.extend(is_isolated.then_some('\u{2068}'));
        self.write(text);
        text.extend(is_isolated.then_some('\u{2069}'));
    }

    fn write(self, text: &mut String) {
        let written = match self {
            Self::Number(number) => write!(text, "{number}"),
            Self::Count(count @ ..1000) => write!(text, "{}", count as usize),
            Self::Count(count) => text.write_str(&language::locale().whole_number(count)),
            Self::Text(value) => text.write_str(value),
            Self::Groups(number) => {
                let names: Vec<String> = parity_core::Group::containing(number).map(group_name).collect();
                text.write_str(&language::locale().list(&names, Joined::And))
            }
            Self::Sum(number) if number.count_ones() < 2 => write!(text, "*{number}*"),
            Self::Sum(number) => write!(text, "{} = *{number}*", place_values(number)),
            Self::List(items, joined) => text.write_str(&language::locale().list(items, joined)),
        };
        written.expect("a string takes any text");
    }

    fn chooses(self, key: &str) -> bool {
        let amount = match self {
            Self::Text(text) => return text == key,
            Self::Number(number) => number as u64,
            Self::Count(count) => count,
            Self::Groups(number) | Self::Sum(number) => number.count_ones().into(),
            Self::List(items, _) => items.len() as u64,
        };
        match key.parse::<u32>() {
            Ok(exact) => amount == u64::from(exact),
            Err(_) => language::locale().plural_form(amount) == key,
        }
    }
}

/// A variable's name is its place in the list.
pub(super) struct Positional<'a>(pub &'a [Value<'a>]);

impl Positional<'_> {
    fn get(&self, name: &str) -> Value<'_> {
        self.0[name.parse::<usize>().expect("the compiler numbers the variables")]
    }
}

impl Arguments for Positional<'_> {
    fn write(&self, name: &str, text: &mut String) {
        self.get(name).write_isolated(text);
    }

    fn chooses(&self, name: &str, key: &str) -> bool {
        self.get(name).chooses(key)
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
        self.get(name).write_isolated(text);
    }

    fn chooses(&self, name: &str, key: &str) -> bool {
        self.get(name).chooses(key)
    }
}
