mod exam;
mod item;
mod own;
mod pages;
mod sheet;
mod working;

use std::rc::Rc;

use parity_activities::{
    model::Activity,
    session::Screen,
    teach::{
        homework::Homework,
        worksheet::{Action, MOST_VARIANTS, Pages, View, Worksheet},
    },
};
use parity_core::nim::Rule;
use yew::prelude::*;

use crate::{
    platform::address,
    screens::{Invitation, ScreenView, Shared, Visit, teach::lesson::card},
    widgets::{
        controls::{Fold, link, print_button, switch},
        fields::{count_select, select, select_by_index},
        paper_form::PaperForm,
        prose::say,
    },
    words::t,
};
use pages::{ToPrint, language_select};

impl ScreenView for Worksheet {
    const TAB: Option<Screen> = Some(Screen::Teachers);
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(sheets::name)
    }

    fn is_set_work(&self) -> bool {
        self.view == View::Sheet
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        if visit.is_withheld { damaged() } else { with_controls(self, send) }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(sheets::invitation), opens: t!(sheets::invitation_opens) })
    }
}

/// No other sheet is shown in place of the one that the link named.
fn damaged() -> Html {
    html! {
        <div class="page">
            <h1>{say(t!(sheets::damaged))}</h1>
            <p>{say(t!(sheets::damaged_advice))}</p>
            <div class="row">{link("button", t!(sheets::make_new), "show=worksheet")}</div>
        </div>
    }
}

fn with_controls(state: &Rc<Worksheet>, send: &Callback<Action>) -> Html {
    let text =
        switch(t!(sheets::text), &[t!(sheets::normal), t!(sheets::large)], state.text, send, Action::Text);
    let pages_to_print = html!(<ToPrint state={Shared(state.clone())} />);
    match state.view {
        View::Sheet => html! {
            <div class="page">
                <div class="stack screen-only">
                    <div class="row"><h1>{say(t!(sheets::pupils_title))}</h1>{text}{print_button()}</div>
                </div>
                {pages_to_print}
            </div>
        },
        View::Controls => {
            let (paper, is_seeded) = (state.paper(), state.paper().seeded().is_some());
            let form = PaperForm {
                paper,
                lesson: state.lesson().map(card::taught),
                is_on_paper: true,
                kind: Html::default(),
                outputs: is_seeded.then(|| [Homework::link_to(paper, state.lesson()), state.link()]),
                send: send.reform(Action::Paper),
            };
            // The longest of the addresses that its pages carry.
            let address = address::shareable(&(state.link_to_variant(1, false) + "&faces=bits"));
            form.html(html! {
                <>
                    <div class="card stack screen-only">
                        <div class="row printing">{page_counts(state)}{print_button()}</div>
                        <div class="row">
                            if is_seeded { {variant_selects(state, send)} }
                            {pages_select(state, send)}
                        </div>
                        if address.len() > address::LONGEST_SAFE_LINK { <p>{say(t!(sheets::no_code))}</p> }
                        <Fold title={t!(sheets::more_options)}>
                            <div class="row">
                                if state.has_two_rules() { {rule_select(state, send)} }
                                {text}
                                {language_select(state, send)}
                                <p class="note">{say(t!(sheets::print_help))}</p>
                            </div>
                        </Fold>
                    </div>
                    {pages_to_print}
                </>
            })
        }
    }
}

fn rule_select(state: &Worksheet, send: &Callback<Action>) -> Html {
    const RULES: [Option<Rule>; 3] = [Some(Rule::LastWins), Some(Rule::LastLoses), None];
    let labels = [t!(sheets::last_wins), t!(sheets::last_loses), t!(sheets::both_rules)];
    let offered = if state.paper().seeded().is_some_and(|paper| paper.mixes_rules()) { 3 } else { 2 };
    let chosen = RULES[..offered].iter().position(|&rule| rule == state.rule).unwrap_or_default();
    let choose = send.reform(|index: usize| Action::Rule(RULES[index]));
    select_by_index(t!(sheets::rule), None, &labels[..offered], chosen, &choose)
}

fn variant_selects(state: &Worksheet, send: &Callback<Action>) -> Html {
    let (set_count, show) = (send.reform(Action::Variants), send.reform(Action::Variant));
    html! {
        <>
            {count_select(t!(sheets::variants), state.variants, MOST_VARIANTS, &set_count)}
            if state.variants > 1 && matches!(state.pages, Pages::SheetAndKey | Pages::Sheet) {
                {count_select(t!(sheets::show_variant), state.variant, state.variants, &show)}
            }
        </>
    }
}

fn pages_select(state: &Worksheet, send: &Callback<Action>) -> Html {
    let labels = [
        t!(sheets::sheet_and_key),
        t!(sheets::one_sheet),
        t!(sheets::every_sheet),
        t!(sheets::every_key),
        t!(sheets::everything),
    ];
    select(t!(sheets::pages), &labels, state.pages, send, Action::Pages)
}

fn page_counts(state: &Worksheet) -> Html {
    let (sheets, keys) = state.to_print();
    let count = |variants: &[u8], key| {
        variants.iter().map(|&variant| state.printed(variant, key).pages.len()).sum::<usize>()
    };
    html! {
        <div>
            if !sheets.is_empty() { <p>{say(t!(sheets::question_pages, pages = count(&sheets, false)))}</p> }
            if !keys.is_empty() { <p>{say(t!(sheets::answer_pages, pages = count(&keys, true)))}</p> }
        </div>
    }
}
