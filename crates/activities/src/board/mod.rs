//! The chessboard: set up coins and a key, and see the flip.

mod lesson;
mod link;

pub use self::lesson::{Lens, LessonTable};
use parity_core::{Board, Group, Size, Square};

use crate::kit::{
    Activity, Fact,
    dice::Dice,
    history::History,
    layout::Labels,
    link::{LinkError, Params, named},
    typed::Reading,
    working::{Line, Working},
};

named! {
    pub enum Reveal { Coins = "none", Groups = "groups", Checksum = "checksum", Flip = "all" }
}

named! {
    /// The two ways to the checksum.
    pub enum Method { Groups = "groups", Xor = "xor" }
}

named! {
    /// What a click on a square does.
    pub enum Tool { Turn = "turn", HideKey = "key" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub board: Board,
    pub key: Square,
    /// The flip that has just been made, so that the board now reads the key.
    pub flipped: Option<Square>,
}

impl Puzzle {
    /// A key beyond the board wraps round onto it.
    pub fn new(board: Board, key: Square) -> Self {
        let size = board.size();
        Self {
            board,
            key: size.square(key.number() % size.count()).expect("it has wrapped round"),
            flipped: None,
        }
    }

    /// A random puzzle's flip is never square 0: the special case makes a poor first example.
    fn random(size: Size, dice: &mut Dice) -> Self {
        loop {
            let puzzle = Self::new(dice.board(size), dice.square(size));
            if puzzle.flip() != Square::ZERO {
                return puzzle;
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
    /// How many heads the XOR method has taken in. `None` is all of them.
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
    Undo,
    Redo,
    Reveal(Reveal),
    Labels(Labels),
    Method(Method),
    Tool(Tool),
    /// Lights a group, or puts it out if it is lit.
    ChooseGroup(Group),
    XorUpTo(u16),
}

/// One line of the XOR method: `before` XOR `head` is `total`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct XorStep {
    pub done: u16,
    pub heads: u16,
    pub before: Square,
    pub head: Option<Square>,
    pub total: Square,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chessboard {
    pub history: History<Puzzle>,
    pub view: View,
    pub lens: Lens,
    /// The latest action, for the screen to announce.
    pub last: Option<Action>,
    /// Where the key was before that action.
    pub key_before: Square,
    dice: Dice,
}

impl Chessboard {
    pub fn new(puzzle: Puzzle, view: View, dice: Dice) -> Self {
        Self {
            history: History::new(puzzle),
            view,
            lens: Lens::default(),
            last: None,
            key_before: puzzle.key,
            dice,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.now()
    }

    /// The key, unless a lesson has not come to it yet.
    pub fn visible_key(&self) -> Option<Square> {
        self.lens.shows_key.then_some(self.puzzle().key)
    }

    /// Once it is revealed: the flip to make, or the one just made.
    pub fn visible_flip(&self) -> Option<Square> {
        let puzzle = self.puzzle();
        (self.view.reveal == Reveal::Flip).then(|| puzzle.flipped.unwrap_or_else(|| puzzle.flip()))
    }

    /// The lines that are still to be revealed are blank.
    pub fn working(&self) -> Working {
        let reveal = self.view.reveal;
        Working {
            checksum: Line::blank_until(reveal >= Reveal::Checksum),
            key: self.visible_key(),
            flip: Line::blank_until(reveal == Reveal::Flip),
            ..Working::of(self.puzzle().board)
        }
    }

    fn fit_view_to_board(&mut self) {
        let board = self.puzzle().board;
        self.view.group = self.view.group.filter(|group| group.value() < board.size().count());
        self.view.xored = self.view.xored.map(|done| done.min(board.heads().count() as u16));
    }

    pub fn xor_step(&self) -> XorStep {
        let board = &self.puzzle().board;
        let heads = board.heads().count() as u16;
        let done = self.view.xored.unwrap_or(heads);
        let mut step = XorStep { done, heads, before: Square::ZERO, head: None, total: Square::ZERO };
        for (head, total) in board.running_xor().take(done.into()) {
            step = XorStep { before: step.total, head: Some(head), total, ..step };
        }
        step
    }
}

impl Activity for Chessboard {
    const NAME: &'static str = "board";
    const PARAMETERS: &'static str = "coins key reveal labels group method xored click flipped";
    type Action = Action;

    fn reduce(&mut self, action: Action) {
        let Puzzle { board, key, flipped } = *self.puzzle();
        let size = board.size();
        let marked = self.visible_flip().filter(|_| flipped.is_none());
        let is_marked = |square| marked == Some(square);
        let view = &mut self.view;
        (self.last, self.key_before) = (Some(action.clone()), key);
        match action {
            Action::Click(square) | Action::HideKey(square) if square.number() >= size.count() => {}
            Action::Click(square) if view.tool == Tool::HideKey => self.reduce(Action::HideKey(square)),
            Action::Click(square) if is_marked(square) => self.reduce(Action::MakeFlip),
            Action::Click(square) => self.history.push(Puzzle::new(board.turned(square), key)),
            Action::HideKey(square) => self.history.push(Puzzle::new(board, square)),
            Action::Shuffle => self.history.push(Puzzle::new(self.dice.board(size), key)),
            Action::Fill { heads } => self.history.push(Puzzle::new(Board::from_fn(size, |_| heads), key)),
            Action::Resize(new_size) if new_size == size => {}
            Action::Resize(new_size) => self.history.push(Puzzle::random(new_size, &mut self.dice)),
            Action::Load(loaded) if loaded.value == board => {}
            Action::Load(loaded) => self.history.push(Puzzle::new(loaded.value, key)),
            Action::MakeFlip if flipped.is_some() => {}
            Action::MakeFlip => {
                let flip = board.flip_for(key);
                *view = View { reveal: Reveal::Flip, method: Method::Groups, group: None, ..*view };
                self.history.push(Puzzle { board: board.turned(flip), key, flipped: Some(flip) });
            }
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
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

    fn open(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        Self::read_link(params, dice)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn memory(&self) -> String {
        self.history.write(link::write_step)
    }

    fn recall(&mut self, memory: &str) -> bool {
        self.history.recall(memory, link::read_step)
    }

    fn square_clicked(action: &Action) -> Option<Square> {
        if let Action::Click(square) = *action { Some(square) } else { None }
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        lesson::give_cue(self, verb, object)
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        lesson::facts(self)
    }
}
