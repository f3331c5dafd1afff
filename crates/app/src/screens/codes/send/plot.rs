//! Each code's success against the noise: the exact curve, and the trials beside it.

use parity_activities::codes::send::{CODES, Line, MOST_NOISE, TRIALS};
use parity_core::line::Code;
use yew::prelude::*;

use super::name;
use crate::{widgets::prose::say, words::t};

/// The drawing is 1,000 trials high, and this many units wide for each percent of noise.
const ACROSS: usize = 60;
const TRIED: [u8; 9] = [0, 1, 2, 3, 5, 7, 10, 15, MOST_NOISE];
/// Each code has its own colour, dashes and marker, so that they differ in greyscale.
const STYLES: [(&str, &str); 5] = [
    ("curve g9", "m-16-16h32v32h-32z"),
    ("curve g4 dotted", "m0-22l20 36h-40z"),
    ("curve g5", "m-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0"),
    ("curve g1 dashed", "m0-24l22 24l-22 24l-22-24z"),
    ("curve g3 dash-dot", "m0 22l20-36h-40z"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub codes: Vec<Code>,
    pub bytes: usize,
    pub line: Line,
}

/// A component, since the trials are too slow to repeat while nothing changes.
#[component]
pub fn Plot(&Props { ref codes, bytes, line }: &Props) -> Html {
    let noise = line.noise;
    let noises: Vec<u8> = [noise].into_iter().chain(TRIED).collect();
    let (mut curves, mut rows) = (Vec::new(), Vec::new());
    for (code, (class, marker)) in CODES.into_iter().zip(STYLES).filter(|(code, _)| codes.contains(code)) {
        let (odds, tried) = (line.odds(code), line.successes(bytes, code, &noises));
        let average = odds.average_bits(f64::from(noise) / 100.0, bytes * 2);
        let bits = (average + 0.5) as usize;
        let is_fixed = average == odds.average_bits(0.0, bytes * 2);
        let expected = |x: usize| {
            (odds.chance(x as f64 / (ACROSS * 100) as f64, bytes * 2) * TRIALS as f64 + 0.5) as usize
        };
        let point = |x| format!("{}{x} {}", if x == 0 { 'M' } else { 'L' }, TRIALS - expected(x));
        let exact: String = (0..=usize::from(MOST_NOISE) * ACROSS).step_by(10).map(point).collect();
        let dot = |(&noise, right): (&u8, &usize)| {
            format!("M{} {}{marker}", usize::from(noise) * ACROSS, TRIALS - right)
        };
        curves.push(curve(class, exact, noises.iter().zip(&tried).map(dot).collect()));
        let sample = curve(class, "M0 30H220".into(), format!("M110 30{marker}"));
        rows.push(html! {
            <li {class}>
                <h2><svg class="key" viewBox="0 0 220 60" aria-hidden="true">{sample}</svg>{say(name(code))}</h2>
                <p>{say(t!(send::arrived_safely, safe = tried[0], trials = TRIALS))}</p>
                <div class="share-of" ~style={format!("--share:{}", tried[0])} />
                <p class="cost">{say(if is_fixed { t!(send::bits_sent, bits) } else { t!(send::average_bits, bits) })}</p>
                <p class="note">{say(t!(send::expected, safe = expected(usize::from(noise) * ACROSS)))}</p>
            </li>
        });
    }
    html! {
        <div class="plotted">
            <ol class="trials card">{rows}</ol>
            <figure class="plot card" dir="ltr">
                <figcaption>{say(t!(send::up_axis))}</figcaption>
                <svg viewBox="-200 -50 1460 1170" role="img" aria-label={t!(send::up_axis)}>
                    {axes(noise)}
                    {curves}
                </svg>
                <p class="note">{say(t!(send::across_axis))}</p>
            </figure>
        </div>
    }
}

fn curve(class: &'static str, line: String, dots: String) -> Html {
    html!(<g {class}><path d={line} /><path class="dots" d={dots} /></g>)
}

fn axes(noise: u8) -> Html {
    let width = usize::from(MOST_NOISE) * ACROSS;
    let label = |class: &'static str, x: usize, y: usize, text: String| html!(<text {class} x={x.to_string()} y={y.to_string()} translate="no">{text}</text>);
    let heights = (0..=TRIALS).step_by(TRIALS / 4);
    html! {
        <>
            <path
                class="grid-lines"
                d={heights.clone().map(|y| format!("M0 {y}H{width}")).collect::<String>()}
            />
            <path class="noise-line" d={format!("M{} 0V{TRIALS}", usize::from(noise) * ACROSS)} />
            for y in heights { {label("up", 0, y, (TRIALS - y).to_string())} }
            for noise in (0..=usize::from(MOST_NOISE)).step_by(5) {
                {label("across", noise * ACROSS, TRIALS, noise.to_string())}
            }
        </>
    }
}
