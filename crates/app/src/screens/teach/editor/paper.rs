//! A set as it is printed or set as homework, with our words written into it.

use parity_activities::{
    exhibit::Kind,
    material::set::{Item, LONGEST_ANSWER, LONGEST_WORDS, MOST_STEPS, Set, Source},
};

use crate::screens::teach::lesson::{lesson_name, our_answers, our_words};

/// A copy of one of our lessons goes by its name until it has a title.
pub fn our_title(set: &Set) -> String {
    match set.items.first().map(|item| &item.source) {
        Some(&Source::Step(lesson, _)) => lesson_name(lesson),
        _ => String::new(),
    }
}

pub fn titled(set: &Set) -> Set {
    let title = if set.title.trim().is_empty() { our_title(set) } else { set.title.clone() };
    Set { title, items: set.items.clone() }
}

/// The questions that our steps put in words go in as the teacher's own do, so a sheet needs no lesson's words.
pub fn for_paper(set: &Set) -> Set {
    let Set { title, items } = titled(set);
    let with_worded = |item: Item| {
        let beats = item.source.our_step().map_or(0, |step| step.reveals.len() + 1);
        let mut items: Vec<Item> = (0..beats).filter_map(|beat| worded(&item, beat)).collect();
        items.push(item);
        items
    };
    let mut printed = Set { title, items: items.into_iter().flat_map(with_worded).collect() }.for_paper();
    printed.items.truncate(MOST_STEPS);
    printed
}

fn worded(item: &Item, beat: usize) -> Option<Item> {
    let ours = our_answers(&item.source, beat)?;
    let is_own = item.lettered_beat() == Some(beat) && !item.lettered().is_empty();
    let (answers, right) = if is_own { (item.answers.clone(), item.right) } else { ours };
    let position = item.source.our_step()?.position(beat);
    let shown =
        Source::showing(&position.activity().link_to_share()).filter(|_| position.kind() != Kind::Trick);
    let words = match item.words_at(beat) {
        "" => our_words(&item.source).swap_remove(beat),
        own => own.to_owned(),
    };
    let cut = |text: &str, longest| text.chars().take(longest).collect();
    Some(Item {
        title: item.title.clone(),
        words: cut(&words, LONGEST_WORDS),
        answers: answers.iter().map(|answer| cut(answer, LONGEST_ANSWER)).collect(),
        right,
        ..Item::new(shown.unwrap_or(Source::Words))
    })
}

#[cfg(test)]
mod tests {
    use parity_activities::material::{script::LESSONS, set::MOST_REVEALS};

    use super::*;
    use crate::screens::teach::lesson::our_note;

    #[test]
    fn a_copy_prints_every_question_under_its_title() {
        for script in LESSONS.iter() {
            let copy = Set::of_lesson(script);
            let printed = for_paper(&copy);
            assert_eq!(Set::read_whole(&printed.write()).as_ref(), Ok(&printed));
            assert!(!printed.title.is_empty());
            let asked = || copy.items.iter().filter_map(|item| item.source.our_step());
            let worded = asked().flat_map(|step| &step.questions).filter(|asked| asked.wrong > 0).count();
            assert_eq!(printed.items.iter().filter(|item| item.right.is_some()).count(), worded);
            for question in
                asked().flat_map(|step| (0..=step.reveals.len()).filter_map(|beat| step.question(beat)))
            {
                assert!(
                    printed.items.iter().any(|item| item.source == Source::Ask(question)),
                    "{question:?}"
                );
            }
        }
    }

    #[test]
    fn our_words_fit_the_fields_of_a_copy() {
        for item in LESSONS.iter().flat_map(|script| Set::of_lesson(script).items) {
            let parts = our_words(&item.source);
            assert!(parts.len() <= MOST_REVEALS + 1);
            for text in parts.into_iter().chain(our_note(&item.source)) {
                assert!((1..=LONGEST_WORDS).contains(&text.chars().count()), "{text}");
            }
        }
    }
}
