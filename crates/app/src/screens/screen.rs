//! Passes to the open screen what any screen may be asked or told.

use baghchal::{Game, Side};
use baghchal_records::{Link, Player, SharedGame};

use super::solving::{self, Solving};
use super::{
    analysis::Analysis, course::Course, editor::Editor, lesson::Lesson, live::Live, play::Play, puzzles::Puzzles,
};
use crate::board::{BoardView, Input};
use crate::context::Context;
use crate::effect::Focus;
use crate::engines::{Job, News, Ticket};
use crate::games::Match;
use crate::objection::Objection;
use crate::place::Place;
use crate::settings::Settings;
use crate::step::Step;

#[derive(Clone)]
pub enum Screen {
    Home,
    Progress,
    Play(Play),
    Live(Box<Live>),
    Lesson(Lesson),
    Puzzles(Puzzles),
    Course(Course),
    Analysis(Box<Analysis>),
    Editor(Editor),
}

impl Screen {
    pub(crate) fn board(&self, settings: Settings) -> Option<BoardView> {
        match self {
            Self::Home | Self::Progress => None,
            Self::Play(play) => Some(play.board(settings)),
            Self::Live(live) => live.board(),
            Self::Lesson(lesson) => Some(lesson.board()),
            Self::Puzzles(puzzles) => Some(puzzles.solving.board()),
            Self::Course(course) => Some(course.board()),
            Self::Analysis(analysis) => Some(analysis.board(settings.values)),
            Self::Editor(editor) => Some(editor.board()),
        }
    }

    /// The game that is being played, here or live.
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Play(play) => Some(play),
            Self::Live(live) => live.play.as_ref(),
            _ => None,
        }
    }

    /// The game that is on the board.
    pub fn game(&self) -> Option<&Match> {
        match self {
            Self::Analysis(analysis) => analysis.reviewed.as_deref(),
            _ => Some(&self.play()?.game),
        }
    }

    /// What a side's clock showed and, if it is running, when.
    pub fn clock(&self, side: Side) -> Option<(u32, Option<u64>)> {
        let play = self.play()?;
        let clocks = play.game.clocks?;
        if let Self::Live(live) = self {
            let followed = live.followed.as_ref()?;
            let player = followed.player(side);
            return Some((player.remaining_ms, player.is_running.then_some(followed.heard_at)));
        }
        let since = play.clock_since.filter(|_| play.running == Some(side));
        (!play.game.is_live).then_some((clocks.remaining_ms(side), since))
    }

    /// The link to the position that is shown, which opens as it is shown here: for play, or for analysis.
    pub fn position_link(&self) -> Option<SharedGame> {
        let (game, shown) = match self {
            Self::Analysis(analysis) => (&analysis.game, analysis.index),
            _ => self.play().map(|play| (play.game.game(), play.shown()))?,
        };
        let game = Game::new(game.positions()[shown], game.repetition());
        let mut shared = SharedGame::new(Link { game, goats: Player::Human, tigers: Player::Human });
        shared.analysis = matches!(self, Self::Analysis(_));
        Some(shared)
    }

    /// The game that playing on from the board would begin with.
    pub fn continuation(&self) -> Option<Game> {
        match self {
            Self::Analysis(analysis) => analysis.continuation(),
            Self::Editor(editor) => editor.game().filter(|game| game.outcome().is_none()),
            _ => None,
        }
    }

    /// The side whose name card is under the board.
    pub fn near_side(&self) -> Side {
        match self {
            Self::Home | Self::Progress | Self::Editor(_) => Side::Goats,
            Self::Play(_) | Self::Live(_) => self.play().map_or(Side::Goats, Play::near_side),
            Self::Lesson(lesson) => lesson.playback.game.start().turn(),
            Self::Puzzles(Puzzles { solving, .. }) | Self::Course(Course { solving, .. }) => {
                solving.playback.game.start().turn()
            }
            Self::Analysis(analysis) => analysis.near_side(),
        }
    }

    /// Why the board did not take the last move, until the player tries something else.
    pub fn objection(&self) -> Option<Objection> {
        match self {
            Self::Home | Self::Progress | Self::Editor(_) => None,
            Self::Play(_) | Self::Live(_) => self.play()?.objection,
            Self::Lesson(lesson) => lesson.playback.objection,
            Self::Puzzles(Puzzles { solving, .. }) | Self::Course(Course { solving, .. }) => solving.playback.objection,
            Self::Analysis(analysis) => analysis.playback.objection,
        }
    }

    pub(crate) fn place(&self) -> Place {
        match self {
            Self::Home => Place::Home,
            Self::Play(play) => play.place(),
            Self::Live(live) => live.place(),
            Self::Lesson(lesson) => Place::Lesson(lesson.index),
            Self::Puzzles(puzzles) => puzzles.place(),
            Self::Course(course) => Place::Course(course.id.clone()),
            Self::Progress => Place::Progress,
            Self::Analysis(analysis) => analysis.place(),
            Self::Editor(editor) => Place::Editor(editor.setup.to_string()),
        }
    }

    /// What the workers should be doing.
    pub(crate) fn job(&self, is_downloading: bool) -> Option<Job> {
        match self {
            Self::Play(_) | Self::Live(_) => self.play()?.job(),
            Self::Puzzles(Puzzles { solving, .. }) | Self::Course(Course { solving, .. }) => solving.job(),
            Self::Analysis(analysis) => analysis.job(is_downloading),
            _ => None,
        }
    }

    pub(crate) fn hear(&mut self, news: News, context: &mut Context) {
        match self {
            Self::Play(play) => play.hear(news, context),
            Self::Live(live) => _ = live.play.as_mut().map(|play| play.hear(news, context)),
            Self::Puzzles(Puzzles { solving, .. }) | Self::Course(Course { solving, .. }) => {
                solving.hear(news, context)
            }
            Self::Analysis(analysis) => analysis.hear(news, context),
            _ => {}
        }
    }

    pub(crate) fn step(&mut self, step: Step, context: &mut Context) {
        match self {
            Self::Play(play) => play.step(step, context),
            Self::Live(live) => _ = live.play.as_mut().map(|play| play.step(step, context)),
            Self::Analysis(analysis) => analysis.step(step, context),
            _ => return,
        }
        context.focus(Focus::BoardInView);
    }

    pub(crate) fn take_input(&mut self, input: Input, context: &mut Context) {
        match self {
            Self::Home | Self::Progress => {}
            Self::Play(play) => play.take_input(input, context),
            Self::Live(live) => live.take_input(input, context),
            Self::Lesson(lesson) => lesson.take_input(input, context),
            Self::Puzzles(_) | Self::Course(_) => {
                self.with_solving(context, &|solving, context| solving.take_input(input, context))
            }
            Self::Analysis(analysis) => analysis.take_input(input, context),
            Self::Editor(editor) => editor.take_input(input, context),
        }
    }

    /// To be called when a file of puzzles has come, or has failed to.
    pub(crate) fn follow_puzzles(&mut self, context: &mut Context) {
        if let Self::Puzzles(puzzles) = self
            && puzzles.solving.puzzle.is_none()
        {
            puzzles.follow_catalogue(context);
        }
    }

    pub(crate) fn solve(&mut self, message: solving::Message, context: &mut Context) {
        self.with_solving(context, &|solving, context| solving.update(message, context));
    }

    /// Acts on the puzzle or the exercise, and records what has come of that.
    fn with_solving(&mut self, context: &mut Context, act: &dyn Fn(&mut Solving, &mut Context)) {
        match self {
            Self::Puzzles(puzzles) => {
                act(&mut puzzles.solving, context);
                puzzles.record(context);
            }
            Self::Course(course) => {
                act(&mut course.solving, context);
                course.record(context);
            }
            _ => {}
        }
    }

    pub(crate) fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        match self {
            Self::Home | Self::Progress | Self::Editor(_) => {}
            Self::Play(play) => play.wake(ticket, context),
            Self::Live(live) => live.wake(ticket, context),
            Self::Lesson(lesson) => lesson.wake(ticket, context),
            Self::Puzzles(Puzzles { solving, .. }) | Self::Course(Course { solving, .. }) => {
                _ = solving.playback.wake(ticket, context)
            }
            Self::Analysis(analysis) => _ = analysis.playback.wake(ticket, context),
        }
    }
}
