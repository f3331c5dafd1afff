//! Finds the values in a pasted table, and sets aside its titles, column headings and row labels.

use super::{
    cells,
    digits::{is_digits, whole_part},
};

/// Recognises a table's values.
pub(super) struct ValueKind {
    /// How many values a word holds: "0110" is four coins, and "Byte" is none.
    pub values_in: fn(&str) -> usize,
    /// Whether text looks like values with a typo in them. That must be refused, never skipped.
    pub resembles: fn(&str) -> bool,
}

pub(super) struct Table<'a> {
    /// The lines above the rows.
    pub above: &'a [&'a str],
    pub rows: Vec<Row<'a>>,
    /// The sentences under the rows.
    pub below: &'a [&'a str],
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    line: &'a str,
    /// Empty if the row has none.
    pub label: &'a str,
    /// The rest of the line.
    pub values: &'a str,
    ending: LabelEnding,
}

#[derive(Clone, Copy, PartialEq)]
enum LabelEnding {
    NoLabel,
    /// As in "A: 3", "1) 3" and "1. 3".
    Punctuation,
    EndOfCell,
    Space,
}

/// What programs write in place of a value.
const MISSING: [&str; 9] = ["nan", "na", "n/a", "null", "none", "nil", "inf", "infinity", "undefined"];

impl<'a> Table<'a> {
    /// If no line looks like a row, all of them are rows, so that the refusal can quote the first.
    pub fn read(lines: &'a [&'a str], kind: &ValueKind) -> Self {
        let all: Vec<Row> = lines.iter().map(|line| kind.split(line)).collect();
        let starts = |&index: &usize| !is_headings(&all[index..], kind) && kind.starts_rows(&all[index..]);
        let (mut first, last) = match (0..lines.len()).find(starts) {
            Some(first) => {
                let is_caption = |row: &&Row| is_sentence(row.line) && !kind.has_values(row);
                (first, lines.len() - all[first + 1..].iter().rev().take_while(is_caption).count())
            }
            None => (0, lines.len()),
        };
        // Straight under the headings, a label beside an empty cell or a stray number is a faulty row.
        if let [.., headings, line] = lines[..first]
            && let ([_, named @ ..], [_, cells @ ..]) = (&filled_cells(headings)[..], &filled_cells(line)[..])
            && !named.is_empty()
            && (cells.is_empty() && cells::first_gap(line).is_some()
                || cells.len() == 1 && named.len() == 1 && kind.count(cells[0]) > 0 && all[first].has_label())
        {
            first -= 1;
        }
        let mut table =
            Self { above: &lines[..first], rows: all[first..last].to_vec(), below: &lines[last..] };
        table.drop_doubtful_labels(kind);
        table.take_row_numbers(kind);
        table.take_remaining_labels(kind);
        table
    }

    pub fn is_labelled(&self) -> bool {
        self.rows.iter().any(Row::has_label)
    }

    pub fn has_headings(&self) -> bool {
        self.above.last().is_some_and(|line| filled_cells(line).len() > 1)
    }

    /// The text that is no part of a row. A lone row's label counts as a title.
    pub fn skipped(&self) -> Vec<&'a str> {
        let lone =
            self.rows.iter().filter(|row| self.rows.len() == 1 && row.has_label()).map(|row| row.label);
        self.above.iter().copied().chain(lone).chain(self.below.iter().copied()).collect()
    }

    /// A heading for each of so many columns, if a line above the rows has them.
    pub fn headings(&self, columns: usize) -> Option<Vec<String>> {
        let has_corner = self.is_labelled() || cells::row(self.rows.first()?.line).margin > 0;
        self.above.iter().rev().find_map(|line| {
            let mut headings: Vec<String> = match filled_cells(line)[..] {
                [only] => spaced_headings(only),
                ref cells => cells.iter().map(|&cell| cell.to_owned()).collect(),
            };
            if has_corner && headings.len() == columns + 1 {
                headings.remove(0);
            }
            (headings.len() == columns).then_some(headings)
        })
    }

    /// Whether the headings leave the first column to labels: its heading is missing, or unlike the next.
    fn has_label_column(&self, row: &Row) -> bool {
        let Some(line) = self.above.last().filter(|_| self.has_headings()) else {
            return row.line.contains('\t');
        };
        let cells = filled_cells(line);
        let (corner, next) = (first_word(cells[0]), first_word(cells[1]));
        let is_plain =
            row.label.starts_with(corner) || !row.label.contains(|symbol: char| symbol.is_ascii_digit());
        cells.len() < filled_cells(row.line).len() || corner != next && corner.chars().count() > 1 && is_plain
    }

    /// A word without punctuation after it may be a mistyped value. It is a label if the other rows have
    /// labels too.
    fn drop_doubtful_labels(&mut self, kind: &ValueKind) {
        let labels: Vec<&str> = self.rows.iter().filter(|row| row.has_label()).map(|row| row.label).collect();
        let are_usual = labels.len() > 1
            && labels.len() * 2 >= self.rows.len()
            && labels.iter().any(|label| *label != labels[0] || label.chars().count() > 1);
        let plain_width = self.rows.iter().rfind(|row| !row.has_label()).map(|row| kind.count(row.values));
        let last = self.rows.len().saturating_sub(1);
        let has_label_column = self.rows.first().is_some_and(|row| self.has_label_column(row));
        for (index, row) in self.rows.iter_mut().enumerate() {
            let is_sure = match plain_width {
                _ if are_usual || row.ending == LabelEnding::Punctuation => true,
                Some(width) => index == last && kind.count(row.values) == width,
                None => {
                    row.ending == LabelEnding::EndOfCell
                        && has_label_column
                        && row.label.chars().count() > 1
                        && kind.is_all_values(row.values)
                }
            };
            if !is_sure {
                *row = Row::unlabelled(row.line);
            }
        }
    }

    /// Adds the numbers of "Byte 1", "Byte 2" to their labels, and takes a column of row numbers as labels.
    fn take_row_numbers(&mut self, kind: &ValueKind) {
        let Some(&first) = self.rows.first() else { return };
        if !matches!(first.ending, LabelEnding::NoLabel | LabelEnding::Space) {
            return;
        }
        let is_alike = |row: &Row| row.label == first.label && row.ending == first.ending;
        let words: Vec<&str> =
            self.rows.iter().filter(|row| is_alike(row)).map(|row| first_word(row.values)).collect();
        let Some(numbers) = words
            .iter()
            .map(|word| whole_part(word, '.').unwrap_or(word).parse().ok())
            .collect::<Option<Vec<i32>>>()
        else {
            return;
        };
        let has_corner =
            self.above.last().is_some_and(|line| cells::row(line).margin > cells::row(first.line).margin);
        let are_row_numbers = match numbers[..] {
            [0, 1] => first.has_label() || has_corner,
            [1, 2] => self.is_labelled() || self.has_headings(),
            [one, two, _, ..] => {
                let is_from_start = numbers.iter().any(|&number| number <= 1);
                let has_non_value = words.iter().any(|word| (kind.values_in)(word) == 0);
                one != two
                    && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == two.checked_sub(one))
                    && (has_non_value || is_from_start && one.abs_diff(two) == 1)
            }
            _ => false,
        };
        let with_more = self.rows.iter().filter(|row| is_alike(row) && words_of(row.values).nth(1).is_some());
        if are_row_numbers && with_more.count() * 2 > numbers.len() {
            self.rows.iter_mut().filter(|row| is_alike(row)).for_each(Row::take_word);
        }
    }

    /// Among labelled rows, a letter is a label even if it could be a value, as the T of "C, A, T" could.
    fn take_remaining_labels(&mut self, kind: &ValueKind) {
        let labelled: Vec<usize> =
            self.rows.iter().filter(|row| row.has_label()).map(|row| kind.count(row.values)).collect();
        let Some(&width) = labelled.first() else { return };
        for row in self.rows.iter_mut().filter(|row| !row.has_label()) {
            let word = first_word(row.values);
            let is_letter = word.len() == 1 && !is_digits(word);
            if is_letter && labelled.len() > 1 && kind.count(row.values) == width + (kind.values_in)(word) {
                row.take_word();
            } else {
                // The labels have gone, so the empty cell in their column goes too.
                row.values = row.values.trim_start_matches(is_between_words);
            }
        }
    }
}

impl<'a> Row<'a> {
    fn unlabelled(line: &'a str) -> Self {
        Self { line, label: "", values: line, ending: LabelEnding::NoLabel }
    }

    fn split_at(line: &'a str, at: usize, ending: LabelEnding) -> Self {
        let label =
            line[..at].trim_matches(|symbol: char| symbol.is_whitespace() || ",;|\":=".contains(symbol));
        let rest = line[at..].trim_start_matches([' ', '"']);
        Self { line, label, values: rest.strip_prefix([',', ';', '|', '\t']).unwrap_or(rest), ending }
    }

    pub fn has_label(&self) -> bool {
        !self.label.is_empty()
    }

    /// Moves the first word after the label into it.
    fn take_word(&mut self) {
        let rest = self.values.trim_start_matches(is_between_words);
        let at = self.line.len() - rest.len() + first_word(rest).len();
        *self = Self::split_at(self.line, at, LabelEnding::Space);
    }
}

impl ValueKind {
    fn count(&self, text: &str) -> usize {
        words_of(text).map(self.values_in).sum()
    }

    fn is_all_values(&self, text: &str) -> bool {
        self.count(text) > 0 && words_of(text).all(|word| (self.values_in)(word) > 0)
    }

    /// The line, with whatever could be its label.
    fn split<'a>(&self, line: &'a str) -> Row<'a> {
        self.split_at_punctuation(line)
            .or_else(|| self.split_after_name(line))
            .unwrap_or(Row::unlabelled(line))
    }

    fn split_at_punctuation<'a>(&self, line: &'a str) -> Option<Row<'a>> {
        let at = match line.match_indices([':', '=']).collect::<Vec<_>>()[..] {
            [(at, _)] if !is_time(line, at) => at,
            [] => line.rfind(')').or_else(|| line.find(". "))?,
            _ => return None,
        };
        let row = Row::split_at(line, at + 1, LabelEnding::Punctuation);
        let (name, mark) = (row.label.trim_end_matches('.'), &line[at..=at]);
        let words: Vec<&str> = words_of(name).collect();
        let after = &line[at + 1..];
        let is_spaced = after.starts_with(char::is_whitespace) || mark == ")" && !after.starts_with(',');
        let is_label = match words[..] {
            [] => false,
            [word] if mark == "." && (self.values_in)(word) > 0 && !is_digits(word) => false,
            [word] if is_digits(word) || word.len() == 1 => {
                word.len() <= 2 && (is_spaced || !is_digits(word))
            }
            [word, ..] => {
                let is_name = word.starts_with(char::is_alphabetic) && !self.is_all_values(name);
                is_name || mark == ")" && words.len() == 2 && !self.is_all_values(name)
            }
        };
        let has_values = self.count(row.values) > 0 || mark != "." && (self.resembles)(row.values);
        let is_whole = !row.values.trim().is_empty() && (mark != "." || !row.values.contains(". "));
        (is_label && has_values && is_whole).then_some(Row { label: name, ..row })
    }

    fn split_after_name<'a>(&self, line: &'a str) -> Option<Row<'a>> {
        let cells = filled_cells(line);
        let after_cell =
            Row::split_at(line, line.find(cells.first()?)? + cells[0].len(), LabelEnding::EndOfCell);
        let is_in_name = |word: &&str| (self.values_in)(word) == 0 && word.starts_with(char::is_alphabetic);
        let end = |at: usize, word: &str| line[at..].find(word).map(|found| at + found + word.len());
        let after_words =
            Row::split_at(line, words_of(line).take_while(is_in_name).try_fold(0, end)?, LabelEnding::Space);
        let next = first_word(after_words.values);
        let row = match cells[1..] {
            [] if self.count(after_words.values) > 0 && (self.count(next) > 0 || is_digits(next)) => {
                after_words
            }
            [] if line.contains(cells::SEPARATORS) || line.contains('\t') => after_cell,
            [] => return None,
            ref rest => {
                rest.iter().any(|cell| self.count(cell) > 0 || is_missing(cell)).then_some(after_cell)?
            }
        };
        // Markdown may put a label in bold.
        let name = row.label.trim_matches('*');
        let is_typo = is_missing(name) || name.chars().count() > 3 && (self.resembles)(name);
        (is_in_name(&first_word(name)) && !is_typo).then_some(row)
    }

    /// Whether a line holds values, or a gap where one should be, whatever lies around it.
    fn has_values(&self, row: &Row) -> bool {
        let cells = filled_cells(row.line);
        let counts: Vec<usize> = words_of(cells.first().unwrap_or(&"")).map(self.values_in).collect();
        cells.iter().any(|cell| self.is_all_values(cell) || is_missing(cell))
            || counts.windows(2).any(|pair| !pair.contains(&0))
            || row.has_label() && self.is_all_values(row.values) && self.count(row.values) > 2
            || (self.resembles)(row.line)
    }

    /// "Game 2" is a title above "3 5 7". But "A 3" is a row above "B 5", which is labelled in the same way.
    fn starts_rows(&self, rows: &[Row]) -> bool {
        let (row, width) = (&rows[0], self.count(rows[0].values));
        let is_like = |next: &Row| next.ending == row.ending && self.count(next.values).abs_diff(width) <= 1;
        self.has_values(row)
            || match (row.ending, rows.get(1)) {
                (LabelEnding::NoLabel, _) => false,
                (LabelEnding::Punctuation, next) => {
                    next.is_none_or(|next| next.has_label() || width > 1 || self.count(next.values) <= 1)
                }
                (_, next) => {
                    let is_wider = |later: &Row| !later.has_label() && self.count(later.values) > width;
                    self.is_all_values(row.values)
                        && next.is_some_and(is_like)
                        && !rows.get(2).is_some_and(is_wider)
                }
            }
    }
}

/// Whether the first of `rows` numbers or letters the columns of the next: "a b c", or "P 7 6 5".
fn is_headings(rows: &[Row], kind: &ValueKind) -> bool {
    let [row, next, ..] = rows else { return false };
    let words: Vec<&str> = words_of(row.line).collect();
    let mut ranks: Vec<u32> = words_of(row.values).filter_map(|word| word.parse().ok()).collect();
    if ranks.is_empty() && words.iter().all(|word| word.len() == 1) {
        return words.len() > 2
            && words.windows(2).all(|pair| pair[0].as_bytes()[0] + 1 == pair[1].as_bytes()[0]);
    }
    if !ranks.is_sorted() {
        ranks.reverse();
    }
    let is_series = ranks.first().is_some_and(|&lowest| lowest <= 1)
        && (ranks.windows(2).all(|pair| pair[1] == pair[0] + 1)
            || ranks.windows(2).all(|pair| pair[0] > 0 && pair[1] == pair[0] * 2));
    if kind.is_all_values(row.values) {
        // These numbers could be values, so it takes a label beside them or an empty corner to tell.
        let has_corner = next.has_label() && cells::row(row.line).margin > cells::row(next.line).margin;
        let is_labelled = row.has_label() && next.has_label() && rows.len() == 2;
        is_series && ranks.last() > Some(&1) && (has_corner || is_labelled)
    } else {
        is_series && ranks.len() > 2
    }
}

/// Splits headings that have only spaces between them: "Parity bit Bit 7 Bit 6" is three.
fn spaced_headings(line: &str) -> Vec<String> {
    let words: Vec<&str> = words_of(line).collect();
    let numbered: Vec<usize> = (1..words.len()).filter(|&at| is_digits(words[at])).collect();
    match numbered[..] {
        [first, .., last] if numbered.iter().all(|&at| words[at - 1] == words[first - 1]) => {
            let middle = words[first - 1..=last].chunks(2);
            let parts = [&words[..first - 1]].into_iter().chain(middle).chain([&words[last + 1..]]);
            parts.filter(|part| !part.is_empty()).map(|part| part.join(" ")).collect()
        }
        [_, _, ..] => {
            let parts = words.chunk_by(|one, next| !is_digits(one) && !is_digits(next) && next.len() > 1);
            parts.map(|part| part.join(" ")).collect()
        }
        _ if words.iter().all(|word| word.chars().count() == 1) => {
            words.into_iter().map(String::from).collect()
        }
        _ => Vec::new(),
    }
}

fn is_between_words(symbol: char) -> bool {
    cells::is_padding(symbol) || cells::SEPARATORS.contains(&symbol)
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_between_words).filter(|word| !word.is_empty())
}

fn first_word(text: &str) -> &str {
    words_of(text).next().unwrap_or_default()
}

fn filled_cells(line: &str) -> Vec<&str> {
    cells::row(line).cells.into_iter().filter(|cell| !cell.is_empty()).collect()
}

/// "NaN", or a spreadsheet's error such as "#REF!".
fn is_missing(cell: &str) -> bool {
    let is_error = cell
        .strip_prefix('#')
        .is_some_and(|name| name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase));
    is_error || MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether the colon at `at` has two digits on each side.
fn is_time(line: &str, at: usize) -> bool {
    let before = line[..at].bytes().rev().take_while(u8::is_ascii_digit).count();
    (before, line[at + 1..].bytes().take_while(u8::is_ascii_digit).count()) == (2, 2)
}

/// A word or two under the rows may be a value written out, so only more than that is skipped.
fn is_sentence(line: &str) -> bool {
    let words = words_of(line).filter(|word| word.contains(char::is_alphabetic)).count();
    words > 2
        || words > 0 && line.contains(['?', '؟', '!', '['])
        || line.matches(char::is_alphabetic).count() > 12
}
