//! The fields of the open step. In a copy they show our words, which are stored only once they are changed.

use parity_activities::{
    material::set::{FEWEST_ANSWERS, Item, Source},
    questions::LETTERS,
    teach::editor::{Action, Editor, Field},
};
use yew::prelude::*;

use crate::{
    platform::dom,
    screens::teach::lesson::{our_answers, our_note, our_words, step_name},
    widgets::{
        controls::{Button, sending},
        fields::{self, form_entry},
        prose::{say, verbatim},
    },
    words::t,
};

/// What stands in `field`.
pub fn shown<'a>(editor: &Editor, field: Field, own: &'a str, ours: &'a str) -> &'a str {
    if own.is_empty() && !editor.is_typing_in(field) { ours } else { own }
}

pub fn fields(editor: &Editor, index: usize, send: &Callback<Action>) -> Html {
    let item = &editor.set().items[index];
    let typed = |field| send.reform(move |typed| Action::Type(field, typed));
    let lines = |title: &str, input: &'static str, field, own, ours: &str| {
        let value = shown(editor, field, own, ours).to_owned();
        let rows = (value.split('\n').count() + value.chars().count() / 36).clamp(2, 8).to_string();
        let oninput = typed(field).reform(|event: InputEvent| dom::value_at(&event));
        html! {
            <fields::Field title={title.to_owned()}>
                <textarea dir="auto" data-input={input} placeholder={ours.to_owned()} {rows} {value} {oninput} />
            </fields::Field>
        }
    };
    let (parts, title) = (our_words(&item.source), Field::StepTitle(index));
    let our_title = if parts.is_empty() { String::new() } else { step_name(&item.source) };
    let note = our_note(&item.source).filter(|_| item.is_copy).unwrap_or_default();
    let part = |beat: usize| {
        let (title, input) = match beat {
            0 => (t!(set::words).into(), "words"),
            _ => (t!(set::later_words, number = beat), "later-words"),
        };
        let ours = parts.get(beat).map_or("", String::as_str);
        html! {
            <>
                {lines(&title, input, Field::Words(index, beat), item.words_at(beat), ours)}
                if item.lettered_beat() == Some(beat) { {answers(item, index, beat, send)} }
            </>
        }
    };
    html! {
        <div class="stack wording">
            {form_entry(t!(set::step_title), "step-title", shown(editor, title, &item.title, &our_title), typed(title))}
            <>{for (0..parts.len().max(1)).map(part)}</>
            {lines(t!(set::notes), "notes", Field::Notes(index), &item.notes, &note)}
        </div>
    }
}

fn answers(item: &Item, index: usize, beat: usize, send: &Callback<Action>) -> Html {
    let ours = our_answers(&item.source, beat).filter(|_| item.answers.is_empty());
    let (answers, right) = ours.unwrap_or_else(|| (item.answers.clone(), item.right));
    let change = |answers, right| Action::Answers(index, answers, right);
    let row = |(place, answer): (usize, &String)| {
        let (letter, all) = (&LETTERS[place].to_string(), answers.clone());
        let oninput = send.reform(move |event: InputEvent| {
            let mut all = all.clone();
            all[place] = dom::value_at(&event);
            Action::Answers(index, all, right)
        });
        let tick = change(answers.clone(), Some(place));
        let mut fewer = answers.clone();
        fewer.remove(place);
        // One answer is no question.
        fewer.truncate(if fewer.len() < FEWEST_ANSWERS { 0 } else { fewer.len() });
        let still_right =
            right.filter(|&right| right != place).map(|right| right - usize::from(right > place));
        html! {
            <div class="own-answer">
                <label>
                    <input
                        type="radio"
                        name="right-answer"
                        aria-label={t!(set::is_right, letter)}
                        checked={right == Some(place)}
                        onchange={send.reform(move |_| tick.clone())}
                    />
                    <b>{verbatim(letter)}</b>
                </label>
                <input type="text" dir="auto" autocomplete="off" data-input="own-answer" aria-label={t!(set::answer, letter)} value={answer.clone()} {oninput} />
                if answers.len() > FEWEST_ANSWERS || matches!(item.source, Source::Show(_)) {
                    <Button class="quiet remove" name={t!(set::remove_answer, letter)} single=true onclick={sending(send, change(fewer, still_right))} />
                }
            </div>
        }
    };
    let mut more = answers.clone();
    more.resize(FEWEST_ANSWERS.max(more.len() + 1), String::new());
    let label = if answers.is_empty() { t!(set::add_answers) } else { t!(set::add_answer) };
    html! {
        <div class="own-answers" role="group" aria-label={t!(set::tick_the_right_one)}>
            if !answers.is_empty() { <p class="title">{say(t!(set::tick_the_right_one))}</p> }
            <>{for answers.iter().enumerate().map(row)}</>
            if more.len() <= LETTERS.len() {
                <Button class="quiet" action="add-answer" {label} single=true onclick={sending(send, change(more, right))} />
            }
        </div>
    }
}
