//! A step's question, and the class's answer to it on the board or the piles.

use parity_core::{Group, Square};
use serde::{Deserialize, Serialize};

use super::{Lesson, Letters};
use crate::{
    codes::hamming,
    exhibit::{Action, Exhibit},
    games::nim::{self, Turn},
    groups::board::{self, LessonView},
    material::{
        script::{can_be_asked, is_answered_by_play, question_about},
        set::Source,
    },
    model::game::Player,
    questions::{Answer, Mistake, Question, mark, pack, unpack},
    teachable::{Cue, Hide},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Given {
    /// An answer that did not change the position, so that the next reveal explains the same question.
    Tried(Answer),
    /// The last move that a person made in the game.
    Played,
}

/// The words that the class has met, and so that a reply may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vocabulary {
    /// Groups on a board, and tokens in Nim.
    Plain,
    Bundles,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reply {
    pub question: Question,
    pub answer: Answer,
    pub mistake: Option<Mistake>,
    /// Whether the move was made in the game, so that trying again needs Undo.
    pub was_played: bool,
    pub vocabulary: Vocabulary,
}

impl Reply {
    /// The group that the class is asked to count again after a wrong answer.
    pub fn blamed_group(&self) -> Option<Group> {
        match self.mistake? {
            _ if self.vocabulary == Vocabulary::Plain => {
                Group::containing(self.answer ^ self.question.solution()).next()
            }
            Mistake::Miscounted(group) | Mistake::Column(group) => Some(group),
            _ => None,
        }
    }
}

/// Whether a step's words are about this exact position. The other exhibits are there to be played with.
pub(super) fn is_an_example(position: &Exhibit) -> bool {
    match position {
        Exhibit::Board(_) | Exhibit::Small(_) | Exhibit::Hamming(_) => true,
        Exhibit::Nim(nim) => nim.panel != nim::Panel::Chart,
        _ => false,
    }
}

/// The moves that people have made.
fn turns(position: &Exhibit) -> Vec<Turn> {
    let Exhibit::Nim(nim) = position else { return Vec::new() };
    nim.game().turns().into_iter().filter(|turn| turn.player != Player::Computer).collect()
}

fn square_clicked(action: &Action) -> Option<Square> {
    match (action.get(), action.get()) {
        (Some(&board::Action::Click(square)), _) | (_, Some(&hamming::Action::Click(square))) => Some(square),
        _ => None,
    }
}

impl Lesson {
    /// Whether a click or a move answers this part's question, even if the teacher is setting up for it.
    pub fn asks(&self) -> bool {
        // A teacher's own position can be played with until she puts it to the class.
        let is_free = self.letters == Letters::Off
            && self.origin.item(self.index).is_some_and(|item| matches!(item.source, Source::Show(_)));
        !is_free
            && self.step().topic(self.beat).is_some_and(|topic| is_answered_by_play(topic, &self.position))
    }

    /// What this part asks about the position.
    pub fn posed_question(&self) -> Option<Question> {
        question_about(self.step().topic(self.beat).filter(|_| !self.is_setting_up)?, &self.position)
    }

    /// The question that a click or a move would answer.
    pub fn question(&self) -> Option<Question> {
        self.posed_question().filter(|_| self.asks())
    }

    /// The question that pupils can be handed on their own devices.
    pub fn exit_ticket(&self) -> Option<Question> {
        let on_its_own =
            if let Exhibit::Question(lone) = &self.position { Some(lone.attempt.question) } else { None };
        self.posed_question().or(on_its_own).filter(Question::can_be_handed_out)
    }

    /// The question, until it has been answered rightly.
    pub fn waiting_question(&self) -> Option<Question> {
        let settled = self.reply().filter(|reply| reply.mistake.is_none()).map(|reply| reply.question);
        self.question().filter(|&question| Some(question) != settled)
    }

    pub fn reply(&self) -> Option<Reply> {
        let (question, answer) = match self.given? {
            Given::Tried(answer) => (self.question()?, answer),
            Given::Played => {
                let turn = turns(&self.position).pop()?;
                (Some(Question::Move(turn.before, turn.rule)).filter(can_be_asked)?, pack(turn.made))
            }
        };
        let is_possible = match question.position() {
            Some(position) => position.after(unpack(answer)).is_ok(),
            None => answer < question.board()?.size().count(),
        };
        is_possible.then(|| Reply {
            question,
            answer,
            mistake: mark(&question, answer).err(),
            was_played: self.given == Some(Given::Played),
            vocabulary: self.vocabulary(),
        })
    }

    pub fn vocabulary(&self) -> Vocabulary {
        match &self.position {
            Exhibit::Nim(nim) if nim.reveal == nim::Reveal::Tokens => Vocabulary::Plain,
            Exhibit::Nim(nim) if nim.reveal == nim::Reveal::Bundles => Vocabulary::Bundles,
            _ if self.step().set_up.contains(&Cue::Hide(Hide::Checksum)) => Vocabulary::Plain,
            _ => Vocabulary::Full,
        }
    }

    /// The position to draw, with the question and its answer marked on it.
    pub fn marked_position(&self) -> Exhibit {
        let mut position = self.position.clone();
        let is_asked = self.question().is_some();
        let solved = |question: Question| Reply {
            question,
            answer: question.solution(),
            mistake: None,
            was_played: false,
            vocabulary: self.vocabulary(),
        };
        let reply = self.reply().or(self.question().filter(|_| self.letters == Letters::Marked).map(solved));
        let square = reply.and_then(|reply| reply.question.board()?.size().square(reply.answer));
        let blamed = reply.and_then(|reply| reply.blamed_group());
        match &mut position {
            Exhibit::Board(board) if is_asked => board.update(|board, _| {
                let answer = square.zip(reply.map(|reply| reply.mistake.is_none()));
                board.lesson_view = LessonView { is_asked, answer, blamed, ..board.lesson_view };
                board.view.group.take_if(|_| blamed.is_some());
            }),
            Exhibit::Hamming(hamming) if is_asked => hamming.update(|hamming, _| {
                (hamming.is_asked, hamming.guess, hamming.group) =
                    (true, square.or(hamming.guess), blamed.or(hamming.group));
            }),
            _ => {}
        }
        position
    }

    /// Takes `action` as an answer if it is one, and otherwise lets it change the position.
    pub(super) fn play(&mut self, action: &Action) {
        let (question, turns_before) = (self.question(), turns(&self.position));
        if let Some(square) = square_clicked(action).filter(|_| question.is_some()) {
            self.given = Some(Given::Tried(square.number()));
            return;
        }
        let mut position = self.position.clone();
        position.reduce(action);
        let turns_after = turns(&position);
        let answered = question.zip(turns_after.get(turns_before.len()).map(|turn| pack(turn.made)));
        if let Some((question, answer)) = answered
            && !self.keeps_move(mark(&question, answer).is_ok())
        {
            self.given = Some(Given::Tried(answer));
            return;
        }
        let (earlier, is_unchanged) = (self.given.take(), position.looks_like(&self.position));
        self.remember();
        self.position = position;
        self.given = match earlier {
            _ if answered.is_some() => Some(Given::Played),
            Some(Given::Played) => earlier.filter(|_| turns_after == turns_before),
            // Any change, even highlighting another group, clears the answer and its reply.
            _ => earlier.filter(|_| is_unchanged),
        };
    }

    /// A move is kept if no reveal is left, or if it is the one that the script would make next.
    fn keeps_move(&self, is_right: bool) -> bool {
        self.step().reveals.get(self.beat).is_none_or(|cue| is_right && matches!(cue, Cue::Move(_)))
    }
}
