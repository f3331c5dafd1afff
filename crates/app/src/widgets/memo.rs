//! Skips redrawing a part whose value has not changed.

use std::{any::Any, rc::Rc};

use yew::prelude::*;

/// `view(&value)`, drawn again only when `value` changes.
///
/// `view` may capture callbacks that never change, and nothing else. Every use shares one
/// component type, since each type adds to the download.
pub fn memo<T: PartialEq + 'static>(value: T, view: impl Fn(&T) -> Html + 'static) -> Html {
    erased(Rc::new(Pair(value, view)))
}

fn erased(part: Rc<dyn Part>) -> Html {
    html! { <Memo ..Props { part } /> }
}

trait Part: Any {
    fn equals(&self, other: &dyn Any) -> bool;
    fn view(&self) -> Html;
}

struct Pair<T, F>(T, F);

impl<T: PartialEq + 'static, F: Fn(&T) -> Html + 'static> Part for Pair<T, F> {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.0 == self.0)
    }

    fn view(&self) -> Html {
        self.1(&self.0)
    }
}

#[derive(Properties)]
struct Props {
    part: Rc<dyn Part>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.part.equals(&*other.part)
    }
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().part.view()
    }
}
