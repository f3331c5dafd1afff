//! A block as textbooks print it: a row of bits whose positions rise or fall.

use parity_core::{
    Bits,
    hamming::{Block, shortest_word},
};

use super::{Hamming, Tool, Transmission, encode, length};
use crate::model::{
    Named,
    link::Shown,
    named,
    typed::{
        Reading,
        bits::{self, BitsError},
    },
};

pub const FEWEST_BITS: usize = 3;
pub const MOST_BITS: usize = 64;
pub const MOST_MESSAGE_BITS: usize = 57;

named! {
    /// How the positions are numbered, from left to right.
    pub enum Order { Rising = "rising", Falling = "falling" }
}

impl Order {
    /// Puts items from the lowest position up into their printed order, or back again.
    pub fn arrange<T>(self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        if self == Self::Falling {
            items.reverse();
        }
        items
    }

    /// The block's bits, from the left.
    pub fn word(self, block: &Block) -> Bits {
        self.arrange(block.squares()).into_iter().map(|square| block.board().is_heads(square)).collect()
    }

    /// The block's message, from the left.
    pub fn message(self, block: &Block) -> Bits {
        self.arrange(block.message()).into_iter().collect()
    }

    pub(super) fn read_word(self, word: Bits) -> Block {
        Block::from_word(word.count(), self.arrange(word.iter())).expect("its length has been checked")
    }

    pub(super) fn encode(self, message: Bits) -> Block {
        encode(shortest_word(message.count()), self.arrange(message.iter()))
    }
}

named! {
    /// What typed bits are.
    pub enum Content { Word = "word", Message = "message" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Typed {
    content: Content,
    pub bits: Bits,
    /// The order of the positions that were typed above the bits.
    order: Option<Order>,
}

impl Content {
    pub fn read(self, text: &str) -> Result<Reading<Typed>, BitsError> {
        let Reading { value: bits, rows, titles } = match self {
            Self::Word => bits::read(text, FEWEST_BITS, MOST_BITS)?,
            Self::Message => bits::read(text, 1, MOST_MESSAGE_BITS)?,
        };
        let count = bits.count();
        let lowest = u8::from(!count.is_power_of_two());
        let heading =
            titles.iter().filter_map(|title| positions_in(title)).find(|(_, named)| named.len() * 2 > count);
        match &heading {
            Some((_, named)) if named.len() > count => {
                Err(BitsError::Count { count, fewest: named.len(), most: named.len() })
            }
            Some((_, named)) if self == Self::Word && named.len() == count && named[0] != lowest => {
                Err(BitsError::Numbering { count, lowest })
            }
            _ => {
                let order = heading.map(|(order, _)| order);
                Ok(Reading { value: Typed { content: self, bits, order }, rows, titles })
            }
        }
    }
}

/// The order of a heading such as "7 6 5 4" or "D7 D6 D5 P4", and its positions from the lowest.
fn positions_in(line: &str) -> Option<(Order, Vec<u8>)> {
    let numbers =
        line.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let counts_up = |positions: &[u8]| {
        positions.len() >= FEWEST_BITS
            && positions.is_sorted_by(|one, next| next.checked_sub(*one) == Some(1))
    };
    Order::ALL
        .iter()
        .map(|&order| (order, order.arrange(numbers.clone())))
        .find(|(_, named)| counts_up(named))
}

impl Hamming {
    /// A board's squares rise.
    pub fn order(&self) -> Order {
        self.row.unwrap_or(Order::Rising)
    }

    /// Whether the block is drawn as a row. Otherwise it is a board, or three circles.
    pub fn is_row(&self) -> bool {
        self.row.is_some()
    }

    pub(super) fn load(&mut self, Typed { content, bits, order }: Typed) {
        let order = order.unwrap_or(self.order());
        // It was the secret that hid the working, and a typed word has none.
        let reveal = if self.now.secret { Shown::All } else { self.reveal };
        (self.row, self.reveal) = (Some(order), reveal);
        (self.now, self.tool) = match content {
            Content::Word => (Transmission::of(order.read_word(bits)), Tool::Damage),
            Content::Message => (Transmission::of_message(order.encode(bits)), Tool::Write),
        };
    }

    /// Whichever was given, the word or the message, stays as it is printed.
    pub(super) fn renumber(&mut self, order: Order) {
        let (before, block) = (self.order(), self.now.received);
        self.now = match self.now.is_from_message {
            true => Transmission::of_message(order.encode(before.message(&block))),
            false => Transmission::of(order.read_word(before.word(&block))),
        };
        self.row = Some(order);
    }

    /// Starts from a message, given from the lowest position up, in a block like the present one.
    pub(super) fn write(&mut self, message: Vec<bool>) {
        let block = encode(length(&self.now.received), message);
        // A link's `message` can stand only for the shortest word.
        let is_from_message = self.is_row() && !block.is_extended();
        self.now = Transmission { is_from_message, ..Transmission::of(block) };
    }
}
