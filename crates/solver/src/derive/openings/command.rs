use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::plan::Plan;
use super::{line, traps, tree};
use crate::disk::{read_table, write_table};
use crate::solve::GradedSolution;

#[derive(Args)]
pub struct Openings {
    /// The folder in which to read plans.tsv and write lines.tsv
    #[arg(default_value = "data/openings")]
    guide: PathBuf,
}

impl Openings {
    pub fn run(self, solution: &GradedSolution) -> Result<()> {
        let mut lines = Vec::new();
        for plan in read_table(&self.guide.join("plans.tsv"), Plan::parse)? {
            let main = tree::main_line(solution, &plan)
                .with_context(|| format!("in the plan {}", plan.id))?;
            let replies = tree::replies(solution, &plan, &main.moves);
            let traps = traps::find(solution, &plan, &main.moves);
            lines.push(main);
            lines.extend(replies);
            lines.extend(traps);
        }
        write_table(&self.guide.join("lines.tsv"), line::HEADER, &lines)
    }
}
