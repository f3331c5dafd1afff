//! Which codes are whose, and who on the class list has handed in nothing.

use std::{
    cell::OnceCell,
    collections::{HashMap, HashSet},
};

use super::{
    class_list::ClassList,
    matching::{Spelling, exact_form, without_notes},
};
use crate::learn::{names::folded, result_code::Submission};

/// What the teacher has said about codes, latest first.
pub(super) struct Rulings<'a> {
    /// A code, and the label of the pupil whom it is from. An empty label is nobody on the list.
    pub answers: Vec<(Submission, &'a str)>,
    /// The same, for other homework with this class list.
    pub elsewhere: Vec<(Submission, &'a str)>,
    /// The tries that she chose to count.
    pub counted: Vec<Submission>,
}

/// One pupil who has handed in.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// An index into the class list.
    pub listed: Option<usize>,
    /// The one that counts comes first: the teacher's choice, or else the first marked of those that got furthest.
    pub tries: Vec<Submission>,
}

/// A code that may be from someone on the class list.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub code: Submission,
    /// Indices into the class list.
    pub candidates: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub list: Option<ClassList>,
    /// In the order in which they were first marked.
    pub entries: Vec<Entry>,
    /// The codes that match nobody exactly, and that the teacher has said nothing about.
    unplaced: Vec<Submission>,
}

/// Looks names up in a class list.
struct Index<'a> {
    list: &'a ClassList,
    exact: HashMap<String, Vec<usize>>,
    spellings: OnceCell<Vec<Spelling>>,
}

impl<'a> Index<'a> {
    fn new(list: &'a ClassList) -> Self {
        let mut exact: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, pupil) in list.pupils.iter().enumerate() {
            let plain = without_notes(&pupil.name);
            for name in [&pupil.name, &plain].into_iter().chain(&pupil.preferred_name) {
                let pupils = exact.entry(exact_form(name)).or_default();
                if pupils.last() != Some(&index) {
                    pupils.push(index);
                }
            }
        }
        Self { list, exact, spellings: OnceCell::new() }
    }

    fn exactly(&self, name: &str) -> &[usize] {
        self.exact.get(&exact_form(name)).map_or(&[], Vec::as_slice)
    }

    /// The pupils whose names are most like `name`.
    fn candidates(&self, name: &str) -> Vec<usize> {
        if let exact @ [_, ..] = self.exactly(name) {
            return exact.to_vec();
        }
        let spellings = self.spellings.get_or_init(|| {
            self.list.pupils.iter().map(|pupil| Spelling::of(&without_notes(&pupil.name))).collect()
        });
        let typed = Spelling::of(name);
        let likenesses: Vec<_> = spellings.iter().map(|listed| typed.likeness(listed)).collect();
        let best = likenesses.iter().copied().max().flatten();
        (0..likenesses.len()).filter(|&index| best.is_some() && likenesses[index] == best).collect()
    }

    /// Returns `None` if it is not known whose the code is, and `Some(None)` if it is from nobody on the list.
    fn place(
        &self,
        code: &Submission,
        Rulings { answers, elsewhere, .. }: &Rulings,
    ) -> Option<Option<usize>> {
        // An answer lapses when its pupil leaves the list.
        let pupil = |(_, label): &(Submission, &str)| match *label {
            "" => Some(None),
            label => self.list.pupils.iter().position(|pupil| pupil.label == label).map(Some),
        };
        let own = answers.iter().filter(|(asked, _)| code.continues(asked)).find_map(pupil);
        own.or_else(|| match self.exactly(&code.name) {
            &[only] => Some(Some(only)),
            _ => {
                let name = folded(&code.name);
                let has_name = |(asked, _): &&(Submission, &str)| folded(&asked.name) == name;
                let earlier = answers.iter().filter(has_name).find_map(pupil).or_else(|| {
                    let mut pupils = elsewhere.iter().filter(has_name).filter_map(pupil);
                    pupils.next().filter(|&first| pupils.all(|other| other == first))
                });
                // A second "Sam" may be the other Sam.
                earlier.filter(|_| self.candidates(&code.name).len() < 2)
            }
        })
    }
}

/// The indices of equal keys, in the order first met.
fn grouped(keys: impl Iterator<Item = String>) -> Vec<Vec<usize>> {
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, key) in keys.enumerate() {
        places.entry(key).or_default().push(index);
    }
    let mut groups: Vec<Vec<usize>> = places.into_values().collect();
    groups.sort_by_key(|group| group[0]);
    groups
}

/// For each code, whether an earlier one holds the same answers, or any other holds them and more.
pub(crate) fn repeats(codes: &[&Submission]) -> Vec<bool> {
    let mut repeats = vec![false; codes.len()];
    for group in grouped(codes.iter().map(|code| code.name.to_ascii_lowercase())) {
        for &index in &group {
            let code = codes[index];
            repeats[index] = group.iter().any(|&other| {
                (other < index || codes[other].answers.len() > code.answers.len())
                    && codes[other].continues(code)
            });
        }
    }
    repeats
}

impl Roll {
    pub(super) fn new(list: Option<ClassList>, codes: Vec<Submission>, rulings: &Rulings) -> Self {
        let repeats = repeats(&codes.iter().collect::<Vec<_>>());
        let codes: Vec<Submission> =
            codes.into_iter().zip(repeats).filter_map(|(code, repeats)| (!repeats).then_some(code)).collect();
        let index = list.as_ref().map(Index::new);
        let places: Vec<_> = codes.iter().map(|code| index.as_ref()?.place(code, rulings)).collect();
        let whose = |(code, place): (&Submission, &Option<Option<usize>>)| match place.flatten() {
            // No folded name has a line break.
            Some(listed) => format!("\n{listed}"),
            None => folded(&code.name),
        };
        let entry = |group: Vec<usize>| {
            let mut tries: Vec<Submission> = group.iter().map(|&at| codes[at].clone()).collect();
            let furthest = (0..tries.len()).rev().max_by_key(|&at| tries[at].answers.len()).unwrap_or(0);
            let chosen = rulings
                .counted
                .iter()
                .find_map(|chosen| tries.iter().position(|code| code.continues(chosen)));
            tries[..=chosen.unwrap_or(furthest)].rotate_right(1);
            Entry { listed: places[group[0]].flatten(), tries }
        };
        let entries = grouped(codes.iter().zip(&places).map(whose)).into_iter().map(entry).collect();
        let unplaced = codes.into_iter().zip(places).filter(|(_, place)| list.is_some() && place.is_none());
        Self { unplaced: unplaced.map(|(code, _)| code).collect(), list, entries }
    }

    /// How many have handed in. With a class list, only those who are on it.
    pub fn handed_in(&self) -> usize {
        self.entries.iter().filter(|entry| entry.listed.is_some() == self.list.is_some()).count()
    }

    /// Indices into the class list.
    pub fn missing(&self) -> Vec<usize> {
        let mut is_missing = vec![true; self.list.as_ref().map_or(0, |list| list.pupils.len())];
        for listed in self.entries.iter().filter_map(|entry| entry.listed) {
            is_missing[listed] = false;
        }
        (0..is_missing.len()).filter(|&index| is_missing[index]).collect()
    }

    /// What the teacher must be asked. Pupils who are still missing come first among the candidates.
    pub fn doubts(&self) -> Vec<Doubt> {
        let Some(list) = self.list.as_ref().filter(|_| !self.unplaced.is_empty()) else { return Vec::new() };
        let (index, missing, mut doubts) = (Index::new(list), self.missing(), Vec::<Doubt>::new());
        let mut asked = HashSet::new();
        for code in &self.unplaced {
            let (mut candidates, handed_in): (Vec<usize>, Vec<usize>) = index
                .candidates(&code.name)
                .into_iter()
                .partition(|index| missing.binary_search(index).is_ok());
            candidates.extend(handed_in);
            let is_asked = !asked.insert(folded(&code.name));
            if candidates.len() > usize::from(is_asked) {
                doubts.push(Doubt { code: code.clone(), candidates });
            }
        }
        doubts
    }
}
