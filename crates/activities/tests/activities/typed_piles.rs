use parity_activities::model::{
    dice::Dice,
    typed::piles::{PilesError::*, read, reading, write},
};
use parity_core::nim::Position;

use crate::support::{jumble, samples};

#[test]
fn the_samples_read_rightly() {
    for sample in samples("inputs.json")["piles"].as_array().unwrap() {
        let typed = sample["typed"].as_str().unwrap();
        let found = read(typed).ok().map(|position| position.piles().to_vec());
        assert_eq!(serde_json::json!(found), sample["means"], "{typed:?}");
    }
}

#[test]
fn other_spellings_of_the_same_kinds() {
    for typed in [
        "\u{feff}{3; 5; 7}",
        "3 - 5 - 7",
        "3 / 5 / 7",
        "3/5/7",
        "٣، ٥، ٧",
        "३ ५ ७",
        "৩;৫;৭",
        "3,0;5,0;7,0",
        "\"3,00\",\"5,00\",\"7,00\"",
        "3, 5, and 7.",
        "Piles: 3 5 7",
        "Pile 1: 3\nPile 2: 5\nPile 3: 7",
        "A=3, B=5, C=7",
        "Game 2\n\nPile 1,Pile 2,Pile 3\n\"3\",\"5\",\"7\"\n,,",
        "| A | B | C |\n|---|---|---|\n| 3 | 5 | 7 |",
        "3.0\t5.0\t7.0",
        "- 3 tokens\n- 5 tokens\n- 7 tokens",
        "||| ||||| |||||||",
        "● ● ●\n● ● ● ● ●\n● ● ● ● ● ● ●",
    ] {
        assert_eq!(read(typed), Ok(Position::new(&[3, 5, 7]).unwrap()), "{typed:?}");
    }
    assert_eq!(read("5,100").unwrap().piles(), [5, 100]);
    assert_eq!(read("١٢ १२ ۱۲ ๑๒").unwrap().piles(), [12; 4]);
    assert_eq!(reading("Game 2\n3 5 7").unwrap().titles, ["Game 2"]);
}

#[test]
fn refusals_name_their_cause() {
    let thousands = Thousands("1".into(), "000".into());
    for (typed, cause) in [
        ("", Empty),
        ("3.5 7", NotWhole("3.5".into())),
        ("3,5;7", NotWhole("3,5".into())),
        ("\"3,5\",7", NotWhole("3,5".into())),
        ("1/2 5", NotWhole("1/2".into())),
        ("٣٫٥", NotWhole("3.5".into())),
        ("3,0\n5,0\n7,0", DecimalComma("3,0".into())),
        ("3 / / 7", EmptyCell { pile: 2 }),
        ("NaN 3 5\n7", Unreadable("NaN".into())),
        ("3 -5 7", Negative("-5".into())),
        ("3,−5", Negative("-5".into())),
        ("1,000", thousands.clone()),
        ("1 000", thousands.clone()),
        ("1.000", thousands),
        ("2³ 5", Unreadable("2³".into())),
        ("three\n5\n7", Unreadable("three".into())),
        ("oopo\nooooo", Unreadable("oopo".into())),
        ("1. 3 2. 5", Unreadable("1.".into())),
        ("1) 3 2) 5", Unreadable("1)".into())),
        ("a,b,c\n,5,7", EmptyCell { pile: 1 }),
        ("a,b,c\n3,5,", EmptyCell { pile: 3 }),
        ("a,b,c\nNaN,5,7", Unreadable("NaN".into())),
        ("NaN,5\n7", Unreadable("NaN".into())),
        ("3,,7", EmptyCell { pile: 2 }),
        ("1024", TooLarge("1024".into())),
        (&"9".repeat(20), TooLarge("9".repeat(20))),
        (&"1 ".repeat(17), TooMany(17)),
        ("0 0 0", NoTokens),
    ] {
        assert_eq!(read(typed), Err(cause), "{typed:?}");
    }
}

#[test]
fn written_piles_read_back_and_no_jumble_panics() {
    let mut dice = Dice::new(6);
    let pieces = ["1", "0", "23", " ", "\t", "\n", ",", ";", "-", ".", ":", ")", "o", "|", "³", "and", "●"];
    for _ in 0..10_000 {
        let sizes: Vec<u16> = (0..dice.between(1, 16)).map(|_| dice.between(1, 1023)).collect();
        for position in Position::new(&sizes).into_iter().chain(read(&jumble(&mut dice, &pieces, 10))) {
            assert_eq!(read(&write(&position, dice.pick(&[",", " ", "\t", "-"]).unwrap())), Ok(position));
        }
    }
}
