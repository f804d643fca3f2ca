use super::scale::{PROVED, WIN};
use crate::move_list::MoveList;
use crate::moves::Move;

/// How the game stands for the side to move.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Level, Limits, Repetition, Score};
///
/// // The tigers take their fifth goat with the next move. `clock` is any `Host`.
/// let game = Game::new("T3T/5/5/1G3/T3T t 15 4".parse()?, Repetition::Draw);
/// let report = Engine::new().search(&game, Level::Normal, Limits::default(), 7, &mut clock)?;
/// assert_eq!(report.score(), Score::Mate(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// A judgement, in hundredths of a goat.
    Estimate(i32),
    /// A proved win in at most this many of the winner's turns, as in UCI. Negative for a loss.
    Mate(i32),
    /// A draw with best play, by Master's tables.
    Draw,
}

impl Score {
    pub(crate) const fn of(score: i32) -> Self {
        if score.abs() > PROVED {
            Self::Mate(score.signum() * ((WIN - score.abs() + 1) / 2))
        } else {
            Self::Estimate(score)
        }
    }
}

/// What a search has found.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Level, Limits};
///
/// // `clock` is any `Host`.
/// let limits = Limits::default().with_depth(3);
/// let report = Engine::new().search(&Game::default(), Level::Hard, limits, 7, &mut clock)?;
/// assert_eq!(report.depth(), 3);
/// assert_eq!(report.line()[0], report.best_move());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// Never empty.
    pub(crate) line: MoveList,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) score: Score,
}

impl Report {
    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.line[0]
    }

    /// The move to play, and the play expected after it.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// How many moves ahead the last finished iteration looked.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// How many positions were visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How the game stands for the side to move.
    pub const fn score(&self) -> Score {
        self.score
    }
}
