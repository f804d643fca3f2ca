//! What a tap or a drop means. It knows the legal moves it is given, and no rules.

use baghchal::{Move, Point};
use baghchal_app::board::{Input, Refusal};
use baghchal_app::setup::Setup;

/// What a gesture comes to, if anything yet.
pub type Reply = Option<Input>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub enum Selection {
    #[default]
    Nothing,
    Piece(Point),
    /// A point that several pieces can reach.
    Target(Point),
}

pub fn can_move(point: Point, moves: &[Move]) -> bool {
    moves.iter().any(|legal| legal.origin() == Some(point))
}

impl Selection {
    pub fn tap(&mut self, point: Point, position: Setup, moves: &[Move]) -> Reply {
        let before = std::mem::take(self);
        let occupant = position.at(point);
        if moves.is_empty() {
            return Some(Input::Refused(Refusal::Locked));
        }
        if before == Self::Piece(point) {
            return None;
        }
        if let Self::Target(target) = before
            && before.is_candidate(point, moves)
        {
            return move_piece(point, target, moves);
        }
        if can_move(point, moves) {
            *self = Self::Piece(point);
            return None;
        }
        if let Self::Piece(from) = before
            && occupant != Some(position.turn)
        {
            return move_piece(from, point, moves);
        }
        if occupant.is_some() {
            return Some(Input::Refused(Refusal::Piece(point)));
        }
        let mut arrivals = moves.iter().filter(|legal| legal.target() == point);
        match (arrivals.next(), arrivals.next()) {
            (None, _) => Some(Input::Refused(Refusal::Unreachable(point))),
            (Some(&only), None) => Some(Input::Moved(only)),
            _ => {
                *self = Self::Target(point);
                None
            }
        }
    }

    /// The move that a tap on `point` would complete, if the board invites it.
    pub fn move_to(self, point: Point, moves: &[Move]) -> Option<Move> {
        let origin = match self {
            Self::Piece(from) => Some(from),
            _ => None,
        };
        moves.iter().copied().find(|legal| legal.origin() == origin && legal.target() == point)
    }

    /// Whether the piece on `point` is one of several that can reach the chosen target.
    pub fn is_candidate(self, point: Point, moves: &[Move]) -> bool {
        moves.iter().any(|legal| legal.origin() == Some(point) && self == Self::Target(legal.target()))
    }
}

/// Takes a piece to a point. Only what looks like a step or a jump is worth a refusal.
pub fn move_piece(from: Point, to: Point, moves: &[Move]) -> Reply {
    if let Some(legal) = Selection::Piece(from).move_to(to, moves) {
        return Some(Input::Moved(legal));
    }
    let attempt = match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
        (0, 0) => return None,
        (0 | 1, 0 | 1) => Move::Step { from, to },
        (0 | 2, 0 | 2) => Move::Capture { from, to },
        _ => return None,
    };
    Some(Input::Refused(Refusal::Move(attempt)))
}

#[cfg(test)]
mod tests {
    use baghchal::Position;

    use super::*;

    const TIGERS_TO_MOVE: &str = "T3T/5/5/G4/T3T t 19 0";

    fn taps(fen: &str, points: &str) -> (Selection, Reply) {
        let position: Position = fen.parse().unwrap();
        let moves: Vec<Move> = position.moves().into_iter().collect();
        let mut selection = Selection::Nothing;
        let mut reply = None;
        for point in points.split(' ') {
            reply = selection.tap(point.parse().unwrap(), position.into(), &moves);
        }
        (selection, reply)
    }

    fn played(text: &str) -> (Selection, Reply) {
        (Selection::Nothing, Some(Input::Moved(text.parse().unwrap())))
    }

    #[test]
    fn a_point_that_one_piece_reaches_is_enough() {
        assert_eq!(taps("T3T/5/5/5/T3T g 20 0", "c3"), played("c3"));
        assert_eq!(taps(TIGERS_TO_MOVE, "a3"), played("a1xa3"));
        assert_eq!(taps(TIGERS_TO_MOVE, "a1 b2"), played("a1-b2"));
    }

    #[test]
    fn a_point_that_several_reach_waits_for_the_piece() {
        let fen = "T3T/5/5/G4/T1T2 t 19 0";
        assert_eq!(taps(fen, "b1"), (Selection::Target("b1".parse().unwrap()), None));
        assert_eq!(taps(fen, "b1 c1"), played("c1-b1"));
        assert_eq!(taps(fen, "b1 a1"), played("a1-b1"));
        assert_eq!(taps(fen, "b1 e5"), (Selection::Piece("e5".parse().unwrap()), None));
    }

    #[test]
    fn with_a_piece_selected_a_tap_elsewhere_never_moves_another() {
        assert_eq!(taps(TIGERS_TO_MOVE, "a1 e4"), (Selection::Nothing, None));
        assert_eq!(taps(TIGERS_TO_MOVE, "a1 a1"), (Selection::Nothing, None));
        assert_eq!(taps(TIGERS_TO_MOVE, "a1 e1"), (Selection::Piece("e1".parse().unwrap()), None));
    }

    #[test]
    fn near_misses_are_refused() {
        let refused = |points| match taps(TIGERS_TO_MOVE, points).1 {
            Some(Input::Refused(refusal)) => refusal,
            other => panic!("{other:?}"),
        };
        assert_eq!(refused("a1 c3"), Refusal::Move("a1xc3".parse().unwrap()));
        assert_eq!(refused("a2"), Refusal::Piece("a2".parse().unwrap()));
        assert_eq!(refused("c3"), Refusal::Unreachable("c3".parse().unwrap()));
    }
}
