use parity_activities::groups::hats::Hats;

use crate::{
    widgets::puzzle::Reply,
    words::{sentences, t},
};

pub fn headline(state: &Hats) -> String {
    let right = (0..state.count()).filter(|&wearer| state.called(wearer) == state.hat(wearer)).count();
    match state.you {
        _ if state.is_over() => t!(hats::score, right, count = state.count()),
        0 if state.has_plan() => t!(hats::what_do_you_call).into(),
        _ => t!(hats::your_colour).into(),
    }
}

pub fn sentence(state: &Hats) -> &'static str {
    match (state.has_plan(), state.is_over()) {
        (false, _) => t!(hats::puzzle),
        (true, false) => t!(hats::plan),
        (true, true) => t!(hats::rule),
    }
}

pub fn reply(state: &Hats) -> Reply {
    if !state.has_plan() {
        return reply_to_guess(state);
    }
    let (heard, seen) = state.evidence(state.you);
    let is_dark = state.rule_for_you();
    let why = if state.you == 0 {
        t!(hats::why_first, seen, is_dark)
    } else {
        t!(hats::why, heard, seen, total = heard + seen, is_dark)
    };
    match (state.call, state.slip) {
        (Some(call), _) if call != is_dark => {
            Reply::to_answer(false, sentences(&[t!(path::wrong), &why, effect(state, state.you)]))
        }
        (Some(_), _) => Reply::to_answer(true, sentences(&[t!(path::right), &why, excuse(state)])),
        (None, Some(slip)) if state.is_over() => Reply::remark(effect(state, slip)),
        _ if state.is_over() => Reply::remark(t!(hats::only_the_first)),
        _ if state.has_hint => Reply::remark(t!(hats::hint, heard, seen)),
        _ if state.you == 0 => Reply::remark(t!(hats::ask_first)),
        _ => {
            let signal = t!(hats::signal, is_dark = state.called(0) == Some(true));
            let question = if state.you == 1 { t!(hats::ask_second) } else { t!(hats::ask_later) };
            Reply::remark(sentences(&[&signal, question]))
        }
    }
}

fn reply_to_guess(state: &Hats) -> Reply {
    match state.call.map(|call| Some(call) == state.hat(state.you)) {
        Some(is_right) => {
            let luck = if is_right { t!(hats::lucky) } else { t!(hats::unlucky) };
            Reply::to_answer(is_right, sentences(&[luck, t!(hats::offer)]))
        }
        None if state.is_over() => Reply::remark(t!(hats::offer)),
        None => Reply::remark(t!(hats::ask_guess)),
    }
}

/// Why the pupil or person 1 has the wrong colour, though they followed the plan.
fn excuse(state: &Hats) -> &'static str {
    let is_wrong = |wearer| state.called(wearer) != state.hat(wearer);
    if state.you > 0 && is_wrong(state.you) {
        t!(hats::misled)
    } else if is_wrong(0) && !state.slips(0) {
        t!(hats::only_a_signal)
    } else {
        ""
    }
}

/// What a slip by `wearer` does to the line, if it is the only one.
fn effect(state: &Hats, wearer: usize) -> &'static str {
    match wearer {
        _ if (0..state.count()).any(|other| other != wearer && state.slips(other)) => "",
        0 => t!(hats::first_slips),
        _ if wearer + 1 == state.count() => t!(hats::last_slips),
        _ => t!(hats::one_slips),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: Hats = open(link);
            [headline(&state), reply(&state).text].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "hats=1011&guesses=1101&answer=0",
                    "3 of 4 got their colour right | *✓ Lucky!* A guess is right only half of the time. I know a plan that saves everyone after person 1.",
                ),
                (
                    "hats=1011",
                    "What colour is your hat? | Person 1 called *light*, which means *even*. They counted your hat too. So what must it be?",
                ),
                (
                    "hats=1011&answer=0",
                    "3 of 4 got their colour right | *✓ Right.* Dark calls and dark hats: 0 + 2 = 2. That is even, so call *light*. Person 1 only sends a signal, so can be wrong.",
                ),
                (
                    "hats=1011&slip=0&answer=1",
                    "3 of 4 got their colour right | *✓ Right.* Dark calls and dark hats: 1 + 2 = 3. That is odd, so call *dark*. You reasoned well, but the person behind you slipped.",
                ),
            ],
        );
    }
}
