use baghchal_club::{Format, Games, Outcome, Tournament};

use crate::{ids, pair, play_round, start, win_for};

/// Four players all meet. Each of `wins` is a winner and a loser, and the other games are drawn.
fn all_meet(format: Format, wins: &[[usize; 2]]) -> Tournament {
    let mut tournament = start(4, format, Games::One);
    let ids = ids(&tournament);
    while !tournament.is_finished() {
        for pairing in pair(&mut tournament).pairings {
            let game = pairing.games[0].id;
            let won =
                wins.iter().find(|win| win.iter().all(|&i| pairing.players.contains(&ids[i])));
            let outcome = won.map_or(Some(Outcome::Draw), |win| win_for(ids[win[0]], game));
            tournament.enter(game, outcome).unwrap();
        }
    }
    tournament
}

fn table(tournament: &Tournament) -> Vec<String> {
    let rows = tournament.standings().into_iter().map(|row| {
        let name = tournament.player(row.player).unwrap().name();
        format!("{} {name} {} {:?}", row.place, row.points, row.tie_breaks)
    });
    rows.collect()
}

const WINS: [[usize; 2]; 6] = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];

#[test]
fn a_round_robin_looks_first_at_the_direct_encounter() {
    assert_eq!(
        table(&all_meet(Format::RoundRobin, &WINS)),
        [
            "1 P2 2 [1.0, 3.0, 2.0]",
            "2 P1 2 [0.0, 2.0, 2.0]",
            "3 P3 1 [1.0, 1.0, 1.0]",
            "4 P4 1 [0.0, 2.0, 1.0]",
        ]
    );
}

#[test]
fn a_swiss_looks_first_at_the_opponents() {
    assert_eq!(
        table(&all_meet(Format::swiss(4), &WINS)),
        [
            "1 P2 2 [4.0, 3.0, 0.0, 2.0]",
            "2 P1 2 [4.0, 2.0, 0.0, 2.0]",
            "3 P4 1 [5.0, 2.0, 0.0, 1.0]",
            "4 P3 1 [5.0, 1.0, 0.0, 1.0]",
        ]
    );
}

#[test]
fn those_whom_nothing_parts_share_a_place() {
    let podium = all_meet(Format::RoundRobin, &[[3, 0], [3, 1], [3, 2]]).podium().unwrap();
    assert_eq!(podium.iter().map(|row| row.place).collect::<Vec<_>>(), [1, 2, 2, 2]);
}

#[test]
fn a_swiss_bye_scores_as_a_won_pairing_but_is_no_win() {
    let mut tournament = start(3, Format::swiss(3), Games::Two);
    let bye = play_round(&mut tournament).byes[0];
    let row = tournament.standings().into_iter().find(|row| row.player == bye).unwrap();
    assert_eq!(row.points, 2.0);
    assert_eq!(row.tie_breaks, [2.0, 4.0, 0.0, 0.0]);
}
