use parity_activities::{
    learn::{
        names::folded,
        result_code::{
            Submission,
            finder::{Unreadable, find_codes},
        },
    },
    material::any_paper::PaperId,
    model::{Named, dice::Dice},
    questions::{Level, Mistake, Question, Version, paper::Paper, usual_mistakes},
    teach::marking::{PasteError, Trouble, csv},
};

use crate::support::{jumble, marked, marked_at, samples};

const PAPER: Paper =
    Paper { version: Version::One, seed: 4321, topics: 0b0001_0010, level: Level::Three, count: 4 };

fn perfect(name: &str, paper: Paper) -> Submission {
    Submission {
        paper: PaperId::Seeded(paper),
        name: name.into(),
        variant: 0,
        answers: paper.questions(name).iter().map(Question::solution).collect(),
    }
}

fn read(text: &str) -> Result<Submission, Unreadable> {
    find_codes(text).remove(0).submission
}

#[test]
fn released_codes_get_the_same_marks() {
    for sample in samples("result-codes.json").as_array().unwrap() {
        let pupil = &marked(sample["code"].as_str().unwrap()).unwrap().sets[0].pupils[0];
        assert_eq!(
            serde_json::json!([pupil.name, pupil.right]),
            serde_json::json!([sample["name"], sample["right"]])
        );
    }
}

#[test]
fn codes_round_trip_however_they_are_mailed() {
    let mut dice = Dice::new(11);
    for _ in 0..500 {
        let (version, topics, level) = match dice.toss() {
            true => (Version::One, dice.between(1, 255), dice.pick(&Level::ALL[1..])),
            false => (dice.pick(&Version::ALL[1..]).unwrap(), dice.between(1, 4095), dice.pick(Level::ALL)),
        };
        let paper = Paper {
            version,
            seed: dice.seed() as u32,
            topics: topics.into(),
            level: level.unwrap(),
            count: dice.between(1, 30) as u8,
        };
        let answers = (0..paper.count).map(|_| dice.between(0, 9999)).collect();
        let submission = Submission {
            variant: 0,
            paper: PaperId::Seeded(paper),
            answers,
            name: jumble(&mut dice, &["a", "é", "李", "😀", " ", "PL1-"], 10),
        };
        let code = submission.code();
        let wrapped = format!("Dear Miss,\r\n> {}\r\n> {}thanks", &code[..17], &code[17..]);
        for text in [&code, &wrapped, &code.to_lowercase(), &code.replace('-', "–"), &code.replace('0', "O")]
        {
            assert_eq!(read(text), Ok(submission.clone()), "{text}");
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
        assert!(find_codes(&text).iter().all(|found| found.submission.is_err()));
    }
}

#[test]
fn troubles_are_reported_one_by_one_and_the_rest_is_marked() {
    let good = perfect("Zoë", PAPER).code();
    let adder = Submission {
        answers: PAPER.questions("ali").iter().map(|question| usual_mistakes(question)[0].1).collect(),
        ..perfect("ali", PAPER)
    };
    let stranger = perfect("Kim", Paper { seed: 1, ..PAPER }).code();
    let retry = Submission { answers: vec![9999; 4], ..perfect("zoë", PAPER) }.code();
    let pasted =
        [&stranger, &good[..20], &good, "Plymouth PL1 2AB", &adder.code(), &good, "PL9-ABCDE", &retry]
            .join("\n");
    let report = marked(&pasted).unwrap();

    let marks: Vec<_> =
        report.sets[0].pupils.iter().map(|pupil| (pupil.name.as_str(), pupil.right.clone())).collect();
    assert_eq!(marks, [("Zoë", vec![2, 2]), ("ali", vec![0, 0])]);
    assert_eq!(report.sets[0].pupils[0].other_tries[0].right, [0, 0]);
    let commonest = &report.sets[0].mistakes[0];
    assert_eq!((&commonest.fitting[..], commonest.made.len()), (&[Mistake::Carries][..], 4));
    assert_eq!((report.sets[1].pupils[0].name.as_str(), report.pupils()), ("Kim", 3));
    assert_eq!(
        report.troubles.iter().map(|(found, trouble)| (found.line, *trouble)).collect::<Vec<_>>(),
        [
            (2, Trouble::Unreadable(Unreadable::Damaged)),
            (6, Trouble::Duplicate),
            (7, Trouble::Unreadable(Unreadable::NewerVersion)),
        ]
    );
}

#[test]
fn the_limit_is_1000_codes() {
    let pasted = |count| {
        (0..count).map(|pupil| perfect(&format!("pupil {pupil}"), PAPER).code() + " ").collect::<String>()
    };
    assert_eq!(marked(&pasted(1000)).unwrap().pupils(), 1000);
    assert_eq!(marked(&pasted(1001)), Err(PasteError::TooMany));
    assert_eq!(marked("hello"), Err(PasteError::NoCodes));
}

#[test]
fn the_search_ends_at_the_limit() {
    assert_eq!(find_codes(&"PL2-ZZ".repeat(160_000)).len(), 1001);
}

#[test]
fn a_damaged_code_hides_no_other_and_is_reported_beside_an_address() {
    let good = perfect("Ann", PAPER);
    let code = good.code();
    let found = find_codes(&format!("{},ben@school.example\n{}\n{}", &code[..21], &code[..21], &code[4..]));
    let found: Vec<_> = found.into_iter().map(|found| found.submission).collect();
    assert_eq!(found, [Err(Unreadable::Damaged), Err(Unreadable::Damaged), Ok(good)]);
}

#[test]
fn csv_keeps_names_as_text() {
    let row = ["=1+1", "＋x", "@a", "-2", "O\"Neil, Zoë", "7"].map(String::from).to_vec();
    assert_eq!(
        csv::write(&[row], '.'),
        "\u{feff}\"'=1+1\",\"'＋x\",\"'@a\",\"'-2\",\"O\"\"Neil, Zoë\",7\r\n"
    );
}

#[test]
fn spreadsheets_get_the_separator_that_they_expect() {
    let rows = [["=a;b", "\"c\td", "7"].map(String::from).to_vec()];
    assert_eq!(csv::write(&rows, ','), "\u{feff}\"'=a;b\";\"\"\"c\td\";7\r\n");
    assert_eq!(csv::write_for_pasting(&rows), "'=a;b\t'\"c d\t7\r\n");
}

fn retypings(code: &str) -> Vec<String> {
    let body = &code[4..];
    let prefixes =
        ["PLI-", "PLl-", "pl1 ", "PL 1 ", "PL-1-", "P11-", "PL1", ""].map(|prefix| format!("{prefix}{body}"));
    let gaps =
        [" ", "", " - ", ".", "_", ",", ", ", ";", "/", "\",\"", "\t"].map(|gap| code.replace('-', gap));
    let regrouped = |text: &str, size| {
        let symbols: Vec<char> = text.replace('-', "").chars().collect();
        symbols.chunks(size).map(String::from_iter).collect::<Vec<_>>().join(" ")
    };
    let sizes = [3, 4, 6]
        .into_iter()
        .flat_map(|size| [regrouped(code, size), format!("PL1 {}", regrouped(body, size))]);
    prefixes
        .into_iter()
        .chain(gaps)
        .chain(sizes)
        .chain([regrouped(body, 4)])
        .chain([code.replace('1', "I").replace('0', "o")])
        .collect()
}

#[test]
fn a_retyped_code_is_read_once_and_reported_once_if_it_has_a_slip() {
    let mut dice = Dice::new(13);
    for pupil in 0..200 {
        let submission =
            perfect(&format!("pupil {pupil}"), Paper { seed: dice.between(1000, 9999).into(), ..PAPER });
        let found = |typed: &str| -> Vec<_> {
            find_codes(&format!("My code: {typed}\nThanks, Sam"))
                .into_iter()
                .map(|found| found.submission)
                .collect()
        };
        let code = submission.code();
        for typed in retypings(&code) {
            assert_eq!(found(&typed), [Ok(submission.clone())], "{typed}");
        }
        let slipped =
            format!("{}{}{}", &code[..23], if &code[23..24] == "7" { "8" } else { "7" }, &code[24..]);
        for typed in retypings(&slipped) {
            assert_eq!(found(&typed), [Err(Unreadable::Damaged)], "{typed}");
        }
    }
}

#[test]
fn ordinary_text_is_no_code() {
    let text = "rpl2-staff@school.example, pl2-staff@school.example and PL1-office@school.example\n\
        Plymouth PL1 2AB, 01752 12345 67890\nThe pliers, a plight, please: these three words\n\
        https://school.example/?check=1a2b3&show=assignment&v=1&seed=4321 Year7 Maths 2026";
    assert_eq!(find_codes(text), []);
}

#[test]
fn every_set_is_marked_with_the_one_asked_for_first() {
    let other = Paper { seed: 1, ..PAPER };
    let pasted = [perfect("Kim", other), perfect("Ann", PAPER), perfect("Ben", PAPER)]
        .map(|submission| submission.code())
        .join("\n");
    let sets = |asked_for: Paper| -> Vec<_> {
        marked_at(&asked_for.link_to("marking"), &pasted)
            .unwrap()
            .sets
            .iter()
            .map(|set| (set.paper.seeded().unwrap().seed, set.pupils.len()))
            .collect()
    };
    assert_eq!(sets(Paper { seed: 2, ..PAPER }), [(4321, 2), (1, 1)]);
    assert_eq!(sets(other), [(1, 1), (4321, 2)]);
}

#[test]
fn an_unfinished_code_is_flagged_unless_the_finished_one_is_there_too() {
    let finished = perfect("Ann", PAPER);
    let begun = Submission { answers: finished.answers[..2].to_vec(), ..finished.clone() }.code();
    for (pasted, trouble, right) in [
        (begun.clone(), Trouble::Unfinished, [2, 0]),
        (format!("{begun} {}", finished.code()), Trouble::Duplicate, [2, 2]),
    ] {
        let report = marked(&pasted).unwrap();
        assert_eq!((report.troubles[0].1, report.sets[0].pupils.len()), (trouble, 1));
        assert_eq!(report.sets[0].pupils[0].right, right);
    }
}

#[test]
fn names_match_however_they_are_cased() {
    for (one, other) in [
        ("Łukasz", "łukasz"),
        ("O'Dell", "o’dell"),
        ("Weiß", "WEISS"),
        ("ΟΔΥΣΣΕΑΣ", "οδυσσεας"),
        ("İpek", "ipek"),
        ("مُحَمَّد", "محمد"),
        ("أحمـــد", "احمد"),
        ("Zoë", "Zoe\u{308}"),
    ] {
        assert_eq!(folded(one), folded(other));
        let report = marked(&(perfect(one, PAPER).code() + " " + &perfect(other, PAPER).code())).unwrap();
        assert_eq!(report.pupils(), 1);
        let pupil = &report.sets[0].pupils[0];
        assert!(pupil.other_tries.iter().chain([pupil]).all(|pupil| pupil.right == [2, 2]));
    }
    assert_ne!(folded("Zoë"), folded("Zoe"));
}
