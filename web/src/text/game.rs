//! A game's facts: who plays, what was moved, and how it ended.

use baghchal::{Game, Move, Outcome, Point, Position, Repetition, Side, Value};
use baghchal_app::games::{Ending, Match, PlayerResult, Seat};
use baghchal_records::MoveNumber;

use super::opponents;
use super::table::{Text, date, number};

pub fn by_side(side: Side, goats: Text, tigers: Text) -> Text {
    match side {
        Side::Goats => goats,
        Side::Tigers => tigers,
    }
}

pub fn side(side: Side) -> Text {
    by_side(side, Text::Goats, Text::Tigers)
}

/// What a move does for its player.
pub fn value(value: Value) -> Text {
    match value {
        Value::Win => Text::ValueWin,
        Value::Loss => Text::ValueLoss,
        _ => Text::ValueDraw,
    }
}

/// A point and what stands there: "c3, goat".
pub fn point(point: Point, occupant: Option<Side>) -> String {
    let occupant =
        occupant.map_or(Text::PointEmpty, |side| by_side(side, Text::PointGoat, Text::PointTiger));
    Text::PointName.with(&[&point, &occupant])
}

/// Fills in how many megabytes Master's download is.
pub fn with_download_size(text: Text) -> String {
    const MEGABYTES: usize = include_bytes!("../../../data/master.bin").len().div_ceil(1_000_000);
    text.count(MEGABYTES)
}

/// Who has a side, where that says anything.
pub fn player(game: &Match, side: Side) -> Option<String> {
    match (game.name(side), game.seats.of(side), game.seats.own_side()) {
        (Some(name), ..) => Some(name.into()),
        (_, Seat::Computer(level), _) => Some(opponents::name(level).to_string()),
        // Two players at one screen change sides with each rematch, so they need something to go
        // by.
        (_, _, None) => game.series.map(|series| {
            Text::PlayerNumber.count(1 + u8::from(series.is_swapped == (side == Side::Goats)))
        }),
        (_, Seat::Here, _) => Some(Text::You.to_string()),
        (_, Seat::Away, _) => Some(Text::YourFriend.to_string()),
    }
}

/// Who plays whom.
pub fn mode(game: &Match) -> String {
    if game.is_endgame() {
        return Text::EndgameAs.with(&[&side(game.own_side())]);
    }
    match (
        game.name(Side::Goats),
        game.name(Side::Tigers),
        game.seats.computer(),
        game.seats.friend(),
    ) {
        (Some(goats), Some(tigers), ..) => Text::Versus.with(&[&goats, &tigers]),
        (.., Some((computer, strength)), _) => {
            Text::ModeSolo.with(&[&side(computer.opponent()), &opponents::name(strength)])
        }
        (.., Some(friend)) if let Some(name) = game.name(friend) => {
            Text::ModeSolo.with(&[&side(friend.opponent()), &name])
        }
        _ if game.is_live => Text::LiveGame.to_string(),
        (.., Some(friend)) => Text::ModeByLink.with(&[&side(friend.opponent())]),
        _ => Text::ModeFriend.to_string(),
    }
}

/// The running score of a rematch, the goats' player first.
pub fn score(game: &Match) -> Option<String> {
    let series = game.series.and(game.series_so_far())?;
    Some(Text::ScoreIs.with(&[
        &player(game, Side::Goats)?,
        &number(series.goats),
        &number(series.tigers),
        &player(game, Side::Tigers)?,
    ]))
}

/// The date that the game came with, or else the day on which it last changed.
pub fn day(game: &Match) -> String {
    game.date.clone().unwrap_or_else(|| date(game.changed_at))
}

pub fn length(moves: usize) -> String {
    if moves == 1 { Text::OneMove } else { Text::Moves }.count(moves)
}

pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}

/// A move of the game with its number: `2... b2xd4`.
pub fn numbered_move(game: &Game, index: usize) -> String {
    format!("{} {}", number(MoveNumber::of(game, index)), game.moves()[index])
}

/// A move, as a sentence.
pub fn played(before: &Position, chosen: Move) -> String {
    let to: Point = chosen.target();
    match (chosen.origin(), chosen.captured()) {
        (None, _) => Text::SayPlaced.with(&[&to]),
        (Some(from), None) => {
            by_side(before.turn(), Text::SayGoatStep, Text::SayTigerStep).with(&[&from, &to])
        }
        (Some(from), Some(goat)) => {
            Text::SayCapture.with(&[&from, &to, &goat, &number(before.goats_captured() + 1)])
        }
    }
}

/// Why a finished game ended.
pub fn reason(game: &Match) -> Option<Text> {
    Some(cause(game.ending()?, game.game()))
}

fn cause(ending: Ending, game: &Game) -> Text {
    match ending {
        Ending::OnBoard(Outcome::FiveCaptured) => Text::EndFiveCaptured,
        Ending::OnBoard(Outcome::TigersTrapped) => Text::EndTigersTrapped,
        Ending::OnBoard(Outcome::GoatsBlocked) => Text::EndGoatsBlocked,
        Ending::OnBoard(Outcome::Repetition) => match game.repetition() {
            Repetition::Draw => Text::EndRepetition,
            Repetition::Strict => Text::EndAllRepeat,
            _ => Text::EndAllForbidden,
        },
        Ending::OnBoard(Outcome::MoveLimit) => Text::EndMoveLimit,
        Ending::Resigned(side) => by_side(side, Text::EndGoatsResigned, Text::EndTigersResigned),
        Ending::OutOfTime(side) => by_side(side, Text::EndGoatsOutOfTime, Text::EndTigersOutOfTime),
        Ending::Abandoned(side) => by_side(side, Text::EndGoatsAbandoned, Text::EndTigersAbandoned),
        Ending::Agreed => Text::EndAgreed,
    }
}

/// Victory or defeat where the player had one side, and otherwise the side that won.
pub fn headline(game: &Match) -> Text {
    match game.player_result() {
        Some(PlayerResult::Win) => Text::Victory,
        Some(PlayerResult::Loss) => Text::Defeat,
        _ => winner(game.ending().and_then(Ending::winner)),
    }
}

/// Who has won a finished game, and why.
pub fn result(game: &Match) -> Option<String> {
    Some(how_it_ended(game.ending()?, game.game()))
}

/// The same, for a game that has ended on the board.
pub fn outcome(game: &Game) -> Option<String> {
    Some(how_it_ended(Ending::OnBoard(game.outcome()?), game))
}

fn how_it_ended(ending: Ending, game: &Game) -> String {
    Text::ResultBecause.with(&[&winner(ending.winner()), &cause(ending, game)])
}

fn winner(winner: Option<Side>) -> Text {
    winner.map_or(Text::ResultDraw, |side| by_side(side, Text::GoatsWin, Text::TigersWin))
}

/// As mm:ss. The minutes go on past 59.
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    number(format_args!("{:02}:{:02}", seconds / 60, seconds % 60))
}
