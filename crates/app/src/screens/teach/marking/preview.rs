//! Until there are marks, a picture of what they will look like.

use parity_activities::questions::{Mistake, Topic};
use yew::prelude::*;

use crate::{
    widgets::{
        cast::{Character, portrait},
        prose::{say, verbatim},
        question::cover::discs,
    },
    words::{feedback::mistake_name, questions, t},
};

const TOPICS: [Topic; 3] = [Topic::Xor, Topic::Checksum, Topic::Flip];
/// Whether each of two answers on each topic is right.
type Results = [[bool; 2]; TOPICS.len()];

pub fn view() -> Html {
    let pupils: [(_, _, Results); 3] = [
        (Character::Warden, t!(trick::warden), [[false, true], [true, true], [true, true]]),
        (Character::Flipper, t!(trick::flipper), [[false, false], [true, true], [true, false]]),
        (Character::Guesser, t!(trick::guesser), [[true, true], [true, true], [true, true]]),
    ];
    let wrong_xors =
        pupils.iter().flat_map(|(_, _, results)| results[0]).filter(|is_right| !is_right).count();
    html! {
        <div class="marks-preview">
            <p class="lead">{say(t!(marking::preview))}</p>
            <div class="card stack">
                <p class="note">{say(t!(marking::example))}</p>
                <p class="to-reteach">
                    <b>{say(t!(marking::mistakes))}</b>
                    {say(t!(marking::mistake, kind = mistake_name(Mistake::Carries), count = wrong_xors))}
                </p>
                <table>
                    <tr>
                        <th scope="col">{say(t!(marking::pupil))}</th>
                        <th scope="col">{say(t!(marking::total, asked = pupils[0].2.as_flattened().len()))}</th>
                        for topic in TOPICS { <th scope="col">{say(questions::topic(topic))}</th> }
                    </tr>
                    for (character, name, results) in pupils { {row(character, name, results)} }
                </table>
            </div>
            <p>{say(t!(marking::preview_mistakes))}</p>
        </div>
    }
}

fn row(character: Character, name: &str, results: Results) -> Html {
    let disc = |is_right| if is_right { "solved" } else { "missed" };
    html! {
        <tr>
            <th scope="row"><div class="row">{portrait(character)}{say(name)}</div></th>
            <td>{verbatim(results.as_flattened().iter().filter(|&&is_right| is_right).count())}</td>
            for answers in results { <td>{discs(&answers.map(disc))}</td> }
        </tr>
    }
}
