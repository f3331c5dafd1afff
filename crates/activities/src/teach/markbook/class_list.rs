//! A class list, as it is pasted from a register or a spreadsheet.

use csv::ReaderBuilder;

use super::{
    headings::{Heading, is_title},
    matching::{is_unspaced, without_notes},
};
use crate::{learn::names::tidied, model::typed::plain};

pub const MOST_PUPILS: usize = 1000;
/// In bytes.
pub const LONGEST_LIST: usize = 300_000;
/// How many rows may stand above the heading.
const MOST_TITLE_ROWS: usize = 10;

/// Those with text quote the row at fault.
#[derive(Clone, Debug, PartialEq)]
pub enum ListError {
    TooLong,
    NoNames,
    /// Several columns look like names, and no heading says which are the pupils'.
    WhichColumns(String),
    /// Its cells do not line up with the other rows'.
    Uneven(String),
    NoName(String),
    UnclosedQuote(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub name: String,
    /// The name, and where two pupils share one, what tells them apart.
    pub label: String,
    /// The name with the first name that they prefer, if the list has one.
    pub preferred_name: Option<String>,
    /// As many as the list has columns.
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClassList {
    pub headings: Option<Vec<String>>,
    /// The one or two columns that make a name, in the order in which it is said.
    pub name_columns: Vec<usize>,
    /// Never empty.
    pub pupils: Vec<Listed>,
}

type Row = Vec<String>;

impl ClassList {
    pub fn read(text: &str) -> Result<Self, ListError> {
        if text.len() > LONGEST_LIST {
            return Err(ListError::TooLong);
        }
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let mut rows = table(&text)?;
        if rows.len() > MOST_PUPILS + MOST_TITLE_ROWS {
            return Err(ListError::TooLong);
        }
        let headings = take_headings(&mut rows);
        if headings.is_none() {
            drop_titles(&mut rows, &text);
        }
        while rows.len() > 1 && rows.last().is_some_and(|row| is_total(row, &rows[0])) {
            rows.pop();
        }
        let width = line_up(&mut rows, headings.as_ref())?;
        let name_columns = match headings.as_ref().and_then(|headings| named_columns(headings, &rows)) {
            Some(columns) => columns,
            None => columns_like_names(&rows, width)?,
        };
        let preferred =
            headings.iter().flatten().position(|cell| Heading::of(cell) == Some(Heading::Preferred));
        let mut pupils = Vec::new();
        for cells in rows {
            let name = name_in(&cells, &name_columns);
            if name_columns.iter().any(|&column| cells[column].contains('\n')) {
                return Err(ListError::UnclosedQuote(quoted(&cells)));
            } else if !has_letters(&name) {
                return Err(ListError::NoName(quoted(&cells)));
            }
            let preferred_name =
                preferred.and_then(|column| with_surname(&cells[column], &cells, &name_columns));
            pupils.push(Listed { label: name.clone(), name, preferred_name, cells });
        }
        tell_apart(&mut pupils, &name_columns);
        match pupils.len() {
            0 => Err(ListError::NoNames),
            1..=MOST_PUPILS => Ok(Self { headings, name_columns, pupils }),
            _ => Err(ListError::TooLong),
        }
    }
}

fn filled(row: &Row) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// The start of a row, for a message.
fn quoted(row: &Row) -> String {
    filled(row).collect::<Vec<_>>().join(", ").chars().take_while(|&symbol| symbol != '\n').take(60).collect()
}

fn has_digit(text: &str) -> bool {
    plain(text).contains(|symbol: char| symbol.is_ascii_digit())
}

fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || matches!(symbol, 'À'..='\u{1FFF}') || is_unspaced(symbol)
}

fn has_letters(text: &str) -> bool {
    plain(text).contains(is_letter)
}

/// "Ann Lee" for "1. Ann Lee", "2) Ann Lee", "3 Ann Lee" or "• Ann Lee".
fn without_numbering(cell: &str) -> &str {
    let marks = ['.', ')', ':', '-', '–', '•', '*', '、', ' ', '\u{A0}'];
    let rest = cell.trim_start_matches(['(', '#']).trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let name = rest.trim_start_matches(marks);
    if name.len() < rest.len() && looks_like_name(name) { name } else { cell }
}

fn looks_like_name(cell: &str) -> bool {
    let is_word =
        |word: &str| !has_digit(word) && (word.matches(is_letter).count() > 1 || word.contains(is_unspaced));
    !cell.contains('@') && cell.split_whitespace().any(is_word)
}

/// The rows that are not empty.
fn split(text: &str, delimiter: u8) -> Vec<Row> {
    // People type a space before an opening quotation mark, which CSV does not allow.
    let mark = char::from(delimiter);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::ByteRecord| {
        record.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_owned()).collect::<Row>()
    };
    let has_text = |row: &Row| filled(row).any(|cell| !cell.trim_matches([',', ';', ' ', '\t']).is_empty());
    reader.byte_records().flatten().map(row).filter(has_text).collect()
}

fn table(text: &str) -> Result<Vec<Row>, ListError> {
    // Excel's own note of the delimiter.
    let text =
        text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).map_or(text, |(_, rest)| rest);
    let splits_most =
        |rows: &Vec<Row>| rows.iter().filter(|row| filled(row).count() > 1).count() * 2 >= rows.len();
    // A spreadsheet ends each row with a delimiter for each empty cell, even if only one is filled.
    let splits_all = |rows: &Vec<Row>| rows.iter().all(|row| row.len() > 1);
    let by = |delimiter| Some(split(text, delimiter)).filter(|rows| splits_most(rows) || splits_all(rows));
    let by_commas = || by(b',').filter(|rows| !is_one_column(text, rows));
    let rows = by(b'\t').or_else(|| by(b';')).or_else(by_commas).unwrap_or_else(|| split(text, b'\t'));
    let runs_on = |row: &&Row| row.iter().any(|cell| cell.contains('\n'));
    match rows.iter().find(runs_on).filter(|_| text.matches('"').count() % 2 == 1) {
        Some(row) => Err(ListError::UnclosedQuote(quoted(row))),
        None => Ok(rows),
    }
}

/// Whether the commas are those of "Surname, First".
fn is_one_column(text: &str, by_commas: &[Row]) -> bool {
    let is_name = |row: &&Row| row.len() == 2 && looks_like_name(&row[1]) && !has_digit(&row[1]);
    let heading = heading_row(by_commas).map(|index| by_commas[index].len());
    match heading {
        Some(columns) => columns == 1 && by_commas.iter().all(|row| row.len() <= 2),
        None => {
            let count = by_commas.iter().filter(is_name).filter(|row| has_letters(&row[0])).count();
            count * 2 >= by_commas.len()
                && by_commas.iter().all(|row| row.len() <= 2 || is_title(&quoted(row)))
                && text.matches(", ").count() * 2 > count
                && !text.contains('"')
        }
    }
}

fn heading_row(rows: &[Row]) -> Option<usize> {
    let score = |row: &Row| {
        let names = filled(row).filter_map(Heading::of).filter(|&heading| heading != Heading::Other).count();
        let known = filled(row).filter_map(Heading::of).count();
        // A pupil may be called Child or Last, and a title may be "Class, 9B".
        let is_heading =
            known * 2 > filled(row).count() || names > 0 && !filled(row).any(has_digit) && known > 1;
        if is_heading { 1 + known + names } else { 0 }
    };
    let top = &rows[..rows.len().min(MOST_TITLE_ROWS + 1)];
    // Of equal rows, the first.
    let best =
        (0..top.len()).rev().max_by_key(|&index| score(&top[index])).filter(|&index| score(&top[index]) > 0);
    best.or_else(|| {
        let index = rows.iter().position(|row| filled(row).count() > 1 && !is_title(&row[0]))?;
        let (first, rest) = (&rows[index], &rows[index + 1..]);
        let is_data = |cell: &String| has_digit(cell) || cell.contains('@');
        let heads_data = |(column, cell): (usize, &String)| {
            has_letters(cell)
                && !rest.is_empty()
                && rest.iter().all(|row| row.get(column).is_some_and(is_data))
        };
        let is_known =
            filled(first).any(|cell| Heading::of(cell).is_some_and(|heading| heading != Heading::Other));
        let is_heading = is_known || first.iter().enumerate().any(heads_data) && !first.iter().any(is_data);
        (index <= MOST_TITLE_ROWS && is_heading).then_some(index)
    })
}

/// Removes the heading, whatever is above it, and its repeats on later pages.
fn take_headings(rows: &mut Vec<Row>) -> Option<Row> {
    let index = heading_row(rows)?;
    let headings = rows.drain(..=index).next_back()?;
    rows.retain(|row| *row != headings);
    Some(headings)
}

/// Removes the rows above the first pupil, in a list with no heading.
fn drop_titles(rows: &mut Vec<Row>, text: &str) {
    let lines: Vec<bool> = text.trim().lines().map(has_letters).collect();
    let mut stands_apart = lines.len() > 3 && !lines[1] && lines[2..].iter().all(|&is_filled| is_filled);
    while let [first, rest @ ..] = &rows[..] {
        let line = |row: &Row| without_numbering(&quoted(row)).to_owned();
        let is_rare = |test: &dyn Fn(&Row) -> bool| {
            test(first) && rest.iter().filter(|row| test(row)).count() * 2 < rest.len()
        };
        let is_above = is_rare(&|row| is_title(&line(row)))
            || is_rare(&|row| filled(row).count() == 1)
            || filled(first).count() == 1 && is_rare(&|row| has_digit(&line(row)))
            || filled(first).count() == 1 && stands_apart;
        if !is_above {
            break;
        }
        rows.remove(0);
        stands_apart = false;
    }
}

/// Whether a last row is such as "Total: 30".
fn is_total(row: &Row, first: &Row) -> bool {
    let is_count = |row: &Row| {
        filled(row).next().is_some_and(|cell| is_title(without_numbering(cell))) && filled(row).any(has_digit)
    };
    is_count(row) && !is_count(first)
}

/// Gives every row the same number of cells, and returns that number.
fn line_up(rows: &mut [Row], headings: Option<&Row>) -> Result<usize, ListError> {
    let used = |row: &Row| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let width = headings.map_or_else(|| rows.iter().map(used).max().unwrap_or(0), Vec::len);
    for row in rows {
        if used(row) > width {
            return Err(ListError::Uneven(quoted(row)));
        }
        row.resize(width, String::new());
        if let Some(first) = row.first_mut() {
            *first = without_numbering(first).to_owned();
        }
    }
    Ok(width)
}

fn most_of(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    rows.iter().filter(|row| test(&row[column])).count() * 2 > rows.len()
}

fn named_columns(headings: &Row, rows: &[Row]) -> Option<Vec<usize>> {
    let find = |wanted: Heading| {
        (0..headings.len()).find(|&column| {
            Heading::of(&headings[column]) == Some(wanted)
                && most_of(rows, column, |cell| {
                    looks_like_name(cell) || has_letters(cell) && !has_digit(cell)
                })
        })
    };
    let repeats = |whole: usize, part: usize| rows.iter().all(|row| row[whole].contains(&row[part]));
    match (find(Heading::FirstName), find(Heading::Surname), find(Heading::WholeName)) {
        (Some(first), Some(surname), _) => Some(vec![first, surname]),
        (None, Some(surname), None) => Some(find(Heading::Preferred).into_iter().chain([surname]).collect()),
        // Beside one part of a name, "Name" is the other part.
        (None, Some(surname), Some(name)) if !repeats(name, surname) => Some(vec![name, surname]),
        (Some(first), None, Some(name)) if !repeats(name, first) => Some(vec![first, name]),
        (first, surname, whole) => whole.or(first).or(surname).map(|column| vec![column]),
    }
}

fn columns_like_names(rows: &[Row], width: usize) -> Result<Vec<usize>, ListError> {
    let mut columns: Vec<usize> =
        (0..width).filter(|&column| most_of(rows, column, looks_like_name)).collect();
    // A form, a house or a teacher is the same for many pupils.
    let varies = |column: usize| {
        let mut cells: Vec<&str> = rows.iter().map(|row| row[column].as_str()).collect();
        cells.sort();
        cells.dedup();
        (rows.len() < 3 || cells.len() * 3 > rows.len()) && !most_of(rows, column, is_title)
    };
    if columns.iter().any(|&column| varies(column)) {
        columns.retain(|&column| varies(column));
    }
    let with = |symbol: char| {
        columns.iter().filter(move |&&column| most_of(rows, column, |cell| cell.contains(symbol)))
    };
    match (&columns[..], &with(',').collect::<Vec<_>>()[..]) {
        ([], _) => Err(ListError::NoNames),
        (&[only], _) | (_, &[&only]) => Ok(vec![only]),
        (&[one, next], _) if next == one + 1 && with(' ').count() < 2 => Ok(vec![one, next]),
        _ => Err(ListError::WhichColumns(quoted(&rows[0]))),
    }
}

fn name_in(cells: &Row, columns: &[usize]) -> String {
    let mut parts: Vec<&str> = columns.iter().map(|&column| cells[column].as_str()).collect();
    if parts.concat().chars().all(is_unspaced) {
        // Such a name is said in the order of its columns, with the surname first.
        if !columns.is_sorted() {
            parts.reverse();
        }
        return parts.concat();
    }
    tidied(&parts.join(" "))
}

/// `first`, followed by the pupil's surname unless it has that already.
fn with_surname(first: &str, cells: &Row, name_columns: &[usize]) -> Option<String> {
    let name = without_notes(&cells[*name_columns.last()?]);
    let surname = match name.split_once(',') {
        _ if name_columns.len() > 1 => name.trim(),
        Some((surname, _)) => surname.trim(),
        None => name.split_whitespace().next_back()?,
    };
    let first = without_notes(first);
    has_letters(&first)
        .then(|| format!("{} {surname}", first.trim().trim_end_matches(&format!(" {surname}"))))
}

fn tell_apart(pupils: &mut [Listed], name_columns: &[usize]) {
    let repeated = |pupils: &[Listed]| -> Vec<usize> {
        let is_repeated =
            |&index: &usize| pupils.iter().filter(|other| other.label == pupils[index].label).count() > 1;
        (0..pupils.len()).filter(is_repeated).collect()
    };
    for index in repeated(pupils) {
        let Listed { name, label, cells, .. } = &mut pupils[index];
        let others: Row = (0..cells.len())
            .filter(|column| !name_columns.contains(column))
            .map(|column| cells[column].clone())
            .collect();
        if filled(&others).next().is_some() {
            *label = format!("{name} ({})", quoted(&others));
        }
    }
    for index in repeated(pupils) {
        pupils[index].label += &format!(" ({})", index + 1);
    }
}
