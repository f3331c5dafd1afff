//! Packs each file in `web/lessons` with postcard, whose reader is a much smaller download than TOML's or JSON's.

#[path = "src/material/lesson_file.rs"]
mod lesson_file;

use std::{env, error::Error, fs, path::Path};

const LESSONS: &str = "../../web/lessons";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LESSONS}");
    let mut lessons = Vec::new();
    for entry in fs::read_dir(LESSONS)? {
        let path = entry?.path();
        if let Some(id) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml")) {
            let lesson: lesson_file::Lesson = toml::from_str(&fs::read_to_string(&path)?)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            lessons.push((id.to_owned(), lesson));
        }
    }
    lessons.sort_by(|(one, _), (other, _)| one.cmp(other));
    fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.bin"), postcard::to_allocvec(&lessons)?)?;
    Ok(())
}
