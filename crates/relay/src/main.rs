//! `baghchal-relay INTERFACE [PORT]` runs a Nostr relay that keeps its events in memory, and prints its port.
//!
//! It stops when its standard input closes, so it never outlives the program that started it.

use std::{env, error::Error, io};

use nostr_relay_builder::{LocalRelay, RelayBuilder, builder::RateLimit};

/// On one connection. The library's own 60 would hold up a fast game.
const EVENTS_A_MINUTE: u32 = 6000;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let interface = env::args().nth(1).ok_or("name the address to listen on, such as 127.0.0.1")?.parse()?;
    let limit = RateLimit { notes_per_minute: EVENTS_A_MINUTE, ..RateLimit::default() };
    let mut builder = RelayBuilder::default().addr(interface).rate_limit(limit);
    if let Some(port) = env::args().nth(2) {
        builder = builder.port(port.parse()?);
    }
    let relay = LocalRelay::new(builder);
    relay.run().await?;
    let url = relay.url().await;
    println!("{}", url.as_str_without_trailing_slash().rsplit(':').next().unwrap_or_default());
    tokio::task::spawn_blocking(|| io::copy(&mut io::stdin(), &mut io::sink())).await??;
    Ok(())
}
