//! The homework's state in a learning platform. `session::gradebook` calls the platform.

use crate::learn::result_code::Submission;

/// Whether the platform has the pupil's work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// No platform was found, or it would not start.
    Absent,
    /// There is work to send.
    Due,
    /// The platform has reported no failure.
    Sent,
    /// This launch has read the finished work's mark back.
    Confirmed,
    /// The platform has reported a failure, or the device is offline.
    Refused,
    /// The platform's data is corrupt. It is not overwritten until the pupil gives an answer.
    Damaged,
    /// It holds a finished mark, without the answers that earned it. Only the pupil may choose to replace
    /// that.
    Marked { percentage: u8, has_credit: bool },
    /// It has opened the homework only to be looked at.
    NoCredit,
}

/// What the pupil starts with.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    pub work: Submission,
    pub standing: Standing,
    /// Work on this device that the platform lacks. It has either lost it or granted a new attempt.
    pub other_work: Option<Submission>,
}
