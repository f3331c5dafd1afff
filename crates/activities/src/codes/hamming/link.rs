//! The Hamming code's link.

use parity_core::{
    Board, Group, Square,
    hamming::{Block, Verdict},
};

use super::{Hamming, LENGTHS, MESSAGE_LENGTHS, Tool, Transmission, encode, length, random_message};
use crate::model::{
    Activity,
    dice::Dice,
    link::{Link, LinkError, Params, Problem, Shown, parameters},
    typed::coins,
};

parameters! {
    COINS: String = "coins",
    MESSAGE: String = "message",
    SENT: String = "sent",
    NOISE: bool = "noise",
    REPAIRED: Square = "repaired",
    REVEAL: Shown = "reveal",
    CLICK: Tool = "click",
    GROUP: Group = "group",
    GUESS: Square = "guess",
}

impl Hamming {
    pub(super) fn read_link(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        if !params.has_any(param::ALL) {
            return Ok(Self::hunt(LENGTHS[0], dice));
        }
        let message = params.read(param::MESSAGE, |text| read_faces(text, &MESSAGE_LENGTHS))?;
        let encoded = message.map(|message| encode((message.len() + 1).next_power_of_two(), message));
        let given = params.read(param::COINS, read_block)?;
        if given.is_some() && encoded.is_some() {
            return Err(params.refuse(param::MESSAGE, Problem::Contradiction));
        }
        let given = given.or(encoded);
        let mut now = Transmission::of(given.unwrap_or_else(|| encode(16, random_message(dice))));
        let size = now.received.board().size();
        if let Some(sent) = params.read(param::SENT, read_block)? {
            if length(&sent) != length(&now.received) || sent.verdict() != Verdict::Intact {
                return Err(params.refuse(param::SENT, Problem::Contradiction));
            }
            now.sent = Some(sent);
        }
        now.secret = params.switch(param::NOISE)?;
        if let (true, None, Verdict::OneError(square)) = (now.secret, now.sent, now.received.verdict()) {
            now.sent = Some(now.received.turned(square));
        }
        now.repaired = params.square(param::REPAIRED, size)?;
        let state = Self {
            tool: params.choice(param::CLICK)?.unwrap_or(if given.is_some() {
                Tool::Damage
            } else {
                Tool::Write
            }),
            reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::All),
            group: params.group(param::GROUP, size)?,
            guess: params.square(param::GUESS, size)?,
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
        Link::to(Self::NAME)
            .text(param::COINS, &write_block(&now.received))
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

fn read_faces(text: &str, lengths: &[usize]) -> Result<Vec<bool>, Problem> {
    let faces = coins::read_faces(text).map_err(Problem::Coins)?.value;
    if lengths.contains(&faces.len()) {
        Ok(faces)
    } else {
        Err(Problem::Coins(coins::wrong_count(faces.len(), lengths)))
    }
}

fn read_block(text: &str) -> Result<Block, Problem> {
    let mut faces = read_faces(text, &LENGTHS)?;
    let extended = faces.len().is_power_of_two();
    if !extended {
        faces.insert(0, false);
    }
    Board::from_faces(&faces).map(|board| Block::new(board, extended)).ok_or(Problem::Contradiction)
}

fn write_block(block: &Block) -> String {
    coins::write_line(block.board()).split_off(usize::from(!block.is_extended()))
}
