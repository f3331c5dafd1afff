//! Usage: `compile-languages LOCALES OUTPUT [--for-tests]`
//!
//! Writes `OUTPUT/TAG.txt` for each folder in `LOCALES` but English, which is built into the app. With
//! `--for-tests` it writes the two made-up languages instead.

use std::{error::Error, fs, path::Path, process::ExitCode};

use parity_words::compiler::Language;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [locales, output] => compile(locales.as_ref(), output.as_ref(), false),
        [locales, output, "--for-tests"] => compile(locales.as_ref(), output.as_ref(), true),
        _ => Err("usage: compile-languages LOCALES OUTPUT [--for-tests]".into()),
    };
    if let Err(fault) = outcome {
        eprintln!("error: {fault}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn compile(locales: &Path, output: &Path, for_tests: bool) -> Result<(), Box<dyn Error>> {
    let english = Language::read(&locales.join("en"))?;
    let mut languages = Vec::new();
    if for_tests {
        languages.extend([("en-XA".into(), english.lengthened()), ("ar-XB".into(), english.right_to_left())]);
    } else {
        for folder in locales.read_dir()? {
            let folder = folder?;
            if folder.file_name() != "en" && folder.path().is_dir() {
                let (tag, language) = (folder.file_name().to_string_lossy().into_owned(), Language::read(&folder.path())?);
                let missing = english.missing_plurals(&language);
                if !missing.is_empty() {
                    return Err(format!("in {tag}:\n{}", missing.join("\n")).into());
                }
                languages.push((tag, language));
            }
        }
    }
    for (tag, language) in languages {
        let catalogue = english.catalogue_of(&language).map_err(|fault| format!("in {tag}:\n{fault}"))?;
        fs::create_dir_all(output)?;
        fs::write(output.join(format!("{tag}.txt")), catalogue)?;
    }
    Ok(())
}
