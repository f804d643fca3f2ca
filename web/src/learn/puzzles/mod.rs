//! The puzzles' screen.

mod attempt;
mod catalogue;
mod shelf;

use baghchal::{Move, Outcome, Side};
use yew::prelude::*;

use super::activity::{Activity, Command, Desk, Mood, Scene, focus_board};
use super::playback::{Playback, write_line};
use crate::sound::{self, Cue};
use crate::state::{Action, Dialog};
use crate::{announcer::announce, offline, text::Text, ui, words};
use attempt::{Attempt, Feedback};
use catalogue::{Grade, Puzzle, Theme};

#[derive(Default)]
pub struct Puzzles {
    /// Empty until they have loaded.
    all: Vec<Puzzle>,
    has_failed: bool,
    current: usize,
    attempt: Attempt,
    /// The grade that the list shows.
    listed: usize,
}

impl Puzzle {
    /// What is saved once this is solved.
    fn token(&self) -> String {
        format!("puzzle {}", self.fen)
    }

    fn aim(&self) -> Text {
        [Text::PuzzleTrap, Text::PuzzleCapture, Text::PuzzleDefend][self.theme as usize]
    }

    fn task(&self) -> String {
        let length = self.line.len().div_ceil(2);
        let moves = if length == 1 { Text::PuzzleOneMove } else { Text::PuzzleMoves }.with(&[&length]);
        Text::PuzzleTask.with(&[&words::side(self.start.turn()), &moves])
    }
}

impl Grade {
    fn name(self) -> Text {
        [Text::PuzzleEasy, Text::PuzzleMedium, Text::PuzzleHard][self as usize]
    }
}

impl Puzzles {
    fn is_solved(&self, index: usize, desk: &Desk) -> bool {
        desk.app.saved.has_learnt(&self.all[index].token())
    }

    fn unsolved_after(&self, index: usize, desk: &Desk) -> usize {
        catalogue::next(index, self.all.len(), &|other| self.is_solved(other, desk))
    }

    /// By the player's own calendar.
    fn of_today(&self) -> usize {
        let now = js_sys::Date::new_0();
        let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
        catalogue::of_the_day((minutes / 1_440.0) as u32, self.all.len())
    }

    fn begin(&mut self, index: usize) {
        (self.current, self.attempt) = (index, Attempt::new(&self.all[index]));
        // The task may be the same words as the last, which would leave a new puzzle unannounced.
        announce(&format!("{}: {}", Text::PuzzleNumber.with(&[&(index + 1)]), self.all[index].aim()));
    }

    fn heading(&self, puzzle: &Puzzle, desk: &Desk) -> Html {
        let name = if self.current == self.of_today() { Text::PuzzleOfTheDay } else { Text::PuzzleNumber };
        let about = format!("{} · {}", name.with(&[&(self.current + 1)]), puzzle.grade.name());
        let class = if self.is_solved(self.current, desk) { "muted done" } else { "muted" };
        ui::element("h2", "", vec![puzzle.aim().into(), " ".into(), ui::text("small", class, &about)])
    }
}

impl Activity for Puzzles {
    fn playback(&mut self) -> &mut Playback {
        &mut self.attempt.playback
    }

    fn can_move(&self) -> bool {
        !self.all.is_empty() && self.attempt.can_move()
    }

    fn play(&mut self, chosen: Move, desk: &Desk) {
        let puzzle = &self.all[self.current];
        self.attempt.play(puzzle, chosen);
        if matches!(self.attempt.feedback, Feedback::Solved) {
            sound::play(Cue::Win);
            desk.app.send(Action::Learnt(puzzle.token()));
        }
    }

    fn handle(&mut self, command: Command, desk: &Desk) {
        match command {
            Command::Start => {
                self.has_failed = false;
                offline::fetch_text("puzzles.tsv", desk.send.reform(Command::Loaded));
            }
            Command::Loaded(file) => {
                self.all = file.and_then(|file| catalogue::parse(&file)).unwrap_or_default();
                self.has_failed = self.all.is_empty();
                if let Some(last) = self.all.len().checked_sub(1) {
                    self.begin(self.unsolved_after(last, desk));
                }
            }
            Command::Go(index) => {
                self.begin(index);
                if desk.app.dialog.is_some() {
                    desk.app.send(Action::Back);
                } else {
                    focus_board();
                }
            }
            Command::Watch => self.attempt.reveal(&self.all[self.current]),
            Command::Open(_) => {
                self.listed = self.all[self.current].grade as usize;
                desk.app.send(Action::Show(Dialog::OfScreen));
            }
            Command::Choose(_, grade) => self.listed = grade,
            _ => {}
        }
    }

    fn status(&self) -> (Mood, String) {
        let Some(puzzle) = self.all.get(self.current) else {
            let (mood, text) =
                if self.has_failed { (Mood::Wrong, Text::PuzzlesFailed) } else { (Mood::Plain, Text::PuzzlesLoading) };
            return (mood, text.to_string());
        };
        match &self.attempt.feedback {
            Feedback::Waiting => (Mood::Plain, puzzle.task()),
            Feedback::Right => (Mood::Right, Text::PuzzleRight.to_string()),
            Feedback::Wrong(wrong, refutation) => {
                let cost = if puzzle.theme == Theme::Defend { Text::PuzzleLoses } else { Text::PuzzleLetsSlip };
                let mut sentences = vec![cost.with(&[wrong])];
                sentences
                    .extend((!refutation.is_empty()).then(|| Text::PuzzleRefutation.with(&[&write_line(refutation)])));
                (Mood::Wrong, sentences.join(" "))
            }
            Feedback::Solved => {
                let prize = match (self.attempt.playback.game.outcome(), puzzle.theme) {
                    (Some(Outcome::TigersTrapped), _) => Text::EndTigersTrapped,
                    (_, Theme::Defend) => Text::PuzzleHeld,
                    (Some(_), _) => Text::PuzzleWon,
                    (None, _) => Text::PuzzleWinning,
                };
                (Mood::Right, format!("{} {prize}", Text::PuzzleSolved))
            }
            Feedback::Revealed => (Mood::Plain, Text::PuzzleSolutionIs.with(&[&write_line(&puzzle.line)])),
        }
    }

    fn scene(&self, desk: &Desk) -> Scene {
        let game = self.attempt.playback.game.clone();
        let mut scene = Scene::new(Text::MenuPuzzles, game, Side::Goats);
        let Some(puzzle) = self.all.get(self.current) else {
            scene.tools.extend(self.has_failed.then(|| desk.button("primary", Text::LearnTryAgain, Command::Start)));
            return scene;
        };
        let has_begun = !matches!(self.attempt.feedback, Feedback::Waiting);
        scene.near = puzzle.start.turn();
        scene.heading = self.heading(puzzle, desk);
        scene.tools = vec![
            desk.tool("restart", Text::PuzzleAgain, has_begun.then_some(Command::Go(self.current))),
            desk.tool("hint", Text::PuzzleSolution, (!self.attempt.is_over()).then_some(Command::Watch)),
            desk.tool("games", Text::PuzzlesAll, Some(Command::Open(0))),
            desk.tool("next", Text::LearnNext, Some(Command::Go(self.unsolved_after(self.current, desk)))),
        ];
        scene.panel = vec![self.daily_card(desk), self.progress(desk), self.list(desk)];
        scene
    }
}
