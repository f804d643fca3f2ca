//! The first lesson's screen, and its offer on the title screen.

mod steps;

use baghchal::{Level, Move, Side};
use yew::prelude::*;

use super::activity::{Activity, Command, Desk, Mood, Scene, focus_board};
use super::playback::Playback;
use crate::board::{Arrow, Tone};
use crate::state::{Action, Screen, Setup, Shelf};
use crate::{app::App, text::Text, ui};
use steps::{STEPS, Standing};

pub use steps::Learner as Lesson;

/// Saved once the lesson has been opened or declined.
const OFFERED: &str = "lesson";

/// Shown to a newcomer until they take it, decline it or begin a game.
pub fn offer(app: &App) -> Html {
    if app.saved.has_learnt(OFFERED) || Shelf::ALL.iter().any(|&shelf| app.saved.game(shelf).id != 0) {
        return Html::default();
    }
    let answers = vec![
        ui::button("", Text::LessonStart.get(), app.on(Action::Go(Screen::Lesson))),
        ui::button("quiet", Text::LessonDecline.get(), app.on(Action::Learnt(OFFERED.into()))),
    ];
    ui::group("box offer", vec![ui::text("p", "", Text::LessonOffer.get()), ui::group("row", answers)])
}

/// A newcomer has not met the notation yet.
fn spell_out(answer: Move) -> String {
    match answer.origin() {
        Some(from) => Text::LessonHelp.with(&[&from, &answer.target()]),
        None => Text::HintMove.with(&[&answer]),
    }
}

impl Default for Lesson {
    fn default() -> Self {
        Self::at(0)
    }
}

impl Activity for Lesson {
    fn playback(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn can_move(&self) -> bool {
        self.can_move()
    }

    fn play(&mut self, chosen: Move, _: &Desk) {
        self.play(chosen);
    }

    fn handle(&mut self, command: Command, desk: &Desk) {
        if let Command::Go(index) = command {
            *self = Self::at(index);
            focus_board();
        } else {
            desk.app.send(Action::Learnt(OFFERED.into()));
        }
    }

    fn status(&self) -> (Mood, String) {
        match (self.standing, self.help()) {
            (Standing::Passed, _) => (Mood::Right, self.words().to_string()),
            (_, Some(answer)) => (Mood::Plain, format!("{} {}", self.words(), spell_out(answer))),
            (Standing::Missed, _) => (Mood::Wrong, self.words().to_string()),
            (Standing::Fresh, _) => (Mood::Plain, self.words().to_string()),
        }
    }

    fn scene(&self, desk: &Desk) -> Scene {
        let (app, has_passed) = (&desk.app, self.standing == Standing::Passed);
        let onward = if self.index + 1 == STEPS.len() {
            let setup = Setup { with_friend: false, side: Side::Goats, level: Level::Easy, ..app.saved.settings.setup };
            ui::button("primary", Text::LessonPlay.get(), app.on(Action::Start(setup)))
        } else {
            desk.button("primary", Text::LearnNext, Command::Go(self.index + 1))
        };
        let leave = ui::button("quiet", Text::LessonSkip.get(), app.on(Action::Back));
        let steps = STEPS.iter().enumerate().map(|(index, step)| {
            let is_done = index < self.index + usize::from(has_passed);
            let button = desk.button("quiet", step.title, Command::Go(index));
            html! { <li class={is_done.then_some("done")} aria-current={(index == self.index).then_some("step")}>{ button }</li> }
        });
        Scene {
            title: Text::MenuLesson,
            game: self.playback.game.clone(),
            near: self.playback.game.start().turn(),
            arrows: self.help().map(|of| Arrow { of, tone: Tone::Good }).into_iter().collect(),
            heading: ui::text("h2", "", &Text::LessonStep.with(&[&(self.index + 1), &STEPS.len(), &self.step().title])),
            tools: vec![leave, if has_passed { onward } else { Html::default() }],
            panel: vec![ui::element("ol", "box syllabus", steps.collect())],
        }
    }
}
