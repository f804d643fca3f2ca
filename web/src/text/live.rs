//! What is said of a live game.

use baghchal_app::games::Seat;
use baghchal_app::live::LiveGame;
use baghchal_app::screens::live::Live;
use baghchal_app::storage::Saved;
use baghchal_live::limits::SILENCE_MS;
use baghchal_live::{Connection, Greeting, Offer, Player, Problem, Reason, Report, Role, Stage};

use super::table::{Text, number};
use super::{game, play};

const SILENT_HOURS: u64 = SILENCE_MS / 3_600_000;

pub fn problem(problem: Problem) -> Text {
    match problem {
        Problem::NoRelays => Text::LiveNoRelays,
        Problem::LinkCutShort => Text::LiveLinkCutShort,
        Problem::LinkDamaged => Text::LiveLinkDamaged,
        Problem::LinkHasUnknownPart => Text::LiveLinkUnknownPart,
        Problem::TooManyGames => Text::LiveTooMany,
        Problem::ClockOutOfRange => Text::LiveBadClock,
        Problem::StartIsOver => Text::LiveStartIsOver,
        Problem::NotLoaded | Problem::DamagedSave(_) | Problem::NotNow => Text::LiveNotLoaded,
    }
}

pub fn greeting(greeting: Greeting) -> Text {
    match greeting {
        Greeting::Hello => Text::GreetHello,
        Greeting::GoodLuck => Text::GreetGoodLuck,
        Greeting::GoodMove => Text::GreetGoodMove,
        Greeting::Oops => Text::GreetOops,
        Greeting::GoodGame => Text::GreetGoodGame,
        Greeting::Thanks => Text::GreetThanks,
    }
}

/// How a game stands that has no board yet.
pub fn stage(report: Option<&Report>) -> Text {
    let is_fixture = report.is_some_and(|report| report.fixture.is_some());
    match report.map(|report| (report.stage, report.connection)) {
        Some((Stage::Waiting, _) | (Stage::Looking, Connection::Online)) if is_fixture => {
            Text::LiveAwaitsOpponent
        }
        Some((Stage::Waiting, _)) => Text::LiveWaiting,
        Some((Stage::Cancelled, _)) => Text::LiveCancelled,
        // A game that has begun is without a board only if it was called off.
        Some((Stage::Playing, _)) => Text::LiveAborted,
        Some((_, Connection::Online)) => Text::LiveNotFound,
        _ => Text::LiveConnecting,
    }
}

/// How a game stands, in a few words for the home screen.
pub fn in_brief(followed: &LiveGame, saved: &Saved) -> String {
    let report = &followed.report;
    let text = match followed.game() {
        _ if followed.is_over() && followed.wants_player() => Text::LiveRematchWanted,
        _ if report.stage == Stage::Playing && report.unsent > 0 => Text::LiveNotSent,
        None if report.stage == Stage::Looking => Text::LiveConnecting,
        None => stage(Some(report)),
        Some(game) if game.is_over() => game::headline(game),
        Some(_) if report.role == Role::Watcher => Text::LiveWatching,
        Some(_) if report.near.is_out_of_time => Text::LiveOwnFlag,
        Some(_) if report.far.is_out_of_time => Text::LiveTheirFlag,
        Some(_) if report.can_move => Text::YourMove,
        Some(_) if followed.wants_player() => Text::LiveOfferWaits,
        Some(_) if followed.is_aside(saved) => Text::LiveIsAside,
        Some(_) if report.can_claim_win => return Text::LiveSilent.count(SILENT_HOURS),
        // The clocks are still being compared, so the move cannot be made just yet.
        Some(game) if game.to_move() == Some(Seat::Here) => Text::YourMove,
        Some(_) => Text::FriendsMove,
    };
    text.to_string()
}

/// What is wrong with the connection, and whether something waits on it.
pub fn trouble(report: &Report) -> Option<String> {
    let cause = match report.connection {
        _ if report.needs_update => Some(Text::LiveNeedsUpdate),
        Connection::Online | Connection::Connecting => None,
        Connection::Offline => Some(Text::LiveOffline),
        Connection::RateLimited => Some(Text::LiveRateLimited),
        Connection::Refused => Some(Text::LiveRefused),
    };
    if cause.is_none() && !report.is_too_slow {
        return None;
    }
    let mut sentences = Vec::new();
    if report.unsent > 0 {
        sentences.push(Text::LiveUnsent.to_string());
    }
    sentences.extend(cause.map(|cause| cause.to_string()));
    if !report.relay_words.is_empty() {
        sentences.push(Text::LiveRelaySays.with(&[&report.relay_words]));
    }
    if report.is_too_slow {
        sentences.push(Text::LiveTooSlow.to_string());
    }
    Some(sentences.join(" "))
}

/// The offer that the player must answer.
pub fn question(report: &Report) -> Option<String> {
    if report.role == Role::Watcher {
        return None;
    }
    let text = by_offer(
        report.far.offer?,
        [Text::LiveOffersDraw, Text::LiveAsksTakeback, Text::LiveOffersRematch],
    );
    Some(text.with(&[&name(report)]))
}

/// What there is to add that asks for no answer: a greeting, and how things stand.
pub fn remark(report: &Report) -> Option<String> {
    let said = |player: &Player, name: &str| {
        Some(Text::LiveSays.with(&[&name, &greeting(player.greeting?)]))
    };
    let is_watching = report.role == Role::Watcher;
    let near = if is_watching { named(&report.near, Text::LivePlayer) } else { Text::You.get() };
    let far = if is_watching { named(&report.far, Text::LivePlayer) } else { name(report) };
    let mut sentences = Vec::from_iter(said(&report.far, far).or_else(|| said(&report.near, near)));
    sentences.extend(standing(report).into_iter().map(|text| text.with(&[&far])));
    if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
}

/// Each text has a place for the other player's name.
fn standing(report: &Report) -> Vec<Text> {
    let mut texts = Vec::from_iter(report.overturned.map(|overturned| match overturned.reason {
        Reason::MovedInTime => Text::OverturnedMoved,
        Reason::TimeLeft => Text::OverturnedTimeLeft,
        Reason::Crossed => Text::OverturnedCrossed,
    }));
    if report.role == Role::Watcher {
        texts.push(Text::LiveWatchingNote);
        return texts;
    }
    if let Some(offer) = report.near.offer {
        texts.push(by_offer(
            offer,
            [Text::LiveDrawOffered, Text::LiveTakebackAsked, Text::LiveRematchOffered],
        ));
    } else if report.near.declined.is_some() {
        texts.push(Text::LiveDeclined);
    }
    if report.role == Role::Provisional {
        texts.push(Text::LiveProvisional);
    } else if !report.far.is_present {
        texts.push(Text::LiveIsAway);
    }
    texts
}

pub fn spoken_status(screen: &Live) -> String {
    let mut sentences = vec![
        screen
            .play
            .as_ref()
            .map_or_else(|| stage(screen.report()).to_string(), play::spoken_status),
    ];
    if !screen.is_from_archive()
        && let Some(report) = screen.report()
    {
        sentences.extend(trouble(report));
        sentences.extend(silence(report));
        if report.stage == Stage::Playing {
            sentences.extend(remark(report));
        }
        sentences.extend(question(report));
    }
    sentences.join(" ")
}

/// Says so if the other player has been silent for long enough that the win can be claimed.
pub fn silence(report: &Report) -> Option<String> {
    if !report.can_claim_win {
        return None;
    }
    Some(Text::LiveIsSilent.with(&[&name(report), &number(SILENT_HOURS)]))
}

pub fn silence_rule() -> String {
    Text::LiveSilenceRule.count(SILENT_HOURS)
}

/// The other player's.
fn name(report: &Report) -> &str {
    named(&report.far, Text::YourFriend)
}

fn named(player: &Player, otherwise: Text) -> &str {
    if player.name.is_empty() { otherwise.get() } else { &player.name }
}

fn by_offer(offer: Offer, [draw, takeback, rematch]: [Text; 3]) -> Text {
    match offer {
        Offer::Draw => draw,
        Offer::Takeback => takeback,
        Offer::Rematch => rematch,
    }
}
