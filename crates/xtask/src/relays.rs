//! The Nostr relays of live play: those that a build names, and the one that `serve` starts.

use std::{
    io::{BufRead, BufReader},
    net::{Ipv4Addr, TcpListener},
    ops::RangeInclusive,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::{
    html::{self, CONNECT_SOURCES},
    shell::{TOOLS, command, execute, root, run},
    tools::python,
};

/// The first free one is taken, so that pages that are open find the relay again after a restart.
const PORTS: RangeInclusive<u16> = 7447..=7466;
/// A second relay program for the browser tests, with the libraries that it is most likely to fall out with.
const SECOND_RELAY: &str = "nostr-relay==1.14 aionostr==0.20.0 falcon==4.* sqlalchemy==2.*";
const BUILD_OPTIONS: &str = "--locked --manifest-path crates/relay/Cargo.toml --target-dir target/relay";

/// Readies both relays for `tests/browser/support/relay.ts`. The project's Python must be there first.
pub fn install_for_tests() -> Result<()> {
    let environment = format!("{TOOLS}/nostr-relay");
    if !root().join(&environment).exists() {
        execute(&mut python(&format!("-m venv --without-pip {environment}"))?)?;
    }
    let install = format!("--python {environment} install -q --no-compile --disable-pip-version-check {SECOND_RELAY}");
    execute(&mut python(&format!("-m pip {install}"))?)?;
    // Clippy lints it as it is built. A pass of its own would compile every dependency a second time.
    let mut build = command(&format!("cargo rustc {BUILD_OPTIONS} -- -D warnings"))?;
    execute(build.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver"))
}

/// Refuses what a security policy could not hold as one source.
pub fn check(url: &str) -> Result<()> {
    let plain = Regex::new(r"^wss?://[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*(:(?<port>\d+))?(/[\w.~/-]*)?$")?;
    let parts = plain.captures(url);
    let is_sound =
        parts.is_some_and(|parts| parts.name("port").is_none_or(|port| port.as_str().parse::<u16>().is_ok()));
    ensure!(is_sound, "{url:?} is not the address of a relay, such as wss://relay.example.org");
    Ok(())
}

/// Lists relays in a finished page, and lets its policy allow them.
pub fn name_in(page: &str, relays: &[&str]) -> Result<String> {
    if relays.is_empty() {
        return Ok(page.into());
    }
    relays.iter().copied().try_for_each(check)?;
    ensure!(page.contains(CONNECT_SOURCES), "the page has no security policy");
    let list = relays.join(" ");
    let page = page.replacen(CONNECT_SOURCES, &format!("{CONNECT_SOURCES} {list}"), 1);
    html::insert_into_head(&page, &format!(r#"<meta name="relays" content="{list}">"#))
}

/// `crates/relay`, running. It stops when this is dropped or the process ends, as either closes its input.
pub struct Embedded {
    pub port: u16,
    _process: Child,
}

impl Embedded {
    pub fn start(interface: Ipv4Addr) -> Result<Self> {
        run(&format!("cargo build {BUILD_OPTIONS}"))?;
        let port = PORTS.into_iter().find(|&port| TcpListener::bind((interface, port)).is_ok());
        let port = port.with_context(|| format!("no port is free in {PORTS:?}"))?;
        let mut relay = Command::new(root().join("target/relay/debug/baghchal-relay"));
        relay.args([interface.to_string(), port.to_string()]);
        let mut process = relay.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("the relay has an output")?).read_line(&mut line)?;
        Ok(Self { port: line.trim().parse().context("the relay has stopped")?, _process: process })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_allows_the_named_relays_and_no_more() {
        let page = format!("<meta charset=utf-8>{}", html::security_policy("").unwrap());
        assert_eq!(name_in(&page, &[]).unwrap(), page);
        let named = name_in(&page, &["wss://a.example/nostr", "ws://127.0.0.1:7447"]).unwrap();
        assert!(named.contains(r#"<meta name="relays" content="wss://a.example/nostr ws://127.0.0.1:7447">"#));
        assert!(named.contains("; connect-src 'self' wss://a.example/nostr ws://127.0.0.1:7447; "), "{named}");
    }

    #[test]
    fn an_address_cannot_widen_the_policy() {
        let faults =
            ["", "wss:", "wss://", "wss://*", "https://a", "wss://a b", "wss://a;b", "wss://a/\"", "wss://a:99999"];
        for url in faults {
            assert!(check(url).unwrap_err().to_string().contains("not the address of a relay"), "{url}");
        }
    }
}
