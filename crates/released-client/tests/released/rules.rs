//! The board, the rules and the notation of `baghchal`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::DerefMut;
use std::str::FromStr;

use baghchal::{
    Game, IllegalMove, Move, MoveList, NotationError, Outcome, Point, PointSet, Position, PositionError, Repetition,
    Side,
};

use crate::support::{Auto, Data, game};

const A1: Point = Point::new(0, 0).unwrap();
const B2: Point = Point::new(1, 1).unwrap();
const C3: Point = Point::new(2, 2).unwrap();

// The traits that each type implements.
const _: () = {
    implement!(Side, Point, PointSet, Move, Position, Outcome, Repetition: Data + Copy + Hash);
    implement!(Side, Point, Move, Position, Outcome, Repetition: Display);
    implement!(Point, Move, Repetition: FromStr<Err = NotationError>);
    implement!(Position: FromStr<Err = PositionError>);
    implement!(Point: Ord);
    implement!(PointSet: Iterator<Item = Point> + FromIterator<Point>);
    implement!(PointSet, Repetition, Game: Data + Default);
    implement!(MoveList: Data + Copy + DerefMut<Target = [Move]> + IntoIterator<Item = Move>);
    implement!(<MoveList as IntoIterator>::IntoIter: Auto + Clone + Debug);
    implement!(IllegalMove, NotationError, PositionError: Data + Copy + Error);
};

// The signatures of functions, and the types of fields.
const _: () = {
    let _: fn(Side) -> Side = Side::opponent;
    let _: fn(Outcome) -> Option<Side> = Outcome::winner;

    let _: fn(u8, u8) -> Option<Point> = Point::new;
    let _: [fn(Point) -> u8; 2] = [Point::file, Point::rank];
    let _: fn(Point) -> usize = Point::index;
    let _: fn(Point) -> PointSet = Point::neighbours;

    let _: fn(PointSet, Point) -> bool = PointSet::contains;
    let _: fn(PointSet) -> usize = PointSet::len;
    let _: fn(PointSet) -> bool = PointSet::is_empty;

    let _: [fn(Move) -> Option<Point>; 2] = [Move::origin, Move::captured];
    let _: fn(Move) -> Point = Move::target;

    let _: fn(PointSet, PointSet, Side, u8, u8) -> Result<Position, PositionError> = Position::new;
    let _: fn(&Position, Point) -> Option<Side> = Position::at;
    let _: [fn(&Position) -> PointSet; 4] =
        [Position::tigers, Position::goats, Position::threatened_goats, Position::trapped_tigers];
    let _: fn(&Position) -> Side = Position::turn;
    let _: [fn(&Position) -> u8; 2] = [Position::goats_in_hand, Position::goats_captured];
    let _: fn(&Position) -> MoveList = Position::moves;
    let _: fn(&Position) -> Option<Outcome> = Position::outcome;
    let _: fn(&Position, u32) -> u64 = Position::perft;
    let _: fn(&Position, Move) -> Result<Position, IllegalMove> = Position::play;

    let _: fn(Position, Repetition) -> Game = Game::new;
    let _: [fn(&Game) -> Position; 2] = [Game::start, Game::position];
    let _: fn(&Game) -> &[Position] = Game::positions;
    let _: fn(&Game) -> &[Move] = Game::moves;
    let _: fn(&Game) -> Repetition = Game::repetition;
    let _: [fn(&Game) -> usize; 2] = [Game::occurrences, Game::moves_until_draw];
    let _: fn(&Game) -> MoveList = Game::legal_moves;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    let _: fn(&Game, Move) -> Result<(), IllegalMove> = Game::check;
    let _: fn(&mut Game, Move) -> Result<(), IllegalMove> = Game::play;
    let _: fn(&mut Game) -> Option<Move> = Game::undo;
};

#[test]
fn const_functions_stay_const() {
    const START: Position = Position::START;
    const fn rule(game: &Game) -> Repetition {
        game.repetition()
    }
    assert_eq!(rule(&Game::default()), Repetition::Draw);
    assert_eq!(const { (B2.file(), B2.rank(), B2.index(), B2.neighbours().len()) }, (1, 1, 6, 8));
    assert_eq!(const { (START.tigers().contains(A1), START.goats().is_empty()) }, (true, true));
    assert_eq!(const { (START.at(A1), START.turn().opponent()) }, (Some(Side::Tigers), Side::Tigers));
    assert_eq!(const { (START.goats_in_hand(), START.goats_captured()) }, (20, 0));
    assert_eq!(const { (Move::Place(C3).origin(), Move::Place(C3).target()) }, (None, C3));
    assert_eq!(const { Outcome::TigersTrapped.winner() }, Some(Side::Goats));
}

#[test]
fn closed_enums_keep_their_variants_and_numbers() {
    for side in [Side::Goats, Side::Tigers] {
        let expected = match side {
            Side::Goats => (0, "goats"),
            Side::Tigers => (1, "tigers"),
        };
        assert_eq!((side as u8, side.to_string().as_str()), expected);
    }
    for rule in [Repetition::Draw, Repetition::Forbid] {
        let expected = match rule {
            Repetition::Draw => (0, "draw"),
            Repetition::Forbid => (1, "forbid"),
        };
        assert_eq!((rule as u8, rule.to_string().as_str()), expected);
        assert_eq!(expected.1.parse(), Ok(rule));
    }
    use Outcome::{FiveCaptured, GoatsBlocked, MoveLimit, TigersTrapped};
    for outcome in [FiveCaptured, TigersTrapped, GoatsBlocked, Outcome::Repetition, MoveLimit] {
        let expected = match outcome {
            FiveCaptured => (0, Some(Side::Tigers)),
            TigersTrapped => (1, Some(Side::Goats)),
            GoatsBlocked => (2, Some(Side::Tigers)),
            Outcome::Repetition => (3, None),
            MoveLimit => (4, None),
        };
        assert_eq!((outcome as u8, outcome.winner()), expected);
    }
    for played in [Move::Place(C3), Move::Step { from: A1, to: B2 }, Move::Capture { from: A1, to: C3 }] {
        let text = match played {
            Move::Place(to) => format!("{to}"),
            Move::Step { from, to } => format!("{from}-{to}"),
            Move::Capture { from, to } => format!("{from}x{to}"),
        };
        assert_eq!(played.to_string(), text);
        assert_eq!(text.parse(), Ok(played));
    }
}

#[test]
fn errors_keep_their_variants() {
    let _: [fn(Point) -> IllegalMove; 3] = [IllegalMove::NoPiece, IllegalMove::Occupied, IllegalMove::NoGoatToJump];
    let _: fn(Side) -> IllegalMove = IllegalMove::WrongTurn;
    let _: [IllegalMove; 7] = [
        IllegalMove::GameOver,
        IllegalMove::NoGoatsInHand,
        IllegalMove::GoatsStillInHand,
        IllegalMove::NotAdjacent,
        IllegalMove::GoatsCannotJump,
        IllegalMove::NotAJump,
        IllegalMove::ThirdRepetition,
    ];
    assert_eq!(Game::default().check(Move::Place(A1)), Err(IllegalMove::Occupied(A1)));

    let _: [fn(usize) -> PositionError; 4] =
        [PositionError::FieldCount, PositionError::RowCount, PositionError::TigerCount, PositionError::GoatTotal];
    let _: [fn(u8) -> PositionError; 2] = [PositionError::RowLength, PositionError::TooManyCaptured];
    let _: fn(char) -> PositionError = PositionError::Character;
    let _: fn(Point) -> PositionError = PositionError::Overlap;
    let _: [PositionError; 2] = [PositionError::Turn, PositionError::Count];
    assert_eq!("T3T/5/5/5/T4 g 20 0".parse::<Position>(), Err(PositionError::TigerCount(3)));

    assert_eq!("f6".parse::<Point>(), Err(NotationError::Point));
    assert_eq!("pass".parse::<Move>(), Err(NotationError::Move));
    assert_eq!("never".parse::<Repetition>(), Err(NotationError::Repetition));
    assert_eq!([NotationError::Point, NotationError::Move].map(|error| error as u8), [0, 1]);
    assert_eq!([NotationError::Level, NotationError::Repetition].map(|error| error as u8), [2, 3]);
}

#[test]
fn points_are_listed_from_a1() {
    fn listed(points: impl DoubleEndedIterator<Item = Point> + Clone + Auto) -> Vec<Point> {
        points.collect()
    }
    let points = listed(Point::all());
    assert_eq!((points.len(), points[0], points[12]), (25, A1, C3));
    assert!(points.is_sorted());
}

#[test]
fn a_game_is_played_and_taken_back() {
    let mut game = game("b2");
    assert_eq!(game.position().to_string(), "T3T/5/5/1G3/T3T t 19 0");
    assert_eq!(game.position().threatened_goats(), [B2].into_iter().collect());

    let capture = Move::Capture { from: A1, to: C3 };
    assert!(game.legal_moves().contains(&capture));
    assert_eq!(game.play(capture), Ok(()));
    assert_eq!((game.position().goats_captured(), game.moves_until_draw(), game.outcome()), (1, 80, None));
    assert_eq!(game.undo(), Some(capture));
    assert_eq!(game.start().perft(2), 252);
}
