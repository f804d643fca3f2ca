//! What every screen shares, and the means by which it asks for effects.

use std::rc::Rc;

use baghchal::{Game, Move, Position};
use fastrand::Rng;

use crate::catalogue::Catalogue;
use crate::effect::{Announcement, Cue, Effect, Focus};
use crate::engines::Ticket;
use crate::fetched::Fetched;
use crate::findings::Findings;
use crate::games::{GameId, ID_LIMIT};
use crate::live::Lives;
use crate::notice::Notice;
use crate::objection::Objection;
use crate::puzzle::Puzzle;
use crate::saved::{Item, Saved};
use crate::syllabus::Syllabus;
use crate::time::Time;

/// How long a notice that only confirms something stays.
const BRIEF_NOTICE_MS: u32 = 4000;

#[derive(Clone)]
pub struct Context {
    pub saved: Saved,
    /// Whether storage lacks something that is in `saved`.
    pub is_unsaved: bool,
    /// When the latest message came.
    pub now: Time,
    pub is_hidden: bool,
    pub notice: Option<Notice>,
    /// The puzzles of the day, which are in the first load.
    pub(crate) dailies: Fetched<Catalogue>,
    /// All the puzzles, with their refutations.
    pub(crate) catalogue: Fetched<Catalogue>,
    pub syllabus: Fetched<Syllabus>,
    pub lives: Lives,
    /// The share of Master's data that has arrived, while it is on its way.
    pub download: Option<u8>,
    /// The latest review, which the result and the analysis board both show.
    pub(crate) review: Option<Rc<Findings>>,
    /// A notice for the screen that is about to open, since opening one clears any other.
    pub(crate) notice_on_arrival: Option<Notice>,
    /// The wait after which a brief notice goes.
    pub(crate) notice_wait: Option<Ticket>,
    pub(crate) effects: Vec<Effect>,
    chance: Rng,
    last_ticket: Ticket,
}

impl Context {
    pub(crate) fn new(saved: Saved, now: Time, seed: u64) -> Self {
        Self {
            saved,
            is_unsaved: false,
            now,
            is_hidden: false,
            notice: None,
            dailies: Fetched::NotAsked,
            catalogue: Fetched::NotAsked,
            syllabus: Fetched::NotAsked,
            lives: Lives::default(),
            download: None,
            review: None,
            notice_on_arrival: None,
            notice_wait: None,
            effects: Vec::new(),
            chance: Rng::with_seed(seed),
            last_ticket: 0,
        }
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        self.chance.u64(1..ID_LIMIT)
    }

    pub(crate) fn new_seed(&mut self) -> u32 {
        self.chance.u32(..)
    }

    pub(crate) fn new_ticket(&mut self) -> Ticket {
        self.last_ticket += 1;
        self.last_ticket
    }

    /// The ticket comes back as a message when the time is up.
    pub(crate) fn wait(&mut self, after_ms: u32) -> Ticket {
        let ticket = self.new_ticket();
        self.effects.push(Effect::Wake { ticket, after_ms });
        ticket
    }

    pub(crate) fn announce(&mut self, announcement: Announcement) {
        self.effects.push(Effect::Announce(announcement));
    }

    pub(crate) fn sound(&mut self, cue: Cue) {
        self.effects.push(Effect::Sound(cue));
    }

    pub(crate) fn focus(&mut self, focus: Focus) {
        self.effects.push(Effect::Focus(focus));
    }

    /// Sounds and announces a move.
    pub(crate) fn present_move(&mut self, before: Position, played: Move) {
        self.sound(Cue::of(played));
        self.announce(Announcement::Move { before, played });
    }

    /// Sounds and announces a refusal.
    pub(crate) fn present_objection(&mut self, objection: Objection) {
        self.sound(Cue::Refusal);
        self.announce(Announcement::Objection(objection));
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notice_wait = notice.is_brief().then(|| self.wait(BRIEF_NOTICE_MS));
        self.notice = Some(notice);
        self.announce(Announcement::Notice);
    }

    pub(crate) fn exact_review_of(&self, game: &Game) -> Option<Rc<Findings>> {
        self.review.clone().filter(|findings| findings.is_exact && findings.game == *game)
    }

    pub(crate) fn mark_done(&mut self, token: &str) {
        self.saved.merge(Item::Done(token.into()));
    }

    /// All the puzzles or, if they cannot be had, the puzzles of the day.
    pub fn puzzles(&self) -> &Fetched<Catalogue> {
        if self.catalogue.has_failed() { &self.dailies } else { &self.catalogue }
    }

    pub fn puzzle_of_the_day(&self) -> Option<&Rc<Puzzle>> {
        let puzzle = self.dailies.get()?.of_the_day(self.now.day())?;
        self.catalogue.get().and_then(|all| all.find(&puzzle.fen)).or(Some(puzzle))
    }

    pub(crate) fn want_dailies(&mut self) {
        if self.dailies.ask() {
            self.effects.push(Effect::FetchDailies);
        }
    }

    pub(crate) fn want_puzzles(&mut self) {
        self.want_dailies();
        if self.catalogue.ask() {
            self.effects.push(Effect::FetchPuzzles);
        }
    }

    pub(crate) fn want_course(&mut self) {
        if self.syllabus.ask() {
            self.effects.push(Effect::FetchCourse);
        }
    }
}
