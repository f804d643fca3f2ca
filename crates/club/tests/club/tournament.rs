use baghchal_club::{Error, Format, Games, Outcome, Presence, Tournament};

use crate::{ids, names, pair, play_round, start};

#[test]
fn suggests_a_format() {
    assert_eq!([2, 6].map(Format::suggested), [Format::RoundRobin; 2]);
    for (players, rounds) in [(7, 5), (13, 5), (33, 6), (256, 8)] {
        assert_eq!(Format::suggested(players), Format::Swiss { rounds });
    }
    assert_eq!(Format::swiss(4), Format::Swiss { rounds: 3 });
}

#[test]
fn refuses_a_bad_start() {
    let new = |names: &[String], format| Tournament::new(names, format, Games::Two, 1).unwrap_err();
    assert_eq!(new(&names(1), Format::Knockout), Error::TooFewPlayers(1));
    assert_eq!(new(&names(4), Format::Swiss { rounds: 4 }), Error::Rounds { least: 1, most: 3 });
    assert_eq!(new(&["Ram".into(), "ram".into()], Format::Knockout), Error::SameName("ram".into()));
    let mut full = start(256, Format::Knockout, Games::Two);
    assert_eq!(full.add("Ram"), Err(Error::TooManyPlayers(257)));
}

#[test]
fn a_pairing_is_two_games_with_the_sides_swapped() {
    let round = pair(&mut start(2, Format::RoundRobin, Games::default()));
    let [a, b] = round.pairings[0].players;
    let sides: Vec<_> = round.games().map(|game| (game.id.goats, game.id.tigers)).collect();
    assert_eq!(sides, [(a, b), (b, a)]);
}

#[test]
fn a_correction_changes_the_standings_and_not_the_pairings() {
    let mut tournament = start(4, Format::swiss(4), Games::One);
    let game = play_round(&mut tournament).pairings[0].games[0].id;
    let second = pair(&mut tournament);
    tournament.enter(game, Some(Outcome::Draw)).unwrap();
    let points: Vec<f64> = tournament.standings().iter().map(|row| row.points).collect();
    assert_eq!(points, [1.0, 0.5, 0.5, 0.0]);
    assert_eq!(tournament.rounds()[1], second);
    tournament.enter(game, None).unwrap();
    assert_eq!(tournament.pair(), Err(Error::Unfinished(1)));
}

#[test]
fn a_round_is_taken_back_only_without_results() {
    let mut tournament = start(3, Format::swiss(3), Games::One);
    let [a, b, _] = ids(&tournament)[..] else { panic!() };
    assert_eq!(tournament.unpair(), Err(Error::NotStarted));
    let game = pair(&mut tournament).pairings[0].games[0].id;
    tournament.unpair().unwrap();
    assert_eq!(tournament.enter(game, Some(Outcome::Draw)), Err(Error::UnknownGame));
    tournament.set_presence(a, Presence::Misses(1)).unwrap();
    tournament.set_presence(b, Presence::Left).unwrap();
    assert_eq!(tournament.pair(), Err(Error::TooFewPresent));
    tournament.set_presence(b, Presence::Playing).unwrap();
    assert_eq!(play_round(&mut tournament).byes, []);
    assert_eq!(tournament.unpair(), Err(Error::HasResults(1)));
}

#[test]
fn a_swiss_can_end_early() {
    let mut tournament = start(8, Format::swiss(8), Games::Two);
    play_round(&mut tournament);
    play_round(&mut tournament);
    assert_eq!(tournament.podium(), None);
    assert_eq!(tournament.set_rounds(1), Err(Error::Rounds { least: 2, most: 7 }));
    tournament.set_rounds(2).unwrap();
    assert_eq!(tournament.podium().unwrap()[0].points, 4.0);
    assert_eq!(tournament.pair(), Err(Error::Finished));
}

#[test]
fn a_renamed_player_keeps_their_results_and_frees_the_name() {
    let mut tournament = start(2, Format::RoundRobin, Games::Two);
    let first = ids(&tournament)[0];
    play_round(&mut tournament);
    assert_eq!(tournament.rename(first, "p2"), Err(Error::SameName("p2".into())));
    assert_eq!(tournament.rename(first, " \u{200d}"), Err(Error::EmptyName));
    tournament.rename(first, " Ram ").unwrap();
    assert_ne!(tournament.add("P1").unwrap(), first);
    let leader = tournament.standings()[0].player;
    assert_eq!(tournament.player(leader).unwrap().name(), "Ram");
}

#[test]
fn the_seed_draws_the_lots() {
    let first_round = |format, seed| {
        let mut tournament = Tournament::new(&names(16), format, Games::Two, seed).unwrap();
        pair(&mut tournament);
        tournament.games_csv([""; 5])
    };
    for format in [Format::swiss(16), Format::Knockout] {
        assert_eq!(first_round(format, 1), first_round(format, 1));
        assert_ne!(first_round(format, 1), first_round(format, 2));
    }
}
