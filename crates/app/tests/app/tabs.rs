use baghchal_app::context::Unsaved;
use baghchal_app::dialogs::games::Message::Delete;
use baghchal_app::effect::Way;
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::Message::{Rematch, Undo};
use baghchal_app::storage::Disk;
use baghchal_app::storage::settings::{Setting, Theme};
use baghchal_app::{Effect, Message};

use crate::browser::{BEFORE_THE_TRAP, Browser, Tab, against_easy, tally, unfinished};

/// Two tabs with one game on their boards.
fn both_at(link: &str) -> (Tab, Tab) {
    let first = Tab::at(link);
    let mut second = first.browser.open();
    second.send(Message::Go(Route::Play(first.game().id)));
    (first, second)
}

#[test]
fn a_tab_catches_up_with_moves_undos_and_settings() {
    let (mut first, mut second) = both_at("moves=c3,a1-b1");
    second.play("d3 b1-a1");
    first.catch_up();
    assert_eq!(first.moves(), "c3 a1-b1 d3 b1-a1");
    (0..3).for_each(|_| second.press(Undo));
    second.play("e5-e4");
    second.send(Message::Set(Setting::Theme(Theme::Stone)));
    first.catch_up();
    assert_eq!(
        (unfinished(first.saved()), first.saved().settings().theme),
        (vec!["c3 e5-e4".into()], Theme::Stone)
    );
}

#[test]
fn a_tab_that_slept_catches_up_when_it_is_shown_and_its_clock_overwrites_nothing() {
    let (mut first, mut second) = both_at("moves=c3");
    second.press(Undo);
    second.play("b2 a1-a2");
    first.send(Message::PageHidden);
    second.play("c3");
    first.send(Message::PageShown(first.browser.contents()));
    assert_eq!(
        (first.moves().as_str(), unfinished(&first.browser.saved()).len()),
        ("b2 a1-a2 c3", 1)
    );
}

#[test]
fn different_moves_in_two_tabs_keep_both_games_and_each_tab_its_own() {
    let (mut first, mut second) = both_at("moves=c3,a1-b1");
    second.play("d3 b1-a1 d4");
    first.play("e3");
    second.catch_up();
    assert_eq!((first.moves().as_str(), first.notice()), ("c3 a1-b1 e3", Some(Notice::KeptBoth)));
    assert_eq!(second.moves(), "c3 a1-b1 d3 b1-a1 d4");
    assert_eq!(unfinished(&first.browser.saved()), ["c3 a1-b1 e3", "c3 a1-b1 d3 b1-a1 d4"]);
    first.reload();
    assert_eq!(first.moves(), "c3 a1-b1 e3");
}

#[test]
fn the_same_move_in_a_stale_tab_only_brings_it_up_to_date() {
    let (mut first, mut second) = both_at("moves=c3,a1-b1");
    second.play("d3 b1-a1 d4");
    first.play("d3");
    assert_eq!(unfinished(first.saved()), ["c3 a1-b1 d3 b1-a1 d4"]);
}

#[test]
fn two_writes_at_the_same_instant_keep_both_games() {
    let (mut first, mut second) = both_at("moves=c3,a1-b1");
    let before = first.browser.contents();
    first.play("e3");
    // The second tab's view of storage does not have that write yet.
    second.browser.values.replace(before);
    second.play("d3 b1-a1");
    first.catch_up();
    assert_eq!(unfinished(&first.browser.saved()), ["c3 a1-b1 d3 b1-a1", "c3 a1-b1 e3"]);
}

#[test]
fn the_tab_where_the_player_moved_answers_first_and_the_other_stands_in() {
    let (mut first, mut second) = both_at("tigers=easy");
    first.play("c3");
    second.catch_up();
    let pause = |tab: &Tab| tab.waits.last().unwrap().1;
    assert!(pause(&second) > pause(&first) + 1000);
    drop(first);
    second.play("a1-b1");
    assert_eq!(unfinished(&second.browser.saved()), ["c3 a1-b1"]);
}

#[test]
fn two_games_won_in_two_tabs_are_two_wins() {
    let browser = Browser::new();
    let mut tabs = [browser.open(), browser.open()];
    for tab in &mut tabs {
        tab.send(Message::Start(against_easy()));
        tab.play(BEFORE_THE_TRAP);
    }
    tabs.iter_mut().for_each(|tab| tab.play("b1"));
    tabs[0].catch_up();
    assert_eq!([tally(tabs[0].saved()), tally(&browser.saved())], [[2, 0, 0]; 2]);
}

#[test]
fn one_game_that_ends_two_ways_has_one_score() {
    let (mut first, mut second) = both_at("tigers=easy");
    first.play(BEFORE_THE_TRAP);
    second.catch_up();
    second.resign();
    first.play("b1");
    second.catch_up();
    let saved = first.browser.saved();
    assert_eq!(
        (tally(&saved), tally(second.saved()), saved.archive().len()),
        ([1, 0, 0], [1, 0, 0], 2)
    );
}

#[test]
fn a_tab_that_shows_an_archived_game_follows_the_others_and_its_rematch_harms_nothing() {
    let mut first = Tab::against_easy();
    first.win_as_goats();
    let mut second = first.browser.open_link("tigers=easy&moves=c3,a1-b1");
    second.play("d3");
    first.catch_up();
    first.press(Rematch);
    first.play("e3");
    assert_eq!(unfinished(first.saved()), ["e3", "c3 a1-b1 d3"]);
}

#[test]
fn a_game_deleted_in_another_tab_goes_unless_this_one_has_moved_in_it() {
    for (moves, left) in [("", 0), ("a1-b1", 1)] {
        let (mut first, mut second) = both_at("moves=c3");
        let id = first.game().id;
        second.send(Message::Back);
        second.send(Message::Go(Route::Dialog(Dialog::Games)));
        second.send(Message::Games(Delete(id)));
        first.play(moves);
        first.catch_up();
        assert_eq!(first.browser.saved().games().count(), left);
        assert_eq!(first.notice(), (left == 0).then_some(Notice::DeletedElsewhere));
    }
}

#[test]
fn erasing_empties_every_tab_and_none_saves_its_games_again() {
    let acts: [fn(&mut Tab); 3] = [Tab::catch_up, Tab::reload, |tab| tab.play("a1-b1")];
    for act in acts {
        let (mut first, mut second) = both_at("moves=c3");
        second.send(Message::Ask(Question::Erase));
        second.send(Message::Confirm);
        act(&mut first);
        first.send(Message::PageHidden);
        assert!(matches!(first.screen, Screen::Home(_)) && first.saved().keys().is_empty());
        assert_eq!(first.browser.names(), [""; 0]);
    }
}

#[test]
fn full_storage_is_reported_while_it_lasts_and_caught_up_with_later() {
    let browser = Browser::new();
    browser.quota.set(Some(0));
    let mut tab = browser.open_link("tigers=easy");
    assert_eq!(tab.context.unsaved, Some(Unsaved::NoRoom));
    tab.win_as_goats();
    assert_eq!((tab.notice(), tab.context.unsaved.is_some()), (None, true));
    browser.quota.set(None);
    tab.follow("moves=c3");
    assert_eq!((tally(&browser.saved()), tab.context.unsaved.is_some()), ([1, 0, 0], false));
}

#[test]
fn data_from_a_newer_release_is_never_touched() {
    let mut open_before = Tab::at("moves=c3");
    let mut browser = open_before.browser.clone();
    browser.set("baghchal.version", Some("3"));
    browser.set("baghchal2.game.7", Some("something new"));
    let before = browser.contents();
    open_before.play("a1-b1");
    let mut opened_after = browser.open_link("moves=b2");
    assert_eq!(unfinished(opened_after.saved()), ["b2"]);
    for tab in [&mut open_before, &mut opened_after] {
        assert_eq!(tab.context.unsaved, Some(Unsaved::DataIsNewer));
        tab.send(Message::Ask(Question::Erase));
        tab.send(Message::Confirm);
        assert_eq!(tab.notice(), Some(Notice::DataIsNewer));
        tab.send(Message::ExportBackup(Way::File));
        assert_eq!(tab.notice(), Some(Notice::NoBackupOfNewer));
        assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Export(_))));
    }
    assert_eq!(browser.contents(), before);
}

#[test]
fn a_tab_whose_copy_is_played_to_the_originals_end_elsewhere_shows_the_original() {
    let mut first = Tab::against_easy();
    first.win_as_goats();
    let won = first.game().id;
    first.press(Undo);
    let mut second = first.browser.open();
    second.send(Message::Go(Route::Play(first.game().id)));
    second.play("b1");
    first.catch_up();
    assert_eq!(first.game().id, won);
    assert_ne!(first.notice(), Some(Notice::DeletedElsewhere));
}
