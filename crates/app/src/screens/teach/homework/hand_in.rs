//! The teacher's form, in which pupils hand in their codes.

use parity_activities::{
    learn::{
        assignment::link_for_pupils,
        handout::{Form, FormError, Handout, LONGEST_LINK},
        result_code::Submission,
    },
    material::any_paper::AnyPaper,
};
use yew::prelude::*;

use crate::{
    platform::{address, storage::Browser},
    widgets::{
        controls::{Button, Fold, sending},
        fields::{Entry, entry},
        hand_in::form_link,
        prose::{alert, numbered_list, quote, say},
    },
    words::t,
};

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub paper: AnyPaper,
    pub handout: Handout,
    pub on_change: Callback<Option<Form>>,
}

impl Props {
    /// Empty text means no form.
    fn read(&self, text: &str) -> Result<Option<Form>, FormError> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        let handout = Handout { form: Some(Form::read(text)?), ..self.handout.clone() };
        // A teacher's own lesson may be too long with any form, and can then be handed out as a file.
        let fits = matches!(self.paper, AnyPaper::Own(_))
            || address::shareable(&link_for_pupils(&self.paper, &handout)).len() <= LONGEST_LINK;
        if fits { Ok(handout.form) } else { Err(FormError::TooLong) }
    }
}

/// What is in the field, and what became of it.
struct Typed {
    text: String,
    /// The form that was in use afterwards. Once another is, the field shows that one.
    form: Option<Form>,
    refusal: Option<FormError>,
    is_unsaved: bool,
}

#[component]
pub fn HandInForm(props: &Props) -> Html {
    let state = use_state(|| None::<Typed>);
    let (page, set_typed) = (props.clone(), state.setter());
    let on_input = Callback::from(move |text: String| {
        let read = page.read(&text);
        let mut typed = Typed { text, form: page.handout.form.clone(), refusal: None, is_unsaved: false };
        match read {
            Err(refusal) => typed.refusal = Some(refusal),
            Ok(form) => {
                // Clearing a form that came in someone else's link leaves her own remembered.
                if form.is_some() || typed.form == Form::remembered(&Browser) {
                    typed.is_unsaved = !Form::remember(form.as_ref(), &Browser);
                }
                typed.form.clone_from(&form);
                page.on_change.emit(form);
            }
        }
        set_typed.set(Some(typed));
    });
    let form = props.handout.form.as_ref();
    let typed = state.as_ref().filter(|typed| typed.form.as_ref() == form);
    let text = typed.map_or(form.map_or("", Form::link), |typed| &typed.text);
    let steps = numbered_list([t!(hand_in::step_make), t!(hand_in::step_fill), t!(hand_in::step_paste)]);
    html! {
        <div class="card stack hand-in-form">
            {entry(Entry::Code, t!(hand_in::field), "hand-in", text, on_input, Callback::noop())}
            {alert(typed.and_then(|typed| typed.refusal).map(message).as_deref())}
            if let Some(form) = form { {in_use(props, form, typed.is_some_and(|typed| typed.is_unsaved))} }
            <Fold title={t!(hand_in::how)}>{steps}</Fold>
        </div>
    }
}

fn in_use(props: &Props, form: &Form, is_unsaved: bool) -> Html {
    let (own, site) = (Form::remembered(&Browser), form.site());
    let said = match own.as_ref() == Some(form) {
        _ if is_unsaved => t!(hand_in::not_remembered, site),
        true => t!(hand_in::remembered, site),
        false => t!(hand_in::from_link, site),
    };
    let sample = Submission::sample(props.paper.id()).code();
    html! {
        <div class="row">
            <p role="status">{quote(&said)}</p>
            {form_link("button", "try-form", form.filled_with(&sample), None, say(t!(hand_in::try_it)))}
            if let Some(own) = own.filter(|own| own != form) {
                <Button action="own-form" label={t!(hand_in::use_own)} onclick={sending(&props.on_change, Some(own))} />
            }
        </div>
    }
}

fn message(refusal: FormError) -> String {
    match refusal {
        FormError::NotHttps => t!(hand_in::not_https).into(),
        FormError::NoSite => t!(hand_in::no_site).into(),
        FormError::UserName => t!(hand_in::user_name).into(),
        FormError::Shortened => t!(hand_in::shortened).into(),
        FormError::NoCode => t!(hand_in::no_code).into(),
        FormError::TooLong => t!(hand_in::too_long, limit = LONGEST_LINK),
    }
}
