use parity_activities::{
    dice::Dice,
    homework::{
        assignment::Action,
        csv,
        marking::{HeapError, Report, Trouble},
        result_code::{Script, Unreadable, find_codes},
    },
    link::Params,
    page::Page,
    questions::{Level, Mistake, Question, paper::Paper, usual_mistakes},
};

use crate::support::{jumble, samples};

const PAPER: Paper = Paper { seed: 4321, topics: 0b0001_0010, level: Level::Three, count: 4 };

fn perfect(name: &str, paper: Paper) -> Script {
    Script {
        paper,
        name: name.into(),
        answers: paper.questions(name).iter().map(Question::solution).collect(),
    }
}

fn read(text: &str) -> Result<Script, Unreadable> {
    find_codes(text).remove(0).script
}

#[test]
fn released_codes_get_the_same_marks() {
    for sample in samples("result-codes.json").as_array().unwrap() {
        let pupil = &Report::new(sample["code"].as_str().unwrap(), None).unwrap().pupils[0];
        assert_eq!(
            serde_json::json!([pupil.name, pupil.right]),
            serde_json::json!([sample["name"], sample["right"]])
        );
    }
}

#[test]
fn released_unfinished_work_resumes() {
    let saved = samples("saved.json")["assignment"][0].as_str().unwrap().to_owned();
    let params = Params::parse("show=assignment&v=1&seed=4321&topics=xor,nim-sum&level=3&questions=4")
        .with_saved(saved);
    let Ok(Page::Assignment(mut state)) = Page::open(&params, 0) else { panic!() };
    assert_eq!(state.attempt.as_ref().unwrap().question, PAPER.questions("Zoë")[2]);
    for action in [Action::ChangePupil, Action::TypeName("  zoë ".into()), Action::Start] {
        state.reduce(action);
    }
    assert_eq!(state.script.unwrap().answers.len(), 2);
}

#[test]
fn codes_round_trip_however_they_are_mailed() {
    let mut dice = Dice::new(11);
    for _ in 0..500 {
        let paper = Paper {
            seed: dice.seed() as u32,
            topics: dice.between(1, 255) as u8,
            count: dice.between(1, 30) as u8,
            ..PAPER
        };
        let answers = (0..paper.count).map(|_| dice.between(0, 9999)).collect();
        let script =
            Script { paper, answers, name: jumble(&mut dice, &["a", "é", "李", "😀", " ", "PL1-"], 10) };
        let code = script.code();
        let wrapped = format!("Dear Miss,\r\n> {}\r\n> {}thanks", &code[..17], &code[17..]);
        for text in [&code, &wrapped, &code.to_lowercase(), &code.replace('-', "–"), &code.replace('0', "O")]
        {
            assert_eq!(read(text), Ok(script.clone()), "{text}");
        }
    }
}

#[test]
fn any_one_wrong_or_missing_symbol_is_caught() {
    let code = perfect("Zoë", PAPER).code();
    for (at, symbol) in code.char_indices().skip(4).filter(|&(_, symbol)| symbol != '-') {
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".split("").filter(|wrong| *wrong != symbol.to_string())
        {
            assert_eq!(read(&format!("{}{wrong}{}", &code[..at], &code[at + 1..])), Err(Unreadable::Damaged));
        }
    }
}

#[test]
fn no_jumble_panics_or_passes_for_a_code() {
    let mut dice = Dice::new(12);
    for _ in 0..20_000 {
        let text = jumble(&mut dice, &["PL1-", "0", "00", "04", "Z", "G", "-", " ", "\n", "é", "pl2-"], 20);
        assert!(find_codes(&text).iter().all(|found| found.script.is_err()));
    }
}

#[test]
fn troubles_are_reported_one_by_one_and_the_rest_is_marked() {
    let good = perfect("Zoë", PAPER).code();
    let adder = Script {
        answers: PAPER.questions("ali").iter().map(|question| usual_mistakes(question)[0].1).collect(),
        ..perfect("ali", PAPER)
    };
    let stranger = perfect("Kim", Paper { seed: 1, ..PAPER }).code();
    let retry = Script { answers: vec![9999; 4], ..perfect("zoë", PAPER) }.code();
    let heap = [&stranger, &good[..20], &good, "Plymouth PL1 2AB", &adder.code(), &good, "PL2-ABCDE", &retry]
        .join("\n");
    let report = Report::new(&heap, None).unwrap();

    let marks: Vec<_> =
        report.pupils.iter().map(|pupil| (pupil.name.as_str(), pupil.right.clone())).collect();
    assert_eq!(marks, [("ali", vec![0, 0]), ("Zoë", vec![2, 2]), ("zoë", vec![0, 0])]);
    assert_eq!(report.mistakes, [(Mistake::Carries, 4)]);
    assert_eq!(
        report.troubles.iter().map(|(found, trouble)| (found.line, *trouble)).collect::<Vec<_>>(),
        [
            (1, Trouble::OtherAssignment),
            (2, Trouble::Unreadable(Unreadable::Damaged)),
            (6, Trouble::Duplicate),
            (7, Trouble::Unreadable(Unreadable::NewerVersion)),
            (8, Trouble::SameName),
        ]
    );
}

#[test]
fn the_limit_is_1000_codes() {
    let heap = |count| {
        (0..count).map(|pupil| perfect(&format!("pupil {pupil}"), PAPER).code() + " ").collect::<String>()
    };
    assert_eq!(Report::new(&heap(1000), None).unwrap().pupils.len(), 1000);
    assert_eq!(Report::new(&heap(1001), None), Err(HeapError::TooMany(1001)));
    assert_eq!(Report::new("hello", None), Err(HeapError::NoCodes));
}

#[test]
fn csv_keeps_names_as_text() {
    let row = ["=1+1", "＋x", "@a", "-2", "O\"Neil, Zoë", "7"].map(String::from).to_vec();
    assert_eq!(csv::write(&[row]), "\u{feff}\"'=1+1\",\"'＋x\",\"'@a\",\"'-2\",\"O\"\"Neil, Zoë\",7\r\n");
}
