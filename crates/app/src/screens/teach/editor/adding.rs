//! What can be added to a set: the position that the teacher came from, a generated question,
//! or one of our lessons.

use parity_activities::{
    material::{any_paper::AnyPaper, script::LESSONS, set::Source},
    model::Named,
    questions::{Level, Question, Topic},
    teach::editor::Action,
};
use yew::prelude::*;

use super::steps::Thumbnail;
use crate::{
    screens::{
        Sharing, Visit,
        teach::lesson::{card, step_name},
    },
    widgets::{
        cast::Speech,
        controls::{Button, Fold, link, sending},
        fields::select_by_index,
        prose::say,
    },
    words::{questions, t},
};

pub fn ticket_button(question: Question, visit: &Visit) -> Html {
    let sharing = Sharing::homework(&AnyPaper::Ticket(question.into()));
    html! {
        <Button
            class="quiet"
            action="ticket"
            label={t!(set::exit_ticket)}
            onclick={sending(&visit.share, Some(sharing))}
        />
    }
}

/// The ways in which the position that the teacher came from can be added.
pub fn waiting(source: &Source, send: &Callback<Action>, visit: &Visit) -> Html {
    let label = match source {
        Source::Show(_) => Some(t!(set::show_it)),
        Source::Step(..) | Source::Words => Some(t!(set::add_the_step)),
        Source::Ask(_) => None,
    };
    let questions = source.fitting_questions();
    let ask = |question: &Question| {
        html! {
            <div class="row choice">
                <Button
                    action="add-question"
                    label={t!(set::ask_it, question = &questions::ask(question))}
                    single=true
                    onclick={sending(send, Action::Add(Source::Ask(*question)))}
                />
                {ticket_button(*question, visit)}
            </div>
        }
    };
    html! {
        <div class="card stack offer">
            <h2>{say(t!(set::add_this))}</h2>
            <div class="with-thumbnail">
                <Thumbnail source={source.hidden()} />
                <div class="stack">
                    <div class="row">
                        if let Some(label) = label {
                            <Button
                                class="primary"
                                action="add-show"
                                {label}
                                single=true
                                onclick={sending(send, Action::Add(source.clone()))}
                            />
                        }
                    </div>
                    for question in &questions { {ask(question)} }
                    if !questions.is_empty() {
                        <p class="note">{say(t!(set::about_tickets))}</p>
                    } else if matches!(source, Source::Show(_)) {
                        <p class="note">{say(t!(set::no_question_fits))}</p>
                    }
                    <div class="row">
                        <Button
                            class="quiet"
                            label={t!(set::cancel)}
                            onclick={sending(send, Action::Cancel)}
                        />
                    </div>
                </div>
            </div>
        </div>
    }
}

/// What an empty lesson offers.
pub fn our_lessons(send: &Callback<Action>) -> Html {
    html! {
        <>
            <Speech><p>{say(t!(set::welcome))}</p></Speech>
            <div class="lessons-to-copy">
                for index in card::in_order() {
                    <Button class="card" single=true onclick={sending(send, Action::AddLesson(index))}>
                        {card::picture(&LESSONS[index])}
                        <b>{say(card::title(&LESSONS[index]))}</b>
                        {card::ages_and_time(&LESSONS[index])}
                    </Button>
                }
                <Button class="card blank-lesson" single=true onclick={sending(send, Action::StartBlank)}>
                    <span class="lesson-picture" />
                    <b>{say(t!(set::start_blank))}</b>
                </Button>
            </div>
        </>
    }
}

pub fn no_steps() -> Html {
    html!(<div class="no-steps"><Speech><p>{say(t!(set::no_steps_yet))}</p></Speech></div>)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub send: Callback<Action>,
}

/// A place in a list, and what changes it.
#[hook]
fn use_choice(first: usize) -> (usize, Callback<usize>) {
    let chosen = use_state(|| first);
    (*chosen, Callback::from(move |index| chosen.set(index)))
}

#[component]
pub fn Sources(Props { send }: &Props) -> Html {
    let ((topic, set_topic), (level, set_level)) = (use_choice(0), use_choice(Level::One.index()));
    let ((listed, set_lesson), (step, set_step)) = (use_choice(0), use_choice(0));
    let topics = Topic::IN_TEACHING_ORDER;
    let lessons: Vec<String> = card::in_order().map(|index| card::title(&LESSONS[index])).collect();
    let lesson = card::in_order().nth(listed).expect("it is one of the list");
    let own_steps = (0..LESSONS[lesson].steps.len()).map(|index| step_name(&Source::Step(lesson, index)));
    let steps: Vec<String> = [t!(set::every_step).into()].into_iter().chain(own_steps).collect();
    let add_steps = step
        .checked_sub(1)
        .map_or(Action::AddLesson(lesson), |index| Action::Add(Source::Step(lesson, index)));
    let first_step = set_step.clone();
    let set_lesson = set_lesson.reform(move |index| {
        first_step.emit(0);
        index
    });
    html! {
        <div class="card stack sources">
            <h2>{say(t!(set::add_a_step))}</h2>
            <Button action="add-words" label={t!(set::add_words)} single=true onclick={sending(send, Action::Add(Source::Words))} />
            <Button action="add-lettered" label={t!(set::add_lettered)} single=true onclick={sending(send, Action::AddLettered)} />
            <Fold title={t!(set::any_position)}>
                <div class="row">
                    {link("button", t!(set::to_board), "show=board")}
                    {link("button", t!(nim::name), "show=nim")}
                    {link("button", t!(puzzles::name), "show=puzzles")}
                    <p class="note">{say(t!(set::how_to_start))}</p>
                </div>
            </Fold>
            <Fold title={t!(set::add_generated)}>
                <div class="row">
                    {select_by_index(t!(set::topic), None, &topics.map(questions::topic), topic, &set_topic)}
                    {select_by_index(t!(common::level), None, Level::NAMES, level, &set_level)}
                    <Button
                        action="add-generated"
                        label={t!(set::add_chosen)}
                        onclick={sending(send, Action::AddGenerated(topics[topic], Level::ALL[level]))}
                    />
                </div>
            </Fold>
            <Fold title={t!(set::add_from_lesson)}>
                <div class="row">
                    {select_by_index(t!(lesson::name), None, &lessons, listed, &set_lesson)}
                    {select_by_index(t!(lesson::step), None, &steps, step, &set_step)}
                    <Button label={t!(set::add_chosen)} single=true onclick={sending(send, add_steps)} />
                </div>
            </Fold>
        </div>
    }
}
