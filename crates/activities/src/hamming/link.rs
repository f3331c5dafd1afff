use parity_core::{
    Board, Group,
    hamming::{Block, Verdict},
};

use super::{Hamming, LENGTHS, MESSAGE_LENGTHS, Tool, Transmission, encode, length, random_message};
use crate::kit::{
    Activity,
    dice::Dice,
    link::{Link, LinkError, Params, Problem, Shown},
    typed::coins,
};

impl Hamming {
    pub(super) fn read_link(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let message = params.read("message", |text| read_faces(text, &MESSAGE_LENGTHS))?;
        let encoded = message.map(|message| encode((message.len() + 1).next_power_of_two(), message));
        let given = params.read("coins", read_block)?;
        if given.is_some() && encoded.is_some() {
            return Err(params.refuse("message", Problem::Contradiction));
        }
        let given = given.or(encoded);
        let mut now = Transmission::of(given.unwrap_or_else(|| encode(16, random_message(&mut dice))));
        let size = now.received.board().size();
        if let Some(sent) = params.read("sent", read_block)? {
            if length(&sent) != length(&now.received) || sent.verdict() != Verdict::Intact {
                return Err(params.refuse("sent", Problem::Contradiction));
            }
            now.sent = Some(sent);
        }
        now.secret = params.switch("noise")?;
        if let (true, None, Verdict::OneError(square)) = (now.secret, now.sent, now.received.verdict()) {
            now.sent = Some(now.received.turned(square));
        }
        now.repaired = params.square("repaired", size)?;
        let state = Self {
            tool: params.choice("click")?.unwrap_or(if given.is_some() { Tool::Damage } else { Tool::Write }),
            reveal: params.choice("reveal")?.unwrap_or(Shown::All),
            group: params.group("group", size)?,
            guess: params.square("guess", size)?,
            writes_sent: params.has("sent"),
            ..Self::new(now, dice)
        };
        if state.guess.is_some() && !state.is_hunting() && state.guess != now.repaired {
            return Err(params.refuse("guess", Problem::Contradiction));
        }
        Ok(state)
    }

    pub(super) fn write_link(&self) -> String {
        let now = self.now();
        // The coins alone tell a reader of the link where one error is.
        let is_implied = now.secret && !self.writes_sent && self.culprit().is_some();
        Link::to(Self::NAME)
            .text("coins", &write_block(&now.received))
            .optional(
                "sent",
                now.sent.filter(|&sent| sent != now.received && !is_implied).as_ref().map(write_block),
            )
            .switch("noise", now.secret)
            .optional("repaired", now.repaired)
            .choice("reveal", self.reveal)
            .unusual("click", self.tool, Tool::Damage)
            .optional("group", self.group.map(Group::value))
            .optional("guess", self.guess)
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

/// An undo step is written as the link that opens it.
pub(super) fn write_step(now: &Transmission) -> String {
    Hamming::new(*now, Dice::new(0)).link()
}

pub(super) fn read_step(link: &str) -> Option<Transmission> {
    Some(*Hamming::open(&Params::parse(link), Dice::new(0)).ok()?.now())
}
