//! The site's address, for links that leave the page.

use std::rc::Rc;

use gloo_net::http::Request;
use gloo_timers::callback::Interval;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::dom;

/// A teacher may turn the hotspot on after opening the page.
const ASK_EVERY_MS: u32 = 5000;

#[derive(Clone, PartialEq)]
pub struct Site {
    /// At least one, and the likeliest first. Each has a slash at its end.
    pub addresses: Rc<[String]>,
    /// Whether no other device can open them.
    pub is_private: bool,
}

/// The address of the game's page as this browser reaches it, without the query, where other
/// programs put tracking.
pub fn game_address() -> String {
    let here = dom::window().location().href().unwrap_or_default();
    let page = here.split(['?', '#']).next().unwrap_or_default();
    page.strip_suffix("club.html").unwrap_or(page).into()
}

/// The folder that all the pages are in.
pub fn folder_address() -> String {
    let page = game_address();
    page[..page.rfind('/').map_or(0, |slash| slash + 1)].into()
}

/// The addresses for other devices. An organiser on the server's own computer stays at its loopback
/// address, which keeps their saved data on any network, and so has to ask the server.
#[hook]
pub fn use_site() -> Site {
    let own = || Site { addresses: [folder_address()].into(), is_private: is_loopback() };
    let site = use_state_eq(own);
    use_effect_with((), {
        let site = site.setter();
        move |()| {
            let ask = move || {
                let site = site.clone();
                spawn_local(async move {
                    match network_addresses().await.as_deref() {
                        Some("") => site.set(own()),
                        Some(lines) => {
                            let addresses = lines.lines().map(String::from).collect();
                            site.set(Site { addresses, is_private: false })
                        }
                        None => {}
                    }
                });
            };
            if is_loopback() && dom::find("meta[name=relays][content=relay]").is_some() {
                ask();
                Interval::new(ASK_EVERY_MS, ask).forget();
            }
        }
    });
    Site::clone(&site)
}

fn is_loopback() -> bool {
    let host = dom::window().location().hostname().unwrap_or_default();
    host == "localhost" || host == "[::1]" || host == "0.0.0.0" || host.starts_with("127.")
}

/// One a line. Empty if the server is on no network, or does not listen on it.
async fn network_addresses() -> Option<String> {
    let response = Request::get("network-address").send().await.ok()?;
    if response.ok() { response.text().await.ok() } else { None }
}
