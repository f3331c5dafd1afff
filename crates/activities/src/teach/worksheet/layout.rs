//! What a sheet asks, and how much room each task takes.
//!
//! Heights are in lines of text, and follow `sheets.css`.

use parity_core::{Bits, Board, Square, hamming, nim::Position};

use super::{BitsTask, Text, Worksheet};
use crate::{
    codes::hamming::Order,
    games::nim::Game,
    material::{any_paper::AnyPaper, set::Item},
    questions::{Question, exam::Exam},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Ask(Question),
    /// This and the following are a teacher's own.
    Board(Board, Option<Square>),
    Piles(Game),
    Hamming(hamming::Block),
    /// A Hamming block that is printed as a row.
    Word(hamming::Block, Order),
    Bits(Vec<Bits>, BitsTask),
    Link(String),
    /// Only the picture of `picture` is printed.
    Lettered {
        picture: Option<Box<Task>>,
        answers: Vec<String>,
        right: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub number: usize,
    pub task: Task,
    pub words: String,
}

pub(super) fn lines_of_tokens(position: &Position) -> usize {
    position.piles().iter().map(|&size| usize::from(size).div_ceil(10).max(1)).sum()
}

/// Overestimates, since a page that overflows is worse than one with a gap.
pub(super) fn lines_of(words: &str, letters_a_line: usize) -> usize {
    let width = |letter| match letter {
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{250}'.. => 4,
        'A'..='Z' => 3,
        _ => 2,
    };
    words.lines().map(|line| line.chars().map(width).sum::<usize>().div_ceil(2 * letters_a_line).max(1)).sum()
}

impl Task {
    /// The most bits of a Hamming word on one line.
    pub const WORD_WIDTH: usize = 16;

    pub(super) fn extra_lines_in_key(&self) -> usize {
        if let Self::Bits(_, BitsTask::Complete(_, rows)) = self { rows.len() * 5 / 4 } else { 0 }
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
            Self::Hamming(block) => 3 + with_board(block.board(), 7),
            Self::Word(block, _) => 11 + block.squares().count().div_ceil(Self::WORD_WIDTH) * 3,
            Self::Bits(rows, _) => 11 + rows.len() * 5 / 4,
            Self::Lettered { picture, answers, .. } => {
                let answers: usize = answers.iter().map(|answer| lines_of(answer, 32) + 1).sum();
                1 + answers + picture.as_ref().map_or(0, |picture| picture.lines(text) - 2)
            }
            Self::Piles(game) => 7 + tokens(&game.position()).max(7),
            Self::Link(_) => 12,
            Self::Ask(Question::Exam(Exam::Block(block, _))) => {
                block.rows().max(4) + if text == Text::Large { 6 } else { 8 }
            }
            Self::Ask(Question::Exam(Exam::Check(data))) if !data.is_sum() => {
                if text == Text::Large {
                    12
                } else {
                    13
                }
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
        let tasks: Vec<(Task, String)> = match self.paper() {
            AnyPaper::Own(set) => {
                let words = |item: &Item| [item.title.trim(), item.words.trim()].join("\n").trim().to_owned();
                let items = &self.with_answers.as_deref().unwrap_or(set).items;
                items.iter().filter_map(|item| Some((Task::of(item)?, words(item)))).collect()
            }
            _ => self
                .questions(variant)
                .into_iter()
                .map(|question| (Task::Ask(question), String::new()))
                .collect(),
        };
        (1..).zip(tasks).map(|(number, (task, words))| Entry { number, task, words }).collect()
    }
}
