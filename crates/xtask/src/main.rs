//! The project's chores, each of which first installs whatever it needs.

mod bundle;
mod checks;
mod html;
mod likeness;
mod minify;
mod modules;
mod pictures;
mod profile;
mod release;
mod repack;
mod server;
mod shell;
mod tools;
mod trunk;

use std::{env, process::ExitCode};

use anyhow::{Result, bail};

use crate::{profile::Profile, server::Audience, shell::root, trunk::build};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [--host]    Build for release and serve the game; --host opens it to your network
  build [--debug]   Write dist/; --debug is quick to build, and large
  test              Run every check: format, lints, no_std, Rust tests and browser tests

BAGHCHAL_URL is the address at which dist/ will be served. Messengers need it to show a link's picture.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match dispatch(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["serve"] => serve(Audience::ThisComputer),
        ["serve", "--host"] => serve(Audience::Network),
        ["build"] => build(Profile::Release),
        ["build", "--debug"] => build(Profile::Debug),
        ["test"] => checks::run_all(),
        ["trunk-hook"] => bundle::finish_trunk_build(),
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}

fn serve(audience: Audience) -> Result<()> {
    build(Profile::Release)?;
    server::serve(&root().join("dist"), audience)
}
