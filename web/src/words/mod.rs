//! The game's facts, put into the player's language.

mod errors;
mod refusals;

use baghchal::{Game, Level, Move, Outcome, Point, Position, Repetition, Side};
use baghchal_records::{GameResult, MoveNumber, Player};

pub use errors::record_error;
pub use refusals::{illegal, refusal};

use crate::state::{Match, Verdict};
use crate::text::Text;

/// The status line warns when this many of the 80 moves remain.
const FEW_MOVES_LEFT: usize = 20;

pub fn by_side(side: Side, goats: Text, tigers: Text) -> Text {
    if side == Side::Goats { goats } else { tigers }
}

pub fn side(side: Side) -> Text {
    by_side(side, Text::Goats, Text::Tigers)
}

pub fn level(level: Level) -> Text {
    [Text::LevelEasy, Text::LevelNormal, Text::LevelHard, Text::LevelMaster][level as usize]
}

pub fn player(player: Player) -> String {
    match player {
        Player::Human => Text::You.get().into(),
        Player::Computer(strength) => Text::ComputerAt.with(&[&level(strength)]),
    }
}

/// Who plays whom.
pub fn mode(game: &Match) -> String {
    game.solo()
        .map_or(Text::ModeFriend.get().into(), |(own, strength)| Text::ModeSolo.with(&[&side(own), &level(strength)]))
}

/// Who plays whom, and how long the game is.
pub fn summary(game: &Match) -> String {
    let moves = game.game.moves().len();
    if moves == 1 { Text::GameOfOneMove } else { Text::GameOfMoves }.with(&[&mode(game), &moves])
}

pub fn points(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(", ")
}

/// A move, as a sentence.
pub fn played(before: &Position, chosen: Move) -> String {
    match (chosen.origin(), chosen.target(), chosen.captured()) {
        (None, to, _) => Text::SayPlaced.with(&[&to]),
        (Some(from), to, None) => by_side(before.turn(), Text::SayGoatStep, Text::SayTigerStep).with(&[&from, &to]),
        (Some(from), to, Some(goat)) => Text::SayCapture.with(&[&from, &to, &goat, &(before.goats_captured() + 1)]),
    }
}

pub fn outcome(outcome: Outcome) -> Text {
    match outcome {
        Outcome::FiveCaptured => Text::EndFiveCaptured,
        Outcome::TigersTrapped => Text::EndTigersTrapped,
        Outcome::GoatsBlocked => Text::EndGoatsBlocked,
        Outcome::Repetition => Text::EndRepetition,
        Outcome::MoveLimit => Text::EndMoveLimit,
    }
}

/// Why a finished game ended.
pub fn reason(game: &Match) -> Option<Text> {
    match (game.resigned, game.game.outcome()) {
        (Some(side), _) => Some(by_side(side, Text::EndGoatsResigned, Text::EndTigersResigned)),
        (None, Some(Outcome::Repetition)) if game.game.occurrences() < 3 => Some(Text::EndAllForbidden),
        (None, ending) => ending.map(outcome),
    }
}

/// Victory or defeat against the computer; between friends, the side that won.
pub fn verdict(game: &Match) -> Text {
    match game.solo().and(game.verdict()) {
        Some(Verdict::Win) => Text::Victory,
        Some(Verdict::Loss) => Text::Defeat,
        _ => result(game.result()),
    }
}

fn result(result: GameResult) -> Text {
    match result {
        GameResult::Won(side) => by_side(side, Text::GoatsWin, Text::TigersWin),
        _ => Text::ResultDraw,
    }
}

/// Whose turn it is and what to do, or who has won and why.
pub fn standing(game: &Match) -> String {
    if let Some(reason) = reason(game) {
        return Text::ResultBecause.with(&[&result(game.result()), &reason]);
    }
    let position = game.game.position();
    let task = match position.turn() {
        Side::Tigers => Text::TaskTiger,
        Side::Goats if position.goats_in_hand() > 0 => Text::TaskPlace,
        Side::Goats => Text::TaskGoat,
    };
    let turn = match game.solo() {
        None => by_side(position.turn(), Text::TurnGoats, Text::TurnTigers),
        Some((own, _)) if own == position.turn() => Text::TurnYours,
        Some(_) => Text::TurnComputer,
    };
    turn.with(&[&task])
}

/// Says so if a draw is near.
pub fn warning(game: &Game) -> Option<String> {
    let mut warnings = Vec::new();
    if game.occurrences() == 2 {
        let is_forbidden = game.repetition() == Repetition::Forbid;
        warnings.push(if is_forbidden { Text::WarnTwiceForbid } else { Text::WarnTwiceDraw }.get().into());
    }
    match game.moves_until_draw() {
        1 => warnings.push(Text::WarnLastMove.get().into()),
        left if left <= FEW_MOVES_LEFT => warnings.push(Text::WarnMovesLeft.with(&[&left])),
        _ => {}
    }
    (!warnings.is_empty() && game.outcome().is_none()).then(|| warnings.join(" "))
}

/// Names the position with this index.
pub fn viewing(game: &Game, index: usize) -> String {
    match index.checked_sub(1) {
        None => Text::ViewingStart.get().into(),
        Some(last) => Text::ViewingMove.with(&[&MoveNumber::of(game, last), &game.moves()[last]]),
    }
}

/// As mm:ss. The minutes go on past 59.
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// Makes a clause stand alone.
pub fn sentence(clause: &str) -> String {
    Text::Refused.with(&[&clause])
}
