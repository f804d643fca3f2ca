//! The review without exact values, which knows only the forced ends that a short search proves.

use baghchal::{Engine, Game, Host, Move, Value};

use crate::findings::{Review, TurningPoint, errors, punishment};
use crate::search::Search;
use crate::verdict::Verdict;

pub fn review(
    engine: &mut Engine,
    game: &Game,
    host: &mut dyn Host,
    progress: &mut dyn FnMut(usize, usize),
) -> Review {
    let search = &mut Search { engine, host };
    // The last step is to explain the turning points.
    let total = game.positions().len() + 1;
    let mut verdicts = Vec::new();
    let mut value = None;
    for (done, &position) in game.positions().iter().rev().enumerate() {
        progress(done, total);
        let next_value = value;
        value = match next_value {
            // A move into a position that the opponent loses proves this one too.
            Some(Value::Loss) => Some(Value::Win),
            _ => search.proved_value(position),
        };
        // The move from here loses by force, so it matters whether a win was thrown away.
        if value.is_none() && next_value == Some(Value::Win) {
            value = search.winning_move(position).map(|_| Value::Win);
        }
        verdicts.push(Verdict::of(&position, value));
    }
    verdicts.reverse();
    progress(total - 1, total);

    let explain = |(earlier, played): (Game, Move)| explain(search, &earlier, played);
    let turning_points = errors(game, &verdicts).filter_map(explain).collect();
    progress(total, total);
    Review { verdicts, turning_points }
}

/// A search proves no draw, so the error turned a win into a loss. `None` if the repetition rule
/// left no better move.
fn explain(search: &mut Search, game: &Game, played: Move) -> Option<TurningPoint> {
    let position = game.position();
    let winning = search.winning_move(position);
    let mut keeping = Vec::new();
    for mv in game.legal_moves() {
        let next = position.play(mv).ok()?;
        if Some(mv) == winning || search.proved_value(next) == Some(Value::Loss) {
            keeping.push(mv);
        }
    }
    let better = winning.filter(|mv| keeping.contains(mv)).or(keeping.first().copied())?;
    let punishment = punishment(position.play(played).ok()?, |next| search.best_move(next));
    Some(TurningPoint { index: game.moves().len(), better, keeping, punishment })
}
