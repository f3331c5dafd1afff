//! What the characters say about a step's question: how to answer it, and how the answer went.

use parity_activities::{
    model::insight::Insight,
    questions::{Mistake, Question, unpack},
    teach::lesson::{Lesson, Reply, Vocabulary},
};
use parity_core::nim::{Position, Rule};
use yew::prelude::*;

use super::Command;
use crate::{
    widgets::{
        cast::{Character, Speech},
        controls::{Button, sending},
        prose::say,
    },
    words::{feedback, piles::letter, sentences, t},
};

pub fn view(lesson: &Lesson, command: &Callback<Command>) -> Html {
    html! {
        if lesson.is_setting_up {
            <Speech by={Character::Warden}>
                <div class="row">
                    <p>{say(t!(lesson::setting_up))}</p>
                    <Button
                        label={t!(lesson::ask_now)}
                        onclick={sending(command, Command::ToggleSettingUp)}
                    />
                </div>
            </Speech>
        } else if let Some(reply) = lesson.reply() {
            <Speech is_right={reply.mistake.is_none()}><p>{say(text(&reply))}</p></Speech>
        }
    }
}

/// How to answer on the picture.
pub fn how_to_answer(lesson: &Lesson) -> &'static str {
    match lesson.question() {
        _ if lesson.is_setting_up => t!(lesson::setting_up),
        question => question.as_ref().map_or("", prompt),
    }
}

fn prompt(question: &Question) -> &'static str {
    match question {
        Question::Checksum(_) => t!(lesson::prompt_number),
        Question::Move(..) => t!(lesson::prompt_move),
        Question::Turned(_) => t!(lesson::prompt_bit),
        _ => t!(lesson::prompt_coin),
    }
}

pub fn text(reply: &Reply) -> String {
    let square = reply.answer;
    match (reply.question, reply.mistake) {
        (Question::Move(position, rule), _) => about_move(reply, position, rule),
        (Question::Flip(_, key), None) => t!(lesson::right_flip, square, key),
        (Question::Turned(_), None) => t!(lesson::right_error, square),
        (_, None) => t!(lesson::right_number, square),
        (_, Some(mistake)) => sentences(&[&t!(lesson::wrong_square, square), &about_square(reply, mistake)]),
    }
}

fn about_square(reply: &Reply, mistake: Mistake) -> String {
    match (reply.question, reply.blamed_group()) {
        (Question::Flip(board, key), Some(group)) => t!(
            lesson::would_say,
            said = board.checksum().number() ^ reply.answer,
            key,
            group,
            is_odd = group.contains(key.number())
        ),
        (_, Some(group)) if reply.vocabulary == Vocabulary::Plain => t!(lesson::count_again, group),
        _ => feedback::diagnosis(&reply.question, mistake),
    }
}

fn about_move(reply: &Reply, position: Position, rule: Rule) -> String {
    let chosen = unpack(reply.answer);
    let (count, pile) = (chosen.take, letter(chosen.pile));
    let left = position.after(chosen).expect("a reply is to a legal move");
    let (Some(mistake), Some(winning_reply)) = (reply.mistake, left.winning_moves(rule).next()) else {
        return match reply.mistake {
            None => t!(lesson::right_move, count, pile),
            Some(_) => t!(lesson::wrong_move, count, pile),
        };
    };
    let why = match reply.vocabulary {
        _ if reply.was_played => t!(lesson::undo_to_retry).into(),
        Vocabulary::Full => feedback::diagnosis(&reply.question, mistake),
        Vocabulary::Bundles if !Insight::of(&left, rule).is_endgame() => {
            t!(lesson::leaves_unpaired, bundles = left.nim_sum().number())
        }
        _ => t!(lesson::punished, count = winning_reply.take, pile = letter(winning_reply.pile)),
    };
    sentences(&[&t!(lesson::wrong_move, count, pile), &why])
}
