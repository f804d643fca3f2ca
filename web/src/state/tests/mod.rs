//! The reducer's tests, and the session that drives it for them and for storage's.

mod opening;
mod playing;
mod results;

use std::ops::Deref;

use super::*;

/// The tiger on a1 paces while the goats wall all four in. `b1` then closes the trap.
pub const BEFORE_THE_TRAP: &str = "b5 a1-b1 c5 b1-a1 d5 a1-b1 a4 b1-a1 b4 a1-b1 d4 b1-a1 e4 a1-b1 a3 b1-a1 \
    c3 a1-b1 e3 b1-a1 a2 a1-b1 b2 b1-a1 d2 a1-b1 e2 b1-a1 c1 a1-b1 d1 b1-a1";

/// A state and a clock, which moves on a millisecond at each action.
pub struct Session {
    pub state: State,
    pub now: u64,
}

impl Deref for Session {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Session {
    pub fn new() -> Self {
        Self { state: State::new(Saved::default(), Settings::default(), 0), now: 1_800_000_000_000 }
    }

    pub fn at(link: &str) -> Self {
        let mut session = Self::new();
        session.follow(link);
        session
    }

    pub fn send(&mut self, action: Action) -> Option<Event> {
        self.now += 1;
        self.state.reduce(action, self.now)
    }

    pub fn follow(&mut self, link: &str) -> Option<Event> {
        self.send(Action::Follow(link.into()))
    }

    /// Plays for whoever is to move, and gives the last event.
    pub fn play(&mut self, moves: &str) -> Option<Event> {
        let mut event = None;
        for chosen in moves.split_whitespace().map(|text| text.parse().unwrap()) {
            let answer = Action::Answer { revision: self.revision, chosen };
            event = self.send(if self.computer_turn().is_some() { answer } else { Action::Play(chosen) });
        }
        event
    }

    pub fn win_as_goats(&mut self) {
        self.play(BEFORE_THE_TRAP);
        self.play("b1");
    }

    pub fn resign(&mut self) {
        self.send(Action::Resign);
        self.send(Action::Confirm);
    }

    pub fn moves(&self) -> String {
        self.current().game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}
