//! A review as fields: the verdicts, and then the turning points.

use std::fmt;

use baghchal::Side;
use baghchal_review::{Review, TurningPoint, Verdict};

use crate::fields::{Fields, write_list};

/// Each is written as its place here.
const WINNERS: [Option<Side>; 3] = [None, Some(Side::Goats), Some(Side::Tigers)];
/// Makes a lean unsigned, which spares the page a second parser of numbers.
const LEAN_OFFSET: u8 = 128;

pub fn write(f: &mut fmt::Formatter<'_>, review: &Review) -> fmt::Result {
    write!(f, ";{}", review.verdicts.len())?;
    for &Verdict { winner, exact, lean } in &review.verdicts {
        let winner = WINNERS.iter().position(|&listed| listed == winner).ok_or(fmt::Error)?;
        write!(f, ";{winner};{};{}", u8::from(exact), LEAN_OFFSET.wrapping_add_signed(lean))?;
    }
    write!(f, ";{}", review.turning_points.len())?;
    for TurningPoint { index, better, keeping, punishment } in &review.turning_points {
        write!(f, ";{index};{better}")?;
        write_list(f, keeping)?;
        write_list(f, punishment)?;
    }
    Ok(())
}

pub fn read(fields: &mut Fields) -> Option<Review> {
    Some(Review { verdicts: fields.list(read_verdict)?, turning_points: fields.list(read_turning_point)? })
}

fn read_verdict(fields: &mut Fields) -> Option<Verdict> {
    Some(Verdict {
        winner: *WINNERS.get(fields.value::<usize>()?)?,
        exact: fields.value::<u8>()? == 1,
        lean: fields.value::<u8>()?.wrapping_sub(LEAN_OFFSET).cast_signed(),
    })
}

fn read_turning_point(fields: &mut Fields) -> Option<TurningPoint> {
    Some(TurningPoint {
        index: fields.value()?,
        better: fields.value()?,
        keeping: fields.list(Fields::value)?,
        punishment: fields.list(Fields::value)?,
    })
}
