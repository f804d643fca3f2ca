//! What a tap or a drop means. It knows the legal moves it is given, and no rules.

use baghchal::{Move, Point};
use baghchal_app::board::Setup;
use baghchal_app::board::{Input, Refusal};

/// What a gesture comes to, if anything yet.
pub type Reply = Option<Input>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub enum Selection {
    #[default]
    Nothing,
    Piece(Point),
    /// A point that several pieces can reach.
    Target(Point),
    /// A piece that was tapped but cannot move. The next tap is still taken to be about it.
    Refused(Point),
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
            *self = Self::Refused(point);
            return Some(Input::Refused(Refusal::Piece(point)));
        }
        if let Self::Refused(piece) = before
            && let Some(attempt) = attempt_with_refused(piece, point, position, moves)
        {
            return Some(Input::Refused(Refusal::Move(attempt)));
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
        moves
            .iter()
            .any(|legal| legal.origin() == Some(point) && self == Self::Target(legal.target()))
    }
}

/// Takes a piece to a point. Only what looks like a step or a jump is worth a refusal.
pub fn move_piece(from: Point, to: Point, moves: &[Move]) -> Reply {
    if let Some(legal) = Selection::Piece(from).move_to(to, moves) {
        return Some(Input::Moved(legal));
    }
    Some(Input::Refused(Refusal::Move(step_or_jump(from, to)?)))
}

/// What going from one point to the other looks like, whatever the lines and the pieces allow.
fn step_or_jump(from: Point, to: Point) -> Option<Move> {
    match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
        (0, 0) => None,
        (0 | 1, 0 | 1) => Some(Move::Step { from, to }),
        (0 | 2, 0 | 2) => Some(Move::Capture { from, to }),
        _ => None,
    }
}

/// The move that the player is trying, if a tap on the empty point `to` is meant for a piece
/// that cannot move. No other piece may then go there in its place.
fn attempt_with_refused(from: Point, to: Point, position: Setup, moves: &[Move]) -> Option<Move> {
    // The stars invite a goat from the hand, whatever was tapped before.
    if moves.contains(&Move::Place(to)) {
        return None;
    }
    if position.at(from) == Some(position.turn) {
        return Some(step_or_jump(from, to).unwrap_or(Move::Step { from, to }));
    }
    // A tap on a goat and then on the point beyond it asks for that goat's capture.
    if moves.iter().any(|legal| legal.captured() == Some(from) && legal.target() == to) {
        return None;
    }
    step_or_jump(from, to)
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
    fn after_a_piece_that_cannot_move_no_other_piece_takes_the_next_tap() {
        let refused = |text: &str| {
            let attempt = text.parse().unwrap();
            (Selection::Nothing, Some(Input::Refused(Refusal::Move(attempt))))
        };
        let trapped_tiger = "TGG2/GG3/G1G1T/5/T3T t 14 0";
        assert_eq!(taps(trapped_tiger, "e4"), played("e3-e4"));
        for points in ["a5 e4", "a5 a5 e4", "e3 a5 e4", "e2 a5 e4"] {
            assert_eq!(taps(trapped_tiger, points), refused("a5-e4"), "{points}");
        }
        assert_eq!(taps(trapped_tiger, "a5 e3 e4"), played("e3-e4"));
        assert_eq!(taps(TIGERS_TO_MOVE, "a2 b2"), refused("a2-b2"));
    }

    #[test]
    fn a_refused_piece_hinders_neither_its_capture_nor_a_placement() {
        assert_eq!(taps(TIGERS_TO_MOVE, "a2 a3"), played("a1xa3"));
        assert_eq!(taps(TIGERS_TO_MOVE, "a2 e4"), played("e5-e4"));
        assert_eq!(taps("T3T/5/2G2/5/1T2T g 19 0", "c3 c4"), played("c4"));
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
