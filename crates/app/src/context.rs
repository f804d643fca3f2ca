//! What every screen shares, and the means by which it asks for effects.

use std::rc::Rc;

use baghchal::{Game, Move, Position};
use fastrand::Rng;

use crate::board::Objection;
use crate::effect::{Announcement, Cue, Effect, Focus};
use crate::engines::{News, Ticket};
use crate::games::{GameId, ID_LIMIT};
use crate::insights::Judging;
use crate::learning::Library;
use crate::live::LiveGames;
use crate::notice::Notice;
use crate::storage::{Item, Saved};
use crate::studies::GameReview;
use crate::time::Time;

#[derive(Clone)]
pub struct Context {
    pub saved: Saved,
    /// Why storage lacks something that is in `saved`.
    pub unsaved: Option<Unsaved>,
    /// When the latest message came.
    pub now: Time,
    pub is_hidden: bool,
    pub(crate) is_under_dialog: bool,
    /// Whether the club's page has asked that the screen stay on.
    pub(crate) is_kept_awake: bool,
    /// Whether the browser asks pages to save data.
    pub(crate) saves_data: bool,
    pub notice: Option<Notice>,
    pub library: Library,
    pub live_games: LiveGames,
    pub judging: Judging,
    /// The share of Master's data that has arrived, while it is on its way.
    pub download: Option<u8>,
    /// Whether that download is to begin.
    pub(crate) wants_download: bool,
    /// The latest review, which the result and the analysis board both show.
    review: Option<Rc<GameReview>>,
    /// A notice for the screen that is about to open, since opening one clears any other.
    pub(crate) notice_on_arrival: Option<Notice>,
    /// The wait after which a brief notice goes.
    pub(crate) notice_wait: Option<Ticket>,
    pub(crate) effects: Vec<Effect>,
    chance: Rng,
    last_ticket: Ticket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// Storage is full or blocked.
    NoRoom,
    /// A later release owns the saved data.
    DataIsNewer,
}

impl Context {
    pub(crate) fn new(saved: Saved, now: Time, seed: u64) -> Self {
        Self {
            saved,
            unsaved: None,
            now,
            is_hidden: false,
            is_under_dialog: false,
            is_kept_awake: false,
            saves_data: false,
            notice: None,
            library: Library::default(),
            live_games: LiveGames::default(),
            judging: Judging::default(),
            download: None,
            wants_download: false,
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

    pub(crate) fn mark_done(&mut self, token: &str) {
        self.saved.merge(Item::Done(token.into()));
    }

    pub(crate) fn ask_for_download(&mut self) {
        self.notice.take_if(|notice| *notice == Notice::NotDownloaded);
        self.wants_download = true;
    }

    /// Takes from a worker's news what matters whichever screen is open.
    pub(crate) fn hear(&mut self, news: &News) {
        self.hear_for_judging(news);
        if let News::Review(review) = news {
            self.review = Some(review.clone());
        }
        if let News::NotDownloaded = news {
            self.notify(Notice::NotDownloaded);
        }
    }

    pub(crate) fn exact_review_of(&self, game: &Game) -> Option<Rc<GameReview>> {
        self.review.clone().filter(|review| review.is_exact && review.game == *game)
    }
}
