//! The first lesson's five steps, and a learner's way through them.

use baghchal::{Move, PointSet, Position, Side};

use crate::learn::playback::Playback;
use crate::text::Text;

pub struct Step {
    fen: &'static str,
    /// One right move, shown after a miss. Any that reaches the goal is accepted.
    answer: &'static str,
    /// Whether the position after the learner's move is what was asked for.
    goal: fn(Position) -> bool,
    pub title: Text,
    task: Text,
    praise: Text,
}

pub const STEPS: [Step; 5] = [
    Step {
        fen: "T3T/5/5/5/T3T g 20 0",
        answer: "c1",
        goal: |after| after.threatened_goats().is_empty(),
        title: Text::LessonPlace,
        task: Text::LessonPlaceTask,
        praise: Text::LessonPlaceDone,
    },
    Step {
        fen: "T3T/5/5/1G3/T3T t 19 0",
        answer: "a1xc3",
        goal: |after| after.goats_captured() > 0,
        title: Text::LessonCapture,
        task: Text::LessonCaptureTask,
        praise: Text::LessonCaptureDone,
    },
    Step {
        fen: "T3T/5/2G2/1T3/4T g 19 0",
        answer: "d4",
        goal: |after| after.threatened_goats().is_empty(),
        title: Text::LessonProtect,
        task: Text::LessonProtectTask,
        praise: Text::LessonProtectDone,
    },
    Step {
        fen: "T3T/2G2/1G3/3T1/T4 t 18 0",
        answer: "d2-c3",
        goal: |after| after.threatened_goats().len() > 1,
        title: Text::LessonDouble,
        task: Text::LessonDoubleTask,
        praise: Text::LessonDoubleDone,
    },
    Step {
        fen: "T3T/5/G4/GG3/TGG1T g 15 0",
        answer: "c3",
        goal: |after| !after.trapped_tigers().is_empty(),
        title: Text::LessonTrap,
        task: Text::LessonTrapTask,
        praise: Text::LessonTrapDone,
    },
];

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Standing {
    Fresh,
    Missed,
    Passed,
}

pub struct Learner {
    pub index: usize,
    pub standing: Standing,
    pub playback: Playback,
}

impl Learner {
    pub fn at(index: usize) -> Self {
        let start = STEPS[index].fen.parse().unwrap_or(Position::START);
        Self { index, standing: Standing::Fresh, playback: Playback::at(start) }
    }

    pub fn step(&self) -> &'static Step {
        &STEPS[self.index]
    }

    pub fn can_move(&self) -> bool {
        self.standing != Standing::Passed && !self.playback.is_busy()
    }

    /// The move to point at, once the learner has missed it.
    pub fn help(&self) -> Option<Move> {
        self.step().answer.parse().ok().filter(|_| self.standing == Standing::Missed && self.can_move())
    }

    /// What the teacher is saying.
    pub fn words(&self) -> Text {
        match (self.standing, self.playback.game.start().turn()) {
            (Standing::Passed, _) => self.step().praise,
            _ if !self.playback.is_refuting() => self.step().task,
            (_, Side::Goats) => Text::LessonGoatLost,
            (_, Side::Tigers) => Text::LessonMissed,
        }
    }

    pub fn play(&mut self, chosen: Move) {
        let Some(after) = self.playback.game.position().play(chosen).ok().filter(|_| self.can_move()) else { return };
        if (self.step().goal)(after) {
            self.standing = Standing::Passed;
            self.playback.show(chosen, &save_one_and_lose_one(after).unwrap_or_default());
        } else {
            self.standing = Standing::Missed;
            self.playback.refute(chosen, capture(after, after.goats()).as_slice());
        }
    }
}

/// A jump over one of `prey`.
fn capture(position: Position, prey: PointSet) -> Option<Move> {
    position.moves().iter().copied().find(|jump| jump.captured().is_some_and(|goat| prey.contains(goat)))
}

/// What follows a double threat: the goats block one jump, and the tigers make the other.
fn save_one_and_lose_one(position: Position) -> Option<Vec<Move>> {
    let prey = position.threatened_goats();
    position.moves().iter().find_map(|&block| {
        let next = position.play(block).ok()?;
        let saves_one = prey.into_iter().any(|goat| !next.threatened_goats().contains(goat));
        Some(vec![block, capture(next, prey)?]).filter(|_| saves_one)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(index: usize, chosen: Move) -> Learner {
        let mut learner = Learner::at(index);
        learner.play(chosen);
        learner.playback.settle();
        learner
    }

    #[test]
    fn a_miss_is_taken_back_and_the_help_then_passes_the_step() {
        for (index, step) in STEPS.iter().enumerate() {
            let start: Position = step.fen.parse().unwrap();
            let tries = start.moves().iter().map(|&chosen| after(index, chosen)).collect::<Vec<_>>();
            let misses: Vec<_> = tries.into_iter().filter(|learner| learner.standing == Standing::Missed).collect();
            assert!(!misses.is_empty() && Learner::at(index).help().is_none());
            for mut learner in misses {
                assert_eq!((learner.playback.game.position(), learner.words()), (start, step.task));
                learner.play(learner.help().unwrap());
                assert_eq!((learner.words(), learner.can_move()), (step.praise, false));
            }
        }
    }

    #[test]
    fn a_goat_is_said_to_be_lost_only_when_it_is() {
        for index in 0..STEPS.len() {
            for &chosen in Learner::at(index).playback.game.legal_moves().iter() {
                let mut learner = Learner::at(index);
                learner.play(chosen);
                if learner.words() == Text::LessonGoatLost {
                    assert!(learner.playback.advance().unwrap().captured().is_some());
                }
            }
        }
    }

    #[test]
    fn every_double_threat_goes_on_to_win_a_goat() {
        let tries = Learner::at(3).playback.game.legal_moves();
        let passes = tries.iter().map(|&chosen| after(3, chosen)).filter(|learner| !learner.can_move());
        let captures: Vec<_> = passes.map(|learner| learner.playback.game.position().goats_captured()).collect();
        assert_eq!(captures, [1, 1]);
    }
}
