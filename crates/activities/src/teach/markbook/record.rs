//! One fact about one homework, as a line of the stored list.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::{
    learn::result_code::Submission,
    material::any_paper::PaperId,
    model::{Named, dice::fingerprint, named},
};

named! {
    #[derive(Serialize, Deserialize)]
    pub enum Kind {
        Title = "title",
        /// The id of the lesson that it was set from.
        Lesson = "lesson",
        /// The class list, as it was pasted.
        Class = "class",
        Code = "code",
        /// A code, a space, and the pupil on the class list whom the teacher says it is from, if any.
        Pupil = "pupil",
        /// A code that the teacher chose to count in place of that pupil's other tries.
        Counted = "counted",
        /// The hash of a code that the teacher deleted.
        Deleted = "deleted",
    }
}

impl Kind {
    pub fn is_about_pupils(self) -> bool {
        !matches!(self, Self::Title | Self::Lesson)
    }
}

/// Recognises a code without holding its name or its answers.
pub(crate) fn hash_of(code: &str) -> String {
    format!("{:016x}", fingerprint(code.as_bytes()))
}

/// Names a homework by its paper, which is all that a result code holds of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    pub fn of(paper: &PaperId) -> Self {
        Self(fingerprint(Submission::sample(paper.clone()).code().as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub kind: Kind,
    pub key: Key,
    pub text: String,
}

impl Record {
    pub(super) fn read(line: &str) -> Option<Self> {
        let (kind, rest) = line.split_once(' ')?;
        let (key, text) = rest.split_once(' ')?;
        Some(Self {
            kind: Kind::from_name(kind)?,
            key: Key(u64::from_str_radix(key, 16).ok()?),
            text: percent_decode_str(text).decode_utf8().ok()?.into_owned(),
        })
    }

    pub(super) fn write(&self) -> String {
        let text = self.text.replace('%', "%25").replace('\n', "%0A").replace('\r', "%0D");
        format!("{} {:016x} {text}", self.kind.name(), self.key.0)
    }

    /// The code and the pupil of a [`Kind::Pupil`].
    pub(super) fn code_and_pupil(&self) -> (&str, &str) {
        self.text.split_once(' ').unwrap_or((&self.text, ""))
    }

    /// Whether the two say the same kind of thing about the same homework or code.
    pub(super) fn is_rival_of(&self, other: &Self) -> bool {
        (self.kind, self.key) == (other.kind, other.key)
            && (!matches!(self.kind, Kind::Pupil | Kind::Counted)
                || self.code_and_pupil().0 == other.code_and_pupil().0)
    }
}
