//! A row of `course.tsv`: an exercise, or a chapter's closing game.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use baghchal::{Engine, Game, Level, Position, Repetition, Value};

use super::reasons::harm_is_seen;
use crate::derive::puzzles::line::Line;
use crate::derive::puzzles::row::Row;
use crate::derive::puzzles::theme::parse_theme;
use crate::derive::puzzles::values::{Exact, Values};
use crate::derive::puzzles::{depth, rating, refutations};

pub struct Exercise {
    /// The id, the marks and the opponent.
    chosen: [String; 3],
    row: Row,
}

impl Exercise {
    /// Reads the five columns that an author writes, and works out the others.
    pub fn complete(exact: &Exact, engine: &mut Engine, text: &str) -> Result<Self> {
        let [id, marks, against, fen, moves, ..] = text.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a row begins with 5 columns: id, marks, against, fen and moves");
        };
        let theme =
            parse_theme(id.split_once('-').context("an id is like edges-1 or edges-game")?.0)?;
        let line = Line::parse(fen, moves)?;
        let goal = exact.value(&line.start);
        ensure!(goal != Value::Loss, "the position is lost");
        if let Some(turn) = line
            .turns()
            .find(|turn| exact.left_by(&turn.before, turn.mv) < exact.value(&turn.before))
        {
            bail!("{} is a mistake", turn.mv);
        }
        let rating = if against.is_empty() {
            ensure!(line.shows(theme, goal), "the moves do not show the theme");
            ensure!(harm_is_seen(exact, &line), "a wrong move is not punished in sight");
            rating::of_line(engine, &line, |turn, chosen| {
                exact.left_by(&turn.before, chosen) == goal
            })
        } else {
            let against = against.parse()?;
            rating::rate(|rung, seed| result(engine, line.start, [rung, against], seed) >= goal)
        };
        let depth = depth::to_understand(exact, &line).unwrap_or(0).max(line.moves.len() as u32);
        let refutations = refutations::column(exact, &line);
        let row = Row { line, theme: Some(theme), depth, goal, rating, refutations };
        Ok(Self { chosen: [id, marks, against].map(String::from), row })
    }
}

/// How a game ends for the first of two players, who is to move.
pub fn result(engine: &mut Engine, start: Position, players: [Level; 2], seed: u64) -> Value {
    let mut game = Game::new(start, Repetition::Draw);
    loop {
        match game.outcome().map(|outcome| outcome.winner()) {
            Some(Some(winner)) => {
                return if winner == start.turn() { Value::Win } else { Value::Loss };
            }
            Some(None) => return Value::Draw,
            None => {
                let count = game.moves().len();
                let mv =
                    rating::choice(engine, &game, players[count % 2], seed ^ (count as u64) << 16);
                game.play(mv).expect("the move is legal");
            }
        }
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}", self.chosen.join("\t"), self.row)
    }
}
