//! Reads what the first release saved, in storage or in a backup. Nothing writes this format any
//! more.

use baghchal_records::{Player, SharedGame};

use crate::games::{Ending, Match, PlayerResult, Score, Seat, Seats};
use crate::storage::Item;
use crate::storage::settings::{Language, Setting, Theme};

/// Named the slot of the game last played, which version 2 knows from the games' dates.
pub const OBSOLETE_NAME: &str = "baghchal.current";

/// How each kind of key begins, and how many words its value has.
const KINDS: [(&str, usize); 5] =
    [("setting.", 1), ("learnt.", 1), ("score.", 3), ("game.", 8), ("finished.", 8)];

/// Whether a name in storage is that of one of the two slots for unfinished games.
pub fn is_slot(name: &str) -> bool {
    matches!(name, "baghchal.game.computer" | "baghchal.game.friend")
}

/// The `key=value` entries of a backup. They are told apart by their words, since a chat may have
/// joined or wrapped the lines, and added words of its own.
pub fn entries(body: &str) -> Vec<String> {
    let words: Vec<&str> = body.split_whitespace().collect();
    let mut entries = Vec::new();
    for chunk in words.chunk_by(|_, next| value_length(next).is_none()) {
        let Some(length) = value_length(chunk[0]) else { continue };
        let value_start = chunk.iter().position(|word| word.contains('=')).unwrap_or(0);
        entries.push(chunk[..chunk.len().min(value_start + length)].join(" "));
    }
    entries
}

/// How many words the value has, if this word begins a key.
fn value_length(word: &str) -> Option<usize> {
    let begins_so = |start: &str| word.len() > start.len() && word.starts_with(start);
    KINDS.into_iter().find(|(start, _)| begins_so(start)).map(|(_, length)| length)
}

/// Reads one key, given without its prefix. `None` if it is damaged.
pub fn decode(key: &str, value: &str) -> Option<Item> {
    Some(match key.split_once('.')? {
        ("setting", name) => Item::Setting(setting(name, value)?),
        ("game", "computer" | "friend") => Item::Game(game(value)?.into()),
        ("finished", id) => Item::Game(
            game(value).filter(|game| game.is_over() && id.parse() == Ok(game.id))?.into(),
        ),
        ("score", id) => Item::Score(score(id, value)?),
        ("learnt", token) if value == "yes" => Item::Done(token.into()),
        _ => return None,
    })
}

fn setting(name: &str, value: &str) -> Option<Setting> {
    Some(match name {
        "side" => Setting::Side(value.parse().ok()?),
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
    let [id, changed_at, elapsed_ms, hints, undos, link, counts, resigned, ..] = fields[..] else {
        return None;
    };
    let link = SharedGame::parse(link).ok()??.link;
    let seat = |player: Player| match player {
        Player::Human => Seat::Here,
        Player::Computer(level) => Seat::Computer(level),
    };
    let seats = Seats { goats: seat(link.goats), tigers: seat(link.tigers) };
    let ending =
        if resigned == "nobody" { None } else { Some(Ending::Resigned(resigned.parse().ok()?)) };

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
        side: fields.next()?.parse().ok()?,
        result: match fields.next()? {
            "loss" => PlayerResult::Loss,
            "draw" => PlayerResult::Draw,
            "win" => PlayerResult::Win,
            _ => return None,
        },
    })
}

fn switch(name: &str) -> Option<bool> {
    match name {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}
