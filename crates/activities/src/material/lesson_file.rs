//! The fields of a file in `web/lessons`. `build.rs` reads them from TOML and packs them for [`super::script`].

use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub ages: [u8; 2],
    pub homework: Homework,
    pub step: Vec<Step>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Homework {
    pub topics: Vec<String>,
    pub level: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Step {
    pub id: String,
    pub number: Option<u32>,
    pub route: String,
    pub role: Option<String>,
    pub minutes: u8,
    pub link: Option<String>,
    #[serde(default)]
    pub set_up: Vec<String>,
    #[serde(default)]
    pub reveals: Vec<String>,
    #[serde(default)]
    pub questions: Vec<Question>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub part: usize,
    pub topic: Option<String>,
    #[serde(default)]
    pub wrong: usize,
}
