//! Check digits and sums: type a number, see its check worked out, and try to fool it.

mod link;
mod number;
pub mod typed;

use parity_core::check_digit::Scheme;

pub use self::number::{Number, symbol};
use self::typed::NumberError;
use crate::{
    model::{
        Activity, Change, Direction, Memory, Reversible,
        dice::Dice,
        link::{LinkError, Params},
        named,
    },
    questions::{Question, check::Data, exam::Exam},
    teachable::{Cue, Fact, Show, Teachable},
};

named! {
    pub enum Reveal { None = "none", Sum = "sum", All = "all" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The field's whole text, after each edit.
    Type(String),
    /// Says that the text is finished.
    Enter,
    Scheme(Scheme),
    NewNumber,
    /// Adds one to the digit at this place. A byte goes one up, then one down, then back, so that two can cancel out.
    Change(usize),
    /// Swaps the value at this place with the next, or swaps them back.
    Swap(usize),
    PutBack,
    Reveal(Reveal),
}

/// Changes add up, so that two can cancel out. A swap is tried alone, so that each can be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tampering {
    /// Every value, with the check last.
    Changed(Vec<u8>),
    Swapped(usize),
}

/// What is in the field, once it has been edited.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: String,
    pub refusal: Option<NumberError>,
    /// Whether it is still being typed, and has been neither used nor refused.
    pub is_waiting: bool,
    /// Whether this run of keystrokes has already changed the number.
    has_changed_number: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Digits {
    pub number: Number,
    pub tampering: Option<Tampering>,
    /// The swaps that have been tried, rising.
    pub tried: Vec<usize>,
    pub reveal: Reveal,
    pub draft: Option<Draft>,
}

impl Digits {
    fn new(number: Number, reveal: Reveal) -> Self {
        Self { number, tampering: None, tried: Vec::new(), reveal, draft: None }
    }

    /// Whether the check is on show, so that it can be fooled.
    pub fn has_check(&self) -> bool {
        self.number.check.is_some() || self.reveal == Reveal::All
    }

    pub fn is_tampered(&self) -> bool {
        self.has_check() && self.tampering.is_some()
    }

    pub fn swapped(&self) -> Option<usize> {
        if let Some(Tampering::Swapped(place)) = self.tampering { Some(place) } else { None }
    }

    /// The values as they now stand, with the check last.
    pub fn values(&self) -> Vec<u8> {
        match self.tampering.as_ref().filter(|_| self.has_check()) {
            Some(Tampering::Changed(values)) => values.clone(),
            Some(&Tampering::Swapped(place)) => self.number.swapped(place),
            None => self.number.whole(),
        }
    }

    pub fn data(&self) -> Vec<u8> {
        self.values()[..self.number.data.len()].to_vec()
    }

    /// The check that the data now needs, as it is printed.
    pub fn needed(&self) -> String {
        symbol(self.number.scheme, self.number.scheme.check_for(&self.data()))
    }

    /// Whether the values pass, once there is something to judge and it is revealed or has been tried.
    pub fn verdict(&self) -> Option<bool> {
        let is_judged = self.is_tampered() || self.number.check.is_some() && self.reveal == Reveal::All;
        is_judged.then(|| self.number.scheme.holds(&self.values()))
    }

    pub fn is_fooled(&self) -> bool {
        self.is_tampered() && self.number.holds() && self.verdict() == Some(true)
    }

    pub fn field_text(&self) -> String {
        self.draft.as_ref().map_or_else(|| self.number.write(", "), |draft| draft.text.clone())
    }

    /// A number that came with its check digit already shows the answer, and a changed one has another.
    fn to_check(&self) -> Option<Data> {
        Data::new(self.number.scheme, &self.number.data)
            .filter(|_| self.number.check.is_none() && !self.is_tampered())
    }

    fn note_tried(&mut self, place: usize) {
        if let Err(index) = self.tried.binary_search(&place) {
            self.tried.insert(index, place);
        }
    }

    /// Uses the text if it is a number. After a keystroke, what may be the start of a longer number waits.
    fn read(&mut self, text: String, is_keystroke: bool) {
        let has_changed_number =
            is_keystroke && self.draft.as_ref().is_some_and(|draft| draft.has_changed_number);
        let mut draft = Draft { has_changed_number, ..Draft::default() };
        match typed::read(&text, self.number.scheme) {
            Ok(number) if is_keystroke && self.may_be_unfinished(&number) => draft.is_waiting = true,
            Ok(number) if number == self.number => {}
            Ok(number) => {
                // Typing the missing digit is an answer, so it is marked.
                let is_answer = number.data == self.number.data && number.check.is_some();
                *self = Self::new(number, if is_answer { Reveal::All } else { self.reveal });
                draft.has_changed_number = is_keystroke;
            }
            Err(error) if is_keystroke && error.is_unfinished() => draft.is_waiting = true,
            Err(error) => draft.refusal = Some(error),
        }
        self.draft = Some(Draft { text, ..draft });
    }

    /// The first nine or ten digits of an EAN-13 look like an ISBN-10.
    fn may_be_unfinished(&self, number: &Number) -> bool {
        let starts_a_barcode = matches!(number.data[..], [9, 7, 8 | 9, ..]) && number.check != Some(10);
        let is_convincing = number.check.is_some() && number.holds() && !starts_a_barcode;
        (self.number.scheme, number.scheme) == (Scheme::Ean13, Scheme::Isbn10) && !is_convincing
    }

    fn choose(&mut self, scheme: Scheme) {
        let unused = self.draft.take().filter(|draft| draft.refusal.is_some() || draft.is_waiting);
        *self = Self::new(self.number.converted(scheme), self.reveal);
        // The text may have been meant for this scheme.
        if let Some(Draft { text, .. }) = unused.filter(|draft| !draft.text.is_empty()) {
            match typed::read_as(&text, Some(scheme)) {
                Ok(_) => self.read(text, false),
                Err(error) => self.draft = Some(Draft { text, refusal: Some(error), ..Draft::default() }),
            }
        }
    }

    fn change(&mut self, place: usize) {
        let mut values = if self.swapped().is_some() { self.number.whole() } else { self.values() };
        let scheme = self.number.scheme;
        let limit =
            if scheme == Scheme::Isbn10 && place < self.number.data.len() { 10 } else { scheme.modulus() };
        let original = self.number.whole();
        if let Some(value) = values.get_mut(place) {
            *value = match (scheme, value.wrapping_sub(original[place])) {
                (Scheme::Sum, 1) => original[place].wrapping_sub(1),
                (Scheme::Sum, 2..) => original[place],
                _ => ((u32::from(*value) + 1) % limit) as u8,
            };
            self.tampering = (values != original).then_some(Tampering::Changed(values));
        }
    }
}

/// Whether `after` is `before` with at most one character put in, whatever was taken out.
fn is_keystroke(before: &str, after: &str) -> bool {
    let is_same = |(one, other): &(char, char)| one == other;
    let start = before.chars().zip(after.chars()).take_while(is_same).count();
    let end = before.chars().rev().zip(after.chars().rev()).take_while(is_same).count();
    after.chars().count() <= (start + end).min(before.chars().count()) + 1
}

impl Activity for Digits {
    const NAME: &'static str = "digits";
    const PARAMETERS: &'static [&'static [&'static str]] = &[link::param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        Self::read_link(params)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        if let Some(draft) = self.draft.as_mut().filter(|_| !matches!(action, Action::Type(_))) {
            draft.has_changed_number = false;
        }
        match action {
            Action::Type(text) => {
                let is_keystroke = is_keystroke(&self.field_text(), &text);
                self.read(text, is_keystroke);
            }
            Action::Enter => self.read(self.field_text(), false),
            Action::Scheme(scheme) if scheme != self.number.scheme => self.choose(scheme),
            Action::NewNumber => *self = Self::new(self.number.another(dice), self.reveal),
            Action::Change(place) if self.has_check() => self.change(place),
            Action::Swap(place) if self.has_check() && self.number.swaps().contains(&place) => {
                self.tampering = (self.swapped() != Some(place)).then_some(Tampering::Swapped(place));
                self.note_tried(place);
            }
            Action::Scheme(_) | Action::Change(_) | Action::Swap(_) => {}
            Action::PutBack => self.tampering = None,
            Action::Reveal(reveal) => self.reveal = reveal,
        }
    }

    fn memory(&self) -> Memory {
        let draft = self.draft.as_ref().filter(|draft| draft.refusal != Some(NumberError::TooLong));
        draft.map(|draft| Memory::of(&draft.text)).unwrap_or_default()
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        self.draft = memory.read().map(|text: String| {
            let reading = typed::read(&text, self.number.scheme);
            let is_waiting = reading.as_ref().is_ok_and(|number| *number != self.number);
            Draft { text, refusal: reading.err(), is_waiting, ..Draft::default() }
        });
        true
    }
}

impl Reversible for Digits {
    fn position(&self) -> impl Eq {
        (&self.number, &self.tampering, &self.tried)
    }

    fn change_since(&self, before: &Self) -> Change {
        let is_in_run = |state: &Self| state.draft.as_ref().is_some_and(|draft| draft.has_changed_number);
        if is_in_run(self) && is_in_run(before) { Change::SameEntry } else { Change::NewEntry }
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        *self = Self { draft: None, ..target.clone() };
    }
}

impl Teachable for Digits {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Show(Show::Sum) => self.reveal = Reveal::Sum,
            Cue::Show(Show::All) => self.reveal = Reveal::All,
            // The class may have typed another number, which then stays as it is.
            Cue::Swap(nth) => {
                let place = nth.checked_sub(1)?;
                if self.number.swaps().contains(&place)
                    && self.number.scheme.holds(&self.number.swapped(place))
                {
                    self.tampering = Some(Tampering::Swapped(place));
                    self.note_tried(place);
                }
            }
            Cue::Renew => {
                let reveal = if self.number.check.is_some() { self.reveal } else { Reveal::None };
                // A question's number must tell the usual mistakes apart.
                let number = match self.to_check() {
                    Some(asked) => Number { data: asked.another(dice).values().to_vec(), ..self.number },
                    None => self.number.another(dice),
                };
                *self = Self::new(number, reveal);
            }
            _ => return None,
        }
        Some(())
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let (scheme, data) = (self.number.scheme, self.data());
        vec![
            ("total", Fact::Count(scheme.total(&data).into())),
            ("multiple", Fact::Count(scheme.multiple_for(&data).into())),
            ("check-digit", Fact::Notation(self.needed())),
            ("is-fooled", Fact::Flag(self.is_fooled())),
        ]
    }

    fn questions(&self) -> Vec<Question> {
        self.to_check().map(|data| Question::Exam(Exam::Check(data))).into_iter().collect()
    }
}
