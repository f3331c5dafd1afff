use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::Window;

/// How far jobs may run ahead of their pace, so that a few quick ones are not held back.
const HEAD_START_MS: f64 = 2100.0;

/// Runs jobs at once, until they come too fast. Then it runs only the last, when they pause.
#[derive(Clone)]
pub struct Pacer(Rc<RefCell<State>>);

struct State {
    window: Window,
    waiting: Option<Box<dyn FnOnce()>>,
    /// When the jobs so far will have been paid for, at their pace.
    paid_until: f64,
    timer: Option<i32>,
    /// Made once, as the timer is set again at every click of a run.
    wake: Closure<dyn Fn()>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self(Rc::new_cyclic(|state: &Weak<RefCell<State>>| {
            let state = state.clone();
            let wake = Closure::new(move || state.upgrade().map(Self).iter().for_each(Self::flush));
            RefCell::new(State { window: window(), waiting: None, paid_until: 0.0, timer: None, wake })
        }))
    }
}

impl Pacer {
    /// `pace` is the least time between jobs in the long run, in milliseconds.
    pub fn run(&self, pace: u16, job: Box<dyn FnOnce()>) {
        let mut state = self.0.borrow_mut();
        if state.waiting.is_none() {
            let now = Date::now();
            let is_ahead = state.paid_until > now + HEAD_START_MS;
            state.paid_until = state.paid_until.max(now) + f64::from(pace);
            if !is_ahead {
                return job();
            }
        }
        state.stop_timer();
        let wake = state.wake.as_ref().unchecked_ref();
        state.timer =
            state.window.set_timeout_with_callback_and_timeout_and_arguments_0(wake, pace.into()).ok();
        state.waiting = Some(job);
    }

    /// Runs the waiting job now.
    pub fn flush(&self) {
        if let Some(job) = self.take_waiting() {
            job();
        }
    }

    pub fn take_waiting(&self) -> Option<Box<dyn FnOnce()>> {
        let mut state = self.0.borrow_mut();
        state.stop_timer();
        state.waiting.take()
    }
}

impl State {
    fn stop_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            self.window.clear_timeout_with_handle(timer);
        }
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.stop_timer();
    }
}
