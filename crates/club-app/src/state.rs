//! All that the club's screens show.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::rc::Rc;

use baghchal_app::navigation::{self, Route};
use baghchal_app::storage::Saved;
use baghchal_app::{self as game, State, club};
use baghchal_club::{Error, Tournament};
use fastrand::Rng;

use crate::contest::{Contest, SavedTournament};
use crate::entry::{Entry, Namesakes};
use crate::member::{SavedSeat, Visit};
use crate::organiser::{Hosting, SavedRoom};
use crate::people::PersonId;
use crate::place::{Paper, Place};
use crate::room::Room;
use crate::shelf::{Items, Shelf};

#[derive(Clone)]
pub struct Club {
    pub contest: Option<Rc<Contest>>,
    /// The round that the desk shows, if that is not the latest.
    pub earlier_round: Option<usize>,
    /// What the game's [`navigation::Dialog::Club`] holds while it is open.
    pub dialog: Option<Dialog>,
    /// Why the last thing that was asked for was refused.
    pub problem: Option<Error>,
    pub room: Room,
    pub hosting: Hosting,
    pub visit: Visit,
    pub(crate) tournaments: Shelf<SavedTournament>,
    pub(crate) entries: Shelf<Entry>,
    pub(crate) rooms: Shelf<SavedRoom>,
    pub(crate) seats: Shelf<SavedSeat>,
    /// Tournaments that can be brought back until the page is left.
    pub(crate) deleted: Vec<Rc<SavedTournament>>,
    /// For the game's application.
    pub(crate) outbox: VecDeque<game::Message>,
    pub(crate) chance: Rng,
    /// What the shelves were last read from.
    items: Rc<Items>,
    /// The language in which the worksheets' files were last asked for, while they are shown.
    fetched_in: Option<game::storage::settings::Language>,
    keeps_awake: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Namesakes(Namesakes),
    People,
    Person(PersonId),
    Tournament,
}

impl Club {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            contest: None,
            earlier_round: None,
            dialog: None,
            problem: None,
            room: Room::default(),
            hosting: Hosting::default(),
            visit: Visit::default(),
            tournaments: Shelf::default(),
            entries: Shelf::default(),
            rooms: Shelf::default(),
            seats: Shelf::default(),
            deleted: Vec::new(),
            outbox: VecDeque::new(),
            // The game's application draws from the same seed.
            chance: Rng::with_seed(!seed),
            items: Rc::default(),
            fetched_in: None,
            keeps_awake: false,
        }
    }

    /// All but the one under way, the latest first. Those just deleted keep their places.
    pub fn earlier_tournaments(&self) -> Vec<&Rc<SavedTournament>> {
        let current = self.contest.as_ref().map(|contest| contest.tournament().seed());
        let kept = self.tournaments.iter().filter(|one| Some(one.tournament.seed()) != current);
        let deleted = self.deleted.iter().filter(|one| self.is_deleted(one));
        let mut earlier: Vec<_> = kept.chain(deleted).collect();
        earlier.sort_by_key(|one| Reverse(one.started_at));
        earlier
    }

    pub fn is_deleted(&self, saved: &SavedTournament) -> bool {
        self.tournaments.iter().all(|one| one.tournament.seed() != saved.tournament.seed())
    }

    /// Whether something of the club's is saved that this release cannot read. It is kept.
    pub fn has_unreadable(&self) -> bool {
        self.tournaments.has_unreadable() || self.rooms.has_unreadable()
    }

    pub(crate) fn send(&mut self, message: game::Message) {
        self.outbox.push_back(message);
    }

    pub(crate) fn ask(&mut self, message: club::Message) {
        self.send(game::Message::Club(message));
    }

    pub(crate) fn keep(&mut self, item: club::ClubItem) {
        self.ask(club::Message::Keep(item));
    }

    pub(crate) fn go(&mut self, place: &Place) {
        self.send(game::Message::Go(Route::Club(place.name())));
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.send(game::Message::Go(Route::Dialog(navigation::Dialog::Club)));
    }

    pub(crate) fn keep_tournament(&mut self, saved: SavedTournament) {
        let item = self.tournaments.put(saved);
        self.keep(item);
        self.choose_contest();
    }

    /// Changes the tournament under way. Returns the refusal, if there is one.
    pub(crate) fn try_change(
        &mut self,
        change: impl FnOnce(&mut Tournament) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut saved =
            SavedTournament::clone(&self.contest.as_ref().ok_or(Error::NotStarted)?.saved);
        change(&mut saved.tournament)?;
        self.keep_tournament(saved);
        Ok(())
    }

    /// The same for the organiser, who is told of a refusal.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Tournament) -> Result<(), Error>) {
        self.problem = self.try_change(change).err();
    }

    /// Takes in what another tab, a backup or erasing has done to the saved data.
    pub(crate) fn read(&mut self, saved: &Saved) {
        let items = saved.club_items();
        if Rc::ptr_eq(&self.items, items) {
            return;
        }
        self.items = items.clone();
        let merged = [
            self.tournaments.read(items),
            self.entries.read(items),
            self.rooms.read(items),
            self.seats.read(items),
        ];
        for item in merged.into_iter().flatten() {
            self.keep(item);
        }
        self.choose_contest();
        self.hosting.has_news = true;
    }

    /// Draws the consequences that any message may have.
    pub(crate) fn settle(&mut self, game: &State) {
        self.read(&game.context.saved);
        if game.dialog != Some(navigation::Dialog::Club) && self.dialog.take().is_some() {
            self.problem = None;
        }
        let place = Place::nearest(game);
        self.fetch_for(place.as_ref(), game);
        self.keep_awake_for(place.as_ref());
        match place {
            _ if !game.context.live_games.are_possible() => {}
            Some(Place::Room(token)) => self.settle_visit(token, game),
            _ => self.settle_hosting(),
        }
    }

    fn fetch_for(&mut self, place: Option<&Place>, game: &State) {
        let is_wanted = matches!(place, Some(Place::Paper(Paper::Worksheet(_))));
        let language = if is_wanted { Some(game.context.saved.settings().language) } else { None };
        if self.fetched_in != language && is_wanted {
            self.ask(club::Message::FetchPuzzlesAndCourse);
        }
        self.fetched_in = language;
    }

    /// Nobody touches the laptop during a round, and asleep it would stop every phone's game.
    fn keep_awake_for(&mut self, place: Option<&Place>) {
        let is_wanted = self.hosted().is_some() || place == Some(&Place::Projector);
        if self.keeps_awake != is_wanted {
            self.keeps_awake = is_wanted;
            self.ask(club::Message::KeepAwake(is_wanted));
        }
    }

    /// If two tabs have each begun a tournament, the later is under way and the other is listed.
    fn choose_contest(&mut self) {
        let open = self.tournaments.iter().filter(|saved| !saved.is_put_away.get());
        let latest = open.max_by_key(|saved| saved.started_at);
        let shown = self.contest.as_ref().map(|contest| &contest.saved);
        if latest.map(Rc::as_ptr) == shown.map(Rc::as_ptr) {
            return;
        }
        let stage = |contest: &Rc<Contest>| (contest.tournament().seed(), contest.rounds.len());
        let before = self.contest.as_ref().map(stage);
        self.contest = latest.map(|saved| Contest::of(saved.clone()).into());
        if before != self.contest.as_ref().map(stage) {
            self.earlier_round = None;
        }
    }
}
