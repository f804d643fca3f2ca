//! One plan of the opening guide: its lines to step through, and a drill.

use baghchal::{Game, Side};

use super::drill::Drill;
use super::logic::ScreenLogic;
use super::view::ScreenView;
use crate::Shortcut;
use crate::board::{BoardView, Input, Objection, Step};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::engines::Ticket;
use crate::learning::{Plan, Variation};
use crate::navigation::{Route, Snapshot};
use crate::storage::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    ShowMain,
    /// Shows the plan's trap with this index.
    ShowTrap(usize),
    /// Starts a drill, against replies that are drawn afresh.
    Drill,
    Hint,
}

#[derive(Clone)]
pub struct Opening {
    pub plan: &'static Plan,
    pub trap: Option<&'static Variation>,
    /// How many moves of the main line, or of the trap, the board shows.
    pub shown: usize,
    pub drill: Option<Drill>,
}

impl Opening {
    /// A plan that has come back opens on its drill, since its lines would give the answers away.
    pub(crate) fn open(id: &str, context: &mut Context) -> Option<Self> {
        let plan = Plan::named(id)?;
        let mut screen = Self::reading(plan);
        if context.saved.is_plan_due(plan, context.now.day()) {
            screen.drill = Some(Drill::begin(plan, context));
        }
        context.announce(Announcement::Status);
        Some(screen)
    }

    /// The line that is being read.
    pub fn line(&self) -> &'static Game {
        &self.trap.unwrap_or(self.plan.main()).game
    }

    pub(super) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::ShowMain => *self = Self::reading(self.plan),
            Message::ShowTrap(index) => {
                let trap = self.plan.traps.get(index)?;
                *self = Self { trap: Some(trap), shown: trap.from + 1, ..Self::reading(self.plan) };
            }
            Message::Drill => self.drill = Some(Drill::begin(self.plan, context)),
            Message::Hint => self.drill.as_mut()?.give_hint(context),
        }
        context.announce(Announcement::Status);
        context.focus(Focus::BoardInView);
        None
    }

    /// It opens on the plan's goal, which its idea describes.
    fn reading(plan: &'static Plan) -> Self {
        Self { plan, trap: None, shown: plan.main().game.moves().len(), drill: None }
    }
}

impl ScreenView for Opening {
    fn board(&self, _: Settings) -> Option<BoardView> {
        Some(match &self.drill {
            Some(drill) => drill.board(),
            None => BoardView::at(self.line(), self.shown, self.plan.token()),
        })
    }

    fn near_side(&self) -> Side {
        self.plan.side
    }

    fn objection(&self) -> Option<Objection> {
        self.drill.as_ref()?.playback.objection
    }
}

impl ScreenLogic for Opening {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Opening(self.plan.id.into())
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        if let Some(drill) = &mut self.drill {
            drill.take_input(input, context);
        }
    }

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        if let Shortcut::Step(step) = shortcut {
            self.step(step, context);
        } else if shortcut == Shortcut::Hint {
            self.update(Message::Hint, context);
        }
    }

    fn step(&mut self, step: Step, context: &mut Context) {
        let line = self.line();
        let shown = step.from(self.shown, line.moves().len());
        if self.drill.is_some() || shown == self.shown {
            return;
        }
        self.shown = shown;
        if let Some(last) = shown.checked_sub(1) {
            context.present_move(line.positions()[last], line.moves()[last]);
        }
    }

    fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        if let Some(drill) = &mut self.drill {
            drill.playback.wake(ticket, context);
        }
    }
}
