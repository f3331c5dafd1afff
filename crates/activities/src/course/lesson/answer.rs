//! A step's question, and the class's answer to it on the board or the piles.

use parity_core::Group;

use super::{Lesson, script};
use crate::{
    board::Chessboard,
    course::questions::{
        Answer, Mistake, Question, Topic, asked::Asked, fitting::opened_as, mark, pack, unpack,
    },
    hamming::Hamming,
    kit::{Activity, AnyActivity, game::Player},
    nim::{self, Nim, Turn},
    small::Small,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Given {
    /// The position was left as it was asked, so that the next reveal explains that one.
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
    /// Whether the move stands, so that trying again needs Undo.
    pub was_played: bool,
    pub vocabulary: Vocabulary,
}

impl Reply {
    /// The group that a wrong answer is sent back to count.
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

/// The activity that `position` is, if it is an `A`.
fn open_as<A: Activity>(position: &impl AnyActivity) -> Option<A> {
    opened_as(&position.link())
}

/// Whether a step's words are about this very position. A puzzle or a question is there to be played.
pub(super) fn is_an_example(position: &impl AnyActivity) -> bool {
    open_as::<Chessboard>(position).is_some()
        || open_as::<Small>(position).is_some()
        || open_as::<Hamming>(position).is_some()
        || open_as::<Nim>(position).is_some_and(|nim| nim.panel != nim::Panel::Chart)
}

/// The moves that people have made.
fn turns(position: &impl AnyActivity) -> Vec<Turn> {
    let mut turns = open_as::<Nim>(position).map(|nim| nim.game().turns()).unwrap_or_default();
    turns.retain(|turn| turn.player != Player::Computer);
    turns
}

/// A move can be asked for where one wins, and where every move fits in an [`Answer`].
fn is_fair(question: &Question) -> bool {
    let Question::Move(position, rule) = *question else { return true };
    position.winning_moves(rule).next().is_some()
        && position.moves().all(|chosen| unpack(pack(chosen)) == chosen)
}

/// The question about `position`, if the topic fits it and doing something there can answer it.
pub(super) fn question_about(topic: Topic, position: &impl AnyActivity) -> Option<Question> {
    match topic {
        Topic::Turned => {
            let state: Hamming = open_as(position)?;
            state.culprit().map(|_| Question::Turned(*state.now().received.board()))
        }
        Topic::Move if open_as::<Nim>(position)?.game().awaits_computer() => None,
        Topic::Checksum | Topic::Flip | Topic::Move => {
            Question::about(topic, &position.link()).filter(is_fair)
        }
        _ => None,
    }
}

impl<P: AnyActivity> Lesson<P> {
    /// Whether this part of the step asks a question, even if the teacher is setting up for it.
    pub fn asks(&self) -> bool {
        self.step().topic(self.beat).is_some()
    }

    /// The question that a click or a move would answer.
    pub fn question(&self) -> Option<Question> {
        question_about(self.step().topic(self.beat).filter(|_| !self.is_setting_up)?, &self.position)
    }

    /// The question that pupils can be handed on their own devices.
    pub fn ticket(&self) -> Option<Question> {
        let on_its_own = open_as::<Asked>(&self.position).map(|asked| asked.attempt.question);
        self.question().or(on_its_own).filter(Question::can_be_handed_out)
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
                (Some(Question::Move(turn.before, turn.rule)).filter(is_fair)?, pack(turn.made))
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

    fn vocabulary(&self) -> Vocabulary {
        match open_as::<Nim>(&self.position).map(|nim| nim.reveal) {
            Some(nim::Reveal::Tokens) => Vocabulary::Plain,
            Some(nim::Reveal::Bundles) => Vocabulary::Bundles,
            _ if self.step().set_up.contains(&"hide checksum") => Vocabulary::Plain,
            _ => Vocabulary::Full,
        }
    }

    /// The position to draw: a board is told of the question, and of its answer.
    pub fn marked_position(&self) -> P {
        let mut position = self.position.clone();
        if self.question().is_some() {
            position.give_cue("listen", "");
        }
        if let Some(reply) = self.reply().filter(|reply| reply.question.board().is_some()) {
            let verdict = if reply.mistake.is_none() { "right" } else { "wrong" };
            position.give_cue(verdict, &reply.answer.to_string());
            if let Some(group) = reply.blamed_group() {
                position.give_cue("blame", &group.value().to_string());
            }
        }
        position
    }

    /// Takes `action` as an answer if it is one, and otherwise lets it change the position.
    pub(super) fn play(&mut self, action: P::Action) {
        let (question, turns_before) = (self.question(), turns(&self.position));
        if let Some(square) = P::square_clicked(&action).filter(|_| question.is_some()) {
            self.given = Some(Given::Tried(square.number()));
            return;
        }
        let mut position = self.position.clone();
        position.reduce(action);
        let turns_after = turns(&position);
        let answered = question.zip(turns_after.get(turns_before.len()).map(|turn| pack(turn.made)));
        if let Some((question, answer)) = answered
            && !self.lets_move_stand(mark(&question, answer).is_ok())
        {
            self.given = Some(Given::Tried(answer));
            return;
        }
        let (earlier, is_unchanged) = (self.given.take(), script::is_same(&position, &self.position));
        self.remember();
        self.position = position;
        self.given = match earlier {
            _ if answered.is_some() => Some(Given::Played),
            Some(Given::Played) => earlier.filter(|_| turns_after == turns_before),
            // Lighting another group to count puts a wrong answer's own group out, and its reply with it.
            _ => earlier.filter(|_| is_unchanged),
        };
    }

    /// A move stands if nothing is left to explain, or if it is the one that the script would make next.
    fn lets_move_stand(&self, is_right: bool) -> bool {
        self.step().reveals.get(self.beat).is_none_or(|cue| is_right && script::is_move(cue))
    }
}
