use parity_activities::page::Screen;

pub const NO_FULL_SCREEN: &str = "This browser would not go full screen. Try F11, or its own menu.";

pub fn screen(screen: Screen) -> &'static str {
    match screen {
        Screen::Board => "Chessboard",
        Screen::Nim => "Nim",
        Screen::Practice => "Practice",
        Screen::Worksheet => "Worksheets",
        Screen::Kit => "Unplugged kit",
        Screen::Homework => "Set homework",
        Screen::Assignment => "Homework",
        Screen::Marking => "Mark homework",
        Screen::Lesson => "Lesson",
        Screen::Teachers => "For teachers",
        Screen::Plan => "Lesson plan",
        Screen::Trick => "Perform the trick",
        Screen::Small => "Small boards",
        Screen::Code => "Repair a message",
    }
}

pub fn title(shown: Screen) -> String {
    format!("{} · Parity Lab", screen(shown))
}

pub fn copied(copied: bool) -> &'static str {
    if copied { "Copied." } else { "This browser would not copy. Select the text and copy it." }
}
