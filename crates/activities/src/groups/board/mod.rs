//! The chessboard: set up coins and a key, and see the flip.

mod lesson;
mod link;

use parity_core::{Board, Group, Size, Square};

pub use self::lesson::LessonView;
use self::link::param;
use crate::model::{
    Activity, Direction, Reversible,
    dice::Dice,
    layout::Labels,
    link::{LinkError, Params},
    named,
    typed::Reading,
    working::{Line, Working},
};

named! {
    pub enum Reveal { Coins = "none", Groups = "groups", Checksum = "checksum", Flip = "all" }
}

named! {
    /// The two ways to work out the checksum.
    pub enum Method { Groups = "groups", Xor = "xor" }
}

named! {
    /// What a click on a square does.
    pub enum Tool { Turn = "turn", HideKey = "key" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub key: Square,
    /// The flip that has just been made, so that the board now reads the key.
    pub flipped: Option<Square>,
}

impl Position {
    /// A key beyond the board wraps round onto it.
    pub fn new(board: Board, key: Square) -> Self {
        let size = board.size();
        Self {
            board,
            key: size.square(key.number() % size.count()).expect("it has wrapped round"),
            flipped: None,
        }
    }

    /// A random position's flip is never square 0: the special case makes a poor first example.
    fn random(size: Size, dice: &mut Dice) -> Self {
        loop {
            let position = Self::new(dice.board(size), dice.square(size));
            if position.flip() != Square::ZERO {
                return position;
            }
        }
    }

    pub fn flip(&self) -> Square {
        self.board.flip_for(self.key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub reveal: Reveal,
    pub labels: Labels,
    pub method: Method,
    pub tool: Tool,
    /// The group that the class is counting.
    pub group: Option<Group>,
    /// How many heads the XOR method has included so far. `None` means all of them.
    pub xored: Option<u16>,
}

impl Default for View {
    fn default() -> Self {
        Self {
            reveal: Reveal::Flip,
            labels: Labels::Decimal,
            method: Method::Groups,
            tool: Tool::Turn,
            group: None,
            xored: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Uses the chosen tool.
    Click(Square),
    HideKey(Square),
    Shuffle,
    Fill {
        heads: bool,
    },
    Resize(Size),
    Load(Reading<Board>),
    MakeFlip,
    Reveal(Reveal),
    Labels(Labels),
    Method(Method),
    Tool(Tool),
    /// Highlights a group, or clears the highlight if it has it.
    ChooseGroup(Group),
    XorUpTo(u16),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Action(Action),
    UndoOrRedo(Direction),
}

/// One line of the XOR method: `before` XOR `head` is `total`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct XorLine {
    pub done: u16,
    pub heads: u16,
    pub before: Square,
    pub head: Option<Square>,
    pub total: Square,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chessboard {
    pub position: Position,
    pub view: View,
    pub lesson_view: LessonView,
    /// What happened last, for the screen to announce.
    pub last: Option<Event>,
    /// Where the key was before that action.
    pub key_before: Square,
}

impl Chessboard {
    pub fn new(position: Position, view: View) -> Self {
        Self { position, view, lesson_view: LessonView::default(), last: None, key_before: position.key }
    }

    /// The key, unless a lesson has not come to it yet.
    pub fn visible_key(&self) -> Option<Square> {
        self.lesson_view.shows_key.then_some(self.position.key)
    }

    /// Once it is revealed: the flip to make, or the one just made.
    pub fn visible_flip(&self) -> Option<Square> {
        let position = self.position;
        (self.view.reveal == Reveal::Flip).then(|| position.flipped.unwrap_or_else(|| position.flip()))
    }

    /// The lines that are still to be revealed are blank.
    pub fn working(&self) -> Working {
        let reveal = self.view.reveal;
        Working {
            checksum: Line::blank_until(reveal >= Reveal::Checksum),
            key: self.visible_key(),
            flip: Line::blank_until(reveal == Reveal::Flip),
            ..Working::of(self.position.board)
        }
    }

    fn fit_view_to_board(&mut self) {
        let board = self.position.board;
        self.view.group = self.view.group.filter(|group| group.value() < board.size().count());
        self.view.xored = self.view.xored.map(|done| done.min(board.heads().count() as u16));
    }

    pub fn xor_line(&self) -> XorLine {
        let board = &self.position.board;
        let heads = board.heads().count() as u16;
        let done = self.view.xored.unwrap_or(heads);
        let mut line = XorLine { done, heads, before: Square::ZERO, head: None, total: Square::ZERO };
        for (head, total) in board.running_xor().take(done.into()) {
            line = XorLine { before: line.total, head: Some(head), total, ..line };
        }
        line
    }
}

impl Activity for Chessboard {
    const NAME: &'static str = "board";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let Position { board, key, flipped } = self.position;
        let size = board.size();
        let marked = self.visible_flip().filter(|_| flipped.is_none());
        let is_marked = |square| marked == Some(square);
        let view = &mut self.view;
        (self.last, self.key_before) = (Some(Event::Action(action.clone())), key);
        match action {
            Action::Click(square) | Action::HideKey(square) if square.number() >= size.count() => {}
            Action::Click(square) if view.tool == Tool::HideKey => self.reduce(Action::HideKey(square), dice),
            Action::Click(square) if is_marked(square) => self.reduce(Action::MakeFlip, dice),
            Action::Click(square) => self.position = Position::new(board.turned(square), key),
            Action::HideKey(square) => self.position = Position::new(board, square),
            Action::Shuffle => self.position = Position::new(dice.board(size), key),
            Action::Fill { heads } => self.position = Position::new(Board::from_fn(size, |_| heads), key),
            Action::Resize(new_size) if new_size == size => {}
            Action::Resize(new_size) => self.position = Position::random(new_size, dice),
            Action::Load(loaded) if loaded.value == board => {}
            Action::Load(loaded) => self.position = Position::new(loaded.value, key),
            Action::MakeFlip if flipped.is_some() => {}
            Action::MakeFlip => {
                let flip = board.flip_for(key);
                *view = View { reveal: Reveal::Flip, method: Method::Groups, group: None, ..*view };
                self.position = Position { board: board.turned(flip), key, flipped: Some(flip) };
            }
            Action::Reveal(reveal) => *view = View { reveal, group: None, ..*view },
            Action::Labels(labels) => view.labels = labels,
            Action::Method(method) if method == view.method => {}
            Action::Method(method) => {
                let xored = (method == Method::Xor).then_some(0);
                *view = View { method, xored, group: None, reveal: view.reveal.max(Reveal::Groups), ..*view };
            }
            Action::Tool(tool) => view.tool = tool,
            Action::ChooseGroup(group) => view.group = Some(group).filter(|_| view.group != Some(group)),
            Action::XorUpTo(done) => view.xored = Some(done),
        }
        self.fit_view_to_board();
    }

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        Self::read_link(params, dice)
    }

    fn link(&self) -> String {
        self.write_link()
    }
}

impl Reversible for Chessboard {
    fn position(&self) -> impl Eq {
        self.position
    }

    fn restore(&mut self, target: &Self, direction: Direction) {
        (self.key_before, self.position, self.last) =
            (self.position.key, target.position, Some(Event::UndoOrRedo(direction)));
        self.fit_view_to_board();
    }
}
