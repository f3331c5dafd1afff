//! Reads a whole address. It undoes the changes that mail and chat programs make, and finds the host's
//! parameters.

use super::{Params, Switch, options, params::decode_pair};
use crate::model::Named;

/// What follows "&" each time that an editor escapes it.
const ESCAPES: [&str; 6] = ["amp;", "amp%3B", "#38;", "#038;", "#x26;", "%2338;"];

/// The part of an address from its `?` or `#` on.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    query: String,
    fragment: String,
}

impl Address {
    pub fn parse(text: &str) -> Self {
        // "&#38;" holds a "#", so it is unescaped before the fragment is split off.
        let text = unescaped(text);
        let (query, fragment) = text.split_once('#').unwrap_or((&text, ""));
        Self { query: query.trim_start_matches('?').to_owned(), fragment: fragment.to_owned() }
    }

    /// A fragment that names a screen replaces the query. Any other overrides the query name by name.
    pub fn params(&self) -> Params {
        let params = Params::parse(&self.fragment);
        if params.has(Params::SHOW) { params } else { params.inheriting(Params::parse(&self.query)) }
    }

    /// The query without our parameters. The host may need the rest to serve the page.
    pub fn host_query(&self, is_ours: fn(&str) -> bool) -> String {
        let is_the_hosts = |pair: &&str| match decode_pair(pair) {
            Some((name, value)) if name == options::param::EMBED.name => Switch::from_name(&value).is_none(),
            Some((name, _)) => !name.is_empty() && !is_ours(&name),
            None => false,
        };
        self.query.split('&').filter(is_the_hosts).collect::<Vec<_>>().join("&")
    }
}

/// Undoes the escaping of "&", however often it was done.
pub(super) fn unescaped(text: &str) -> String {
    fn without_escapes(mut piece: &str) -> &str {
        let starts = |piece: &str, escape: &str| {
            piece.get(..escape.len()).is_some_and(|start| start.eq_ignore_ascii_case(escape))
        };
        while let Some(escape) = ESCAPES.iter().find(|escape| starts(piece, escape)) {
            piece = &piece[escape.len()..];
        }
        piece
    }
    text.split('&').map(without_escapes).collect::<Vec<_>>().join("&")
}

/// The last value of a link, without the punctuation of the sentence that it stood in.
pub(super) fn without_sentence_end(value: &str) -> &str {
    let bare = value.trim_end_matches(|symbol| ".,;:!?)]}>\"'’”»。，）".contains(symbol));
    let is_plain = bare.chars().all(|symbol| symbol.is_ascii_alphanumeric() || ",-".contains(symbol));
    // An ellipsis means that the rest is missing.
    if is_plain && !bare.is_empty() && !value.contains("..") { bare } else { value }
}
