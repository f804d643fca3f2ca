//! The project's chores, each of which first installs whatever it needs.

mod bundle;
mod checks;
mod compress;
mod html;
mod minify;
mod modules;
mod pages;
mod pictures;
mod prerender;
mod profile;
mod release;
mod server;
mod shell;
mod site;
mod tools;
mod trunk;

use std::{env, process::ExitCode};

use anyhow::{Context, Result, bail};
use baghchal_site::page::check_relay;

use crate::profile::Profile;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [--host] [--port N] [--data DIR]
                    Build baghchal-server and run it; --host opens it to your network
  package           Write baghchal-server, the game and a relay in one file, to target/package/
  build [--debug] [--relay URL]...
                    Write dist/; --debug is quick to build, and large; live play uses each --relay
  test              Run every check: format, lints, no_std, Rust tests and browser tests
  test-server       Put the present dist/ into the server that the browser tests start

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
        ["package"] => {
            println!("Wrote {}", server::package()?.display());
            Ok(())
        }
        ["test-server"] => server::build_for_tests(),
        ["test"] => checks::run_all(),
        ["trunk-hook"] => bundle::finish_trunk_build(),
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["serve", options @ ..] => {
            check_server_options(options)?;
            server::serve(options)
        }
        ["build", options @ ..] => build(&Options::parse(options)?),
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}

/// The options of `build`.
#[derive(Debug, Default, PartialEq)]
struct Options<'a> {
    is_debug: bool,
    relays: Vec<&'a str>,
}

impl<'a> Options<'a> {
    fn parse(options: &[&'a str]) -> Result<Self> {
        let mut parsed = Self::default();
        let mut options = options.iter().copied();
        while let Some(option) = options.next() {
            match option {
                "--debug" => parsed.is_debug = true,
                "--relay" => {
                    let url = options
                        .next()
                        .context("--relay needs an address, such as wss://relay.example.org")?;
                    check_relay(url)?;
                    parsed.relays.push(url);
                }
                _ => bail!("`{option}` is not an option of `build`\n\n{USAGE}"),
            }
        }
        Ok(parsed)
    }
}

fn build(options: &Options) -> Result<()> {
    let profile = if options.is_debug { Profile::Debug } else { Profile::Release };
    site::build(profile, &options.relays)
}

/// The server would refuse a wrong option too, but only after minutes of compiling.
fn check_server_options(options: &[&str]) -> Result<()> {
    match options {
        [] => Ok(()),
        ["--host", rest @ ..] | ["--port" | "--data", _, rest @ ..] => check_server_options(rest),
        [wrong, ..] => {
            bail!("`{wrong}` is not an option of `serve`, or lacks its value\n\n{USAGE}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_option_of_the_server_is_named_before_it_is_built() {
        assert!(check_server_options(&["--port", "80", "--host"]).is_ok());
        assert!(
            check_server_options(&["--host", "--hots"])
                .unwrap_err()
                .to_string()
                .contains("`--hots`")
        );
    }

    #[test]
    fn a_build_takes_any_number_of_relays_and_names_a_wrong_option() {
        let parsed =
            Options::parse(&["--relay", "wss://a", "--debug", "--relay", "wss://b"]).unwrap();
        assert_eq!(parsed, Options { is_debug: true, relays: vec!["wss://a", "wss://b"] });
        for (options, cause) in [
            (&["--relay"][..], "needs an address"),
            (&["--relay", "a"], "\"a\""),
            (&["-r"], "`-r`"),
        ] {
            assert!(
                Options::parse(options).unwrap_err().to_string().contains(cause),
                "{options:?}"
            );
        }
    }
}
