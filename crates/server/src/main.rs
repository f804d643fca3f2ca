//! The command line.

use std::{io::Write, net::Ipv4Addr, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use baghchal_server::{Limits, Server, Site, banner, export, listen, network_addresses};
use clap::{Parser, Subcommand};
use tokio::runtime::Runtime;

/// Each file's name and content; see `build.rs`.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
const NO_SITE: &str =
    "this program was compiled without the game; `cargo xtask package` builds it whole";

/// Serves Bagh-Chal and a relay for its live games, and prints the address.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Listen on every interface, so that other devices on the network can play
    #[arg(long)]
    host: bool,
    /// The port [default: the first free one from 8080]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Where live games are kept [default: the system's place for a program's data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write the static site, for any host
    Export {
        /// The folder to write to
        dir: PathBuf,
        /// A relay for live play, such as wss://relay.example.org. May be repeated
        #[arg(long, value_name = "URL")]
        relay: Vec<String>,
        /// The site's public address, which messengers need to show a link's picture
        #[arg(long)]
        url: Option<String>,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let site = Site::new(FILES);
    if let Some(Command::Export { dir, relay, url }) = &arguments.command {
        ensure!(!site.is_empty(), NO_SITE);
        let count = export(site, dir, relay, url.as_deref())?;
        say(&format!("Wrote {count} files to {}.\n", dir.display()));
        if relay.is_empty() {
            say("With no --relay, this site offers play by link in place of live play.\n");
        }
        return Ok(());
    }
    if site.is_empty() {
        eprintln!("warning: only the relay is served, because {NO_SITE}");
    }
    let runtime = Runtime::new()?;
    let outcome = runtime.block_on(serve(site, arguments));
    // Whatever the relay has accepted is on the disk, so there is nothing to wait for.
    runtime.shutdown_background();
    outcome
}

async fn serve(site: Site, arguments: Arguments) -> Result<()> {
    let stop = stop_signal()?;
    let data = match arguments.data {
        Some(folder) => folder,
        None => usual_data_folder()?,
    };
    let interface = if arguments.host { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = listen(interface, arguments.port).await?;
    let server = Server::open(site, &data, Limits::for_this_system())?;

    let network = if arguments.host { Some(network_addresses()?) } else { None };
    say(&banner(listener.local_addr()?.port(), network, &data)?);
    tokio::select! {
        () = server.run(listener) => {}
        () = stop => say("Stopped.\n"),
    }
    Ok(())
}

/// A server goes on when nobody reads its output any more.
fn say(text: &str) {
    _ = anstream::stdout().write_all(text.as_bytes());
}

fn usual_data_folder() -> Result<PathBuf> {
    let folder =
        dirs::data_local_dir().context("this user has no folder for data; name one with --data")?;
    Ok(folder.join("baghchal-server"))
}

/// Ctrl+C, or a service manager's request. Both are caught from this call on.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
