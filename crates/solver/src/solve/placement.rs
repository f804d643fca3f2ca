//! The sweep back through the placements, one side's turn at a time.

use anyhow::Result;
use baghchal::internals::{self, transform};
use baghchal::{Move, Point, Side};
use rayon::prelude::*;

use super::census::Census;
use super::cube::{self, Cell, LOW_BITS, TigerMove};
use super::files::{self, SolutionFile};
use super::layout::Layout;
use super::movement::{self, Index};
use super::variant::{CAPTURE_COUNTS, Variant};

pub struct Sweep<'a> {
    variant: &'a Variant,
    census: Census,
    /// The goats in hand and the side to move that `cubes` holds.
    stage: Option<(u8, Side)>,
    /// A cube for each class.
    cubes: Vec<Cell>,
    spare: Vec<Cell>,
    cube_len: usize,
}

impl<'a> Sweep<'a> {
    pub fn new(variant: &'a Variant) -> Self {
        let cube_len = Layout::new(variant, 0).cube_len();
        let [cubes, spare] = [(); 2].map(|()| vec![[0; 2]; cube_len * variant.class_count()]);
        Self { variant, census: Census::new(variant), stage: None, cubes, spare, cube_len }
    }

    /// Starts from the movement phase, whose entries have these `bits`.
    pub fn load_movement(&mut self, turn: Side, bits: impl Fn(usize) -> [bool; 2] + Sync) {
        let variant = self.variant;
        let index = Index::new(self.variant);
        let boards: Vec<_> =
            (0..CAPTURE_COUNTS).map(|captured| movement::boards(variant, captured)).collect();
        self.cubes.par_chunks_mut(self.cube_len).enumerate().for_each(|(class, cube)| {
            cube.fill([0; 2]);
            for (captured, boards) in (0..).zip(&boards) {
                for (goats, entry) in boards.iter().zip(index.block(variant, captured, turn, class))
                {
                    let cell = &mut cube[(goats >> LOW_BITS) as usize];
                    for (plane, bit) in cell.iter_mut().zip(bits(entry)) {
                        *plane |= u64::from(bit) << (goats % 64);
                    }
                }
            }
        });
        self.stage = Some((0, turn));
    }

    /// Reads a stage from its file, unless it is the one in memory.
    pub fn resume(&mut self, part: &SolutionFile, stage: (u8, Side)) -> Result<()> {
        if self.stage != Some(stage) {
            let file = part.map()?;
            let layout = Layout::new(self.variant, stage.0);
            let packed = files::split_values(&file).0.par_chunks(layout.packed_len);
            packed
                .zip(self.cubes.par_chunks_mut(self.cube_len))
                .for_each(|(packed, cube)| layout.unpack(packed, cube));
            self.stage = Some(stage);
        }
        Ok(())
    }

    /// Replaces the stage in memory with the one a move earlier.
    pub fn step_back(&mut self) {
        let (in_hand, turn) = self.stage.expect("a stage is loaded");
        let in_hand = in_hand + u8::from(turn == Side::Tigers);
        let layout = Layout::new(self.variant, in_hand);
        let later = |class: usize| &self.cubes[class * self.cube_len..][..self.cube_len];
        self.spare.par_chunks_mut(self.cube_len).enumerate().for_each_init(
            Vec::new,
            |scratch, (class, cube)| {
                if turn == Side::Tigers {
                    cube::place_goat(later(class), cube);
                    layout.trim(cube);
                } else {
                    // Tigers with no move keep this: a win for the goats.
                    cube.fill([u64::MAX; 2]);
                    for mv in tiger_moves(self.variant, class) {
                        later(mv.class).clone_into(scratch);
                        mv.apply(scratch, cube);
                    }
                }
            },
        );
        std::mem::swap(&mut self.cubes, &mut self.spare);
        self.stage = Some((in_hand, turn.opponent()));
    }

    pub fn save(&mut self, part: &SolutionFile) -> Result<()> {
        let layout = Layout::new(self.variant, self.stage.expect("a stage is loaded").0);
        let mut packed = vec![[0; 2]; layout.packed_len * self.variant.class_count()];
        let cubes = self.cubes.par_chunks(self.cube_len);
        cubes
            .zip(packed.par_chunks_mut(layout.packed_len))
            .for_each(|(cube, packed)| layout.pack(cube, packed));
        part.write(&[
            bytemuck::cast_slice(&packed),
            bytemuck::bytes_of(&self.census.count(&layout, &self.cubes)),
        ])
    }
}

/// Every move that a class's tigers have on some board: the engine's, with no goat or with one.
fn tiger_moves(variant: &Variant, class: usize) -> Vec<TigerMove> {
    let tigers = variant.tigers(class);
    let free: Vec<u32> =
        (0..variant.free_points()).map(|bit| variant.unpack(class, 1 << bit)).collect();
    let moves_with =
        |goats| variant.successors(internals::position(tigers, goats, Side::Tigers, 0, 0));
    let captures = free
        .iter()
        .flat_map(|&goat| moves_with(goat))
        .filter(|(mv, _)| matches!(mv, Move::Capture { .. }));
    let packed = |point: Point| variant.pack(class, 1 << point.index()).ilog2() as u8;
    let describe = |(mv, next): (Move, baghchal::Position)| {
        let moved = internals::bits(next.tigers());
        let next_class = variant.classes.of(moved);
        let rename = |&point: &u32| {
            let point = if point & moved == 0 { point } else { tigers & !moved };
            variant.pack(next_class.index.into(), transform(point, next_class.symmetry())).ilog2()
                as u8
        };
        TigerMove {
            class: next_class.index.into(),
            renaming: free.iter().map(rename).collect(),
            landing: packed(mv.target()),
            jumped: mv.captured().map(packed),
        }
    };
    moves_with(0).chain(captures).map(describe).collect()
}
