use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Calls `then` after a pause. Leaving the page, or a new `ticket`, cancels it.
pub fn delay(milliseconds: u32, ticket: u64, then: Callback<()>) -> Html {
    html! { <><Delay key={ticket} {milliseconds} {then} /></> }
}

#[derive(Properties, PartialEq)]
struct Props {
    milliseconds: u32,
    then: Callback<()>,
}

struct Delay {
    _timer: Timeout,
}

impl Component for Delay {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let then = context.props().then.clone();
        Self { _timer: Timeout::new(context.props().milliseconds, move || then.emit(())) }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <span hidden=true /> }
    }
}
