//! Worksheets and the unplugged kit.

use parity_core::{Board, Group, Size};

use super::counted;

pub const PRINT_HELP: &str = "Prints on A4 or Letter, in black and white. The link on a pupil’s sheet opens this page without the key, but a pupil could switch it on.";
pub const GROUPS_REMINDER: &str = "Only heads (H) count. The numbered bars show the groups: the 4s group is every row or column with a bar marked 4.";
pub const KIT: &str = "Put a coin on each square. To read the board, count the heads on each mask’s shaded squares, and add up the groups that are odd.";

pub fn sheet_title(variant: u8, key: bool) -> String {
    if key { format!("Answers: variant {variant}") } else { format!("Odd-or-even groups: variant {variant}") }
}

pub fn page_number(index: usize, count: usize) -> String {
    format!("Page {} of {count}", index + 1)
}

pub fn to_print(sheets: usize, keys: usize) -> String {
    match (sheets, keys) {
        (_, 0) => format!("This prints *{}*.", counted(sheets, "sheet")),
        (0, _) => format!("This prints *{}*.", counted(keys, "key")),
        _ => format!("This prints *{}* and *{}*.", counted(sheets, "sheet"), counted(keys, "key")),
    }
}

pub fn board_described(board: &Board) -> String {
    let heads: Vec<String> = board.heads().map(|head| head.to_string()).collect();
    format!("{} squares. Heads on: {}", board.size().count(), heads.join(", "))
}

pub fn kit_board(size: Size) -> String {
    format!("A board of {} squares", size.count())
}

pub fn kit_masks(size: Size) -> String {
    format!("Group masks for {} squares", size.count())
}

pub fn mask(group: Group) -> String {
    format!("The {} group", super::group(group))
}
