//! The one form behind homework and worksheets: the choices, and beside them either output.

use parity_activities::{
    material::any_paper::AnyPaper,
    model::Named,
    questions::{
        Level, Topic,
        paper::{Action, MOST_QUESTIONS, Paper},
    },
};
use yew::prelude::*;

use super::{
    controls::{Button, link, sending, switch},
    fields::count_select,
    prose::say,
    topic::{paper_tiles_and, pictured, pictured_topic},
    undo::UndoRedo,
};
use crate::words::{questions, t};

pub struct PaperForm<'a> {
    pub paper: &'a AnyPaper,
    /// The title of the lesson that it is for.
    pub lesson: Option<String>,
    pub is_on_paper: bool,
    /// The links to these questions on devices, and on paper.
    pub outputs: Option<[String; 2]>,
    /// Stands first among the choices. For the path it is all of them.
    pub kind: Html,
    pub send: Callback<Action>,
}

impl PaperForm<'_> {
    pub fn html(self, output: Html) -> Html {
        let labels = [t!(paper::on_devices), t!(paper::on_paper)];
        let tab = |(index, target): (usize, &String)| {
            let current = (index == usize::from(self.is_on_paper)).then_some("page");
            html!(<a href={format!("#{target}")} aria-current={current}>{say(labels[index])}</a>)
        };
        html! {
            <div class="page paper-form">
                <div class="row spread screen-only">
                    <h1>{say(t!(paper::headline))}</h1>
                    if self.paper.seed().is_some() { <UndoRedo /> }
                </div>
                <div class="card stack paper-choices screen-only">
                    {self.kind}
                    if let Some(paper) = self.paper.seeded() {
                        {choices(&paper, self.lesson.as_deref(), &self.send)}
                    } else if self.paper.path().is_none() {
                        {paper_tiles_and(self.paper, own_tiles(self.paper))}
                        {link("bridge", t!(set::back), "show=set")}
                    }
                </div>
                <div class="outputs screen-only">{for self.outputs.iter().flatten().enumerate().map(tab)}</div>
                <div class="stack output">{output}</div>
            </div>
        }
    }
}

/// The kinds of a teacher's own tasks that only paper has. Finding them takes every exhibit's code, which pupils do without.
fn own_tiles(paper: &AnyPaper) -> Vec<Html> {
    let AnyPaper::Own(set) = paper else { return Vec::new() };
    let unmarked = || set.items.iter().filter(|item| item.source.question().is_none());
    let mut tiles = Vec::new();
    if unmarked().any(|item| item.lettered().is_empty()) {
        tiles.push(pictured("xoox/oxxo/xoxo", t!(paper::own_positions)));
    }
    if unmarked().any(|item| !item.lettered().is_empty()) {
        tiles.push(pictured("A✓/CD", t!(paper::own_lettered)));
    }
    tiles
}

fn choices(paper: &Paper, lesson: Option<&str>, send: &Callback<Action>) -> Html {
    let heading = lesson.map_or_else(|| t!(paper::topics).into(), |title| t!(paper::for_lesson, title));
    let has_a_board = paper.questions("").iter().any(|question| question.board().is_some());
    html! {
        <>
            <h2>{say(heading)}</h2>
            <div class="row ticks every-topic">
                for topic in Topic::IN_TEACHING_ORDER {
                    <Button pressed={paper.has(topic)} onclick={sending(send, Action::Toggle(topic))}>
                        {pictured_topic(topic)}
                    </Button>
                }
            </div>
            <div class="row">
                {switch(t!(common::level), Level::NAMES, paper.level, send, Action::Level)}
                {count_select(t!(paper::questions), paper.count, MOST_QUESTIONS, &send.reform(Action::Count))}
                <Button label={t!(paper::new_questions)} onclick={sending(send, Action::Reseed)} />
            </div>
            <div role="status">{left_out(paper, send)}</div>
            if has_a_board { <p class="note">{say(t!(paper::levels))}</p> }
        </>
    }
}

/// Names the ticked topics that get no question, and offers enough questions for them all.
fn left_out(paper: &Paper, send: &Callback<Action>) -> Html {
    let (plan, mut missing) = (paper.plan(), paper.topics());
    let enough = missing.len() as u8;
    missing.retain(|topic| !plan.contains(topic));
    let names: Vec<String> = missing.iter().map(|&topic| format!("*{}*", questions::topic(topic))).collect();
    html! {
        if !names.is_empty() {
            <div class="warning stack">
                <p>{say(t!(paper::left_out, topics = &names))}</p>
                <div class="row">
                    <Button
                        label={t!(paper::ask_enough, count = enough)}
                        onclick={sending(send, Action::Count(enough))}
                    />
                </div>
            </div>
        }
    }
}
