//! One poisoned bottle, and test strips that each get a drop from some of the bottles.
//!
//! In the plan that always works, each strip samples one [`Group`], so the strips spell the bottle.

use crate::{Bits, Group};

/// The fewest strips that tell `bottles` apart, highest first. It is for up to 1,024 bottles.
///
/// ```
/// assert_eq!(parity_core::bottles::strips_for(1000).count(), 10);
/// ```
pub fn strips_for(bottles: u16) -> impl DoubleEndedIterator<Item = Group> + Clone {
    Group::lowest(u32::from(bottles).next_power_of_two().ilog2() as u8)
}

/// Two bottles that `plan` cannot tell apart, if there are any. It has a row for each strip, with a 1 for
/// each bottle that the strip samples.
pub fn confused(plan: &[Bits], bottles: usize) -> Option<(usize, usize)> {
    let mut pairs = (0..bottles).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.find(|&(first, second)| plan.iter().all(|strip| strip.is_one(first) == strip.is_one(second)))
}
