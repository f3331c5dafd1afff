//! The lettered answers on a slide, with the count of hands for each.

use parity_activities::{
    exhibit::Kind,
    model::insight::Insight,
    questions::{
        Answer, LETTERS, Mistake, Question,
        exam::{Exam, unpack_place},
        fitting_mistakes, unpack,
    },
    teach::lesson::{Action, Choice, Lesson, Letters, MOST_HANDS, Vocabulary},
};
use parity_core::nim::{Position, Rule};
use yew::prelude::*;

use super::{text, words};
use crate::{
    platform::dom,
    widgets::{
        controls::{Button, flag, sending},
        prose::{plain, quote, say, verbatim},
    },
    words::{feedback, piles::letter, questions, sentences, t},
};

/// What stands by a letter.
pub struct Wording {
    pub answer: String,
    /// "Right", or the mistake behind the answer.
    pub verdict: String,
}

pub fn wording(lesson: &Lesson, choice: Choice) -> Wording {
    let (answer, mistake) = match choice {
        Choice::Answer(question, lettered) => (
            answer(lesson.position.kind(), &question, lettered.answer),
            lettered.mistake.map(|mistake| name(&question, lettered.answer, mistake, lesson.vocabulary())),
        ),
        Choice::Own { index, is_right } => (
            lesson.origin.item(lesson.index).map(|item| item.answers[index].clone()).unwrap_or_default(),
            (!is_right).then(|| t!(set::not_right).into()),
        ),
        Choice::Worded(index) => {
            let step =
                text::ours(&lesson.origin.source(lesson.index)).expect("only our steps have worded answers");
            let worded =
                step.answers.iter().find(|worded| worded.part == lesson.beat + 1).expect("the build checks");
            let position = lesson.step().position(lesson.beat);
            let fill = |message| plain(&words::fill(message, &position));
            match index.checked_sub(1).map(|nth| worded.wrong[nth]) {
                Some((answer, why)) => (fill(answer), Some(fill(why))),
                None => (fill(worded.right), None),
            }
        }
    };
    Wording { answer, verdict: mistake.unwrap_or_else(|| t!(letters::right).into()) }
}

fn answer(shown_as: Kind, question: &Question, answer: Answer) -> String {
    match question {
        Question::Flip(..) => t!(letters::square, square = answer),
        Question::Move(..) => {
            t!(letters::take, count = unpack(answer).take, pile = letter(unpack(answer).pile))
        }
        Question::Exam(Exam::Block(..)) if shown_as == Kind::CardTrick => {
            let (row, column) = unpack_place(answer);
            t!(letters::place, row, column)
        }
        _ => questions::answer(question, answer),
    }
}

fn name(question: &Question, answer: Answer, mistake: Mistake, vocabulary: Vocabulary) -> String {
    match (mistake, *question) {
        (Mistake::TookNimSum, _) if vocabulary == Vocabulary::Full => feedback::mistake_name(mistake).into(),
        (Mistake::OtherRule, _) => feedback::mistake_name(mistake).into(),
        (_, Question::Move(position, rule)) => about_move(position, rule, answer, vocabulary),
        (_, Question::Exam(Exam::Check(_))) => about_check(question, answer),
        (Mistake::Backwards, _) => t!(letters::backwards).into(),
        (Mistake::CountedFromOne, _) => t!(letters::from_one).into(),
        (Mistake::CountedFromZero, _) => t!(letters::from_zero).into(),
        (Mistake::CountedFromRight, _) => t!(letters::from_right).into(),
        (Mistake::Swapped, _) => t!(letters::swapped).into(),
        (Mistake::KeysCoin, _) => t!(letters::keys_coin).into(),
        (Mistake::ChecksumsSquare, _) => t!(letters::boards_number).into(),
        (Mistake::Carries, Question::Flip(..) | Question::NimSum(_)) => t!(letters::added).into(),
        (Mistake::Miscounted(group), _) => t!(letters::miscounted, group),
        (Mistake::Column(group), _) => t!(letters::slip_in, group),
        (Mistake::Unexplained, Question::Exam(Exam::Block(..))) => t!(letters::one_line).into(),
        (Mistake::Unexplained, Question::Exam(Exam::Vote(_))) => t!(letters::one_vote).into(),
        (Mistake::Unexplained, Question::Exam(_)) => t!(letters::other_parity).into(),
        (Mistake::Unexplained, _) => t!(letters::misjudged).into(),
        _ => feedback::mistake_name(mistake).into(),
    }
}

/// With so few digits to choose from, two mistakes often give the same one.
fn about_check(question: &Question, answer: Answer) -> String {
    let names: Vec<&str> =
        fitting_mistakes(question, answer).into_iter().map(feedback::mistake_name).collect();
    if names.is_empty() { t!(check::slip_in_adding).into() } else { names.join(" / ") }
}

/// Until the class has met bundles, a move is refuted by the other player's reply.
fn about_move(position: Position, rule: Rule, answer: Answer, vocabulary: Vocabulary) -> String {
    let left = position.after(unpack(answer)).expect("a lettered move is legal");
    match left.winning_moves(rule).next() {
        Some(_) if vocabulary != Vocabulary::Plain && !Insight::of(&left, rule).is_endgame() => {
            t!(letters::leaves_odd, groups = left.nim_sum().number())
        }
        Some(reply) => t!(letters::punished, count = reply.take, pile = letter(reply.pile)),
        None => t!(letters::last_token).into(),
    }
}

pub fn view(lesson: &Lesson, send: &Callback<Action>) -> Html {
    let (choices, is_marked) = (lesson.shown_choices(), lesson.letters == Letters::Marked);
    let is_long = lesson
        .origin
        .item(lesson.index)
        .is_some_and(|item| item.answers.iter().any(|answer| answer.len() > 36));
    let most = lesson.counts.into_iter().max().unwrap_or(0).max(1);
    let card = |(index, &choice): (usize, &Choice)| {
        let (Wording { answer, verdict }, hands) = (wording(lesson, choice), lesson.counts[index]);
        let letter = LETTERS[index].to_string();
        let oninput = send.reform(move |event: InputEvent| {
            Action::Count(index, js_sys::parse_float(&dom::value_at(&event)) as u16)
        });
        html! {
            <li data-choice={letter.clone()} data-right={flag(is_marked && choice.is_right())}>
                <Button onclick={sending(send, Action::Count(index, hands + 1))}>
                    <b>{verbatim(&letter)}</b>{" "}<span dir="auto">{quote(&answer)}</span>
                    <span class="unseen">{say(t!(letters::add_a_hand))}</span>
                </Button>
                <i ~style={format!("--share:{}%", u32::from(hands) * 100 / u32::from(most))} />
                <input
                    type="number"
                    min="0"
                    max={MOST_HANDS.to_string()}

                    aria-label={t!(letters::hands, letter = &letter)}
                    value={if hands > 0 { hands.to_string() } else { String::new() }}
                    {oninput}
                />
                <p>{quote(if is_marked { &verdict } else { "" })}</p>
            </li>
        }
    };
    html! {
        if !choices.is_empty() {
            <ol class="letters" data-long={flag(is_long)} data-marked={flag(is_marked)}>{for choices.iter().enumerate().map(card)}</ol>
        }
    }
}

/// The letters for a screen reader, with their verdicts once they are marked.
pub fn spoken(lesson: &Lesson) -> String {
    let line = |(choice, letter): (Choice, char)| {
        let Wording { answer, verdict } = wording(lesson, choice);
        let is_marked = lesson.letters == Letters::Marked;
        t!(letters::spoken, letter = &letter.to_string(), answer = &answer, verdict = &verdict, is_marked)
    };
    lesson
        .shown_choices()
        .into_iter()
        .zip(LETTERS)
        .map(line)
        .fold(String::new(), |all, line| sentences(&[&all, &line]))
}

/// For the presenter: the right letter, and what the counts suggest.
pub fn advice(lesson: &Lesson) -> Html {
    let choices = lesson.shown_choices();
    let Some(right) = choices.iter().position(Choice::is_right) else { return Html::default() };
    let suggestion = match lesson.advice() {
        None => t!(letters::count_them).into(),
        Some(advice) => {
            let next = match (advice.is_ready, lesson.can_ask_another()) {
                (true, _) => t!(letters::move_on),
                (false, true) => t!(letters::try_another),
                (false, false) => t!(letters::talk_it_through),
            };
            let slip = advice.commonest_wrong.filter(|_| !advice.is_ready).map(|index| {
                t!(
                    letters::commonest,
                    letter = &LETTERS[index].to_string(),
                    verdict = &wording(lesson, choices[index]).verdict
                )
            });
            sentences(&[
                &t!(letters::score, right = advice.right, total = advice.total),
                &slip.unwrap_or_default(),
                next,
            ])
        }
    };
    let text = sentences(&[&t!(letters::is_right, letter = &LETTERS[right].to_string()), &suggestion]);
    html!(<p class="card advice" role="status">{say(text)}</p>)
}
