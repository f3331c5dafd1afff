//! A link's parameters, each declared once with its name and its type.

use std::marker::PhantomData;

use parity_core::{Bits, Board, Group, Square};

use crate::model::{
    Named,
    typed::{bits, coins},
};

/// A parameter whose value is a `T`. `String` stands for a value with a syntax of its own.
pub struct Param<T> {
    pub name: &'static str,
    value: PhantomData<T>,
}

impl<T> Param<T> {
    pub const fn new(name: &'static str) -> Self {
        Self { name, value: PhantomData }
    }
}

impl<T> Clone for Param<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Param<T> {}

/// Declares a module `param` with a constant for each parameter, and `ALL`, the list of their names.
macro_rules! parameters {
    ($($constant:ident: $type:ty = $name:literal),+ $(,)?) => {
        pub(crate) mod param {
            #[allow(unused_imports, reason = "some lists use only built-in types")]
            use super::*;

            $(pub const $constant: $crate::model::link::Param<$type> = $crate::model::link::Param::new($name);)+
            pub const ALL: &[&str] = &[$($name),+];
        }
    };
}
pub(crate) use parameters;

/// Something that a link can hold.
pub trait Value {
    fn to_text(&self) -> String;
}

macro_rules! displayed_values {
    ($($type:ty),+) => {
        $(impl Value for $type {
            fn to_text(&self) -> String {
                self.to_string()
            }
        })+
    };
}
displayed_values!(u8, u16, u32, usize, String, Square);

impl<T: Named> Value for T {
    fn to_text(&self) -> String {
        self.name().into()
    }
}

impl Value for Group {
    fn to_text(&self) -> String {
        self.value().to_string()
    }
}

impl Value for Board {
    fn to_text(&self) -> String {
        coins::write_line(self)
    }
}

impl Value for Bits {
    fn to_text(&self) -> String {
        bits::write(*self)
    }
}
