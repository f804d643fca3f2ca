//! When the computer's opponent has something to say. Each occasion comes once in a game, so that
//! its words stay welcome.

use baghchal::{Level, Position, Side};

use super::state::Play;
use crate::context::Context;
use crate::effect::Announcement;
use crate::games::{Match, PlayerResult};

/// How long a remark stays, unless the game is over.
const REMARK_MS: u32 = 5000;

/// What has happened, as the opponent sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greets,
    Captures,
    LosesGoat,
    Traps,
    IsTrapped,
    Wins,
    Loses,
    Draws,
}

impl Play {
    /// Who is speaking, and about what.
    pub fn remark(&self, context: &Context) -> Option<(Level, Occasion)> {
        let (_, level) = self.game.seats.computer()?;
        if context.saved.settings().talk { Some((level, self.occasion?)) } else { None }
    }

    pub(super) fn greet(&mut self, context: &mut Context) {
        if self.game.line().is_empty() && !self.game.is_over() {
            self.say(Occasion::Greets, context);
        }
    }

    /// To be called after a move, or an ending off the board.
    pub(super) fn react(&mut self, context: &mut Context) {
        if let Some(occasion) = occasion_in(&self.game) {
            self.say(occasion, context);
        }
    }

    pub(super) fn fall_silent(&mut self) {
        self.occasion = None;
        self.remark_wait = None;
    }

    fn say(&mut self, occasion: Occasion, context: &mut Context) {
        self.fall_silent();
        if self.game.seats.computer().is_none() || !context.saved.settings().talk {
            return;
        }
        self.occasion = Some(occasion);
        if !self.game.is_over() {
            self.remark_wait = Some(context.wait(REMARK_MS));
        }
        context.announce(Announcement::Remark);
    }
}

/// The end, or else the game's first capture or first trapped tiger, if the last move made it.
fn occasion_in(game: &Match) -> Option<Occasion> {
    let (computer, _) = game.seats.computer()?;
    if let Some(result) = game.player_result() {
        return Some(match result {
            PlayerResult::Loss => Occasion::Wins,
            PlayerResult::Draw => Occasion::Draws,
            PlayerResult::Win => Occasion::Loses,
        });
    }
    let (latest, earlier) = game.game().positions().split_last()?;
    let is_first = |holds: &dyn Fn(&Position) -> bool| holds(latest) && !earlier.iter().any(holds);
    let has_tigers = computer == Side::Tigers;
    if is_first(&|position| position.goats_captured() > game.start().goats_captured()) {
        return Some(if has_tigers { Occasion::Captures } else { Occasion::LosesGoat });
    }
    // A tiger can also be shut in by a move of its own side, which is nobody's feat.
    let is_goats_doing = latest.turn() == Side::Tigers;
    if is_goats_doing && is_first(&|position| !position.trapped_tigers().is_empty()) {
        return Some(if has_tigers { Occasion::IsTrapped } else { Occasion::Traps });
    }
    None
}
