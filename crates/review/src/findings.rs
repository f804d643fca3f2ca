use baghchal::{Game, Move, Position};

use crate::verdict::Verdict;

/// A punishing line stops at a capture, at the end of the game, or at this length.
const LONGEST_PUNISHMENT: usize = 7;

/// What [`review`](crate::review) found in a game.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game};
/// use baghchal_review::{Review, review};
///
/// let mut game = Game::default();
/// game.play("c1".parse()?)?;
///
/// // `clock` is any `baghchal::Host`.
/// let found = review(&mut Engine::new(), &game, &mut clock, |_, _| {});
/// let Review { verdicts, turning_points } = found;
/// assert_eq!(verdicts.len(), game.positions().len());
/// assert_eq!(turning_points, []);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// A verdict for each of [`Game::positions`]: the start, and then the position after each move.
    pub verdicts: Vec<Verdict>,
    /// The errors, in the order in which they were played.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that turned its side's win into a draw or a loss, or its draw into a loss.
/// The verdicts before and after it are both exact.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Repetition};
/// use baghchal_review::{TurningPoint, review};
///
/// let mut game = Game::new("GGG1G/TGGG1/TGG1G/1GGGG/TGG1T g 0 4".parse()?, Repetition::Draw);
/// game.play("c5-d5".parse()?)?;
///
/// // `clock` is any `baghchal::Host`.
/// let found = review(&mut Engine::new(), &game, &mut clock, |_, _| {});
/// let TurningPoint { index, better, keeping, punishment } = &found.turning_points[0];
/// assert!(keeping.contains(better) && !keeping.contains(&game.moves()[*index]));
/// assert_eq!(punishment[0].to_string(), "a3xc5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The move's index in [`Game::moves`]. The verdict with this index is on the position before
    /// it.
    pub index: usize,
    /// The move to recommend. It is one of `keeping`.
    pub better: Move,
    /// Every move that would have kept the result.
    pub keeping: Vec<Move>,
    /// Best play after the error, up to the opponent's first capture, the game's end or seven
    /// moves.
    pub punishment: Vec<Move>,
}

/// Each move that is proved to have lowered its own side's value, with the game before it.
pub fn errors(game: &Game, verdicts: &[Verdict]) -> impl Iterator<Item = (Game, Move)> {
    let mut earlier = Game::new(game.start(), game.repetition());
    game.moves().iter().zip(verdicts.windows(2)).filter_map(move |(&played, around)| {
        let mover = earlier.position().turn();
        let is_error = around[0].falls_to(around[1], mover);
        let error = if is_error { Some((earlier.clone(), played)) } else { None };
        earlier.play(played).ok()?;
        error
    })
}

/// Best play from the position after an error.
pub fn punishment(
    mut position: Position,
    mut best_move: impl FnMut(Position) -> Option<Move>,
) -> Vec<Move> {
    let mut line = Vec::new();
    let punisher = position.turn();
    while let Some((mv, next)) =
        best_move(position).and_then(|mv| Some((mv, position.play(mv).ok()?)))
    {
        line.push(mv);
        if line.len() == LONGEST_PUNISHMENT
            || position.turn() == punisher && mv.captured().is_some()
        {
            break;
        }
        position = next;
    }
    line
}
