//! The pieces of a lesson's plan, which the pack and the plan's own screen share.

use parity_activities::{
    exhibit::Exhibit,
    material::script::{Route, Script},
    teach::{
        lesson::Length,
        pack::{Meeting, Printout, Subject, right_letter},
    },
};
use yew::prelude::*;

use crate::{
    screens::{
        Sentences,
        teach::lesson::{card, words},
    },
    widgets::{
        data_table::data_table,
        prose::{plain, say, verbatim},
    },
    words::{Message, questions, t},
};

/// Our prose with its bold, but with no buttons for the glossary.
pub fn printed(text: &str) -> Html {
    say(text.split('*').map(plain).collect::<Vec<_>>().join("*"))
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html!(<p {class}>{printed(text)}</p>)
}

pub fn heading(text: &str) -> Html {
    html!(<h2>{say(text)}</h2>)
}

pub fn block(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    html!(<div {class}>{for children}</div>)
}

/// A step's message after `beat` reveals. It needs none of the slides' code, which paper does without.
pub fn fill(script: &Script, index: usize, beat: usize, message: Option<Message>) -> String {
    let (position, mut own) = (script.steps[index].position(beat), Sentences::default());
    if let Exhibit::Question(lone) = &position {
        own.headline = questions::ask(&lone.attempt.question);
        own.sentence = questions::given(&lone.attempt.question).into();
    }
    message.map(|message| words::fill_with(message, &position, &own)).unwrap_or_default()
}

/// What a step's slide says first.
pub fn opening(script: &Script, index: usize) -> String {
    fill(script, index, 0, Some(words::of(script).steps[index].parts[0]))
}

pub fn title(script: &Script, index: usize) -> String {
    words::about(script, words::of(script).steps[index].title)
}

/// With the number that its slide shows, if it is in the slide order.
pub fn numbered_title(meeting: Meeting, index: usize) -> String {
    let title = title(meeting.script, index);
    match Meeting::all_of(meeting.script).flat_map(Meeting::slides).position(|slide| slide == index) {
        Some(place) => t!(lesson::entry, step = place + 1, title = &title),
        None => title,
    }
}

pub fn facts(script: &Script) -> Html {
    let (own, about) = (words::of(script), |message| words::about(script, message));
    let routes = (Length::offered_for(script).route() == Route::Full).then(|| about(own.routes));
    let facts = [t!(plan::topics, topics = &about(own.topics)), about(own.needs)].into_iter().chain(routes);
    block("plan-facts", facts.map(|fact| paragraph("", &fact)))
}

pub fn method(meeting: Meeting) -> Html {
    let lines = opening(meeting.script, meeting.method());
    html!(<ol class="plan-method">for line in lines.lines() { <li>{printed(line)}</li> }</ol>)
}

/// What to copy, what to bring and the method.
pub fn preparation(meeting: Meeting, pupils: usize) -> Html {
    let copy = |printout: Printout| {
        let count = printout.copies(pupils);
        match printout {
            Printout::Mat => Some(t!(plan::copy_mats, count)),
            Printout::Sheet => Some(t!(plan::copy_sheets, count)),
            Printout::Slips => Some(t!(plan::copy_slips, count)),
            Printout::Cards => Some(t!(plan::copy_cards, count)),
            Printout::Preparation | Printout::FirstSteps | Printout::LastSteps | Printout::Key => None,
        }
    };
    let each = meeting.coins_a_pair();
    let count = each * Printout::Mat.copies(pupils);
    let bring = [
        match meeting.subject() {
            Subject::Nim => t!(plan::bring_counters, count, each),
            Subject::CheckDigits => t!(plan::bring_books).into(),
            _ => t!(plan::bring_coins, count, each),
        },
        t!(plan::bring_tools).into(),
        if meeting.number == 1 { t!(plan::fold_mats) } else { t!(plan::bring_cards) }.into(),
    ];
    let list = |title: &str, lines: Vec<String>| html!(<div>{heading(title)}<ul>for line in lines { <li>{say(line)}</li> }</ul></div>);
    let method = [heading(&title(meeting.script, meeting.method())), method(meeting)];
    let lists = [
        list(&t!(plan::to_copy, pupils), meeting.printouts().filter_map(copy).collect()),
        list(t!(plan::to_bring), bring.into()),
        block("", method),
    ];
    block("plan-facts plan-lists", lists)
}

pub fn slides(meeting: Meeting, indices: &[usize]) -> Html {
    table(meeting, &title(meeting.script, meeting.start), t!(lesson::steps), indices)
}

pub fn other_steps(meeting: Meeting, indices: &[usize]) -> Html {
    table(meeting, t!(plan::other_steps), t!(plan::other_steps), indices)
}

fn table(meeting: Meeting, title: &str, name: &str, indices: &[usize]) -> Html {
    let headings = [t!(lesson::step), t!(lesson::minutes), t!(plan::on_the_slide), t!(lesson::ask)];
    let name = card::in_period(meeting.script, name.to_owned(), meeting.period());
    let rows = indices.iter().map(|&index| row(meeting, index));
    block("plan-steps", [heading(title), data_table("plan", name, headings, rows)])
}

fn row(meeting: Meeting, index: usize) -> Vec<Html> {
    let script = meeting.script;
    let (step, own) = (&script.steps[index], &words::of(script).steps[index]);
    let part = |(beat, &part): (usize, &Message)| {
        let text = fill(script, index, beat, Some(part)).replace('\n', " ");
        let letter = right_letter(step, beat).map(|letter| t!(plan::letter, letter = &letter.to_string()));
        paragraph(
            if beat == 0 { "plan-opening" } else { "plan-later" },
            &format!("{text} {}", letter.unwrap_or_default()),
        )
    };
    let note = |title: &str, message: Option<Message>| {
        let label = t!(lesson::cell_heading, title);
        message.map(|_| paragraph("", &format!("*{label}*{}", fill(script, index, 0, message))))
    };
    let notes = [
        Some(paragraph("", &fill(script, index, 0, own.ask))),
        note(t!(lesson::expect), own.expect),
        note(t!(lesson::mistake), own.mistake),
    ];
    // On a phone the columns are stacked, and each cell shows its own heading.
    let cell = |title: &str, content: Html| html!(<><span class="heading">{say(t!(lesson::cell_heading, title))}</span>{content}</>);
    vec![
        say(numbered_title(meeting, index)),
        cell(t!(lesson::minutes), verbatim(step.minutes)),
        cell(t!(plan::on_the_slide), own.parts.iter().enumerate().map(part).collect()),
        cell(t!(lesson::ask), notes.into_iter().flatten().collect()),
    ]
}
