//! Seeded sittings of random messages from two tabs, with reloads, failed writes and late answers
//! from the workers.

use std::collections::{BTreeMap, BTreeSet};

use baghchal::{Level, Move};
use baghchal_app::board::Input;
use baghchal_app::engines::{Role, Signal, Ticket, Trouble};
use baghchal_app::games::{GameId, Seat, Seats};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::Message as Play;
use baghchal_app::storage::settings::SIDES;
use baghchal_app::storage::{Disk, backup};
use baghchal_app::storage::{Key, Saved};
use baghchal_app::{Message, State};
use baghchal_worker::Request;
use fastrand::Rng;

use crate::browser::{Browser, Tab, Worker, found, written};

const SITTINGS: u64 = 150;
const STEPS: usize = 250;

/// How often each thing happened, which shows that the sittings reach what they are meant to test.
type Seen = BTreeMap<&'static str, usize>;

struct Sitting {
    chance: Rng,
    tabs: [Tab; 2],
    /// The lines that a tab has shown as saved, by the id that a game shares with its copies.
    promised: BTreeSet<(GameId, String)>,
    /// The lines that each tab has played while it showed that it could not save.
    unconfirmed: [BTreeSet<(GameId, String)>; 2],
    /// Answers that were worked out, and may arrive again at any later time.
    late: Vec<(Role, Ticket, Move)>,
    backups: Vec<String>,
}

fn line_on_board(tab: &Tab) -> Option<(GameId, String)> {
    let Screen::Play(play) = &tab.screen else { return None };
    Some((play.game.original(), written(play.game.line())))
}

impl Sitting {
    fn step(&mut self, seen: &mut Seen) {
        let index = self.chance.usize(..2);
        let chance = &mut self.chance;
        let tab = &mut self.tabs[index];
        let before = line_on_board(tab);
        let mut has_moved = false;
        match chance.usize(..100) {
            0..30 => {
                let legal = State::board(tab).map(|board| board.moves).unwrap_or_default();
                let chosen = pick(&legal, chance).unwrap_or("c3".parse().unwrap());
                tab.send(Message::Board(Input::Moved(chosen)));
                has_moved = true;
            }
            30..45 => {
                if let Some((role, ticket, Request::Search { game, .. })) = tab.request() {
                    let chosen = pick(&game.legal_moves(), chance).unwrap();
                    tab.answer(found(chosen));
                    self.late.push((role, ticket, chosen));
                    has_moved = true;
                }
            }
            45..57 => {
                tab.wait();
                has_moved = true;
            }
            57..60 => {
                let is_awaited = |role, ticket| matches!(tab.workers.get(&role), Some(Worker::Asked(asked, _)) if *asked == ticket);
                if let Some(&(role, ticket, chosen)) =
                    chance.choice(&self.late).filter(|late| !is_awaited(late.0, late.1))
                {
                    tab.send(Message::Worker(role, Signal::Reply(ticket, found(chosen))));
                    assert_eq!(line_on_board(tab), before, "a late answer changes nothing");
                    *seen.entry("late answer").or_default() += 1;
                }
            }
            60..67 => tab.catch_up(),
            67..72 => tab.press(Play::Undo),
            72..75 => tab.press(Play::Redo),
            75..77 => tab.resign(),
            77..79 => {
                tab.reload();
                self.unconfirmed[index].clear();
            }
            79..82 => {
                let opponent = chance.choice([
                    Seat::Computer(Level::Easy),
                    Seat::Computer(Level::Master),
                    Seat::Here,
                ]);
                tab.send(Message::Start(Seats::against(
                    chance.choice(SIDES).unwrap(),
                    opponent.unwrap(),
                )));
            }
            82..88 => {
                let latest =
                    tab.saved().games().max_by_key(|game| game.recency()).map(|game| game.id);
                tab.send(Message::Go(latest.map_or(Route::Home, Route::Play)));
            }
            88..90 => tab.browser.writes_left.set(Some(chance.usize(..3))),
            90..93 => tab.browser.writes_left.set(None),
            93 => tab.send(Message::PageHidden),
            94 => tab.send(Message::PageShown(tab.browser.contents())),
            95 => tab.send(Message::Worker(
                chance.choice([Role::Computer, Role::Master]).unwrap(),
                Signal::Broken(Trouble::Failed),
            )),
            96 => tab.press(
                chance
                    .choice([Play::RetryComputer, Play::AskForHint, Play::UseHard, Play::Rematch])
                    .unwrap(),
            ),
            97 => tab.send(
                chance.choice([Message::Back, Message::Go(Route::Dialog(Dialog::Rules))]).unwrap(),
            ),
            98 => self.backups.push(backup::write(tab.saved())),
            _ => chance.choice(&self.backups).into_iter().for_each(|file| tab.paste(file)),
        }

        if let (true, Some((id, old)), Some((_, new))) = (has_moved, before, line_on_board(tab))
            && old != new
            // The computer's opening move is not saved until the player answers it.
            && tab.game().is_kept()
        {
            // A move in place of undone ones gives those up, on purpose.
            if !new.starts_with(&old) {
                for lines in self.unconfirmed.iter_mut().chain([&mut self.promised]) {
                    lines.retain(|(other, line)| {
                        *other != id || !old.starts_with(line) || new.starts_with(line)
                    });
                }
                *seen.entry("new move after undo").or_default() += 1;
            }
            self.unconfirmed[index].insert((id, new));
        }
        if tab.context.unsaved.is_some() {
            *seen.entry("unsaved").or_default() += 1;
        } else {
            self.promised.append(&mut self.unconfirmed[index]);
        }
        if let Screen::Play(play) = &tab.screen
            && let Some(Seat::Computer(_)) = play.game.to_move()
        {
            let is_working = tab.workers.values().any(|worker| *worker != Worker::Idle);
            assert!(
                is_working || !tab.waits.is_empty() || play.trouble.is_some(),
                "the computer is silent"
            );
            *seen.entry("computer's turn").or_default() += 1;
        }
    }

    fn check_no_move_is_lost(&self, saved: &Saved) {
        let lines: Vec<_> =
            saved.games().map(|game| (game.original(), written(game.line()))).collect();
        for (id, promised) in &self.promised {
            assert!(
                lines.iter().any(|(other, line)| other == id && line.starts_with(promised)),
                "lost: {promised}"
            );
        }
    }

    /// Lets storage work again, and each tab save and hear what it has not.
    fn settle(&mut self) {
        self.tabs[0].browser.writes_left.set(None);
        for index in [0, 1, 0, 1] {
            self.tabs[index].send(Message::Go(Route::Lesson(0)));
            self.tabs[index].follow(&format!("tigers=hard&moves={}1", ["b", "c"][index]));
            self.tabs[index].send(Message::Set(baghchal_app::storage::settings::Setting::Volume(
                self.chance.u8(..100),
            )));
            self.tabs[index].send(Message::Back);
            self.tabs[index].catch_up();
        }
        self.tabs[0].catch_up();
    }
}

/// A capture where there is one, so that games reach their end.
fn pick(legal: &[Move], chance: &mut Rng) -> Option<Move> {
    legal.iter().find(|mv| mv.captured().is_some()).or(chance.choice(legal)).copied()
}

fn check_each_result_counts_once(saved: &Saved, seen: &mut Seen) {
    let mut best = BTreeMap::new();
    for score in saved.games().filter_map(|game| game.score()) {
        let result = best.entry(score.game).or_insert(score.result);
        *result = score.result.max(*result);
    }
    let scored: Vec<_> =
        saved.keys().into_iter().filter(|key| matches!(key, Key::Score(_))).collect();
    assert_eq!(scored, best.keys().copied().map(Key::Score).collect::<Vec<_>>());
    for game in saved.games() {
        assert_eq!(
            saved.score(game.original()).map(|score| score.result),
            best.get(&game.original()).copied()
        );
    }
    *seen.entry("score").or_default() += scored.len();
    *seen.entry("copy").or_default() +=
        saved.games().filter(|game| game.id != game.original()).count();
}

#[test]
fn no_saved_move_is_lost_no_result_counts_twice_and_the_computer_is_never_silent() {
    let mut seen = Seen::new();
    for seed in 0..SITTINGS {
        println!("seed {seed}");
        let browser = Browser::new();
        browser.now.set(browser.now.get() + seed * 1_000_000);
        let tabs = [browser.open(), browser.open()];
        let mut sitting = Sitting {
            chance: Rng::with_seed(seed),
            tabs,
            promised: BTreeSet::new(),
            unconfirmed: Default::default(),
            late: vec![],
            backups: vec![],
        };
        for _ in 0..STEPS {
            sitting.step(&mut seen);
            sitting.check_no_move_is_lost(&browser.saved());
        }
        sitting.settle();
        let saved = browser.saved();
        sitting.check_no_move_is_lost(&saved);
        check_each_result_counts_once(&saved, &mut seen);
        for tab in &sitting.tabs {
            assert_eq!(
                backup::write(tab.saved()),
                backup::write(&saved),
                "the tabs agree with storage"
            );
        }
    }
    assert!(seen.len() == 6 && seen.values().all(|&count| count >= 50), "{seen:?}");
}
