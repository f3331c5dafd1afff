//! Piles of tokens. Pointing at a token means taking it and those to its right.

mod tokens;

use parity_activities::{games::nim::Limit, model::piles::columns};
use parity_core::{
    Group,
    nim::{Move, Position},
};
use yew::prelude::*;

use self::tokens::Tokens;
use super::{
    controls::{Button, sending},
    game::markup::{block, paragraph},
};
use crate::{
    platform::dom,
    widgets::{
        controls::flag,
        prose::{say, verbatim},
    },
    words::{numbers, piles, t},
};

/// A larger pile is drawn as labelled sacks.
pub const MOST_TOKENS: u16 = 20;
/// With limited takes bundles mean nothing, so more tokens are drawn, in rows of this many.
const MOST_LOOSE_TOKENS: u16 = 32;
const LOOSE_ROW: u16 = 7;
/// If the piles need more lines than this, their rows are twice as long.
const MOST_LOOSE_LINES: u16 = 6;
/// With a larger pile, the columns of pairs have room only for sacks.
pub const MOST_PAIRED_TOKENS: u16 = 15;

#[derive(Clone, PartialEq)]
pub struct Piles {
    pub position: Position,
    /// Sets the tokens' size, so that they do not grow as the game goes on.
    pub start: Position,
    pub limit: Limit,
    pub bundles: bool,
    /// The tokens that are about to go.
    pub going: Option<Move>,
    /// The move that a button at its pile confirms.
    pub picked: Option<Move>,
    /// The move just made, whose tokens leave outlines.
    pub gone: Option<Move>,
    pub winning: Vec<Move>,
    /// Without them the piles are only to be looked at.
    pub events: Option<Events>,
}

#[derive(Clone, PartialEq)]
pub struct Events {
    pub point: Callback<Option<Move>>,
    pub pick: Callback<Move>,
    pub confirm: Callback<()>,
}

impl Piles {
    pub fn html(self) -> Html {
        self.html_with_pairs(false)
    }

    /// If `paired`, the piles are in bundles, equal bundles are joined, and each leftover is marked.
    pub fn html_with_pairs(self, paired: bool) -> Html {
        let (count, columns) = (self.start.piles().len(), columns(&self.start));
        let is_limited = self.limit != Limit::None;
        let slots = match (paired, self.largest()) {
            (_, largest) if is_limited => {
                let is_crowded = count > 1 && largest.div_ceil(LOOSE_ROW) * count as u16 > MOST_LOOSE_LINES;
                largest.min(if is_crowded { 2 * LOOSE_ROW } else { LOOSE_ROW })
            }
            (false, largest) => largest.min(MOST_TOKENS),
            (true, ..=MOST_PAIRED_TOKENS) => Group::lowest(columns).map(tokens::width).sum(),
            (true, _) => u16::from(columns) * 5 / 4,
        };
        // The rings round the bundles take about the room of one token.
        let slots = slots.max(5) + u16::from(paired || self.bundles);
        let lines = match self.largest() {
            largest if is_limited => largest.clamp(1, MOST_LOOSE_TOKENS).div_ceil(slots),
            8..=MOST_PAIRED_TOKENS if paired => 2,
            _ => 1,
        };
        html! {
                           <div
                               class="piles-space"
                               dir="ltr"
                               ~style={format!("--piles:{count};--slots:{slots};--lines:{lines}")}
                           >
                               <div class="piles-frame">
                                   <div
                                       class="piles"
                                       data-roomy={flag(count <= 5)}
                                       data-paired={flag(paired)}
                data-limited={flag(is_limited)}
        data-wrapped={flag(lines > 1)}
        data-tagged={flag(!self.winning.is_empty() || self.gone.is_some())}
                                       data-playable={flag(self.events.is_some())}
                                   >
                                       for pile in 0..self.position.piles().len() {
                                           <PileRow piles={self.with_moves_on(pile)} {pile} {paired} />
                                       }
                                   </div>
                               </div>
                           </div>
                       }
    }

    /// Without the moves on other piles, so that pointing at one pile does not draw the rest again.
    fn with_moves_on(&self, pile: usize) -> Self {
        let here = |chosen: Option<Move>| chosen.filter(|chosen| chosen.pile == pile);
        let winning = self.winning.iter().copied().filter(|winning| winning.pile == pile).collect();
        Self {
            going: here(self.going),
            picked: here(self.picked),
            gone: here(self.gone),
            winning,
            ..self.clone()
        }
    }

    fn largest(&self) -> u16 {
        self.start.piles().iter().copied().max().unwrap_or(1)
    }

    /// A pile, and beside it either the button that confirms its move or its tags.
    fn row(&self, pile: usize, paired: bool) -> Html {
        let size = self.position.piles()[pile];
        let take = |chosen: Option<Move>| chosen.map_or(0, |chosen| chosen.take);
        let picked = take(self.picked.filter(|picked| picked.take <= size));
        let gone = take(self.gone);
        let winning: Vec<u16> = self.winning.iter().map(|winning| winning.take).collect();
        let in_sacks = if paired { self.largest() > MOST_PAIRED_TOKENS } else { size > MOST_TOKENS };
        let tokens = Tokens {
            size,
            going: take(self.going),
            winning: winning.first().copied().unwrap_or(0),
            in_sacks,
        };
        let drawn = match (paired, self.bundles || in_sacks) {
            _ if self.limit != Limit::None => tokens.numbered(&self.limit, MOST_LOOSE_TOKENS),
            (true, _) => tokens.paired(&self.position, pile),
            (false, true) => tokens.bundled(),
            (false, false) => tokens.loose(),
        };
        let element = NodeRef::default();
        let beside = match &self.events {
            Some(events) if picked > 0 => {
                confirm_button(Move { pile, take: picked }, events, element.clone())
            }
            _ => {
                let taken = (gone > 0).then(|| paragraph("tag", &t!(piles::taken, count = gone)));
                // Among lines and numbers the red tokens are enough to look at.
                let is_busy = paired && !in_sacks || self.limit != Limit::None;
                let class = if is_busy { "unseen" } else { "tag wins" };
                let wins = (!winning.is_empty())
                    .then(|| paragraph(class, &t!(piles::take_wins, amounts = &numbers(&winning))));
                block("tags", taken.into_iter().chain(wins).collect())
            }
        };
        let spoken = piles::spoken(&self.position, pile, paired, self.events.is_some());
        let most = if self.limit == Limit::None { MOST_TOKENS } else { MOST_LOOSE_TOKENS };
        let outlines = if !paired && size + gone <= most { gone } else { 0 };
        let style = paired.then(|| tokens.empty_end());
        let tokens = html! {
        <div class="tokens" ~style={style.unwrap_or_default()}>{drawn}<>{for (0..outlines).map(|_| html!(<i class="token gone" />))}</></div>
                };
        html! {
            <div class="pile-row" data-picked={flag(picked > 0)}>
                {self.pile(pile, picked, spoken, element, tokens)}
                {beside}
            </div>
        }
    }

    fn pile(&self, pile: usize, picked: u16, spoken: String, element: NodeRef, tokens: Html) -> Html {
        let size = self.position.piles()[pile];
        let move_at = move |event: &Event| dom::number_at(event, "data-take").map(|take| Move { pile, take });
        let events = self.events.clone();
        let amounts = self.limit.amounts(size);
        let most = amounts.clone().next_back().unwrap_or(0);
        let more = amounts.clone().find(|&take| take > picked).unwrap_or(most);
        let fewer = amounts.rev().find(|&take| take < picked).unwrap_or(0);
        let on_key = |Events { pick, confirm, .. }: Events| {
            move |event: KeyboardEvent| {
                match event.key().as_str() {
                    "ArrowUp" | "ArrowLeft" => pick.emit(Move { pile, take: more }),
                    "ArrowDown" | "ArrowRight" => pick.emit(Move { pile, take: fewer }),
                    "End" => pick.emit(Move { pile, take: most }),
                    "Home" | "Escape" => pick.emit(Move { pile, take: 0 }),
                    "Enter" | " " if picked > 0 => confirm.emit(()),
                    _ => return,
                }
                event.prevent_default();
            }
        };
        let playable = events.is_some();
        html! {
            <div
                class="pile"
                ref={element}
                data-pile={pile.to_string()}
                data-size={size.to_string()}
                role={if playable { "spinbutton" } else { "img" }}
                tabindex="0"
                aria-label={spoken}
                aria-valuemin={playable.then_some("0")}
                aria-valuemax={playable.then(|| most.to_string())}
                aria-valuenow={playable.then(|| picked.to_string())}
                onkeydown={events.clone().map(on_key)}
                onmousemove={events
                    .as_ref()
                    .map(|events| events.point.reform(move |event: MouseEvent| move_at(&event)))}
                onmouseleave={events.as_ref().map(|events| events.point.reform(|_| None))}
                onclick={events.map(|events| {
                    move |event: MouseEvent| {
                        if let Some(chosen) = move_at(&event) {
                            events.pick.emit(chosen)
                        }
                    }
                })}
            >
                <div class="pile-name">{say(piles::name(pile))}<b>{verbatim(size)}</b></div>
                {tokens}
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    piles: Piles,
    pile: usize,
    paired: bool,
}

#[component]
fn PileRow(RowProps { piles, pile, paired }: &RowProps) -> Html {
    piles.row(*pile, *paired)
}

fn confirm_button(picked: Move, events: &Events, pile: NodeRef) -> Html {
    // The button goes with the move, so the focus returns to its pile.
    let confirm = events.confirm.reform(move |()| dom::focus(&pile));
    html! {
        <Button
            class="flip confirm"
            name={piles::a_move(picked)}
            single=true
            onclick={sending(&confirm, ())}
        >
            {say(t!(piles::confirm, count = picked.take))}
        </Button>
    }
}
