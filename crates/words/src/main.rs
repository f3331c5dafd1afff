//! Usage: `compile-languages LOCALES OUTPUT [--for-tests | --page PAGE]`
//!
//! Writes `OUTPUT/TAG.txt` for each folder in `LOCALES` but English, which is built into the app. With
//! `--for-tests` it writes the two made-up languages instead. With `--page` it also lists the languages in `PAGE`.

use std::{error::Error, fs, path::Path, process::ExitCode};

use parity_words::compiler::{Language, read_all, with_languages};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [locales, output] => for_the_site(locales.as_ref(), output.as_ref(), None),
        [locales, output, "--page", page] => for_the_site(locales.as_ref(), output.as_ref(), Some(page)),
        [locales, output, "--for-tests"] => for_tests(locales.as_ref(), output.as_ref()),
        _ => Err("usage: compile-languages LOCALES OUTPUT [--for-tests | --page PAGE]".into()),
    };
    if let Err(fault) = outcome {
        eprintln!("error: {fault}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn for_the_site(locales: &Path, output: &Path, page: Option<&str>) -> Outcome {
    let languages = read_all(locales)?;
    let (english, translations) = (&languages[0].1, &languages[1..]);
    write(english, translations, output)?;
    // Only the tests refuse these, so that a translation can be previewed while it is being written.
    for (tag, language) in translations {
        for fault in english.missing_plurals(language) {
            eprintln!("warning: {tag}/{fault}");
        }
    }
    if let Some(page) = page {
        fs::write(page, with_languages(&fs::read_to_string(page)?, &languages)?)?;
    }
    Ok(())
}

fn for_tests(locales: &Path, output: &Path) -> Outcome {
    let english = Language::read(&locales.join("en"))?;
    write(
        &english,
        &[("en-XA".into(), english.lengthened()), ("ar-XB".into(), english.right_to_left())],
        output,
    )
}

fn write(english: &Language, translations: &[(String, Language)], output: &Path) -> Outcome {
    fs::create_dir_all(output)?;
    for (tag, language) in translations {
        let catalogue = english.catalogue_of(language).map_err(|faults| format!("in {tag}:\n{faults}"))?;
        fs::write(output.join(format!("{tag}.txt")), catalogue)?;
    }
    Ok(())
}
