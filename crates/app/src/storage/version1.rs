//! Reads what the first release saved, in storage or in a backup. Nothing writes this format any more.

use baghchal::Side;
use baghchal_records::{Link, Player};

use crate::games::{Ending, Match, PlayerResult, Score, Seat, Seats};
use crate::saved::Item;
use crate::settings::{Language, Setting, Theme};

/// Named the slot of the game last played, which version 2 knows from the games' dates.
pub const OBSOLETE_KEY: &str = "current";

/// Whether a name in storage is that of one of the two slots for unfinished games.
pub fn is_slot(name: &str) -> bool {
    matches!(name, "baghchal.game.computer" | "baghchal.game.friend")
}

/// Reads one key, given without its prefix. `None` if it is damaged.
pub fn decode(key: &str, value: &str) -> Option<Item> {
    Some(match key.split_once('.')? {
        ("setting", name) => Item::Setting(setting(name, value)?),
        ("game", "computer" | "friend") => Item::Game(game(value)?.into()),
        ("finished", id) => Item::Game(game(value).filter(|game| game.is_over() && id.parse() == Ok(game.id))?.into()),
        ("score", id) => Item::Score(score(id, value)?),
        ("learnt", token) if value == "yes" => Item::Done(token.into()),
        _ => return None,
    })
}

fn setting(name: &str, value: &str) -> Option<Setting> {
    Some(match name {
        "side" => Setting::Side(side(value)?),
        "level" => Setting::Level(value.parse().ok()?),
        "repetition" => Setting::Repetition(value.parse().ok()?),
        "effects" => Setting::Effects(switch(value)?),
        "music" => Setting::Music(switch(value)?),
        "volume" => Setting::Volume(value.parse().ok().filter(|&volume| volume <= 100)?),
        "theme" => Setting::Theme(Theme::ALL.into_iter().find(|theme| theme.name() == value)?),
        "language" => Setting::Language(Language::of(value)?),
        _ => return None,
    })
}

fn game(value: &str) -> Option<Match> {
    let fields: Vec<&str> = value.split(' ').collect();
    let [id, changed_at, elapsed_ms, hints, undos, link, counts, resigned, ..] = fields[..] else { return None };
    let link = Link::parse(link).ok()??;
    let seat = |player: Player| match player {
        Player::Human => Seat::Here,
        Player::Computer(level) => Seat::Computer(level.into()),
    };
    let seats = Seats { goats: seat(link.goats), tigers: seat(link.tigers) };
    let ending = if resigned == "nobody" { None } else { Some(Ending::Resigned(side(resigned)?)) };

    let mut game = Match::new(id.parse().ok()?, link.game, seats, ending);
    game.received = true;
    game.counts = switch(counts)?;
    game.changed_at = changed_at.parse().ok()?;
    game.elapsed_ms = elapsed_ms.parse().ok()?;
    game.hints = hints.parse().ok()?;
    game.undos = undos.parse().ok()?;
    Some(game)
}

fn score(id: &str, value: &str) -> Option<Score> {
    let mut fields = value.split(' ');
    Some(Score {
        game: id.parse().ok()?,
        level: fields.next()?.parse().ok()?,
        side: side(fields.next()?)?,
        result: match fields.next()? {
            "loss" => PlayerResult::Loss,
            "draw" => PlayerResult::Draw,
            "win" => PlayerResult::Win,
            _ => return None,
        },
    })
}

fn side(name: &str) -> Option<Side> {
    match name {
        "goats" => Some(Side::Goats),
        "tigers" => Some(Side::Tigers),
        _ => None,
    }
}

fn switch(name: &str) -> Option<bool> {
    match name {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}
