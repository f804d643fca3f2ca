//! The one way in which the state changes.

use std::rc::Rc;

use baghchal_live::{Act, Problem};

use crate::catalogue::Catalogue;
use crate::context::Context;
use crate::dialogs::import;
use crate::effect::{Announcement, Effect, Export};
use crate::engines::{Engines, News};
use crate::fetched::Fetched;
use crate::links;
use crate::message::{Message, Shortcut};
use crate::notice::{Copyable, Notice};
use crate::persistence::Persistence;
use crate::place::Bookmark;
use crate::relaying;
use crate::route::{Dialog, Question, Route};
use crate::saved::{Item, Saved};
use crate::screens::{Screen, editor, live, play, solving};
use crate::settings::Settings;
use crate::state::State;
use crate::step::Step;
use crate::storage::{Discoveries, Mirror, Snapshot, backup};
use crate::syllabus::Syllabus;
use crate::time::Time;

/// What the page finds as it loads.
#[derive(Clone, Default)]
pub struct Visit {
    pub storage: Snapshot,
    /// The settings that the device suggests.
    pub defaults: Settings,
    /// The place of the last [`Bookmark`], after a reload.
    pub place: String,
    /// The address's fragment.
    pub link: Option<String>,
    pub is_hidden: bool,
    /// Whether this build names any relay, without which there is no live play.
    pub has_relays: bool,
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
    persistence: Persistence,
    /// The settings and the bookmark that the page was last given.
    settings: Option<Settings>,
    bookmark: Option<Bookmark>,
}

impl App {
    pub fn start(visit: Visit, now: Time) -> (Self, Vec<Effect>) {
        let mut state = State::new(Context::new(Saved::new(visit.defaults), now, visit.seed));
        let (mut outside, mut found) = (Outside::default(), Discoveries::default());
        state.context.is_hidden = visit.is_hidden;
        state.context.lives.obstacle = (!visit.has_relays).then_some(Problem::NoRelays);
        outside.mirror.read_all(visit.storage, &mut state.context.saved, &mut found);
        state.go_back_to(&visit.place);
        if let Some(link) = visit.link {
            links::open(&mut state, &link);
        }
        take_discoveries(&mut state, found);
        // A page that has just loaded is read from its top, and has no focus to move.
        state.context.effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
        let effects = outside.follow(&mut state);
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
        self.outside.follow(state)
    }
}

impl Outside {
    /// Returns where the message leads, if anywhere.
    fn handle(&mut self, state: &mut State, message: Message) -> Option<Route> {
        let is_covered = state.dialog.is_some() || state.question.is_some();
        let context = &mut state.context;
        match (message, &mut state.screen) {
            (Message::Go(route), _) => return Some(route),
            (Message::Start(seats), _) => return Some(Route::Play(context.start(seats))),
            (Message::Back, _) if state.question.is_some() => state.question = None,
            (Message::Back | Message::CloseDialog, _) if state.dialog.is_some() => close_dialog(state),
            (Message::Back | Message::Leave, _) => state.leave(),
            (Message::Decline, _) => state.question = None,
            (Message::Ask(Question::Erase), _) => state.question = Some(Question::Erase),
            (Message::Ask(Question::Resign), Screen::Play(play)) if play.can_resign() => {
                state.question = Some(Question::Resign);
            }
            (Message::Ask(Question::Resign), Screen::Live(live)) if live.can_resign() => {
                state.question = Some(Question::Resign);
            }
            (Message::Ask(Question::Draw), Screen::Play(play)) if play.can_offer_draw() => {
                state.question = Some(Question::Draw);
            }
            (Message::Confirm, _) => self.confirm(state),
            (Message::DismissNotice, _) => context.notice = None,
            (Message::DismissBackupOffer, _) => Persistence::settle(state),
            (Message::StartDownload, _) => {
                context.notice.take_if(|notice| *notice == Notice::NotDownloaded);
                self.engines.start_download();
            }
            (Message::CancelDownload, screen) if context.download.is_some() => {
                self.engines.cancel_download();
                if let Screen::Play(play) = screen {
                    play.do_without_download(context);
                }
            }
            (Message::Set(setting), _) => context.saved.put(Item::Setting(setting)),
            (Message::FollowLadder, _) => context.choose_level(None),
            (Message::Export(export), _) => context.effects.push(Effect::Export(export)),
            (Message::ExportBackup(way), _) => {
                let text = backup::write(&context.saved);
                context.effects.push(Effect::Export(Export { what: Copyable::Backup, text, way }));
                Persistence::settle(state);
            }
            (Message::Board(input), screen) if !is_covered => screen.take_input(input, context),
            (Message::Step(step), screen) => screen.step(step, context),
            (Message::Shortcut(shortcut), screen) if !is_covered => {
                let message = meaning(shortcut, screen)?;
                return self.handle(state, message);
            }

            (Message::Play(message), Screen::Play(play)) => return play.update(message, context),
            (Message::Play(play::Message::TurnBoard), Screen::Live(live)) => live.play.as_mut()?.flipped ^= true,
            (Message::Live(message), Screen::Live(live)) => {
                state.dialog.take_if(|_| matches!(message, live::Message::Act(Act::Greet(_))));
                return live.update(message, context);
            }
            (Message::Lesson(message), Screen::Lesson(lesson)) => lesson.update(message, context),
            (Message::Puzzles(message), Screen::Puzzles(puzzles)) => {
                state.dialog.take_if(|dialog| *dialog == Dialog::Themes);
                puzzles.update(message, context);
            }
            (Message::Course(message), Screen::Course(course)) => return course.update(message, context),
            (Message::Solving(message), screen) => screen.solve(message, context),
            (Message::Analysis(message), Screen::Analysis(analysis)) => analysis.update(message, context),
            (Message::Editor(message), Screen::Editor(editor)) => editor.update(message, context),
            (Message::PlayOn(message), screen) if state.dialog == Some(Dialog::PlayOn) => {
                return state.play_on.update(message, screen, context);
            }
            (Message::Games(message), _) if state.dialog == Some(Dialog::Games) => {
                state.games.update(message, context);
                state.follow_saved(&[]);
            }
            (Message::Import(import::Message::Pasted(text)), _) if links::in_text(&text).is_some() => {
                links::open(state, links::in_text(&text)?);
            }
            (Message::Import(message), _) => {
                let route = state.import.update(message, context);
                state.follow_saved(&[]);
                return route;
            }

            (Message::LinkOpened(fragment), _) => links::open(state, &fragment),
            (Message::PageHidden, _) => set_hidden(state, true),
            (Message::PageShown(snapshot), _) => {
                self.read_storage(state, |mirror, saved, found| mirror.read_all(snapshot, saved, found));
                set_hidden(state, false);
            }
            (Message::StorageChanged(values), _) => self.read_storage(state, |mirror, saved, found| {
                values.into_iter().for_each(|(name, value)| mirror.read(&name, value, saved, found));
            }),
            (Message::Stored(report), _) if report.has_news() => {
                self.read_storage(state, |mirror, saved, found| mirror.read_report(report, saved, found));
            }
            (Message::Stored(report), _) => {
                self.mirror.read_report(report, &mut context.saved, &mut Discoveries::default())
            }
            (Message::StorageKept(is_kept), _) => state.offers_backup = !is_kept,
            (Message::Worker(role, signal), screen) => {
                let news = self.engines.hear(role, signal)?;
                self.hear(news, screen, context);
            }
            (Message::Relayed(reply), _) => relaying::hear(state, reply),
            (Message::Woke(ticket), _) if context.notice_wait == Some(ticket) => context.notice = None,
            (Message::Woke(ticket), screen) => screen.wake(ticket, context),
            (Message::DailiesFetched(file), screen) => {
                context.dailies = Fetched::of(file.as_deref().and_then(Catalogue::read));
                screen.follow_puzzles(context);
            }
            (Message::PuzzlesFetched(file), screen) => {
                context.catalogue = Fetched::of(file.as_deref().and_then(Catalogue::read));
                screen.follow_puzzles(context);
            }
            (Message::CourseFetched(files), screen) => {
                context.syllabus = Fetched::of(files.and_then(Syllabus::read));
                if let Screen::Course(course) = screen {
                    course.follow_syllabus(context);
                }
            }
            (Message::Copied { what, worked: true }, _) => context.notify(Notice::Copied(what)),
            (Message::Copied { what, worked: false }, _) => context.notify(Notice::NotCopied(what)),

            // It only brought the time, or was meant for a screen or a dialog that has closed since.
            _ => {}
        }
        None
    }

    fn hear(&mut self, news: News, screen: &mut Screen, context: &mut Context) {
        match (&news, &mut *screen) {
            (News::NotDownloaded, _) => context.notify(Notice::NotDownloaded),
            (News::Review(findings), _) => context.review = Some(findings.clone()),
            (News::Absent, Screen::Analysis(analysis)) if analysis.wants_download => {
                analysis.wants_download = false;
                self.engines.start_download();
            }
            _ => {}
        }
        screen.hear(news, context);
    }

    fn confirm(&mut self, state: &mut State) {
        match (state.question.take(), &mut state.screen) {
            (Some(Question::Resign), Screen::Play(play)) => play.resign(&mut state.context),
            (Some(Question::Resign), Screen::Live(live)) => live.act(Act::Resign, &mut state.context),
            (Some(Question::Draw), Screen::Play(play)) => play.agree_to_draw(&mut state.context),
            (Some(Question::Erase), _) if self.mirror.is_newer() => state.context.notify(Notice::DataIsNewer),
            (Some(Question::Erase), _) => {
                self.mirror = Mirror::default();
                state.context.saved.clear();
                state.context.effects.push(Effect::EraseStorage);
                start_afresh(state);
            }
            _ => {}
        }
    }

    fn read_storage(&mut self, state: &mut State, read: impl FnOnce(&mut Mirror, &mut Saved, &mut Discoveries)) {
        let mut found = Discoveries::default();
        read(&mut self.mirror, &mut state.context.saved, &mut found);
        take_discoveries(state, found);
    }

    /// Brings storage, the workers and the browser into line with the state, and returns all the effects that are due.
    fn follow(&mut self, state: &mut State) -> Vec<Effect> {
        if let Screen::Play(play) = &mut state.screen {
            play.follow_aids(&mut state.context);
            play.follow_clock(&mut state.context);
        }
        let requests = relaying::follow(state);
        self.persistence.follow(state);
        let batch = self.mirror.next_batch(&mut state.context.saved);
        if batch.is_none() {
            self.report_saving(&mut state.context);
        }
        let job = state.screen.job(self.engines.download().is_some());
        let orders = self.engines.follow(job, state.context.new_seed());
        if std::mem::replace(&mut state.context.download, self.engines.download()).is_none()
            && state.context.download.is_some()
        {
            state.context.announce(Announcement::Computer);
        }

        let (settings, bookmark) = (state.context.saved.settings(), state.bookmark());
        let mut effects = Vec::new();
        effects.extend((self.settings.replace(settings) != Some(settings)).then_some(Effect::Configure(settings)));
        if self.bookmark.as_ref() != Some(&bookmark) {
            effects.push(Effect::Remember(self.bookmark.insert(bookmark).clone()));
        }
        effects.append(&mut state.context.effects);
        effects.extend(orders.into_iter().map(Effect::Worker));
        effects.extend(batch.map(Effect::Store));
        effects.extend(requests);
        effects
    }

    /// Says so when saving begins to fail, and never lets an import pass for saved when it is not.
    fn report_saving(&self, context: &mut Context) {
        let is_unsaved = self.mirror.is_newer() || self.mirror.has_failures();
        let was_unsaved = std::mem::replace(&mut context.is_unsaved, is_unsaved);
        match context.notice {
            _ if !is_unsaved => {}
            Some(Notice::Imported { .. }) => context.notify(Notice::ImportNotSaved),
            _ if was_unsaved => {}
            _ if self.mirror.is_newer() => context.notify(Notice::DataIsNewer),
            _ => context.notify(Notice::CannotSave),
        }
    }
}

/// What a key means on this screen. On the analysis board no move is lost, so undo and redo only step.
fn meaning(shortcut: Shortcut, screen: &Screen) -> Option<Message> {
    Some(match (shortcut, screen) {
        (Shortcut::Step(step), _) => Message::Step(step),
        (Shortcut::Undo, Screen::Play(_)) => Message::Play(play::Message::Undo),
        (Shortcut::Redo, Screen::Play(_)) => Message::Play(play::Message::Redo),
        (Shortcut::Hint, Screen::Play(_)) => Message::Play(play::Message::AskForHint),
        (Shortcut::Hint, _) => Message::Solving(solving::Message::Hint),
        (Shortcut::Undo, Screen::Analysis(_)) => Message::Step(Step::Previous),
        (Shortcut::Redo, Screen::Analysis(_)) => Message::Step(Step::Next),
        (Shortcut::Undo, Screen::Editor(_)) => Message::Editor(editor::Message::Undo),
        (Shortcut::Redo, Screen::Editor(_)) => Message::Editor(editor::Message::Redo),
        _ => return None,
    })
}

/// A notice that was given in a dialog was about that dialog.
fn close_dialog(state: &mut State) {
    state.dialog = None;
    state.context.notice.take_if(|notice| matches!(notice, Notice::Copied(_) | Notice::NotCopied(_)));
}

fn set_hidden(state: &mut State, is_hidden: bool) {
    state.context.is_hidden = is_hidden;
    // The live screen has a button for this, since its own request must be made again.
    if !is_hidden && !matches!(state.screen, Screen::Live(_)) {
        state.context.lives.retry();
    }
    if let Screen::Play(play) = &mut state.screen {
        play.settle_clock(&mut state.context);
    }
}

fn take_discoveries(state: &mut State, found: Discoveries) {
    state.context.saved.settle_scores();
    if found.erased {
        start_afresh(state);
    }
    state.follow_saved(&found.set_aside);
    if !found.set_aside.is_empty() {
        state.context.notify(Notice::KeptBoth);
    }
    if found.damaged {
        state.context.notify(Notice::DataDamaged);
    }
}

/// Drops every screen's copy of what has been erased.
fn start_afresh(state: &mut State) {
    *state = State::new(state.context.clone());
    state.context.lives.games.iter_mut().for_each(|game| game.is_unseen = false);
    state.go(Route::Home);
    state.context.notify(Notice::Erased);
}
