//! The project's chores, each of which first installs whatever it needs.

mod bundle;
mod checks;
mod html;
mod likeness;
mod minify;
mod modules;
mod pictures;
mod profile;
mod relays;
mod release;
mod repack;
mod server;
mod shell;
mod tools;
mod trunk;

use std::{env, fs, process::ExitCode};

use anyhow::{Context, Result, bail};

use crate::{profile::Profile, server::Audience, shell::root, trunk::build};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [--host]    Build for release and serve the game with a relay; --host opens both to your network
  build [--debug] [--relay URL]...
                    Write dist/; --debug is quick to build, and large; live play uses each --relay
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
        ["test"] => checks::run_all(),
        ["trunk-hook"] => bundle::finish_trunk_build(),
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["build", options @ ..] => build_site(&Site::parse(options)?),
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}

/// The options of `build`.
#[derive(Debug, Default, PartialEq)]
struct Site<'a> {
    is_debug: bool,
    relays: Vec<&'a str>,
}

impl<'a> Site<'a> {
    fn parse(options: &[&'a str]) -> Result<Self> {
        let mut site = Self::default();
        let mut options = options.iter().copied();
        while let Some(option) = options.next() {
            match option {
                "--debug" => site.is_debug = true,
                "--relay" => {
                    let url = options.next().context("--relay needs an address, such as wss://relay.example.org")?;
                    relays::check(url)?;
                    if !site.relays.contains(&url) {
                        site.relays.push(url);
                    }
                }
                _ => bail!("`{option}` is not an option of `build`\n\n{USAGE}"),
            }
        }
        Ok(site)
    }
}

fn build_site(site: &Site) -> Result<()> {
    build(if site.is_debug { Profile::Debug } else { Profile::Release })?;
    let page = root().join("dist/index.html");
    Ok(fs::write(&page, relays::name_in(&fs::read_to_string(&page)?, &site.relays)?)?)
}

fn serve(audience: Audience) -> Result<()> {
    build(Profile::Release)?;
    server::serve(&root().join("dist"), audience)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_takes_any_number_of_relays_and_names_a_wrong_option() {
        let site = Site::parse(&["--relay", "wss://a", "--debug", "--relay", "wss://b", "--relay", "wss://a"]).unwrap();
        assert_eq!(site, Site { is_debug: true, relays: vec!["wss://a", "wss://b"] });
        for (options, cause) in
            [(&["--relay"][..], "needs an address"), (&["--relay", "a"], "\"a\""), (&["-r"], "`-r`")]
        {
            assert!(Site::parse(options).unwrap_err().to_string().contains(cause), "{options:?}");
        }
    }
}
