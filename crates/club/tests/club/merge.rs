use baghchal_club::{Error, Format, Game, Games, Outcome, Presence, Round, Tournament};
use fastrand::Rng;

use crate::{OUTCOMES, ids, names, pair, play_round, reopened, start};

/// Merges both ways, which must agree, and checks that an old copy then changes nothing.
fn merged(a: &Tournament, b: &Tournament) -> Tournament {
    let mut here = a.clone();
    let mut there = b.clone();
    here.merge(b).unwrap();
    there.merge(a).unwrap();
    assert_eq!(here, there);
    there.merge(a).unwrap();
    there.merge(b).unwrap();
    assert_eq!(reopened(&here), there);
    here
}

fn games(tournament: &Tournament) -> Vec<Game> {
    tournament.rounds().iter().flat_map(Round::games).copied().collect()
}

#[test]
fn keeps_what_each_tab_did() {
    let mut a = start(4, Format::swiss(4), Games::One);
    pair(&mut a);
    let mut b = a.clone();
    let first = ids(&a)[0];
    a.enter(games(&a)[0].id, Some(Outcome::Draw)).unwrap();
    b.enter(games(&b)[1].id, Some(Outcome::GoatsWin)).unwrap();
    a.rename(first, "Ram").unwrap();
    b.set_presence(first, Presence::Left).unwrap();
    a.add("Sita").unwrap();
    b.add("Sita").unwrap();
    let other_ram = b.add("Ram").unwrap();

    let both = merged(&a, &b);
    assert!(both.rounds()[0].is_complete());
    assert_eq!(both.players().len(), 6);
    assert_eq!(both.players()[0].presence(), Presence::Left);
    assert_eq!([first, other_ram].map(|id| both.player(id).unwrap().name()), ["Ram"; 2]);
}

#[test]
fn different_results_are_disputed_until_one_is_entered_again() {
    let mut a = start(2, Format::RoundRobin, Games::One);
    let game = pair(&mut a).pairings[0].games[0].id;
    let mut b = a.clone();
    a.enter(game, Some(Outcome::GoatsWin)).unwrap();
    b.enter(game, Some(Outcome::Draw)).unwrap();
    let both = merged(&a, &b);
    assert!(games(&both)[0].is_disputed);
    for outcome in [Some(Outcome::GoatsWin), Some(Outcome::Draw), None] {
        let mut settled = both.clone();
        settled.enter(game, outcome).unwrap();
        let game = games(&merged(&settled, &b))[0];
        assert_eq!((game.outcome, game.is_disputed), (outcome, false));
    }
}

#[test]
fn a_round_that_was_taken_back_returns_only_with_a_result() {
    let mut a = start(4, Format::swiss(4), Games::One);
    play_round(&mut a);
    let game = pair(&mut a).pairings[0].games[0].id;
    let mut b = a.clone();
    a.unpair().unwrap();
    assert_eq!(merged(&a, &b).rounds().len(), 1);
    b.enter(game, Some(Outcome::Draw)).unwrap();
    assert_eq!(merged(&a, &b).rounds(), b.rounds());
}

#[test]
fn refuses_another_tournament() {
    let other = Tournament::new(&names(2), Format::RoundRobin, Games::Two, 8).unwrap();
    assert_eq!(start(2, Format::RoundRobin, Games::Two).merge(&other), Err(Error::OtherTournament));
}

/// Does something at random, which may well be refused.
fn act(tournament: &mut Tournament, rng: &mut Rng) -> Result<(), Error> {
    let player = rng.choice(ids(tournament)).unwrap();
    let games = games(tournament);
    let open = games.iter().find(|game| game.outcome.is_none());
    match (rng.u8(..14), open) {
        (0, _) => tournament.add(&format!("Late {}", rng.u8(..4))).map(drop),
        (1, _) => tournament.set_presence(player, Presence::Left),
        (2, _) => tournament.unpair(),
        (3, _) if !games.is_empty() => {
            tournament.enter(rng.choice(&games).unwrap().id, rng.choice(OUTCOMES))
        }
        (_, Some(game)) => tournament.enter(game.id, rng.choice(OUTCOMES)),
        (_, None) => tournament.pair(),
    }
}

#[test]
fn no_result_is_lost_however_far_two_tabs_drift() {
    let mut set_aside = 0;
    for seed in 0..150 {
        let mut rng = Rng::with_seed(u64::from(seed));
        let format = [Format::swiss(6), Format::RoundRobin, Format::Knockout][seed as usize % 3];
        let mut both = Tournament::new(&names(6), format, Games::One, seed).unwrap();
        for _ in 0..3 {
            let mut tabs = [both.clone(), both];
            for _ in 0..16 {
                let tab = &mut tabs[usize::from(rng.bool())];
                let before = tab.clone();
                if act(tab, &mut rng).is_err() {
                    assert_eq!(*tab, before, "seed {seed}");
                }
            }
            both = merged(&tabs[0], &tabs[1]);
            let kept = [games(&both), both.set_aside()].concat();
            for game in tabs.iter().flat_map(games).filter(|game| game.outcome.is_some()) {
                let is_kept = kept.iter().any(|kept| kept.id == game.id && kept.outcome.is_some());
                assert!(is_kept, "seed {seed}");
            }
            set_aside += both.set_aside().len();
        }
    }
    assert!(set_aside > 0, "the tabs never paired a round differently");
}
