//! What a sheet asks, and how much room each task takes.
//!
//! Heights are in lines of text, and follow `sheets.css`.

use parity_core::{Board, Size, Square, nim::Position};

use super::{Text, Worksheet};
use crate::{
    exhibit::Exhibit,
    games::nim::Game,
    material::{any_paper::AnyPaper, set::Source},
    model::link::Params,
    questions::{Question, exam::Exam},
};

/// The most lines of tokens that there is room to draw.
const MOST_LINES_OF_TOKENS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Ask(Question),
    /// This and the following are open tasks: the teacher's words say what to do.
    Board(Board, Option<Square>),
    Piles(Game),
    Link(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub number: usize,
    pub task: Task,
    pub words: String,
}

fn lines_of_tokens(position: &Position) -> usize {
    position.piles().iter().map(|&size| usize::from(size).div_ceil(10).max(1)).sum()
}

/// Overestimates, since a page that overflows is worse than one with a gap.
pub(super) fn lines_of(words: &str, letters_a_line: usize) -> usize {
    let width = |letter| match letter {
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{250}'.. => 4,
        'A'..='Z' => 3,
        _ => 2,
    };
    words.chars().map(width).sum::<usize>().div_ceil(2 * letters_a_line)
}

impl Task {
    fn showing(link: &str) -> Self {
        match Exhibit::open(&Params::parse(link), 0) {
            Ok(Exhibit::Board(state)) if state.position.board.size() <= Size::CHESSBOARD => {
                Self::Board(state.position.board, state.visible_key())
            }
            Ok(Exhibit::Nim(nim)) if lines_of_tokens(&nim.game().position()) <= MOST_LINES_OF_TOKENS => {
                Self::Piles(nim.game().clone())
            }
            _ => Self::Link(link.to_owned()),
        }
    }

    pub(super) fn lines(&self, text: Text) -> usize {
        // In a narrow column, a large board has the work under it.
        let with_board = |board: &Board, work: usize| match (board.size().count(), text) {
            (..=16, _) => work.max(10),
            (_, Text::Large) => 12,
            (32, Text::Normal) => 9 + work,
            (_, Text::Normal) => 14 + work,
        };
        let tokens =
            |position: &Position| (lines_of_tokens(position) * 2 + position.piles().len()).div_ceil(3);
        match self {
            Self::Board(board, _) => 1 + with_board(board, 7),
            Self::Piles(game) => 6 + tokens(&game.position()).max(7),
            Self::Link(_) => 12,
            Self::Ask(Question::Exam(Exam::Block(block, _))) => {
                block.rows().max(4) + if text == Text::Large { 6 } else { 8 }
            }
            Self::Ask(Question::Exam(_)) if text == Text::Large => 9,
            Self::Ask(question) => match (question.board(), question.position()) {
                (Some(board), _) => 3 + with_board(board, 9),
                (_, Some(position)) => {
                    let work = position.piles().len() * 4 / 3 + 5;
                    let is_beside = question.columns() <= 4 || text == Text::Large;
                    4 + if is_beside { tokens(position).max(work) } else { tokens(position) + work }
                }
                _ => 11,
            },
        }
    }
}

impl Worksheet {
    pub fn entries(&self, variant: u8) -> Vec<Entry> {
        let tasks: Vec<(Task, &str)> = match self.paper() {
            AnyPaper::Own(set) => set
                .items
                .iter()
                .filter_map(|item| match &item.source {
                    Source::Ask(question) => Some((Task::Ask(*question), item.words.as_str())),
                    Source::Show(link) => Some((Task::showing(link), item.words.as_str())),
                    Source::Step(..) => None,
                })
                .collect(),
            _ => self.questions(variant).into_iter().map(|question| (Task::Ask(question), "")).collect(),
        };
        (1..).zip(tasks).map(|(number, (task, words))| Entry { number, task, words: words.into() }).collect()
    }
}
