//! A teacher's own set: its file and link, its editor, and its way to pupils and back.

use parity_activities::{
    learn::result_code::Submission,
    material::{
        any_paper::AnyPaper,
        script::{LESSONS, Script},
        set::{Item, LONGEST_FILE, LONGEST_WORDS, MOST_STEPS, Set, Source},
    },
    model::{Direction, DynActivity, Named, dice::Dice, link::SetError},
    questions::{Level, Mistake, Question, Topic, generate, mark, usual_mistakes},
    session::Screen,
    teach::{
        editor::{Action, Editor, Field, Refusal, link_to_add},
        lesson::{self, Pairing},
        marking::{self, Marking, Trouble},
    },
};

use crate::{
    device::{Browser, Tab},
    support::{any, jumble, marked, marked_at, open, opened, samples},
};

pub const SETS_KEY: &str = "parity-lab.set";
const BOARD: &str = "show=board&coins=HTTH&key=1&reveal=none";

fn any_set(dice: &mut Dice) -> Set {
    let words = |dice: &mut Dice| {
        jumble(dice, &["a", " ", "*", "<b>", "é", "李", "😀", "&", "end", "ask ", "%2", "."], 12)
    };
    let item = |dice: &mut Dice| {
        let lesson = dice.below(LESSONS.len());
        let source = match dice.below(4) {
            0 => Source::showing(
                dice.pick(&[BOARD, "show=nim&piles=9&take=1,3", "show=hats&hats=101"]).unwrap(),
            )
            .unwrap(),
            1 => Source::Ask(generate(any(dice), any(dice), dice)),
            2 => Source::Words,
            _ => Source::Step(lesson, dice.below(LESSONS[lesson].steps.len())),
        };
        let mut item = Item { words: words(dice), notes: words(dice), ..Item::new(source) };
        item.is_copy &= dice.toss();
        if dice.toss() {
            (item.title, item.later_words[1]) =
                (words(dice), [words(dice), words(dice), words(dice)].join("\n"));
            item.words = [words(dice), words(dice)].join("\n");
        }
        if item.lettered_beat().is_some() && dice.toss() {
            item.answers = (0..dice.between(2, 4)).map(|_| words(dice)).collect();
            item.right = dice.toss().then(|| dice.below(2));
        }
        item
    };
    Set { title: words(dice), items: (0..dice.between(1, 8)).map(|_| item(dice)).collect() }
}

#[test]
fn every_generated_question_round_trips_as_text_and_in_a_tickets_code() {
    let mut dice = Dice::new(1);
    for _ in 0..2000 {
        let question = generate(any::<Topic>(&mut dice), any::<Level>(&mut dice), &mut dice);
        assert_eq!(Question::read(&question.write()), Some(question));
        let ticket = Submission {
            paper: AnyPaper::Ticket(question.into()).id(),
            name: "Zoë".into(),
            variant: 0,
            answers: vec![question.solution()],
        };
        assert_eq!(marked(&ticket.code()).unwrap().sets[0].pupils[0].right, [1]);
    }
}

#[test]
fn any_question_that_can_be_read_can_be_marked() {
    let (mut dice, mut read) = (Dice::new(2), 0);
    for _ in 0..40_000 {
        let length = dice.pick(&[0, 0, 1, 2, 4, 6, 8, 9, 16, 24, 64, 128]).unwrap();
        let bits: String = (0..length).map(|_| if dice.toss() { '1' } else { '0' }).collect();
        let numbers =
            jumble(&mut dice, &[".0", ".1", ".2", ".3", ".4", ".31", ".32", ".1023", ".65535", "."], 4);
        if let Some(question) = Question::read(&format!("{}.{bits}{numbers}", any::<Topic>(&mut dice).name()))
        {
            assert_eq!(mark(&question, question.solution()), Ok(()));
            for (_, answer) in
                usual_mistakes(&question).into_iter().chain([(Mistake::Unexplained, dice.between(0, 9999))])
            {
                assert!(
                    mark(&question, answer).is_err()
                        || answer == question.solution()
                        || question.topic() == Topic::Move
                );
            }
            read += 1;
        }
    }
    assert!(read > 1000, "{read}");
}

#[test]
fn sets_round_trip_as_files_and_links_and_play_to_their_end() {
    let mut dice = Dice::new(3);
    for _ in 0..100 {
        let set = any_set(&mut dice);
        assert_eq!(Set::read(&set.write()).as_ref(), Ok(&set));
        assert_eq!(
            Set::read(&format!("\u{FEFF}{}\r\n", set.write().replace('\n', "\r\n"))).as_ref(),
            Ok(&set)
        );
        assert_eq!(opened!(Set, &(set.link_to("set") + ").")).set(), &set);
        let mut shown = opened!(Lesson, &set.link_to("lesson"));
        while shown.can_go_forward() {
            shown.reduce(lesson::Action::Forward);
            assert_eq!(opened!(Lesson, &shown.link()).link(), shown.link());
        }
        assert_eq!(shown.index + 1, set.items.len());
    }
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused_and_no_file_panics() {
    let mut dice = Dice::new(4);
    for _ in 0..300 {
        let set = any_set(&mut dice);
        let (packed, mut file) = (set.pack(), set.write().into_bytes());
        let at = dice.below(packed.len());
        assert!(Set::unpack(&packed[..at]).is_err());
        let changed =
            format!("{}{}{}", &packed[..at], dice.pick(&["A", "-", "", "é"]).unwrap(), &packed[at + 1..]);
        assert!(Set::unpack(&changed).ok().is_none_or(|read| read == set));
        let at = dice.below(file.len());
        file[at] = dice.pick(b"\n 0.x\xFF").unwrap();
        if let Ok(read) = Set::read(&String::from_utf8_lossy(&file)) {
            assert_eq!(Set::read(&read.write()), Ok(read));
        }
    }
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let file = |body: &str| format!("Parity Lab set 1\n{body}\nend\n");
    for (text, error) in [
        ("name,code".into(), SetError::NotASet),
        ("Parity Lab set 3\nanything".into(), SetError::Newer),
        ("Parity Lab set 1\nask flip.1001.3".into(), SetError::CutShort),
        (file("ask flip.1001.4"), SetError::BadLine(2)),
        (file("show show=set&mine=1"), SetError::BadLine(2)),
        (file("ask vote.110\nshow show=board&coins=HTX"), SetError::BadStep(2)),
        (file(&format!("ask vote.110\nwords {}", "é".repeat(LONGEST_WORDS + 1))), SetError::LongLine(3)),
        (file("slide\nright a\nright b"), SetError::BadLine(4)),
        (file(&format!("slide{}", "\nanswer a".repeat(5))), SetError::BadLine(7)),
        (file(&format!("slide{}", "\nwords a".repeat(9))), SetError::LongLine(11)),
        (file(&"ask vote.110\n".repeat(MOST_STEPS + 1)), SetError::TooManySteps),
        (file(&" ".repeat(LONGEST_FILE)), SetError::TooLarge),
    ] {
        let mut editor = opened!(Set, "show=set&lesson=taster");
        let before = editor.set().clone();
        editor.reduce(Action::OpenFile(text));
        assert_eq!((editor.refusal, editor.set()), (Some(Refusal::File(error)), &before));
    }
}

#[test]
fn a_full_set_takes_no_more_and_still_fits_its_file_and_its_code() {
    let mut editor = opened!(Set, "show=set");
    for index in 0..=MOST_STEPS {
        editor.reduce(Action::AddGenerated(Topic::Flip, Level::Three));
        assert_eq!(editor.refusal, (index == MOST_STEPS).then_some(Refusal::Full));
        for field in [Field::Words(index, 0), Field::Notes(index)] {
            editor.reduce(Action::Type(field, "😀".repeat(LONGEST_WORDS + 1)));
        }
    }
    assert_eq!(Set::read(&editor.set().write()).as_ref(), Ok(editor.set()));
    let paper = AnyPaper::Own(editor.set().for_pupils().into());
    let submission =
        Submission {
            paper: paper.id(), name: "😀".repeat(40), variant: 0, answers: vec![9999; MOST_STEPS]
        };
    assert_eq!(Submission::from_code(&submission.code()), Some(submission));
}

pub fn editor(tab: &Tab) -> &Editor {
    tab.page::<Editor>()
}

pub fn edit(tab: &mut Tab, action: Action) {
    tab.session.reduce::<Editor>(action);
}

#[test]
fn another_set_or_another_tab_never_overwrites_the_teachers_own() {
    let browser = Browser::default();
    browser.device.set(SETS_KEY, "7 from-a-later-release");
    let mut tab = browser
        .new_tab(&link_to_add(&Source::showing(&open(BOARD).unwrap().activity().link_to_share()).unwrap()));
    let waiting = editor(&tab).waiting.clone().unwrap();
    edit(&mut tab, Action::Add(waiting));
    let own = editor(&tab).open.clone();

    for _ in 0..2 {
        tab.follow("show=set&lesson=taster");
        assert_eq!(editor(&tab).others, std::slice::from_ref(&own));
    }
    edit(&mut tab, Action::Switch(own.id));
    let mut other = browser.new_tab("show=set");
    edit(&mut other, Action::Type(Field::Title, "Mine".into()));
    edit(&mut tab, Action::Remove(0));
    assert_eq!((editor(&tab).set().title.as_str(), editor(&tab).set().items.len()), ("Mine", 1));

    edit(&mut tab, Action::Discard);
    tab.reload();
    tab.session.undo_or_redo(Direction::Undo);
    assert_eq!(editor(&browser.new_tab("show=set")).set().title, "Mine");
    assert_eq!(browser.device.get(SETS_KEY).lines().count(), 3);
}

#[test]
fn a_full_device_keeps_the_set_with_the_tab() {
    let browser = Browser::default();
    let mut tab = browser.new_tab("show=set&lesson=taster");
    browser.device.is_full.set(true);
    edit(&mut tab, Action::Type(Field::Title, "Mine".into()));
    assert!(!tab.session.is_kept());
    tab.reload();
    assert_eq!(editor(&tab).set().title, "Mine");
}

#[test]
fn the_questions_that_fit_a_position_are_about_it() {
    for (link, questions) in [
        (BOARD, &["flip.1001.1", "checksum.1001", "parity.1001.2"][..]),
        ("show=nim&piles=3,5,7&moves=C1", &["verdict..0.3.5.6", "nim-sum..3.5.6"]),
        ("show=nim&piles=32,1", &[]),
        ("show=nim&piles=9&take=1,3", &[]),
        ("show=block&rows=001,011,110", &["block.001011110.3.0"]),
        ("show=block&rows=101,011,110", &[]),
        ("show=code&coins=HTHTHHH", &["turned.01010111"]),
        ("show=parity&bits=1000011&parity=odd", &["parity-bit.1000011.1"]),
    ] {
        assert_eq!(
            Source::showing(link)
                .unwrap()
                .fitting_questions()
                .iter()
                .map(Question::write)
                .collect::<Vec<_>>(),
            questions,
            "{link}"
        );
    }
}

#[test]
fn codes_for_an_own_set_are_marked_once_it_has_been_set_on_the_device() {
    let set = Set::read(&format!(
        "Parity Lab set 1\nask flip.10010100.5\nnotes secret\nstep taster.{}\nend",
        "flip-64"
    ))
    .unwrap();
    let homework = set.for_homework();
    assert!(homework.items.len() == 2 && !Set::unpack(&homework.pack()).unwrap().has_secrets());
    let code = Submission {
        paper: AnyPaper::Own(homework.clone().into()).id(),
        name: "Kim".into(),
        variant: 0,
        answers: vec![5],
    }
    .code();
    let browser = Browser::default();
    let mark = || {
        let mut tab = browser.new_tab("show=marking");
        tab.session.reduce::<Marking>(marking::Action::AddFile(format!("Time,Code\r\n9:00,\"{code}\"")));
        let marking = tab.page::<Marking>();
        marking.report.clone()
    };
    assert_eq!(mark().troubles[0].1, Trouble::UnknownSet);
    browser.new_tab(&homework.link_to("homework"));
    let marks = &mark().sets[0];
    let keys_coin = marks.mistakes.iter().find(|common| common.fitting == [Mistake::KeysCoin]).unwrap();
    assert_eq!(marks.who_made(keys_coin).iter().map(|pupil| &pupil.name).collect::<Vec<_>>(), ["Kim"]);
    assert_eq!(opened!(Practice, &marks.practice_for(keys_coin).unwrap().1).topic(), Topic::Flip);
}

#[test]
fn two_windows_follow_each_other_through_any_lesson() {
    let mut dice = Dice::new(5);
    for script in LESSONS.iter() {
        let mut projector = opened!(Lesson, &format!("show=lesson&lesson={}", script.id));
        let pairing = Pairing { id: 9, started: 9, is_presenter: false };
        projector.reduce(lesson::Action::Pair(pairing));
        let mut windows = [opened!(Lesson, &projector.link_to_partner(pairing)), projector];
        for _ in 0..40 {
            let leader = dice.below(2);
            windows[leader].reduce(if dice.below(4) == 0 {
                lesson::Action::Back
            } else {
                lesson::Action::Forward
            });
            let shared = windows[leader].shared_state();
            windows[1 - leader].reduce(lesson::Action::Follow(shared));
            assert_eq!(windows[0].link_to_partner(windows[0].pairing.unwrap()), windows[1].link());
        }
        assert!(!windows[0].link_to_share().contains("pair"));
    }
}

#[test]
fn released_sets_and_their_codes_open_whole() {
    let sample = samples("sets.json");
    let text = |name: &str| sample[name].as_str().unwrap();
    let set = Set::read(text("file")).unwrap();
    assert_eq!((set.write().as_str(), set.pack().as_str()), (text("file"), text("packed")));
    let browser = Browser::default();
    browser.device.set(SETS_KEY, text("stored"));
    assert_eq!(editor(&browser.new_tab("show=set")).set(), &set);
    let report = marked_at(&set.for_homework().link_to("marking"), text("codes")).unwrap();
    let totals: Vec<usize> = report.sets.iter().map(|marks| marks.pupils[0].right.iter().sum()).collect();
    assert_eq!(totals, [12, 1]);
}

#[test]
fn an_own_sheet_does_not_take_a_seeded_sheets_memory() {
    let mut editor = opened!(Set, "show=set");
    editor.reduce(Action::AddGenerated(Topic::Flip, Level::Three));
    let mut own = opened!(Worksheet, &editor.set().link_to("worksheet"));
    assert!(!own.resume(&opened!(Worksheet, "show=worksheet&seed=1").timeline()));
    assert!(own.resume(&own.timeline()));
}

#[test]
fn a_presented_set_is_shared_without_its_notes() {
    let item = Item { words: "Look".into(), notes: "Private".into(), ..Item::new(Source::Step(0, 0)) };
    let set = Set { title: "Mine".into(), items: vec![item] };
    let shared = opened!(Lesson, &opened!(Lesson, &set.link_to("lesson")).link_to_share());
    let item = shared.origin.item(0).unwrap();
    assert_eq!((item.words.as_str(), item.notes.as_str()), ("Look", ""));
}

#[test]
fn a_copied_lesson_asks_each_question_once() {
    for script in LESSONS.iter() {
        let items = Set::of_lesson(script).for_homework().items.clone();
        assert!((0..items.len()).all(|index| !items[..index].contains(&items[index])), "{}", script.id);
    }
}

#[test]
fn an_own_paper_never_hides_the_generator() {
    let set = Set::of_lesson(Script::usual()).for_homework();
    for screen in [Screen::Worksheet, Screen::Homework] {
        let mut tab = Browser::default().new_tab(&format!("show={}&seed=7", screen.name()));
        tab.follow(&set.link_to(screen.name()));
        tab.follow("show=teachers");
        assert!(tab.session.links()[screen.index()].contains("seed=7"));
    }
}

#[test]
fn two_tabs_both_add_and_a_stale_change_is_explained() {
    let browser = Browser::default();
    let add = || Action::AddGenerated(Topic::Flip, Level::One);
    let mut first = browser.new_tab("show=set");
    edit(&mut first, add());
    let mut second = browser.new_tab("show=set");
    assert_eq!(editor(&second).refusal, None);
    edit(&mut second, add());
    edit(&mut first, add());
    assert_eq!((editor(&first).set().items.len(), editor(&first).refusal), (3, None));
    edit(&mut second, Action::Remove(0));
    assert_eq!(editor(&second).set().items.len(), 3);
    assert_eq!(editor(&second).refusal, Some(Refusal::ChangedElsewhere));
}

#[test]
fn a_file_as_people_type_it_gives_the_same_set() {
    let clean = "Parity Lab set 1\ntitle Year 9\nask flip.1001.1\nwords Which coin?\nstep taster.trick\nnotes Wait.\nend";
    let each_line = |change: fn(&str) -> String| clean.lines().map(|line| change(line) + "\n").collect();
    let capital = |line: &str| line[..1].to_uppercase() + &line[1..];
    for typed in [
        clean.replace(' ', "\u{A0}"),
        clean.replace(' ', "\t"),
        clean.replace("title", "Title:").replace("Lab set", "lab  Set").replace("ask ", "ASK  "),
        each_line(|line| format!("    {line}  ")),
        each_line(|line| format!("\u{A0}\t{line}")),
        each_line(capital),
    ] {
        assert_eq!(Set::read(&typed), Ok(Set::read(clean).unwrap()), "{typed}");
    }
}
