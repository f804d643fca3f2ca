//! Proves that the engine needs no standard library: `std` brings a panic handler, and a second
//! one does not compile.

#![no_std]

pub use baghchal;

#[cfg(all(feature = "panic-handler", target_family = "wasm"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
