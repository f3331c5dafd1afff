//! One period of a lesson, and what is printed for it.

use crate::{
    material::script::{Role, Script, Step, question_about},
    questions::{LETTERS, Question, Topic, lettered},
    teach::lesson::{Choice, Length, worded_choices},
};

/// What a meeting teaches. It chooses the mat and the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Taster,
    Trick,
    Why,
    Nim,
    Errors,
    CheckDigits,
    CircleGames,
    CircleCodes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printout {
    /// The plan's first page.
    Preparation,
    FirstSteps,
    LastSteps,
    Key,
    Mat,
    Sheet,
    Slips,
    Cards,
}

impl Printout {
    pub const SLIPS_A_PAGE: usize = 4;
    pub const CARDS_A_PAGE: usize = 2;

    pub fn copies(self, pupils: usize) -> usize {
        match self {
            Self::Preparation | Self::FirstSteps | Self::LastSteps | Self::Key => 1,
            Self::Mat => pupils.div_ceil(2),
            Self::Sheet => pupils,
            Self::Slips => pupils.div_ceil(Self::SLIPS_A_PAGE),
            Self::Cards => pupils.div_ceil(Self::CARDS_A_PAGE),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub script: &'static Script,
    /// Counted from 1.
    pub number: usize,
    /// The index of its title slide.
    pub start: usize,
}

impl Meeting {
    pub fn all_of(script: &'static Script) -> impl Iterator<Item = Self> {
        (1..).zip(script.steps_with(Role::Title)).map(move |(number, start)| Self { script, number, start })
    }

    /// Its number, if the lesson has more than one.
    pub fn period(self) -> Option<usize> {
        (self.script.periods() > 1).then_some(self.number)
    }

    pub fn subject(self) -> Subject {
        match (self.script.id, self.number) {
            ("taster", _) => Subject::Taster,
            ("trick", _) => Subject::Trick,
            ("why", _) => Subject::Why,
            ("nim", _) => Subject::Nim,
            ("errors", 1) => Subject::Errors,
            ("errors", _) => Subject::CheckDigits,
            ("circle", 1) => Subject::CircleGames,
            ("circle", _) => Subject::CircleCodes,
            (id, _) => unreachable!("the lesson {id} needs a subject for its pack"),
        }
    }

    /// The class keeps its A to D cards for a later meeting.
    pub fn printouts(self) -> impl Iterator<Item = Printout> {
        use Printout::*;
        let always = [Preparation, FirstSteps, LastSteps, Key, Mat, Sheet, Slips];
        always.into_iter().chain((self.number == 1).then_some(Cards))
    }

    /// How many coins or counters each pair is given.
    pub fn coins_a_pair(self) -> usize {
        match self.subject() {
            Subject::Taster | Subject::Trick => 8,
            Subject::CheckDigits => 0,
            Subject::Why => 16,
            Subject::Nim => 20,
            Subject::Errors | Subject::CircleGames | Subject::CircleCodes => 25,
        }
    }

    fn steps_where(self, is_wanted: impl Fn(&Step) -> bool) -> Vec<usize> {
        let steps = &self.script.steps;
        let end = self.script.steps_with(Role::Title).nth(self.number).unwrap_or(steps.len());
        (self.start..end).filter(|&index| is_wanted(&steps[index])).collect()
    }

    /// The indices of the steps that Present goes through.
    pub fn slides(self) -> Vec<usize> {
        self.steps_where(|step| step.is_on(Length::offered_for(self.script).route()))
    }

    /// The indices of the steps that only the outline opens.
    pub fn other_steps(self) -> Vec<usize> {
        self.steps_where(|step| !step.is_on(Length::offered_for(self.script).route()))
    }

    /// The index of the method's step. A later meeting that has none shares the first's.
    pub fn method(self) -> usize {
        let own = self.steps_where(|step| step.role == Some(Role::Method)).pop();
        own.or(self.script.steps_with(Role::Method).next()).expect("every lesson has a method")
    }

    /// The position that the method's lines quote.
    pub fn method_example(self) -> Question {
        let position = self.script.steps[self.method()].position(0);
        let about = |topic| question_about(topic, &position);
        [Topic::Flip, Topic::Move, Topic::Block, Topic::CheckDigit]
            .into_iter()
            .find_map(about)
            .expect("a method has an example")
    }

    /// The index of the exit ticket's step, and its question.
    pub fn exit(self) -> (usize, Question) {
        let index = self.steps_where(|step| step.role == Some(Role::Exit))[0];
        (index, self.script.steps[index].first_question().expect("an exit ticket asks a question"))
    }
}

/// The right letter after `beat` reveals, if that part asks a question and the class has kept to the script.
pub fn right_letter(step: &Step, beat: usize) -> Option<char> {
    let place = match step.question(beat) {
        Some(question) => lettered(&question).iter().position(|answer| answer.mistake.is_none()),
        None => worded_choices(step, beat).iter().position(Choice::is_right),
    };
    place.map(|place| LETTERS[place])
}
