//! The pre-filled link of a teacher's form, in which a pupil's code takes the place of `CODE`.

use percent_encoding::percent_decode_str;

use crate::model::{Device, Store, dice::check_of, typed};

/// The longest link that Google Classroom takes.
pub const LONGEST_LINK: usize = 2024;
/// The key under which the device keeps the teacher's own form.
pub const REMEMBERED_FORM: &str = "parity-lab.hand-in";
const PLACEHOLDER: &str = "CODE";
const SCHEME: &str = "https://";
/// What separates the parameters of a query or a fragment.
const SEPARATORS: [char; 3] = ['?', '&', '#'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormError {
    NotHttps,
    /// What follows `https://` is not a plain host name.
    NoSite,
    /// A name before the host can make one site look like another.
    UserName,
    /// A shortened link drops the answer when it redirects.
    Shortened,
    NoCode,
    TooLong,
}

/// An `https` link in which at least one answer is exactly `CODE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    link: String,
    site: String,
}

impl Form {
    pub fn read(text: &str) -> Result<Self, FormError> {
        let text = text.trim_matches(|symbol: char| {
            symbol.is_whitespace() || "<>\u{200B}\u{200E}\u{200F}\u{FEFF}".contains(symbol)
        });
        if text.len() > LONGEST_LINK {
            return Err(FormError::TooLong);
        }
        let (_, rest) = text
            .split_at_checked(SCHEME.len())
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case(SCHEME))
            .ok_or(FormError::NotHttps)?;
        let (authority, rest) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let site = site_of(authority)?;
        if site == "forms.gle" {
            return Err(FormError::Shortened);
        }
        let rest = rest.replace(char::is_control, "").replace("&amp;", "&").replace(' ', "%20");
        // Another parameter may have the value "code", so other cases count only where there is no "CODE".
        let answered = with_answers(&rest, |answer| answer == PLACEHOLDER, PLACEHOLDER)
            .or_else(|| with_answers(&rest, |answer| answer.eq_ignore_ascii_case(PLACEHOLDER), PLACEHOLDER));
        match answered {
            Some(rest) => Ok(Self { link: format!("{SCHEME}{authority}{rest}"), site }),
            None => Err(FormError::NoCode),
        }
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    /// The host that gets the codes.
    pub fn site(&self) -> &str {
        &self.site
    }

    /// The link that hands in `code`, which has only letters, digits and hyphens.
    pub fn filled_with(&self, code: &str) -> String {
        with_answers(&self.link, |answer| answer == PLACEHOLDER, code).expect("a form has such an answer")
    }

    /// Five hexadecimal digits that change with the link.
    pub(super) fn check(&self) -> String {
        format!("{:05x}", check_of(&self.link))
    }

    pub fn remembered(device: &dyn Device) -> Option<Self> {
        Self::read(&device.read(Store::Device, REMEMBERED_FORM)?).ok()
    }

    /// `None` forgets it. Returns `false` if the device will not have it tomorrow.
    pub fn remember(form: Option<&Self>, device: &dyn Device) -> bool {
        device.write(Store::Device, REMEMBERED_FORM, form.map_or("", Self::link))
            && device.lasts_between_visits()
    }
}

/// Takes only hosts that a browser reads as they are written, so that the button names the real site.
fn site_of(authority: &str) -> Result<String, FormError> {
    if authority.contains('@') {
        return Err(FormError::UserName);
    }
    let (host, port) = authority.split_once(':').unwrap_or((authority, "443"));
    let is_plain = host.starts_with(|first: char| first.is_ascii_alphanumeric())
        && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte))
        && port.bytes().all(|byte| byte.is_ascii_digit())
        && port.parse::<u16>().is_ok();
    if is_plain { Ok(host.to_ascii_lowercase()) } else { Err(FormError::NoSite) }
}

/// Puts `new` in place of each whole value in the query or fragment that `is_wanted`. Returns `None` if none is.
fn with_answers(link: &str, is_wanted: fn(&str) -> bool, new: &str) -> Option<String> {
    let (path, parameters) = link.split_at(link.find(['?', '#'])?);
    let (mut written, mut is_found) = (path.to_owned(), false);
    for piece in parameters.split_inclusive(SEPARATORS) {
        let pair = piece.trim_end_matches(SEPARATORS);
        let (name, value) = pair.split_at(pair.find('=').map_or(0, |at| at + 1));
        let answer = typed::plain(&percent_decode_str(value).decode_utf8_lossy());
        let is_answer = is_wanted(answer.trim_matches([' ', '+', '\n', '\t']));
        is_found |= is_answer;
        written.extend([name, if is_answer { new } else { value }, &piece[pair.len()..]]);
    }
    is_found.then_some(written)
}
