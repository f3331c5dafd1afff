//! The parameters that belong to no screen. They hold for the rest of a visit.

use super::{Faces, Link, LinkError, Params, parameters};

parameters! {
    EMBED: bool = "embed",
    LANG: String = "lang",
    FACES: Faces = "faces",
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Whether the page is shown without its header.
    pub is_embedded: bool,
    pub language: Option<String>,
    pub faces: Faces,
}

impl Default for Options {
    fn default() -> Self {
        Self { is_embedded: false, language: None, faces: Faces::Coins }
    }
}

impl Options {
    pub const PARAMETERS: &[&str] = param::ALL;

    pub fn of(params: &Params) -> Self {
        Self::default().overridden_by(params)
    }

    /// Refuses a value that cannot be read. Other values of `embed` are the host's: Moodle adds `embed=1`.
    pub fn check(params: &Params) -> Result<(), LinkError> {
        params.choice(param::FACES).map(drop)
    }

    pub fn overridden_by(self, params: &Params) -> Self {
        let asks_to_embed = params.values(param::EMBED.name).any(|value| value.eq_ignore_ascii_case("yes"));
        Self {
            is_embedded: if params.has(param::EMBED) { asks_to_embed } else { self.is_embedded },
            language: params.values(param::LANG.name).next().map(String::from).or(self.language),
            faces: params.choice(param::FACES).ok().flatten().unwrap_or(self.faces),
        }
    }

    /// `link` followed by the options that are not the default.
    pub fn appended_to(&self, link: &str) -> String {
        let mut options = Link::default();
        options.switch(param::EMBED, self.is_embedded).optional(param::LANG, self.language.clone()).unusual(
            param::FACES,
            self.faces,
            Faces::Coins,
        );
        format!("{link}{}", options.finish())
    }
}
