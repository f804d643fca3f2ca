//! A game's review, and what it says about each player.

use baghchal::{Game, Level, Move, Side};
use baghchal_review::{Inaccuracy, Review, TurningPoint, Verdict};

/// How far toward its winner the graph keeps a proved win, on the scale of [`Verdict::lean`].
const LEAST_WINNING_LEAN: i8 = 10;

#[derive(Debug, PartialEq)]
pub struct GameReview {
    pub game: Game,
    pub verdicts: Vec<Verdict>,
    /// They are proved, and in the order in which they were played.
    pub mistakes: Vec<TurningPoint>,
    pub inaccuracies: Vec<Inaccuracy>,
    /// Whether it comes from exact values, and so every move in it is certain too.
    pub is_exact: bool,
    /// For each move, whether some legal move in its place would have lowered the value.
    critical: Vec<bool>,
}

impl GameReview {
    /// `None` if the review does not fit the game.
    pub fn new(
        game: &Game,
        review: Review,
        inaccuracies: Vec<Inaccuracy>,
        critical: Vec<bool>,
        by: Level,
    ) -> Option<Self> {
        let Review { verdicts, turning_points: mut mistakes } = review;
        let moves = game.moves().len();
        if verdicts.len() != moves + 1
            || mistakes.iter().any(|point| point.index >= moves)
            || inaccuracies.iter().any(|found| found.index >= moves)
        {
            return None;
        }
        mistakes.retain(|point| verdicts[point.index].exact && verdicts[point.index + 1].exact);
        let is_exact = by == Level::Master && verdicts.iter().all(|verdict| verdict.exact);
        Some(Self { game: game.clone(), verdicts, mistakes, inaccuracies, is_exact, critical })
    }

    pub fn mover(&self, index: usize) -> Side {
        self.game.positions()[index].turn()
    }

    /// The mistake that was played after this many moves.
    pub fn mistake_at(&self, index: usize) -> Option<&TurningPoint> {
        self.mistakes.iter().find(|point| point.index == index)
    }

    /// One side's mistakes, or with `None` both sides'.
    pub fn mistakes_of(&self, side: Option<Side>) -> Vec<&TurningPoint> {
        self.mistakes
            .iter()
            .filter(|point| side.is_none_or(|side| self.mover(point.index) == side))
            .collect()
    }

    pub fn inaccuracy_at(&self, index: usize) -> Option<Inaccuracy> {
        self.inaccuracies.iter().copied().find(|found| found.index == index)
    }

    /// The move to play instead, if the one with this index is a mistake or an inaccuracy.
    pub fn better_at(&self, index: usize) -> Option<Move> {
        let mistake = self.mistake_at(index).map(|point| point.better);
        mistake.or(self.inaccuracy_at(index).map(|found| found.better))
    }

    /// The indices of one side's mistakes and inaccuracies, or with `None` of both sides'.
    pub fn marked_moves(&self, side: Option<Side>) -> Vec<usize> {
        (0..self.game.moves().len())
            .filter(|&index| side.is_none_or(|side| self.mover(index) == side))
            .filter(|&index| self.better_at(index).is_some())
            .collect()
    }

    /// The estimate for the graph, held to the side of a proved winner, and short of either end in
    /// a proved draw.
    pub fn lean(&self, index: usize) -> i8 {
        let Verdict { winner, lean, .. } = self.verdicts[index];
        match winner {
            Some(Side::Goats) => lean.max(LEAST_WINNING_LEAN),
            Some(Side::Tigers) => lean.min(-LEAST_WINNING_LEAN),
            None => lean.clamp(-98, 98),
        }
    }

    /// The estimate of the goats' chances in percent. A proved win has none, since it speaks for
    /// itself.
    pub fn goats_percent(&self, index: usize) -> Option<u8> {
        if self.verdicts[index].winner.is_some() {
            return None;
        }
        Some(self.lean(index).midpoint(100).unsigned_abs())
    }

    /// Of a side's moves that are marked, or where some move would have lowered the value: how many
    /// have no mark, and how many there are.
    pub fn accuracy(&self, side: Side) -> (usize, usize) {
        let mut kept = 0;
        let mut all = 0;
        for index in (0..self.game.moves().len()).filter(|&index| self.mover(index) == side) {
            let is_marked = self.better_at(index).is_some();
            if is_marked || self.critical.get(index) == Some(&true) {
                all += 1;
                kept += usize::from(!is_marked);
            }
        }
        (kept, all)
    }

    /// In how many separate stretches of the game this side was proved to be winning.
    pub fn times_winning(&self, side: Side) -> usize {
        let wins = |verdict: &Verdict| verdict.exact && verdict.winner == Some(side);
        self.verdicts
            .chunk_by(|one, next| wins(one) == wins(next))
            .filter(|stretch| wins(&stretch[0]))
            .count()
    }

    /// The index of the move on which a game that this side won, or that was drawn, turned: its
    /// last mistake. There is none if the result came about otherwise, as by resigning a drawn
    /// position.
    pub fn decisive_move(&self, winner: Option<Side>) -> Option<usize> {
        let index = self.mistakes.last()?.index;
        let is_settled = |verdict: &Verdict| verdict.exact && verdict.winner == winner;
        if self.verdicts[index + 1..].iter().all(is_settled) { Some(index) } else { None }
    }
}
