//! Who plays in a file of many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use baghchal::Side;
use baghchal_records::{Player, Record};

use crate::storage::settings::SIDES;

/// The people's names, the commonest first. Names that differ only in case or spacing are one.
pub fn players<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for record in records {
        for name in SIDES.into_iter().filter_map(|side| person(record, side)) {
            let (_, count) = counts.entry(plain(name)).or_insert((name, 0));
            *count += 1;
        }
    }
    let mut names: Vec<(&str, usize)> = counts.into_values().collect();
    names.sort_by_key(|&(_, count)| Reverse(count));
    names.into_iter().map(|(name, _)| name.into()).collect()
}

/// The side that has this name, unless both have it.
pub fn side_of(name: &str, record: &Record) -> Option<Side> {
    let has_name = |side| person(record, side).is_some_and(|other| is_same_name(other, name));
    match (has_name(Side::Goats), has_name(Side::Tigers)) {
        (true, false) => Some(Side::Goats),
        (false, true) => Some(Side::Tigers),
        _ => None,
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

fn person(record: &Record, side: Side) -> Option<&str> {
    if record.player(side) != Player::Human {
        return None;
    }
    if side == Side::Goats { record.goats.as_deref() } else { record.tigers.as_deref() }
}

fn plain(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
