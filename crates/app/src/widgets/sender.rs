use std::ops::Deref;

use yew::Callback;

/// A callback that compares by where it leads, so that making it again does not redraw a component.
pub struct Sender<A> {
    callback: Callback<A>,
    /// The addresses of the functions on its way. They capture nothing, so that is all there is to it.
    route: Vec<usize>,
}

impl<A: 'static> Sender<A> {
    /// The app has one of these, and every other is mapped from it.
    pub fn new(callback: Callback<A>) -> Self {
        Self { callback, route: Vec::new() }
    }

    pub fn map<T>(&self, wrap: fn(T) -> A) -> Sender<T>
    where
        T: 'static,
    {
        Sender { callback: self.callback.reform(wrap), route: [&self.route[..], &[wrap as usize]].concat() }
    }
}

impl<A> Clone for Sender<A> {
    fn clone(&self) -> Self {
        Self { callback: self.callback.clone(), route: self.route.clone() }
    }
}

impl<A> PartialEq for Sender<A> {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

impl<A> Deref for Sender<A> {
    type Target = Callback<A>;

    fn deref(&self) -> &Callback<A> {
        &self.callback
    }
}
