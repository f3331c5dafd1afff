//! Moving over a grid by keyboard.

/// The cell that `key` moves the cursor to, if it is a key that moves it.
pub fn moved(from: usize, key: &str, with_control: bool, columns: usize, rows: usize) -> Option<usize> {
    let (row, column, last_row, last_column) = (from / columns, from % columns, rows - 1, columns - 1);
    let (row, column) = match key {
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, last_column.min(column + 1)),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (last_row.min(row + 1), column),
        "Home" => (if with_control { 0 } else { row }, 0),
        "End" => (if with_control { last_row } else { row }, last_column),
        _ => return None,
    };
    Some(row * columns + column)
}

/// The nearest of `stops` beyond `from`. It does not wrap round, so that nothing is counted twice.
pub fn next_stop(
    from: usize,
    backwards: bool,
    mut stops: impl DoubleEndedIterator<Item = usize>,
) -> Option<usize> {
    if backwards { stops.rfind(|&stop| stop < from) } else { stops.find(|&stop| stop > from) }
}

#[cfg(test)]
mod tests {
    use super::moved;

    #[test]
    fn the_cursor_stops_at_the_edges_of_any_shape() {
        let on_three_rows_of_five = |from, key, with_control| moved(from, key, with_control, 5, 3);
        for (from, key, to) in [
            (5, "ArrowLeft", 5),
            (9, "ArrowRight", 9),
            (7, "ArrowUp", 2),
            (12, "ArrowDown", 12),
            (7, "End", 9),
        ] {
            assert_eq!(on_three_rows_of_five(from, key, false), Some(to));
        }
        assert_eq!(on_three_rows_of_five(7, "End", true), Some(14));
        assert_eq!(on_three_rows_of_five(7, "Tab", false), None);
    }
}
