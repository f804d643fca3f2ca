//! What is said of a tournament and its room.

use baghchal_club::{Error, Format, MAX_NAME, MAX_PLAYERS, Pairing, Presence, Round, TieBreak};
use baghchal_club_app::contest::{Contest, score};
use baghchal_club_app::entry::Kind;
use baghchal_club_app::room::Room;
use baghchal_live::{Connection, Problem};

use super::table::{Text, number};

pub fn error(error: &Error) -> String {
    let text = match error {
        Error::TooManyPlayers(count) => {
            return Text::ClubTooMany.with(&[&number(count), &number(MAX_PLAYERS)]);
        }
        Error::LongName(name) => {
            let start: String = name.chars().take(30).collect();
            return Text::ClubLongName.with(&[&start, &number(MAX_NAME)]);
        }
        Error::SameName(name) => return Text::ClubSameName.with(&[name]),
        Error::Rounds { least, most } => {
            return Text::ClubBadRounds.with(&[&number(least), &number(most)]);
        }
        Error::Unfinished(round) => return Text::ClubUnfinished.count(round),
        Error::HasResults(round) => return Text::ClubHasResults.count(round),
        Error::TooFewPlayers(_) => Text::ClubTooFew,
        Error::EmptyName => Text::ClubEmptyName,
        Error::NoFreePlace => Text::ClubNoFreePlace,
        Error::TooFewPresent => Text::ClubTooFewPresent,
        _ => Text::ClubChangedMeanwhile,
    };
    text.to_string()
}

/// Points as players write them: `2½`.
pub fn points(value: f64) -> String {
    let fraction = ["", "¼", "½", "¾"][(value.fract() * 4.0) as usize];
    let whole = value as u32;
    if whole == 0 && !fraction.is_empty() { fraction.into() } else { number(whole) + fraction }
}

/// A dash until the pairing has a result.
pub fn pairing_score(pairing: &Pairing) -> String {
    score(pairing)
        .map_or("–".into(), |[first, second]| format!("{}–{}", points(first), points(second)))
}

pub fn round_title(contest: &Contest, round: &Round) -> String {
    Text::ClubRoundOf.with(&[&number(round.number), &number(contest.length())])
}

pub fn byes(contest: &Contest, round: &Round) -> Option<String> {
    if round.byes.is_empty() {
        return None;
    }
    let names: Vec<&str> = round.byes.iter().map(|&id| contest.name(id)).collect();
    let text = match contest.tournament().format() {
        Format::Swiss { .. } => Text::ClubByeSwiss,
        Format::RoundRobin => Text::ClubByeRoundRobin,
        Format::Knockout => Text::ClubByeKnockout,
    };
    Some(text.with(&[&names.join(", ")]))
}

/// A format's name, and what it means.
pub fn kind(kind: Kind) -> (Text, Text) {
    match kind {
        Kind::Swiss => (Text::ClubSwiss, Text::ClubSwissAbout),
        Kind::RoundRobin => (Text::ClubRoundRobin, Text::ClubRoundRobinAbout),
        Kind::Knockout => (Text::ClubKnockout, Text::ClubKnockoutAbout),
    }
}

pub struct TieBreakTexts {
    pub name: Text,
    /// For a narrow column.
    pub short: Text,
    pub about: Text,
}

pub fn tie_break(tie_break: TieBreak) -> TieBreakTexts {
    let (name, short, about) = match tie_break {
        TieBreak::Buchholz => (Text::TieBuchholz, Text::TieBuchholzShort, Text::TieBuchholzAbout),
        TieBreak::SonnebornBerger => (Text::TieBerger, Text::TieBergerShort, Text::TieBergerAbout),
        TieBreak::DirectEncounter => (Text::TieDirect, Text::TieDirectShort, Text::TieDirectAbout),
        TieBreak::Wins => (Text::TieWins, Text::TieWinsShort, Text::TieWinsAbout),
    };
    TieBreakTexts { name, short, about }
}

/// `None` for a player who will be in the next round.
pub fn absence(presence: Presence, next_round: usize) -> Option<String> {
    match presence {
        Presence::Misses(round) if round >= next_round => Some(Text::ClubMisses.count(round)),
        Presence::Left => Some(Text::ClubLeft.to_string()),
        Presence::Playing | Presence::Misses(_) => None,
    }
}

/// What keeps the room from working, if anything does.
pub fn room_trouble(room: &Room) -> Option<String> {
    let text = match (room.problem, &room.report) {
        (Some(Problem::LinkCutShort | Problem::LinkDamaged), _) => Text::RoomBadLink,
        (Some(problem), _) => super::live::problem(problem),
        (None, None) => return None,
        (None, Some(report)) => match report.connection {
            Connection::Connecting | Connection::Online => return None,
            Connection::Offline => Text::RoomOffline,
            Connection::RateLimited | Connection::Refused => {
                return Some(Text::RoomRefused.with(&[&report.relay_words]));
            }
        },
    };
    Some(text.to_string())
}

#[cfg(test)]
mod tests {
    use super::points;

    #[test]
    fn points_are_written_with_fractions() {
        assert_eq!([0.0, 0.5, 2.0, 2.5, 11.75].map(points), ["0", "½", "2", "2½", "11¾"]);
    }
}
