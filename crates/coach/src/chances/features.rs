//! What the estimate of the chances looks at. Nothing here changes when the board is turned or
//! mirrored. After any change, the weights must be fitted again.

use baghchal::internals::bits;
use baghchal::{Engine, Game, Host, Level, Limits, Position, Repetition, Report, Score};
use baghchal::{Side, Value};

use crate::board::{self, CORNERS, CROSSINGS, EDGE, Points, size};

pub const INPUTS: usize = 44;
/// How many of the last inputs give the exact value.
const VALUE_INPUTS: usize = 3;
const EDGE_MIDDLES: Points = 0b00100_00000_10001_00000_00100;
const CENTRE: Points = 1 << 12;
/// The kinds of point, leaving out the inner ones that have no diagonal.
const KINDS: [Points; 5] =
    [CORNERS, EDGE_MIDDLES, EDGE & !CORNERS & !EDGE_MIDDLES, CROSSINGS & !CENTRE, CENTRE];

pub type Inputs = [f32; INPUTS];

pub enum Outlook {
    /// The game is over, or Normal sees its end. This is the goats' score.
    Decided(f32),
    Open(Inputs),
}

pub fn outlook(position: &Position) -> Outlook {
    let decided = |winner| Outlook::Decided(f32::from(winner == Side::Goats));
    if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner()) {
        return decided(winner);
    }
    let mover = position.turn();
    let mut for_tigers = [0; 4];
    for (score, kept) in normal_scores(position).into_iter().zip(&mut for_tigers) {
        match score {
            Score::Mate(1..) => return decided(mover),
            Score::Mate(_) => return decided(mover.opponent()),
            Score::Estimate(score) if mover == Side::Tigers => *kept = score,
            Score::Estimate(score) => *kept = -score,
            _ => {}
        }
    }
    Outlook::Open(inputs(position, for_tigers))
}

/// Adds the exact value for `mover`, who is to move, if it is known.
pub fn with_value(mut inputs: Inputs, mover: Side, value: Option<Value>) -> Inputs {
    let for_goats = value.map(|value| if mover == Side::Goats { value } else { -value });
    let flags = [Value::Loss, Value::Draw, Value::Win].map(|one| f32::from(for_goats == Some(one)));
    inputs[INPUTS - VALUE_INPUTS..].copy_from_slice(&flags);
    inputs
}

/// `scores` are Normal's for the tigers at each depth. Each input is scaled to be about 1 in size.
fn inputs(position: &Position, scores: [i32; 4]) -> Inputs {
    let captured = position.goats_captured();
    let in_hand = position.goats_in_hand();
    let goats = bits(position.goats());
    let tigers = bits(position.tigers());
    let holes = size(board::holes(position));
    let safe_moves = board::after_safe_moves(position).len() as u8;
    let in_goats = |score: i32| score as f32 / 100.0;
    let scaled = |count: u8, typical: u8| f32::from(count) / f32::from(typical);

    let mut inputs = vec![1.0, f32::from(position.turn() == Side::Tigers)];
    inputs.extend([1, 2, 3, 4].map(|least| f32::from(captured >= least)));
    inputs.push(scaled(in_hand, 10));
    inputs.extend([0, 2, 6].map(|most| f32::from(in_hand <= most)));
    inputs.extend(scores.map(|score| in_goats(score) - f32::from(captured)));
    inputs.extend([1.0, 2.0, 3.0, 4.0].map(|taken| (in_goats(scores[3]) - taken).clamp(0.0, 1.0)));
    inputs.extend(KINDS.map(|kind| scaled(size(goats & kind), size(kind))));
    inputs.extend(KINDS.map(|kind| scaled(size(tigers & kind), 2)));
    inputs.extend([
        scaled(board::tiger_steps(position), 8),
        scaled(size(board::tiger_targets(position)), 6),
        scaled(size(board::trapped(position)), 2),
        scaled(size(board::threatened(position)), 1),
        scaled(size(board::exposed(position)), 3),
        scaled(size(board::gaps(position)), 3),
        scaled(size(board::walkable(position)), 12),
        scaled(size(board::reach(position, tigers)), 12),
        scaled(holes.min(4), 2),
        f32::from(holes > 0),
        scaled(safe_moves, 8),
        scaled(safe_moves.min(3), 3),
        scaled(size(board::penned(position)), 2),
    ]);
    inputs.extend([0.0; VALUE_INPUTS]);
    inputs.try_into().expect("the inputs are counted rightly")
}

/// Normal's score for the side to move, at each depth that it searches.
fn normal_scores(position: &Position) -> Vec<Score> {
    let mut scores = Scores(Vec::new());
    let game = Game::new(*position, Repetition::Draw);
    _ = Engine::new().search(&game, Level::Normal, Limits::unlimited(), 0, &mut scores);
    scores.0
}

struct Scores(Vec<Score>);

impl Host for Scores {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }

    fn report(&mut self, report: &Report) {
        self.0.push(report.score());
    }
}
