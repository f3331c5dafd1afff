//! An outside user of the core, with no `std` and no allocator.
//!
//! If the core links `std`, the panic handler below is a duplicate. If it links `alloc`, a global
//! allocator is missing. Either fails the build.
#![no_std]

use parity_core::{Board, Size};

#[unsafe(no_mangle)]
pub extern "C" fn checksum(coins: u64) -> u16 {
    Board::from_fn(Size::CHESSBOARD, |square| coins >> square.number() & 1 == 1).checksum().number()
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
