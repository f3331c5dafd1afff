//! Each term with a picture, beside its English.

use std::rc::Rc;

use parity_activities::{learn::pages::Glossary, model::layout::binary, session::Screen};
use parity_core::{Bits, Board, Group, Parity, Size, nim::Position};
use yew::prelude::*;

use crate::{
    screens::{ScreenView, Term, Visit, registry},
    widgets::{
        bit_grid::{circles, mosaic},
        cast::{self, Character, portrait},
        paper_board::PaperBoard,
        prose::{say, verbatim},
    },
    words::{faces, language, t},
};

impl ScreenView for Glossary {
    const TAB: Option<Screen> = Some(Screen::Path);

    fn name() -> &'static str {
        t!(glossary::name)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, _: &Visit) -> Html {
        html! {
            <div class="page glossary-page">
                <h1>{say(t!(glossary::name))}</h1>
                <p class="note">{say(t!(glossary::about))}</p>
                <div class="glossary">{for terms().map(Term::html)}</div>
            </div>
        }
    }
}

fn term(id: &'static str, name: fn() -> &'static str, about: &str, picture: Html) -> Term {
    Term { id, name, about: about.to_owned(), picture }
}

fn terms() -> impl Iterator<Item = Term> {
    [puzzle_terms(), code_terms(), registry::terms(), game_terms()].into_iter().flatten()
}

/// The story is told by the entries of its three characters.
pub(super) fn entry(id: &str) -> Html {
    let ids: &[&str] = if id == "story" { &["warden", "flipper", "guesser"] } else { &[id] };
    terms().filter(|term| ids.contains(&term.id)).map(Term::html).collect()
}

impl Term {
    fn html(self) -> Html {
        let Self { name, about, picture, .. } = self;
        html! {
            <section class="card">
                <div class="picture" dir="ltr" aria-hidden="true">{picture}</div>
                <div>
                    <h2>{say(name())}</h2>
                    if language::current().tag != "en" {
                        <p class="english">
                            <span lang="en" dir="ltr" translate="no">
                                {language::english().while_current(name)}
                            </span>
                        </p>
                    }
                    <p>{say(about)}</p>
                </div>
            </section>
        }
    }
}

fn puzzle_terms() -> Vec<Term> {
    let size = Size::new(4).expect("it is a power of two");
    let key = size.square(2).expect("the board has it");
    let board = |key| PaperBoard { size, coins: None, shaded: None, key }.html(String::new());
    let coin = |class, is_heads| html!(<div {class}>{verbatim(faces::mark(is_heads))}</div>);
    vec![
        term("heads", || t!(glossary::heads), t!(glossary::heads_about), coin("big-coin heads", true)),
        term("tails", || t!(glossary::tails), t!(glossary::tails_about), coin("big-coin", false)),
        term("square", || t!(glossary::square), t!(glossary::square_about), board(None)),
        term(
            "key",
            || t!(glossary::key),
            &t!(glossary::key_about, square = key),
            html!(<>{board(Some(key))}{cast::key()}</>),
        ),
        term("warden", || t!(glossary::warden), t!(glossary::warden_about), portrait(Character::Warden)),
        term("flipper", || t!(glossary::flipper), t!(glossary::flipper_about), portrait(Character::Flipper)),
        term("guesser", || t!(glossary::guesser), t!(glossary::guesser_about), portrait(Character::Guesser)),
        term("even", || t!(glossary::even), t!(glossary::even_about), mosaic("111/111")),
        term("odd", || t!(glossary::odd), t!(glossary::odd_about), mosaic("111x/111")),
    ]
}

fn code_terms() -> Vec<Term> {
    const DIGITS: u8 = 3;
    let board = Board::from_faces(&[true, true, true, false]).expect("four coins make a board");
    let group = Group::new(2).expect("it is a power of two");
    let coins =
        |shaded| PaperBoard { size: board.size(), coins: Some(board), shaded, key: None }.html(String::new());
    let piles = Position::new(&[3, 5]).expect("they are small piles");
    let (first, second, nim_sum) = (piles.piles()[0], piles.piles()[1], piles.nim_sum().number());
    let digits = |number| binary(number, DIGITS);
    let lines =
        |class, lines: &[String]| html!(<div {class}>for line in lines { <div>{verbatim(line)}</div> }</div>);
    let places: String = Group::lowest(DIGITS).map(|place| place.value().to_string()).collect();
    let data = Bits::of_number(0b100, DIGITS.into());
    let bits: String = data.iter().map(|is_one| if is_one { '1' } else { '0' }).collect();
    let parity_bit = html!(<b>{u8::from(Parity::Even.bit_for(data))}</b>);
    vec![
        term(
            "binary",
            || t!(glossary::binary),
            &t!(glossary::binary_about, binary = &digits(second), sum = second),
            lines("figures places", &[places, digits(second)]),
        ),
        term(
            "group",
            || t!(glossary::group),
            &t!(glossary::group_about, group, heads = board.heads_in(group)),
            coins(Some(group)),
        ),
        term(
            "board-number",
            || t!(glossary::board_number),
            &t!(glossary::board_number_about, sum = board.checksum().number()),
            coins(None),
        ),
        term(
            "xor",
            || t!(glossary::xor),
            &t!(
                glossary::xor_about,
                first = &digits(first),
                second = &digits(second),
                result = &digits(nim_sum)
            ),
            lines("figures total", &[first, second, nim_sum].map(digits)),
        ),
        term(
            "parity-bit",
            || t!(glossary::parity_bit),
            t!(glossary::parity_bit_about),
            html!(<div class="figures">{verbatim(bits)}{parity_bit}</div>),
        ),
        term("bit", || t!(glossary::bit), t!(glossary::bit_about), lines("figures", &[digits(second)])),
        term("hamming-code", || t!(glossary::hamming_code), t!(glossary::hamming_code_about), circles()),
    ]
}

fn game_terms() -> Vec<Term> {
    let piles = Position::new(&[3, 5]).expect("they are small piles");
    let (first, second, nim_sum) = (piles.piles()[0], piles.piles()[1], piles.nim_sum().number());
    let tokens = |size: u16| html!(<div class="counters">{for (0..size).map(|_| html!(<div />))}</div>);
    let bundles = Group::containing(second).map(|bundle| tokens(bundle.value()));
    vec![
        term("pile", || t!(glossary::pile), t!(glossary::pile_about), tokens(second)),
        term(
            "bundle",
            || t!(glossary::bundle),
            &t!(glossary::bundle_about, sum = second),
            html!(<div class="bundled">{for bundles}</div>),
        ),
        term(
            "nim-sum",
            || t!(glossary::nim_sum),
            &t!(glossary::nim_sum_about, nim_sum),
            html!(<div>{for [first, second].map(tokens)}</div>),
        ),
        term(
            "losing-position",
            || t!(glossary::losing_position),
            t!(glossary::losing_position_about),
            html!(<div>{for [first, first].map(tokens)}</div>),
        ),
        term("grundy-value", || t!(glossary::grundy_value), t!(glossary::grundy_value_about), mosaic("11x1")),
    ]
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    fn assert_terms_exist(folder: &Path, ids: &[&str]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                assert_terms_exist(&path, ids);
            } else if path.extension().is_some_and(|extension| extension == "ftl") {
                for rest in fs::read_to_string(&path).unwrap().split("](#").skip(1) {
                    let id = rest.split(')').next().unwrap();
                    assert!(ids.contains(&id), "{} names the unknown term {id}", path.display());
                }
            }
        }
    }

    #[test]
    fn every_hard_word_in_every_language_has_its_entry() {
        let ids: Vec<_> = terms().map(|term| term.id).chain(["story"]).collect();
        assert_terms_exist(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/locales"), &ids);
    }
}
