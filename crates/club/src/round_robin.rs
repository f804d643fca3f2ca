//! A round robin follows the circle method. Once a late or absent player has spoilt the circle,
//! each round has as many of the remaining pairings as it can, first for those with most to play.

use crate::round::{Meetings, Pair};
use crate::{PlayerId, Presence, Tournament};

/// Two indices into the list of players, with the lower first.
type Seats = [usize; 2];

pub fn pair(tournament: &Tournament, present: &[PlayerId]) -> Vec<Pair> {
    let players = &tournament.players;
    let remaining = remaining(tournament);
    let is_present: Vec<bool> = players.iter().map(|player| present.contains(&player.id)).collect();
    let is_open = |seats: &Seats| {
        seats.iter().all(|&seat| is_present[seat]) && remaining.binary_search(seats).is_ok()
    };
    let mut chosen = circle(players.len(), tournament.draws().len());
    if !chosen.iter().all(is_open) {
        chosen = catch_up(players.len(), &remaining, is_open);
    }
    // By parity, everybody has the goats against every other player in the list.
    let with_sides = |[i, j]: Seats| if (i + j) % 2 == 1 { [i, j] } else { [j, i] };
    chosen.into_iter().map(|seats| with_sides(seats).map(|seat| players[seat].id)).collect()
}

/// The pairings that are still to come, in order.
pub fn remaining(tournament: &Tournament) -> Vec<Seats> {
    let players = &tournament.players;
    let meetings = Meetings::new(tournament.draws());
    let is_due = |&[i, j]: &Seats| {
        let has_left = [i, j].iter().any(|&seat| players[seat].presence() == Presence::Left);
        !has_left && meetings.count(players[i].id, players[j].id) == 0
    };
    let all = (0..players.len()).flat_map(|i| (i + 1..players.len()).map(move |j| [i, j]));
    all.filter(is_due).collect()
}

fn circle(players: usize, round: usize) -> Vec<Seats> {
    // The last seat stays still, and is empty when the number is odd.
    let last = players.next_multiple_of(2) - 1;
    let opponent = |seat: usize| match (round + last - seat) % last {
        other if other == seat => last,
        other => other,
    };
    (0..last).map(|seat| [seat, opponent(seat)]).filter(|&[i, j]| i < j && j < players).collect()
}

fn catch_up(players: usize, remaining: &[Seats], is_open: impl Fn(&Seats) -> bool) -> Vec<Seats> {
    /// More than all the players of a round can have left to play.
    const ANY_PAIRING: i64 = 1 << 20;

    let mut to_play = vec![0; players];
    for &seat in remaining.iter().flatten() {
        to_play[seat] += 1;
    }
    let mut weights = vec![0; players * players];
    for &[i, j] in remaining.iter().filter(|seats| is_open(seats)) {
        let weight = ANY_PAIRING + to_play[i] + to_play[j];
        weights[i * players + j] = weight;
        weights[j * players + i] = weight;
    }
    let mates = integer_blossom::max_weight_matching(&weights, players);
    let seats = mates.into_iter().enumerate().filter_map(|(i, mate)| Some([i, mate?]));
    seats.filter(|[i, j]| i < j).collect()
}
