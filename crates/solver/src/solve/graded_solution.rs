//! Reading the finished grades.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use baghchal::{Move, Position, Side};

use super::Grade;
use super::planes::Planes;
use super::variant::{CAPTURE_COUNTS, Variant};
use super::{DRAW_BOUNDS, VALUE_BOUNDS, files};

pub struct GradedSolution {
    variant: Variant,
    /// The plain solution's sweep, and then one for each of [`DRAW_BOUNDS`].
    sweeps: Vec<Planes>,
}

impl GradedSolution {
    pub fn open(folder: &Path, variant: Variant) -> Result<Self> {
        let mut sweeps = vec![Planes::open(folder, &variant)?];
        for bounds in DRAW_BOUNDS {
            let planes = Planes::open(&files::sweep_folder(folder, bounds), &variant);
            sweeps.push(planes.context("the grades are not finished; run `solve --grades`")?);
        }
        sweeps.iter().for_each(Planes::expect_scattered_reads);
        Ok(Self { variant, sweeps })
    }

    pub fn grade(&self, position: &Position) -> Grade {
        if position.goats_captured() == CAPTURE_COUNTS {
            return Grade::TigersWin;
        }
        let (class, goats) = self.variant.locate(position);
        let read =
            |sweep: &Planes| sweep.read(class, goats, position.goats_in_hand(), position.turn());
        // The six bounds are nested, so each one that the goats keep is one grade lower.
        let kept: u64 = self.sweeps.iter().map(read).sum();
        Grade::ALL[6 - kept as usize]
    }

    /// Each move, with the grade that it leads to.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = (Move, Position, Grade)> {
        self.variant.successors(*position).map(|(mv, next)| (mv, next, self.grade(&next)))
    }

    /// A header, then a row for each layer.
    pub fn census(&self) -> String {
        let mut table = "in_hand\tcaptured\tto_move\tgoats_win".to_owned();
        table += "\tdraw_0\tdraw_1\tdraw_2\tdraw_3\tdraw_4\ttigers_win\n";
        for (in_hand, turn) in self.variant.stages() {
            for captured in (0..CAPTURE_COUNTS).take(usize::from(self.variant.goats - in_hand) + 1)
            {
                let counts = self.counts(in_hand, captured, turn).map(|count| count.to_string());
                let _ = writeln!(table, "{in_hand}\t{captured}\t{turn}\t{}", counts.join("\t"));
            }
        }
        table
    }

    /// How many boards of a layer have each grade.
    fn counts(&self, in_hand: u8, captured: u8, turn: Side) -> [u64; 7] {
        let of_sweep = |sweep: &Planes| sweep.counts(in_hand, turn)[usize::from(captured)];
        // By grade: the boards with that grade or a lower one.
        let mut within = [0; 7];
        let all_bounds = [VALUE_BOUNDS].into_iter().chain(DRAW_BOUNDS);
        for (sweep, [low, high]) in self.sweeps.iter().zip(all_bounds) {
            let [below, between, above] = of_sweep(sweep);
            within[usize::from(low.index())] = below;
            within[usize::from(high.index())] = below + between;
            within[usize::from(Grade::TigersWin.index())] = below + between + above;
        }
        std::array::from_fn(|grade| within[grade] - if grade == 0 { 0 } else { within[grade - 1] })
    }
}
