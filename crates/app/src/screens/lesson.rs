//! The first lesson: six steps, each passed with one move.

use baghchal::{Move, Point, PointSet, Position, Side};

use super::logic::ScreenLogic;
use super::playback::Playback;
use super::view::ScreenView;
use crate::board::{Arrow, BoardView, Input, Objection, Tone};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::engines::Ticket;
use crate::navigation::{Route, Snapshot};
use crate::storage::settings::Settings;

/// Saved once the lesson has been opened.
pub const OPENED: &str = "lesson";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Place,
    Capture,
    Protect,
    DoubleThreat,
    Trap,
    Step,
}

pub struct Exercise {
    pub topic: Topic,
    fen: &'static str,
    /// The points that the task speaks of.
    marked: &'static str,
    /// One right move, shown after a miss. Any that reaches the goal is accepted.
    answer: &'static str,
    /// Whether the position after the learner's move is what was asked for.
    goal: fn(Position) -> bool,
}

pub const EXERCISES: [Exercise; 6] = [
    Exercise {
        topic: Topic::Place,
        fen: "T3T/5/5/5/T3T g 20 0",
        marked: "",
        answer: "c1",
        goal: |after| after.threatened_goats().is_empty(),
    },
    Exercise {
        topic: Topic::Capture,
        fen: "T3T/5/5/1G3/T3T t 19 0",
        marked: "a1 c3",
        answer: "a1xc3",
        goal: |after| after.goats_captured() > 0,
    },
    Exercise {
        topic: Topic::Protect,
        fen: "T3T/5/2G2/1T3/4T g 19 0",
        marked: "b2",
        answer: "d4",
        goal: |after| after.threatened_goats().is_empty(),
    },
    Exercise {
        topic: Topic::DoubleThreat,
        fen: "T3T/2G2/1G3/3T1/T4 t 18 0",
        marked: "b3 c4",
        answer: "d2-c3",
        goal: |after| after.threatened_goats().len() > 1,
    },
    Exercise {
        topic: Topic::Trap,
        fen: "T3T/5/G4/GG3/TGG1T g 15 0",
        marked: "a1",
        answer: "c3",
        goal: |after| !after.trapped_tigers().is_empty(),
    },
    Exercise {
        topic: Topic::Step,
        fen: "TGGGT/GGGGG/GG1GG/GGGGG/TGGGT g 0 0",
        marked: "c2",
        answer: "c2-c3",
        goal: |after| after.outcome().is_some(),
    },
];

impl Exercise {
    /// What is saved once this is passed.
    pub fn token(&self) -> String {
        format!("lesson {}", self.fen)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Goes to the exercise with this index.
    Choose(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    NotTried,
    Missed,
    Passed,
}

#[derive(Clone)]
pub struct Lesson {
    pub index: usize,
    pub progress: Progress,
    pub playback: Playback,
}

impl Lesson {
    pub(crate) fn open(index: usize, context: &mut Context) -> Self {
        let index = index.min(EXERCISES.len() - 1);
        let start = EXERCISES[index].fen.parse().expect("the lesson's positions are valid");
        context.mark_done(OPENED);
        context.announce(Announcement::Status);
        Self { index, progress: Progress::NotTried, playback: Playback::at(start) }
    }

    pub fn exercise(&self) -> &'static Exercise {
        &EXERCISES[self.index]
    }

    /// The move to point at, once the learner has missed it.
    pub fn help(&self) -> Option<Move> {
        if self.progress != Progress::Missed || !self.can_move() {
            return None;
        }
        self.exercise().answer.parse().ok()
    }

    /// Whether the move that is being refuted lets a tiger jump a goat of the learner's.
    pub fn has_lost_goat(&self) -> bool {
        let after = self.playback.game.positions().get(1);
        after.is_some_and(|after| {
            after.turn() == Side::Tigers && !after.threatened_goats().is_empty()
        })
    }

    fn can_move(&self) -> bool {
        self.progress != Progress::Passed && !self.playback.is_busy()
    }

    pub(super) fn update(
        &mut self,
        Message::Choose(index): Message,
        context: &mut Context,
    ) -> Option<Route> {
        *self = Self::open(index, context);
        context.focus(Focus::Board);
        None
    }
}

impl ScreenView for Lesson {
    fn board(&self, _: Settings) -> Option<BoardView> {
        let mut board =
            BoardView::of(&self.playback.game, self.can_move(), self.exercise().token());
        board.arrows.extend(self.help().map(|of| Arrow { of, tone: Tone::Good }));
        if self.can_move() {
            board
                .marks
                .highlighted
                .extend(self.exercise().marked.split(' ').flat_map(str::parse::<Point>));
        }
        Some(board)
    }

    fn near_side(&self) -> Side {
        self.playback.game.start().turn()
    }

    fn objection(&self) -> Option<Objection> {
        self.playback.objection
    }
}

impl ScreenLogic for Lesson {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Lesson(self.index)
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        let Some(chosen) = self.playback.accept(input, self.can_move(), context) else { return };
        let Ok(after) = self.playback.game.position().play(chosen) else { return };
        if (self.exercise().goal)(after) {
            self.progress = Progress::Passed;
            self.playback.show(chosen, &save_one_and_lose_one(after).unwrap_or_default(), context);
            context.mark_done(&self.exercise().token());
        } else {
            self.progress = Progress::Missed;
            self.playback.refute(chosen, capture(after, after.goats()).as_slice(), context);
        }
        context.announce(Announcement::Status);
    }

    fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        if self.playback.wake(ticket, context) {
            context.announce(Announcement::Status);
        }
    }
}

/// A jump over one of `prey`.
fn capture(position: Position, prey: PointSet) -> Option<Move> {
    position
        .moves()
        .iter()
        .copied()
        .find(|jump| jump.captured().is_some_and(|goat| prey.contains(goat)))
}

/// What follows a double threat: the goats block one jump, and the tigers make the other.
fn save_one_and_lose_one(position: Position) -> Option<Vec<Move>> {
    let prey = position.threatened_goats();
    position.moves().iter().find_map(|&block| {
        let next = position.play(block).ok()?;
        let saves_one = prey.into_iter().any(|goat| !next.threatened_goats().contains(goat));
        if saves_one { Some(vec![block, capture(next, prey)?]) } else { None }
    })
}
