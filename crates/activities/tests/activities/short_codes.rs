//! Short codes: what they open, and that a slip opens nothing.

use std::collections::HashSet;

use parity_activities::{
    learn::{
        assignment::link_to_seeded,
        handout::Handout,
        short_code::{ShortCode, Slip, StepKey, Work},
    },
    material::{script::LESSONS, set::Set},
    model::{Activity, Named, dice::Dice, link::Params},
    questions::{Topic, Version, paper::Paper},
    teach::lesson::{
        Lesson,
        joining::{code_of_slide, link_of_step},
    },
};

use crate::support::{any, opened, samples};

fn work(text: &str) -> Result<Work, Slip> {
    ShortCode::read(text)?.work()
}

fn papers() -> impl Iterator<Item = Paper> {
    let mut dice = Dice::new(1);
    (0..400).map(move |_| Paper {
        version: dice.pick(&[Version::Two, Version::Three]).unwrap(),
        seed: 1000 + dice.below(9000) as u32,
        topics: 1 + dice.below((1 << Topic::ALL.len()) - 1) as u32,
        level: any(&mut dice),
        count: 1 + dice.below(30) as u8,
    })
}

#[test]
fn released_codes_open_the_same_work() {
    let samples = samples("short-codes.json");
    for sample in samples["homework"].as_array().unwrap() {
        let [code, link] = ["code", "link"].map(|name| sample[name].as_str().unwrap());
        let Ok(Work::Homework(paper)) = work(code) else { panic!("{code}") };
        assert_eq!(link_to_seeded(paper), link);
        assert_eq!(ShortCode::of_link(&Params::parse(link)).unwrap().to_string(), code);
    }
    for sample in samples["steps"].as_array().unwrap() {
        let [code, opens, lesson, step] =
            ["code", "opens", "lesson", "step"].map(|name| sample[name].as_str().unwrap());
        let lesson =
            opened!(Lesson, &format!("show=lesson&lesson={lesson}&step={step}&beat={}", sample["beat"]));
        let link =
            if opens == "slide" { lesson.link_to_share() } else { lesson.link_to_join(&Handout::default()) };
        assert_eq!(link_of_step(work(code).unwrap()), Some(link));
    }
}

#[test]
fn every_wrong_character_and_every_swap_is_caught() {
    for paper in papers() {
        let code = ShortCode::of(Work::Homework(paper)).unwrap().to_string().replace('-', "");
        assert_eq!(work(&code), Ok(Work::Homework(paper)));
        let check = |slipped: Vec<u8>| {
            let slipped = String::from_utf8(slipped).unwrap();
            assert!(slipped == code || ShortCode::read(&slipped) == Err(Slip::Check), "{code} {slipped}");
        };
        for at in 0..code.len() {
            for &symbol in b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
                let mut slipped = code.clone().into_bytes();
                slipped[at] = symbol;
                check(slipped);
            }
            for other in 0..at {
                let mut slipped = code.clone().into_bytes();
                slipped.swap(at, other);
                check(slipped);
            }
        }
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = ShortCode::read("AQJ-AV7-0KD").unwrap();
    for typed in [" aqj av7 okd ", "AQJAV7OKD", "ＡＱＪ－ＡＶ７－０ＫＤ", "aqj–av٧–٠kd\u{200F}"]
    {
        assert_eq!(ShortCode::read(typed), Ok(code), "{typed}");
    }
    for typed in ["000-000-00I", "ooo ooo ool"] {
        assert_eq!(ShortCode::read(typed).unwrap().to_string(), "000-000-001");
    }
    assert_eq!(work("000-000-001"), Err(Slip::Unknown));
    assert_eq!(work("AQJ-AV7-0K"), Err(Slip::Length(8)));
    assert_eq!(work("AQJ-AU7-0KD"), Err(Slip::Character('U')));
}

#[test]
fn every_beat_of_every_step_has_its_own_codes() {
    let mut names = HashSet::new();
    for script in LESSONS.iter() {
        for (index, step) in script.steps.iter().enumerate() {
            assert!(names.insert(StepKey::new(script.id, &step.name(), 0).names), "rename {}", step.id);
            for beat in 0..=step.reveals.len() {
                let lesson = opened!(Lesson, &format!("{}&beat={beat}", Lesson::link_to_step(script, index)));
                let opens = |code: Option<ShortCode>| link_of_step(work(&code?.to_string()).ok()?);
                assert_eq!(opens(lesson.code_to_join()), Some(lesson.link_to_join(&Handout::default())));
                let slide = lesson.link_to_share();
                assert_eq!(opens(code_of_slide(&Params::parse(&slide))), Some(slide));
            }
        }
    }
}

#[test]
fn a_link_that_holds_more_has_no_code() {
    let own = Set::read("Parity Lab set 1\nask flip.1001.1\nend").unwrap();
    for link in [&own.link_to("lesson"), "show=lesson&lesson=trick&step=four&played=yes&coins=HHHH"] {
        let lesson = opened!(Lesson, link);
        assert_eq!(
            (lesson.code_to_join(), code_of_slide(&Params::parse(&lesson.link_to_share()))),
            (None, None)
        );
    }
    for link in [
        &own.link_to("assignment"),
        "show=assignment&seed=999",
        "show=assignment&seed=10000",
        "show=worksheet&seed=1234",
    ] {
        assert_eq!(ShortCode::of_link(&Params::parse(link)), None);
    }
}
