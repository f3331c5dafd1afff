use parity_activities::model::{
    dice::Dice,
    typed::coins::{CoinsError::*, *},
};
use parity_core::Size;

use crate::support::{jumble, samples};

fn read(text: &str) -> Result<String, CoinsError> {
    read_board(text).map(|board| write_line(&board))
}

#[test]
fn the_samples_read_rightly() {
    for sample in samples("inputs.json")["coins"].as_array().unwrap() {
        let typed = sample["typed"].as_str().unwrap();
        assert_eq!(read(typed).ok().as_deref(), sample["means"].as_str(), "{typed:?}");
    }
}

#[test]
fn other_spellings_of_the_same_kinds() {
    for typed in [
        "[[1,0],[0,1]]",
        "[\n  [1, 0],\n  [0, 1]\n]",
        "\"H\",\"T\"\r\n\"T\",\"H\"\r\n,\r\n",
        "sep=;\nH;T\nT;H",
        "Week 10, 25/12/2026\n\nA,B\nH,T\nT,H",
        "月曜日の盤\nHT\nTH",
        "Board: H T T H.",
        "Board 1:\nHTTH",
        "\tH\tT\t\n\tT\tH\t",
        "H-T-T-H",
        "Heads\nTails\nTail\nHEAD",
        "1.0,0.0\r0.0,1.0",
        "H\u{a0}T\u{200b}\u{3000}T\u{2009}H",
        "| a | b |\n|:-:|:-:|\n| 1 | 0 |\n| 0 | 1 |",
        "```text\nHT\nTH\n```",
        "１，０，０，１",
        "١ ٠ ٠ ١",
        "१०\n०१",
        "1,0;0,0\n0,0;1,0",
        "1,0\t0,0\t0,0\t1,0",
        "\"1,00\",\"0,00\"\n\"0,00\",\"1,00\"",
        "1,0;0,1",
        "H .\n. H",
        "_TT_",
    ] {
        assert_eq!(read(typed).as_deref(), Ok("HTTH"), "{typed:?}");
    }
}

#[test]
fn refusals_name_their_cause() {
    let unreadable = |found: &str, row, coin| Unreadable { found: found.into(), row, coin };
    for (typed, cause) in [
        (" \n", Empty),
        ("HTTHT", Count { count: 5, below: Some(4), above: Some(8) }),
        ("H", Count { count: 1, below: None, above: Some(2) }),
        (&"H".repeat(2048), Count { count: 2048, below: Some(1024), above: None }),
        (&"H".repeat(20_001), TooLong),
        ("X,O,X,O\nT,H,H,H", unreadable("X", 1, 1)),
        ("Н Т Н Т\nT H H H", unreadable("Н", 1, 1)),
        ("HTXH", unreadable("X", 1, 3)),
        ("HTXH\nHTTH\nHTTH", unreadable("X", 1, 3)),
        ("NaN,1\n0,1", unreadable("NaN", 1, 1)),
        ("HX\nHT", unreadable("X", 1, 2)),
        ("heads tials", unreadable("tials", 1, 2)),
        ("1 -1 -1 1", unreadable("-", 1, 2)),
        ("0,1\nH,T", Mixed { found: "H".into(), row: 2, coin: 1 }),
        ("H T T H\nT H H\nT T H H\nH T H T H", UnevenRow { row: 2, has: 3, expected: 4 }),
        ("HTT\nHTTH", UnevenRow { row: 1, has: 3, expected: 4 }),
        ("H\t\tT\tH", EmptyCell { row: 1, coin: 2 }),
        ("H,T,\n,H,T", EmptyCell { row: 2, coin: 1 }),
        ("H,,,\nH,,,\nH,,,\nH,,,", EmptyCell { row: 1, coin: 2 }),
        ("\t\t\t\n\tH\tH\t\n\tH\tH\t\n\t\t\t", EmptyCell { row: 1, coin: 1 }),
        ("H,H,H,H\n,,,\n,,,\n,,,", EmptyCell { row: 2, coin: 1 }),
        ("H  H\nH  H", EmptyCell { row: 1, coin: 2 }),
        ("HHHH\n----", EmptyCell { row: 2, coin: 1 }),
        ("H---\nH---", unreadable("-", 1, 2)),
        ("HT..\nTH..", unreadable(".", 1, 3)),
        ("H,Y,G,T\nT,H,H,H", unreadable("Y", 1, 2)),
        ("H Y G J\nT H H H", unreadable("Y", 1, 2)),
        ("HYGT\nTHHH", unreadable("HYGT", 1, 1)),
        ("1,0;0,0", DecimalComma("1,0".into())),
        ("1,0\n0,0\n0,0\n1,0", DecimalComma("1,0".into())),
        ("⬛⬜⬜⬛", WhichIsHeads('⬛', '⬜')),
        ("X O\nO X", WhichIsHeads('X', 'O')),
        ("T F\nF T", WhichIsHeads('T', 'F')),
    ] {
        assert_eq!(read(typed), Err(cause), "{typed:?}");
    }
}

#[test]
fn boards_that_look_like_a_fault_still_read() {
    for (typed, means) in [
        ("1,0\n0,0", "HTTT"),
        ("H...\n....\n..H.\n....", "HTTTTTTTTTHTTTTT"),
        ("| H | H |\n|---|---|\n| H | H |", "HHHH"),
        ("[\n  [0, 0],\n  [0, 0]\n]", "TTTT"),
        ("a,b,c,d,e,f,g,h\nH,T,T,T,T,T,T,H", "HTTTTTTH"),
        ("0 1 2 3\nH T T H", "HTTH"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(means), "{typed:?}");
    }
}

#[test]
fn a_reading_has_its_rows_and_every_line_that_was_skipped() {
    let found = reading("Monday,,,\nY,G,J,R\nH,T,T,H\nT,H,H,H").unwrap();
    assert_eq!((found.rows, found.titles), (2, vec!["Monday".into(), "Y,G,J,R".into()]));
}

#[test]
fn two_symbols_read_once_heads_is_named() {
    assert_eq!(read(&with_symbols("⬛\u{fe0f}⬜⬜⬛", '⬜', '⬛')).as_deref(), Ok("THHT"));
    assert_eq!(read(&with_symbols("TFFT", 'T', 'F')).as_deref(), Ok("HTTH"));
}

#[test]
fn written_boards_read_back() {
    let mut dice = Dice::new(2);
    for size in Size::all() {
        for _ in 0..10 {
            let board = dice.board(size);
            assert_eq!(read_board(&write_line(&board)), Ok(board));
            for separator in ["", " ", "\t", ", ", ";", " | "] {
                assert_eq!(read_board(&write_grid(&board, separator)), Ok(board));
            }
        }
    }
}

#[test]
fn no_jumble_panics_and_whatever_reads_round_trips() {
    let pieces =
        ["H", "t", "1", "0", "heads", " ", "\t", "\n", ",", "|", "/", "-", ".", ":", "[", "é", "⬛", "Ｈ"];
    let mut dice = Dice::new(3);
    let boards: Vec<_> =
        (0..30_000).filter_map(|_| read_board(&jumble(&mut dice, &pieces, 14)).ok()).collect();
    assert!(boards.len() > 100);
    assert!(boards.iter().all(|board| read_board(&write_line(board)).as_ref() == Ok(board)));
}
