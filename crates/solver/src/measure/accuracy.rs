use std::time::Instant;

use baghchal::Game;

use super::bench::{Bench, share};
use crate::reference::Row;

pub fn measure(bench: &Bench, rows: &[Row]) {
    let trials = bench.trials(rows.len(), |index, engine, rng| {
        let (row, started) = (&rows[index], Instant::now());
        let report = bench.computer.think(engine, &Game::new(row.position, bench.repetition), rng.u64(..));
        let wrong = !row.keeps_value(report.best_move());
        if wrong {
            eprintln!("{}\t{}\t{}\t{:?}", row.position, row.value, report.best_move(), report.score());
        }
        (row.position.goats_in_hand() > 0, wrong, report.nodes(), started.elapsed().as_secs_f64())
    });
    for (name, phases) in [("placement", &[true][..]), ("movement", &[false]), ("in all", &[true, false])] {
        let wrong: Vec<_> = trials.iter().filter(|trial| phases.contains(&trial.0)).map(|trial| trial.1).collect();
        println!("wrong, {name}: {}", share(wrong.iter().filter(|&&wrong| wrong).count(), wrong.len()));
    }
    let (nodes, seconds) = trials.iter().fold((0, 0.0), |sums, trial| (sums.0 + trial.2, sums.1 + trial.3));
    println!("{:.0} ms a move, {:.0} nodes a second", 1000.0 * seconds / rows.len() as f64, nodes as f64 / seconds);
}
