//! The Hamming code's link.

use parity_core::{
    Bits, Group, Square,
    hamming::{Block, Verdict},
};

use super::{
    Hamming, LENGTHS, Order, Tool, Transmission, encode, length, random_message,
    word::{FEWEST_BITS, MOST_BITS, MOST_MESSAGE_BITS},
};
use crate::model::{
    Activity,
    dice::Dice,
    link::{Link, LinkError, Param, Params, Problem, Shown, parameters},
    typed::{bits::BitsError, coins},
};

parameters! {
    COINS: String = "coins",
    MESSAGE: String = "message",
    ORDER: Order = "order",
    SENT: String = "sent",
    NOISE: bool = "noise",
    REPAIRED: Square = "repaired",
    REVEAL: Shown = "reveal",
    CLICK: Tool = "click",
    GROUP: Group = "group",
    GUESS: Square = "guess",
}

/// The messages that fill a board. Without an `order`, they are encoded with square 0.
const WHOLE_MESSAGES: [usize; 4] = [4, 11, 26, 57];

impl Hamming {
    pub(super) fn read_link(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        if !params.has_any(param::ALL) {
            return Ok(Self::hunt(LENGTHS[0], dice));
        }
        let named_order = params.choice(param::ORDER)?;
        let order = named_order.unwrap_or(Order::Rising);
        let read_block =
            |param| params.read(param, |text| Ok(order.read_word(read_bits(text, FEWEST_BITS, MOST_BITS)?)));
        let message = params.read(param::MESSAGE, |text| read_bits(text, 1, MOST_MESSAGE_BITS))?;
        let encoded = message.map(|message| match named_order {
            None if WHOLE_MESSAGES.contains(&message.count()) => {
                encode((message.count() + 1).next_power_of_two(), message.iter().collect())
            }
            _ => order.encode(message),
        });
        let given = read_block(param::COINS)?;
        if given.is_some() && encoded.is_some() {
            return Err(params.refuse(param::MESSAGE, Problem::Contradiction));
        }
        let given = given.or(encoded);
        let usual_length = if named_order.is_some() { 15 } else { 16 };
        let mut now = Transmission::of(given.unwrap_or_else(|| encode(usual_length, random_message(dice))));
        let size = now.received.board().size();
        if let Some(sent) = read_block(param::SENT)? {
            if length(&sent) != length(&now.received) || sent.verdict() != Verdict::Intact {
                return Err(params.refuse(param::SENT, Problem::Contradiction));
            }
            now.sent = Some(sent);
        }
        now.secret = params.switch(param::NOISE)?;
        if let (true, None, Verdict::OneError(square)) = (now.secret, now.sent, now.received.verdict()) {
            now.sent = Some(now.received.turned(square));
        }
        let last = now.received.squares().next_back().map_or(0, Square::number);
        let read_square = |param: Param<Square>| -> Result<_, LinkError> {
            Ok(params.number(Param::new(param.name), 0..=last)?.and_then(|number| size.square(number)))
        };
        now.repaired = read_square(param::REPAIRED)?;
        now.is_from_message =
            encoded.is_some_and(|block| !block.is_extended()) && now == Transmission::of(now.received);
        let state = Self {
            row: named_order.or((!LENGTHS.contains(&length(&now.received))).then_some(order)),
            tool: params.choice(param::CLICK)?.unwrap_or(if given.is_some() {
                Tool::Damage
            } else {
                Tool::Write
            }),
            reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::All),
            group: params.group(param::GROUP, size)?,
            guess: read_square(param::GUESS)?,
            writes_sent: params.has(param::SENT),
            ..Self::new(now)
        };
        if state.guess.is_some() && !state.is_hunting() && state.guess != now.repaired {
            return Err(params.refuse(param::GUESS, Problem::Contradiction));
        }
        Ok(state)
    }

    pub(super) fn write_link(&self) -> String {
        let now = self.now();
        // With a single error, the sent block can be worked out from the coins.
        let is_implied = now.secret && !self.writes_sent && self.single_error().is_some();
        let write_block = |block: &Block| letters(self.order().word(block));
        let (given, text) = match now.is_from_message {
            true => (param::MESSAGE, letters(self.order().message(&now.received))),
            false => (param::COINS, write_block(&now.received)),
        };
        Link::to(Self::NAME)
            .text(given, &text)
            .optional(param::ORDER, self.row)
            .optional(
                param::SENT,
                now.sent.filter(|&sent| sent != now.received && !is_implied).as_ref().map(write_block),
            )
            .switch(param::NOISE, now.secret)
            .optional(param::REPAIRED, now.repaired)
            .set(param::REVEAL, self.reveal)
            .unusual(param::CLICK, self.tool, Tool::Damage)
            .optional(param::GROUP, self.group)
            .optional(param::GUESS, self.guess)
            .finish()
    }
}

fn read_bits(text: &str, fewest: usize, most: usize) -> Result<Bits, Problem> {
    let faces = coins::read_faces(text).map_err(Problem::Coins)?.value;
    match faces.len() {
        count if (fewest..=most).contains(&count) => Ok(faces.into_iter().collect()),
        count => Err(Problem::Bits(BitsError::Count { count, fewest, most })),
    }
}

fn letters(bits: Bits) -> String {
    bits.iter().map(coins::letter).collect()
}
