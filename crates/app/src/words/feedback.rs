//! What is said about an answer: hints, diagnoses and refusals.

use parity_activities::{
    model::insight::Insight,
    questions::{
        Mistake, Question, Topic,
        attempt::{Attempt, Refusal},
        exam::Exam,
    },
};
use parity_core::{Group, check_digit::Scheme, nim::Rule};

use super::{
    exam, piles,
    questions::{answer, reasoning, right_answers},
    quoted, sentences, t,
};

pub fn nudge(question: &Question) -> &'static str {
    match question {
        Question::Parity(..) => t!(questions::nudge_parity),
        Question::Xor(..) => t!(questions::nudge_xor),
        Question::Binary { .. } => t!(questions::nudge_binary),
        Question::Checksum(_) | Question::Turned(_) => t!(questions::nudge_board_number),
        Question::Flip(..) => t!(questions::nudge_flip),
        Question::NimSum(_) => t!(questions::nudge_nim_sum),
        Question::Verdict(position, rule) | Question::Move(position, rule)
            if Insight::of(position, *rule).is_endgame() =>
        {
            t!(questions::nudge_endgame)
        }
        Question::Verdict(..) => t!(questions::nudge_verdict),
        Question::Move(..) => t!(questions::nudge_move),
        Question::Exam(exam) => exam::nudge(exam),
    }
}

pub fn diagnosis(question: &Question, mistake: Mistake) -> String {
    match (mistake, question) {
        (Mistake::KeysCoin, _) => t!(questions::keys_coin),
        (Mistake::ChecksumsSquare, _) => t!(questions::boards_square),
        (Mistake::Carries, _) => t!(questions::carries),
        (Mistake::Modulo, _) => t!(questions::modulo),
        (Mistake::HeadCount, _) => t!(questions::head_count),
        (Mistake::Backwards, Question::Binary { .. }) => t!(questions::cards_backwards),
        (Mistake::Backwards, _) => t!(questions::backwards),
        (Mistake::CountedFromOne, _) => t!(questions::from_one),
        (Mistake::OtherRule, Question::Verdict(_, Rule::LastWins) | Question::Move(_, Rule::LastWins)) => {
            t!(questions::other_rule_wins)
        }
        (Mistake::OtherRule, _) => t!(questions::other_rule_loses),
        (Mistake::TookNimSum, _) => t!(questions::took_nim_sum),
        (Mistake::Swapped, _) => t!(exam::swapped),
        (Mistake::CountedFromZero, _) => t!(exam::from_zero),
        (Mistake::CountedFromRight, _) => t!(exam::from_right),
        (Mistake::FirstCopy, _) => t!(exam::first_copy),
        (Mistake::OddOneOut, _) => t!(exam::odd_one_out),
        (Mistake::Total, _) if question.topic() == Topic::Sum => t!(check::total_of_bytes),
        (Mistake::Total, _) => t!(check::total),
        (Mistake::Remainder, _) => t!(check::remainder),
        (Mistake::WeightsReversed, _) => t!(check::weights_reversed),
        (Mistake::NoWeights, _) => t!(check::no_weights),
        (Mistake::ModulusForZero, _) => t!(check::not_zero),
        (Mistake::MultipleOfTen, _) => t!(check::multiple_of_ten),
        (Mistake::DividedBy255, _) => t!(check::wrong_divisor),
        (Mistake::Quotient, _) => t!(check::quotient),
        (Mistake::Shortfall, _) => t!(check::shortfall),
        (Mistake::Xored, _) => t!(check::xored),
        (Mistake::SubtractedOnce, _) => t!(check::subtracted_once),
        (Mistake::Miscounted(group), Question::NimSum(_)) => return t!(questions::miscounted_column, group),
        (Mistake::Miscounted(group), _) => return t!(questions::miscounted_group, group),
        (Mistake::Column(card), &Question::Binary { number, .. }) => return wrong_card(number, card),
        (Mistake::Column(group), Question::Move(..)) => return t!(questions::leaves_odd, group),
        (Mistake::Column(group), Question::Verdict(..)) => return t!(questions::look_at_column, group),
        (Mistake::Column(group), _) if question.board().is_some() => {
            return t!(questions::first_wrong_group, group);
        }
        (Mistake::Column(group), _) => return t!(questions::first_wrong_column, group),
        (Mistake::TooLarge, _) => t!(questions::too_large),
        (Mistake::Unexplained, _) => nudge(question),
    }
    .into()
}

/// The larger cards are right, so the amount still to make decides whether this one is needed.
fn wrong_card(number: u16, card: Group) -> String {
    let (card, left) = (card.value(), number % (2 * card.value()));
    if left >= card {
        t!(questions::card_needed, card, left)
    } else {
        t!(questions::card_too_big, card, left)
    }
}

/// For the teacher's list of the class's mistakes.
pub fn mistake_name(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::KeysCoin => t!(questions::keys_coin_name),
        Mistake::ChecksumsSquare => t!(questions::boards_square_name),
        Mistake::Carries => t!(questions::carries_name),
        Mistake::Modulo => t!(questions::modulo_name),
        Mistake::HeadCount => t!(questions::head_count_name),
        Mistake::Backwards => t!(questions::backwards_name),
        Mistake::CountedFromOne => t!(questions::from_one_name),
        Mistake::OtherRule => t!(questions::other_rule_name),
        Mistake::TookNimSum => t!(questions::took_nim_sum_name),
        Mistake::Swapped => t!(exam::swapped_name),
        Mistake::CountedFromZero => t!(exam::from_zero_name),
        Mistake::CountedFromRight => t!(exam::from_right_name),
        Mistake::FirstCopy => t!(exam::first_copy_name),
        Mistake::OddOneOut => t!(exam::odd_one_out_name),
        Mistake::Total => t!(check::total_name),
        Mistake::Remainder => t!(check::remainder_name),
        Mistake::WeightsReversed => t!(check::weights_reversed_name),
        Mistake::NoWeights => t!(check::no_weights_name),
        Mistake::ModulusForZero => t!(check::not_zero_name),
        Mistake::MultipleOfTen => t!(check::multiple_of_ten_name),
        Mistake::DividedBy255 => t!(check::wrong_divisor_name),
        Mistake::Quotient => t!(check::quotient_name),
        Mistake::Shortfall => t!(check::shortfall_name),
        Mistake::Xored => t!(check::xored_name),
        Mistake::SubtractedOnce => t!(check::subtracted_once_name),
        Mistake::Miscounted(_) => t!(questions::miscounted_name),
        Mistake::Column(_) | Mistake::TooLarge | Mistake::Unexplained => t!(questions::other_slips),
    }
}

/// What is said under the question: a verdict, a hint, the solution, or several of these.
pub fn lines(attempt: &Attempt) -> Vec<String> {
    let question = &attempt.question;
    let verdict = attempt.given.zip(attempt.result()).map(|(given, result)| {
        let answer = &answer(question, given);
        match result {
            Ok(()) => t!(questions::right, answer),
            Err(mistake) => {
                let verdict = match *question {
                    Question::Binary { number, .. } => t!(questions::wrong_cards, total = given, number),
                    _ => t!(questions::wrong, answer),
                };
                let slip = match question {
                    Question::Exam(exam) if !mistake.is_named() => exam::slip(exam, given),
                    _ => None,
                };
                sentences(&[&verdict, &slip.unwrap_or_else(|| diagnosis(question, mistake))])
            }
        }
    });
    // A reply that has no better diagnosis gives the same tip.
    let tip = Some(nudge(question)).filter(|tip| !verdict.iter().any(|said| said.ends_with(tip)));
    let hint = tip.map(|tip| sentences(&[t!(questions::hint), tip]));
    let hint_and = |more: &str| Some(sentences(&[hint.as_deref().unwrap_or_default(), more]));
    let help = match attempt.hints {
        _ if attempt.result() == Some(Ok(())) => Some(reasoning(question)),
        _ if attempt.is_finished() => Some(sentences(&[
            &reasoning(question),
            &t!(questions::the_answer_is, answers = &right_answers(question)),
        ])),
        0 => None,
        // Cards have no working to start, so they show their total instead.
        2 if question.topic() == Topic::Binary => {
            hint_and(&t!(questions::cards_so_far, total = attempt.cards))
        }
        1 => hint.clone(),
        _ => hint_and(t!(questions::working_started)),
    };
    verdict.into_iter().chain(help).collect()
}

pub fn refusal(attempt: &Attempt, refusal: Refusal) -> String {
    let limit = attempt.question.largest_answer();
    match (refusal, attempt.question.position()) {
        (Refusal::Empty, _) if attempt.question.topic() == Topic::Binary => t!(questions::no_cards).into(),
        (Refusal::Empty, _) => t!(questions::no_answer).into(),
        (Refusal::NoSuchPlace { rows, columns }, _) => t!(exam::no_such_place, rows, columns),
        (Refusal::NotBits(count), _) => t!(exam::not_bits, count),
        (Refusal::Binary, _) => t!(questions::is_that_binary, limit),
        (Refusal::Illegal(illegal), Some(position)) => piles::illegal(illegal, position, attempt.pile),
        (Refusal::NotANumber, _) if matches!(attempt.question, Question::Exam(Exam::Check(data)) if data.scheme == Scheme::Isbn10) =>
        {
            t!(check::not_a_digit, found = &quoted(&attempt.typed))
        }
        (Refusal::NotANumber | Refusal::Illegal(_), _) => {
            t!(questions::not_a_number, found = &quoted(&attempt.typed), limit)
        }
    }
}
