//! The mistakes that a teacher is told of, and the lessons' boards that tell them apart.

use std::{collections::HashSet, mem::discriminant};

use parity_activities::{
    learn::result_code::Submission,
    material::any_paper::PaperId,
    questions::{Mistake, Question, fitting_mistakes, mark, usual_mistakes},
};
use parity_core::Board;

use crate::support::{marked, opened};

#[test]
fn pupils_are_grouped_by_answer_under_every_mistake_that_fits() {
    let ticket = opened!(Marking, "show=marking&ticket=flip.01011100.5").paper.clone().unwrap();
    let code = |(name, answer): (&str, u16)| {
        let paper: PaperId = ticket.id();
        Submission { paper, name: name.into(), variant: 0, answers: vec![answer] }.code()
    };
    let pasted = [("Ann", 5), ("Bo", 3), ("Cy", 6), ("Di", 3)].map(code).join("\n");
    let marks = &marked(&pasted).unwrap().sets[0];
    let listed: Vec<_> = marks
        .mistakes
        .iter()
        .map(|common| {
            let names: Vec<&str> = marks.who_made(common).iter().map(|pupil| pupil.name.as_str()).collect();
            (common.shared.unwrap().1.answer.unwrap(), common.fitting.clone(), names)
        })
        .collect();
    assert_eq!(
        listed,
        [
            (3, vec![Mistake::ChecksumsSquare, Mistake::Backwards], vec!["Bo", "Di"]),
            (5, vec![Mistake::KeysCoin], vec!["Ann"])
        ]
    );
    assert!(!mark(&ticket.questions("")[0], 3).unwrap_err().is_named());
}

/// How many kinds of usual mistake give a wrong answer that no other gives.
fn told_apart(question: &Question) -> usize {
    let alone = |&(mistake, answer): &(Mistake, u16)| fitting_mistakes(question, answer) == [mistake];
    let kinds = usual_mistakes(question).into_iter().filter(alone).map(|(mistake, _)| discriminant(&mistake));
    kinds.collect::<HashSet<_>>().len()
}

/// The taster's boards are a released format, and 4 squares are too few to tell mistakes apart.
#[test]
fn no_board_of_the_same_size_tells_more_mistakes_apart() {
    let mut checked = 0;
    for id in ["trick", "why"] {
        for step in &opened!(Plan, &format!("show=plan&lesson={id}")).0.steps {
            let question = opened!(Lesson, &format!("show=lesson&lesson={id}&step={}", step.id)).question();
            let rivals: Vec<Question> = match question {
                Some(Question::Flip(board, _)) => {
                    let squares = || board.size().squares();
                    squares()
                        .flat_map(|coin| squares().map(move |key| Question::Flip(board.turned(coin), key)))
                        .collect()
                }
                Some(Question::Checksum(board)) if board.size().count() == 8 => (0..256)
                    .map(|coins| [0, 1, 2, 3, 4, 5, 6, 7].map(|square| coins >> square & 1 == 1))
                    .map(|faces| Question::Checksum(Board::from_faces(&faces).unwrap()))
                    .collect(),
                _ => continue,
            };
            assert_eq!(
                question.as_ref().map(told_apart),
                rivals.iter().map(told_apart).max(),
                "{id} {}",
                step.id
            );
            if let Some(question @ Question::Flip(board, key)) = question {
                assert_eq!(mark(&question, key.number()), Err(Mistake::KeysCoin));
                assert_eq!(mark(&question, board.checksum().number()), Err(Mistake::ChecksumsSquare));
            }
            checked += 1;
        }
    }
    assert_eq!(checked, 8);
}
