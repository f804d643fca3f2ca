//! A game in a message. The whole history is sent, because both draw rules depend on it.

use baghchal::{Game, Move, Position, Repetition};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_with::{As, DisplayFromStr};

#[derive(Serialize, Deserialize)]
struct GameJson {
    #[serde(with = "As::<DisplayFromStr>")]
    start: Position,
    #[serde(with = "As::<DisplayFromStr>")]
    repetition: Repetition,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    moves: Vec<Move>,
}

pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    GameJson { start: game.start(), repetition: game.repetition(), moves: game.moves().to_vec() }
        .serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    let GameJson { start, repetition, moves } = GameJson::deserialize(deserializer)?;
    let mut game = Game::new(start, repetition);
    for played in moves {
        game.play(played).map_err(D::Error::custom)?;
    }
    Ok(game)
}
