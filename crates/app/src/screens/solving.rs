//! Finding the moves of a puzzle on the board. The puzzles and the course share it.

use std::rc::Rc;

use baghchal::{Level, Move, Point};
use baghchal_coach::{Contrast, Explanation, Question};

use super::playback::Playback;
use crate::board::{Arrow, BoardView, Input, Tone};
use crate::context::Context;
use crate::effect::{Announcement, Cue, Focus};
use crate::engines::{Job, News, Task};
use crate::learning::{Miss, Puzzle};

/// How much best play answers a wrong move, where it proves nothing in sight.
const DEEP_ANSWER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Gives the next step of the hint.
    Hint,
    ShowSolution,
    StartOver,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Feedback {
    /// No move has been made yet.
    #[default]
    Waiting,
    /// Right so far, with more to find.
    Right,
    Wrong(Miss),
    /// The hint's first step: the piece that makes this move, or the row of this placement.
    Nudge(Move),
    /// The hint's second step.
    Hint(Move),
    Solved,
    /// The player has played the solution after being shown it, which is not solving it either.
    Copied,
    /// The player asked for the solution, which does not count as solving it.
    Revealed,
}

#[derive(Clone, Default)]
pub struct Solving {
    /// There is none until the data has loaded.
    pub puzzle: Option<Rc<Puzzle>>,
    pub feedback: Feedback,
    pub playback: Playback,
    /// Why the player's last move is wrong, or solves it, once the worker has said. Before any
    /// move, why the one that their own game played here was wrong.
    pub explanation: Option<Explanation>,
    question: Option<Question>,
    /// Whether the player has been shown the solution.
    pub(super) is_given_away: bool,
}

impl Solving {
    pub(crate) fn begin(puzzle: Rc<Puzzle>, context: &mut Context) -> Self {
        context.announce(Announcement::Status);
        let question = puzzle.own_mistake.map(|played| Question {
            position: puzzle.start,
            played,
            mistake: Some(Vec::new()),
            better: puzzle.line.first().copied(),
        });
        let playback = Playback::at(puzzle.start);
        Self { playback, puzzle: Some(puzzle), question, ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.feedback, Feedback::Solved | Feedback::Copied | Feedback::Revealed)
    }

    /// The move to find now, if the board is waiting for one.
    pub fn wanted(&self) -> Option<Move> {
        if self.is_over() || self.playback.is_busy() {
            return None;
        }
        self.puzzle.as_ref()?.line.get(self.playback.game.moves().len()).copied()
    }

    pub(crate) fn board(&self) -> BoardView {
        let scene = format!("puzzle {}", self.playback.game.start());
        let mut board = BoardView::of(&self.playback.game, self.wanted().is_some(), scene);
        if let Some(question) = &self.question {
            board.draw(question, self.explanation.as_ref(), Tone::Bad);
        }
        match self.feedback {
            Feedback::Nudge(Move::Place(point)) => {
                let row = Point::all().filter(|other| other.rank() == point.rank());
                board
                    .marks
                    .highlighted
                    .extend(row.filter(|&other| board.position.at(other).is_none()));
            }
            Feedback::Nudge(right) => board.marks.highlighted.extend(right.origin()),
            Feedback::Hint(of) => board.arrows.push(Arrow { of, tone: Tone::Good }),
            _ => {}
        }
        board
    }

    pub(crate) fn job(&self) -> Option<Job> {
        if self.explanation.is_some() {
            return None;
        }
        Some(Job::brief(Task::Explain(self.question.clone()?, Level::Master)))
    }

    pub(crate) fn hear(&mut self, news: News, context: &mut Context) {
        match (news, &self.question) {
            (News::Explanation(found), Some(asked))
                if (found.position, found.played) == (asked.position, asked.played) =>
            {
                if let Feedback::Wrong(miss) = &mut self.feedback {
                    miss.value = miss.value.or(found.after);
                    let line = answer(&found, &miss.line);
                    if !line.is_empty() && (self.playback.is_refuting() || miss.line.is_empty()) {
                        miss.line = line.to_vec();
                        self.playback.answer(miss.played, &miss.line, context);
                    }
                }
                self.explanation = Some(found);
                context.announce(Announcement::Status);
            }
            (News::Trouble(_), _) => self.question = None,
            _ => {}
        }
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) {
        let Some(puzzle) = self.puzzle.clone() else { return };
        if message == Message::StartOver {
            *self = Self { is_given_away: self.is_given_away, ..Self::begin(puzzle, context) };
            return context.focus(Focus::Board);
        }
        if self.is_over()
            || (message == Message::Hint && self.playback.is_busy() && !self.playback.is_refuting())
        {
            return;
        }
        self.playback.take_back();
        let [next, rest @ ..] = &puzzle.line[self.playback.game.moves().len()..] else { return };
        let feedback = match (message, &self.feedback) {
            (Message::Hint, Feedback::Nudge(_) | Feedback::Hint(_)) => Feedback::Hint(*next),
            (Message::Hint, _) => Feedback::Nudge(*next),
            _ => {
                self.playback.show(*next, rest, context);
                self.is_given_away = true;
                Feedback::Revealed
            }
        };
        self.say(feedback, None, context);
    }

    pub(crate) fn take_input(&mut self, input: Input, context: &mut Context) {
        let Some(played) = self.playback.accept(input, self.wanted().is_some(), context) else {
            return;
        };
        let Some(puzzle) = self.puzzle.clone() else { return };
        let index = self.playback.game.moves().len();
        let position = self.playback.game.position();
        let question = |mistake: Option<Vec<Move>>| {
            Some(Question { position, played, mistake, better: puzzle.line.get(index).copied() })
        };
        match (puzzle.miss(index, played), &puzzle.line[index..]) {
            (Some(miss), _) => {
                self.playback.refute(played, &miss.line, context);
                let question = question(Some(miss.line.clone()));
                self.say(Feedback::Wrong(miss), question, context);
            }
            // The reason for this move would give the rest of the solution away.
            (None, &[right, reply, ..]) if right == played => {
                self.playback.show(played, &[reply], context);
                self.say(Feedback::Right, None, context);
            }
            (None, _) if self.is_given_away => {
                self.playback.show(played, &[], context);
                self.say(Feedback::Copied, None, context);
            }
            (None, _) => {
                self.playback.show(played, &[], context);
                context.sound(Cue::Win);
                self.say(Feedback::Solved, question(None), context);
            }
        }
    }

    fn say(&mut self, feedback: Feedback, question: Option<Question>, context: &mut Context) {
        self.feedback = feedback;
        self.question = question;
        self.explanation = None;
        context.announce(Announcement::Status);
    }
}

/// The moves to play on the board after a wrong one, in place of those that are `known`.
fn answer<'a>(explanation: &'a Explanation, known: &[Move]) -> &'a [Move] {
    let line = &explanation.line;
    if explanation.difference.as_ref().is_none_or(|found| found.contrast != Contrast::Deep) {
        return line;
    }
    if known.is_empty() { &line[..line.len().min(DEEP_ANSWER)] } else { &[] }
}
