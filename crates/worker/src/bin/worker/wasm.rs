//! The module's whole interface is bytes in and bytes out. Doing without wasm-bindgen lets Cargo
//! alone build it, with its own compiler flags, under a plain `trunk serve`.

use std::cell::RefCell;

use baghchal_worker::{Port, Service};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn now() -> f64;
    /// Only reads the bytes, through a view that is checked against the memory's bounds.
    safe fn reply(start: *const u8, length: usize);
}

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static SERVICE: RefCell<Service> = RefCell::default();
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
}

struct Page;

impl Port for Page {
    fn now_ms(&self) -> f64 {
        now()
    }

    fn send(&self, message: &str) {
        reply(message.as_ptr(), message.len());
    }
}

/// Makes room for the bytes that the next call will read, and returns where they go.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|inbox| inbox.as_mut_ptr())
}

/// Carries out the request in the inbox.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let request = String::from_utf8(INBOX.take()).unwrap_or_default();
    SERVICE.with_borrow_mut(|service| service.answer(&request, &Page));
}

/// Takes the inbox as Master's data, and returns whether it is sound.
#[cfg(feature = "master")]
#[unsafe(no_mangle)]
extern "C" fn learn() -> bool {
    baghchal::Knowledge::from_bytes(INBOX.take().into())
        .map(|knowledge| SERVICE.with_borrow_mut(|service| service.engine.set_knowledge(knowledge)))
        .is_ok()
}

/// Returns whether this browser computes known answers rightly.
#[cfg(feature = "master")]
#[unsafe(no_mangle)]
extern "C" fn check() -> bool {
    baghchal::internals::computes_rightly()
}
