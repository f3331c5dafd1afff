//! What pupils are given: seeded questions, a teacher's own, one exit ticket, or the path.

use std::rc::Rc;

use super::{
    path_paper::{self, PathPaper},
    set::{self, PupilsSet, Set},
};
use crate::{
    model::{
        dice::{Dice, check_of},
        link::{Link, LinkError, Params, Problem, SetError, parameters},
    },
    questions::{
        Question, Topic,
        paper::{self, Paper},
        read_question,
    },
};

parameters! {
    TICKET: String = "ticket",
    CLASS: u8 = "class-number",
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyPaper {
    Seeded(Paper),
    /// Everyone gets the same questions.
    Own(Rc<PupilsSet>),
    Ticket(Rc<Question>),
    /// It has tasks in place of questions, so its `plan` and its `questions` are empty.
    Path(PathPaper),
}

/// What a result code says of its paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaperId {
    Seeded(Paper),
    /// The questions would make the code too long, so marking must have the set.
    Own {
        check: u32,
        count: u8,
        class: u8,
    },
    Ticket(Rc<Question>),
    Path(PathPaper),
}

impl PaperId {
    pub fn count(&self) -> usize {
        match self {
            Self::Seeded(Paper { count, .. }) | Self::Own { count, .. } => usize::from(*count),
            Self::Ticket(_) => 1,
            Self::Path(path) => path.tasks().len(),
        }
    }

    pub fn paper(&self, known: &[AnyPaper]) -> Option<AnyPaper> {
        match self {
            Self::Seeded(paper) => Some(AnyPaper::Seeded(*paper)),
            Self::Ticket(question) => Some(AnyPaper::Ticket(question.clone())),
            Self::Path(path) => Some(AnyPaper::Path(*path)),
            &Self::Own { class, .. } => {
                let for_class = |paper: &AnyPaper| match paper {
                    AnyPaper::Own(set) => Some(AnyPaper::Own(set.for_class(class).into())),
                    _ => None,
                };
                // One class's copy marks any other's, but a class's own has its own words.
                let (own, others) = (known.iter().cloned(), known.iter().filter_map(for_class));
                own.chain(others).find(|paper| paper.id() == *self)
            }
        }
    }
}

impl AnyPaper {
    pub(crate) const PARAMETERS: &'static [&'static [&'static str]] =
        &[paper::param::ALL, set::param::ALL, path_paper::param::ALL, param::ALL];

    /// The teacher's own set or the exit ticket in the link, if any. A set with no question is refused.
    pub fn given_in(params: &Params) -> Result<Option<Self>, LinkError> {
        match Set::named_in(params)?.map(|set| set.for_pupils().only_questions()) {
            Some(set) if set.items.is_empty() => {
                Err(params.refuse(set::param::SET, Problem::Set(SetError::NoQuestions)))
            }
            Some(set) => {
                let class = params.number(param::CLASS, 1..=u8::MAX)?.unwrap_or(1);
                Ok(Some(Self::Own(set.for_class(class).into())))
            }
            None => {
                if !params.has(paper::param::SEED) {
                    params.check_not_cut_in(&[set::param::SET.name, param::TICKET.name])?;
                }
                Ok(read_question(params, param::TICKET)?.map(|question| Self::Ticket(question.into())))
            }
        }
    }

    pub fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        if params.has(path_paper::param::UP_TO) {
            return PathPaper::read(params, dice).map(Self::Path);
        }
        let Some(paper) = Self::given_in(params)? else { return Paper::read(params, dice).map(Self::Seeded) };
        paper::verify_check(params, &paper.check())?;
        Ok(paper)
    }

    /// For a screen that makes papers, where a link without a seed asks for a new one.
    pub fn read_or_make(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        if params.has(path_paper::param::UP_TO) {
            return Self::read(params, dice);
        }
        Self::given_in(params)?.map_or_else(|| Paper::read_or_make(params, dice).map(Self::Seeded), Ok)
    }

    /// Whether the link names a paper of any kind.
    pub(crate) fn is_named_in(params: &Params) -> bool {
        params.has(paper::param::SEED)
            || params.has(set::param::SET)
            || params.has(param::TICKET)
            || params.has(path_paper::param::UP_TO)
    }

    pub fn write(&self, link: &mut Link) {
        match self {
            Self::Seeded(paper) => paper.write(link),
            Self::Own(set) => {
                // It stands before the set, so that a link which is cut short cannot open another class's.
                link.unusual(param::CLASS, set.class, 1).text(set::param::SET, &set.pack());
            }
            Self::Ticket(question) => drop(link.text(param::TICKET, &question.write())),
            Self::Path(path) => path.write(link),
        }
    }

    pub fn link_to(&self, screen: &str) -> String {
        Link::written(screen, |link| self.write(link))
    }

    pub fn seeded(&self) -> Option<Paper> {
        if let Self::Seeded(paper) = self { Some(*paper) } else { None }
    }

    /// The number of generated homework, or of the path.
    pub fn seed(&self) -> Option<u32> {
        self.seeded().map(|paper| paper.seed).or(self.path().map(|path| path.seed))
    }

    pub fn path(&self) -> Option<PathPaper> {
        if let Self::Path(path) = self { Some(*path) } else { None }
    }

    /// Depends only on the questions, so that pupils' codes stay valid when the teacher edits the words.
    fn fingerprint(&self) -> u32 {
        check_of(&self.questions("").iter().map(Question::write).collect::<Vec<_>>().join(" "))
    }

    /// Five hexadecimal digits that change with the questions.
    pub fn check(&self) -> String {
        match self {
            Self::Seeded(paper) => paper.check(),
            Self::Path(path) => path.check(),
            Self::Own(set) => format!("{:05x}", self.fingerprint() ^ u32::from(set.class - 1)),
            Self::Ticket(_) => format!("{:05x}", self.fingerprint()),
        }
    }

    pub fn id(&self) -> PaperId {
        match self {
            Self::Seeded(paper) => PaperId::Seeded(*paper),
            Self::Own(set) => {
                PaperId::Own { check: self.fingerprint(), count: set.asked().count() as u8, class: set.class }
            }
            Self::Ticket(question) => PaperId::Ticket(question.clone()),
            Self::Path(path) => PaperId::Path(*path),
        }
    }

    /// The topic of each question.
    pub fn plan(&self) -> Vec<Topic> {
        self.seeded()
            .map_or_else(|| self.questions("").iter().map(Question::topic).collect(), |paper| paper.plan())
    }

    /// `whose` is a variant's number or a pupil's name.
    pub fn questions(&self, whose: &str) -> Vec<Question> {
        match self {
            Self::Seeded(paper) => paper.questions(whose),
            Self::Own(set) => set.asked().map(|(question, _)| question).collect(),
            Self::Ticket(question) => vec![**question],
            Self::Path(_) => Vec::new(),
        }
    }

    /// The teacher's words for a question.
    pub fn words(&self, index: usize) -> &str {
        match self {
            Self::Own(set) => set.asked().nth(index).map_or("", |(_, words)| words),
            Self::Seeded(_) | Self::Ticket(_) | Self::Path(_) => "",
        }
    }
}
