use parity_activities::page::Screen;

pub const LOCAL_ADDRESS: &str = "*This address is local to this computer,* so it will not open on pupils’ devices. Use a copy of Parity Lab on a website, or give them the one-file version.";
pub const TOO_LONG_FOR_QR: &str = "This link is too long for a QR code. Send the link itself.";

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

pub fn copied_link(copied: Option<bool>) -> &'static str {
    match copied {
        None => "The link opens exactly what is on this screen.",
        Some(true) => "*Link copied.* It opens exactly what is on this screen.",
        Some(false) => "This browser would not copy the link. Select it below and copy it.",
    }
}

pub fn embed_snippet(address: &str) -> String {
    let source = address.replace('&', "&amp;").replace('"', "%22");
    format!(
        r#"<iframe src="{source}&amp;embed=yes" title="Parity Lab" width="100%" height="720" allow="fullscreen; clipboard-write"></iframe>"#
    )
}

pub fn copied(copied: bool) -> &'static str {
    if copied { "Copied." } else { "This browser would not copy. Select the text and copy it." }
}
