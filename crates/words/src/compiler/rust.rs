//! Writes a module for each file, and in it a struct for each message, whose fields are its variables.
//!
//! So the compiler reports a message or an argument that is missing, and a message that is never used.

use super::{Fault, File, Language, Message, page::NOTICES};

/// The types that the app's `words::argument` defines, and whether each borrows.
const TYPES: [(&str, bool); 10] = [
    ("Number", false),
    ("Count", false),
    ("Text", true),
    ("Flag", false),
    ("Choice", false),
    ("Group", false),
    ("Groups", false),
    ("Sum", false),
    ("List", true),
    ("Alternatives", true),
];

impl Language {
    pub fn to_rust(&self) -> Result<String, Fault> {
        let mut code = format!("pub const EDITION: &str = {:?};\n", self.edition());
        let (records, mut index) = (self.records_of(self)?, 0);
        for file in &self.files {
            check_types(file).map_err(|fault| format!("{}.ftl: {fault}", file.name))?;
            if !file.is_lesson() && file.name != NOTICES {
                code += &format!("pub mod {} {{\n", snake(&file.name));
                for (offset, message) in file.messages.iter().enumerate() {
                    code += &message_struct(file, message, index + offset, &records[index + offset]);
                }
                code += "}\n";
            }
            index += file.messages.len();
        }
        Ok(code)
    }
}

fn snake(name: &str) -> String {
    name.replace(['-', '.'], "_")
}

fn check_types(file: &File) -> Result<(), Fault> {
    let used: Vec<&str> = file.messages.iter().flat_map(Message::variables).collect();
    if let Some(name) = used.iter().find(|name| file.types.iter().all(|(declared, _)| declared != *name)) {
        return Err(format!("${name} needs a comment such as \"### ${name} (Number): what it is\""));
    }
    for (name, kind) in &file.types {
        if !used.contains(&name.as_str()) {
            return Err(format!("${name} is described, but no message uses it"));
        }
        if TYPES.iter().all(|(known, _)| known != kind) {
            return Err(format!("${name} has the unknown type {kind}"));
        }
    }
    Ok(())
}

/// The English is a literal in the method, so that it is downloaded with the code that uses it.
fn message_struct(file: &File, message: &Message, index: usize, english: &str) -> String {
    let (name, variables) = (snake(&message.id), message.variables());
    // Some of a language's settings go into the page instead.
    let allow = if message.is_quoted || file.name == "language" { "#[allow(dead_code)] " } else { "" };
    let (mut fields, mut values, mut lifetime) = (String::new(), String::new(), "");
    for (variable, kind) in
        variables.iter().filter_map(|used| file.types.iter().find(|(name, _)| name == used))
    {
        let borrows = if TYPES.contains(&(kind, true)) { "<'a>" } else { "" };
        lifetime = lifetime.max(borrows);
        fields += &format!("pub {}: crate::words::argument::{kind}{borrows}, ", snake(variable));
        values += &format!("self.{}.0, ", snake(variable));
    }
    let body = if variables.is_empty() {
        format!("&'static str {{ crate::words::plain({index}, {english:?}) }}")
    } else {
        format!("String {{ crate::words::filled({index}, {english:?}, &[{values}]) }}")
    };
    let elided = lifetime.replace("'a", "'_");
    format!(
        "{allow}pub struct {name}{lifetime} {{ {fields}}}\n\
         {allow}impl {name}{elided} {{ #[inline(always)] pub fn text(self) -> {body} }}\n"
    )
}
