//! What a pupil's link carries beside the work: a title, and the form that takes their code.

mod form;

pub use self::form::{Form, FormError, LONGEST_LINK, REMEMBERED_FORM};
use crate::{
    material::set::LONGEST_TITLE,
    model::link::{Link, Params, parameters},
};

parameters! {
    TITLE: String = "title",
    HAND_IN: String = "hand-in",
    FORM_CHECK: String = "form-check",
}

/// It changes neither the questions nor the codes, so no fault in it refuses a link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handout {
    /// Empty if there is none.
    pub title: String,
    pub form: Option<Form>,
    /// Whether the link had a form that was damaged, cut short or not acceptable.
    pub has_lost_form: bool,
}

impl Handout {
    pub fn read(params: &Params) -> Self {
        let text = |param| params.text(param).ok().flatten();
        let form = text(param::HAND_IN).and_then(|link| {
            // A sentence may have joined its punctuation to the end of the pupil's link.
            let bare = link.trim_end_matches(|symbol| ".,;:!?)]}>\"'’”»。，）".contains(symbol));
            let is_whole = |form: &Form| {
                !params.has(param::FORM_CHECK)
                    || text(param::FORM_CHECK).is_some_and(|check| check.eq_ignore_ascii_case(&form.check()))
            };
            [link, bare].into_iter().filter_map(|link| Form::read(link).ok()).find(is_whole)
        });
        let is_named = params.has(param::FORM_CHECK) || params.has(param::HAND_IN);
        let title = text(param::TITLE).unwrap_or_default().chars().take(LONGEST_TITLE);
        Self {
            title: title.map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect(),
            has_lost_form: is_named && form.is_none(),
            form,
        }
    }

    /// The form's check comes first, so that a link which is cut short shows that it had a form.
    /// A lost form leaves an empty check, so that a reload still says so.
    pub fn write(&self, link: &mut Link) {
        let title = self.title.trim();
        let check = self.form.as_ref().map(Form::check).or(self.has_lost_form.then(String::new));
        link.optional(param::FORM_CHECK, check)
            .optional(param::TITLE, (!title.is_empty()).then(|| title.to_owned()))
            .optional(param::HAND_IN, self.form.as_ref().map(|form| form.link().to_owned()));
    }

    /// `link` followed by these parameters.
    pub fn appended_to(&self, link: &str) -> String {
        let mut own = Link::default();
        self.write(&mut own);
        format!("{link}{}", own.finish())
    }
}

impl From<Option<Form>> for Handout {
    fn from(form: Option<Form>) -> Self {
        Self { form, ..Self::default() }
    }
}
