//! The chessboard in a lesson: what a step can hide, its cues and its facts.

use parity_core::{Group, Square};

use super::{Action, Chessboard, Position, Reveal, Tool};
use crate::{
    model::{
        Activity,
        dice::Dice,
        layout::{Labels, binary},
        piles::heads_as_piles,
        working::{Line, Working},
    },
    questions::Question,
    teachable::{Cue, Fact, Hide, LessonTable, Show, Teachable},
};

/// What the class has met so far, and what it has been asked. It is no part of the link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LessonView {
    pub shows_key: bool,
    /// Whether the rails are drawn even while the table is hidden.
    pub shows_rails: bool,

    pub knows_binary: bool,
    /// Whether the table counts the groups before the checksum is revealed.
    pub counts_groups: bool,
    pub lights_keys_groups: bool,
    pub table: LessonTable,
    /// A click answers a question, and does not use the tool.
    pub is_asked: bool,
    /// The square that was answered, and whether it is right.
    pub answer: Option<(Square, bool)>,
    /// The group that the class is asked to count again after a wrong answer.
    pub blamed: Option<Group>,
}

impl Default for LessonView {
    fn default() -> Self {
        Self {
            shows_key: true,
            shows_rails: false,

            knows_binary: true,
            counts_groups: true,
            lights_keys_groups: false,
            table: LessonTable::Working,
            is_asked: false,
            answer: None,
            blamed: None,
        }
    }
}

impl Chessboard {
    /// The lines that are still to be revealed are absent.
    pub fn working_so_far(&self) -> Working {
        let (position, reveal) = (self.position, self.view.reveal);
        Working {
            before: position.flipped.map(|flipped| position.board.turned(flipped)),
            counts: Line::blank_until(self.lesson_view.counts_groups || reveal >= Reveal::Checksum),
            checksum: Line::absent_until(reveal >= Reveal::Checksum),
            key: self.visible_key().filter(|_| reveal >= Reveal::Checksum),
            flip: Line::absent_until(reveal == Reveal::Flip && position.flipped.is_none()),
            ..Working::of(position.board)
        }
    }

    /// Whether a square's binary number may be shown when it is pointed at.
    pub fn explains_squares(&self) -> bool {
        self.lesson_view.knows_binary || self.view.labels == Labels::Binary
    }
}

impl Teachable for Chessboard {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Turn(square) => {
                (self.view.tool, self.view.group) = (Tool::Turn, None);
                self.reduce(Action::Click(self.position.board.size().square(square)?), dice);
            }
            Cue::LightKeysGroups => (self.lesson_view.lights_keys_groups, self.view.group) = (true, None),
            Cue::Light(group) => {
                (self.view.reveal, self.view.group) = (Reveal::Groups, Some(Group::new(group)?))
            }
            Cue::Show(Show::Rails) => self.lesson_view.shows_rails = true,
            Cue::Renew => self.position = Position::random(self.position.board.size(), dice),
            Cue::Show(Show::Groups) => self.reduce(Action::Reveal(Reveal::Groups), dice),
            Cue::Show(Show::Checksum) => self.reduce(Action::Reveal(Reveal::Checksum), dice),
            Cue::Show(Show::All) => self.reduce(Action::Reveal(Reveal::Flip), dice),
            Cue::Labels(labels) => self.view.labels = labels,
            Cue::MakeFlip => self.reduce(Action::MakeFlip, dice),
            Cue::Hide(Hide::Key) => self.lesson_view.shows_key = false,
            // It changes only the words of the lesson's replies.
            Cue::Hide(Hide::Checksum) => {}
            Cue::Hide(Hide::Binary) => self.lesson_view.knows_binary = false,
            Cue::Hide(Hide::Counts) => self.lesson_view.counts_groups = false,
            Cue::Table(table) => self.lesson_view.table = table,
            _ => return None,
        }
        self.fit_view_to_board();
        Some(())
    }

    fn questions(&self) -> Vec<Question> {
        let Position { board, key, .. } = self.position;
        let group = self.view.group.or(Group::lowest(board.size().digits()).next());
        let parity = group.map(|group| Question::Parity(board, group));
        [Question::Flip(board, key), Question::Checksum(board)].into_iter().chain(parity).collect()
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let position = self.position;
        let (board, size) = (position.board, position.board.size());
        let heads: Vec<u16> = board.heads().map(Square::number).collect();
        let (key, checksum) = (position.key.number(), board.checksum().number());
        let flip = position.flipped.unwrap_or(position.flip()).number();
        let lit = self.lesson_view.blamed.or(self.view.group);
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
            ("flip-sum", Fact::Sum(flip)),
            ("flip-binary", Fact::Notation(binary(flip, size.digits()))),
            ("is-flipped", Fact::Flag(position.flipped.is_some())),
            ("lit-group", Fact::Groups(lit.map_or(0, Group::value))),
            ("lit-heads", Fact::Number(lit_heads)),
            ("lit-is-odd", Fact::Flag(lit_heads % 2 == 1)),
        ];
        if let Some(piles) = heads_as_piles(&board) {
            facts.push(("nim-sum", Fact::Number(piles.nim_sum().number())));
        }
        facts
    }
}
