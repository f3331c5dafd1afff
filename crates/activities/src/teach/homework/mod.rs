//! Setting homework: the teacher hands out a link, and pupils hand in result codes.

pub mod package;
mod title;

use std::rc::Rc;

use self::title::{Naming, numbered};
use super::{
    for_lesson::{self, ForLesson},
    markbook::{
        self, Key, Kind, Markbook, Record,
        recent::{RecentSet, Stage},
    },
};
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
    /// The same homework for another class, whose marks are kept apart.
    SetAfresh,
    TypeTitle(String),
    /// The lesson's title in the teacher's language, for homework that has none yet.
    SuggestTitle(String),
    /// Chooses the form in which pupils hand in, or none.
    UseForm(Option<Form>),
}

/// The page for choosing homework. Its QR code is always showing, so any paper may have been handed out.
#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    paper: AnyPaper,
    lesson: Option<ForLesson>,
    pub handout: Handout,
    naming: Naming,
    is_title_unsaved: bool,
    pub book: Rc<Markbook>,
    today: String,
    /// Whether the link chose nothing but perhaps a lesson, so that homework which was set before is shown.
    resumes: bool,
    /// Whether the paper on screen was made here and has not been copied.
    is_draft: bool,
    stage: Stage,
    /// The draft that the paper on screen replaces among the recent ones.
    replaced: Option<AnyPaper>,
}

impl Homework {
    pub fn link_to(paper: &AnyPaper, lesson: Option<ForLesson>) -> String {
        Link::written(Self::NAME, |link| {
            paper.write(link);
            if let Some(lesson) = lesson {
                lesson.write(link);
            }
        })
    }

    /// The lesson, for as long as the paper asks just what it taught.
    pub fn lesson(&self) -> Option<ForLesson> {
        self.lesson.filter(|lesson| lesson.fits(&self.paper))
    }

    pub fn paper(&self) -> AnyPaper {
        self.paper.clone()
    }

    /// The recent papers other than the one on screen, latest first.
    pub fn earlier_sets(&self) -> Vec<&RecentSet> {
        self.book.sets.iter().filter(|set| set.paper != self.paper && !self.supersedes(set)).collect()
    }

    fn change_paper(&mut self, paper: AnyPaper) {
        if paper == self.paper {
            return;
        }
        let before = std::mem::replace(&mut self.paper, paper);

        self.stage = Stage::Changed;
        self.replaced = (self.is_draft && self.paper.seed() == before.seed()).then_some(before);
        self.is_draft = self.book.sets.iter().all(|set| set.paper != self.paper);
        self.handout.title = match self.stored(Kind::Title).filter(|_| self.is_set()) {
            Some(title) => title.to_owned(),
            None => numbered(&self.handout.title, &self.book),
        };
    }

    pub fn key(&self) -> Key {
        Key::of(&self.paper.id())
    }

    fn stored(&self, kind: Kind) -> Option<&str> {
        self.book.text(kind, self.key())
    }

    /// Whether the paper on screen has been handed out.
    pub fn is_set(&self) -> bool {
        self.book.set(self.key()).is_some_and(|set| set.stage == Stage::HandedOut)
    }

    /// Whether the homework goes by the name of its lesson or its topics, until the teacher types a title.
    pub fn is_untitled(&self) -> bool {
        self.handout.title.is_empty() && self.naming != Naming::Typed
    }

    /// The latest homework for this link's lesson, or for any if it names none. What was handed out comes first.
    fn to_resume(&self) -> Option<AnyPaper> {
        let fits = |set: &&RecentSet| match (self.lesson, &set.paper) {
            (_, AnyPaper::Own(_) | AnyPaper::Ticket(_)) => false,
            (None, _) => true,
            (Some(lesson), paper) => {
                self.book.text(Kind::Lesson, set.key) == Some(&lesson.id()) || lesson.fits(paper)
            }
        };
        let mut sets = self.book.sets.iter().filter(fits);
        let set = sets.clone().find(|set| set.stage == Stage::HandedOut).or_else(|| sets.next())?;
        Some(set.paper.clone())
    }

    /// Other topics make other homework, which keeps only a title that was typed for it.
    fn leave_topics(&mut self) {
        let is_lessons = self.naming == Naming::Linked && self.lesson.is_some();
        if self.is_set() || self.naming == Naming::Given || is_lessons {
            (self.handout.title, self.naming) = (String::new(), Naming::Given);
        }
        if self.is_set() {
            self.lesson = None;
        }
    }

    /// The paper on screen with a seed or a class's number that no other homework has. An exit ticket has neither.
    fn afresh(&self, dice: &mut Dice) -> Option<AnyPaper> {
        let another = |class| match self.paper {
            AnyPaper::Seeded(mut paper) => {
                paper.reduce(paper::Action::Reseed, dice);
                Some(AnyPaper::Seeded(paper))
            }
            AnyPaper::Path(path) => Some(AnyPaper::Path(PathPaper { seed: paper::new_seed(dice), ..path })),
            AnyPaper::Own(ref set) => Some(AnyPaper::Own(set.for_class(class).into())),
            AnyPaper::Ticket(_) => None,
        };
        let is_new = |paper: &AnyPaper| *paper != self.paper && !self.book.knows(Key::of(&paper.id()));
        (2..=u8::MAX).filter_map(another).find(is_new)
    }

    fn record_in(&self, book: &mut Markbook, today: &str) {
        let key = self.key();
        book.sets.retain(|set| !self.supersedes(set));
        book.add(self.paper(), self.stage, today);
        // An old link, such as Back leads to, must not undo a change of title.
        if self.is_title_unsaved || book.text(Kind::Title, key).is_none() {
            book.put(Record { kind: Kind::Title, key, text: self.handout.title.trim().to_owned() });
        }
        if let Some(lesson) = self.lesson {
            book.put(Record { kind: Kind::Lesson, key, text: lesson.id() });
        }
    }

    /// The session does not read back what this tab has saved.
    fn update_book(&mut self) {
        let mut book = Markbook::clone(&self.book);
        self.record_in(&mut book, &self.today);
        self.book = book.into();
    }

    fn supersedes(&self, set: &RecentSet) -> bool {
        set.stage < Stage::HandedOut && Some(&set.paper) == self.replaced.as_ref()
    }
}

impl Activity for Homework {
    const NAME: &'static str = markbook::OWNER;

    const PARAMETERS: &'static [&'static [&'static str]] = &[
        paper::param::ALL,
        set::param::ALL,
        any_paper::param::ALL,
        path_paper::param::ALL,
        script::param::ALL,
        for_lesson::param::ALL,
        handout::param::ALL,
    ];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let mut paper = AnyPaper::read_or_make(params, dice)?;
        let lesson = ForLesson::read(params, &mut paper)?;
        let is_seeded = paper.seeded().is_some();
        // A teacher's own set or an exit ticket is opened here only to be handed out.
        let stage = if paper.seed().is_some() { Stage::LookedAt } else { Stage::HandedOut };
        Ok(Self {
            paper,
            lesson,
            handout: Handout { has_lost_form: false, ..Handout::read(params) },
            naming: if params.has(handout::param::TITLE) { Naming::Linked } else { Naming::Given },
            is_title_unsaved: false,
            book: Rc::default(),
            today: String::new(),
            resumes: !params.has_any(paper::CHOICES) && !params.has(handout::param::TITLE) && is_seeded,
            is_draft: !params.has(paper::param::SEED),
            stage,
            replaced: None,
        })
    }

    fn link(&self) -> String {
        self.handout.appended_to(&Self::link_to(&self.paper, self.lesson()))
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::SetAfresh | Action::Paper(paper::Action::Reseed) => {
                if let Some(paper) = self.afresh(dice) {
                    self.change_paper(paper);
                }
            }
            Action::Paper(action) => {
                if let Some(mut paper) = self.paper.seeded() {
                    if matches!(action, paper::Action::Toggle(_)) {
                        self.leave_topics();
                    }
                    paper.reduce(action, dice);
                    self.change_paper(AnyPaper::Seeded(paper));
                }
            }
            Action::Path(Some(last)) => {
                if self.paper.path().is_none() {
                    self.leave_topics();
                    self.lesson = None;
                }
                let path = self.paper.path().unwrap_or_else(|| PathPaper::new(dice));
                self.change_paper(AnyPaper::Path(PathPaper { last, ..path }));
            }
            Action::Path(None) if self.paper.path().is_some() => {
                let questions =
                    Paper::read_or_make(&Params::default(), dice).expect("no parameter, so none to refuse");
                self.leave_topics();
                self.change_paper(AnyPaper::Seeded(questions));
            }
            Action::Path(None) => {}
            Action::UseForm(form) => self.handout.form = form,
            Action::HandOut => {
                (self.is_draft, self.stage) = (false, Stage::HandedOut);
                self.is_title_unsaved |= !self.handout.title.is_empty();
                self.update_book();
            }
            Action::TypeTitle(title) => {
                (self.handout.title, self.naming, self.is_title_unsaved) =
                    (title::cleaned(&title), Naming::Typed, true);
                if self.stage == Stage::LookedAt {
                    self.stage = Stage::Changed;
                }
                if self.is_set() {
                    self.update_book();
                }
            }
            Action::SuggestTitle(title) => {
                if self.is_untitled() {
                    self.handout.title = numbered(&title::cleaned(&title), &self.book);
                }
            }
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
        self.today = device.today();
        self.handout.form = self.handout.form.take().or_else(|| Form::remembered(device));
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        self.book = Markbook::read(records).into();
        if let Some(paper) = std::mem::take(&mut self.resumes).then(|| self.to_resume()).flatten() {
            (self.paper, self.is_draft) = (paper, false);
        }
        if let (None, Some(id)) = (self.lesson, self.stored(Kind::Lesson)) {
            self.lesson = ForLesson::with_id(id);
        }
        if self.is_untitled() {
            self.handout.title = self.stored(Kind::Title).unwrap_or_default().to_owned();
        }
        false
    }

    fn to_save(&self, records: &[&str], today: &str) -> Option<Vec<String>> {
        let mut book = Markbook::read(records);
        self.record_in(&mut book, today);
        Some(book.lines())
    }

    fn replaces(&self, record: &str) -> bool {
        Markbook::can_read(record)
    }

    fn confirm_saved(&mut self) {
        self.is_title_unsaved = false;
    }
}
