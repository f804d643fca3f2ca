//! The columns that puzzles and exercises share.

use std::fmt;

use anyhow::{Result, anyhow, bail};
use baghchal::Value;
use clap::ValueEnum;

use super::line::{Line, joined};
use super::rating::{GRADES, grade};
use super::theme::Theme;

pub const HEADER: &str = "fen\tmoves\ttheme\tgrade\tdepth\tgoal\trating\trefutations";

pub struct Row {
    pub line: Line,
    pub theme: Theme,
    pub depth: u32,
    pub goal: Value,
    pub rating: u16,
    pub refutations: String,
}

impl Row {
    pub fn parse(text: &str) -> Result<Self> {
        let [fen, moves, theme, _grade, depth, goal, rating, refutations] = text.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("a row has 8 columns: {}", HEADER.replace('\t', ", "));
        };
        Ok(Self {
            line: Line::parse(fen, moves)?,
            theme: parse_theme(theme)?,
            depth: depth.parse()?,
            goal: match goal {
                "win" => Value::Win,
                "draw" => Value::Draw,
                _ => bail!("a goal is win or draw, not {goal:?}"),
            },
            rating: rating.parse()?,
            refutations: refutations.into(),
        })
    }
}

pub fn parse_theme(name: &str) -> Result<Theme> {
    Theme::from_str(name, false).map_err(|_| anyhow!("{name:?} is not a theme"))
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, theme, depth, goal, rating, refutations } = self;
        let (fen, moves, grade) = (line.start, joined(&line.moves, " "), GRADES[grade(*rating)]);
        write!(f, "{fen}\t{moves}\t{theme}\t{grade}\t{depth}\t{goal}\t{rating}\t{refutations}")
    }
}
