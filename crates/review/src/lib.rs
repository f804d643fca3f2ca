//! Finds where a game of Bagh-Chal was won and lost.
//!
//! [`review`] gives a [`Verdict`] on each position of a game, which says who wins with best play,
//! and a [`TurningPoint`] for each move that made that result worse for its own side. Verdicts
//! leave the 80-move rule and repetition aside.
#![warn(missing_docs)]

mod estimated;
mod evaluator;
mod exact;
mod findings;
mod markov_model;
mod verdict;

use baghchal::{Engine, Game, Host};

pub use findings::{Review, TurningPoint};
pub use verdict::Verdict;

/// Reviews a game. With Master's data, every verdict and every move that it gives is exact.
///
/// Otherwise it estimates, by Hard's search. So it does too if [`Host::should_stop`] ends a proof.
///
/// `progress` is told how many steps are done, and how many there are. The host's clock should
/// start with the review: after six seconds, the remaining estimates get shorter searches.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Repetition, Side};
/// use baghchal_review::review;
///
/// // The goats could win with e5-d5. They play c5-d5 instead, and leave a fifth goat to be taken.
/// let mut game = Game::new("GGG1G/TGGG1/TGG1G/1GGGG/TGG1T g 0 4".parse()?, Repetition::Draw);
/// game.play("c5-d5".parse()?)?;
///
/// // `clock` is any `baghchal::Host`.
/// let found = review(&mut Engine::new(), &game, &mut clock, |done, total| println!("{done} of {total}"));
/// assert_eq!(found.verdicts[0].winner, Some(Side::Goats));
///
/// let error = &found.turning_points[0];
/// assert_eq!(game.moves()[error.index].to_string(), "c5-d5");
/// assert_eq!(error.better.to_string(), "e5-d5");
/// assert_eq!(error.punishment, ["a3xc5".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    engine: &mut Engine,
    game: &Game,
    host: &mut dyn Host,
    mut progress: impl FnMut(usize, usize),
) -> Review {
    exact::review(engine, game, host, &mut progress)
        .unwrap_or_else(|_| estimated::review(engine, game, host, &mut progress))
}
