//! Any UGI input is parsed or refused, and every line that begins with `go` asks for a search.
#![no_main]
#![allow(dead_code, reason = "the commands are parsed here, but not obeyed")]

// The command line is a program and not a library, so its parsers are included by path.
#[path = "../../crates/cli/src/ugi/command.rs"]
mod command;
#[path = "../../crates/cli/src/ugi/go.rs"]
mod go;
#[path = "../../crates/cli/src/input.rs"]
mod input;

use baghchal::{Game, Repetition, Side};

use command::Command;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut rest = bytes;
    while let Some(line) = input::read_line(&mut rest).expect("memory can be read") {
        match Command::parse(&line) {
            Ok(Some(Command::Go { go, .. })) => {
                _ = [Side::Goats, Side::Tigers].map(|side| go.limits(side))
            }
            Ok(Some(Command::Position(start, moves))) => {
                for repetition in [Repetition::Forbid, Repetition::Strict] {
                    let mut game = Game::new(start, repetition);
                    _ = moves.iter().try_for_each(|&played| game.play(played));
                }
            }
            _ => assert_ne!(line.text.split_whitespace().next(), Some("go")),
        }
    }
});
