//! Labelled tables, whichever kind of value they hold.

use parity_activities::{
    codes::{
        block::{self, Stage, View},
        parity,
    },
    model::{
        Direction, DynActivity,
        link::Shown,
        typed::{
            bits::{self, BitsError, ParityAt},
            coins,
            piles::{self, PilesError},
            takes,
        },
    },
};
use parity_core::Parity;
use serde_json::{Value, json};

use crate::support::{opened, samples};

fn each_sample(kind: &str, check: impl Fn(&str, &Value)) {
    for sample in samples("inputs.json")[kind].as_array().unwrap() {
        check(sample["typed"].as_str().unwrap(), sample);
    }
}

#[test]
fn the_samples_read_rightly() {
    each_sample("takes", |typed, sample| {
        assert_eq!(json!(takes::read(typed).unwrap().amounts()), sample["means"])
    });
    each_sample("bits", |typed, sample| {
        assert_eq!(bits::write(bits::read(typed, 1, 32).unwrap().value), sample["means"])
    });
    each_sample("blocks", |typed, sample| {
        let pasted = bits::read_block(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}")).value;
        assert_eq!(bits::write_block(&pasted.block, "", ","), sample["means"]);
        assert_eq!(pasted.layout.parity_at == ParityAt::First, sample["parity_column"] == "first");
        let written = bits::write_table(&pasted.block, &pasted.layout, 4, 0..8);
        assert_eq!(bits::read_block(&written).unwrap().value, pasted, "{written}");
    });
}

#[test]
fn labels_and_headings_are_no_piles() {
    for typed in [
        "Pile,Size\n1,3\n2,5\n3,7",
        "Pile\t1\t2\t3\nSize\t3\t5\t7",
        "\t1\t2\t3\nSize\t3\t5\t7",
        "Game 2\n\n| Pile | Size |\n|---|---|\n| A | 3 |\n| B | 5 |\n| C | 7 |",
        "\"Montón\";\"Fichas\"\n\"1\";\"3\"\n\"2\";\"5\"\n\"3\";\"7\"",
        ",size\n0,3\n1,5\n2,7",
        "1. 3\n2. 5\n3. 7",
        "a) 3\nb) 5\nc) 7\nWho wins this game?",
        "Pile 1 3\nPile 2 5\nPile 3 7",
        "Year 9\nGame 2\n3 5 7",
        "[(3), 5, 7]",
        "A 3\nB 5\nC 7",
        "Red\t3\nGreen\t5\nBlue\t7",
        "A: ooo\nB: ooooo\nC: ooooooo",
        "1) 3, 5, 7",
        "Pile 1 Pile 2 Pile 3\n3 5 7",
        "3، 5 و7",
        "3, 5 і 7",
    ] {
        assert_eq!(
            piles::read(typed).map(|position| piles::write(&position, " ")).as_deref(),
            Ok("3 5 7"),
            "{typed}"
        );
    }
    let unreadable = |found: &str| PilesError::Unreadable(found.into());
    for (typed, cause) in [
        ("NaN\n5\n7", unreadable("NaN")),
        ("Size\n#REF!\n5\n7", unreadable("#REF!")),
        ("3\n5\nNaN", unreadable("NaN")),
        ("3\n5\nsiete", unreadable("siete")),
        ("tres, 5, 7", unreadable("tres")),
        ("A,B,C\nabout 3,5,7", unreadable("about")),
        ("Pile,Size\nRed,about 3\nGreen,5\nBlue,7", unreadable("about")),
        ("Pile,Size\nRed,NaN\nGreen,5", unreadable("NaN")),
        ("Pile,Size\n1,\n2,\n3,", PilesError::EmptyCell { pile: 1 }),
        ("Red,3\nGreen,5\nTotal,8", PilesError::OddLabel("Total".into())),
        ("1 3\n2 5", PilesError::WhichColumn),
        ("1y2", unreadable("1y2")),
        ("Pile,Size\n1,3\n2,\n3,7", PilesError::EmptyCell { pile: 2 }),
        ("Pile,Size\nA,\nB,5\nC,7", PilesError::EmptyCell { pile: 1 }),
        ("Pile,Size,Taken\nA,3,1\nB,5,2", PilesError::WhichColumn),
        ("A\t3\nB\t5\nTotal\t8", PilesError::OddLabel("Total".into())),
        ("A,B,Total\n3,5,8", PilesError::OddLabel("Total".into())),
    ] {
        assert_eq!(piles::read(typed), Err(cause), "{typed}");
    }
    for typed in ["1 a 3", "1到3", "1، 2 أو 3", "1、2或3", "Takes: 1..3"] {
        assert_eq!(takes::read(typed).unwrap().amounts(), [1, 2, 3], "{typed}");
    }
}

#[test]
fn labels_and_headings_are_no_coins() {
    for typed in [
        "\ta\tb\tc\td\n4\tH\tT\tT\tH\n3\tT\tH\tH\tT\n2\tT\tT\tH\tH\n1\tH\tT\tH\tT",
        ",0,1,2,3\n0,1,0,0,1\n1,0,1,1,0\n2,0,0,1,1\n3,1,0,1,0",
        "0 HTTH\n4 THHT\n8 TTHH\n12 HTHT",
        "Row 1: HTTH\nRow 2: THHT\nRow 3: TTHH\nRow 4: HTHT\nWhere is the key?",
        "E HTTH\nF THHT\nG TTHH\nH HTHT",
    ] {
        let read = coins::read_board(typed).map(|board| coins::write_line(&board));
        assert_eq!(read.as_deref(), Ok("HTTHTHHTTTHHHTHT"), "{typed}");
    }
    for typed in ["1. 1101100", "Q1: 1101100", "2(b) 110 1100", "Byte 1\t1\t1\t0\t1\t1\t0\t0"] {
        assert_eq!(
            bits::read(typed, 1, 32).map(|reading| bits::write(reading.value)).as_deref(),
            Ok("1101100"),
            "{typed}"
        );
    }
    assert_eq!(bits::read("a) 1101100\nb) 1010101", 1, 32), Err(BitsError::SeveralRows(2)));
}

#[test]
fn a_block_keeps_its_names() {
    for (typed, rows, columns, parity_at) in [
        (
            "Parity bit Bit 2 Bit 1\nByte 1 1 0 1\nByte 2 0 1 1\nParity byte 1 1 0",
            "Byte 1,Byte 2,Parity byte",
            "Parity bit,Bit 2,Bit 1",
            ParityAt::First,
        ),
        ("Letter,P,b1,b0\nA,1,0,1\nT,0,1,1\nCheck,1,1,0", "A,T,Check", "P,b1,b0", ParityAt::First),
        ("Byte\t2\t1\t0\n1\t1\t0\t1\n2\t0\t1\t1\nParity\t1\t1\t0", "1,2,Parity", "2,1,0", ParityAt::Last),
        ("Parity byte: 110\nByte 1: 101\nByte 2: 011", "Byte 1,Byte 2,Parity byte", "", ParityAt::Last),
        (
            "| | x | y | z |\n|-|-|-|-|\n| **A** | 1 | 0 | 1 |\n| **B** | 0 | 1 | 1 |\n| | 1 | 1 | 0 |",
            "A,B,",
            "x,y,z",
            ParityAt::Last,
        ),
    ] {
        let mut state = opened!(CardTrick, "show=block");
        let reading = bits::read_block(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"));
        state.reduce(block::Action::Load(reading));
        let now = opened!(CardTrick, &state.link());
        assert_eq!(bits::write_block(&now.block, "", ","), "101,011,110", "{typed}");
        let layout =
            (now.layout.row_names.join(","), now.layout.column_names.join(","), now.layout.parity_at);
        assert_eq!(layout, (rows.into(), columns.into(), parity_at), "{typed}");
    }
}

#[test]
fn a_parity_column_that_comes_first_is_the_one_that_is_added() {
    let mut state = opened!(CardTrick, "show=block&rows=101,011,110&parity-at=first");
    state.reduce(block::Action::Start(Stage::Add));
    assert_eq!(bits::write_block(&state.block, "", ","), "001,011,000");
    state.reduce(block::Action::Start(Stage::Fool));
    assert_eq!(bits::write_block(&state.block, "", ","), "101,011,110");
}

#[test]
fn a_view_never_changes_the_bits() {
    use block::Action::{Parity as Rule, Reveal, Start, View as Show};
    let link = "show=block&rows=110110,011011,101100,000110,110101,110110&answer=0,1";
    let mut state = opened!(CardTrick, link);
    let before = state.clone();
    for action in
        [Show(View::Bytes), Start(Stage::Find), Reveal(Shown::All), Reveal(Shown::None), Show(View::Cards)]
    {
        state.reduce(action);
    }
    assert_eq!(*state, *before);
    assert!(!state.can(Direction::Undo) && !state.can(Direction::Redo));
    state.reduce(Rule(Parity::Odd));
    assert_eq!(state.block, before.block);

    let mut state = opened!(CardTrick, "show=block&stage=fool&rows=001,011,110&sent=101,011,110");
    state.reduce(Rule(Parity::Odd));
    assert_eq!(opened!(CardTrick, &state.link()).turned(), [(0, 0)]);

    let mut state = opened!(ParityBit, "show=parity&bits=1000011&answer=1&errors=01001000");
    let before = state.clone();
    for parity in [Parity::Odd, Parity::Even] {
        state.reduce(parity::Action::Parity(parity));
    }
    assert_eq!(*state, *before);
}
