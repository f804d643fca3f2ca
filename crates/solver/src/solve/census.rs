//! Counting won, drawn and lost boards, each once under the symmetries.

use baghchal::internals::transform;
use rayon::prelude::*;

use super::cube::Cell;
use super::layout::Layout;
use super::variant::{CAPTURE_COUNTS, Variant, ones};

/// By captures: the boards with both bits set, one, and none. For plain values, those are the
/// boards that the goats win, that are drawn, and that the tigers win.
pub type Counts = [[u64; 3]; CAPTURE_COUNTS as usize];

pub struct Census {
    /// For a class whose tigers are symmetric: a bit for each board that is the least of its
    /// images.
    distinct: Vec<Option<Vec<u64>>>,
}

impl Census {
    pub fn new(variant: &Variant) -> Self {
        Self {
            distinct: (0..variant.class_count())
                .into_par_iter()
                .map(|class| distinct(variant, class))
                .collect(),
        }
    }

    pub fn count(&self, layout: &Layout, cubes: &[Cell]) -> Counts {
        let count_class = |(cube, distinct): (&[Cell], &Option<Vec<u64>>)| {
            let mut counts = Counts::default();
            for (index, &[win, hold]) in cube.iter().enumerate() {
                let counted = distinct.as_ref().map_or(u64::MAX, |boards| boards[index]);
                for (counts, layer) in
                    counts.iter_mut().zip(layout.layers(index)).filter(|(_, layer)| *layer != 0)
                {
                    for (count, boards) in counts.iter_mut().zip([win, hold & !win, !hold]) {
                        *count += u64::from((boards & layer & counted).count_ones());
                    }
                }
            }
            counts
        };
        let add = |mut sum: Counts, more: Counts| {
            sum.as_flattened_mut()
                .iter_mut()
                .zip(more.as_flattened())
                .for_each(|(sum, more)| *sum += more);
            sum
        };
        cubes
            .par_chunks(layout.cube_len())
            .zip(&self.distinct)
            .map(count_class)
            .reduce(Counts::default, add)
    }
}

fn distinct(variant: &Variant, class: usize) -> Option<Vec<u64>> {
    let symmetries: Vec<u8> =
        ones(variant.classes.of(variant.tigers(class)).symmetries.into()).skip(1).collect();
    let least_boards = |cell: u32| -> u64 {
        let high = variant.unpack(class, cell << 6);
        let is_least =
            |goats: u32| symmetries.iter().all(|&symmetry| goats <= transform(goats, symmetry));
        (0..64).map(|low| u64::from(is_least(high | variant.unpack(class, low))) << low).sum()
    };
    if symmetries.is_empty() {
        return None;
    }
    Some((0..1 << (variant.free_points() - 6)).map(least_boards).collect())
}
