use baghchal_app::context::Unsaved;
use baghchal_app::dialogs::games::Message::{Delete, Restore};
use baghchal_app::games::PlayerResult;
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::screens::play::Message::{Redo, Rematch, Undo};
use baghchal_app::storage::Disk;
use baghchal_app::{Effect, Message};

use crate::browser::{
    BEFORE_THE_TRAP, Browser, FEAST, Tab, against_easy, tally, unfinished, written,
};

fn archived(tab: &Tab) -> Vec<Option<PlayerResult>> {
    tab.browser.saved().archive().iter().map(|game| game.player_result()).collect()
}

fn lose_quickly(tab: &mut Tab) {
    tab.send(Message::Start(against_easy()));
    tab.play("c3");
    tab.resign();
}

/// A backup of so many different finished games, of 100 moves where the game lasts that long.
pub fn long_games(count: usize) -> String {
    let mut chance = fastrand::Rng::with_seed(1);
    let mut file = String::from("Bagh-Chal saved data, version 1\n");
    for id in (1_790_000_000_000_000_u64..).take(count) {
        let mut game = baghchal::Game::default();
        while game.moves().len() < 100 && game.outcome().is_none() {
            let legal = game.legal_moves();
            let quiet =
                legal.iter().filter(|mv| mv.captured().is_none() || game.moves().len() % 30 == 29);
            game.play(*chance.choice(quiet.collect::<Vec<_>>()).unwrap_or(&legal[0])).unwrap();
        }
        let moves = written(game.moves()).replace(' ', ",");
        file += &format!(
            "finished.{id}={id} {} 654321 2 1 #moves={moves}&tigers=normal on goats\n",
            id / 1000
        );
    }
    file
}

#[test]
fn a_win_that_is_undone_and_made_again_is_one_game_and_one_win() {
    for again in [|tab: &mut Tab| tab.play("b1"), |tab: &mut Tab| tab.press(Redo)] {
        let mut tab = Tab::against_easy();
        tab.win_as_goats();
        tab.press(Undo);
        assert_eq!(
            (tally(tab.saved()), archived(&tab)),
            ([1, 0, 0], vec![Some(PlayerResult::Win)])
        );
        again(&mut tab);
        assert_eq!(
            (tally(&tab.browser.saved()), archived(&tab)),
            ([1, 0, 0], vec![Some(PlayerResult::Win)])
        );
        assert_eq!((tab.game().undos, tab.saved().unfinished().len()), (0, 0));
    }
}

#[test]
fn a_win_outlasts_an_undo_and_a_resignation() {
    let mut tab = Tab::against_easy();
    tab.win_as_goats();
    tab.press(Undo);
    tab.resign();
    assert_eq!(tally(&tab.browser.saved()), [1, 0, 0]);
    assert_eq!(archived(&tab), [Some(PlayerResult::Loss), Some(PlayerResult::Win)]);
    tab.press(Rematch);
    tab.win_as_goats();
    assert_eq!(tally(tab.saved()), [2, 0, 0]);
}

#[test]
fn a_loss_stays_when_it_is_undone_and_a_win_in_the_copy_takes_its_score() {
    for lose in [|tab: &mut Tab| tab.play(FEAST), lose_quickly] {
        let mut tab = Tab::against_easy();
        lose(&mut tab);
        tab.press(Undo);
        assert_eq!(
            (tally(&tab.browser.saved()), archived(&tab)),
            ([0, 0, 1], vec![Some(PlayerResult::Loss)])
        );
        (0..5).for_each(|_| tab.press(Undo));
        tab.win_as_goats();
        assert_eq!((tally(&tab.browser.saved()), archived(&tab).len()), ([1, 0, 0], 2));
    }
}

#[test]
fn undoing_in_any_finished_game_leaves_it_as_it_is_stored_and_makes_one_copy() {
    let mut tab = Tab::new();
    tab.send(Message::Start(baghchal_app::games::Seats::BOTH_HERE));
    tab.play(FEAST);
    let id = tab.game().id;
    let stored = |tab: &Tab| tab.browser.get(&format!("baghchal2.game.{id}"));
    let before = stored(&tab);
    for _ in 0..2 {
        tab.send(Message::Go(Route::Play(id)));
        tab.press(Undo);
    }
    tab.play("a1-a2");
    assert_eq!((stored(&tab), tab.browser.saved().unfinished().len()), (before, 1));
}

#[test]
fn a_rated_win_is_still_rated_after_an_undo_and_a_redo() {
    let mut tab = Tab::new();
    tab.send(Message::Set(baghchal_app::storage::settings::Setting::Danger(false)));
    tab.send(Message::Start(against_easy()));
    tab.win_as_goats();
    tab.press(Undo);
    tab.press(Redo);
    assert!(tab.saved().has_rated(tab.game()));
    assert_eq!(tab.saved().ratings().games.results(), 1);
}

#[test]
fn giving_up_before_ones_first_move_is_no_loss() {
    let mut tab = Tab::against_easy();
    tab.resign();
    assert!(!tab.game().is_over());
    tab.follow("goats=easy");
    tab.play("c3");
    tab.resign();
    assert_eq!((tab.game().is_over(), tab.saved().score(tab.game().id)), (true, None));
}

#[test]
fn a_game_with_a_given_position_or_given_moves_does_not_count() {
    for link in [
        &format!("tigers=easy&moves={BEFORE_THE_TRAP}"),
        "tigers=easy&fen=TGGGT/GG1GG/G1G1G/GG1GG/T1GGT_g_4_0",
    ] {
        let mut tab = Tab::at(link);
        tab.play("b1");
        assert_eq!(
            (tally(tab.saved()), archived(&tab)),
            ([0, 0, 0], vec![Some(PlayerResult::Win)])
        );
    }
}

#[test]
fn a_deleted_game_can_be_restored_and_its_score_outlives_it() {
    let mut tab = Tab::against_easy();
    tab.win_as_goats();
    let won = tab.game().id;
    tab.follow("moves=c3");
    let begun = tab.game().id;
    tab.send(Message::Back);
    tab.send(Message::Go(Route::Dialog(Dialog::Games)));
    for id in [won, begun] {
        tab.send(Message::Games(Delete(id)));
    }
    assert_eq!((tab.browser.saved().games().count(), tally(&tab.browser.saved())), (0, [1, 0, 0]));
    assert!(tab.games.unfinished(tab.saved()).rows[0].is_deleted);
    tab.send(Message::Games(Restore(begun)));
    assert_eq!((unfinished(&tab.browser.saved()), archived(&tab)), (vec!["c3".into()], vec![]));
}

#[test]
fn the_archive_drops_nothing_and_five_thousand_games_fit_in_a_browsers_storage() {
    let mut tab = Tab::new();
    tab.paste(&long_games(5000));
    let moves: usize = tab.saved().games().map(|game| game.played().len()).sum();
    assert!(moves > 70 * 5000, "the games are long ones: {moves}");
    lose_quickly(&mut tab);
    tab.follow(&format!("moves={FEAST}"));
    assert_eq!(tab.browser.saved().archive().len(), 5002);
    assert!(tab.browser.size() < 5_000_000, "{} characters", tab.browser.size());
    assert_eq!(tab.games.finished(tab.saved()).rows.len(), 30);
}

#[test]
fn making_room_deletes_the_oldest_games_when_asked_and_then_saves_what_was_waiting() {
    let mut tab = Tab::new();
    tab.paste(&long_games(120));
    let latest = tab.saved().archive()[..20].iter().map(|game| game.id).collect::<Vec<_>>();
    tab.browser.quota.set(Some(tab.browser.size()));
    tab.follow("moves=c3");
    tab.send(Message::Go(Route::Dialog(Dialog::Games)));
    tab.send(Message::Ask(Question::MakeRoom));
    assert_eq!(
        (tab.context.unsaved, tab.browser.saved().archive().len()),
        (Some(Unsaved::NoRoom), 120)
    );
    tab.send(Message::Confirm);
    let saved = tab.browser.saved();
    assert_eq!(saved.archive().iter().map(|game| game.id).collect::<Vec<_>>(), latest);
    assert_eq!((tab.context.unsaved, unfinished(&saved)), (None, vec!["c3".into()]));
}

#[test]
fn deleting_the_game_under_your_games_leaves_the_list_open_to_restore_it() {
    let mut tab = Tab::at("moves=c3");
    let id = tab.game().id;
    tab.send(Message::Go(Route::Dialog(Dialog::Games)));
    tab.send(Message::Games(Delete(id)));
    assert_eq!(
        (tab.dialog, tab.notice(), tab.browser.saved().games().count()),
        (Some(Dialog::Games), None, 0)
    );
    tab.send(Message::Games(Restore(id)));
    assert_eq!(unfinished(&tab.browser.saved()), ["c3"]);
}

#[test]
fn new_games_are_filed_first_even_when_the_clock_has_been_set_back() {
    let mut tab = Tab::new();
    tab.paste(&long_games(10));
    tab.browser.now.set(1_000_000);
    let mut ids = Vec::new();
    for _ in 0..3 {
        lose_quickly(&mut tab);
        ids.insert(0, tab.game().id);
    }
    assert_eq!(
        tab.browser.saved().archive()[..3].iter().map(|game| game.id).collect::<Vec<_>>(),
        ids
    );
}

#[test]
fn the_browser_is_asked_to_keep_storage_once_there_is_something_to_lose() {
    let browser = Browser::new();
    let mut tab = browser.open_link("moves=c3");
    assert!(!tab.effects.contains(&Effect::AskToKeepStorage));
    tab.follow(&format!("moves={BEFORE_THE_TRAP}"));
    assert!(tab.effects.contains(&Effect::AskToKeepStorage));
    tab.send(Message::StorageKept(true));
    assert!(!tab.offers_backup);
}

#[test]
fn the_offer_of_a_backup_waits_until_the_player_comes_back_from_a_break() {
    let mut tab = Tab::against_easy();
    tab.win_as_goats();
    let browser = tab.browser.clone();
    for mut tab in [tab, browser.open()] {
        tab.send(Message::StorageKept(false));
        tab.send(Message::Leave);
        assert!(!tab.offers_backup);
    }

    browser.now.set(browser.now.get() + crate::browser::DAY);
    let mut tab = browser.open();
    tab.send(Message::StorageKept(false));
    assert!(tab.offers_backup);
    assert!(!browser.open().effects.contains(&Effect::AskToKeepStorage), "the player is told once");
    tab.send(Message::Start(against_easy()));
    lose_quickly(&mut tab);
    assert!(!tab.offers_backup);
}
