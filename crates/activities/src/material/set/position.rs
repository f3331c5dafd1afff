//! A position that a teacher adds: how it is hidden, revealed and asked about.

use super::Source;
use crate::{
    codes::block::Stage,
    exhibit::{Exhibit, Kind},
    games::nim,
    groups::board,
    material::script::{SEED, question_about},
    model::{Activity, Named, link::Params},
    questions::{Question, Topic},
    teachable::Show,
};

/// The parameters that show working, or someone's answer.
const TELLING: [&str; 8] = ["reveal", "answer", "given", "guess", "checked", "group", "xored", "review"];

impl Source {
    pub fn position(&self) -> Option<Exhibit> {
        let Self::Show(link) = self else { return None };
        Exhibit::open(&Params::parse(link), SEED).ok()
    }

    pub(super) fn shows(&self, kind: Kind) -> bool {
        self.position().is_some_and(|position| position.kind() == kind)
    }

    /// The same position, with nothing revealed or answered.
    pub fn hidden(&self) -> Self {
        let (Self::Show(link), Some(position)) = (self, self.position()) else { return self.clone() };
        let (mut link, mut kept, mut ending) = (link.clone(), &[][..], "&reveal=none");
        match &position {
            Exhibit::Board(state) => {
                let mut before = board::Chessboard::clone(state);
                if let Some(square) = before.position.flipped.take() {
                    before.position.board = before.position.board.turned(square);
                }
                link = before.link();
            }
            Exhibit::Nim(nim) if nim.panel != nim::Panel::Chart => {
                link = link.replace(&format!("&panel={}", nim.panel.name()), "")
            }
            // Errors can strike only once the parity bit has been added.
            Exhibit::ParityBit(state) if state.errors.ones() > 0 => kept = &["answer", "given"],
            Exhibit::Hamming(state) if state.single_error().is_some() && !state.now().secret => {
                ending = "&noise=yes&reveal=none"
            }
            _ => {}
        }
        let tells = |name| TELLING.contains(&name) && !kept.contains(&name);
        let pairs: Vec<&str> = link
            .split('&')
            .filter(|pair| !pair.split_once('=').is_some_and(|(name, _)| tells(name)))
            .collect();
        Self::showing(&(pairs.join("&") + ending)).filter(Self::opens).unwrap_or_else(|| self.clone())
    }
}

impl Exhibit {
    /// The working that is still to be shown, a reveal at a time.
    pub(crate) fn still_hidden(&self) -> &'static [Show] {
        let (stages, shown): (&[Show], usize) = match self {
            Self::Board(state) => (&[Show::Groups, Show::Checksum, Show::All], state.view.reveal.index()),
            Self::Nim(state) => (&[Show::Bundles, Show::Sum, Show::All], state.reveal.index()),
            Self::Turtles(state) => (&[Show::Piles, Show::Sum, Show::All], state.reveal.index()),
            _ => (&[Show::All], 0),
        };
        &stages[shown..]
    }

    /// What a class is asked about it, on a slide and on paper.
    pub(crate) fn main_question(&self) -> Option<Question> {
        let topics: &[Topic] = match self {
            Self::Board(state) if state.position.flipped.is_some() => &[Topic::Checksum],
            Self::Board(_) => &[Topic::Flip],
            Self::Nim(nim) if !nim.game().position().is_over() => &[Topic::Move, Topic::Verdict],
            Self::Hamming(_) => &[Topic::Turned],
            Self::ParityBit(state) if state.errors.ones() == 0 => &[Topic::ParityBit],
            Self::CardTrick(state) if !matches!(state.stage, Stage::Lay | Stage::Add) => &[Topic::Block],
            Self::Vote(_) => &[Topic::Vote],
            Self::Digits(_) => &[Topic::CheckDigit, Topic::Sum],
            Self::Question(lone) => return Some(lone.attempt.question),
            _ => &[],
        };
        // A longer vote's message does not fit in an answer.
        let fits = |question: &Question| question.topic() != Topic::Vote || question.can_be_handed_out();
        topics.iter().find_map(|&topic| question_about(topic, self)).filter(fits)
    }
}
