//! From a folder of Fluent files to a catalogue, and to the Rust that names its messages.

mod pseudo;
mod rust;
mod source;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use self::source::Piece;
pub use self::source::{File, Message};
use crate::catalogue::{END_OF_NAME, END_OF_SELECT, NEXT_MESSAGE, SELECT, VARIABLE, VARIANT};

/// A fault in a Fluent file, as a sentence for the person who wrote it.
pub type Fault = String;

#[derive(Clone, Debug)]
pub struct Language {
    /// In alphabetical order.
    pub files: Vec<File>,
}

impl Language {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let unreadable = |error: std::io::Error| format!("{}: {error}", folder.display());
        let mut files = Vec::new();
        for entry in folder.read_dir().map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
                let source = std::fs::read_to_string(&path).map_err(unreadable)?;
                files.push(
                    File::parse(name, &source).map_err(|fault| format!("{}: {fault}", path.display()))?,
                );
            }
        }
        files.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(Self { files })
    }

    /// Each message with its file, in the catalogue's order.
    pub fn messages(&self) -> impl Iterator<Item = (&File, &Message)> {
        self.files.iter().flat_map(|file| file.messages.iter().map(move |message| (file, message)))
    }

    /// A message, with its place in the catalogue.
    pub fn find(&self, file_name: &str, id: &str) -> Option<(usize, &Message)> {
        let mut numbered = self.messages().enumerate();
        let found = numbered.find(|(_, (file, message))| file.name == file_name && message.id == id);
        found.map(|(index, (_, message))| (index, message))
    }

    /// Changes when a message or a variable does, so that no catalogue is read by another release.
    pub fn edition(&self) -> String {
        let mut hasher = DefaultHasher::new();
        for (file, message) in self.messages() {
            (&file.name, &message.id, message.variables()).hash(&mut hasher);
        }
        format!("{:x}", hasher.finish())
    }

    /// Compiles a translation of this language. It must have the same messages, with the same variables.
    pub fn catalogue_of(&self, translation: &Self) -> Result<String, Fault> {
        if let Some((file, spare)) =
            translation.messages().find(|(file, one)| self.find(&file.name, &one.id).is_none())
        {
            return Err(format!("{}.ftl: {} is not a message of the original", file.name, spare.id));
        }
        let mut catalogue = self.edition();
        for (file, original) in self.messages() {
            let place = format!("{}.ftl: {}", file.name, original.id);
            let (_, message) =
                translation.find(&file.name, &original.id).ok_or(format!("{place} is missing"))?;
            let variables = original.variables();
            if message.variables() != variables {
                return Err(format!("{place} must use just these variables: {}", variables.join(", ")));
            }
            // The app passes a message's arguments in order, and a lesson's facts by name.
            let name = |variable: &str| match variables.iter().position(|known| *known == variable) {
                Some(position) if !file.is_lesson() => position.to_string(),
                _ => variable.to_owned(),
            };
            catalogue.push(NEXT_MESSAGE);
            compile(&message.pattern, &name, &mut catalogue);
        }
        Ok(catalogue)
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
                for (key, pattern) in variants {
                    compiled.push_str(&named(VARIANT, key));
                    compile(pattern, name, compiled);
                }
                compiled.push(END_OF_SELECT.into());
            }
        }
    }
}
