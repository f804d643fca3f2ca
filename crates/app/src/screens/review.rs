//! The review's screen. A worker judges the game; this shows what it found, and lets the player try again.

use std::rc::Rc;

use baghchal::{Game, Level, Move, Side};
use baghchal_review::{Review, TurningPoint, Verdict};

use super::playback::Playback;
use crate::board::{Arrow, BoardView, Input, Tone};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::engines::{Job, News, Task, Ticket};
use crate::games::{Match, Seat, Seats};
use crate::route::{Dialog, Route};
use crate::step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Reviews the game again, after a failure or a cancellation.
    Restart,
    Cancel,
    Step(Step),
    /// Goes to the turning point at this position, from its entry in the list.
    Inspect(usize),
    /// Shows the game's move from here, and the line that punishes it.
    Watch,
    /// Looks for a better move at this position.
    TryAgain(usize),
    /// Opens the dialog for playing on from the board.
    OfferPlayOn,
    PlayOnAs(Side),
    PlayOnAgainst(Seat),
    PlayOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    Running {
        ticket: Ticket,
        percent: u8,
    },
    Cancelled,
    Failed,
    /// `by` is Master, or Hard without Master's data. Only the turning points that are proved are kept.
    Done {
        review: Rc<Review>,
        by: Level,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Browsing,
    /// Looking for a better move than the game's, with the last wrong try.
    Trying(Option<Move>),
    Found(Move),
}

#[derive(Clone)]
pub struct Reviewing {
    pub game: Rc<Match>,
    pub work: Work,
    /// The position in the game that the board shows, or has branched from.
    pub index: usize,
    pub mode: Mode,
    /// The branch. It starts without the game's history, as verdicts leave the draw rules aside.
    pub playback: Playback,
    /// The player's side and opponent in the dialog for playing on.
    pub play_as: Side,
    pub play_against: Seat,
    /// Whether it was opened from the game's own screen, to which Back then leads.
    pub(crate) is_over_game: bool,
}

impl Reviewing {
    /// Opens at the game's end.
    pub(crate) fn open(game: Rc<Match>, is_over_game: bool, context: &mut Context) -> Self {
        let level = game.seats.computer().map_or(context.saved.settings().level, |(_, level)| level);
        context.announce(Announcement::Status);
        Self {
            work: Work::Running { ticket: context.new_ticket(), percent: 0 },
            index: game.game().moves().len(),
            mode: Mode::Browsing,
            playback: Playback::at(game.game().position()),
            play_as: Side::Goats,
            play_against: Seat::Computer(level),
            is_over_game,
            game,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Work::Done { review, .. } = &self.work { Some(review) } else { None }
    }

    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.review()?.verdicts.get(index).copied()
    }

    pub fn turning_points(&self) -> &[TurningPoint] {
        self.review().map_or(&[], |review| &review.turning_points)
    }

    /// The turning point whose move was played from here.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_points().iter().find(|point| point.index == self.index)
    }

    /// Where the next turning point is, going round at the end.
    pub fn next_turning_point(&self) -> Option<usize> {
        let points = self.turning_points();
        points.iter().find(|point| point.index > self.index).or(points.first()).map(|point| point.index)
    }

    /// Whether the review comes from exact values, and so every move in it is certain too.
    pub fn is_exact(&self) -> bool {
        matches!(&self.work, Work::Done { review, by: Level::Master } if review.verdicts.iter().all(|verdict| verdict.exact))
    }

    /// A game that goes on from here: with the better move that was found, but without a line that is only being shown.
    /// Where a draw rule has ended it, it starts afresh at that position.
    pub fn continuation(&self) -> Option<Game> {
        let mut game = self.game.game().clone();
        while game.moves().len() > self.index {
            game.undo();
        }
        let mut position = game.position();
        if let Mode::Found(better) = self.mode {
            position = position.play(better).ok()?;
            _ = game.play(better);
        }
        if game.position() != position || game.outcome().is_some() {
            game = Game::new(position, game.repetition());
        }
        game.outcome().is_none().then_some(game)
    }

    fn can_move(&self) -> bool {
        matches!(self.mode, Mode::Trying(_)) && !self.playback.is_busy()
    }

    pub(super) fn board(&self) -> BoardView {
        let (game, scene) = (self.game.game(), self.game.id.to_string());
        let has_branched = !self.playback.game.moves().is_empty();
        let mut board = if has_branched || self.mode != Mode::Browsing {
            BoardView::of(&self.playback.game, self.can_move(), scene)
        } else if self.index == game.moves().len() {
            BoardView { result: self.game.result(), ..BoardView::of(game, false, scene) }
        } else {
            BoardView::at(game, self.index, scene)
        };
        if let Some(point) = self.turning_point().filter(|_| !has_branched) {
            board.arrows.push(Arrow { of: game.moves()[point.index], tone: Tone::Bad });
            board.arrows.extend((self.mode == Mode::Browsing).then_some(Arrow { of: point.better, tone: Tone::Good }));
        }
        board
    }

    pub(super) fn job(&self) -> Option<Job> {
        let Work::Running { ticket, .. } = self.work else { return None };
        Some(Job { ticket, task: Task::Review(self.game.game().clone()) })
    }

    pub(super) fn hear(&mut self, news: News, context: &mut Context) {
        let is_wanting = !self.is_exact() && self.work != Work::Cancelled;
        match (news, &mut self.work) {
            (News::Progress(share), Work::Running { percent, .. }) => return *percent = share,
            (News::Review(mut review, by), work) => {
                let Review { verdicts, turning_points } = &mut review;
                turning_points.retain(|point| verdicts[point.index].exact && verdicts[point.index + 1].exact);
                *work = Work::Done { review: review.into(), by };
            }
            (News::Downloaded, _) if is_wanting => self.restart(context),
            (News::Downloaded, _) => return,
            (_, work) => *work = Work::Failed,
        }
        context.announce(Announcement::Review);
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Restart => self.restart(context),
            Message::Cancel if self.job().is_some() => {
                self.work = Work::Cancelled;
                context.announce(Announcement::Review);
            }
            Message::Cancel => {}
            Message::Step(step) => self.go(step, context),
            Message::Inspect(index) => {
                self.go(Step::To(index), context);
                context.focus(Focus::BoardInView);
            }
            Message::Watch => self.watch(context),
            Message::TryAgain(index) => {
                self.go(Step::To(index), context);
                self.mode = self.turning_point().map_or(Mode::Browsing, |_| Mode::Trying(None));
                context.focus(Focus::Board);
            }
            Message::OfferPlayOn => return self.offer_play_on(),
            Message::PlayOnAs(side) => self.play_as = side,
            Message::PlayOnAgainst(opponent) => self.play_against = opponent,
            Message::PlayOn => {
                let seats = Seats::against(self.play_as, self.play_against);
                let mut game = Match::new(context.new_id(), self.continuation()?, seats, None);
                game.received = !game.counts;
                return Some(Route::Play(context.keep(game).id));
            }
        }
        None
    }

    /// Any move that keeps the value is accepted. Another is taken back.
    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) {
        let Some(chosen) = self.playback.accept(input, self.can_move(), context) else { return };
        let Some(point) = self.turning_point() else { return };
        if point.keeping.contains(&chosen) {
            self.mode = Mode::Found(chosen);
            self.playback.show(chosen, &[], context);
        } else {
            let is_games_move = chosen == self.game.game().moves()[self.index];
            let punishment = if is_games_move { point.punishment.clone() } else { Vec::new() };
            self.mode = Mode::Trying(Some(chosen));
            self.playback.refute(chosen, &punishment, context);
        }
        context.announce(Announcement::Status);
    }

    fn restart(&mut self, context: &mut Context) {
        self.work = Work::Running { ticket: context.new_ticket(), percent: 0 };
        self.mode = Mode::Browsing;
        self.playback = Playback::at(self.game.game().positions()[self.index]);
    }

    fn go(&mut self, step: Step, context: &mut Context) {
        let game = self.game.game();
        self.index = step.from(self.index, game.moves().len());
        self.mode = Mode::Browsing;
        self.playback = Playback::at(game.positions()[self.index]);
        context.announce(Announcement::Status);
    }

    fn watch(&mut self, context: &mut Context) {
        let Some(punishment) = self.turning_point().map(|point| point.punishment.clone()) else { return };
        self.mode = Mode::Browsing;
        self.playback = Playback::at(self.game.game().positions()[self.index]);
        self.playback.refute(self.game.game().moves()[self.index], &punishment, context);
        context.focus(Focus::BoardInView);
    }

    fn offer_play_on(&mut self) -> Option<Route> {
        self.continuation()?;
        // The board must show the position that play would go on from.
        self.playback.take_back();
        let mover = self.game.game().positions()[self.index].turn();
        self.play_as = match self.mode {
            Mode::Browsing => self.game.seats.own_side().unwrap_or(mover),
            Mode::Trying(_) | Mode::Found(_) => mover,
        };
        Some(Route::Dialog(Dialog::PlayOn))
    }
}
