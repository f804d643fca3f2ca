//! What the status line says during a game.

use baghchal::{Game, Level, Repetition, Side, Value};
use baghchal_app::board::Marks;
use baghchal_app::engines::Trouble;
use baghchal_app::games::{Match, Seat};
use baghchal_app::screens::play::{DrawOffer, Hint, Loss, Play};
use baghchal_app::storage::Saved;

use super::game::{self, by_side};
use super::opponents;
use super::reasons::reason;
use super::table::Text;

/// The status line warns when this many of the 80 moves remain.
const FEW_MOVES_LEFT: usize = 20;

/// Whose turn it is and what to do, or who has won and why.
pub fn standing(play: &Play) -> String {
    let game = &play.game;
    if let Some(result) = game::result(game) {
        return result;
    }
    let position = game.game().position();
    let task = match position.turn() {
        Side::Tigers => Text::TaskTiger,
        Side::Goats if position.goats_in_hand() > 0 => Text::TaskPlace,
        Side::Goats => Text::TaskGoat,
    };
    let turn = match (game.seats.of(position.turn()), game.seats.own_side(), game.seats.friend()) {
        (Seat::Computer(_), ..) if play.trouble.is_some() => Text::TurnComputerStuck,
        (Seat::Computer(level), ..) => return Text::TurnComputer.with(&[&opponents::name(level)]),
        (Seat::Away, None, _) if game.is_live => {
            by_side(position.turn(), Text::TurnWatchedGoats, Text::TurnWatchedTigers)
        }
        (_, None, _) => by_side(position.turn(), Text::TurnGoats, Text::TurnTigers),
        (Seat::Away, ..) if game.is_live => Text::TurnLiveFriend,
        (Seat::Away, ..) if game.played().is_empty() => Text::TurnFriendOpens,
        (Seat::Away, ..) => Text::TurnFriend,
        (Seat::Here, _, Some(_)) => {
            by_side(position.turn(), Text::TurnYourGoats, Text::TurnYourTigers)
        }
        (Seat::Here, _, None) => Text::TurnYours,
    };
    turn.with(&[&task])
}

/// Names the position after this many moves.
pub fn viewing(game: &Game, index: usize) -> String {
    match index.checked_sub(1) {
        None => Text::ViewingStart.to_string(),
        Some(last) => Text::ViewingMove.with(&[&game::numbered_move(game, last)]),
    }
}

/// How the player has just lost a goat.
pub fn loss(play: &Play) -> Option<String> {
    if !play.shows_loss {
        return None;
    }
    let Loss { played, capture, safe } = play.loss()?;
    let how =
        Text::LossHow.with(&[&played, &capture.origin()?, &capture.captured()?, &capture.target()]);
    let lesson = safe.map_or(Text::LossForced.to_string(), |safe| Text::LossSafe.with(&[&safe]));
    Some(format!("{how} {lesson} {}", Text::LossBack))
}

/// Asks for the second tap.
pub fn pending(play: &Play) -> Option<String> {
    play.pending.map(|pending| Text::ConfirmMove.with(&[&pending, &pending.target()]))
}

/// How an offer of a draw stands between the player and the computer.
pub fn draw_offer(play: &Play) -> Option<String> {
    let (_, level) = play.game.seats.computer()?;
    let text = match play.draw_offer? {
        DrawOffer::Weighed(_) => Text::LiveDrawOffered,
        DrawOffer::Declined => Text::ComputerPlaysOn,
        DrawOffer::FromComputer => Text::ComputerOffersDraw,
    };
    Some(text.with(&[&opponents::name(level)]))
}

/// What the ring round a goat means, the first time that the player sees one.
pub fn ring(play: &Play) -> Option<Text> {
    let mover = play.game.game().position().turn();
    if play.explains_ring { Some(by_side(mover, Text::RingGoats, Text::RingTigers)) } else { None }
}

/// What the player is trying to do, in their first game or in one with a task.
pub fn goal(play: &Play, saved: &Saved) -> Option<Text> {
    if play.game.is_over() {
        return None;
    }
    if let Some(trial) = &play.game.trial {
        return Some(super::practice::task(trial));
    }
    if !saved.is_newcomer() {
        return None;
    }
    Some(by_side(play.game.own_side(), Text::GoalGoats, Text::GoalTigers))
}

/// Says so if a draw is near.
pub fn warning(game: &Match) -> Option<String> {
    let mut warnings = Vec::new();
    if game.game().occurrences() == 2 {
        warnings.push(match game.repetition() {
            Repetition::Draw => Text::WarnTwiceDraw.to_string(),
            _ => Text::WarnTwiceForbid.to_string(),
        });
    }
    match game.game().moves_until_draw() {
        1 => warnings.push(Text::WarnLastMove.to_string()),
        left if left <= FEW_MOVES_LEFT => warnings.push(Text::WarnMovesLeft.count(left)),
        _ => {}
    }
    if warnings.is_empty() || game.is_over() { None } else { Some(warnings.join(" ")) }
}

/// The status line for a screen reader, with what the board's marks show to the eye.
pub fn spoken_status(play: &Play) -> String {
    let game = play.game.game();
    if let Some(words) = loss(play).or_else(|| pending(play)) {
        return words;
    }
    let mut sentences = Vec::new();
    if let Some(index) = play.viewing {
        sentences.push(viewing(game, index));
        sentences.extend(
            index
                .checked_sub(1)
                .map(|last| game::played(&game.positions()[last], game.moves()[last])),
        );
        return sentences.join(" ");
    }
    if !play.game.is_over() {
        let position = game.position();
        let threatened = position.threatened_goats().collect();
        for (text, points) in
            [(Text::SayThreatened, threatened), (Text::SayTrapped, Marks::of(&position).trapped)]
        {
            if !points.is_empty() {
                sentences.push(text.with(&[&game::list(points)]));
            }
        }
    }
    sentences.extend(warning(&play.game));
    sentences.extend(draw_offer(play));
    sentences.push(standing(play));
    sentences.join(" ")
}

/// What the game that has just ended has earned.
pub fn earned(play: &Play, saved: &Saved) -> Vec<String> {
    let mut sentences = Vec::new();
    if play.has_just_climbed {
        sentences.push(Text::ClimbedTo.with(&[&super::opponents::place(saved.next_rung())]));
    }
    if play.is_just_rated {
        sentences.push(Text::SayRating.with(&[&super::ladder::changed(&saved.ratings().games)]));
    }
    sentences
}

pub fn trouble(trouble: Trouble) -> Text {
    match trouble {
        Trouble::Failed => Text::ComputerFailed,
        Trouble::Unavailable => Text::ComputerNoMaster,
        Trouble::NeedsDownload => Text::ComputerCancelled,
    }
}

pub fn hint(play: &Play) -> Option<String> {
    let (chosen, explanation, by) = match play.hint.as_ref()? {
        Hint::Thinking(_) | Hint::Explaining(..) => return Some(Text::HintThinking.to_string()),
        Hint::Failed => return Some(Text::HintFailed.to_string()),
        Hint::Given { chosen, explanation, by } => (chosen, explanation.as_ref(), *by),
    };
    let mut after = play.game.game().clone();
    // An explanation leaves the draw rules aside.
    let draws = after.play(*chosen).is_ok()
        && after.outcome().is_some_and(|outcome| outcome.winner().is_none());
    let is_lost =
        !draws && explanation.is_some_and(|explanation| explanation.before == Some(Value::Loss));
    let mut sentences = Vec::new();
    if is_lost {
        sentences.push(Text::HintLost.to_string());
    }
    sentences
        .push(if by == Level::Master { Text::HintMove } else { Text::HintByHard }.with(&[chosen]));
    sentences.extend(if draws {
        Some(Text::HintDraws.to_string())
    } else {
        explanation.and_then(reason)
    });
    Some(sentences.join(" "))
}
