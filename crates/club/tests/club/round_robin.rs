use std::collections::BTreeSet;

use baghchal_club::{Format, Games, Presence, Round, Tournament};

use crate::{ids, play_out, play_round, start};

fn count_different_pairings(tournament: &Tournament) -> usize {
    let mut seen = BTreeSet::new();
    for pairing in tournament.rounds().iter().flat_map(|round| &round.pairings) {
        assert!(seen.insert(BTreeSet::from(pairing.players)), "a pairing was repeated");
    }
    seen.len()
}

#[test]
fn everybody_meets_once_with_even_sides_in_the_fewest_rounds() {
    for players in 2..=17 {
        let mut tournament = start(players, Format::RoundRobin, Games::One);
        play_out(&mut tournament);
        let rounds = tournament.rounds();
        assert_eq!(rounds.len(), players - 1 + players % 2);
        assert_eq!(count_different_pairings(&tournament), players * (players - 1) / 2);
        for id in ids(&tournament) {
            let goats = rounds.iter().flat_map(Round::games).filter(|game| game.id.goats == id);
            assert!((2 * goats.count()).abs_diff(players - 1) <= 1);
        }
        assert_eq!(tournament.standings()[0].points, (players - 1) as f64);
    }
}

#[test]
fn those_who_are_late_or_away_catch_up() {
    for players in 4..=12 {
        let mut tournament = start(players, Format::RoundRobin, Games::Two);
        play_round(&mut tournament);
        tournament.add("Late").unwrap();
        tournament.set_presence(ids(&tournament)[0], Presence::Misses(2)).unwrap();
        play_out(&mut tournament);
        assert_eq!(count_different_pairings(&tournament), players * (players + 1) / 2);
        assert!(tournament.rounds().len() <= players + 3, "{players} players");
    }
}

#[test]
fn nobody_waits_for_a_player_who_has_left() {
    let mut tournament = start(6, Format::RoundRobin, Games::One);
    let leaver = ids(&tournament)[0];
    play_round(&mut tournament);
    tournament.set_presence(leaver, Presence::Left).unwrap();
    play_out(&mut tournament);
    assert_eq!(count_different_pairings(&tournament), 10 + 1);
    assert_eq!(tournament.standings().iter().find(|row| row.player == leaver).unwrap().points, 1.0);
}
