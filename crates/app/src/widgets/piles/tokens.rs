//! The tokens of one pile: loose, in bundles, or in bundles that are joined to their partners.

use parity_activities::{
    games::nim::{Limit, Pairs},
    model::piles::columns,
};
use parity_core::{Group, grundy::Takes, nim::Position};
use yew::prelude::*;

use crate::{
    widgets::{
        colour,
        controls::flag,
        prose::{say, verbatim},
    },
    words::t,
};

/// How many tokens wide a paired bundle is. Eight lie in two rows, to fit a phone.
pub fn width(bundle: Group) -> u16 {
    bundle.value().min(4)
}

pub struct Tokens {
    pub size: u16,
    /// How many are about to go, and how many a winning move takes.
    pub going: u16,
    pub winning: u16,
    /// Whether there are too many to draw, so that each bundle is one labelled sack.
    pub in_sacks: bool,
}

impl Tokens {
    pub fn loose(&self) -> Html {
        self.run(self.size, self.size)
    }

    /// Each token that a move may start from has its amount on it. Beyond `most` tokens, the rest are one sack.
    pub fn numbered(&self, limit: &Limit, most: u16) -> Html {
        let drawn = if self.size > most { Takes::MOST as u16 } else { self.size };
        let token = |take: u16| {
            self.piece("token", take, if limit.allows(take) { verbatim(take) } else { Html::default() })
        };
        html! {
            <>
                if drawn < self.size { <i class="sack g9">{verbatim(self.size - drawn)}</i> }
                <>{for (1..=drawn).rev().map(token)}</>
            </>
        }
    }

    pub fn bundled(&self) -> Html {
        Group::containing(self.size).map(|group| self.bundle(group, false)).collect()
    }

    /// Each size of bundle has a column, as in the table, so that a straight line joins a pair.
    pub fn paired(&self, position: &Position, pile: usize) -> Html {
        let slot = |group: Group| {
            let pairs = Pairs::of(position, group);
            let is_left_over = pairs.leftover == Some(pile);
            let goes_up = pairs.joined.iter().any(|&(first, second)| first < pile && pile <= second);
            let goes_down = pairs.joined.iter().any(|&(first, second)| first <= pile && pile < second);
            html! {
                <div
                    class={classes!("slot", colour(group))}
                    data-joins-up={flag(goes_up)}
                    data-joins-down={flag(goes_down)}
                    data-leftover={flag(is_left_over)}
                    ~style={format!("--tokens:{}", self.slot_width(group))}
                >
                    if group.contains(self.size) { {self.bundle(group, is_left_over)} }
                </div>
            }
        };
        Group::lowest(columns(position)).map(slot).collect()
    }

    fn slot_width(&self, group: Group) -> u16 {
        if self.in_sacks { 1 } else { width(group) }
    }

    /// A style that measures the empty slots after the last bundle, so that a tag can end where the tokens do.
    pub fn empty_end(&self) -> String {
        let slots = if self.size == 0 { 0 } else { self.size.trailing_zeros() as u8 };
        let tokens: u16 = Group::lowest(slots).map(|group| self.slot_width(group)).sum();
        format!("--empty-slots:{slots};--empty-tokens:{tokens}")
    }

    fn bundle(&self, group: Group, is_left_over: bool) -> Html {
        // This bundle and the smaller ones to its right.
        let from = self.size % (group.value() * 2);
        let label = verbatim(group.value());
        if self.in_sacks {
            return html!(<span class={classes!("sacks", colour(group))}>{self.piece("sack", from, label)}</span>);
        }
        html! {
            <span class={classes!("bundle", colour(group))}>
                {self.run(from, group.value())}
                <small>
                    <b>{label}</b>
                    if is_left_over { {say(t!(piles::left_over))} }
                </small>
            </span>
        }
    }

    fn run(&self, from: u16, count: u16) -> Html {
        (0..count).map(|index| self.piece("token", from - index, Html::default())).collect()
    }

    fn piece(&self, class: &'static str, take: u16, label: Html) -> Html {
        html! {
            <i
                {class}
                data-take={take.to_string()}
                data-going={flag(take <= self.going)}
                data-wins={flag(take <= self.winning)}
            >
                {label}
            </i>
        }
    }
}
