//! The chessboard in a lesson: what a step can hold back, its cues and its facts.

use parity_core::{Group, Square};

use super::{Action, Chessboard, Reveal, Tool};
use crate::{
    kit::{
        Activity, Fact,
        layout::{Labels, binary},
        link::{Named, named},
        working::{Line, Working},
    },
    nim::heads_as_piles,
};

named! {
    pub enum LessonTable { Working = "working", KeyInBinary = "key-in-binary", HeadsAsPiles = "piles" }
}

/// What the class has met so far, and what it has been asked. It is no part of the link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub shows_key: bool,
    pub says_checksum: bool,
    pub knows_binary: bool,
    /// Whether the table counts the groups before the checksum is revealed.
    pub counts_groups: bool,
    pub lights_keys_groups: bool,
    pub table: LessonTable,
    /// A click answers a question, and does not use the tool.
    pub listens: bool,
    /// The square that was answered, and whether it is right.
    pub answer: Option<(Square, bool)>,
    /// The group that a wrong answer is sent back to count.
    pub blamed: Option<Group>,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            shows_key: true,
            says_checksum: true,
            knows_binary: true,
            counts_groups: true,
            lights_keys_groups: false,
            table: LessonTable::Working,
            listens: false,
            answer: None,
            blamed: None,
        }
    }
}

impl Chessboard {
    /// The lines that are still to be revealed are absent.
    pub fn working_so_far(&self) -> Working {
        let (puzzle, reveal) = (self.puzzle(), self.view.reveal);
        Working {
            before: puzzle.flipped.map(|flipped| puzzle.board.turned(flipped)),
            counts: Line::blank_until(self.lens.counts_groups || reveal >= Reveal::Checksum),
            checksum: Line::absent_until(reveal >= Reveal::Checksum),
            key: self.visible_key().filter(|_| reveal >= Reveal::Checksum),
            flip: Line::absent_until(reveal == Reveal::Flip && puzzle.flipped.is_none()),
            ..Working::of(puzzle.board)
        }
    }

    /// Whether a square's binary number may be shown when it is pointed at.
    pub fn explains_squares(&self) -> bool {
        self.lens.knows_binary || self.view.labels == Labels::Binary
    }
}

pub(super) fn give_cue(state: &mut Chessboard, verb: &str, object: &str) -> Option<()> {
    let size = state.puzzle().board.size();
    let square = || size.square(object.parse().ok()?);
    let group = || Group::new(object.parse().ok()?);
    match (verb, object) {
        ("turn", _) => {
            (state.view.tool, state.view.group) = (Tool::Turn, None);
            state.reduce(Action::Click(square()?));
        }
        ("light", "key") => (state.lens.lights_keys_groups, state.view.group) = (true, None),
        ("light", _) => {
            state.reduce(Action::Reveal(Reveal::Groups));
            state.reduce(Action::ChooseGroup(group()?));
        }
        ("show", _) => state.reduce(Action::Reveal(Reveal::from_name(object)?)),
        ("labels", _) => state.reduce(Action::Labels(Labels::from_name(object)?)),
        ("make", "flip") => state.reduce(Action::MakeFlip),
        ("hide", "key") => state.lens.shows_key = false,
        ("hide", "checksum") => state.lens.says_checksum = false,
        ("hide", "binary") => state.lens.knows_binary = false,
        ("hide", "counts") => state.lens.counts_groups = false,
        ("listen", _) => state.lens.listens = true,
        ("right" | "wrong", _) => state.lens.answer = Some((square()?, verb == "right")),
        ("blame", _) => (state.lens.blamed, state.view.group) = (Some(group()?), None),
        ("table", _) => state.lens.table = LessonTable::from_name(object)?,
        _ => return None,
    }
    Some(())
}

pub(super) fn facts(state: &Chessboard) -> Vec<(&'static str, Fact)> {
    let puzzle = state.puzzle();
    let (board, size) = (puzzle.board, puzzle.board.size());
    let heads: Vec<u16> = board.heads().map(Square::number).collect();
    let (key, checksum) = (puzzle.key.number(), board.checksum().number());
    let flip = puzzle.flipped.unwrap_or(puzzle.flip()).number();
    let lit = state.lens.blamed.or(state.view.group);
    let lit_heads = lit.map_or(0, |group| board.heads_in(group));
    let mut facts = vec![
        ("squares", Fact::Number(size.count())),
        ("last-square", Fact::Number(size.count() - 1)),
        ("digits", Fact::Number(size.digits().into())),
        ("all-groups", Fact::Groups(size.count() - 1)),
        ("doubling", Fact::Notation(vec!["2"; size.digits().into()].join(" × "))),
        ("heads", Fact::Number(heads.len() as u16)),
        ("is-odd", Fact::Flag(heads.len() % 2 == 1)),
        ("head-squares", Fact::Numbers(heads)),
        ("key", Fact::Number(key)),
        ("key-groups", Fact::Groups(key)),
        ("key-sum", Fact::Sum(key)),
        ("key-binary", Fact::Notation(binary(key, size.digits()))),
        ("checksum", Fact::Number(checksum)),
        ("checksum-before", Fact::Number(key ^ flip)),
        ("odd-groups", Fact::Groups(checksum)),
        ("odd-sum", Fact::Sum(checksum)),
        ("flip", Fact::Number(flip)),
        ("flip-groups", Fact::Groups(flip)),
        ("flip-binary", Fact::Notation(binary(flip, size.digits()))),
        ("is-flipped", Fact::Flag(puzzle.flipped.is_some())),
        ("lit-group", Fact::Groups(lit.map_or(0, Group::value))),
        ("lit-heads", Fact::Number(lit_heads)),
        ("lit-is-odd", Fact::Flag(lit_heads % 2 == 1)),
    ];
    if let Some(piles) = heads_as_piles(&board) {
        facts.push(("nim-sum", Fact::Number(piles.nim_sum().number())));
    }
    facts
}
