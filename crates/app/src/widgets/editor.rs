//! A field for typing or pasting a position.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    controls::{Button, button, row},
    fields::field,
    prose::{alert, block, paragraph, quote, say, when},
};
use crate::{
    platform::{clipboard, dom},
    text::{board::DRAFT_KEPT, shell as text},
};

#[derive(Clone, PartialEq)]
pub struct Refusal {
    pub message: String,
    /// Where the text is ambiguous: a label for each reading, and the text that spells it out.
    pub readings: Vec<(String, String)>,
}

/// Says what was read from the field. The screen's announcement speaks it.
pub fn receipt(text: &str) -> Html {
    block("card note", [quote(text)])
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The field's `data-input`.
    pub input: &'static str,
    pub opener: &'static str,
    pub title: &'static str,
    pub help: &'static str,
    /// The present position as text, with the given separator.
    pub current: Callback<&'static str, String>,
    pub apply: Callback<String, Result<(), Refusal>>,
    /// Told whether the field is open.
    #[prop_or_default]
    pub on_toggle: Callback<bool>,
    /// Other buttons for the opener's row.
    #[prop_or_default]
    pub beside: Html,
    /// Other ways to set the position, shown with the field.
    #[prop_or_default]
    pub extras: Html,
}

#[derive(Clone)]
pub enum Message {
    Open,
    Close,
    Apply,
    ApplyReading(String),
    Copy,
    Copied(bool),
}

#[derive(Default)]
pub struct Editor {
    open: bool,
    root: NodeRef,
    field: NodeRef,
    refusal: Option<Refusal>,
    copied: Option<bool>,
    /// Text for the field, once it has been drawn.
    fill: Option<String>,
    /// What the field was last filled with.
    filled: String,
    /// Text that was typed, and not used, before the field was closed.
    draft: Option<String>,
    focus: Option<&'static str>,
    must_show: bool,
}

impl Component for Editor {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        self.must_show = true;
        match message {
            Message::Open => {
                self.fill = (!self.open).then(|| props.current.emit(" "));
                (self.open, self.focus) = (true, Some("textarea"));
            }
            Message::Close => {
                self.draft = self.typed().filter(|typed| !typed.trim().is_empty());
                (self.open, self.refusal, self.copied) = (false, None, None);
                self.focus = Some("[data-action=edit]");
            }
            Message::Apply => {
                return Component::update(
                    self,
                    context,
                    Message::ApplyReading(self.text().unwrap_or_default()),
                );
            }
            Message::ApplyReading(typed) => match props.apply.emit(typed) {
                Ok(()) => {
                    self.filled = self.text().unwrap_or_default();
                    return Component::update(self, context, Message::Close);
                }
                Err(refusal) => self.refusal = Some(refusal),
            },
            Message::Copy => {
                // An untouched field shows the position, which tabs turn into a spreadsheet's cells.
                let shown = self.typed().unwrap_or_else(|| props.current.emit("\t"));
                clipboard::copy(&shown, context.link().callback(Message::Copied))
            }
            Message::Copied(copied) => {
                self.copied = Some(copied);
            }
        }
        true
    }

    /// The field follows the position until the user types in it.
    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        if self.text().as_ref() == Some(&self.filled) {
            self.draft = None;
            self.fill = Some(context.props().current.emit(" "));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, send) = (context.props(), context.link().callback(|message| message));
        let opener = button(props.opener, &send, Message::Open).action("edit").expanded(self.open);
        html! {
            <div class="stack" ref={&self.root}>
                {row([props.beside.clone(), opener.html()])}
                {when(self.open, || self.form(context, &send))}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        context.props().on_toggle.emit(self.open);
        let field = self.field.cast::<HtmlTextAreaElement>();
        if let (Some(text), Some(field)) = (self.fill.take(), field) {
            field.set_value(self.draft.as_ref().unwrap_or(&text));
            if self.focus.is_some() {
                field.select();
            }
            self.filled = text;
        }
        if let Some(selector) = self.focus.take() {
            dom::focus_within(&self.root, selector);
        }
        if std::mem::take(&mut self.must_show) {
            dom::bring_into_view(&self.root, ".editor");
        }
    }
}

impl Editor {
    fn text(&self) -> Option<String> {
        self.field.cast::<HtmlTextAreaElement>().map(|field| field.value())
    }

    /// The field's text, if the user has changed it.
    fn typed(&self) -> Option<String> {
        self.text().filter(|text| *text != self.filled)
    }

    fn form(&self, context: &Context<Self>, send: &Callback<Message>) -> Html {
        let props = context.props();
        let onkeydown = context.link().batch_callback(|event: KeyboardEvent| match event.key().as_str() {
            "Escape" => Some(Message::Close),
            "Enter" if event.ctrl_key() || event.meta_key() => Some(Message::Apply),
            _ => None,
        });
        let readings = self.refusal.iter().flat_map(|refusal| &refusal.readings);
        html! {
            <div class="editor card stack" {onkeydown}>
                {props.extras.clone()}
                {field(props.title, html! {
                    <textarea
                        ref={&self.field}
                        data-input={props.input}
                        rows="4"
                        spellcheck="false"
                        autocapitalize="off"
                        translate="no"
                        aria-invalid={self.refusal.as_ref().map(|_| "true")}
                    />
                })}
                {paragraph("note", if self.draft.is_some() { DRAFT_KEPT } else { props.help })}
                {alert(self.refusal.as_ref().map(|refusal| refusal.message.as_str()))}
                {row(readings.map(|(label, text)| {
                    Button::new(quote(label), send.reform({
                        let text = text.clone();
                        move |_| Message::ApplyReading(text.clone())
                    })).html()
                }))}
                {row([
                    button("Use this", send, Message::Apply).primary().action("apply").html(),
                    button("Copy", send, Message::Copy).html(),
                    button("Close", send, Message::Close).html(),
                    html! { <span role="status">{self.copied.map(|copied| say(text::copied(copied)))}</span> },
                ])}
            </div>
        }
    }
}
