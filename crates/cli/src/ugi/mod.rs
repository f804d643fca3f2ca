//! `baghchal ugi`. This thread answers every command at once; searches run in order on another.

mod command;
mod go;
mod output;
mod searcher;

use std::io;

use anyhow::Context;
use baghchal::{Game, Level, Move, Position, Repetition, Side};
use baghchal_records::{GameResult, MoveNumber};

use crate::input::{ENDLESS_LINE_BYTES, read_line, skip_line};
use command::{Command, Query};
use output::{inform, say};
use searcher::Searcher;

const STRONGEST: Level = Level::Master;

pub fn run() -> anyhow::Result<()> {
    let searcher = Searcher::start()?;
    let mut session =
        Session { game: Game::default(), level: STRONGEST, repetition: Repetition::Draw, searcher };
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input)? {
        let obeyed = match Command::parse(&line) {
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
        if line.is_cut {
            skip_line(&mut input, ENDLESS_LINE_BYTES)?;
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
                    Err(error) => {
                        inform(format_args!("the rule holds from the next position, as {error:#}"))
                    }
                }
            }
            Command::Position(start, moves) => self.game = replay(start, &moves, self.repetition)?,
            Command::Go { go, fault } => {
                if let Some(fault) = fault {
                    inform(fault);
                }
                self.searcher.search(self.game.clone(), self.level, go);
            }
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
    let levels = "var easy var normal var hard var master";
    let rungs = Level::ALL.map(|rung| format!("var rung{}", rung.number())).join(" ");
    say(format_args!("option name Level type combo default {STRONGEST} {levels} {rungs}"));
    say("option name Repetition type combo default draw var draw var forbid var strict");
    say("ugiok");
}
