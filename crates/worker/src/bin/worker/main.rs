//! The worker's engine: a WebAssembly module for `worker.js`, or natively the same service on
//! standard input and output, so that tests and benchmarks can compare the two.

#![cfg_attr(target_family = "wasm", no_main)]

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod wasm;

#[cfg(not(target_family = "wasm"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    native::serve()
}
