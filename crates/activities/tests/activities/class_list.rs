//! Class lists, as registers and spreadsheets give them.

use parity_activities::teach::markbook::class_list::{ClassList, ListError};

fn names(text: &str) -> Vec<String> {
    let list = ClassList::read(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    let words = |name: &str| {
        let mut words: Vec<&str> = name.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        words.sort();
        words.join(" ")
    };
    list.pupils.iter().map(|pupil| words(&pupil.name)).collect()
}

const PUPILS: [(&str, &str); 4] = [("Ann", "Lee"), ("Zoë", "Müller"), ("Sam", "O'Dell"), ("Bo", "Child")];
const NAMES: [&str; 4] = ["Ann Lee", "Müller Zoë", "O'Dell Sam", "Bo Child"];

#[test]
fn every_shape_of_register_gives_the_same_pupils() {
    // A heading and a row, in which | is the delimiter, F a first name, S a surname and # a number.
    let shapes = [
        ("Name", "F S"),
        ("Name", "\"S, F\""),
        ("Pupil", "#. F S"),
        ("Surname|First name", "S|F"),
        ("No.|Student Name|Form", "#|\"S, F\"|9B"),
        ("ID|Legal Forename|Legal Surname|E-mail|Gender", "S100#|F|S|p#@school.example|X"),
        ("First name|Last name|ID number|Email address", "\"F\"|\"S\"|00#|\"p#@school.example\""),
        ("\"Surname, First name\"|House|Notes", "\"S, F\"|Blue|"),
        ("Apellidos|Nombre|Curso", "S|F|Year 9"),
        ("Прізвище|Ім’я", "S|F"),
        ("Roll|Kid", "#|F S"),
        ("Name|Test 1|Test 2", "F S|#|7"),
    ];
    let titles = ["", "Class 9B\n", "Maths register|||\n\n", "Oak School\nYear 9, autumn 2031\n"];
    for (heading, row) in shapes {
        let row = |(index, (first, surname)): (usize, &(&str, &str))| {
            let row = row.replace("S1", "K1").replace('F', "{f}").replace('S', surname).replace("{f}", first);
            row.replace('#', &(index + 1).to_string())
        };
        let rows: Vec<String> = PUPILS.iter().enumerate().map(row).collect();
        for top in titles
            .map(|title| format!("{title}{heading}\n"))
            .into_iter()
            .chain(titles[..3].iter().map(|&title| title.into()))
        {
            for (gap, end) in [("\n", ""), ("\n\n", "\n\n"), ("\n||\n", "\nTotal: 4\n")] {
                let text = format!("{top}{}{end}", rows.join(gap));
                for (delimiter, line_break) in [("\t", "\n"), (",", "\r\n"), (";", "\r"), (", ", "\n")] {
                    let text = format!("\u{FEFF}{}", text.replace('|', delimiter).replace('\n', line_break));
                    assert_eq!(names(&text), NAMES, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn a_surname_and_a_comma_are_one_column() {
    for top in ["", "Name\n", "9B\n", "Oak School\n\n"] {
        for rest in ["Müller, Zoë\nO'Dell, Sam\nChild, Bo", "2) Müller, Zoë\n• Sam O'Dell\n4 Child, Bo"]
        {
            let text = format!("{top}Lee, Ann\n{rest}");
            assert_eq!(names(&text), NAMES, "{text}");
            assert_eq!(ClassList::read(&text).unwrap().pupils[0].cells, ["Lee, Ann"]);
        }
    }
    assert_eq!(names("Lee, Ann\t9B\nMüller, Zoë\t9B"), NAMES[..2]);
    assert_eq!(names("sep=;\n1;Lee, Ann\n2;Müller, Zoë"), NAMES[..2]);
    assert_eq!(names("学号\t姓\t名\n1\t李\t明\n2\t王\t小红"), ["李明", "王小红"]);
    assert_eq!(names("الاسم\nأحمد\nليلى"), ["أحمد", "ليلى"]);
    assert_eq!(names("Pupil 1\nPupil 2\nPupil 3"), ["1 Pupil", "2 Pupil", "3 Pupil"]);
}

#[test]
fn an_ambiguous_list_is_refused_with_its_cause() {
    use ListError::*;
    for (text, error) in [
        ("Ann Lee, Bo Child, Cy Dee", WhichColumns("Ann Lee, Bo Child, Cy Dee".into())),
        ("Ann Lee\tKim Lee\nBo Child\tJo Child", WhichColumns("Ann Lee, Kim Lee".into())),
        ("Name,Form\nLee, Ann,9B", Uneven("Lee, Ann, 9B".into())),
        ("ID,Name\n1,Ann Lee\n2,Bo Child\n3,\n4,Cy Dee", NoName("3".into())),
        ("Ann Lee\n\"Child, Bo\nCy Dee", UnclosedQuote("Child, Bo".into())),
        ("1001\n1002", NoNames),
        ("Name", NoNames),
        (&"Ann Lee\n".repeat(1001), TooLong),
    ] {
        assert_eq!(ClassList::read(text), Err(error), "{text}");
    }
}

#[test]
fn no_jumble_panics() {
    let mut dice = parity_activities::model::dice::Dice::new(3);
    let pieces =
        ["Name", "Ann", "李", ",", ", ", ";", "\t", "\n", "\n", "\"", "1.", " ", "Class 9", "ID", "sep="];
    for _ in 0..20_000 {
        let Ok(list) = ClassList::read(&crate::support::jumble(&mut dice, &pieces, 12)) else { continue };
        assert!(list.pupils.iter().all(|pupil| pupil.cells.len() == list.pupils[0].cells.len()));
    }
}
