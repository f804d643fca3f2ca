use baghchal::{Level, Repetition, Side};
use baghchal_app::Message;
use baghchal_app::games::PlayerResult;
use baghchal_app::navigation::Route;
use baghchal_app::notice::Notice;
use baghchal_app::storage::Saved;
use baghchal_app::storage::backup::Damage;
use baghchal_app::storage::settings::{Language, Settings, Theme};
use baghchal_app::storage::{Contents, Disk, Key, backup};

use crate::browser::{BEFORE_THE_TRAP, Browser, Tab, tally, unfinished};

/// What each version saved. Every later release must open them, so these files never change.
pub const VERSION_1: &str = include_str!("../../../../tests/data/saved-data-v1.txt");
pub const VERSION_2: &str = include_str!("../../../../tests/data/saved-data-v2.txt");
const VERSION_2_PROGRESS: &str = include_str!("../../../../tests/data/saved-data-v2-progress.txt");
const VERSION_2_LINKS: &str = include_str!("../../../../tests/data/saved-data-v2-links.txt");
const VERSION_2_TERMS: &str = include_str!("../../../../tests/data/saved-data-v2-terms.txt");
const VERSION_2_INSIGHTS: &str = include_str!("../../../../tests/data/saved-data-v2-insights.txt");

fn storage_of(lines: &str) -> Contents {
    let values = lines
        .lines()
        .filter_map(|line| line.split_once('='))
        .chain([("version", "1"), ("current", "friend")]);
    values.map(|(key, value)| (format!("baghchal.{key}"), value.into())).collect()
}

/// What the first release does as it loads, and before each write.
fn first_release_acts(browser: &mut Browser) {
    if browser.get("baghchal.version").is_none_or(|version| version == "1") {
        let known = storage_of(VERSION_1);
        for name in browser
            .names()
            .iter()
            .filter(|name| name.starts_with("baghchal.") && !known.contains_key(*name))
        {
            browser.set(name, None);
        }
        browser.set("baghchal.version", Some("1"));
    }
}

pub fn assert_holds_the_first_sample(saved: &Saved) {
    let expected = Settings {
        side: Side::Tigers,
        level: Some(Level::Hard),
        repetition: Repetition::Forbid,
        effects: false,
        music: true,
        muted: false,
        values: true,
        volume: 35,
        theme: Theme::Stone,
        language: Language::English,
        ..saved.settings()
    };
    assert_eq!(saved.settings(), expected);
    let [friend, computer] = &saved.unfinished()[..] else { panic!("{:?}", unfinished(saved)) };
    assert_eq!(friend.link().to_string(), "#fen=T3T/5/5/1G3/T3T_t_19_0&moves=a1xc3");
    assert_eq!(computer.link().to_string(), "#moves=c1,a1-b2,d1&goats=hard&repetition=forbid");
    assert_eq!(
        (computer.elapsed_ms, computer.hints, computer.undos, computer.counts),
        (65_000, 1, 3, true)
    );
    let results: Vec<_> = saved
        .archive()
        .iter()
        .map(|game| (game.player_result().unwrap(), game.changed_at))
        .collect();
    assert_eq!(
        results,
        [(PlayerResult::Loss, 1_798_100_021_000), (PlayerResult::Win, 1_798_000_312_000)]
    );
    assert_eq!(tally(saved), [1, 0, 0]);
    assert_eq!(saved.count(Level::Hard, Side::Tigers, PlayerResult::Loss), 1);
    assert_eq!(saved.count(Level::Master, Side::Goats, PlayerResult::Draw), 1);
    assert!(saved.is_done("puzzle T3T/5/5/1G3/T3T t 19 0"));
}

#[test]
fn version_1_opens_whole_and_leaves_only_version_2() {
    let browser = Browser::holding(storage_of(VERSION_1));
    let tab = browser.open();
    assert_eq!(tab.notice(), None);
    assert_holds_the_first_sample(tab.saved());
    assert_holds_the_first_sample(&browser.saved());
    let old: Vec<_> =
        browser.contents().into_iter().filter(|(name, _)| name.starts_with("baghchal.")).collect();
    assert_eq!(old, [("baghchal.version".into(), "2".into())]);
}

#[test]
fn the_migration_survives_a_cut_at_any_write_with_the_first_release_still_open() {
    let whole = backup::write(&Browser::holding(storage_of(VERSION_1)).saved());
    let mut cuts = 0;
    for writes in 0.. {
        let mut browser = Browser::holding(storage_of(VERSION_1));
        browser.writes_left.set(Some(writes));
        browser.open();
        if browser.writes_left.take() != Some(0) {
            break;
        }
        cuts += 1;
        first_release_acts(&mut browser);
        assert_eq!(backup::write(browser.open().saved()), whole, "cut after {writes} writes");
        // The first release may have read the version just before it was raised, and so write its
        // own again.
        browser.set("baghchal.version", Some("1"));
        first_release_acts(&mut browser);
        assert_eq!(backup::write(&browser.saved()), whole, "cut after {writes} writes");
    }
    assert!(cuts > 30, "{cuts}");
}

#[test]
fn the_migration_survives_a_full_disk_and_finishes_when_there_is_room() {
    for room in (0..1500).step_by(50) {
        let browser = Browser::holding(storage_of(VERSION_1));
        browser.quota.set(Some(browser.size() + room));
        for _ in 0..2 {
            assert_holds_the_first_sample(browser.open().saved());
        }
        browser.quota.set(None);
        assert_holds_the_first_sample(browser.open().saved());
        assert_eq!(browser.names().iter().filter(|name| name.starts_with("baghchal.")).count(), 1);
    }
}

#[test]
fn a_move_that_the_first_release_saves_late_is_taken_in() {
    let mut browser = Browser::holding(storage_of(VERSION_1));
    let mut tab = browser.open();
    let late = "1798400000000005 1798400019000 9000 0 0 #fen=T3T/5/5/1G3/T3T_t_19_0&moves=a1xc3,b1 off nobody";
    browser.set("baghchal.version", Some("1"));
    browser.set("baghchal.game.friend", Some(late));
    tab.catch_up();
    assert_eq!(unfinished(&browser.saved()), ["a1xc3 b1", "c1 a1-b2 d1"]);
    assert_eq!(browser.get("baghchal.version").unwrap(), "2");
}

#[test]
fn a_game_that_version_1_held_as_both_won_and_undone_is_kept_both_ways() {
    let lines = format!(
        "score.5=easy goats win\nfinished.5=5 10 0 0 0 #moves={BEFORE_THE_TRAP},b1&tigers=easy on nobody\n\
         game.computer=5 20 0 0 1 #moves={BEFORE_THE_TRAP}&tigers=easy on nobody\ngame.friend=6 5 0 0 0 #moves= on nobody"
    );
    let mut tab = Browser::holding(storage_of(&lines)).open();
    assert_eq!((tab.saved().archive().len(), tab.saved().unfinished().len()), (1, 2));
    tab.send(Message::Go(Route::Play(tab.saved().unfinished()[0].id)));
    tab.play("b1");
    assert_eq!(tally(&tab.browser.saved()), [1, 0, 0]);
}

#[test]
fn damage_costs_only_the_damaged_key_which_stays_and_is_told_until_dismissed() {
    let migrated = Browser::holding(storage_of(VERSION_1));
    migrated.open();
    let readable = |saved: &Saved| -> Vec<String> {
        let keys = saved.keys().into_iter().filter(|key| !matches!(key, Key::Unreadable(_)));
        keys.map(|key| format!("{:?}", serde_json::to_string(&saved.item(&key)))).collect()
    };
    let mut damages = 0;
    for sound in [storage_of(VERSION_1), migrated.contents()] {
        for (name, value) in sound
            .iter()
            .filter(|(name, _)| !name.ends_with("version") && !name.ends_with("current"))
        {
            for damaged in ["", "\u{0}{\"💥\": -1}", &value[..value.len() / 2]] {
                // Half of "35" is another volume.
                if (name.as_str(), damaged) == ("baghchal.setting.volume", "3") {
                    continue;
                }
                let mut spoilt = Browser::holding(sound.clone());
                spoilt.set(name, Some(damaged));
                let mut lacking = Browser::holding(sound.clone());
                lacking.set(name, None);
                assert_eq!(
                    readable(spoilt.open().saved()),
                    readable(&lacking.saved()),
                    "{name}={damaged}"
                );

                let mut tab = spoilt.open();
                assert_eq!(tab.notice(), Some(Notice::Unreadable(1)), "{name}={damaged}");
                tab.send(Message::DismissNotice);
                assert_eq!(
                    (spoilt.open().notice(), spoilt.get(name).as_deref()),
                    (None, Some(damaged))
                );
                damages += 1;
            }
        }
    }
    assert_eq!(damages, 95);
}

#[test]
fn each_sample_of_version_2_is_written_again_just_as_it_was() {
    for sample in
        [VERSION_2, VERSION_2_PROGRESS, VERSION_2_LINKS, VERSION_2_TERMS, VERSION_2_INSIGHTS]
    {
        let mut tab = Tab::new();
        tab.paste(sample);
        assert_eq!((tab.restored().damage, tab.saved().unreadable().len()), (Damage::default(), 0));
        let written = backup::write(&tab.browser.saved());
        for line in sample.lines() {
            assert!(written.lines().any(|other| other == line), "{line}");
        }
    }
}

#[test]
fn version_2_opens_whole_from_a_backup_and_from_storage() {
    let mut tab = Tab::new();
    tab.paste(VERSION_2);
    assert_eq!(
        backup::write(&tab.browser.saved()),
        VERSION_2.replacen('\n', "\n{\"backup\":{\"items\":21}}\n", 1)
    );
    for name in ["game.11", "score.11", "setting.theme", "done.lesson"] {
        assert!(VERSION_2.contains(&tab.browser.get(&format!("baghchal2.{name}")).unwrap()));
    }
    let links = [12, 13, 14, 15, 16].map(|id| tab.saved().game(id).unwrap().link().to_string());
    let expected = [
        "#moves=c1&goats=hard&repetition=forbid",
        "#game=Oldd&fen=T3T/5/5/1G3/T3T_t_19_0&moves=a1xc3&you=goats",
        "#moves=c3,a1-b2&result=1/2-1/2",
        "#moves=c3&tigers=easy&result=0-1",
        "#moves=c3,a1-b1&result=1-0&end=time",
    ];
    assert_eq!(links, expected);
    let study = tab.saved().study(17).unwrap().content().unwrap();
    assert_eq!((study.title(), study.tree.len()), (Some("Edges first"), 4));
}
