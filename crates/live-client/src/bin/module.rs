//! The [`Client`] as a WebAssembly module, for `live.js`. JSON goes in and comes out through one
//! buffer.

#![cfg_attr(target_family = "wasm", no_main)]

use std::cell::RefCell;

use baghchal_live_client::{Client, Output};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static CLIENT: RefCell<Option<Client>> = RefCell::default();
}

/// Gives the buffer this length, keeping what it holds, and returns where it starts.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Takes the buffer as a `Setup`.
#[unsafe(no_mangle)]
extern "C" fn start() {
    CLIENT.set(serde_json::from_slice(&BUFFER.take()).ok().map(Client::new));
}

/// Replaces the `Input` in the buffer with a list of `Output`s, and returns its length in bytes.
#[unsafe(no_mangle)]
extern "C" fn handle(wall_ms: f64, packs_replies: bool) -> usize {
    let input = serde_json::from_slice(&BUFFER.take()).ok();
    let outputs =
        CLIENT.with_borrow_mut(|client| Some(client.as_mut()?.handle(input?, wall_ms as u64)));
    let outputs = outputs
        .into_iter()
        .flatten()
        .map(|output| if packs_replies { output.pack() } else { output });
    BUFFER.set(serde_json::to_vec(&outputs.collect::<Vec<Output>>()).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    eprintln!("This is a WebAssembly module for the page. `cargo xtask build` builds it.");
}
