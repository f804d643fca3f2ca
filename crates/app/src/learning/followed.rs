//! Which plan of the opening guide a game followed, and how far.

use baghchal::{Game, Move, Position, Side};
use baghchal_coach::board::mirrored;

use super::openings::{PLANS, Plan};

/// The plans are for ten placements, and the tigers' replies to them.
const OPENING_MOVES: usize = 20;
const SYMMETRIES: u8 = 8;

#[derive(Clone, Copy)]
pub struct Followed {
    pub plan: &'static Plan,
    /// The index of the side's first move that is foreign to the plan.
    pub left_at: Option<usize>,
}

impl Followed {
    /// Where several plans fit, it is the one with the most signs. The game is seen from the side
    /// of the board from which it keeps to that plan longest.
    pub fn by(side: Side, game: &Game) -> Option<Self> {
        if game.start() != Position::START {
            return None;
        }
        let opening = &game.moves()[..game.moves().len().min(OPENING_MOVES)];
        let image = |symmetry| opening.iter().map(|&one| mirrored(one, symmetry)).collect();
        let images: Vec<Vec<Move>> = (0..SYMMETRIES).map(image).collect();
        let is_shown = |plan: &&Plan| images.iter().any(|moves| plan.is_shown_by(moves));
        let shown = PLANS.iter().filter(|plan| plan.side == side).filter(is_shown);
        let plan = shown.max_by_key(|plan| plan.signs.len())?;
        let aligned = images.iter().filter(|moves| plan.begins_as(moves));
        let departures = aligned.map(|moves| plan.departure(moves));
        let left_at = departures.max_by_key(|index| index.unwrap_or(OPENING_MOVES))?;
        Some(Self { plan, left_at })
    }
}

impl Plan {
    /// The indices of the side's moves among so many.
    fn own_turns(&self, moves: usize) -> impl Iterator<Item = usize> + use<> {
        (usize::from(self.side == Side::Tigers)..moves).step_by(2)
    }

    fn is_shown_by(&self, moves: &[Move]) -> bool {
        let mut own = self.own_turns(moves.len()).map(|index| moves[index]);
        self.signs.iter().all(|sign| own.next().is_some_and(|played| sign.contains(&played)))
    }

    /// Whether the side's first move is that of the main line, whose points the plan names.
    fn begins_as(&self, moves: &[Move]) -> bool {
        let main = self.main().game.moves();
        self.own_turns(moves.len()).next().is_some_and(|first| moves[first] == main[first])
    }

    /// A move belongs to the plan if it is in one of its lines, takes one of its points or captures.
    fn departure(&self, moves: &[Move]) -> Option<usize> {
        let belongs = |index: usize| {
            let played = moves[index];
            self.points.contains(&played.target())
                || played.captured().is_some()
                || self.lines.iter().any(|line| line.game.moves().starts_with(&moves[..=index]))
        };
        self.own_turns(moves.len()).find(|&index| !belongs(index))
    }
}
