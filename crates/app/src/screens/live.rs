//! The screen of a live game: its invitation, and then its board. The live module decides all that happens in it.

use baghchal_live::{Act, Connection, LiveId, Player, Report, Request, Role, Stage, Terms};

use super::play::Play;
use crate::board::{BoardView, Input, Refusal};
use crate::context::Context;
use crate::effect::{Announcement, Cue, Focus};
use crate::engines::Ticket;
use crate::live::Followed;
use crate::place::Place;
use crate::route::{LiveChoice, Route};
use crate::saved::{Item, Key};

/// A name is sent once the player has stopped typing for this long.
const TYPING_MS: u32 = 800;
/// A slow typist may go on after this long.
const STILL_TYPING_MS: u64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Act(Act),
    SetName(String),
    /// Forgets the game on this device.
    Remove,
    /// Fetches the live module again after a failure.
    Retry,
}

#[derive(Clone)]
pub struct Live {
    /// There is none until the module has made the invitation, or read the link.
    pub id: Option<LiveId>,
    pub followed: Option<Followed>,
    /// The present round, shown as any game is.
    pub play: Option<Play>,
    choice: LiveChoice,
    typing: Option<Ticket>,
    typed_at: Option<u64>,
}

impl Live {
    pub(crate) fn open(choice: LiveChoice, context: &mut Context) -> Self {
        let id = if let LiveChoice::Saved(id) = choice { Some(id) } else { None };
        // A reload may have come between the typing and the sending.
        let typing = (id.is_some() && !context.saved.name().is_empty()).then(|| context.wait(TYPING_MS));
        let mut screen = Self { id, followed: None, play: None, choice, typing, typed_at: None };
        screen.ask(context);
        screen.follow(context);
        screen
    }

    fn ask(&self, context: &mut Context) {
        let (name, settings) = (context.saved.name().to_owned(), context.saved.settings());
        let terms = Terms { host_side: settings.side, repetition: settings.repetition, clock: settings.clock };
        context.lives.retry();
        context.lives.requests.extend(match &self.choice {
            LiveChoice::Invite => Some(Request::Host { terms, name }),
            LiveChoice::Link(link) => Some(Request::Open { link: link.clone(), name }),
            LiveChoice::Saved(_) => None,
        });
    }

    pub fn report(&self) -> Option<&Report> {
        self.followed.as_ref().map(|followed| &*followed.report)
    }

    /// Whether the player has an offer to answer, or a flag to claim.
    pub fn is_asking(&self) -> bool {
        self.report()
            .is_some_and(|report| report.can_claim_flag || (report.far.offer.is_some() && report.role != Role::Watcher))
    }

    pub fn can_resign(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.game.is_over() && !play.game.seats.is_watched())
    }

    /// Catches up with the latest report.
    pub(crate) fn follow(&mut self, context: &mut Context) {
        let Some(followed) = self.id.and_then(|id| context.lives.get(id)).cloned() else { return };
        match (&mut self.play, followed.game()) {
            (Some(play), Some(game)) => play.take_round(game.clone(), context),
            (None, Some(game)) => {
                self.play = Some(Play::open(game.clone(), context));
                context.focus(Focus::Screen);
            }
            (_, None) => self.play = None,
        }
        let report = followed.report.clone();
        let Some(earlier) = self.followed.replace(followed).map(|earlier| earlier.report) else {
            return context.announce(Announcement::Status);
        };
        let calls = |report: &Report| (report.stage, report.far.offer, report.far.greetings);
        if earlier.stage != Stage::Looking && calls(&earlier) != calls(&report) {
            context.sound(Cue::Place);
        }
        let news = |player: &Player| (player.offer, player.declined, player.greetings);
        let standing = |report: &Report| {
            let is_well = matches!(report.connection, Connection::Connecting | Connection::Online);
            (
                report.stage,
                (!is_well).then_some(report.connection),
                report.can_claim_flag,
                report.far.is_present,
                news(&report.far),
            )
        };
        if standing(&earlier) != standing(&report) || news(&earlier.near) != news(&report.near) {
            context.announce(Announcement::Status);
        }
    }

    pub(super) fn board(&self) -> Option<BoardView> {
        let mut board = self.play.as_ref()?.bare_board();
        if !self.report()?.can_move {
            board.moves.clear();
        }
        Some(board)
    }

    /// The link leads back to a game that is not saved: because storage is full, or because its end is confirmed.
    pub(super) fn place(&self) -> Place {
        let reported = self.report().into_iter().flat_map(|report| [&report.seat_link, &report.invitation.link]);
        let opened = if let LiveChoice::Link(link) = &self.choice { Some(link) } else { None };
        Place::Live { id: self.id, link: reported.chain(opened).find(|link| !link.is_empty()).cloned() }
    }

    pub(crate) fn is_typing(&self, context: &Context) -> bool {
        self.typed_at.is_some_and(|at| context.now.ms < at + STILL_TYPING_MS)
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Act(act) => {
                let is_leaving = act == Act::Cancel;
                self.act(act, context);
                return is_leaving.then_some(Route::Home);
            }
            Message::SetName(name) => {
                context.saved.put(Item::Name(name));
                self.typed_at = Some(context.now.ms);
                self.typing = Some(context.wait(TYPING_MS));
            }
            Message::Remove => {
                context.saved.remove(Key::Live(self.id?));
                return Some(Route::Home);
            }
            Message::Retry if context.lives.obstacle.is_some() => self.ask(context),
            Message::Retry => {}
        }
        None
    }

    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) {
        let can_move = self.report().is_some_and(|report| report.can_move);
        let Some(play) = &mut self.play else { return };
        match input {
            Input::Moved(chosen) if can_move && play.can_move() => self.act(Act::Play(chosen), context),
            Input::Moved(_) => play.take_input(Input::Refused(Refusal::Locked), context),
            other => play.take_input(other, context),
        }
    }

    pub(super) fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        if self.typing == Some(ticket) {
            self.send_name(context);
        }
    }

    /// Sends what the player has typed, if that is still to do.
    pub(crate) fn send_name(&mut self, context: &mut Context) {
        let name = context.saved.name().trim().to_owned();
        if self.typing.take().is_some() && self.report().is_some_and(|report| report.near.name != name) {
            self.act(Act::SetName(name), context);
        }
    }

    pub(crate) fn act(&self, act: Act, context: &mut Context) {
        context.lives.requests.extend(self.id.map(|id| Request::Act(id, act)));
    }
}
