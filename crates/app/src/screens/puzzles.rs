//! The puzzles' screen.

use baghchal::{Level, Move};
use baghchal_coach::{Explanation, Question};

use super::playback::Playback;
use crate::board::{BoardView, Input, Tone};
use crate::catalogue::{self, Grade, Puzzle};
use crate::context::Context;
use crate::effect::{Announcement, Cue, Focus};
use crate::engines::{Job, News, Task};
use crate::place::Place;
use crate::route::PuzzleChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Goes to the puzzle with this index, or starts it over.
    Choose(usize),
    /// Goes to the next unsolved puzzle.
    Next,
    ShowSolution,
    /// Has the list show this grade.
    List(Grade),
    /// Fetches the puzzles again after a failure.
    Reload,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// No move has been made yet.
    Waiting,
    /// Right so far, with more to find.
    Right,
    /// The wrong move, and what punishes it.
    Wrong(Move, Vec<Move>),
    Solved,
    /// The player asked for the solution, which does not count as solving it.
    Revealed,
}

#[derive(Clone)]
pub struct Puzzles {
    /// The index of the puzzle on the board. There is none until the puzzles have loaded.
    pub current: Option<usize>,
    pub feedback: Feedback,
    pub playback: Playback,
    /// Why the player's last move is wrong, or solves it, once the worker has said.
    pub explanation: Option<Explanation>,
    question: Option<Question>,
    /// The grade that the list shows.
    pub listed: Grade,
    /// The puzzle on the board, or the one to show once they have loaded.
    choice: PuzzleChoice,
}

impl Puzzles {
    pub(crate) fn open(choice: PuzzleChoice, context: &mut Context) -> Self {
        let mut screen = Self::waiting(choice);
        context.want_puzzles();
        screen.follow_catalogue(context);
        screen
    }

    fn waiting(choice: PuzzleChoice) -> Self {
        Self {
            current: None,
            feedback: Feedback::Waiting,
            playback: Playback::default(),
            explanation: None,
            question: None,
            listed: Grade::Easy,
            choice,
        }
    }

    /// Shows the chosen puzzle, as soon as the catalogue has it.
    pub(crate) fn follow_catalogue(&mut self, context: &mut Context) {
        let puzzles = context.catalogue.puzzles();
        let Some(last) = puzzles.len().checked_sub(1) else { return context.announce(Announcement::Status) };
        let index = match &self.choice {
            PuzzleChoice::FirstUnsolved => None,
            PuzzleChoice::OfTheDay => context.catalogue.of_the_day(context.now.day()),
            PuzzleChoice::At(fen) => puzzles.iter().position(|puzzle| puzzle.fen == *fen),
        };
        self.begin(index.unwrap_or_else(|| unsolved_after(last, context)), context);
    }

    pub fn puzzle<'a>(&self, context: &'a Context) -> Option<&'a Puzzle> {
        context.catalogue.puzzles().get(self.current?)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.feedback, Feedback::Solved | Feedback::Revealed)
    }

    fn can_move(&self) -> bool {
        self.current.is_some() && !self.is_over() && !self.playback.is_busy()
    }

    pub(super) fn board(&self) -> BoardView {
        let scene = format!("puzzle {}", self.playback.game.start());
        let mut board = BoardView::of(&self.playback.game, self.can_move(), scene);
        if let Some(question) = &self.question {
            board.draw(question, self.explanation.as_ref(), Tone::Bad);
        }
        board
    }

    pub(super) fn job(&self) -> Option<Job> {
        let question = self.question.clone().filter(|_| self.explanation.is_none())?;
        Some(Job::brief(Task::Explain(question, Level::Master)))
    }

    pub(super) fn hear(&mut self, news: News, context: &mut Context) {
        match (news, &self.question) {
            (News::Explanation(found), Some(asked))
                if (found.position, found.played) == (asked.position, asked.played) =>
            {
                if let Feedback::Wrong(wrong, line) = &mut self.feedback
                    && self.playback.is_refuting()
                    && !found.line.is_empty()
                {
                    line.clone_from(&found.line);
                    self.playback.answer(*wrong, line, context);
                }
                self.explanation = Some(found);
                context.announce(Announcement::Status);
            }
            (News::Trouble(_), _) => self.question = None,
            _ => {}
        }
    }

    pub(super) fn place(&self) -> Place {
        Place::Puzzles(if let PuzzleChoice::At(fen) = &self.choice { Some(fen.clone()) } else { None })
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) {
        match (message, self.current) {
            (Message::Reload, _) => context.want_puzzles(),
            (Message::List(grade), _) => self.listed = grade,
            (Message::Choose(index), _) => {
                self.begin(index, context);
                context.focus(Focus::Board);
            }
            (Message::Next, Some(current)) => self.update(Message::Choose(unsolved_after(current, context)), context),
            (Message::Next, None) => {}
            (Message::ShowSolution, _) => self.show_solution(context),
        }
    }

    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) {
        let Some(chosen) = self.playback.accept(input, self.can_move(), context) else { return };
        let catalogue = context.catalogue.clone();
        let Some(puzzle) = self.current.and_then(|index| catalogue.puzzles().get(index)) else { return };
        let (index, position) = (self.playback.game.moves().len(), self.playback.game.position());
        self.feedback = match puzzle.line[index..] {
            [right] if right == chosen => {
                self.playback.show(chosen, &[], context);
                context.sound(Cue::Win);
                context.mark_done(&puzzle.token());
                Feedback::Solved
            }
            [right, reply, ..] if right == chosen => {
                self.playback.show(chosen, &[reply], context);
                Feedback::Right
            }
            _ => {
                let line = puzzle.refutation(index, chosen).unwrap_or_default();
                self.playback.refute(chosen, &line, context);
                Feedback::Wrong(chosen, line)
            }
        };
        let mistake = if let Feedback::Wrong(_, line) = &self.feedback { Some(line.clone()) } else { None };
        // The reason for a right move would give the rest of the solution away.
        self.question = (self.feedback != Feedback::Right).then_some(Question { position, played: chosen, mistake });
        self.explanation = None;
        context.announce(Announcement::Status);
    }

    fn begin(&mut self, index: usize, context: &mut Context) {
        let Some(puzzle) = context.catalogue.puzzles().get(index) else { return };
        *self = Self {
            current: Some(index),
            playback: Playback::at(puzzle.start),
            listed: puzzle.grade,
            ..Self::waiting(PuzzleChoice::At(puzzle.fen.clone()))
        };
        context.announce(Announcement::Status);
    }

    /// Plays out what is left of the line.
    fn show_solution(&mut self, context: &mut Context) {
        let Some(line) = self.puzzle(context).filter(|_| !self.is_over()).map(|puzzle| puzzle.line.clone()) else {
            return;
        };
        self.playback.take_back();
        if let [first, rest @ ..] = &line[self.playback.game.moves().len()..] {
            self.playback.show(*first, rest, context);
            self.feedback = Feedback::Revealed;
            self.question = None;
            self.explanation = None;
            context.announce(Announcement::Status);
        }
    }
}

fn unsolved_after(index: usize, context: &Context) -> usize {
    let puzzles = context.catalogue.puzzles();
    catalogue::next(index, puzzles.len(), &|other| context.saved.is_done(&puzzles[other].token()))
}
