//! The homework that a teacher has set, each with how many have handed it in.

use parity_activities::{
    model::Activity,
    teach::{
        markbook::{Kind, Markbook, recent::RecentSet, roll::Roll},
        marking::Marking,
    },
};
use yew::prelude::*;

use crate::{
    widgets::prose::{quote, say},
    words::{language::readers_locale, questions, t},
};

/// It may quote the teacher, so it has no markup.
pub fn title(book: &Markbook, set: &RecentSet) -> String {
    book.text(Kind::Title, set.key).map_or_else(|| questions::usual_title(&set.paper), str::to_owned)
}

pub fn date(set: &RecentSet) -> String {
    readers_locale().date(&set.made)
}

/// `waiting` is how many names the teacher has still to check against the class list.
pub fn handed_in(count: usize, class: Option<usize>, waiting: usize) -> String {
    match class {
        Some(class) if waiting > 0 => t!(teachers::handed_in_waiting, count, class, waiting),
        Some(class) => t!(teachers::handed_in_of, count, class),
        None => t!(teachers::handed_in, count),
    }
}

pub fn progress(roll: &Roll) -> String {
    handed_in(roll.handed_in(), roll.list.as_ref().map(|list| list.pupils.len()), roll.doubts().len())
}

/// Links to their marks.
pub fn links(book: &Markbook, sets: &[&RecentSet]) -> Html {
    let link = |set: &&RecentSet| {
        let roll = book.roll(set.key);
        let share = roll
            .list
            .as_ref()
            .map(|list| format!("--share: {}%", roll.handed_in() * 100 / list.pupils.len()));
        html! {
            <a class="card" href={format!("#{}", set.paper.link_to(Marking::NAME))} ~style={share.unwrap_or_default()}>
                <b dir="auto">{quote(&title(book, set))}</b>
                {" "}
                <small>{say(format!("{} · {}", progress(&roll), date(set)))}</small>
            </a>
        }
    };
    html!(<div class="homework-list">{for sets.iter().map(link)}</div>)
}
