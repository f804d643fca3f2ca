//! `baghchal review`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use baghchal::{Engine, Game};
use baghchal_review::{inaccuracies, review};
use serde::Serialize;

use crate::games;
use crate::master::{self, Patient};

/// A move, and how the position after it stands.
#[derive(Serialize)]
struct Row {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    #[serde(rename = "move")]
    played: String,
    fen: String,
    winner: Option<String>,
    chances: f32,
    mark: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<String>,
}

/// Reviews every game that is sound, and fails if any is not.
pub fn run(file: Option<&Path>) -> Result<()> {
    let engine = &mut master::engine()?;
    games::for_each(file, |number, record| {
        for row in rows(engine, &record.game, number)? {
            writeln!(io::stdout(), "{}", serde_json::to_string(&row)?)?;
        }
        Ok(())
    })
}

fn rows(engine: &mut Engine, game: &Game, number: Option<usize>) -> Result<Vec<Row>> {
    let found = review(engine, game, &mut Patient, |_, _| {});
    ensure!(found.verdicts.iter().all(|verdict| verdict.exact), "Master's data is damaged");
    let mut rows = Vec::new();
    for (index, played) in game.moves().iter().enumerate() {
        let verdict = found.verdicts[index + 1];
        rows.push(Row {
            game: number,
            played: played.to_string(),
            fen: game.positions()[index + 1].to_string(),
            winner: verdict.winner.map(|side| side.to_string()),
            chances: verdict.chances(),
            mark: None,
            better: None,
        });
    }
    for point in &found.turning_points {
        rows[point.index].mark = Some("mistake");
        rows[point.index].better = Some(point.better.to_string());
    }
    for inaccuracy in inaccuracies(engine, game, &found, &mut Patient) {
        rows[inaccuracy.index].mark = Some("inaccuracy");
        rows[inaccuracy.index].better = Some(inaccuracy.better.to_string());
    }
    Ok(rows)
}
