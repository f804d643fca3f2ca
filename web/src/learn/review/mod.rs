//! The review's screen. The worker judges the game; this shows what it found.

mod graph;
mod panel;
mod study;
mod wording;

use std::rc::Rc;

use baghchal::{Level, Move, Side};
use baghchal_records::{Link, Player, Record};
use yew::prelude::*;

use super::activity::{Activity, Command, Desk, Mood, Scene, focus_board, reveal_board};
use super::playback::Playback;
use crate::board::{Arrow, Tone};
use crate::computer::{self, Job, Update};
use crate::state::{Action, Dialog, LEVELS};
use crate::{announcer::announce, exchange, text::Text, ui, words};
use study::{Mode, Study};

const SIDES: [Side; 2] = [Side::Goats, Side::Tigers];

/// The review's own dialogs.
const PLAY_ON: usize = 0;
const SHARE: usize = 1;

/// The choices in the dialog to play on.
const SIDE: usize = 0;
const OPPONENT: usize = 1;

enum Work {
    /// What is being done, and how many percent of it. Dropping the job cancels it.
    Running {
        _job: Job,
        task: Text,
        percent: u8,
    },
    /// Why there is no review.
    Stopped(Text),
    Done,
}

pub struct Reviewing {
    record: Rc<Record>,
    study: Study,
    work: Work,
    near: Side,
    dialog: usize,
    /// Indices into [`SIDES`], and into [`LEVELS`] with a friend after them.
    play_on: [usize; 2],
}

impl Reviewing {
    pub fn new(record: Rc<Record>, desk: &Desk) -> Self {
        let near = if Link::from(&*record).goats == Player::Human { Side::Goats } else { Side::Tigers };
        let (study, work) = (Study::new(record.game.clone()), Work::Stopped(Text::ReviewCancelled));
        let play_on = [0, desk.app.saved.settings.setup.level as usize];
        Self { record, study, work, near, dialog: PLAY_ON, play_on }
    }

    fn hear(&mut self, update: Update<baghchal_review::Review>) {
        let Work::Running { task, percent, .. } = &mut self.work else { return };
        match update {
            Update::Downloading(share) => (*task, *percent) = (Text::LearnDownloading, share),
            Update::Working(share) => (*task, *percent) = (Text::ReviewWorking, share),
            Update::Done(review, level) => {
                announce(&Text::ReviewReady.with(&[&review.turning_points.len()]));
                if level != Level::Master {
                    announce(Text::ReviewByHard.get());
                }
                (self.study.review, self.study.by_master) = (Some(review), level == Level::Master);
                self.work = Work::Done;
            }
            Update::Failed => self.stop(Text::ReviewFailed),
        }
    }

    fn stop(&mut self, reason: Text) {
        announce(reason.get());
        self.work = Work::Stopped(reason);
    }

    fn arrows(&self) -> Vec<Arrow> {
        let study = &self.study;
        let Some(point) = study.turning_point().filter(|_| !study.has_branched()) else { return Vec::new() };
        let mut arrows = vec![Arrow { of: study.game.moves()[point.index], tone: Tone::Bad }];
        arrows.extend((study.mode == Mode::Browsing).then_some(Arrow { of: point.better, tone: Tone::Good }));
        arrows
    }

    fn tools(&self, desk: &Desk) -> Vec<Html> {
        let Study { index, game, mode, .. } = &self.study;
        let retry = match mode {
            Mode::Trying(_) => desk.tool("hint", Text::PuzzleSolution, Some(Command::Go(*index))),
            _ => {
                desk.tool("restart", Text::LearnTryAgain, self.study.turning_point().map(|_| Command::TryAgain(*index)))
            }
        };
        vec![
            desk.tool("previous", Text::ReviewPrevious, index.checked_sub(1).map(Command::Go)),
            desk.tool("next", Text::LearnNext, (*index < game.moves().len()).then_some(Command::Go(index + 1))),
            desk.tool("review", Text::ReviewNextPoint, self.study.next_turning_point().map(Command::Go)),
            retry,
            desk.tool("play", Text::ReviewPlayOn, self.study.continuation().map(|_| Command::Open(PLAY_ON))),
        ]
    }

    fn dialog(&self, desk: &Desk) -> Option<Html> {
        desk.app.dialog.filter(|&dialog| dialog == Dialog::OfScreen)?;
        if self.dialog == SHARE {
            return Some(exchange::share(&desk.app, &self.record, self.study.position()));
        }
        let opponent = LEVELS.get(self.play_on[OPPONENT]).map_or(Player::Human, |&level| Player::Computer(level));
        let mut players = [opponent; 2];
        players[self.play_on[SIDE]] = Player::Human;
        let link = Link { game: self.study.continuation()?, goats: players[0], tigers: players[1] };

        let mut opponents = LEVELS.map(|level| words::level(level).get()).to_vec();
        opponents.push(Text::ReviewFriend.get());
        let body = vec![
            desk.choice(Text::ReviewPlayAs, &SIDES.map(|side| words::side(side).get()), SIDE, self.play_on[SIDE]),
            desk.choice(Text::ReviewAgainst, &opponents, OPPONENT, self.play_on[OPPONENT]),
            ui::button("primary", Text::ReviewPlayOn.get(), desk.app.on(Action::Open(link))),
        ];
        Some(ui::modal(&desk.app, Text::ReviewPlayOnTitle.get(), ui::all(body)))
    }
}

impl Activity for Reviewing {
    fn playback(&mut self) -> &mut Playback {
        &mut self.study.playback
    }

    fn can_move(&self) -> bool {
        self.study.can_move()
    }

    fn play(&mut self, chosen: Move, _: &Desk) {
        self.study.play(chosen);
    }

    fn handle(&mut self, command: Command, desk: &Desk) {
        match command {
            Command::Start => {
                let job = computer::review(&self.study.game, desk.send.reform(Command::Reviewed));
                self.work = Work::Running { _job: job, task: Text::ReviewWorking, percent: 0 };
            }
            Command::Cancel => self.stop(Text::ReviewCancelled),
            Command::Reviewed(update) => self.hear(update),
            Command::Go(index) => self.study.go(index),
            Command::Inspect(index) => {
                self.study.go(index);
                reveal_board();
            }
            Command::Watch => {
                self.study.watch();
                reveal_board();
            }
            Command::TryAgain(index) => {
                self.study.try_again(index);
                focus_board();
            }
            Command::Open(dialog) => {
                self.dialog = dialog;
                self.play_on[SIDE] = usize::from(self.study.position().turn() == Side::Tigers);
                desk.app.send(Action::Show(Dialog::OfScreen));
            }
            Command::Choose(group, option) => self.play_on[group] = option,
            Command::Loaded(_) => {}
        }
    }

    fn status(&self) -> (Mood, String) {
        let mood = match self.study.mode {
            Mode::Trying(Some(_)) => Mood::Wrong,
            Mode::Found(_) => Mood::Right,
            _ => Mood::Plain,
        };
        (mood, self.study.commentary())
    }

    fn scene(&self, desk: &Desk) -> Scene {
        let study = &self.study;
        let is_off_game = study.has_branched() || study.mode != Mode::Browsing;
        let game = if is_off_game { study.playback.game.clone() } else { study.game_so_far() };
        let mut panel = self.panel(desk);
        panel.push(self.dialog(desk).unwrap_or_default());
        let (arrows, heading, tools) = (self.arrows(), self.progress(), self.tools(desk));
        Scene { title: Text::ReviewGame, game, near: self.near, arrows, heading, tools, panel }
    }
}
