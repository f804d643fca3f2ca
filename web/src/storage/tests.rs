use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use baghchal::{Level, Side};

use super::*;
use crate::state::tests::{BEFORE_THE_TRAP, Session};
use crate::state::{Action, State, Theme, Verdict};

/// What the first release saved. Every later one must open it, so this file never changes.
const VERSION_1: &str = include_str!("../../../tests/data/saved-data-v1.txt");

#[derive(Default)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
}

impl Backend for &Memory {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn put(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            Some(_) if self.is_full.get() => return false,
            Some(value) => self.values.borrow_mut().insert(key.into(), value.into()),
            None => self.values.borrow_mut().remove(key),
        };
        true
    }
}

impl Memory {
    fn of_version_1() -> Self {
        let lines =
            VERSION_1.lines().filter_map(|line| line.split_once('=')).chain([("version", "1"), ("current", "friend")]);
        Self { values: RefCell::new(lines.map(|(key, value)| (key.into(), value.into())).collect()), ..Self::default() }
    }

    fn load(&self) -> (Saved, Option<Text>) {
        Storage::new(self).load(Settings::default())
    }

    fn wins(&self) -> usize {
        self.load().0.count(Level::Easy, Side::Goats, Verdict::Win)
    }
}

struct Tab<'a> {
    session: Session,
    storage: Storage<&'a Memory>,
}

impl<'a> Tab<'a> {
    fn open(memory: &'a Memory, serial: u32) -> Self {
        let state = State::new(memory.load().0, Settings::default(), serial);
        Self { session: Session { state, ..Session::new() }, storage: Storage::new(memory) }
    }

    /// Saves whatever `act` changes, and gives the complaint.
    fn doing<T>(&mut self, act: impl FnOnce(&mut Session) -> T) -> Option<Text> {
        let before = self.session.saved.clone();
        act(&mut self.session);
        self.storage.save(&before, &self.session.saved)
    }
}

#[test]
fn the_first_format_still_opens() {
    let (saved, complaint) = Memory::of_version_1().load();
    assert_eq!(complaint, None);
    let Settings { setup, effects, music, volume, theme, .. } = saved.settings;
    assert_eq!(
        (setup.side, setup.level, effects, music, volume, theme),
        (Side::Tigers, Level::Hard, false, true, 35, Theme::Stone)
    );
    let game = saved.game(Shelf::Computer);
    assert_eq!((game.elapsed_ms, game.hints, game.undos, game.counts), (65_000, 1, 3, true));
    assert_eq!(game.link().to_string(), "#moves=c1,a1-b2,d1&goats=hard&repetition=forbid");
    assert_eq!(saved.game(saved.shelf).game.position().to_string(), "T3T/5/2T2/5/4T g 19 1");
    assert_eq!(saved.archive.iter().map(Match::verdict).collect::<Vec<_>>(), [Some(Verdict::Loss), Some(Verdict::Win)]);
    assert_eq!(saved.count(Level::Master, Side::Goats, Verdict::Draw), 1);
    assert!(saved.has_learnt("puzzle T3T/5/5/1G3/T3T t 19 0"));
    assert_eq!(backup::write(&saved), VERSION_1);
}

#[test]
fn what_is_saved_comes_back() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, 0);
    tab.doing(|session| session.follow("tigers=easy&repetition=forbid"));
    tab.doing(Session::win_as_goats);
    tab.doing(|session| session.follow("fen=T3T/5/5/1G3/T3T_t_19_0&moves=a1xc3"));
    tab.doing(|session| session.send(Action::Learnt("lesson".into())));
    assert_eq!(memory.load(), (tab.session.saved.clone(), None));
}

#[test]
fn damage_costs_only_the_damaged_key() {
    for (key, value) in Memory::of_version_1().values.into_inner() {
        for damaged in ["", "\u{0}{\"💥\": -1}", &value[..value.len() - 1], &value[..value.len() / 2]] {
            let (spoilt, lacking) = (Memory::of_version_1(), Memory::of_version_1());
            (&spoilt).put(&key, Some(damaged));
            (&lacking).put(&key, None);
            if (key.as_str(), damaged) != ("setting.volume", "3") {
                let complaint = (key != "version").then_some(Text::StorageDamaged);
                assert_eq!(spoilt.load(), (lacking.load().0, complaint), "{key}={damaged}");
                assert_eq!(spoilt.load().1, None, "it is said once");
            }
        }
    }
}

#[test]
fn data_from_a_newer_version_is_never_touched() {
    let memory = Memory::of_version_1();
    let mut tab = Tab::open(&memory, 0);
    (&memory).put("version", Some("2"));
    (&memory).put("game.computer", Some("something new"));
    let before = memory.values.borrow().clone();
    assert_eq!(memory.load(), (Saved::default(), Some(Text::StorageNewer)));
    assert_eq!(tab.doing(|session| session.send(Action::Learnt("lesson".into()))), Some(Text::StorageNewer));
    assert_eq!(tab.storage.erase(), Some(Text::StorageNewer));
    assert_eq!(*memory.values.borrow(), before);
}

#[test]
fn full_storage_is_reported_once_and_caught_up_with_later() {
    let memory = Memory { is_full: true.into(), ..Memory::default() };
    let mut tab = Tab::open(&memory, 0);
    assert_eq!(tab.doing(|session| session.follow("tigers=easy")), Some(Text::StorageFailed));
    assert_eq!(tab.doing(Session::win_as_goats), None);
    memory.is_full.set(false);
    tab.doing(|session| session.send(Action::Restart));
    assert_eq!(memory.wins(), 1);
}

#[test]
fn two_tabs_lose_none_of_each_others_wins() {
    let memory = Memory::default();
    let mut tabs = [Tab::open(&memory, 0), Tab::open(&memory, 500)];
    for tab in &mut tabs {
        tab.doing(|session| (session.follow("tigers=easy"), session.play(BEFORE_THE_TRAP)));
    }
    for tab in &mut tabs {
        tab.doing(|session| session.play("b1"));
    }
    assert_eq!((memory.wins(), memory.load().0.archive.len()), (2, 2));
}

#[test]
fn the_game_that_moved_last_is_the_one_saved() {
    let memory = Memory::default();
    let (mut first, mut second) = (Tab::open(&memory, 0), Tab::open(&memory, 500));
    first.doing(|session| session.follow("moves=c3"));
    second.doing(|session| session.follow("moves=b2"));
    first.doing(|session| session.play("a1-b1"));
    for tab in [&mut first, &mut second] {
        tab.session.now += 5000;
        tab.doing(|session| session.send(Action::Hide(true)));
    }
    assert_eq!(memory.load().0.game(Shelf::Friend), first.session.current());
}

#[test]
fn importing_merges_and_never_counts_twice() {
    let mut session = Session::at("tigers=easy");
    session.win_as_goats();
    session.send(Action::Restart);
    session.play("c3");
    let as_saved_by_notepad = format!("\u{feff}{VERSION_1}nonsense\n").replace('\n', "\r\n");
    for _ in 0..2 {
        let backup::Backup { entries, damaged } =
            backup::read(as_saved_by_notepad.as_bytes(), session.saved.settings).unwrap();
        session.send(Action::Import { entries, damaged });
    }
    assert_eq!((session.saved.count(Level::Easy, Side::Goats, Verdict::Win), session.saved.archive.len()), (2, 3));
    assert_eq!((session.moves().as_str(), session.saved.settings.theme), ("c3", Theme::Stone));
    assert!(session.saved.game(Shelf::Friend).is_in_progress());
    assert!(session.notice.as_ref().unwrap().ends_with("to keep the one here. Damaged lines left out: 1."));
}

#[test]
fn a_foreign_or_newer_file_is_refused() {
    let problem = |file: &str| backup::read(file.as_bytes(), Settings::default()).err();
    assert_eq!(problem("1. c3 a1-b2"), Some(Text::BackupUnknown));
    assert_eq!(problem(""), Some(Text::BackupUnknown));
    assert_eq!(problem(&VERSION_1.replace("version 1", "version 2")), Some(Text::BackupNewer));
}
