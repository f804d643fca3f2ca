use std::time::Instant;

use baghchal::Game;

use super::setup::{Setup, share};
use crate::reference::Row;

pub fn measure(setup: &Setup, rows: &[Row]) {
    let trials = setup.trials(rows.len(), |index, engine, rng| {
        let row = &rows[index];
        let started = Instant::now();
        let report =
            setup.computer.think(engine, &Game::new(row.position, setup.repetition), rng.u64(..));
        let wrong = !row.keeps_value(report.best_move());
        if wrong {
            eprintln!(
                "{}\t{}\t{}\t{:?}",
                row.position,
                row.value,
                report.best_move(),
                report.score()
            );
        }
        (row.position.goats_in_hand() > 0, wrong, report.nodes(), started.elapsed().as_secs_f64())
    });
    for (name, phases) in
        [("placement", &[true][..]), ("movement", &[false]), ("in all", &[true, false])]
    {
        let wrong: Vec<_> =
            trials.iter().filter(|trial| phases.contains(&trial.0)).map(|trial| trial.1).collect();
        println!(
            "wrong, {name}: {}",
            share(wrong.iter().filter(|&&wrong| wrong).count(), wrong.len())
        );
    }
    let (nodes, seconds) =
        trials.iter().fold((0, 0.0), |sums, trial| (sums.0 + trial.2, sums.1 + trial.3));
    println!(
        "{:.0} ms a move, {:.0} nodes a second",
        1000.0 * seconds / rows.len() as f64,
        nodes as f64 / seconds
    );
}
