use parity_activities::{
    codes::digits::{
        Action, Digits, Reveal,
        typed::{self, NumberError, NumberError::*},
    },
    model::{Direction, DynActivity, Undoable, dice::Dice, link::Problem},
    questions::Question,
    teachable::{Cue, Fact, Show, Teachable},
};
use parity_core::check_digit::Scheme::{self, Ean13, Isbn10, Sum};

use crate::support::{jumble, refusal, reloaded, reopen};

fn read(text: &str, scheme: Scheme) -> Result<String, NumberError> {
    typed::read(text, scheme).map(|number| number.write(","))
}

fn after(link: &str, actions: impl IntoIterator<Item = Action>) -> Undoable<Digits> {
    let mut state = reopen::<Digits>(link, 1);
    actions.into_iter().for_each(|action| state.reduce(action));
    state
}

fn keystrokes(text: &str) -> Vec<Action> {
    (1..=text.len()).map(|length| Action::Type(text[..length].into())).collect()
}

#[test]
fn numbers_are_read_as_books_print_them() {
    let thirteen = [
        "978-0-306-40615-7",
        "ISBN 978 0 306 40615 7",
        "isbn9780306406157",
        "ISBN-13: 978–0–306–40615–7",
        "ISBN 13 978‑0‑306‑40615‑7",
        "ISBN13 9780306406157",
        "ISBN139780306406157",
        "ISBN-13 \u{200F} : \u{200E} 978-0306406157",
        "ISBN (13): 9780306406157",
        "ISBN (pbk): 978.0.306.40615.7",
        "e-ISBN 978-0-306-40615-7 (v. 2) (alk. paper).",
        "9 780306 406157 >",
        "9 780306 406157 51299",
        "9 780306 406157 90000>",
        "978-0-306-40615-7 Paperback",
        "ＩＳＢＮ　９７８－０－３０６－４０６１５－７",
        "ردمك \u{61C}٩٧٨-٠-٣٠٦-٤٠٦١٥-٧",
        "书号：9780306406157。",
        "\u{FEFF}=\"9780306406157\",\r\n",
        "(978) 0306406157",
    ];
    let ten = [
        "0-8044-2957-x",
        "ISBN-10 080442957X",
        "ISBN 10: 0 8044 2957 Х",
        "ISBN10080442957х",
        "0-8044-2957-X (pbk.)",
        "０８０４４２９５７Ｘ 51299",
    ];
    for scheme in [Ean13, Isbn10] {
        for (texts, expected) in [
            (&thirteen[..], "9780306406157"),
            (&ten, "080442957X"),
            (&["978 0 306 40615", "ISBN 13 978030640615", "978-0-306-40615-?"], "978030640615"),
            (&["ISBN-10 0306406152", "ISBN 10 0-306-40615-2"], "0306406152"),
            (&["1034567890", "ISBN 1-03-456789-0", "ISBN 1034567890"], "1034567890"),
        ] {
            for text in texts {
                assert_eq!(read(text, scheme).as_deref(), Ok(expected), "{text}");
            }
        }
    }
}

#[test]
fn what_is_no_books_number_is_refused_with_its_cause() {
    for (text, error) in [
        ("ISBN", NoDigits),
        ("O306406152", NotADigit("O".into())),
        ("ISBN O-306-40615-2", NotADigit("O".into())),
        ("97803O6406157", NotADigit("O".into())),
        ("978030640615.0", NotADigit(".".into())),
        ("9.78031E+12", Rounded("9.78031E+12".into())),
        ("97803064061", Count(11, None)),
        ("978030640 61577", Count(14, None)),
        ("ISBN-13: 978-0-306-406", Count(10, Some(Ean13))),
        ("978030640615X", MisplacedTen),
        ("08044X9571", MisplacedTen),
        ("200,100,7", List),
        (&"1".repeat(20_001), TooLong),
    ] {
        assert_eq!(read(text, Ean13), Err(error), "{text:.20}");
    }
}

#[test]
fn bytes_are_read_between_any_separators_or_refused() {
    for text in [
        "200,100,7",
        " 200  100\t7 ",
        "200; 100; 7;",
        "200,100;7",
        "٢٠٠، ١٠٠، ٧",
        "200，100、7。",
        "[200, 100, 7]",
        "200 + 100 + 7",
        "Bytes: 200, 100 and 7.",
        "200.0\r\n100.0\r\n\r\n7.0\r\n",
        "200,100,007",
        "11001000 01100100 00000111",
    ] {
        assert_eq!(read(text, Sum).as_deref(), Ok("200,100,7"), "{text}");
    }
    for (text, error) in [
        (" , ", NoBytes),
        ("1,256", TooLarge("256".into())),
        ("1, −5", Negative("-5".into())),
        ("2.5 1", NotWhole("2.5".into())),
        ("1/2", NotWhole("1/2".into())),
        ("2,5; 1", UnclearComma("2,5".into())),
        ("1,024", UnclearComma("1,024".into())),
        ("1,,2", MissingByte(2)),
        ("1 two", NotAByte("two".into())),
        (&"1 ".repeat(33), TooManyBytes(33)),
    ] {
        assert_eq!(read(text, Sum), Err(error), "{text}");
    }
}

#[test]
fn whatever_is_read_is_written_so_that_it_reads_the_same() {
    let pieces = ["978", "030", "640", "7", "10", "X", "-", " ", ",", ".", ":", "(", ")", "ISBN", "é", "٣"];
    let (mut dice, mut accepted) = (Dice::new(1), 0);
    for _ in 0..5000 {
        let text = jumble(&mut dice, &pieces, 9);
        for number in [Ean13, Sum].into_iter().filter_map(|scheme| typed::read(&text, scheme).ok()) {
            assert_eq!(typed::read(&number.write(","), number.scheme), Ok(number), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn a_hand_written_link_chooses_its_kind_and_what_is_revealed() {
    for (link, written, verdict) in [
        ("", "ean13&digits=978030640615&reveal=all", None),
        ("digits=978030640615", "ean13&digits=978030640615&reveal=none", None),
        ("digits=ISBN+0-8044-2957-x", "isbn10&digits=080442957X&reveal=all", Some(true)),
        ("digits=9780306406158", "ean13&digits=9780306406158&reveal=all", Some(false)),
        ("digits=9780306406158&reveal=none", "ean13&digits=9780306406158&reveal=none", None),
        ("digits=200,100,7,51", "sum&digits=200,100,7,51&reveal=none", None),
    ] {
        let state = after(link, []);
        assert_eq!((state.link(), state.verdict()), (format!("show=digits&kind={written}"), verdict));
    }
    let Problem::Own(problem) = refusal("show=digits&kind=isbn10&digits=9780306406157").problem else {
        panic!()
    };
    assert_eq!(problem.get(), Some(&Count(13, Some(Isbn10))));
    for tampering in ["swapped=12", "tried=1,x", "changed=978030640615"] {
        assert_eq!(refusal(&format!("show=digits&{tampering}")).problem, Problem::Contradiction);
    }
}

#[test]
fn a_number_typed_key_by_key_is_one_step_and_is_never_taken_for_a_shorter_one() {
    for (text, scheme) in
        [("ISBN 978-1-86197-271-2", Ean13), ("4006381333931", Ean13), ("080442957X", Isbn10)]
    {
        let mut state = after("", []);
        for action in keystrokes(text) {
            state.reduce(action);
            assert!(state.draft.as_ref().unwrap().refusal.is_none());
            assert!([Ean13, scheme].contains(&state.number.scheme));
        }
        assert_eq!(
            (state.number.scheme, state.verdict(), state.field_text()),
            (scheme, Some(true), text.into())
        );
        state.undo_or_redo(Direction::Undo);
        assert_eq!(state.field_text(), "978030640615");
    }
    let mut state = after("", keystrokes("080442957"));
    assert_eq!(state.number.scheme, Ean13);
    state.reduce(Action::Enter);
    assert_eq!(state.needed(), "X");
}

#[test]
fn refused_text_loses_nothing_even_after_a_reload_or_a_change_of_kind() {
    let state = after("", [Action::Swap(9), Action::Type("1, 2, 3".into()), Action::Swap(0)]);
    let mut state = reloaded(&state);
    assert_eq!(state.link(), "show=digits&kind=ean13&digits=978030640615&swapped=0&tried=0,9&reveal=all");
    assert_eq!((state.field_text(), &state.draft.as_ref().unwrap().refusal), ("1, 2, 3".into(), &Some(List)));
    state.reduce(Action::Scheme(Sum));
    assert_eq!(state.needed(), "6");
}

#[test]
fn a_book_keeps_its_digits_under_the_other_scheme() {
    let mut state = after("digits=080442957X", [Action::Scheme(Ean13)]);
    assert_eq!(state.values(), [9, 7, 8, 0, 8, 0, 4, 4, 2, 9, 5, 7, 3]);
    state.reduce(Action::Scheme(Isbn10));
    assert_eq!(state.needed(), "X");
}

#[test]
fn each_swap_is_tried_alone_and_changes_add_up() {
    let fooling = |link| {
        let mut state = after(link, []);
        let fools = |&place: &usize| {
            state.reduce(Action::Swap(place));
            state.is_fooled() && state.swapped() == Some(place)
        };
        (0..13).filter(fools).collect::<Vec<_>>()
    };
    assert_eq!(["kind=ean13", "kind=isbn10", "kind=sum"].map(fooling), [vec![9], vec![], vec![0, 1]]);
    let mut state = after("", [Action::Swap(3), Action::Change(0)]);
    assert_eq!((state.values()[0], state.verdict()), (0, Some(false)));
    (0..3).for_each(|_| state.reduce(Action::Change(1)));
    assert!(state.is_fooled());
    assert_eq!(after("digits=978030640615", [Action::Change(0), Action::Swap(0)]).tampering, None);
}

#[test]
fn a_byte_goes_up_then_down_then_back() {
    let mut state = after("kind=sum&digits=255,0,7&reveal=all", [0, 1, 1].map(Action::Change));
    assert_eq!((state.values(), state.is_fooled()), (vec![0, 255, 7, 6], true));
    [0, 0, 1].into_iter().for_each(|place| state.reduce(Action::Change(place)));
    assert_eq!(state.tampering, None);
}

#[test]
fn a_lesson_reveals_it_in_two_parts_and_quotes_its_working() {
    let (mut state, mut dice) = (Digits::clone(&after("digits=080442957", [])), Dice::new(1));
    let facts = [Fact::Count(199), Fact::Count(209), Fact::Notation("X".into()), Fact::Flag(false)];
    assert!(state.facts().into_iter().map(|(_, fact)| fact).eq(facts));
    for (cue, reveal) in
        [(Cue::Show(Show::Sum), Reveal::Sum), (Cue::Show(Show::All), Reveal::All), (Cue::Renew, Reveal::None)]
    {
        state.give_cue(cue, &mut dice).unwrap();
        assert_eq!((state.reveal, state.number.data.len()), (reveal, 9));
    }
    assert_ne!(state.field_text(), "080442957");
    let answers = |link| after(link, []).questions().iter().map(Question::solution).collect::<Vec<_>>();
    assert_eq!(
        ["digits=080442957", "kind=sum", "digits=080442957X"].map(answers),
        [vec![10], vec![51], vec![]]
    );
}
