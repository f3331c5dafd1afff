//! The marks for one paper: every pupil against every question.

use std::cmp::Reverse;

use super::reteach::{CommonMistake, common_mistakes};
use crate::{
    learn::result_code::Submission,
    material::{any_paper::AnyPaper, route::Stop},
    questions::{Answer, Mistake, Question, Topic, fitting_mistakes, mark},
    teach::markbook::{Key, Kind, Markbook, class_list::ClassList, roll::Doubt},
};

/// One pupil at one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marked {
    pub question: Question,
    /// `None` if they did not get that far.
    pub answer: Option<Answer>,
}

impl Marked {
    pub fn result(&self) -> Option<Result<(), Mistake>> {
        self.answer.map(|answer| mark(&self.question, answer))
    }

    /// Every usual mistake that gives their answer.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.answer.map(|answer| fitting_mistakes(&self.question, answer)).unwrap_or_default()
    }
}

/// What a column of marks is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Topic(Topic),
    /// A stop on the path, or its opening.
    Stop(Option<Stop>),
}

/// One pupil's try.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// As on the class list, or else as they typed it.
    pub name: String,
    /// An index into the class list.
    pub listed: Option<usize>,
    pub code: Submission,
    /// Right answers, in the order of [`Marks::columns`].
    pub right: Vec<usize>,
    /// Empty on the path, which has no questions.
    pub work: Vec<Marked>,
    /// Their tries that do not count.
    pub other_tries: Vec<Pupil>,
}

impl Pupil {
    fn new(paper: &AnyPaper, columns: &[(Column, usize)], code: Submission) -> Self {
        let marked = |(index, question)| Marked { question, answer: code.answers.get(index).copied() };
        let work: Vec<Marked> = code.questions(paper).into_iter().enumerate().map(marked).collect();
        let right_in = |&(column, _): &(Column, usize)| {
            let asked = work.iter().filter(|marked| Column::Topic(marked.question.topic()) == column);
            asked.filter(|marked| marked.result() == Some(Ok(()))).count()
        };
        let right = match paper.path() {
            Some(path) => path.by_stop(&code.answers).iter().map(|at| at.passed).collect(),
            None => columns.iter().map(right_in).collect(),
        };
        Self { name: code.name.clone(), listed: None, code, right, work, other_tries: Vec::new() }
    }

    pub fn total(&self) -> usize {
        self.right.iter().sum()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub paper: AnyPaper,
    pub key: Key,
    pub title: Option<String>,
    /// Each with the most marks that it can give.
    pub columns: Vec<(Column, usize)>,
    /// The try that counts for each pupil, as first marked. The app sorts them, in the reader's language.
    pub pupils: Vec<Pupil>,
    /// Commonest first.
    pub mistakes: Vec<CommonMistake>,
    pub list: Option<ClassList>,
    /// Indices into the class list.
    pub missing: Vec<usize>,
    pub doubts: Vec<Doubt>,
    pub handed_in: usize,
}

impl Marks {
    pub(super) fn new(paper: AnyPaper, book: &Markbook) -> Self {
        let key = Key::of(&paper.id());
        let roll = book.roll(key);
        let columns = match paper.path() {
            Some(path) => path.by_stop(&[]).iter().map(|at| (Column::Stop(at.stop), at.tasks)).collect(),
            None => tally(paper.plan().into_iter().map(Column::Topic)),
        };
        let (missing, doubts, handed_in) = (roll.missing(), roll.doubts(), roll.handed_in());
        let mut pupils = Vec::new();
        for entry in roll.entries {
            let mut tries = entry
                .tries
                .into_iter()
                .map(|code| Pupil { listed: entry.listed, ..Pupil::new(&paper, &columns, code) });
            let mut pupil = tries.next().expect("an entry has a try");
            pupil.other_tries = tries.collect();
            if let Some((list, index)) = roll.list.as_ref().zip(entry.listed) {
                pupil.name.clone_from(&list.pupils[index].label);
            }
            pupils.push(pupil);
        }
        let (title, list) = (book.text(Kind::Title, key).map(str::to_owned), roll.list);
        let mistakes = common_mistakes(&pupils, paper.seeded().is_none());
        Self { paper, key, title, columns, pupils, mistakes, list, missing, doubts, handed_in }
    }

    /// A heading and then a row a pupil, for a gradebook: the class list as it is, with marks added, and then
    /// `others`, who are not on it. `headings` are for the name, the total and each column.
    pub fn export(&self, headings: &[String], others: &[&Pupil]) -> Vec<Vec<String>> {
        let (listed, name_columns) = match &self.list {
            Some(list) => (&list.pupils[..], &list.name_columns[..]),
            None => (&[][..], &[0][..]),
        };
        let only_name = |name: &str| {
            let mut cells = vec![String::new(); listed.first().map_or(1, |pupil| pupil.cells.len())];
            name.clone_into(&mut cells[name_columns[0]]);
            cells
        };
        let scores = |pupil: &Pupil| -> Vec<String> {
            [pupil.total()].iter().chain(&pupil.right).map(usize::to_string).collect()
        };
        let mut marks = vec![vec![String::new(); 1 + self.columns.len()]; listed.len()];
        for (index, pupil) in self.pupils.iter().filter_map(|pupil| Some((pupil.listed?, pupil))) {
            marks[index] = scores(pupil);
        }
        let own_headings = self.list.as_ref().and_then(|list| list.headings.clone());
        let mut rows =
            vec![[&own_headings.unwrap_or_else(|| only_name(&headings[0])), &headings[1..]].concat()];
        rows.extend(listed.iter().zip(marks).map(|(pupil, marks)| [pupil.cells.clone(), marks].concat()));
        rows.extend(others.iter().map(|pupil| [only_name(&pupil.name), scores(pupil)].concat()));
        rows
    }
}

pub(super) fn commonest_first<T>(mut counts: Vec<(T, usize)>) -> Vec<(T, usize)> {
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// Each distinct item, in the order first met, with its count.
pub(super) fn tally<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(counted, _)| *counted == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}
