use parity_activities::page::Destination;

pub const LOCAL_ADDRESS: &str = "*This address is local to this computer,* so it will not open on pupils’ devices. Use a copy of Parity Lab on a website, or give them the one-file version.";
pub const TOO_LONG_FOR_QR: &str = "This link is too long for a QR code. Send the link itself.";

/// A heading, and what the link opens.
pub fn invitation(destination: Destination) -> (&'static str, &'static str) {
    match destination {
        Destination::SameScreen => ("Scan to open this screen", "It opens what you see here."),
        Destination::PositionAlone => {
            ("Scan to join in", "It opens this position to play with, without the lesson.")
        }
        Destination::Homework => (
            "Scan to start the homework",
            "It asks for a name, and then gives each pupil their own questions.",
        ),
        Destination::EmptyMarking => {
            ("Scan to open the marking page", "It holds no result codes, names or marks.")
        }
        Destination::Guesser => {
            ("Scan to be the guesser", "It shows the coins, but not the key or the flip.")
        }
        Destination::NewRound => {
            ("Scan to try the trick", "It starts a new round. This round’s key stays on this device.")
        }
    }
}

pub fn copied_link(copied: Option<bool>) -> &'static str {
    match copied {
        None => "",
        Some(true) => "*Link copied.*",
        Some(false) => "This browser would not copy the link. Select it below and copy it.",
    }
}

pub fn embed_snippet(address: &str) -> String {
    let source = address.replace('&', "&amp;").replace('"', "%22");
    format!(
        r#"<iframe src="{source}&amp;embed=yes" title="Parity Lab" width="100%" height="720" allow="fullscreen; clipboard-write"></iframe>"#
    )
}
