//! Whether the low rungs play with purpose, from their games against scripted players.

use std::fmt;

use baghchal::{Engine, Game, Level, Move, Position, Side};
use fastrand::Rng;

use crate::play::beginner::{aimless_move, beginners_move, careful_move};
use crate::play::player::{Player, play_out, winner};

const RUNGS: [Level; 5] = [Level::Rung1, Level::Easy, Level::Rung3, Level::Rung4, Level::Normal];
/// The goats in hand once sixteen are placed.
const AFTER_SIXTEEN: u8 = 4;

pub fn measure(games: usize, seed: u64) {
    println!(
        "rung\ttakes\tthreatens\tdraws blood\tturns back as tigers\tas goats\t\
         loses to care as tigers\tas goats"
    );
    for rung in RUNGS {
        let purpose = Purpose::of(rung, games, seed);
        let shares = [
            purpose.takes,
            purpose.threatens,
            purpose.draws_blood,
            purpose.tigers_turn_back,
            purpose.goats_turn_back,
            purpose.tigers_lose,
            purpose.goats_lose,
        ];
        println!("{rung}\t{}", shares.map(|share| share.to_string()).join("\t"));
    }
}

/// How often something was done, of the times that it could have been.
#[derive(Clone, Copy, Default)]
struct Share {
    done: u32,
    chances: u32,
}

impl Share {
    fn note(&mut self, is_done: bool) {
        self.done += u32::from(is_done);
        self.chances += 1;
    }

    fn percent(self) -> f64 {
        100.0 * f64::from(self.done) / f64::from(self.chances)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% of {}", self.percent(), self.chances)
    }
}

#[derive(Default)]
struct Purpose {
    /// Captures, of the turns that offer one.
    takes: Share,
    /// Steps that threaten a goat, of the turns that offer one and no capture, against the aimless
    /// player's placements.
    threatens: Share,
    /// Games against the aimless player with a capture before the seventeenth goat is placed.
    draws_blood: Share,
    /// Steps that undo the side's last move, of the turns that offer that and a safe other move.
    tigers_turn_back: Share,
    goats_turn_back: Share,
    /// Games lost to the careful beginner.
    tigers_lose: Share,
    goats_lose: Share,
}

impl Purpose {
    /// The rung plays this many games on each side against each scripted player.
    fn of(rung: Level, games: usize, seed: u64) -> Self {
        let engine = &mut Engine::new();
        let rng = &mut Rng::with_seed(seed);
        let mut play = |goats, tigers| play_out(Game::default(), goats, tigers, engine, rng);
        let rung = Player::Rung(rung);
        let scripts = [aimless_move, beginners_move, careful_move].map(Player::Script);
        let mut purpose = Self::default();
        for _ in 0..games {
            let as_tigers = scripts.map(|script| play(script, rung));
            let [aimless, _, careful] = &as_tigers;
            purpose.note_hunt(aimless);
            purpose.tigers_lose.note(winner(careful) == Some(Side::Goats));
            for game in &as_tigers {
                note_captures(&mut purpose.takes, game);
                note_turning_back(&mut purpose.tigers_turn_back, game, Side::Tigers);
            }
            let as_goats = scripts.map(|script| play(rung, script));
            let [.., careful] = &as_goats;
            purpose.goats_lose.note(winner(careful) == Some(Side::Tigers));
            for game in &as_goats {
                note_turning_back(&mut purpose.goats_turn_back, game, Side::Goats);
            }
        }
        purpose
    }

    fn note_hunt(&mut self, game: &Game) {
        for (position, played) in turns(game, Side::Tigers) {
            let threatens = |mv| !after(position, mv).threatened_goats().is_empty();
            let is_quiet = position.goats_in_hand() > 0 && position.threatened_goats().is_empty();
            if is_quiet && position.moves().into_iter().any(threatens) {
                self.threatens.note(threatens(played));
            }
        }
        let mut early = game.positions().iter().filter(|at| at.goats_in_hand() >= AFTER_SIXTEEN);
        self.draws_blood.note(early.any(|position| position.goats_captured() > 0));
    }
}

fn note_captures(takes: &mut Share, game: &Game) {
    for (position, played) in turns(game, Side::Tigers) {
        if !position.threatened_goats().is_empty() {
            takes.note(played.captured().is_some());
        }
    }
}

fn note_turning_back(turns_back: &mut Share, game: &Game, side: Side) {
    for ((_, last), (position, played)) in turns(game, side).zip(turns(game, side).skip(1)) {
        let Move::Step { from, to } = last else { continue };
        let back = Move::Step { from: to, to: from };
        let moves = position.moves();
        let has_choice = moves.iter().any(|&mv| mv != back && is_safe(position, mv));
        if moves.contains(&back) && has_choice {
            turns_back.note(played == back);
        }
    }
}

/// Whether no reply captures or wins.
fn is_safe(position: Position, mv: Move) -> bool {
    let next = after(position, mv);
    let harms = |reply: Move| reply.captured().is_some() || after(next, reply).outcome().is_some();
    !next.moves().into_iter().any(harms)
}

/// A side's moves, each with the position before it.
fn turns(game: &Game, side: Side) -> impl Iterator<Item = (Position, Move)> {
    let all = game.positions().iter().copied().zip(game.moves().iter().copied());
    all.filter(move |(position, _)| position.turn() == side)
}

fn after(position: Position, mv: Move) -> Position {
    baghchal::internals::after(&position, mv)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_low_rungs_hunt_take_most_goats_and_do_not_turn_back() {
        for &rung in &RUNGS[..4] {
            let purpose = Purpose::of(rung, 100, 1);
            let Purpose { takes, threatens, draws_blood, .. } = purpose;
            assert!(takes.percent() >= 80.0, "{rung} takes {takes}");
            assert!(threatens.percent() >= 50.0, "{rung} threatens {threatens}");
            assert!(draws_blood.percent() >= 75.0, "{rung} draws blood in {draws_blood}");
            for turns_back in [purpose.tigers_turn_back, purpose.goats_turn_back] {
                assert!(turns_back.percent() < 1.0, "{rung} turns back {turns_back}");
            }
        }
    }

    #[test]
    fn a_careful_beginner_often_beats_the_first_rung_on_either_side() {
        let purpose = Purpose::of(Level::Rung1, 100, 1);
        for loses in [purpose.tigers_lose, purpose.goats_lose] {
            assert!(loses.percent() >= 33.0, "{loses}");
        }
    }
}
