//! The one way in which the state changes. It passes each message on to whatever owns it, and then
//! brings the world outside into step.

use std::mem;
use std::rc::Rc;

use baghchal_live::Problem;

use crate::context::{Context, Unsaved};
use crate::effect::{Announcement, Effect, Export, Focus, Way};
use crate::engines::{Engines, Job, News};
use crate::games::Terms;
use crate::live::Attention;
use crate::message::Message;
use crate::navigation::{Dialog, HistoryEntry, Question, Route, open_link};
use crate::notice::{Copyable, Notice};
use crate::screens::Screen;
use crate::state::State;
use crate::storage::settings::Settings;
use crate::storage::{Contents, Discoveries, EvictionGuard, Mirror, Saved, backup};
use crate::time::Time;

/// What the page finds as it loads.
#[derive(Clone, Default)]
pub struct Visit {
    pub storage: Contents,
    /// The settings that the device suggests.
    pub defaults: Settings,
    /// The place of the last [`HistoryEntry`], after a reload.
    pub place: String,
    /// The address's fragment.
    pub link: Option<String>,
    pub is_hidden: bool,
    /// Whether this build names any relay, without which there is no live play.
    pub has_relays: bool,
    /// Whether the browser asks pages to save data.
    pub saves_data: bool,
    /// Whether this is an app on an iPhone's home screen, which shares no storage with the browser.
    pub has_own_storage: bool,
    /// All chance comes from this: games' ids, and the computer's choices.
    pub seed: u64,
}

/// One tab's application: the state that it shows, and its bookkeeping about the world outside.
pub struct App {
    state: Rc<State>,
    outside: Outside,
}

#[derive(Default)]
struct Outside {
    mirror: Mirror,
    engines: Engines,
    eviction: EvictionGuard,
    /// What the page was last given.
    settings: Option<Settings>,
    history: Option<HistoryEntry>,
    attention: Attention,
}

impl App {
    pub fn start(visit: Visit, now: Time) -> (Self, Vec<Effect>) {
        let mut context = Context::new(Saved::new(visit.defaults), now, visit.seed);
        context.is_hidden = visit.is_hidden;
        context.saves_data = visit.saves_data;
        if !visit.has_relays {
            context.live_games.obstacle = Some(Problem::NoRelays);
        }
        let starts_empty = visit.has_own_storage && visit.storage.is_empty();
        let mut outside = Outside::default();
        let mut found = Discoveries::default();
        outside.mirror.read_all(visit.storage, &mut context.saved, &mut found);
        outside.eviction = EvictionGuard::at_start(&context);

        let mut state = State::new(context);
        state.go_back_to(&visit.place);
        if let Some(route) = visit.link.and_then(|link| open_link(&link, &mut state.context)) {
            state.go(route);
        }
        state.take_discoveries(found);
        if starts_empty && state.context.notice.is_none() {
            state.context.notify(Notice::OwnStorage);
        }
        // A page that has just loaded is read from its top, and has no focus to move.
        state.context.effects.retain(
            |effect| !matches!(effect, Effect::Focus(focus) if *focus != Focus::NextOpponent),
        );
        let effects = outside.effects_due(&mut state);
        (Self { state: state.into(), outside }, effects)
    }

    /// The state as it stands. A clone of it is a snapshot that later messages leave alone.
    pub fn state(&self) -> &Rc<State> {
        &self.state
    }

    pub fn update(&mut self, message: Message, now: Time) -> Vec<Effect> {
        let state = Rc::make_mut(&mut self.state);
        state.context.now = now;
        if let Some(route) = self.outside.handle(state, message) {
            state.go(route);
        }
        self.outside.effects_due(state)
    }
}

impl Outside {
    /// Returns where the message leads, if anywhere. A message for a screen or a dialog that has
    /// closed since it was sent is dropped.
    fn handle(&mut self, state: &mut State, message: Message) -> Option<Route> {
        let is_covered = state.dialog.is_some() || state.question.is_some();
        let State { screen, context, dialog, .. } = state;
        match message {
            Message::Go(route) => return Some(route),
            Message::Start(seats) => {
                return Some(context.start(Terms::usual(&context.saved).between(seats)));
            }
            Message::LinkOpened(fragment) => return open_link(&fragment, context),
            Message::Back => state.go_back(),
            Message::Leave => state.leave(),
            Message::CloseDialog => state.close_dialog(),
            Message::Ask(question) => state.ask(question),
            Message::Decline => state.question = None,
            Message::Confirm => return self.confirm(state),
            Message::DismissNotice => context.dismiss_notice(),
            Message::DismissBackupOffer => state.settle_backup_offer(),
            Message::Set(setting) => {
                context.saved.choose(setting);
                screen.logic_mut().hear_choice(setting, context);
            }
            Message::Export(export) => {
                context.effects.push(Effect::Export(export));
                screen.logic().hear_of_export(context);
            }
            Message::ExportBackup(way) => self.export_backup(way, state),
            Message::Exported { what, way, worked } => context.report_export(what, way, worked),

            Message::Board(_) | Message::Shortcut(_) if is_covered => {}
            Message::Board(input) => screen.logic_mut().take_input(input, context),
            Message::Shortcut(shortcut) => screen.logic_mut().take_shortcut(shortcut, context),
            Message::Step(step) => screen.logic_mut().step(step, context),
            Message::TurnBoard => screen.logic_mut().turn_board(context),
            Message::Screen(message) => return screen.update(message, context),
            Message::NewGame(message) if *dialog == Some(Dialog::NewGame) => {
                return state.new_game.update(message, screen, context);
            }
            Message::Games(message) if *dialog == Some(Dialog::Games) => {
                state.games.update(message, context);
                state.catch_up_under_games();
            }
            Message::NewGame(_) | Message::Games(_) => {}
            // A file may be chosen in any dialog, and may take a while to read.
            Message::Import(message) => {
                let route = state.import.update(message, context);
                state.catch_up(&Discoveries::default());
                return route;
            }
            Message::Club(message) => context.serve_club(message),

            Message::PageHidden => context.is_hidden = true,
            Message::PageShown(contents) => {
                self.read_storage(state, |mirror, saved, found| {
                    mirror.read_all(contents, saved, found)
                });
                state.context.is_hidden = false;
                state.screen.logic_mut().come_into_view(&mut state.context);
            }
            Message::StorageChanged(values) => self.read_storage(state, |mirror, saved, found| {
                for (name, value) in values {
                    mirror.read(&name, value, saved, found);
                }
            }),
            Message::Stored(report) if report.has_news() => {
                self.read_storage(state, |mirror, saved, found| {
                    mirror.read_report(report, saved, found)
                });
            }
            Message::Stored(report) => {
                self.mirror.read_report(report, &mut context.saved, &mut Discoveries::default());
            }
            Message::StorageKept(is_kept) => {
                state.offers_backup = !is_kept && self.eviction.is_quiet_time();
            }

            Message::StartDownload => context.ask_for_download(),
            Message::CancelDownload => {
                if self.engines.cancel_download() {
                    screen.logic_mut().hear(News::DownloadCancelled, context);
                }
            }
            Message::Worker(role, signal) => {
                let news = self.engines.hear(role, signal)?;
                context.hear(&news);
                screen.logic_mut().hear(news, context);
            }
            Message::Relayed(reply) => {
                let news = context.take_live_reply(reply)?;
                return screen.logic_mut().hear_live(news, context);
            }
            Message::Woke(ticket) => {
                context.wake(ticket);
                screen.logic_mut().wake(ticket, context);
            }
            Message::Fetched(download) => {
                context.library.take(download);
                screen.logic_mut().hear_of_files(context);
            }
            Message::LookFetched(true) => {
                _ = context.notice.take_if(|notice| *notice == Notice::LookNotFetched)
            }
            Message::LookFetched(false) => context.notify(Notice::LookNotFetched),
            // It has brought the time, which is all that a new day needs.
            Message::NewDay => {}
        }
        None
    }

    fn confirm(&mut self, state: &mut State) -> Option<Route> {
        match state.question.take()? {
            Question::Erase => self.erase(state),
            Question::MakeRoom => {
                state.games.delete_oldest(&mut state.context);
                state.catch_up_under_games();
            }
            question @ (Question::Resign | Question::Draw | Question::GiveUpSeat) => {
                return state.screen.logic_mut().confirm(question, &mut state.context);
            }
        }
        None
    }

    fn erase(&mut self, state: &mut State) {
        if self.mirror.is_newer() {
            return state.context.notify(Notice::DataIsNewer);
        }
        self.mirror = Mirror::default();
        state.context.saved.clear();
        state.context.effects.push(Effect::EraseStorage);
        state.start_afresh();
    }

    fn export_backup(&self, way: Way, state: &mut State) {
        // This release has not read that data, so a backup would lack it.
        if self.mirror.is_newer() {
            return state.context.notify(Notice::NoBackupOfNewer);
        }
        let text = backup::write(&state.context.saved);
        state.context.effects.push(Effect::Export(Export { what: Copyable::Backup, text, way }));
        state.settle_backup_offer();
    }

    fn read_storage(
        &mut self,
        state: &mut State,
        read: impl FnOnce(&mut Mirror, &mut Saved, &mut Discoveries),
    ) {
        let mut found = Discoveries::default();
        read(&mut self.mirror, &mut state.context.saved, &mut found);
        state.take_discoveries(found);
    }

    /// Compares the state with storage, the workers and the browser, and returns all that is due.
    fn effects_due(&mut self, state: &mut State) -> Vec<Effect> {
        state.settle();
        let shown = state.screen.logic().live_game();
        let requests = state.context.live_requests(shown, state.live_game_behind());
        self.eviction.ask_if_due(&mut state.context);
        // The offer stands beside a game too, but only the home screen shows it without scrolling.
        if state.offers_backup && matches!(state.screen, Screen::Home(_)) {
            EvictionGuard::note_warning(&mut state.context);
        }
        let batch = self.mirror.next_batch(&mut state.context.saved);
        if batch.is_none() {
            self.report_saving(&mut state.context);
        }
        let orders = self.worker_orders(state);

        let mut effects = Vec::new();
        let settings = state.context.saved.settings();
        if self.settings != Some(settings) {
            self.settings = Some(settings);
            effects.push(Effect::Configure(settings));
        }
        let history = state.history_entry();
        if self.history.as_ref() != Some(&history) {
            self.history = Some(history.clone());
            effects.push(Effect::Remember(history));
        }
        let attention = state.context.attention();
        if self.attention != attention {
            self.attention = attention;
            effects.push(Effect::Attend(attention));
        }
        effects.append(&mut state.context.effects);
        effects.extend(orders);
        effects.extend(batch.map(Effect::Store));
        effects.extend(requests.into_iter().map(Effect::Live));
        effects
    }

    fn worker_orders(&mut self, state: &mut State) -> Vec<Effect> {
        let State { screen, context, .. } = state;
        if mem::take(&mut context.wants_download) {
            self.engines.start_download();
        }
        let was_downloading = context.download.is_some();
        context.download = self.engines.download();
        // A board may need the workers at any moment, and stopping one means loading it again.
        let is_quiet = |_: &Job| screen.board(context.saved.settings()).is_none();
        let job = screen.logic().job(context).or_else(|| context.judging.job().filter(is_quiet));
        let orders = self.engines.reconcile(job, context.new_seed());
        if context.download.is_some() && !was_downloading {
            context.announce(Announcement::Computer);
        }
        orders.into_iter().map(Effect::Worker).collect()
    }

    fn report_saving(&self, context: &mut Context) {
        let unsaved = if self.mirror.is_newer() {
            Some(Unsaved::DataIsNewer)
        } else if self.mirror.has_failures() {
            Some(Unsaved::NoRoom)
        } else {
            None
        };
        if unsaved.is_some() && unsaved != context.unsaved {
            context.announce(Announcement::NotSaved);
        }
        context.unsaved = unsaved;
    }
}
