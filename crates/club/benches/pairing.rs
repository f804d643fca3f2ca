//! Times the pairing of every round of Swiss tournaments of 256 players.

use std::time::{Duration, Instant};

use baghchal_club::{Error, Format, Games, MAX_PLAYERS, Outcome, Tournament};

const TARGET: Duration = Duration::from_secs(1);
const OUTCOMES: [Outcome; 3] = [Outcome::GoatsWin, Outcome::TigersWin, Outcome::Draw];

fn main() -> Result<(), Error> {
    let names: Vec<String> = (1..=MAX_PLAYERS).map(|number| format!("Player {number}")).collect();
    let mut times = Vec::new();
    for seed in 0..6 {
        let mut rng = fastrand::Rng::with_seed(u64::from(seed));
        let games = if seed % 2 == 0 { Games::Two } else { Games::One };
        let mut tournament = Tournament::new(&names, Format::swiss(names.len()), games, seed)?;
        while !tournament.is_finished() {
            let start = Instant::now();
            tournament.pair()?;
            times.push(start.elapsed());
            let round = tournament.rounds().pop().expect("a round was paired");
            for game in round.games() {
                tournament.enter(game.id, rng.choice(OUTCOMES))?;
            }
        }
    }
    times.sort();
    let median = times[times.len() / 2];
    let slowest = times[times.len() - 1];
    println!("{} rounds of {MAX_PLAYERS}: median {median:.1?}, slowest {slowest:.1?}", times.len());
    assert!(slowest < TARGET, "a round took longer than {TARGET:?}");
    Ok(())
}
