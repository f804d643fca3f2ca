//! A plain reason for a move. Each is a fact about the board before and after it, never a judgement.

use baghchal::{Game, Move, Outcome, Point, PointSet, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Ends(Outcome),
    /// The goat on this point could be jumped, and now cannot.
    BlocksJump(Point),
    /// The goat on this point could be jumped, and steps to where it cannot.
    Escapes(Point),
    TrapsTiger(Point),
    OnlySafeMove,
    TakesCorner,
    KeepsToEdge,
    Captures(Point),
    ThreatensGoats(usize),
    ThreatensGoat(Point),
    /// The tiger on this point had no move, and now has one.
    FreesTiger(Point),
    TakesCrossing,
}

impl Reason {
    /// The piece that it speaks of, if it names one.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::BlocksJump(point)
            | Self::Escapes(point)
            | Self::TrapsTiger(point)
            | Self::Captures(point)
            | Self::ThreatensGoat(point)
            | Self::FreesTiger(point) => Some(point),
            _ => None,
        }
    }

    /// The most telling reason that holds, if any does.
    pub fn of(game: &Game, chosen: Move) -> Option<Self> {
        let mut next = game.clone();
        next.play(chosen).ok()?;
        match (next.outcome(), game.position().turn()) {
            (Some(outcome), _) => Some(Self::Ends(outcome)),
            (None, Side::Goats) => for_goats(game.position(), chosen, next.position()),
            (None, Side::Tigers) => for_tigers(game.position(), chosen, next.position()),
        }
    }
}

fn for_goats(before: Position, chosen: Move, after: Position) -> Option<Reason> {
    let in_danger = after.threatened_goats();
    let saved = before.threatened_goats().filter(|&goat| !in_danger.contains(goat));
    for goat in saved {
        if chosen.origin() != Some(goat) {
            return Some(Reason::BlocksJump(goat));
        } else if !in_danger.contains(chosen.target()) {
            return Some(Reason::Escapes(goat));
        }
    }
    if let Some(tiger) = first_new(before.trapped_tigers(), after.trapped_tigers()) {
        return Some(Reason::TrapsTiger(tiger));
    }
    // A sacrifice may be the best move, but not for any of the reasons below.
    if !in_danger.is_empty() {
        return None;
    }
    let is_safe = |&&other: &&Move| before.play(other).is_ok_and(|next| next.threatened_goats().is_empty());
    let moves = before.moves();
    if moves.len() > 1 && moves.iter().filter(is_safe).count() == 1 {
        return Some(Reason::OnlySafeMove);
    }
    let Move::Place(point) = chosen else { return None };
    match (point.file() % 4, point.rank() % 4) {
        (0, 0) => Some(Reason::TakesCorner),
        (0, _) | (_, 0) => Some(Reason::KeepsToEdge),
        _ => None,
    }
}

fn for_tigers(before: Position, chosen: Move, after: Position) -> Option<Reason> {
    if let Some(goat) = chosen.captured() {
        return Some(Reason::Captures(goat));
    }
    let threatened = after.threatened_goats();
    if let Some(goat) = first_new(before.threatened_goats(), threatened) {
        let count = threatened.len();
        return Some(if count > 1 { Reason::ThreatensGoats(count) } else { Reason::ThreatensGoat(goat) });
    }
    let freed = first_new(after.trapped_tigers(), before.trapped_tigers());
    freed.map(Reason::FreesTiger).or((chosen.target().neighbours().len() == 8).then_some(Reason::TakesCrossing))
}

fn first_new(old: PointSet, mut new: PointSet) -> Option<Point> {
    new.find(|&point| !old.contains(point))
}

#[cfg(test)]
mod tests {
    use baghchal::Repetition;

    use super::*;

    fn reason(fen: &str, chosen: &str) -> Option<Reason> {
        Reason::of(&Game::new(fen.parse().unwrap(), Repetition::Draw), chosen.parse().unwrap())
    }

    fn point(name: &str) -> Point {
        name.parse().unwrap()
    }

    #[test]
    fn each_reason_is_given_where_it_holds() {
        for (fen, chosen, expected) in [
            ("T3T/5/2G2/1T3/4T g 19 0", "d4", Reason::BlocksJump(point("c3"))),
            ("T3T/5/5/5/T3T g 20 0", "c1", Reason::KeepsToEdge),
            ("T3T/5/G1G2/GG3/TG2T g 15 0", "c1", Reason::BlocksJump(point("b1"))),
            ("T3T/5/G1G2/GG3/T1G1T g 15 0", "b1", Reason::TrapsTiger(point("a1"))),
            ("T3T/5/5/1T3/4T g 20 0", "a1", Reason::TakesCorner),
            ("T3T/5/2G2/1T3/4T t 19 0", "b2xd4", Reason::Captures(point("c3"))),
            ("T3T/5/2G2/1T3/4T t 15 4", "b2xd4", Reason::Ends(Outcome::FiveCaptured)),
            ("T3T/5/2G2/5/T3T t 19 0", "a1-b2", Reason::ThreatensGoat(point("c3"))),
            ("T3T/2G2/1G3/3T1/T4 t 18 0", "d2-c3", Reason::ThreatensGoats(2)),
            ("T3T/5/G1G2/GG3/TT3 t 16 0", "b1-c1", Reason::FreesTiger(point("a1"))),
            ("T1G1T/5/5/5/T3T t 19 0", "a1-b2", Reason::TakesCrossing),
            ("TGGGT/GGGGG/G1GGG/GGGGG/TG1GT g 1 0", "c1", Reason::Ends(Outcome::TigersTrapped)),
        ] {
            assert_eq!(reason(fen, chosen), Some(expected), "{fen} {chosen}");
        }
    }

    #[test]
    fn a_move_with_no_simple_reason_gets_none() {
        for (fen, chosen) in [
            ("T3T/5/5/5/T3T g 20 0", "c3"),
            // On the edge, but given away.
            ("T3T/5/5/5/T3T g 20 0", "b1"),
            // It shuts one jump on c3, and leaves the other open.
            ("T3T/5/1TG2/1T3/5 g 19 0", "d4"),
            ("T1G1T/5/5/5/T3T t 19 0", "a1-a2"),
        ] {
            assert_eq!(reason(fen, chosen), None, "{fen} {chosen}");
        }
    }

    /// The tigers' moves on this board, whoever's turn it is.
    fn tiger_moves(position: Position) -> Vec<Move> {
        let (in_hand, captured) = (position.goats_in_hand(), position.goats_captured());
        Position::new(position.tigers(), position.goats(), Side::Tigers, in_hand, captured).unwrap().moves().to_vec()
    }

    /// Judges a reason by listing moves, which shares nothing with the sets that chose it.
    fn holds(reason: Reason, game: &Game, chosen: Move) -> bool {
        let mut next = game.clone();
        next.play(chosen).unwrap();
        let (before, after) = (tiger_moves(game.position()), tiger_moves(next.position()));
        let jumps = |moves: &[Move], goat| moves.iter().any(|jump| jump.captured() == Some(goat));
        let can_move = |moves: &[Move], tiger| moves.iter().any(|step| step.origin() == Some(tiger));
        let prey = |moves: &[Move]| Point::all().filter(|&goat| jumps(moves, goat)).count();
        let target = chosen.target();
        match reason {
            Reason::Ends(outcome) => next.outcome() == Some(outcome),
            Reason::BlocksJump(goat) => {
                before.iter().any(|jump| jump.captured() == Some(goat) && jump.target() == target)
                    && !jumps(&after, goat)
            }
            Reason::Escapes(goat) => chosen.origin() == Some(goat) && jumps(&before, goat) && !jumps(&after, target),
            Reason::TrapsTiger(tiger) => can_move(&before, tiger) && !can_move(&after, tiger),
            Reason::FreesTiger(tiger) => !can_move(&before, tiger) && can_move(&after, tiger),
            Reason::OnlySafeMove => game
                .position()
                .moves()
                .iter()
                .all(|&other| (prey(&tiger_moves(game.position().play(other).unwrap())) == 0) == (other == chosen)),
            Reason::TakesCorner => ["a1", "a5", "e1", "e5"].map(point).contains(&target),
            Reason::KeepsToEdge => target.to_string().contains(['a', 'e', '1', '5']) && prey(&after) == 0,
            Reason::Captures(goat) => game.position().at(goat).is_some() && next.position().at(goat).is_none(),
            Reason::ThreatensGoats(count) => count > 1 && prey(&after) == count,
            Reason::ThreatensGoat(goat) => !jumps(&before, goat) && jumps(&after, goat),
            Reason::TakesCrossing => ["b2", "b4", "c3", "d2", "d4"].map(point).contains(&target),
        }
    }

    #[test]
    fn every_reason_given_for_any_move_of_game_like_positions_is_true() {
        let mut kinds = std::collections::HashSet::new();
        for row in include_str!("../../../tests/data/tuning-positions.tsv").lines().skip(1) {
            let game = Game::new(row.split('\t').next().unwrap().parse().unwrap(), Repetition::Draw);
            for &chosen in game.legal_moves().iter() {
                let Some(reason) = Reason::of(&game, chosen) else { continue };
                assert!(holds(reason, &game, chosen), "{} {chosen}: {reason:?}", game.position());
                kinds.insert(std::mem::discriminant(&reason));
            }
        }
        assert_eq!(kinds.len(), 12, "the positions should meet every kind of reason");
    }
}
