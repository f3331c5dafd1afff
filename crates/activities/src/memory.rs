//! What each screen keeps out of its link: with the tab, and on the device.

use parity_core::strategy::Strategy;

use crate::{
    board::{Chessboard, Puzzle, View},
    code::{Code, Transmission},
    dice::Dice,
    history::History,
    link::Params,
    nim::{self, Game, Nim},
    page::{Page, Screen},
    questions::paper::Paper,
    session::{Bookmark, Saved},
    small::Small,
};

impl Screen {
    pub(crate) fn saves_on_device(self) -> bool {
        matches!(self, Self::Practice | Self::Homework | Self::Assignment)
    }

    /// Such memory is written at once. Undo alone can wait until the page is left.
    pub(crate) fn remembers_more_than_undo(self) -> bool {
        matches!(self, Self::Trick | Self::Lesson | Self::Practice | Self::Assignment | Self::Marking)
    }
}

impl Page {
    /// What the tab keeps.
    pub fn memory(&self) -> String {
        match self {
            Self::Board(board) => board.history.write(write_puzzle),
            Self::Nim(nim) => nim.history.write(write_game),
            Self::Small(small) => small.history.write(write_strategy),
            Self::Code(code) => code.history.write(write_transmission),
            Self::Trick(trick) => trick.memory(),
            Self::Lesson(lesson) => lesson.memory(),
            Self::Practice(practice) => practice.memory(),
            Self::Worksheet(sheet) => sheet.history.write(|paper| paper.link_to(Screen::Worksheet)),
            Self::Homework(homework) => homework.history.write(|paper| paper.link_to(Screen::Homework)),
            Self::Assignment(assignment) => assignment.memory(),
            Self::Marking(marking) => marking.heap.clone(),
            Self::Teachers(_) | Self::Plan(_) | Self::Kit(_) => String::new(),
        }
    }

    /// Takes the bookmark's memory back if it is this page's, and says whether it was.
    pub fn recall(&mut self, Bookmark { link, memory, .. }: &Bookmark) -> bool {
        match self {
            Self::Board(board) => board.history.recall(memory, read_puzzle),
            Self::Nim(nim) => nim.history.recall(memory, read_game),
            Self::Small(small) => small.history.recall(memory, read_strategy),
            Self::Code(code) => code.history.recall(memory, read_transmission),
            Self::Trick(trick) => trick.recall(memory),
            Self::Lesson(lesson) => lesson.recall(link, memory),
            Self::Practice(practice) => practice.recall(memory),
            Self::Worksheet(sheet) => sheet.history.recall(memory, read_paper),
            Self::Homework(homework) => homework.history.recall(memory, read_paper),
            Self::Assignment(assignment) => assignment.recall(memory),
            Self::Marking(marking) => marking.recall(memory),
            Self::Teachers(_) | Self::Plan(_) | Self::Kit(_) => true,
        }
    }

    /// Someone else may be at the device now.
    pub(crate) fn change_hands(&mut self) {
        if let Self::Assignment(assignment) = self {
            assignment.sign_out();
        }
    }

    /// Takes in the text on the device, and says whether that changed the question on screen.
    pub(crate) fn catch_up(&mut self, stored: &str) -> bool {
        match self {
            Self::Practice(practice) => practice.catch_up(stored),
            Self::Homework(homework) => homework.catch_up(stored),
            Self::Assignment(assignment) => return assignment.catch_up(stored),
            _ => {}
        }
        false
    }

    pub(crate) fn saved(&self, stored: &str, today: &str) -> Saved {
        match self {
            Self::Practice(practice) => practice.saved(stored),
            Self::Homework(homework) => homework.saved(stored, today),
            Self::Assignment(assignment) => assignment.saved(stored),
            _ => Saved::Keep,
        }
    }
}

// An undo step is written as the link that opens it.

fn opened<A, E>(link: &str, open: fn(&Params, Dice) -> Result<A, E>) -> Option<A> {
    open(&Params::parse(link), Dice::new(0)).ok()
}

fn write_puzzle(puzzle: &Puzzle) -> String {
    Chessboard::new(*puzzle, View::default(), Dice::new(0)).link()
}

fn read_puzzle(link: &str) -> Option<Puzzle> {
    Some(*opened(link, Chessboard::open)?.puzzle())
}

fn write_game(game: &Game) -> String {
    let mut nim = Nim::new(&game.rewound(0), nim::Reveal::Tokens, Dice::new(0));
    nim.history = History::new(game.clone());
    nim.link()
}

fn read_game(link: &str) -> Option<Game> {
    Some(opened(link, Nim::open)?.game().clone())
}

fn write_strategy(strategy: &Strategy) -> String {
    let mut small = opened("", Small::open).expect("no parameter, so none to refuse");
    small.history = History::new(*strategy);
    small.link()
}

fn read_strategy(link: &str) -> Option<Strategy> {
    Some(*opened(link, Small::open)?.strategy())
}

fn write_transmission(transmission: &Transmission) -> String {
    let mut code = opened("", Code::open).expect("no parameter, so none to refuse");
    code.history = History::new(*transmission);
    code.link()
}

fn read_transmission(link: &str) -> Option<Transmission> {
    Some(*opened(link, Code::open)?.now())
}

fn read_paper(link: &str) -> Option<Paper> {
    Paper::read(&Params::parse(link), &mut Dice::new(0)).ok()
}
