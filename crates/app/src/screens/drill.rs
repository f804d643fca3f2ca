//! A plan of the opening guide, played from memory against one of its replies.

use baghchal::{Move, Side};
use baghchal_coach::grade::Grade;

use super::playback::Playback;
use crate::board::{Arrow, BoardView, Input, Tone};
use crate::context::Context;
use crate::effect::Announcement;
use crate::learning::{Plan, Variation};

#[derive(Clone)]
pub struct Drill {
    pub feedback: Feedback,
    /// Whether there has been no wrong move and no hint.
    pub is_clean: bool,
    pub(super) playback: Playback,
    plan: &'static Plan,
    line: &'static Variation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Waiting,
    Right,
    /// The player's move was as good, but the plan has this one.
    OffPlan(Move),
    /// It was better, as it can be in a plan that starts with a slip.
    Better(Move),
    /// The grade of the player's move, and that of the plan's.
    Worse(Grade, Grade),
    Hint(Move),
    Finished,
}

impl Drill {
    pub(super) fn begin(plan: &'static Plan, context: &mut Context) -> Self {
        let line = &plan.lines[context.new_seed() as usize % plan.lines.len()];
        let mut playback = Playback::default();
        if plan.side == Side::Tigers {
            playback.show(line.game.moves()[0], &[], context);
        }
        Self { feedback: Feedback::Waiting, is_clean: true, playback, plan, line }
    }

    pub(super) fn board(&self) -> BoardView {
        let mut board = BoardView::of(&self.playback.game, self.can_move(), "drill".into());
        if let Feedback::OffPlan(of) | Feedback::Better(of) | Feedback::Hint(of) = self.feedback
            && self.can_move()
        {
            board.arrows.push(Arrow { of, tone: Tone::Good });
        }
        board
    }

    pub(super) fn give_hint(&mut self, context: &mut Context) {
        if self.can_move() {
            self.feedback = Feedback::Hint(self.line.game.moves()[self.index()]);
            self.slip(context);
        }
    }

    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) {
        let Some(chosen) = self.playback.accept(input, self.can_move(), context) else { return };
        let index = self.index();
        let planned = self.line.game.moves()[index];
        let grades = self.line.grade_of(index, chosen).zip(self.line.grade_of(index, planned));
        match grades {
            _ if chosen == planned => self.go_on(context),
            Some((grade, best)) if grade.is_worse_for(self.plan.side, best) => {
                self.feedback = Feedback::Worse(grade, best);
                self.playback.refute(chosen, self.punishment(chosen), context);
                self.slip(context);
            }
            Some((grade, best)) if grade != best => self.feedback = Feedback::Better(planned),
            _ => self.feedback = Feedback::OffPlan(planned),
        }
        context.announce(Announcement::Status);
    }

    fn can_move(&self) -> bool {
        self.feedback != Feedback::Finished && !self.playback.is_busy()
    }

    fn index(&self) -> usize {
        self.playback.game.moves().len()
    }

    fn go_on(&mut self, context: &mut Context) {
        let rest = &self.line.game.moves()[self.index()..];
        self.playback.show(rest[0], rest.get(1..2).unwrap_or_default(), context);
        if rest.len() > 2 {
            self.feedback = Feedback::Right;
            return;
        }
        self.feedback = Feedback::Finished;
        if self.is_clean {
            context.record_drill(self.plan, true);
        }
    }

    fn slip(&mut self, context: &mut Context) {
        self.is_clean = false;
        context.record_drill(self.plan, false);
    }

    /// What follows a wrong move, if it is one of the plan's traps.
    fn punishment(&self, wrong: Move) -> &'static [Move] {
        let played = [self.playback.game.moves(), &[wrong]].concat();
        let mut traps = self.plan.traps.iter();
        traps.find_map(|trap| trap.game.moves().strip_prefix(&played[..])).unwrap_or_default()
    }
}
