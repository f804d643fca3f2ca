//! A row of `plans.tsv`, which is written by hand.

use anyhow::{Result, bail};
use baghchal::{Move, Point, Side};

pub struct Plan {
    pub id: String,
    pub side: Side,
    /// How the main line starts, with the moves of both sides.
    pub first: Vec<Move>,
    /// Where the plan wants its pieces, from the most wanted.
    pub points: Vec<Point>,
}

impl Plan {
    pub fn parse(row: &str) -> Result<Self> {
        // The signs are for naming a game's plan, and do not shape the lines.
        let [id, side, _signs, first, points] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a row has 5 columns: id, side, signs, first and points");
        };
        let side = match side {
            "goats" => Side::Goats,
            "tigers" => Side::Tigers,
            _ => bail!("a side is goats or tigers, and not {side:?}"),
        };
        Ok(Self {
            id: id.to_owned(),
            side,
            first: first.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
            points: points.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
        })
    }
}
