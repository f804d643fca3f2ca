mod export;
mod knockout;
mod merge;
mod roster;
mod round_robin;
mod saved;
mod standings;
mod swiss;
mod tournament;

use baghchal_club::{Format, GameId, Games, Outcome, Pairing, PlayerId, Round, Tournament};

const OUTCOMES: [Outcome; 3] = [Outcome::GoatsWin, Outcome::TigersWin, Outcome::Draw];

fn names(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("P{number}")).collect()
}

fn start(players: usize, format: Format, games: Games) -> Tournament {
    Tournament::new(&names(players), format, games, 7).unwrap()
}

fn ids(tournament: &Tournament) -> Vec<PlayerId> {
    tournament.players().iter().map(|player| player.id()).collect()
}

fn pair(tournament: &mut Tournament) -> Round {
    tournament.pair().unwrap();
    tournament.rounds().pop().unwrap()
}

fn win_for(player: PlayerId, game: GameId) -> Option<Outcome> {
    Some(if game.goats == player { Outcome::GoatsWin } else { Outcome::TigersWin })
}

fn win(tournament: &mut Tournament, pairing: &Pairing, player: PlayerId) {
    for game in &pairing.games {
        tournament.enter(game.id, win_for(player, game.id)).unwrap();
    }
}

/// Plays a round in which whoever was entered earlier wins.
fn play_round(tournament: &mut Tournament) -> Round {
    let order = ids(tournament);
    let round = pair(tournament);
    for pairing in &round.pairings {
        let winner = order.iter().find(|id| pairing.players.contains(id)).unwrap();
        win(tournament, pairing, *winner);
    }
    round
}

fn play_out(tournament: &mut Tournament) {
    while !tournament.is_finished() {
        play_round(tournament);
    }
}

fn reopened(tournament: &Tournament) -> Tournament {
    serde_json::from_str(&serde_json::to_string(tournament).unwrap()).unwrap()
}
