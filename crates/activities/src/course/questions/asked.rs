//! One question on a screen of its own, for a class to answer together.

use super::{
    Question,
    attempt::{Action, Attempt, HINTS, LARGEST_ANSWER},
    unpack,
};
use crate::kit::{
    Activity,
    dice::Dice,
    link::{Link, LinkError, Params, Problem, Shown},
};

/// The question of a link that names none.
const USUAL: &str = "flip.10010100.5";

#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    pub attempt: Attempt,
}

impl Asked {
    pub fn link_to(question: &Question) -> String {
        Self { attempt: Attempt::new(*question) }.link()
    }
}

pub(crate) fn read_question(params: &Params, name: &'static str) -> Result<Option<Question>, LinkError> {
    params.read(name, |text| Question::read(text).ok_or(Problem::NotAQuestion))
}

impl Activity for Asked {
    const NAME: &'static str = "question";
    const PARAMETERS: &'static str = "ask given hints reveal";
    type Action = Action;

    fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        let question = read_question(params, "ask")?.or(Question::read(USUAL)).expect("it is a question");
        let given = params.number("given", 0, LARGEST_ANSWER.into())?.map(|given| given as u16);
        if let (Some(given), Question::Move(position, _)) = (given, question)
            && position.after(unpack(given)).is_err()
        {
            return Err(params.refuse("given", Problem::Contradiction));
        }
        let hints = params.number("hints", 0, u32::from(HINTS) - 1)?.unwrap_or(0) as u8;
        let hints = if params.reveal()? == Shown::All { HINTS } else { hints };
        Ok(Self { attempt: Attempt { given, hints, ..Attempt::new(question) } })
    }

    fn link(&self) -> String {
        let Attempt { question, given, hints, .. } = self.attempt;
        Link::to(Self::NAME)
            .text("ask", &question.write())
            .optional("given", given)
            .optional("hints", Some(hints).filter(|hints| (1..HINTS).contains(hints)))
            .choice("reveal", if hints == HINTS { Shown::All } else { Shown::None })
            .finish()
    }

    fn link_to_share(&self) -> String {
        Self::link_to(&self.attempt.question)
    }

    fn reduce(&mut self, action: Action) {
        self.attempt.reduce(action);
    }

    fn memory(&self) -> String {
        String::new()
    }

    fn recall(&mut self, _: &str) -> bool {
        true
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        ((verb, object) == ("show", "all")).then(|| self.attempt.hints = HINTS)
    }
}
