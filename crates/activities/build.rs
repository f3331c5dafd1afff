//! Turns each file in `web/lessons` into JSON, which is much cheaper to read in the browser than TOML.

use std::{env, error::Error, fs, path::Path};

const LESSONS: &str = "../../web/lessons";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LESSONS}");
    let mut lessons = Vec::new();
    for entry in fs::read_dir(LESSONS)? {
        let path = entry?.path();
        if let Some(id) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml")) {
            let lesson: toml::Table =
                fs::read_to_string(&path)?.parse().map_err(|error| format!("{}: {error}", path.display()))?;
            lessons.push((id.to_owned(), serde_json::to_string(&lesson)?));
        }
    }
    lessons.sort();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), format!("{lessons:?}"))?;
    Ok(())
}
