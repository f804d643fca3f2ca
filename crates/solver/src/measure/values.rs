use std::time::Instant;

use super::setup::Setup;
use crate::play::computer::Stopwatch;
use crate::reference::Row;

/// Times each row's value, and then each row's moves, on one core.
pub fn measure(setup: &Setup, rows: &[Row]) {
    for (job, asks_for_moves) in [("a value", false), ("all moves", true)] {
        let mut engine = setup.data.engine();
        let time = |row: &Row| {
            let stopwatch = &mut Stopwatch(Instant::now());
            if asks_for_moves {
                let check =
                    |mv, value| assert!(row.moves.contains(&(mv, value)), "{} {mv}", row.position);
                assert_eq!(engine.move_values(&row.position, stopwatch, check), Ok(()));
            } else {
                assert_eq!(
                    engine.value(&row.position, stopwatch),
                    Ok(row.value),
                    "{}",
                    row.position
                );
            }
            stopwatch.0.elapsed()
        };
        let mut times: Vec<_> = rows.iter().map(time).collect();
        times.sort();
        let [ninety, ninety_nine, all] =
            [90, 99, 100].map(|share| times[(times.len() * share).div_ceil(100) - 1]);
        println!(
            "{job}: 90% within {ninety:.1?}, 99% within {ninety_nine:.1?}, all within {all:.1?}"
        );
    }
}
