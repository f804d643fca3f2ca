//! [`baghchal_records::decode`] as a WebAssembly module of its own, because its tables of encodings
//! would weigh on the first load. `web/src/effects/decoder.rs` is the caller.
//!
//! The module has one buffer. The caller sizes it, writes a file's bytes into it, and gets UTF-8
//! back in it.

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Gives the buffer this length, keeping what it holds, and returns where it starts.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the buffer's bytes with their text, and returns its length in bytes.
#[unsafe(no_mangle)]
extern "C" fn decode() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = baghchal_records::decode(buffer).into_bytes();
        buffer.len()
    })
}
