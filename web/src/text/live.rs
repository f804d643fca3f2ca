//! What is said of a live game.

use baghchal_app::live::Followed;
use baghchal_app::screens::live::Live;
use baghchal_live::{Connection, Greeting, Offer, Player, Problem, Report, Role, Stage};

use super::table::Text;
use super::{game, play};

pub fn problem(problem: Problem) -> Text {
    match problem {
        Problem::NoRelays => Text::LiveNoRelays,
        Problem::LinkCutShort => Text::LiveLinkCutShort,
        Problem::LinkDamaged => Text::LiveLinkDamaged,
        Problem::LinkHasUnknownPart => Text::LiveLinkUnknownPart,
        Problem::TooManyGames => Text::LiveTooMany,
        Problem::ClockOutOfRange => Text::LiveBadClock,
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
    match report.map(|report| (report.stage, report.connection)) {
        Some((Stage::Waiting, _)) => Text::LiveWaiting,
        Some((Stage::Cancelled, _)) => Text::LiveCancelled,
        Some((_, Connection::Online)) => Text::LiveNotFound,
        _ => Text::LiveConnecting,
    }
}

/// How a game stands, in a few words for the home screen.
pub fn in_brief(followed: &Followed) -> Text {
    match followed.game() {
        None if followed.report.stage == Stage::Looking => Text::LiveConnecting,
        None => stage(Some(&followed.report)),
        Some(game) if game.is_over() && followed.wants_player() => Text::LiveRematchWanted,
        Some(game) if game.is_over() => game::headline(game),
        Some(_) if followed.report.role == Role::Watcher => Text::LiveWatching,
        Some(_) if followed.wants_player() => Text::YourMove,
        Some(_) => Text::FriendsMove,
    }
}

/// What is wrong with the connection, and whether something waits on it.
pub fn trouble(report: &Report) -> Option<String> {
    let cause = match report.connection {
        _ if report.needs_update => Some(Text::LiveNeedsUpdate),
        Connection::Online | Connection::Connecting => None,
        Connection::Offline => Some(Text::LiveOffline),
        Connection::RateLimited => Some(Text::LiveRateLimited),
        Connection::Refused => Some(Text::LiveRefused),
    }?;
    Some(if report.unsent > 0 { format!("{} {cause}", Text::LiveUnsent) } else { cause.to_string() })
}

/// The offer that the player must answer.
pub fn question(report: &Report) -> Option<String> {
    let offer = report.far.offer.filter(|_| report.role != Role::Watcher)?;
    Some(
        by_offer(offer, [Text::LiveOffersDraw, Text::LiveAsksTakeback, Text::LiveOffersRematch]).with(&[&name(report)]),
    )
}

/// What there is to add that asks for no answer: a greeting, and how things stand.
pub fn remark(report: &Report) -> Option<String> {
    let said = |player: &Player, name: &str| Some(Text::LiveSays.with(&[&name, &greeting(player.greeting?)]));
    let is_watching = report.role == Role::Watcher;
    let near = if is_watching { named(&report.near, Text::LivePlayer) } else { Text::You.get() };
    let far = if is_watching { named(&report.far, Text::LivePlayer) } else { name(report) };
    let mut sentences = Vec::from_iter(said(&report.far, far).or_else(|| said(&report.near, near)));
    let standing = match report.near.offer {
        _ if is_watching => Some(Text::LiveWatchingNote),
        _ if report.role == Role::Provisional => Some(Text::LiveProvisional),
        _ if !report.far.is_present => Some(Text::LiveIsAway),
        Some(offer) => {
            Some(by_offer(offer, [Text::LiveDrawOffered, Text::LiveTakebackAsked, Text::LiveRematchOffered]))
        }
        None => report.near.declined.map(|_| Text::LiveDeclined),
    };
    sentences.extend(standing.map(|text| text.with(&[&far])));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

pub fn spoken_status(screen: &Live) -> String {
    let mut sentences =
        vec![screen.play.as_ref().map_or_else(|| stage(screen.report()).to_string(), play::spoken_status)];
    if let Some(report) = screen.report() {
        sentences.extend(trouble(report));
        sentences.extend(report.can_claim_flag.then(|| flag(report)));
        sentences.extend(remark(report).filter(|_| screen.play.is_some()));
        sentences.extend(question(report));
    }
    sentences.join(" ")
}

pub fn flag(report: &Report) -> String {
    Text::LiveCanClaim.with(&[&name(report)])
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
