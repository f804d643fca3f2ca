//! Saved data as keys and values, in localStorage and in an exported file. `docs/storage.md` describes it.

use std::rc::Rc;

use baghchal::Side;
use baghchal_records::Link;

use crate::state::{Entry, Match, Saved, Score, Settings, Shelf, Theme, Verdict};
use crate::text::Language;

pub const VERSION: u32 = 1;
pub const VERSION_KEY: &str = "version";

const SHELVES: [&str; 2] = ["computer", "friend"];
const SIDES: [&str; 2] = ["goats", "tigers"];
const SWITCH: [&str; 2] = ["off", "on"];
const VERDICTS: [&str; 3] = ["loss", "draw", "win"];

/// A key to set, or without a value, to remove.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub struct Change {
    pub key: String,
    pub value: Option<String>,
}

pub fn is_newer(version: &str) -> bool {
    version.trim_ascii().parse::<u64>().is_ok_and(|version| version > VERSION.into())
}

/// Reads one key, or gives `None` if it is damaged. A setting comes back applied to `settings`.
pub fn decode(key: &str, value: &str, settings: Settings) -> Option<Entry> {
    let (kind, name) = key.split_once('.').unwrap_or((key, ""));
    Some(match kind {
        "setting" => Entry::Settings(with_setting(settings, name, value)?),
        "current" => Entry::Current(Shelf::ALL[index(&SHELVES, value)?]),
        "game" => Entry::Game(decode_match(value).filter(|game| game_key(game.shelf()) == key)?),
        "finished" => {
            Entry::Finished(decode_match(value).filter(|game| game.is_over() && name.parse() == Ok(game.id))?)
        }
        "score" => {
            let mut fields = value.split(' ');
            Entry::Score(Score {
                game: name.parse().ok()?,
                level: fields.next()?.parse().ok()?,
                side: side(fields.next()?)?,
                verdict: [Verdict::Loss, Verdict::Draw, Verdict::Win][index(&VERDICTS, fields.next()?)?],
            })
        }
        "learnt" if value == "yes" => Entry::Learnt(name.into()),
        _ => return None,
    })
}

/// What turns the stored form of `old` into that of `new`, the games on the shelves aside.
pub fn changes(old: &Saved, new: &Saved) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut put = |key, value| changes.push(Change { key, value });
    if old.settings != new.settings {
        for (was, (name, value)) in setting_values(old.settings).iter().zip(setting_values(new.settings)) {
            if was.1 != value {
                put(format!("setting.{name}"), Some(value));
            }
        }
    }
    if !Rc::ptr_eq(&old.scores, &new.scores) {
        // Scores keep their places, which spares a search through thousands.
        for (place, score) in new.scores.iter().enumerate() {
            if old.scores.get(place) != Some(score) {
                let Score { game, level, side, verdict } = *score;
                put(format!("score.{game}"), Some(format!("{level} {side} {}", VERDICTS[verdict as usize])));
            }
        }
    }
    if !Rc::ptr_eq(&old.archive, &new.archive) {
        for game in old.archive.iter().filter(|game| new.archive.iter().all(|kept| kept.id != game.id)) {
            put(format!("finished.{}", game.id), None);
        }
        for game in new.archive.iter().filter(|game| !old.archive.contains(game)) {
            put(format!("finished.{}", game.id), Some(encode_match(game)));
        }
    }
    for token in new.learnt.iter().skip(old.learnt.len()) {
        put(format!("learnt.{token}"), Some("yes".into()));
    }
    changes
}

pub fn game_key(shelf: Shelf) -> String {
    format!("game.{}", SHELVES[shelf as usize])
}

pub fn game(game: &Match) -> Change {
    Change { key: game_key(game.shelf()), value: Some(encode_match(game)) }
}

pub fn current(shelf: Shelf) -> Change {
    Change { key: "current".into(), value: Some(SHELVES[shelf as usize].into()) }
}

pub fn setting_values(settings: Settings) -> [(&'static str, String); 8] {
    let Settings { setup, effects, music, volume, theme, language } = settings;
    [
        ("side", setup.side.to_string()),
        ("level", setup.level.to_string()),
        ("repetition", setup.repetition.to_string()),
        ("effects", SWITCH[usize::from(effects)].into()),
        ("music", SWITCH[usize::from(music)].into()),
        ("volume", volume.to_string()),
        ("theme", theme.name().into()),
        ("language", language.tag().into()),
    ]
}

fn with_setting(mut settings: Settings, name: &str, value: &str) -> Option<Settings> {
    match name {
        "side" => settings.setup.side = side(value)?,
        "level" => settings.setup.level = value.parse().ok()?,
        "repetition" => settings.setup.repetition = value.parse().ok()?,
        "effects" => settings.effects = index(&SWITCH, value)? == 1,
        "music" => settings.music = index(&SWITCH, value)? == 1,
        "volume" => settings.volume = value.parse().ok().filter(|&volume| volume <= 100)?,
        "theme" => settings.theme = Theme::ALL.into_iter().find(|theme| theme.name() == value)?,
        "language" => settings.language = Language::of(value)?,
        _ => return None,
    }
    Some(settings)
}

fn encode_match(game: &Match) -> String {
    let Match { id, changed_at, elapsed_ms, hints, undos, .. } = game;
    let counts = SWITCH[usize::from(game.counts)];
    let resigned = game.resigned.map_or("nobody", |side| SIDES[usize::from(side == Side::Tigers)]);
    format!("{id} {changed_at} {elapsed_ms} {hints} {undos} {} {counts} {resigned}", game.link())
}

/// The link is not the last field, so a value that was cut short does not pass for a shorter game.
pub fn decode_match(value: &str) -> Option<Match> {
    let mut fields = value.split(' ');
    let mut number = || fields.next()?.parse::<u64>().ok();
    let (id, changed_at, elapsed_ms, hints, undos) = (number()?, number()?, number()?, number()?, number()?);
    let link = Link::parse(fields.next()?).ok()??;
    Some(Match {
        changed_at,
        elapsed_ms,
        hints: hints.try_into().ok()?,
        undos: undos.try_into().ok()?,
        counts: index(&SWITCH, fields.next()?)? == 1,
        resigned: match fields.next()? {
            "nobody" => None,
            name => Some(side(name)?),
        },
        ..Match::new(id, link)
    })
}

fn side(name: &str) -> Option<Side> {
    Some([Side::Goats, Side::Tigers][index(&SIDES, name)?])
}

fn index(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|&known| known == name)
}
