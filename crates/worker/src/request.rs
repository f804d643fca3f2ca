use std::fmt;

use baghchal::{Game, Level};

use crate::fields::Fields;

/// What the page asks of the worker.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// `search;LEVEL;SEED;LIMIT;GAME`
    Search { level: Level, seed: u32, limit: Limit, game: Game },
    /// `review;GAME`
    Review(Game),
}

/// When a search stops. Play uses the level's own limits; tests and benchmarks use the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// `own;0`
    Own,
    /// `depth;N`
    Depth(u32),
    /// `nodes;N`
    Nodes(u32),
}

impl Request {
    pub fn parse(message: &str) -> Option<Self> {
        let mut fields = Fields::of(message);
        match fields.text()? {
            "search" => Some(Self::Search {
                level: fields.value()?,
                seed: fields.value()?,
                limit: read_limit(&mut fields)?,
                game: read_game(fields)?,
            }),
            "review" => read_game(fields).map(Self::Review),
            _ => None,
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search { level, seed, limit, game } => {
                let (kind, amount) = match *limit {
                    Limit::Own => ("own", 0),
                    Limit::Depth(depth) => ("depth", depth),
                    Limit::Nodes(nodes) => ("nodes", nodes),
                };
                write!(f, "search;{level};{seed};{kind};{amount};")?;
                write_game(f, game)
            }
            Self::Review(game) => f.write_str("review;").and_then(|()| write_game(f, game)),
        }
    }
}

fn read_limit(fields: &mut Fields) -> Option<Limit> {
    match (fields.text()?, fields.value()?) {
        ("own", _) => Some(Limit::Own),
        ("depth", depth) => Some(Limit::Depth(depth)),
        ("nodes", nodes) => Some(Limit::Nodes(nodes)),
        _ => None,
    }
}

/// `FEN;REPETITION;MOVE;MOVE…`: the whole history, as both draw rules depend on it.
fn write_game(f: &mut fmt::Formatter<'_>, game: &Game) -> fmt::Result {
    write!(f, "{};{}", game.start(), game.repetition())?;
    game.moves().iter().try_for_each(|played| write!(f, ";{played}"))
}

fn read_game(mut fields: Fields) -> Option<Game> {
    let mut game = Game::new(fields.value()?, fields.value()?);
    for played in fields.values()? {
        game.play(played).ok()?;
    }
    Some(game)
}
