//! Piles of tokens. Pointing at a token means taking it and those to its right.

use parity_core::{
    Group,
    nim::{Move, Position},
};
use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        colour,
        controls::flag,
        prose::{paragraph, say, verbatim, when},
    },
    words::{piles, t},
};

/// A larger pile is drawn as labelled bundles.
const MOST_TOKENS: u16 = 20;

pub struct Piles {
    pub position: Position,
    /// Sets the tokens' size, so that they do not grow as the game goes on.
    pub start: Position,
    pub bundles: bool,
    /// The tokens that are about to go.
    pub going: Option<Move>,
    pub picked: Option<Move>,
    /// The move just made, whose tokens leave outlines.
    pub gone: Option<Move>,
    pub winning: Vec<Move>,
    /// Without them the piles are only to be looked at.
    pub events: Option<Events>,
}

#[derive(Clone)]
pub struct Events {
    pub point: Callback<Option<Move>>,
    pub pick: Callback<Move>,
    pub confirm: Callback<()>,
}

impl Piles {
    pub fn html(self) -> Html {
        let largest = self.start.piles().iter().copied().max().unwrap_or(1);
        let style = format!("--piles:{};--slots:{}", self.start.piles().len(), largest.clamp(5, MOST_TOKENS));
        html! {
            <div class="piles-space" dir="ltr" ~style={style}><div class="piles-frame">
                <div class="piles" data-roomy={flag(self.start.piles().len() <= 5)}>
                    {for self.position.piles().iter().enumerate().map(|(pile, &size)| self.pile(pile, size))}
                </div>
            </div></div>
        }
    }

    fn pile(&self, pile: usize, size: u16) -> Html {
        let here = |chosen: Option<Move>| {
            chosen.filter(|chosen| chosen.pile == pile).map_or(0, |chosen| chosen.take)
        };
        let (picked, gone) = (here(self.picked), here(self.gone));
        let winning = here(self.winning.iter().copied().find(|winning| winning.pile == pile));
        let move_at = move |event: &Event| dom::number_at(event, "data-take").map(|take| Move { pile, take });
        let events = self.events.clone();
        let on_key = |Events { pick, confirm, .. }: Events| {
            move |event: KeyboardEvent| {
                match event.key().as_str() {
                    "ArrowUp" | "ArrowLeft" => pick.emit(Move { pile, take: (picked + 1).min(size) }),
                    "ArrowDown" | "ArrowRight" => pick.emit(Move { pile, take: picked.saturating_sub(1) }),
                    "End" => pick.emit(Move { pile, take: size }),
                    "Home" | "Escape" => pick.emit(Move { pile, take: 0 }),
                    "Enter" | " " if picked > 0 => confirm.emit(()),
                    _ => return,
                }
                event.prevent_default();
            }
        };
        let playable = events.is_some();
        let spoken = match playable {
            true => t!(piles::spoken_playable, pile = piles::letter(pile), size),
            false => t!(piles::spoken, pile = piles::letter(pile), size),
        };
        html! {
            <div
                class="pile"
                data-pile={pile.to_string()}
                data-size={size.to_string()}
                role={if playable { "spinbutton" } else { "img" }}
                tabindex="0"
                aria-label={spoken}
                aria-valuemin={playable.then_some("0")}
                aria-valuemax={playable.then(|| size.to_string())}
                aria-valuenow={playable.then(|| picked.to_string())}
                onkeydown={events.clone().map(on_key)}
                onmousemove={events.as_ref().map(|events| events.point.reform(move |event: MouseEvent| move_at(&event)))}
                onmouseleave={events.as_ref().map(|events| events.point.reform(|_| None))}
                onclick={events.map(|events| move |event: MouseEvent| if let Some(chosen) = move_at(&event) { events.pick.emit(chosen) })}
            >
                <div class="pile-name">{say(piles::name(pile))}<b>{verbatim(size)}</b></div>
                <div class="tokens">
                    {self.tokens(size, here(self.going), winning)}
                    {when(size + gone <= MOST_TOKENS, || (0..gone).map(|_| html!(<i class="token gone" />)).collect())}
                    <div class="tags">
                    {when(gone > 0, || paragraph("tag", t!(piles::taken, count = gone)))}
                    {when(winning > 0, || paragraph("tag wins", t!(piles::take, count = winning)))}</div>
                </div>
            </div>
        }
    }

    fn tokens(&self, size: u16, going: u16, winning: u16) -> Html {
        let piece = |class: &'static str, take: u16, label: Html| {
            html! { <i {class} data-take={take.to_string()} data-going={flag(take <= going)} data-wins={flag(take <= winning)}>{label}</i> }
        };
        let run = |from: u16, count: u16| {
            (0..count).map(|index| piece("token", from - index, Html::default())).collect::<Html>()
        };
        if !self.bundles && size <= MOST_TOKENS {
            return run(size, size);
        }
        let bundle = |group: Group| {
            // This bundle and the smaller ones to its right.
            let from = size % (group.value() * 2);
            let label = verbatim(group.value());
            let content = if size <= MOST_TOKENS {
                html!(<>{run(from, group.value())}<b>{label}</b></>)
            } else {
                piece("sack", from, label)
            };
            html! { <span class={classes!(if size <= MOST_TOKENS { "bundle" } else { "sacks" }, colour(group))}>{content}</span> }
        };
        Group::containing(size).map(bundle).collect()
    }
}
