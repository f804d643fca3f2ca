//! `baghchal ugi`. This thread answers every command at once; searches run in order on another.

mod command;
mod go;
mod searcher;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use anyhow::Context;
use baghchal::{Game, Level, Move, Position, Repetition, Side};
use baghchal_records::{GameResult, MoveNumber};

use command::{Command, Query};
use searcher::Searcher;

const STRONGEST: Level = Level::Master;

pub fn run() -> anyhow::Result<()> {
    let mut session =
        Session { game: Game::default(), level: STRONGEST, repetition: Repetition::Draw, searcher: Searcher::start()? };
    for line in io::stdin().lock().split(b'\n') {
        let line = line.context("cannot read standard input")?;
        let obeyed = match Command::parse(&String::from_utf8_lossy(&line)) {
            Ok(Some(Command::Quit)) => {
                session.searcher.hurry();
                break;
            }
            Ok(Some(command)) => session.obey(command),
            Ok(None) => Ok(()),
            Err(error) => Err(error),
        };
        if let Err(error) = obeyed {
            inform(format_args!("{error:#}"));
        }
    }
    session.searcher.finish()
}

struct Session {
    game: Game,
    level: Level,
    repetition: Repetition,
    searcher: Searcher,
}

impl Session {
    fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        match command {
            Command::Ugi => introduce(),
            Command::IsReady => say("readyok"),
            Command::NewGame => self.game = Game::new(Position::START, self.repetition),
            Command::SetLevel(level) => self.level = level,
            Command::SetRepetition(rule) => {
                self.repetition = rule;
                // Runners set options between games, so the last game must not stand in the way.
                match replay(self.game.start(), self.game.moves(), rule) {
                    Ok(game) => self.game = game,
                    Err(error) => inform(format_args!("the rule holds from the next position, as {error:#}")),
                }
            }
            Command::Position(start, moves) => self.game = replay(start, &moves, self.repetition)?,
            Command::Go(go) => self.searcher.search(self.game.clone(), self.level, go),
            Command::Stop => self.searcher.stop(),
            Command::Query(query) => say(format_args!("response {}", self.answer(query))),
            Command::Quit => {}
        }
        Ok(())
    }

    fn answer(&self, query: Query) -> String {
        match query {
            Query::P1Turn => (self.game.position().turn() == Side::Goats).to_string(),
            Query::GameOver => self.game.outcome().is_some().to_string(),
            Query::Result => match GameResult::of(&self.game) {
                GameResult::Won(Side::Goats) => "p1win",
                GameResult::Won(Side::Tigers) => "p2win",
                GameResult::Drawn => "draw",
                GameResult::Unfinished => "none",
            }
            .to_owned(),
        }
    }
}

fn replay(start: Position, moves: &[Move], rule: Repetition) -> anyhow::Result<Game> {
    let mut game = Game::new(start, rule);
    for (index, &played) in moves.iter().enumerate() {
        let number = MoveNumber::of(&game, index);
        game.play(played).with_context(|| format!("move {number} {played} is illegal"))?;
    }
    Ok(game)
}

fn introduce() {
    say(concat!("id name baghchal ", env!("CARGO_PKG_VERSION")));
    say("id author the baghchal project");
    say(format_args!("option name Level type combo default {STRONGEST} var easy var normal var hard var master"));
    say("option name Repetition type combo default draw var draw var forbid");
    say("ugiok");
}

/// Says why a line was not obeyed. The line's own characters must not forge another reply.
fn inform(message: impl Display) {
    let message = message.to_string().replace(char::is_control, " ");
    say(format_args!("info string {message}"));
}

/// Writes one whole line, from either thread. With nobody left to read it, the work is over.
fn say(line: impl Display) {
    if writeln!(io::stdout().lock(), "{line}").is_err() {
        std::process::exit(0);
    }
}
