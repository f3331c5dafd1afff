//! From a folder of Fluent files to a catalogue, and to the Rust that names its messages.

mod check;
mod page;
mod pseudo;
mod rust;
mod source;

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use self::source::Piece;
pub use self::{
    page::with_languages,
    source::{File, Message},
};
use crate::catalogue::{END_OF_NAME, END_OF_SELECT, IN_BITS, NEXT_MESSAGE, SELECT, VARIABLE, VARIANT};

/// The folder, within a language's own, of the messages that are worded differently for `faces=bits`.
const BITS: &str = "bits";

/// A fault in a Fluent file, as a sentence for the person who wrote it.
pub type Fault = String;

#[derive(Clone, Debug)]
pub struct Language {
    /// Sorted by name.
    pub files: Vec<File>,
}

/// Each folder's language with its tag: English, and then the others in the order of their names.
pub fn read_all(locales: &Path) -> Result<Vec<(String, Language)>, Fault> {
    let mut languages = Vec::new();
    for folder in locales.read_dir().map_err(|error| format!("{}: {error}", locales.display()))?.flatten() {
        if folder.path().is_dir() {
            languages
                .push((folder.file_name().to_string_lossy().into_owned(), Language::read(&folder.path())?));
        }
    }
    languages.sort_by_key(|(tag, language)| (tag != "en", language.plain("language", "name")));
    match languages.first() {
        Some((tag, _)) if tag == "en" => Ok(languages),
        _ => Err(format!("{} has no folder called en", locales.display())),
    }
}

/// The text of each Fluent file in a folder, by its name.
fn sources(folder: &Path) -> Result<BTreeMap<String, String>, Fault> {
    let unreadable = |error: std::io::Error| format!("{}: {error}", folder.display());
    let mut sources = BTreeMap::new();
    for entry in folder.read_dir().map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            sources.insert(name.to_owned(), std::fs::read_to_string(&path).map_err(unreadable)?);
        }
    }
    Ok(sources)
}

impl Language {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let in_file = |folder: &Path, name: &str, fault| format!("{}/{name}.ftl: {fault}", folder.display());
        let bits = folder.join(BITS);
        let mut overrides = if bits.is_dir() { sources(&bits)? } else { BTreeMap::new() };
        let mut files = Vec::new();
        for (name, source) in sources(folder)? {
            let mut file = File::parse(&name, &source).map_err(|fault| in_file(folder, &name, fault))?;
            if let Some(overrides) = overrides.remove(&name) {
                file.override_for_bits(&source, &overrides).map_err(|fault| in_file(&bits, &name, fault))?;
            }
            files.push(file);
        }
        match overrides.keys().next() {
            Some(name) => Err(in_file(&bits, name, "the language has no file of this name".into())),
            None => Ok(Self { files }),
        }
    }

    /// This language as it reads while coins are drawn as 1 and 0.
    fn in_bits(&self) -> Self {
        let mut language = self.clone();
        for file in &mut language.files {
            file.messages.clone_from(&file.in_bits);
        }
        language
    }

    /// Each message with its file, in the catalogue's order.
    pub fn messages(&self) -> impl Iterator<Item = (&File, &Message)> {
        self.files.iter().flat_map(|file| file.messages.iter().map(move |message| (file, message)))
    }

    /// A message, with its index in the catalogue.
    pub fn find(&self, file_name: &str, id: &str) -> Option<(usize, &Message)> {
        let mut numbered = self.messages().enumerate();
        let found = numbered.find(|(_, (file, message))| file.name == file_name && message.id == id);
        found.map(|(index, (_, message))| (index, message))
    }

    /// The text of a message that has no variables.
    pub fn plain(&self, file_name: &str, id: &str) -> Option<String> {
        let text = |piece: &Piece| if let Piece::Text(text) = piece { Some(text.clone()) } else { None };
        self.find(file_name, id)?.1.pattern.iter().map(text).collect()
    }

    /// Changes when a message or a variable does, so that no catalogue is read by another release.
    pub fn edition(&self) -> String {
        let mut hasher = DefaultHasher::new();
        for (file, message) in self.messages() {
            (&file.name, &message.id, message.variables()).hash(&mut hasher);
        }
        format!("{:x}", hasher.finish())
    }

    /// Compiles a translation of this language, or names each of its faults on a line of its own.
    pub fn catalogue_of(&self, translation: &Self) -> Result<String, Fault> {
        Ok([vec![self.edition()], self.records_of(translation)?].concat().join(&NEXT_MESSAGE.to_string()))
    }

    /// Each message of a translation, compiled, in the catalogue's order.
    pub fn records_of(&self, translation: &Self) -> Result<Vec<String>, Fault> {
        let faults = translation.faults_of_both_wordings(|wording| self.faults_in(wording));
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        let (mut records, in_bits) = (Vec::new(), translation.in_bits());
        for (file, original) in self.messages() {
            let variables = original.variables();
            // The app passes a message's arguments in order, and a lesson's facts by name.
            let name = |variable: &str| match variables.iter().position(|known| *known == variable) {
                Some(position) if !file.is_lesson() => position.to_string(),
                _ => variable.to_owned(),
            };
            let [coins, bits] = [translation, &in_bits].map(|wording| {
                let (_, message) = wording.find(&file.name, &original.id).expect("none is missing");
                let mut compiled = String::new();
                compile(&message.pattern, &name, &mut compiled);
                compiled
            });
            records.push(if bits == coins { coins } else { format!("{coins}{IN_BITS}{bits}") });
        }
        Ok(records)
    }
}

fn compile(pattern: &[Piece], name: &dyn Fn(&str) -> String, compiled: &mut String) {
    let named = |control: u8, name: &str| format!("{}{name}{}", char::from(control), char::from(END_OF_NAME));
    for piece in pattern {
        match piece {
            Piece::Text(text) => compiled.push_str(text),
            Piece::Variable(variable) => compiled.push_str(&named(VARIABLE, &name(variable))),
            Piece::Select(variable, variants) => {
                compiled.push_str(&named(SELECT, &name(variable)));
                for (index, (key, pattern)) in variants.iter().enumerate() {
                    // The default needs no key, so the app need not consult the plural rules for it.
                    let key = if index + 1 == variants.len() { "" } else { key };
                    compiled.push_str(&named(VARIANT, key));
                    compile(pattern, name, compiled);
                }
                compiled.push(END_OF_SELECT.into());
            }
        }
    }
}
