use baghchal_club::{Error, Format, Games, Outcome, Presence, Round};

use crate::{ids, pair, play_out, play_round, reopened, start, win};

#[test]
fn byes_come_first_and_one_player_is_left() {
    for players in (2..=20).chain([255]) {
        let mut tournament = start(players, Format::Knockout, Games::One);
        play_out(&mut tournament);
        let rounds = tournament.rounds();
        assert_eq!(rounds.iter().flat_map(Round::games).count(), players - 1);
        assert_eq!(rounds[0].byes.len(), players.next_power_of_two() - players);
        assert!(rounds[1..].iter().all(|round| round.byes.is_empty()));
        let podium = tournament.podium().unwrap();
        assert_eq!(podium[0].player, ids(&tournament)[0]);
        let places: Vec<usize> = podium.iter().map(|row| row.place).collect();
        assert_eq!(places, [1, 2, 3, 3][..players.min(4)]);
        assert_eq!(reopened(&tournament), tournament);
    }
}

#[test]
fn a_level_pairing_gets_a_decider_which_the_goats_need_only_draw() {
    for games in [Games::One, Games::Two] {
        let mut tournament = start(2, Format::Knockout, games);
        for game in pair(&mut tournament).games() {
            tournament.enter(game.id, Some(Outcome::Draw)).unwrap();
        }
        assert_eq!(tournament.pair(), Err(Error::Unfinished(1)));
        let decider = tournament.rounds()[0].games().last().unwrap().id;
        assert!(decider.is_decider);
        for (outcome, winner) in [
            (Outcome::GoatsWin, decider.goats),
            (Outcome::Draw, decider.goats),
            (Outcome::TigersWin, decider.tigers),
        ] {
            tournament.enter(decider, Some(outcome)).unwrap();
            let podium = tournament.podium().unwrap();
            assert_eq!(podium[0].player, winner);
            assert_eq!(podium[0].points, podium[1].points);
        }
    }
}

#[test]
fn a_correction_reopens_only_what_depends_on_it_and_can_be_undone() {
    let mut tournament = start(8, Format::Knockout, Games::Two);
    play_out(&mut tournament);
    let before = tournament.rounds();
    let pairing = &before[0].pairings[0];
    let [mut winner, mut loser] = pairing.players;
    if !before[1].pairings[0].players.contains(&winner) {
        std::mem::swap(&mut winner, &mut loser);
    }

    win(&mut tournament, pairing, loser);
    let after = tournament.rounds();
    assert!(after[1].pairings[0].players.contains(&loser));
    assert_eq!(after[1].pairings[1], before[1].pairings[1]);
    assert_eq!(after[2].pairings, []);
    assert_eq!(tournament.set_aside().len(), 4);
    assert_eq!(tournament.podium(), None);

    let mut replayed = reopened(&tournament);
    win(&mut replayed, &after[1].pairings[0], loser);
    assert!(replayed.rounds()[2].pairings[0].players.contains(&loser));

    win(&mut tournament, pairing, winner);
    assert_eq!(tournament.rounds(), before);
    assert_eq!(tournament.set_aside(), []);
}

#[test]
fn a_late_player_takes_a_bye_while_there_is_one() {
    let mut tournament = start(3, Format::Knockout, Games::One);
    let before = play_round(&mut tournament);
    let late = tournament.add("Late").unwrap();
    let after = &tournament.rounds()[0];
    assert_eq!(after.pairings[0].players, before.pairings[0].players);
    assert!(after.pairings[1].players.contains(&late));
    assert_eq!(after.byes, []);
    assert_eq!(tournament.add("Later"), Err(Error::NoFreePlace));
}

#[test]
fn the_opponent_of_a_leaver_goes_on() {
    let mut tournament = start(4, Format::Knockout, Games::One);
    play_round(&mut tournament);
    let finalists = [0, 1].map(|place| tournament.standings()[place].player);
    for id in finalists {
        tournament.set_presence(id, Presence::Left).unwrap();
    }
    assert_eq!(tournament.pair(), Err(Error::TooFewPresent));
    tournament.set_presence(finalists[1], Presence::Playing).unwrap();
    assert_eq!(pair(&mut tournament).byes, [finalists[1]]);
    let podium = tournament.podium().unwrap();
    assert_eq!([podium[1].player, podium[0].player], finalists);
}
