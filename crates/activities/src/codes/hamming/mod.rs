//! Repair a message: a Hamming block, what was sent, and what has happened to it.

mod hunt;
mod link;
mod word;

use parity_core::{
    Group, Square,
    hamming::{Block, Verdict, carries_message},
};

use self::link::param;
pub use self::word::{Content, Order, Typed};
use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{LinkError, Params, Shown},
        named,
        typed::Reading,
    },
    questions::Question,
    teachable::{Cue, Show, Teachable},
};

/// The blocks that fill a board.
pub const LENGTHS: [usize; 8] = [7, 8, 15, 16, 31, 32, 63, 64];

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
    /// It is the shortest word for a message that the user gave, and is undamaged.
    pub is_from_message: bool,
}

impl Transmission {
    fn of(received: Block) -> Self {
        Self {
            sent: (received.verdict() == Verdict::Intact).then_some(received),
            received,
            secret: false,
            repaired: None,
            is_from_message: false,
        }
    }

    fn of_message(encoded: Block) -> Self {
        Self { is_from_message: true, ..Self::of(encoded) }
    }

    fn with_secret_errors(sent: Block, received: Block) -> Self {
        Self { sent: Some(sent), secret: true, ..Self::of(received) }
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

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Click(Square),
    /// Starts from an intact block, and turns this many coins in secret.
    Noise(u8),
    /// Starts again on a new message of this length, with one secret error.
    Hunt(usize),
    Repair,
    /// Changes to a board of one of [`LENGTHS`].
    Length(usize),
    Load(Reading<Typed>),
    Order(Order),
    RandomMessage,
    Tool(Tool),
    Reveal(Shown),
    ChooseGroup(Group),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hamming {
    now: Transmission,
    /// The order of its positions, if the block is a row. A shortened block always is.
    row: Option<Order>,
    /// What was typed, until the next action.
    pub loaded: Option<Reading<Typed>>,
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
    block.squares().count()
}

fn encode(length: usize, message: Vec<bool>) -> Block {
    Block::encode_word(length, message).expect("the length has been checked")
}

impl Hamming {
    pub fn now(&self) -> &Transmission {
        &self.now
    }

    fn new(now: Transmission) -> Self {
        Self {
            now,
            row: None,
            loaded: None,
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
        let squares: Vec<Square> = sent.squares().filter(|&square| square != Square::ZERO).collect();
        let now = Transmission::with_secret_errors(sent, sent.turned(squares[dice.below(squares.len())]));
        Self { reveal: Shown::None, writes_sent: false, ..Self::new(now) }
    }

    fn repair(&mut self) {
        let now = self.now;
        if let Verdict::OneError(square) = now.received.verdict() {
            let received = now.received.turned(square);
            let sent = now.sent.or(Some(received));
            self.now = Transmission { sent, repaired: Some(square), ..Transmission::of(received) };
        }
    }
}

/// A message that is long enough for any block.
fn random_message(dice: &mut Dice) -> Vec<bool> {
    (0..word::MOST_MESSAGE_BITS).map(|_| dice.toss()).collect()
}

impl Activity for Hamming {
    const NAME: &'static str = "code";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let now = self.now;
        let length = length(&now.received);
        (self.clicked, self.loaded) = (None, None);
        self.counted |= self.group.map_or(0, Group::value);
        match action {
            Action::Click(square) if now.received.squares().all(|last| last.number() < square.number()) => {}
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
                    self.write(rewritten.message().collect());
                }
            }
            Action::Noise(count) => {
                let sent = encode(length, now.message());
                let mut untouched: Vec<Square> = sent.squares().collect();
                let mut received = sent;
                for _ in 0..count.min(3) {
                    received = received.turned(untouched.swap_remove(dice.below(untouched.len())));
                }
                (self.tool, self.writes_sent) = (Tool::Damage, false);
                self.now = Transmission::with_secret_errors(sent, received);
            }
            Action::Hunt(new_length) => {
                *self =
                    Self { row: self.row.filter(|_| new_length == length), ..Self::hunt(new_length, dice) };
                return;
            }
            Action::Repair if now.received.verdict() == Verdict::Intact => return,
            Action::Repair => self.repair(),
            Action::Load(ref reading) => {
                self.load(reading.value);
                self.loaded = Some(reading.clone());
            }
            Action::Order(order) if order == self.order() => return,
            Action::Order(order) => self.renumber(order),
            Action::Length(new_length) => {
                (self.reveal, self.row) = (Shown::All, None);
                let message = [now.message(), random_message(dice)].concat();
                self.now = Transmission::of(encode(new_length, message));
            }
            Action::RandomMessage => {
                (self.tool, self.reveal) = (Tool::Write, Shown::All);
                self.write(random_message(dice));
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
        (self.now, self.row)
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        let was_secret = self.now.secret;
        (self.row, self.loaded) = (target.row, None);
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
            // The question is about a whole board, so a row asks for its error itself.
            Verdict::OneError(_) if !self.is_row() => vec![Question::Turned(*self.now.received.board())],
            _ => Vec::new(),
        }
    }
}
