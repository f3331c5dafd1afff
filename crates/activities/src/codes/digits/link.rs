//! The link for check digits and sums.

use parity_core::check_digit::Scheme;

use super::{Digits, Number, Reveal, Tampering, number, typed};
use crate::model::{
    Activity,
    link::{Link, LinkError, Params, Problem, parameters},
};

parameters! {
    KIND: Scheme = "kind",
    DIGITS: String = "digits",
    CHANGED: String = "changed",
    SWAPPED: usize = "swapped",
    TRIED: String = "tried",
    REVEAL: Reveal = "reveal",
}

impl Digits {
    pub(super) fn read_link(params: &Params) -> Result<Self, LinkError> {
        let kind = params.choice(param::KIND)?;
        let given = params.read(param::DIGITS, |text| typed::read_as(text, kind).map_err(Problem::own))?;
        // A link that leaves the check to be worked out is a question, as the smaller puzzles' links are.
        let is_question = given.as_ref().is_some_and(|number| number.check.is_none());
        let usual = if is_question { Reveal::None } else { Reveal::All };
        let number = given.unwrap_or_else(|| Number::example(kind.unwrap_or(Scheme::Ean13)));

        let swaps = number.swaps();
        let swap = |text: &str| {
            text.trim().parse().ok().filter(|place| swaps.contains(place)).ok_or(Problem::Contradiction)
        };
        let tried =
            params.read(param::TRIED, |text| text.split(',').map(swap).collect::<Result<Vec<_>, _>>())?;
        let swapped = params.read(param::SWAPPED, swap)?;
        let changed = params.read(param::CHANGED, |text| read_whole(text, &number))?;
        let tampering = match (changed.filter(|values| *values != number.whole()), swapped) {
            (Some(_), Some(_)) => return Err(params.refuse(param::SWAPPED, Problem::Contradiction)),
            (Some(values), None) => Some(Tampering::Changed(values)),
            (None, place) => place.map(Tampering::Swapped),
        };
        let mut state =
            Self { tampering, ..Self::new(number, params.choice(param::REVEAL)?.unwrap_or(usual)) };
        tried.into_iter().flatten().chain(swapped).for_each(|place| state.note_tried(place));
        Ok(state)
    }

    pub(super) fn write_link(&self) -> String {
        let scheme = self.number.scheme;
        let changed = match &self.tampering {
            Some(Tampering::Changed(values)) => Some(number::write(scheme, values, ",")),
            _ => None,
        };
        let tried: Vec<String> = self.tried.iter().map(usize::to_string).collect();
        Link::to(Self::NAME)
            .set(param::KIND, scheme)
            .text(param::DIGITS, &self.number.write(","))
            .optional(param::CHANGED, changed)
            .optional(param::SWAPPED, self.swapped())
            .unusual(param::TRIED, tried.join(","), String::new())
            .set(param::REVEAL, self.reveal)
            .finish()
    }
}

/// Reads as many values as `number` has with its check.
fn read_whole(text: &str, number: &Number) -> Result<Vec<u8>, Problem> {
    let values = match number.scheme {
        Scheme::Sum => typed::read_bytes(text, typed::MOST_BYTES + 1),
        scheme => {
            typed::read_as(text, Some(scheme)).map(|read| [&read.data[..], read.check.as_slice()].concat())
        }
    };
    let values = values.map_err(Problem::own)?;
    if values.len() == number.data.len() + 1 { Ok(values) } else { Err(Problem::Contradiction) }
}
