//! All the relays together, as one game or a room sees them.

use std::collections::BTreeMap;

use baghchal_live::{Connection, LiveId};

use crate::crypto::Random;
use crate::game::Game;
use crate::relay::Relay;
use crate::room::Room;
use crate::time::Time;

/// The state of the best relay is the game's.
const BEST_FIRST: [Connection; 4] =
    [Connection::Online, Connection::RateLimited, Connection::Refused, Connection::Connecting];

/// What a report says of the relays.
pub struct Reach {
    pub connection: Connection,
    pub words: String,
    pub is_slow: bool,
}

pub fn maintain(relays: &mut [Relay], games: &BTreeMap<LiveId, Game>, has_room: bool, now: u64) {
    for number in 0..relays.len() {
        let has_stand_in = games.keys().all(|&id| has_stand_in(relays, number, id, now));
        relays[number].maintain(games, has_room, has_stand_in, now);
    }
}

/// Sends the game's events, and then a note if one is still due.
pub fn publish(relays: &mut [Relay], id: LiveId, game: &mut Game, random: &mut Random, time: Time) {
    let is_willing = |&number: &usize| {
        relays[number].may_publish(has_stand_in(relays, number, id, time.ms), time.ms)
    };
    let willing: Vec<usize> = (0..relays.len()).filter(is_willing).collect();
    for &number in &willing {
        relays[number].post(id, game, random, time);
    }
    let note = if checked_at(relays, game, time.ms).is_some() {
        game.due_note(random, time.ms)
    } else {
        None
    };
    for &number in &willing {
        relays[number].announce(id, game, note.as_ref(), random, time);
    }
}

pub fn publish_room(relays: &mut [Relay], room: &mut Room, random: &mut Random, time: Time) {
    let is_online = relays.iter().any(|relay| relay.room_connection() == Connection::Online);
    let beat = if is_online { room.presence.due_beat(time.ms) } else { None };
    for relay in relays {
        relay.publish_room(room, beat.as_ref(), random, time);
    }
}

/// The state of the best relay, with what it has said.
pub fn reach_of_room(relays: &[Relay]) -> (Connection, String) {
    let best = BEST_FIRST
        .into_iter()
        .find_map(|state| relays.iter().find(|relay| relay.room_connection() == state));
    match best {
        Some(relay) => (relay.room_connection(), relay.room_words().into()),
        None => (Connection::Offline, String::new()),
    }
}

/// `None` unless some relay has sent all that it has of the game, and still answers.
pub fn checked_at(relays: &[Relay], game: &Game, now: u64) -> Option<u64> {
    relays.iter().filter_map(|relay| relay.checked_at(game, now)).max()
}

pub fn reach(relays: &[Relay], id: LiveId, now: u64) -> Reach {
    let best = BEST_FIRST
        .into_iter()
        .find_map(|state| relays.iter().find(|relay| relay.connection(id) == state));
    let keeps_pace =
        |relay: &Relay| relay.connection(id) == Connection::Online && !relay.is_slow(now);
    Reach {
        connection: best.map_or(Connection::Offline, |relay| relay.connection(id)),
        words: best
            .and_then(|relay| relay.refusal(id))
            .map(|refusal| refusal.words.clone())
            .unwrap_or_default(),
        is_slow: relays.iter().any(|relay| relay.is_slow(now)) && !relays.iter().any(keeps_pace),
    }
}

fn has_stand_in(relays: &[Relay], number: usize, id: LiveId, now: u64) -> bool {
    relays.iter().enumerate().any(|(other, relay)| other != number && relay.works(id, now))
}
