//! Moves that keep the value, as far as is known, and yet make the game harder to play.

use baghchal::{Engine, Game, Host, Move, Position, Side, Unknown, Value};
use baghchal_coach::board::{has_safe_move, is_safe};
use baghchal_coach::chances::chances;

use crate::findings::Review;
use crate::search::{FORCED, Search};
use crate::verdict::{Verdict, for_side};

/// What a move must cost in its side's chances, beside the better move.
const COST: f32 = 0.1;
/// A goat that is given away may cost next to nothing where the chances are poor already. So it is
/// enough that keeping the goat is no worse, within the estimate's noise.
const GIFT_COST: f32 = -0.05;
/// By how much Hard must prefer the better move to a gift, in hundredths of a goat.
const GIFT_SCORE: i32 = 40;
/// How many better moves are tried. Each may need a proof.
const MOST_TRIED: usize = 6;

/// A move that is not known to change the result of best play, but costs its side real
/// [`chances`](crate::chances) or gives a goat away for nothing. See [`inaccuracies`].
///
/// # Examples
/// ```
/// use baghchal_review::Inaccuracy;
///
/// // The game's third move should have been a2.
/// let marked = Inaccuracy::new(2, "a2".parse()?);
/// assert_eq!(format!("{} at move {}", marked.better, marked.index + 1), "a2 at move 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inaccuracy {
    /// The move's index in [`Game::moves`].
    pub index: usize,
    /// The move to recommend. With Master's data, it is proved to keep the value.
    pub better: Move,
}

impl Inaccuracy {
    /// The move with this index, in place of which `better` is recommended.
    pub const fn new(index: usize, better: Move) -> Self {
        Self { index, better }
    }
}

/// The inaccuracies of a game, in the order in which they were played. `review` is that game's, by
/// the same engine. None of its turning points is an inaccuracy too.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game};
/// use baghchal_review::{inaccuracies, review};
///
/// // The second goat leaves the first to be taken. `clock` is any `baghchal::Host`.
/// let mut game = Game::default();
/// for played in ["a3", "a5-a4", "a5", "a4xa2"] {
///     game.play(played.parse()?)?;
/// }
/// let mut engine = Engine::new();
/// let found = review(&mut engine, &game, &mut clock, |_, _| {});
/// let marked = inaccuracies(&mut engine, &game, &found, &mut clock);
/// assert_eq!((marked[0].index, marked[0].better.to_string()), (2, "a2".to_owned()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn inaccuracies(
    engine: &mut Engine,
    game: &Game,
    review: &Review,
    host: &mut dyn Host,
) -> Vec<Inaccuracy> {
    let search = &mut Search { engine, host };
    let mut found = Vec::new();
    let mut earlier = Game::new(game.start(), game.repetition());
    for (&played, around) in game.moves().iter().zip(review.verdicts.windows(2)) {
        if let Some(better) = better_move(search, &earlier, played, [around[0], around[1]]) {
            found.push(Inaccuracy::new(earlier.moves().len(), better));
        }
        earlier.play(played).expect("the game has this move");
    }
    found
}

/// The move to recommend, if `played` is an inaccuracy. The verdicts are those on each side of it.
fn better_move(
    search: &mut Search,
    game: &Game,
    played: Move,
    [before, after]: [Verdict; 2],
) -> Option<Move> {
    let position = game.position();
    let mover = position.turn();
    let next = position.play(played).ok()?;
    if before.falls_to(after, mover) {
        return None;
    }
    let is_offer = mover == Side::Goats && !is_safe(&next) && has_safe_move(&position);
    // Only a move at which the graph falls is worth a look at all the others.
    let played_chances = for_side(mover, after.chances());
    let fall = for_side(mover, before.chances()) - played_chances;
    if !is_offer && fall < COST / 2.0 {
        return None;
    }
    let value = before.value_for(mover);
    let may_be_gift = is_offer && after.value_for(mover) != Some(Value::Win);
    let cost = if may_be_gift { GIFT_COST } else { COST };
    let least = played_chances + cost;

    let mut others = Vec::new();
    for mv in game.legal_moves().into_iter().filter(|&mv| mv != played) {
        let reached = position.play(mv).ok()?;
        let chances = for_side(mover, chances(&reached, value.map(|value| -value)));
        // A sacrifice is never blamed for not being another one.
        if chances >= least && (!is_offer || is_safe(&reached)) {
            others.push((chances, mv, reached));
        }
    }
    if others.is_empty() {
        return None;
    }
    others.sort_by(|one, other| other.0.total_cmp(&one.0));
    // Hard looks further than the estimate does, and so sees what a sacrifice or a quiet move buys.
    let score = -search.score(next);
    if score >= FORCED {
        return None;
    }
    // Once a safe move is proved to do, a sacrifice was not needed, and less is enough.
    let plain_gain = if value.is_some() { COST / 2.0 } else { COST };
    let mut tried = others.into_iter().take(MOST_TRIED);
    let better = tried.find(|&(chances, _, reached)| {
        let is_plainly_better = chances >= played_chances + plain_gain;
        let margin = if is_offer && !is_plainly_better { GIFT_SCORE } else { 0 };
        -search.score(reached) >= score + margin && keeps(search, reached, value)
    });
    better.map(|(_, mv, _)| mv)
}

/// Whether the move that led to `reached` keeps `value`, where that is known.
fn keeps(search: &mut Search, reached: Position, value: Option<Value>) -> bool {
    let Some(value @ (Value::Win | Value::Draw)) = value else { return true };
    match search.engine.value(&reached, search.host) {
        Err(Unknown::NoKnowledge) => search.proved_value(reached) == Some(-value),
        found => found == Ok(-value),
    }
}
