//! What the live screen knows, and what the player can do on it.

use baghchal_live::{Act, Connection, Fixture, LiveId, Player, Report, Request, Role, Stage};

use crate::context::Context;
use crate::effect::{Announcement, Cue, Focus};
use crate::engines::Ticket;
use crate::games::GameId;
use crate::live::{LiveGame, sent_token};
use crate::navigation::{Dialog, LiveChoice, Route};
use crate::screens::play::Play;
use crate::storage::{Item, Key};

/// A name is sent once the player has stopped typing for this long.
const TYPING_MS: u32 = 800;
/// A slow typist may go on after this long.
const STILL_TYPING_MS: u64 = 5000;
/// Saved once a guest has been asked their name.
const ASKED_NAME: &str = "name asked";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Act(Act),
    SetName(String),
    /// The guest has given their name, or will give none.
    FinishName,
    /// The invitation has been copied by the browser's own means.
    NoteCopied,
    /// Takes the game off the home screen until the other player moves.
    PutAside,
    /// Forgets a game on this device in which the player has no seat to lose.
    Remove,
    /// Fetches the live module again after a failure.
    Retry,
}

#[derive(Clone)]
pub struct Live {
    /// There is none until the module has made the invitation, or read the link.
    pub id: Option<LiveId>,
    pub followed: Option<LiveGame>,
    /// The present round, shown as any game is.
    pub play: Option<Play>,
    /// Whether a guest is being asked their name.
    pub asks_name: bool,
    pub(super) choice: LiveChoice,
    pub(super) typing: Option<Ticket>,
    typed_at: Option<u64>,
}

impl Live {
    pub(crate) fn open(choice: LiveChoice, context: &mut Context) -> Self {
        let id = match choice {
            LiveChoice::Saved(id) => Some(id),
            LiveChoice::Link(_) | LiveChoice::Fixture(..) => None,
            LiveChoice::Invite(_) => context.live_games.unused_invitation(&context.saved),
        };
        let mut screen = Self {
            id,
            followed: None,
            play: None,
            asks_name: false,
            choice,
            typing: None,
            typed_at: None,
        };
        // A reload may have come between typing a name and sending it.
        if id.is_some() && !context.saved.name().is_empty() {
            screen.typing = Some(context.wait(TYPING_MS));
        }
        screen.ask_to_open(context);
        screen.show_report(context);
        screen
    }

    pub(crate) fn route_back(
        id: Option<LiveId>,
        link: Option<String>,
        context: &Context,
    ) -> Option<Route> {
        let is_here = |&id: &LiveId| {
            context.live_games.get(id).is_some() || context.saved.live_game(id).is_some()
        };
        let choice = id.filter(is_here).map(LiveChoice::Saved).or(link.map(LiveChoice::Link))?;
        Some(Route::Live(choice))
    }

    pub fn report(&self) -> Option<&Report> {
        self.followed.as_ref().map(|followed| &*followed.report)
    }

    /// Where a club's room has arranged the game.
    pub fn fixture(&self) -> Option<&Fixture> {
        match &self.choice {
            LiveChoice::Fixture(fixture, _) => Some(fixture),
            _ => self.report()?.fixture.as_ref(),
        }
    }

    /// Whether the board shows the archive's copy of a finished game, because no relay has sent it.
    pub fn is_from_archive(&self) -> bool {
        self.play.is_some() && self.report().is_some_and(|report| report.stage == Stage::Looking)
    }

    /// Whether removing the game would give up a seat in it.
    pub fn has_seat(&self) -> bool {
        let is_player = self.report().is_some_and(|report| report.role != Role::Watcher);
        is_player && self.followed.as_ref().is_some_and(|followed| !followed.is_over())
    }

    /// Whether the player has an offer to answer, a win to claim, or a name to give.
    pub fn is_asking(&self) -> bool {
        let Some(report) = self.report() else { return false };
        self.asks_name
            || report.can_claim_win
            || (report.far.offer.is_some() && report.role != Role::Watcher)
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Act(Act::Cancel) => {
                self.act(Act::Cancel, context);
                return Some(Route::Home);
            }
            Message::Act(greeting @ Act::Greet(_)) => {
                self.act(greeting, context);
                return Some(Route::OutOfDialog);
            }
            Message::Act(act) => self.act(act, context),
            Message::SetName(name) => {
                context.saved.put(Item::Name(name));
                self.typed_at = Some(context.now.ms);
                self.typing = Some(context.wait(TYPING_MS));
            }
            Message::FinishName => self.finish_name(context),
            Message::NoteCopied => self.note_sent(context),
            Message::PutAside => {
                context.mark_done(&self.followed.as_ref()?.aside_token());
                return Some(Route::Home);
            }
            Message::Remove if self.has_seat() => {}
            Message::Remove => return self.remove(context),
            Message::Retry => {
                if context.live_games.obstacle.is_some() {
                    self.ask_to_open(context);
                }
            }
        }
        None
    }

    pub(super) fn act(&self, act: Act, context: &mut Context) {
        if let Some(id) = self.id {
            context.live_games.ask(Request::Act(id, act));
        }
    }

    /// An invitation that somebody may have is not offered to the next friend.
    pub(super) fn note_sent(&self, context: &mut Context) {
        if let Some(report) = self.report().filter(|report| report.stage == Stage::Waiting) {
            context.mark_done(&sent_token(report.id));
        }
    }

    pub(super) fn remove(&self, context: &mut Context) -> Option<Route> {
        context.saved.remove(Key::Live(self.id?));
        Some(Route::Home)
    }

    /// A guest has met no lobby with a field for their name, so they are asked beside the board.
    fn ask_name_once(&mut self, context: &mut Context) {
        let is_guest = self
            .report()
            .is_some_and(|report| matches!(report.role, Role::Guest | Role::Provisional));
        if is_guest
            && self.fixture().is_none()
            && self.has_seat()
            && context.saved.name().is_empty()
            && !context.saved.is_done(ASKED_NAME)
        {
            context.mark_done(ASKED_NAME);
            self.asks_name = true;
        }
    }

    pub(super) fn finish_name(&mut self, context: &mut Context) {
        self.asks_name = false;
        self.send_name(context);
    }

    fn ask_to_open(&self, context: &mut Context) {
        let name = context.saved.name().to_owned();
        context.live_games.retry();
        match &self.choice {
            &LiveChoice::Invite(terms) if self.id.is_some() => {
                self.act(Act::SetTerms(terms), context)
            }
            &LiveChoice::Invite(terms) => context.live_games.ask(Request::Host { terms, name }),
            LiveChoice::Link(link) => {
                context.live_games.ask(Request::Open { link: link.clone(), name })
            }
            LiveChoice::Fixture(fixture, name) => {
                let fixture = Fixture::clone(fixture);
                context.live_games.ask(Request::Play { fixture, name: name.clone() });
            }
            LiveChoice::Saved(_) => {}
        }
    }

    pub(super) fn take_report(&mut self, id: LiveId, context: &mut Context) -> Option<Route> {
        self.id = Some(id);
        let is_typing = self.typed_at.is_some_and(|at| context.now.ms < at + STILL_TYPING_MS);
        let was_in_lobby = self.play.is_none();
        self.show_report(context);
        if let Some(own) = self.own_archived_game(context) {
            context.stop_watching(id);
            return Some(Route::Play(own));
        }
        // Without the dialog, the rest of the name would be keys on the board, where a space moves.
        if is_typing && was_in_lobby && self.play.is_some() {
            return Some(Route::Dialog(Dialog::Names));
        }
        None
    }

    /// A player who opens the invitation to a finished game of their own has no key any more, and
    /// would only watch it.
    fn own_archived_game(&self, context: &Context) -> Option<GameId> {
        let game = &self.play.as_ref()?.game;
        let stored = context.saved.game(game.id)?;
        let is_own = game.is_over() && game.seats.is_watched() && !stored.seats.is_watched();
        if is_own { Some(game.id) } else { None }
    }

    fn show_report(&mut self, context: &mut Context) {
        let Some(followed) = self.id.and_then(|id| context.live_games.get(id)).cloned() else {
            return;
        };
        let round = match followed.report.stage {
            Stage::Looking => context.archived_round(followed.report.id),
            _ => followed.game().cloned(),
        };
        match (&mut self.play, round) {
            (Some(play), Some(game)) => play.take_round(game, context),
            (None, Some(game)) => {
                self.play = Some(Play::open(game, context));
                context.focus(Focus::Screen);
            }
            (_, None) => self.play = None,
        }
        match &self.followed {
            Some(earlier) => present_changes(&earlier.report, &followed.report, context),
            None => context.announce(Announcement::Status),
        }
        self.followed = Some(followed);
        self.ask_name_once(context);
    }

    /// Sends what the player has typed, if that is still to do.
    pub(super) fn send_name(&mut self, context: &mut Context) {
        let name = context.saved.name().trim().to_owned();
        let was_typing = self.typing.take().is_some();
        if was_typing && self.report().is_some_and(|report| report.near.name != name) {
            self.act(Act::SetName(name), context);
        }
    }
}

/// Sounds a call from the other player, and announces whatever the status line now says anew.
fn present_changes(earlier: &Report, report: &Report, context: &mut Context) {
    let calls = |report: &Report| (report.stage, report.far.offer, report.far.greetings);
    if earlier.stage != Stage::Looking && calls(earlier) != calls(report) {
        context.sound(Cue::Place);
    }
    let trouble = |report: &Report| match report.connection {
        Connection::Connecting | Connection::Online => None,
        trouble => Some(trouble),
    };
    let words = |player: &Player| (player.offer, player.declined, player.greetings);
    let has_changed = earlier.stage != report.stage
        || trouble(earlier) != trouble(report)
        || earlier.can_claim_win != report.can_claim_win
        || earlier.overturned != report.overturned
        || earlier.is_too_slow != report.is_too_slow
        || earlier.rounds.last().map(|round| round.ending)
            != report.rounds.last().map(|round| round.ending)
        || earlier.far.is_present != report.far.is_present
        || words(&earlier.far) != words(&report.far)
        || words(&earlier.near) != words(&report.near);
    if has_changed {
        context.announce(Announcement::Status);
    }
}
