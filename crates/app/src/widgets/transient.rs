use std::{cell::RefCell, rc::Rc};

use yew::Callback;

/// State that belongs in neither the link nor the undo history, such as what is being pointed at.
#[derive(Clone)]
pub struct Transient<T> {
    value: Rc<RefCell<T>>,
    pub set: Callback<T>,
}

impl<T: Clone + Default + PartialEq + 'static> Transient<T> {
    pub fn new(redraw: &Callback<()>) -> Self {
        let value = Rc::new(RefCell::new(T::default()));
        let (shared, redraw) = (value.clone(), redraw.clone());
        let set = Callback::from(move |next: T| {
            if shared.replace(next.clone()) != next {
                redraw.emit(());
            }
        });
        Self { value, set }
    }

    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }
}
