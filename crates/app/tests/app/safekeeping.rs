//! Seeded sittings in two tabs, with a distant friend and with strangers, in which no game is lost
//! or changed.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use baghchal::{Game, Move, Side};
use baghchal_app::board::Input;
use baghchal_app::dialogs::games::Message::Delete;
use baghchal_app::games::{GameId, Match, Seat, Seats};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::play::Message::{Redo, Rematch, Undo};
use baghchal_app::storage::settings::SIDES;
use baghchal_app::storage::{Disk, backup};
use baghchal_app::{Message, State};
use baghchal_records::{Record, SharedGame};
use baghchal_worker::Request;
use fastrand::Rng;

use crate::browser::{Browser, Tab, against_easy, found, written};

const SITTINGS: u64 = 120;
const STEPS: usize = 150;

/// How often each thing happened, which shows that the sittings reach what they are meant to test.
type Seen = BTreeMap<&'static str, usize>;

struct Sitting {
    chance: Rng,
    browser: Browser,
    tabs: [Tab; 2],
    friend: Tab,
    /// Every link that has gone between the player and the friend, either way.
    links: Vec<String>,
    backups: Vec<String>,
    /// The games as storage held them after the last step.
    stored: BTreeMap<GameId, Rc<Match>>,
    deleted: BTreeSet<GameId>,
    /// The lines that each game's own players have made, and the games that they have resigned.
    made: BTreeSet<(String, String)>,
    resigned: BTreeSet<String>,
    unreadable: Vec<String>,
    seen: Seen,
}

/// What a game shares with its copies, and with the friend's side of it.
fn family(game: &Match) -> String {
    let link = game.link().to_string();
    let id = link.split(['#', '&']).find(|part| part.starts_with("game="));
    id.map_or_else(|| game.original().to_string(), String::from)
}

fn on_board(tab: &Tab) -> Option<Rc<Match>> {
    Some(tab.screen.play()?.game.clone())
}

/// Few moves are chosen from, so that unrelated games often open alike, and captures end them soon.
fn pick(legal: &[Move], chance: &mut Rng) -> Option<Move> {
    let capture = legal.iter().find(|next| next.captured().is_some());
    capture.or(chance.choice(&legal[..legal.len().min(2)])).copied()
}

fn make_a_move(tab: &mut Tab, chance: &mut Rng) {
    if let Some((_, _, Request::Search { game, .. })) = tab.request() {
        tab.answer(found(pick(&game.legal_moves(), chance).unwrap()));
        tab.wait();
    } else if tab.screen.play().is_some()
        && let Some(chosen) = pick(&State::board(tab).unwrap().moves, chance)
    {
        tab.send(Message::Board(Input::Moved(chosen)));
    }
}

fn link_to(game: &Game) -> String {
    format!("#moves={}", written(game.moves()).replace(' ', ","))
}

impl Sitting {
    fn new(seed: u64, seen: Seen) -> Self {
        let browser = Browser::new();
        browser.now.set(browser.now.get() + seed * 1_000_000);
        let elsewhere = Browser::new();
        elsewhere.now.set(browser.now.get() + 500_000);
        Self {
            chance: Rng::with_seed(seed),
            tabs: [browser.open(), browser.open()],
            friend: elsewhere.open(),
            browser,
            links: Vec::new(),
            backups: Vec::new(),
            stored: BTreeMap::new(),
            deleted: BTreeSet::new(),
            made: BTreeSet::new(),
            resigned: BTreeSet::new(),
            unreadable: Vec::new(),
            seen,
        }
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn note_own_play(&mut self, game: Option<Rc<Match>>) {
        let Some(game) = game else { return };
        self.made.insert((family(&game), written(game.line())));
        if game.is_over() {
            self.resigned.insert(family(&game));
        }
    }

    fn step(&mut self) {
        let index = self.chance.usize(..2);
        let tab = &mut self.tabs[index];
        match self.chance.usize(..100) {
            0..30 => {
                make_a_move(tab, &mut self.chance);
                self.note_own_play(on_board(&self.tabs[index]));
            }
            30..34 => {
                tab.resign();
                self.note_own_play(on_board(&self.tabs[index]));
            }
            34..42 => tab.press(self.chance.choice([Undo, Undo, Redo, Rematch]).unwrap()),
            42..48 => {
                let by_link = Seats::against(Side::Goats, Seat::Away);
                let seats =
                    self.chance.choice([Seats::BOTH_HERE, against_easy(), by_link, by_link]);
                tab.send(Message::Start(seats.unwrap()));
            }
            48..52 => {
                let id = self.chance.choice(self.stored.keys());
                tab.send(Message::Go(id.map_or(Route::Home, |&id| Route::Play(id))));
            }
            52..64 => self.write_to_the_friend(index),
            64..69 => {
                if let Some(link) = self.chance.choice(&self.links).cloned() {
                    self.follow(index, &link);
                }
            }
            69..72 => self.hear_from_an_old_release(index),
            72..80 => self.hear_from_a_stranger(index),
            80..82 => self.backups.push(backup::write(tab.saved())),
            82..85 => {
                self.chance.choice(&self.backups).into_iter().for_each(|file| tab.paste(file))
            }
            85..88 => tab.reload(),
            88..93 => tab.catch_up(),
            93 => self.browser.quota.set(Some(self.browser.size())),
            94..97 => self.browser.quota.set(None),
            97 => self.delete_a_game(index),
            _ => self.store_something_unreadable(),
        }
        if self.tabs[index].context.unsaved.is_some() {
            self.note("full disk");
        }
    }

    /// A link of a game that began without an id, if it names no game that is here, may be the
    /// friend's next move in any such game.
    fn follow(&mut self, index: usize, link: &str) {
        let families: Vec<String> =
            self.tabs[index].saved().games().map(|game| family(game)).collect();
        let shared = SharedGame::parse(link).unwrap().unwrap();
        let is_old = shared.id.as_ref().is_none_or(|id| id.starts_with("Old"));
        if is_old && !families.iter().any(|family| link.contains(family)) {
            for old in families.into_iter().filter(|family| family.contains("Old")) {
                self.made.insert((old.clone(), written(shared.link.game.moves())));
                if shared.declared.is_some() {
                    self.resigned.insert(old);
                }
            }
        }
        self.tabs[index].follow(link);
    }

    fn write_to_the_friend(&mut self, index: usize) {
        let Some(game) = on_board(&self.tabs[index]).filter(|game| game.friend_by_link().is_some())
        else {
            return;
        };
        self.links.push(game.link().to_string());
        self.friend.follow(&game.link().to_string());
        if self.chance.usize(..6) == 0 {
            self.friend.resign();
        } else {
            make_a_move(&mut self.friend, &mut self.chance);
        }
        let answer = self.friend.game().clone();
        self.links.push(answer.link().to_string());
        self.made.insert((family(&game), written(answer.line())));
        if answer.is_over() {
            self.resigned.insert(family(&game));
        }
        // Some answers are opened only later, and so cross a move.
        if self.chance.usize(..4) > 0 {
            self.follow(index, &answer.link().to_string());
            self.note("friend's answer");
        }
    }

    /// A link without an id, which starts a game or has the friend's next move in one.
    fn hear_from_an_old_release(&mut self, index: usize) {
        let waiting = self
            .stored
            .values()
            .find(|game| family(game).contains("Old") && game.to_move() == Some(Seat::Away));
        let mut game = waiting.map_or_else(Game::default, |game| game.game().clone());
        game.play(pick(&game.legal_moves(), &mut self.chance).unwrap()).unwrap();
        self.follow(index, &format!("{}&you=tigers", link_to(&game)));
        self.note("old link");
    }

    /// Somebody else's game, which opens just as one that is stored here.
    fn hear_from_a_stranger(&mut self, index: usize) {
        let Some(mut game) =
            self.chance.choice(self.stored.values()).map(|game| game.game().clone())
        else {
            return;
        };
        for _ in 0..self.chance.usize(..4) {
            if let Some(next) = pick(&game.legal_moves(), &mut self.chance) {
                game.play(next).unwrap();
            }
        }
        let result = self.chance.choice(["", "&result=0-1"]).unwrap();
        let side = self.chance.choice(SIDES).unwrap();
        let tab = &mut self.tabs[index];
        match self.chance.usize(..3) {
            0 => tab.follow(&format!("{}{result}", link_to(&game))),
            1 => tab.follow(&format!(
                "{}{result}&you={side}&game=x{}",
                link_to(&game),
                self.chance.u32(..)
            )),
            _ => tab.paste(&format!("[Goats \"A\"]\n[Tigers \"B\"]\n{}", Record::new(game))),
        }
        self.note("stranger");
    }

    fn delete_a_game(&mut self, index: usize) {
        let Some(&id) = self.chance.choice(self.stored.keys()) else { return };
        self.deleted.insert(id);
        self.tabs[index].send(Message::Go(Route::Home));
        self.tabs[index].send(Message::Go(Route::Dialog(Dialog::Games)));
        self.tabs[index].send(Message::Games(Delete(id)));
        self.tabs[index].send(Message::CloseDialog);
    }

    fn store_something_unreadable(&mut self) {
        let id = self.chance.u32(..);
        let game = format!(
            r#"{{"game":{{"id":{id},"seats":{{"goats":"here","tigers":"here"}},"changed_at":1,"#
        );
        let (name, value) = match self.chance.usize(..4) {
            0 => (
                format!("baghchal2.game.{id}"),
                format!(r#"{game}"moves":"c3","ending":"abandoned"}}}}"#),
            ),
            1 => (format!("baghchal2.game.{id}"), format!(r#"{game}"moves":"c3 c3"}}}}"#)),
            2 => (format!("baghchal2.setting.s{id}"), format!(r#"{{"setting":{{"s{id}":true}}}}"#)),
            _ => (format!("baghchal.finished.{id}"), format!("cut off {id}")),
        };
        if self.browser.set(&name, Some(&value)) {
            self.unreadable.push(value);
            self.note("unreadable");
        }
    }

    fn check(&mut self) {
        let saved = self.browser.saved();
        for (id, before) in std::mem::take(&mut self.stored) {
            match saved.game(id) {
                Some(after) if before.is_over() => {
                    assert!(
                        after.has_same_play(&before),
                        "a finished game changed: {before:?} {after:?}"
                    );
                    self.note("finished game");
                }
                Some(after) => self.check_players_made(&before, after),
                None if self.deleted.contains(&id) => {}
                None => {
                    // A copy that is played to the same end as its original is that game again.
                    let is_twin = |other: &Rc<Match>| {
                        other.is_over() && other.original() == before.original()
                    };
                    assert!(
                        !before.is_over() && saved.games().any(is_twin),
                        "a game was lost: {before:?}"
                    );
                }
            }
        }
        self.stored = saved.games().map(|game| (game.id, game.clone())).collect();

        let file = backup::write(&saved);
        for value in &self.unreadable {
            assert!(
                self.browser.contents().values().any(|stored| stored == value),
                "{value} was deleted"
            );
            assert!(file.contains(value), "{value} is not in the backup");
        }
    }

    fn check_players_made(&self, before: &Match, after: &Match) {
        assert_eq!(after.seats, before.seats, "a game changed hands: {before:?}");
        let line = written(after.line());
        let was_made = self.made.contains(&(family(before), line.clone()));
        assert!(after.line() == before.line() || was_made, "{line} was not played in {before:?}");
        if after.ending().is_some_and(|ending| !ending.is_on_board()) {
            assert!(self.resigned.contains(&family(before)), "a stranger ended {before:?}");
        }
    }
}

#[test]
fn every_stored_game_stays_a_finished_one_is_unchanged_and_only_its_own_players_move_in_it() {
    let mut seen = Seen::new();
    for seed in 0..SITTINGS {
        println!("seed {seed}");
        let mut sitting = Sitting::new(seed, seen);
        for _ in 0..STEPS {
            sitting.step();
            sitting.check();
        }
        seen = sitting.seen;
    }
    assert!(seen.len() == 6 && seen.values().all(|&count| count >= 100), "{seen:?}");
}
