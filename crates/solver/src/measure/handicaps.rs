//! What a head start is worth, in games between the cheap rungs.

use anyhow::{Result, ensure};
use baghchal::{Game, Level, Position, Side};

use super::setup::Setup;
use crate::play::player::{Player, play_out, winner};

/// Each start position, and the side that it helps.
const HANDICAPS: [(&str, Side); 6] = [
    ("T3T/5/5/5/T1G1T g 19 0", Side::Goats),
    ("T1G1T/5/5/5/T1G1T g 18 0", Side::Goats),
    ("T1G1T/5/G4/5/T1G1T g 17 0", Side::Goats),
    ("T1G1T/5/G3G/5/T1G1T g 16 0", Side::Goats),
    ("T3T/5/5/5/T3T g 19 1", Side::Tigers),
    ("T3T/5/5/5/T3T g 18 2", Side::Tigers),
];
const RUNGS: [Level; 6] =
    [Level::Rung1, Level::Easy, Level::Rung3, Level::Rung4, Level::Normal, Level::Rung6];
/// The most rungs by which the table has the helped side below its opponent.
const WIDEST_GAP: u8 = 3;

/// How one rung did against another, as the side that is helped.
#[derive(Clone, Copy)]
struct Match {
    helped: Level,
    other: Level,
    /// From 0 to 1. A draw is half.
    score: f64,
}

/// Every rung plays every rung, itself included, this many times on each side from each start.
pub fn measure(setup: &Setup, games: usize) -> Result<()> {
    ensure!(games > 0, "a match needs at least one game");
    println!("start\tside\tsame rung\t1 below\t2 below\t3 below\tworth\tsteps");
    let usual = goats_matches(setup, Position::START, games);
    for side in [Side::Goats, Side::Tigers] {
        println!("{}\t{side}\t{}", Position::START, scores(&seen_by(side, &usual)));
    }
    for (fen, side) in HANDICAPS {
        let matches = seen_by(side, &goats_matches(setup, fen.parse()?, games));
        let worth = advantage(&matches) - advantage(&seen_by(side, &usual));
        println!("{fen}\t{side}\t{}\t{worth:.0}\t{:.1}", scores(&matches), worth / mean_step());
    }
    Ok(())
}

fn goats_matches(setup: &Setup, start: Position, games: usize) -> Vec<Match> {
    let pairs: Vec<_> =
        RUNGS.into_iter().flat_map(|goats| RUNGS.map(|tigers| (goats, tigers))).collect();
    setup.trials(pairs.len(), |index, engine, rng| {
        let (helped, other) = pairs[index];
        let mut points = 0.0;
        for _ in 0..games {
            let game = Game::new(start, setup.repetition);
            let game = play_out(game, Player::Rung(helped), Player::Rung(other), engine, rng);
            points += match winner(&game) {
                Some(Side::Goats) => 1.0,
                Some(Side::Tigers) => 0.0,
                None => 0.5,
            };
        }
        Match { helped, other, score: points / games as f64 }
    })
}

/// The goats' matches, as this side's.
fn seen_by(side: Side, matches: &[Match]) -> Vec<Match> {
    let seen = |&goats: &Match| match side {
        Side::Goats => goats,
        Side::Tigers => {
            Match { helped: goats.other, other: goats.helped, score: 1.0 - goats.score }
        }
    };
    matches.iter().map(seen).collect()
}

/// The mean score of a side that is no rungs below its opponent, one rung, and so on.
fn scores(matches: &[Match]) -> String {
    let at_gap = |gap| {
        let has_gap = |played: &&Match| played.helped.number() + gap == played.other.number();
        let total: f64 = matches.iter().filter(has_gap).map(|played| played.score).sum();
        format!("{:.0}%", 100.0 * total / matches.iter().filter(has_gap).count() as f64)
    };
    (0..=WIDEST_GAP).map(at_gap).collect::<Vec<_>>().join("\t")
}

/// What must be added to the helped side's ratings for Elo's formula to expect its total score.
fn advantage(matches: &[Match]) -> f64 {
    let scored: f64 = matches.iter().map(|played| played.score).sum();
    let expected = |bonus: f64| -> f64 {
        let chance = |played: &Match| {
            let lead = f64::from(played.helped.rating()) - f64::from(played.other.rating());
            1.0 / (1.0 + 10f64.powf(-(lead + bonus) / 400.0))
        };
        matches.iter().map(chance).sum()
    };
    (-2000..2000).map(f64::from).find(|&bonus| expected(bonus) >= scored).unwrap_or(2000.0)
}

/// The mean difference in rating between one of these rungs and the next.
fn mean_step() -> f64 {
    let [lowest, .., highest] = RUNGS;
    f64::from(highest.rating() - lowest.rating()) / (RUNGS.len() - 1) as f64
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use baghchal::Value;

    use super::*;
    use crate::play::computer::{MasterData, Stopwatch};

    #[test]
    fn every_handicap_is_a_draw() {
        let data = include_bytes!("../../../../data/master.bin");
        let mut engine = MasterData::new(data.to_vec()).unwrap().engine();
        for (fen, _) in HANDICAPS {
            let value = engine.value(&fen.parse().unwrap(), &mut Stopwatch(Instant::now()));
            assert_eq!(value, Ok(Value::Draw), "{fen}");
        }
    }

    #[test]
    fn an_even_score_against_a_higher_rung_is_worth_the_gap_between_them() {
        let even = [Match { helped: Level::Easy, other: Level::Normal, score: 0.5 }];
        let gap = f64::from(Level::Normal.rating() - Level::Easy.rating());
        assert_eq!(advantage(&even), gap);
        assert_eq!(advantage(&seen_by(Side::Tigers, &even)), -gap);
    }
}
