use std::path::PathBuf;

use anyhow::Result;
use baghchal::Engine;
use baghchal_coach::Theme;
use clap::Subcommand;
use fastrand::Rng;

use super::exercise::Exercise;
use super::suggestions::Suggester;
use crate::derive::puzzles::row::HEADER;
use crate::derive::puzzles::theme::parse_theme;
use crate::derive::puzzles::values::Guessed;
use crate::disk::{read_table, write_table};
use crate::play::computer::MasterData;

#[derive(Subcommand)]
pub enum Course {
    /// Prints exercises on these themes or, without any, positions for closing games
    Suggest {
        games: usize,
        #[arg(value_parser = parse_theme)]
        themes: Vec<Theme>,
        /// How many of each sort to print
        #[arg(long, default_value_t = 3)]
        each: usize,
        #[arg(long, default_value_t = 2)]
        seed: u64,
    },
    /// Checks each row, and works out the columns after `moves`
    Complete {
        #[arg(default_value = "data/course/course.tsv")]
        file: PathBuf,
    },
}

impl Course {
    pub fn run(self, data: MasterData) -> Result<()> {
        let values = &Guessed::new(data)?;
        match self {
            Self::Suggest { games, themes, each, seed } => {
                let mut suggester = Suggester::new(values, each);
                let rng = &mut Rng::with_seed(seed);
                (0..games)
                    .filter_map(|_| suggester.try_game(&themes, rng))
                    .for_each(|text| println!("{text}"));
                Ok(())
            }
            Self::Complete { file } => {
                let engine = &mut Engine::new();
                let exercises =
                    read_table(&file, |text| Exercise::complete(&values.exact, engine, text))?;
                write_table(&file, &format!("id\tmarks\tagainst\t{HEADER}"), &exercises)
            }
        }
    }
}
