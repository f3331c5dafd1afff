use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use js_sys::Date;

/// The longest backlog at which a job still runs at once, so that a short burst is not delayed.
const LONGEST_BACKLOG_MS: f64 = 2100.0;

/// Runs jobs at once, until they come too fast. Then it runs only the last, when they pause.
#[derive(Clone, Default)]
pub struct RateLimiter(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    waiting: Option<Box<dyn FnOnce()>>,
    /// When the backlog clears. Each job adds its interval to the backlog.
    backlog_ends: f64,
    timer: Option<Timeout>,
}

impl RateLimiter {
    /// `interval_ms` is the least average time between jobs.
    pub fn run(&self, interval_ms: u16, job: Box<dyn FnOnce()>) {
        let mut state = self.0.borrow_mut();
        if state.waiting.is_none() {
            let now = Date::now();
            let must_wait = state.backlog_ends > now + LONGEST_BACKLOG_MS;
            state.backlog_ends = state.backlog_ends.max(now) + f64::from(interval_ms);
            if !must_wait {
                return job();
            }
        }
        let limiter = Rc::downgrade(&self.0);
        let flush = move || {
            if let Some(state) = limiter.upgrade() {
                Self(state).flush();
            }
        };
        // Replacing the timer cancels it, so no job runs until the calls pause.
        (state.waiting, state.timer) = (Some(job), Some(Timeout::new(interval_ms.into(), flush)));
    }

    /// Runs the waiting job now.
    pub fn flush(&self) {
        if let Some(job) = self.take_waiting() {
            job();
        }
    }

    /// Drops the waiting job.
    pub fn cancel(&self) {
        self.take_waiting();
    }

    fn take_waiting(&self) -> Option<Box<dyn FnOnce()>> {
        let mut state = self.0.borrow_mut();
        state.timer = None;
        state.waiting.take()
    }
}
