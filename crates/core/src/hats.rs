//! A line of hats. A 1 is dark, and the back of the line comes first.
//!
//! Everyone follows one rule: count the dark calls behind you and the dark hats in front, and call
//! dark if the total is odd.
//!
//! ```
//! use parity_core::{Bits, hats};
//!
//! let line = Bits::of_number(0b0110, 4);
//! assert_eq!(hats::calls(line, |_| false), line);
//! ```

use crate::Bits;

/// How many dark calls `wearer` has heard, and how many dark hats they see.
pub fn evidence(hats: Bits, calls: Bits, wearer: usize) -> (usize, usize) {
    let dark = |bits: &mut dyn Iterator<Item = bool>| bits.filter(|&is_dark| is_dark).count();
    (dark(&mut calls.iter().take(wearer)), dark(&mut hats.iter().skip(wearer + 1)))
}

/// What everyone calls. Whoever `slips` says the opposite of what the rule gives.
pub fn calls(hats: Bits, slips: impl Fn(usize) -> bool) -> Bits {
    (0..hats.count()).fold(Bits::default(), |calls, wearer| {
        let (heard, seen) = evidence(hats, calls, wearer);
        calls.followed_by(((heard + seen) % 2 == 1) != slips(wearer))
    })
}
