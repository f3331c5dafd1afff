use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use js_sys::Date;

/// How far jobs may run ahead of their pace, so that a few quick ones are not held back.
const HEAD_START_MS: f64 = 2100.0;

/// Runs jobs at once, until they come too fast. Then it runs only the last, when they pause.
#[derive(Clone, Default)]
pub struct Pacer(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    waiting: Option<Box<dyn FnOnce()>>,
    /// When the jobs so far will have been paid for, at their pace.
    paid_until: f64,
    timer: Option<Timeout>,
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
        let pacer = Rc::downgrade(&self.0);
        let wake = move || {
            if let Some(state) = pacer.upgrade() {
                Self(state).flush();
            }
        };
        // Replacing the timer cancels it, so that nothing wakes during a run of clicks.
        (state.waiting, state.timer) = (Some(job), Some(Timeout::new(pace.into(), wake)));
    }

    /// Runs the waiting job now.
    pub fn flush(&self) {
        if let Some(job) = self.take_waiting() {
            job();
        }
    }

    pub fn take_waiting(&self) -> Option<Box<dyn FnOnce()>> {
        let mut state = self.0.borrow_mut();
        state.timer = None;
        state.waiting.take()
    }
}
