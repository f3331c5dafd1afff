//! Repair a message: a Hamming block, what was sent, and what has happened to it.

mod hunt;
mod link;

use parity_core::{
    Group, Size, Square,
    hamming::{Block, Verdict, carries_message},
};

use self::link::param;
use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{LinkError, Params, Shown},
        named,
    },
    questions::Question,
    teachable::{Cue, Show, Teachable},
};

pub const LENGTHS: [usize; 8] = [7, 8, 15, 16, 31, 32, 63, 64];
const MESSAGE_LENGTHS: [usize; 4] = [4, 11, 26, 57];

named! {
    /// What a click on a coin does.
    pub enum Tool { Write = "write", Damage = "damage" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transmission {
    /// The block as it was sent. It is unknown when a link gives only damaged coins.
    pub sent: Option<Block>,
    pub received: Block,
    /// Noise has turned coins, and the screen must not say which.
    pub secret: bool,
    pub repaired: Option<Square>,
}

impl Transmission {
    fn of(received: Block) -> Self {
        Self {
            sent: (received.verdict() == Verdict::Intact).then_some(received),
            received,
            secret: false,
            repaired: None,
        }
    }

    /// The coins that truly differ from those sent.
    pub fn errors(&self) -> Option<Vec<Square>> {
        let (sent, received) = (*self.sent?.board(), self.received.board());
        Some(
            sent.size()
                .squares()
                .filter(|&square| sent.is_heads(square) != received.is_heads(square))
                .collect(),
        )
    }

    fn message(&self) -> Vec<bool> {
        self.sent.unwrap_or(self.received).message().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Click(Square),
    /// Starts from an intact block, and turns this many coins in secret.
    Noise(u8),
    /// Starts again on a new message of this length, with one secret error.
    Hunt(usize),
    Repair,
    Length(usize),
    RandomMessage,
    Tool(Tool),
    Reveal(Shown),
    ChooseGroup(Group),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hamming {
    now: Transmission,
    pub tool: Tool,
    pub reveal: Shown,
    pub group: Option<Group>,
    /// A bit for each group that has been counted since the coins last changed.
    pub counted: u16,
    /// The coin that was just clicked.
    pub clicked: Option<Square>,
    /// The coin that was last named as the error.
    pub guess: Option<Square>,
    /// A lesson is asking for the error, and gives the reply itself.
    pub is_asked: bool,
    /// How often coins have changed in secret. The screen hides the board briefly each time, so that nobody
    /// sees which.
    pub secret_changes: u32,
    /// Whether the link includes the sent block even if that shows where a secret error is.
    writes_sent: bool,
}

pub fn length(block: &Block) -> usize {
    usize::from(block.board().size().count()) - usize::from(!block.is_extended())
}

fn encode(length: usize, message: Vec<bool>) -> Block {
    Block::encode(
        Size::new(length.next_power_of_two()).expect("the length is one of LENGTHS"),
        length.is_power_of_two(),
        message,
    )
}

impl Hamming {
    pub fn now(&self) -> &Transmission {
        &self.now
    }

    fn new(now: Transmission) -> Self {
        Self {
            now,
            tool: Tool::Damage,
            reveal: Shown::All,
            group: None,
            counted: 0,
            clicked: None,
            guess: None,
            is_asked: false,
            secret_changes: 0,
            writes_sent: true,
        }
    }

    /// A random message with one secret error. That is never on square 0, so some group is odd.
    fn hunt(length: usize, dice: &mut Dice) -> Self {
        let sent = encode(length, random_message(dice));
        let size = sent.board().size();
        let error = size.square(dice.between(1, size.count() - 1)).expect("it is below the count");
        let now =
            Transmission { sent: Some(sent), received: sent.turned(error), secret: true, repaired: None };
        Self { reveal: Shown::None, writes_sent: false, ..Self::new(now) }
    }

    fn repair(&mut self) {
        let now = self.now;
        if let Verdict::OneError(square) = now.received.verdict() {
            let received = now.received.turned(square);
            let sent = now.sent.or(Some(received));
            self.now = Transmission { sent, received, secret: false, repaired: Some(square) };
        }
    }
}

/// A message that is long enough for any block.
fn random_message(dice: &mut Dice) -> Vec<bool> {
    (0..MESSAGE_LENGTHS[3]).map(|_| dice.toss()).collect()
}

impl Activity for Hamming {
    const NAME: &'static str = "code";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let now = self.now;
        let (size, length) = (now.received.board().size(), length(&now.received));
        self.clicked = None;
        self.counted |= self.group.map_or(0, Group::value);
        match action {
            Action::Click(square) if square.number() >= size.count() => {}
            // The second click of a double click must not damage the square that the first repaired.
            Action::Click(square) if self.is_guess_right() && self.guess == Some(square) => return,
            Action::Click(square) if self.is_hunting() => return self.guess_error(square),
            Action::Click(square) => {
                self.clicked = Some(square);
                if self.tool == Tool::Damage {
                    let damaged = Transmission::of(now.received.turned(square));
                    self.now =
                        Transmission { sent: now.sent.or(damaged.sent), secret: now.secret, ..damaged };
                } else if carries_message(square) {
                    let rewritten = now.sent.unwrap_or(now.received).turned(square);
                    self.now = Transmission::of(encode(length, rewritten.message().collect()));
                }
            }
            Action::Noise(count) => {
                let sent = encode(length, now.message());
                let mut untouched: Vec<Square> =
                    size.squares().skip(usize::from(!sent.is_extended())).collect();
                let mut received = sent;
                for _ in 0..count.min(3) {
                    received = received.turned(untouched.swap_remove(dice.below(untouched.len())));
                }
                (self.tool, self.writes_sent) = (Tool::Damage, false);
                self.now = Transmission { sent: Some(sent), received, secret: true, repaired: None };
            }
            Action::Hunt(length) => {
                *self = Self::hunt(length, dice);
                return;
            }
            Action::Repair if now.received.verdict() == Verdict::Intact => return,
            Action::Repair => self.repair(),
            Action::Length(new_length) => {
                self.reveal = Shown::All;
                let message = [now.message(), random_message(dice)].concat();
                self.now = Transmission::of(encode(new_length, message));
            }
            Action::RandomMessage => {
                (self.tool, self.reveal) = (Tool::Write, Shown::All);
                self.now = Transmission::of(encode(length, random_message(dice)))
            }
            Action::Tool(tool) => self.tool = tool,
            Action::Reveal(reveal) => self.reveal = reveal,
            Action::ChooseGroup(group) => self.group = Some(group).filter(|_| self.group != Some(group)),
        }
        self.group = self.group.filter(|_| matches!(action, Action::ChooseGroup(_) | Action::Click(_)));
        self.guess = self.guess.filter(|_| matches!(action, Action::ChooseGroup(_)));
        if self.now != now {
            self.counted = 0;
        }
        let is_replaced = self.now != now && !matches!(action, Action::Click(_) | Action::Repair);
        if matches!(action, Action::Noise(_)) || is_replaced && (now.secret || self.now.secret) {
            self.record_secret_change();
        }
    }

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        Self::read_link(params, dice)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn link_to_share(&self) -> String {
        Self { writes_sent: false, guess: None, ..self.clone() }.write_link()
    }
}

impl Reversible for Hamming {
    fn position(&self) -> impl Eq {
        self.now
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        let was_secret = self.now.secret;
        (self.now, self.clicked, self.group, self.guess, self.counted) = (target.now, None, None, None, 0);
        if was_secret || self.now.secret {
            self.record_secret_change();
        }
    }
}

impl Teachable for Hamming {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Noise(count) => {
                self.reduce(Action::Noise(count), dice);
                self.writes_sent = true;
            }
            Cue::Show(Show::All) => self.reduce(Action::Reveal(Shown::All), dice),
            Cue::Repair => self.reduce(Action::Repair, dice),
            Cue::Renew => self.reduce(Action::Hunt(length(&self.now.received)), dice),
            _ => return None,
        }
        Some(())
    }

    fn questions(&self) -> Vec<Question> {
        match self.now.received.verdict() {
            Verdict::OneError(_) => vec![Question::Turned(*self.now.received.board())],
            Verdict::Intact | Verdict::TwoErrors => Vec::new(),
        }
    }
}
