use std::ops::Deref;

use yew::Callback;

/// A callback that compares by where it leads, so that making it again does not redraw a component.
pub struct Sender<A> {
    callback: Callback<A>,
    /// The address of the function that wraps its values. That captures nothing, and a component always
    /// stands under the same screen, so nothing else can differ.
    wrapper: usize,
}

impl<A: 'static> Sender<A> {
    /// The app has one of these, and every other is mapped from it.
    pub fn new(callback: Callback<A>) -> Self {
        Self { callback, wrapper: 0 }
    }

    pub fn map<T: 'static>(&self, wrap: fn(T) -> A) -> Sender<T> {
        Sender { callback: self.callback.reform(wrap), wrapper: wrap as usize }
    }
}

impl<A> Clone for Sender<A> {
    fn clone(&self) -> Self {
        Self { callback: self.callback.clone(), wrapper: self.wrapper }
    }
}

impl<A> PartialEq for Sender<A> {
    fn eq(&self, other: &Self) -> bool {
        self.wrapper == other.wrapper
    }
}

impl<A> Deref for Sender<A> {
    type Target = Callback<A>;

    fn deref(&self) -> &Callback<A> {
        &self.callback
    }
}
