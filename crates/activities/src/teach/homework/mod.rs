//! Setting homework: the teacher hands out a link, and pupils hand in result codes.

pub mod package;
pub mod recent;

use self::recent::{RecentSet, Stage};
use super::for_lesson::ForLesson;
use crate::{
    learn::{
        assignment,
        handout::{self, Form, Handout},
    },
    material::{
        any_paper::{self, AnyPaper},
        path_paper::{self, PathPaper},
        route::Stop,
        script, set,
    },
    model::{
        Activity, Device, Direction, Reversible, Stored,
        dice::Dice,
        link::{Link, LinkError, Params},
    },
    questions::paper::{self, Paper},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paper(paper::Action),
    /// Sets the path up to this stop, or else goes back to questions.
    Path(Option<Stop>),
    /// The link has been copied, so this paper is no longer a draft.
    HandOut,
    /// Chooses the form in which pupils hand in, or none.
    UseForm(Option<Form>),
}

/// The page for choosing homework. Its QR code is always showing, so any paper may have been handed out.
#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    paper: AnyPaper,
    pub lesson: ForLesson,
    pub handout: Handout,
    recent: Vec<RecentSet>,
    /// Whether the paper on screen was made here and has not been copied.
    is_draft: bool,
    stage: Stage,
    /// The draft that the paper on screen replaces among the recent ones.
    replaced: Option<AnyPaper>,
}

impl Homework {
    pub fn link_to(paper: &AnyPaper, lesson: ForLesson) -> String {
        Link::written(Self::NAME, |link| {
            paper.write(link);
            lesson.write(paper, link);
        })
    }

    pub fn paper(&self) -> AnyPaper {
        self.paper.clone()
    }

    /// The recent papers other than the one on screen, latest first.
    pub fn earlier_sets(&self) -> Vec<&RecentSet> {
        self.recent.iter().filter(|set| set.paper != self.paper && !self.supersedes(set)).collect()
    }

    fn change_paper(&mut self, paper: AnyPaper) {
        if paper == self.paper {
            return;
        }
        let before = std::mem::replace(&mut self.paper, paper);

        self.stage = Stage::Changed;
        self.replaced = (self.is_draft && self.paper.seed() == before.seed()).then_some(before);
        self.is_draft = self.recent.iter().all(|set| set.paper != self.paper);
    }

    fn supersedes(&self, set: &RecentSet) -> bool {
        set.stage < Stage::HandedOut && Some(&set.paper) == self.replaced.as_ref()
    }
}

impl Activity for Homework {
    const NAME: &'static str = "homework";

    const PARAMETERS: &'static [&'static [&'static str]] = &[
        paper::param::ALL,
        set::param::ALL,
        any_paper::param::ALL,
        path_paper::param::ALL,
        script::param::ALL,
        handout::param::ALL,
    ];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let mut paper = AnyPaper::read_or_make(params, dice)?;
        let lesson = ForLesson::read(params, &mut paper)?;
        // A teacher's own set or an exit ticket is opened here only to be handed out.
        let stage = if paper.seed().is_some() { Stage::LookedAt } else { Stage::HandedOut };
        Ok(Self {
            paper,
            lesson,
            handout: Handout { has_lost_form: false, ..Handout::read(params) },
            recent: Vec::new(),
            is_draft: !params.has(paper::param::SEED),
            stage,
            replaced: None,
        })
    }

    fn link(&self) -> String {
        self.handout.appended_to(&Self::link_to(&self.paper, self.lesson))
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::Paper(action) => {
                if let Some(mut paper) = self.paper.seeded() {
                    paper.reduce(action, dice);
                    self.change_paper(AnyPaper::Seeded(paper));
                }
            }
            Action::Path(Some(last)) => {
                let path = self.paper.path().unwrap_or_else(|| PathPaper::new(dice));
                self.change_paper(AnyPaper::Path(PathPaper { last, ..path }));
            }
            Action::Path(None) if self.paper.path().is_some() => {
                let questions =
                    Paper::read_or_make(&Params::default(), dice).expect("no parameter, so none to refuse");
                self.change_paper(AnyPaper::Seeded(questions));
            }
            Action::Path(None) => {}
            Action::UseForm(form) => self.handout.form = form,
            Action::HandOut => (self.is_draft, self.stage) = (false, Stage::HandedOut),
        }
    }

    fn link_to_share(&self) -> String {
        assignment::link_for_pupils(&self.paper, &self.handout)
    }
}

impl Reversible for Homework {
    fn position(&self) -> impl Eq {
        &self.paper
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        self.change_paper(target.paper());
    }
}

impl Stored for Homework {
    fn owner(&self) -> &'static str {
        Self::NAME
    }

    fn read_defaults(&mut self, device: &dyn Device) {
        self.handout.form = self.handout.form.take().or_else(|| Form::remembered(device));
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        self.recent = recent::read(records);
        false
    }

    fn to_save(&self, records: &[&str], today: &str) -> Option<Vec<String>> {
        let mut sets = recent::read(records);
        sets.retain(|set| !self.supersedes(set));
        recent::add(&mut sets, RecentSet { made: today.to_owned(), paper: self.paper(), stage: self.stage });
        Some(sets.iter().map(RecentSet::write).collect())
    }

    fn replaces(&self, record: &str) -> bool {
        RecentSet::read(record).is_some()
    }
}
