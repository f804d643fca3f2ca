//! Master's move once every goat is placed. The tablebase knows nothing of the game's history, so a
//! search on top of it looks after the two draw rules.

use super::{repetition, tablebase::Tablebase};
use crate::game::{Game, Repetition};
use crate::moves::Move;
use crate::position::{CAPTURES_TO_WIN, Position};
use crate::search::{Budget, Evaluator, Report, Score, Search, TranspositionTable};

/// Scores beyond this are wins that the 80 moves allow.
const WON: i32 = 1800;
/// Scores near this are wins that the 80 moves do not allow, unless the loser errs.
const WON_TOO_LATE: i32 = 200;
/// A capture is worth more than any distance to it, so that a winner's score rises with every move.
const CAPTURE: i32 = 128;

/// Searches `moves`, which come with the best trap first.
pub fn choose<'h>(
    tablebase: &mut Tablebase,
    game: &Game,
    moves: &mut [Move],
    table: &mut TranspositionTable,
    mut budget: Budget<'h>,
) -> (Report, Budget<'h>) {
    let root = game.position();
    let value = tablebase.probe(&root).map_or(0, |value| value.sign());
    // New positions come first. A repetition gives the opponent no new chance to err, and where a
    // third is forbidden it uses up a safe move.
    moves.sort_by_key(|&mv| game.count(root.after(mv)));
    let can_run_out = value == 0 && game.repetition() != Repetition::Draw;
    if can_run_out {
        budget.check();
        repetition::best_to_front(tablebase, game, moves, &mut budget);
    }
    // The tablebase must be read, however little time is left.
    budget.suspend();

    let needs_detour = value != 0 && may_block_a_win(tablebase, game);
    if budget.is_timed() {
        budget.depth = budget.depth.min(if needs_detour { 24 } else { 1 });
    }
    let evaluator =
        TablebaseEvaluator { tablebase, root, value, history_matters: can_run_out || needs_detour };
    let mut search = Search::new(game, evaluator, table, budget);
    (search.deepen(moves), search.budget)
}

/// Whether the shortest way to the win may lead through a position that cannot occur again.
fn may_block_a_win(tablebase: &mut Tablebase, game: &Game) -> bool {
    let history = game.since_capture();
    if game.repetition() != Repetition::Strict {
        return history.iter().any(|&earlier| game.count(earlier) > 1);
    }
    // Every position of the game is used up, but only one that is nearer the win can be in the way.
    let mut win_at = |position: &Position| {
        let value = tablebase.probe(position).filter(|value| value.sign() != 0)?;
        let winner = if value.sign() > 0 { position.turn } else { position.turn.opponent() };
        Some((winner, value.distance()))
    };
    let Some((winner, distance)) = win_at(&game.position()) else { return false };
    let mut wins = history.iter().filter(|earlier| earlier.in_hand == 0).filter_map(win_at);
    wins.any(|(earlier_winner, earlier_distance)| {
        earlier_winner == winner && earlier_distance < distance
    })
}

struct TablebaseEvaluator<'a> {
    tablebase: &'a mut Tablebase,
    root: Position,
    /// 1, 0 or -1, for the side to move at the root.
    value: i32,
    history_matters: bool,
}

impl Evaluator for TablebaseEvaluator<'_> {
    fn evaluate(&mut self, position: &Position, moves_left: i32) -> i32 {
        self.tablebase.probe(position).map_or(0, |value| {
            let distance = i32::from(value.distance());
            let worth = if distance > moves_left {
                WON_TOO_LATE
            } else {
                WON + CAPTURE * i32::from(position.captured + 1)
            };
            value.sign() * (worth - distance)
        })
    }

    /// A line is followed only while it keeps the root's value, and could meet a draw rule.
    fn prune(
        &mut self,
        position: &Position,
        moves_left: i32,
        _: i32,
        _: i32,
        _: i32,
    ) -> Option<i32> {
        let score = self.evaluate(position, moves_left);
        let value = if position.turn == self.root.turn { score.signum() } else { -score.signum() };
        (value != self.value || value == 0 && position.captured != self.root.captured)
            .then_some(score)
    }

    fn reduction(&self, _: i32, _: i32) -> i32 {
        0
    }

    fn describe(&mut self, score: i32) -> Score {
        // With one capture to go, the distance to it is the distance to the end.
        let ends_game =
            self.root.captured + 1 == CAPTURES_TO_WIN && !self.history_matters && score.abs() > WON;
        match self.tablebase.probe(&self.root) {
            Some(value) if ends_game => {
                Score::Mate(value.sign() * (i32::from(value.distance()) + 1) / 2)
            }
            _ if score == 0 && !self.history_matters => Score::Draw,
            _ => Score::of(score),
        }
    }
}
