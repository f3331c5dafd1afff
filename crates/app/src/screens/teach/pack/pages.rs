//! Each page of a pack. All have one size, which fits both A4 and Letter.

use parity_activities::{
    material::script::Route,
    questions::LETTERS,
    teach::pack::{
        Meeting, Printout, Subject, right_letter,
        sheet::{Problem, Sheet},
    },
};
use yew::prelude::*;

use super::{
    mat::mat,
    plan::{self, block, heading, paragraph},
    problem::{self, wording},
    question,
};
use crate::{
    screens::teach::lesson::{card, words},
    words::{sentences, t},
};

pub fn name(printout: Printout) -> String {
    match printout {
        Printout::Preparation => t!(pack::plan, number = 1u8),
        Printout::FirstSteps => t!(pack::plan, number = 2u8),
        Printout::LastSteps => t!(pack::plan, number = 3u8),
        Printout::Key => t!(pack::key).into(),
        Printout::Mat => t!(pack::mat).into(),
        Printout::Sheet => t!(pack::sheet).into(),
        Printout::Slips => t!(pack::slips).into(),
        Printout::Cards => t!(pack::cards).into(),
    }
}

pub fn page(meeting: Meeting, printout: Printout, pupils: usize) -> Html {
    let slides = meeting.slides();
    let (first, last) = slides.split_at(slides.len() / 2);
    let (class, parts) = match printout {
        Printout::Preparation => ("leaf leaf-plan", preparation(meeting, pupils)),
        Printout::FirstSteps => ("leaf leaf-steps", vec![plan::slides(meeting, first), reading_note()]),
        Printout::LastSteps => ("leaf leaf-steps", vec![plan::slides(meeting, last), reading_note()]),
        Printout::Key => ("leaf leaf-key", key(meeting)),
        Printout::Mat => ("leaf leaf-mat", mat(meeting)),
        Printout::Sheet => ("leaf leaf-sheet", sheet(meeting)),
        Printout::Slips => return block("leaf leaf-slips", vec![slip(meeting); Printout::SLIPS_A_PAGE]),
        Printout::Cards => return block("leaf leaf-cards", vec![letter_card(); Printout::CARDS_A_PAGE]),
    };
    let label = if printout == Printout::Sheet { name_line() } else { paragraph("", &name(printout)) };
    let head = block("leaf-head", [heading(&plan::title(meeting.script, meeting.start)), label]);
    block(class, [head].into_iter().chain(parts))
}

fn name_line() -> Html {
    paragraph("leaf-blank", t!(sheets::pupils_name))
}

fn lines() -> Html {
    block("leaf-lines", vec![block("", []); 8])
}

fn reading_note() -> Html {
    paragraph("leaf-small", t!(pack::reading_note))
}

fn preparation(meeting: Meeting, pupils: usize) -> Vec<Html> {
    let (script, mut extras) = (meeting.script, meeting.other_steps());
    extras.retain(|&index| script.steps[index].route == Route::Extension);
    vec![
        card::ages_and_time(script),
        paragraph("", &words::about(script, words::of(script).aims)),
        plan::facts(script),
        plan::preparation(meeting, pupils),
        plan::other_steps(meeting, &extras),
    ]
}

fn numbered(number: usize, children: impl IntoIterator<Item = Html>) -> Html {
    block("leaf-item", [paragraph("leaf-number", &number.to_string()), block("leaf-body", children)])
}

fn sheet(meeting: Meeting) -> Vec<Html> {
    let (subject, sheet) = (meeting.subject(), Sheet::of(meeting.subject()));
    let item = |number: usize, problem: Problem| {
        let words = wording(subject, problem);
        let work = match problem::picture(subject, problem) {
            Some(picture) => block("leaf-work", [picture, paragraph("leaf-blank", t!(questions::answer))]),
            None => lines(),
        };
        numbered(number, [paragraph("", &words.ask), work])
    };
    let posed =
        [paragraph("", &question::ask(&sheet.example)), question::with_table(subject, &sheet.example, true)];
    let steps = question::working(subject, &sheet.example);
    let worked = [t!(sheets::example)].into_iter().chain(steps.iter().map(String::as_str));
    let count = sheet.main.len();
    let extras = [
        block("", [heading(t!(pack::support)), item(count + 1, sheet.support)]),
        block("", [heading(t!(pack::stretch)), item(count + 2, sheet.stretch)]),
    ];
    let mut parts = vec![
        block("leaf-example", [block("", posed), block("", worked.map(|step| paragraph("", step)))]),
        block(
            "leaf-items",
            (1..).zip(&sheet.main).map(|(number, &problem)| item(number, problem)).chain(extras),
        ),
    ];
    let hints =
        (1usize..).zip(sheet.problems()).map(|(number, problem)| (number, wording(subject, problem).hint));
    let hints: Vec<String> = hints
        .filter(|(_, hint)| !hint.is_empty())
        .map(|(number, hint)| format!("*{number}.*\u{a0}{hint}"))
        .collect();
    if !hints.is_empty() {
        let hints = [paragraph("leaf-fold", t!(pack::fold_hints)), paragraph("leaf-small", &hints.join(" "))];
        parts.push(block("", hints));
    }
    parts
}

fn slip(meeting: Meeting) -> Html {
    let (script, (index, question)) = (meeting.script, meeting.exit());
    let parts = [
        heading(&plan::title(script, index)),
        name_line(),
        paragraph("", &plan::opening(script, index).replace('\n', " ")),
        question::with_table(meeting.subject(), &question, false),
    ];
    // Twelve products need room to be added.
    let room = (meeting.subject() == Subject::CheckDigits).then(lines);
    block("", parts.into_iter().chain(room).chain([paragraph("leaf-blank", t!(questions::answer))]))
}

fn letter_card() -> Html {
    let letters = LETTERS.map(|letter| html!(<b translate="no">{letter}</b>));
    block("", letters.into_iter().chain([paragraph("leaf-small", t!(pack::fold_card))]))
}

fn key(meeting: Meeting) -> Vec<Html> {
    let (script, subject, (_, exit)) = (meeting.script, meeting.subject(), meeting.exit());
    let solved = |(number, problem)| {
        let words = wording(subject, problem);
        numbered(number, [paragraph("leaf-small", &words.ask), paragraph("", &words.solution)])
    };
    let letters = |index: usize| {
        let step = &script.steps[index];
        let letters = (0..=step.reveals.len()).filter_map(|beat| right_letter(step, beat));
        let letters: Vec<String> = letters.map(String::from).collect();
        let title = plan::numbered_title(meeting, index);
        let line = [paragraph("", &title), paragraph("leaf-name", &letters.join(", "))];
        (!letters.is_empty()).then(|| block("", line))
    };
    let working = question::working(subject, &exit);
    let working = sentences(&working.iter().map(String::as_str).collect::<Vec<_>>());
    vec![
        heading(t!(pack::sheet)),
        block("leaf-items", (1..).zip(Sheet::of(subject).problems()).map(solved)),
        heading(t!(pack::slips)),
        block("leaf-row", [question::with_table(subject, &exit, true), paragraph("", &working)]),
        heading(t!(pack::right_letters)),
        block("leaf-letters", meeting.slides().into_iter().filter_map(letters)),
    ]
}
