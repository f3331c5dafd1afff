//! One question on a screen of its own, for a class to answer together.

use crate::{
    model::{
        Activity, Memory, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Problem, Shown, parameters},
    },
    questions::{
        Question,
        attempt::{Action, Attempt, HINTS, LARGEST_ANSWER},
        read_question, unpack,
    },
    teachable::{Cue, Show, Teachable},
};

parameters! {
    ASK: String = "ask",
    GIVEN: u16 = "given",
    HINTS: u8 = "hints",
    REVEAL: Shown = "reveal",
}

/// The question of a link that names none.
const USUAL: &str = "flip.10010100.5";

#[derive(Clone, Debug, PartialEq)]
pub struct LoneQuestion {
    pub attempt: Attempt,
}

impl LoneQuestion {
    pub fn new(question: Question) -> Self {
        Self { attempt: Attempt::new(question) }
    }
}

impl Activity for LoneQuestion {
    const NAME: &'static str = "question";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        let question =
            read_question(params, param::ASK)?.or(Question::read(USUAL)).expect("it is a question");
        let given = params.number(param::GIVEN, 0..=LARGEST_ANSWER)?;
        if let (Some(given), Question::Move(position, _)) = (given, question)
            && position.after(unpack(given)).is_err()
        {
            return Err(params.refuse(param::GIVEN, Problem::Contradiction));
        }
        let hints = params.number(param::HINTS, 0..=HINTS - 1)?.unwrap_or(0);
        let hints =
            if params.choice(param::REVEAL)?.unwrap_or(Shown::None) == Shown::All { HINTS } else { hints };
        Ok(Self { attempt: Attempt { given, hints, ..Attempt::new(question) } })
    }

    fn link(&self) -> String {
        let Attempt { question, given, hints, .. } = self.attempt;
        Link::to(Self::NAME)
            .text(param::ASK, &question.write())
            .optional(param::GIVEN, given)
            .optional(param::HINTS, Some(hints).filter(|hints| (1..HINTS).contains(hints)))
            .set(param::REVEAL, if hints == HINTS { Shown::All } else { Shown::None })
            .finish()
    }

    fn link_to_share(&self) -> String {
        Self::new(self.attempt.question).link()
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        self.attempt.reduce(action);
    }

    fn memory(&self) -> Memory {
        Memory::of(&self.attempt.entry())
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        if let Some(entry) = memory.read() {
            self.attempt.restore(entry);
        }
        true
    }
}

impl Reversible for LoneQuestion {}

impl Teachable for LoneQuestion {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Show(Show::All) => self.attempt.hints = HINTS,
            Cue::Renew => *self = Self::new(self.attempt.question.another(dice)),
            _ => return None,
        }
        Some(())
    }

    fn questions(&self) -> Vec<Question> {
        vec![self.attempt.question]
    }
}
