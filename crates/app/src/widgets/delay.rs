use gloo::timers::callback::Timeout;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub milliseconds: u32,
    pub then: Callback<()>,
}

/// Calls `then` after a pause, unless it has left the page. A new `key` starts the wait again.
#[component]
pub fn Delay(props: &Props) -> Html {
    let (milliseconds, then) = (props.milliseconds, props.then.clone());
    use_effect_with((), move |()| {
        let timer = Timeout::new(milliseconds, move || then.emit(()));
        move || drop(timer)
    });
    html!(<span hidden=true />)
}
