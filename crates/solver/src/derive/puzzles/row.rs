//! The columns that puzzles and exercises share.

use std::fmt;

use anyhow::{Result, bail};
use baghchal::Value;
use baghchal_coach::Theme;

use super::line::{Line, joined};
use super::rating::{GRADES, grade};
use super::theme::parse_theme;

pub const HEADER: &str = "fen\tmoves\ttheme\tgrade\tdepth\tgoal\trating\trefutations";
const NO_THEME: &str = "other";

pub struct Row {
    pub line: Line,
    pub theme: Option<Theme>,
    pub depth: u32,
    pub goal: Value,
    pub rating: u16,
    pub refutations: String,
}

impl Row {
    pub fn parse(text: &str) -> Result<Self> {
        let [fen, moves, theme, _grade, depth, goal, rating, refutations] =
            text.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("a row has 8 columns: {}", HEADER.replace('\t', ", "));
        };
        Ok(Self {
            line: Line::parse(fen, moves)?,
            theme: if theme == NO_THEME { None } else { Some(parse_theme(theme)?) },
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

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, theme, depth, goal, rating, refutations } = self;
        let fen = line.start;
        let moves = joined(&line.moves, " ");
        let grade = GRADES[grade(*rating)];
        let theme = theme.map_or(NO_THEME, Theme::name);
        write!(f, "{fen}\t{moves}\t{theme}\t{grade}\t{depth}\t{goal}\t{rating}\t{refutations}")
    }
}
