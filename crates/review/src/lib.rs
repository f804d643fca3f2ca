//! Finds where a game of Bagh-Chal was won and lost.
//!
//! [`review`] gives a [`Verdict`] on each position of a game, which says who wins with best play,
//! and a [`TurningPoint`] for each move that made that result worse for its own side. Verdicts
//! leave the 80-move rule and repetition aside.
//!
//! Most positions are draws. [`chances`] estimates how one goes in practice, and [`inaccuracies`]
//! finds the moves that cost such chances.
#![warn(missing_docs)]

mod exact;
mod findings;
mod forced;
mod inaccuracy;
mod search;
mod verdict;

use baghchal::{Engine, Game, Host, Position, Value};

pub use findings::{Review, TurningPoint};
pub use inaccuracy::{Inaccuracy, inaccuracies};
pub use verdict::Verdict;

/// Reviews a game. With Master's data, every verdict and every move that it gives is exact.
///
/// Otherwise a verdict is exact only where a short search finds a forced end, and the rest give
/// just the chances. So it is too if [`Host::should_stop`] ends a proof.
///
/// `progress` is told how many steps are done, and how many there are.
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
        .unwrap_or_else(|_| forced::review(engine, game, host, &mut progress))
}

/// An estimate of the goats' expected score between two players of Normal's strength, from 0 to 1.
///
/// It needs no data, and costs about as much as one of Normal's moves. `value` is the exact value
/// for the side to move, if it is known, and sharpens the estimate.
///
/// # Examples
/// ```
/// use baghchal::Value;
/// use baghchal_review::chances;
///
/// // Both first moves draw, but a goat in the centre is soon lost.
/// let edge = chances(&"T3T/5/5/5/T1G1T t 19 0".parse()?, Some(Value::Draw));
/// let centre = chances(&"T3T/5/2G2/5/T3T t 19 0".parse()?, Some(Value::Draw));
/// assert!(edge > centre);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chances(position: &Position, value: Option<Value>) -> f32 {
    baghchal_coach::chances::chances(position, value)
}
