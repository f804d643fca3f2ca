use baghchal_app::Message;
use baghchal_app::dialogs::import::Problem;
use baghchal_app::notice::Notice;
use baghchal_app::route::{Dialog, Route};
use baghchal_app::screens::play::Message::Undo;
use baghchal_app::storage::backup;

use baghchal_records::{Error, ReadError};

use crate::browser::{Browser, Tab, tally, unfinished};
use crate::migration::{VERSION_1, VERSION_2, assert_holds_the_first_sample};

#[test]
fn a_version_1_backup_opens_whole_however_it_was_saved_or_sent() {
    let as_notepad_saves_it = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let in_a_message = format!("Here it is:\n\n{}", VERSION_1.replace('\n', " \n\n  "));
    for file in [VERSION_1, &as_notepad_saves_it, &in_a_message] {
        let mut tab = Tab::new();
        tab.paste(file);
        assert_eq!(tab.notice(), Some(Notice::Imported { damaged: 0 }));
        assert_holds_the_first_sample(&tab.browser.saved());
    }
}

#[test]
fn importing_merges_and_never_counts_twice() {
    let mut tab = Tab::against_easy();
    tab.win_as_goats();
    tab.follow("tigers=easy&moves=c3");
    for _ in 0..2 {
        tab.paste(&format!("{VERSION_1}nonsense\n"));
        assert_eq!(tab.notice(), Some(Notice::Imported { damaged: 1 }));
        assert_eq!(
            (tally(tab.saved()), tab.saved().archive().len(), tab.saved().unfinished().len()),
            ([2, 0, 0], 3, 3)
        );
    }
    assert_eq!(tab.moves(), "c3");
}

#[test]
fn of_two_copies_of_a_game_the_longer_is_kept_and_of_two_different_ones_both() {
    let mut tab = Tab::at("moves=c3");
    let short = backup::write(tab.saved());
    tab.play("a1-b1");
    let long = backup::write(tab.saved());
    tab.press(Undo);
    tab.play("e5-e4");
    let other = backup::write(tab.saved());
    for (files, expected) in [
        ([&short, &long, &long], &["c3 a1-b1"][..]),
        ([&long, &short, &short], &["c3 a1-b1"]),
        ([&long, &other, &other], &["c3 e5-e4", "c3 a1-b1"]),
        ([&other, &long, &long], &["c3 e5-e4", "c3 a1-b1"]),
    ] {
        let mut elsewhere = Tab::new();
        files.iter().for_each(|file| elsewhere.paste(file));
        assert_eq!(unfinished(&elsewhere.browser.saved()), expected);
    }
}

#[test]
fn the_game_on_the_board_takes_the_backups_later_moves() {
    let mut tab = Tab::at("moves=c3");
    let mut elsewhere = Tab::new();
    elsewhere.paste(&backup::write(tab.saved()));
    elsewhere.send(Message::Go(Route::Play(tab.game().id)));
    elsewhere.play("a1-b1");
    tab.paste(&backup::write(elsewhere.saved()));
    assert_eq!(tab.moves(), "c3 a1-b1");
}

#[test]
fn an_import_that_storage_has_no_room_for_says_so() {
    for quota in [0, 600] {
        let browser = Browser::new();
        browser.quota.set(Some(quota));
        let mut tab = browser.open_link("moves=c3");
        tab.paste(VERSION_1);
        assert_eq!(tab.notice(), Some(Notice::ImportNotSaved));
        tab.wait();
        assert_eq!(tab.notice(), Some(Notice::ImportNotSaved), "it does not go by itself");
    }
}

#[test]
fn a_backup_of_thirty_thousand_scores_is_imported() {
    let scores: String = (0..30_000).map(|id| format!("score.{id}=easy goats win\n")).collect();
    let mut tab = Tab::new();
    tab.paste(&format!("Bagh-Chal saved data, version 1\n{scores}"));
    assert_eq!(tally(&tab.browser.saved()), [30_000, 0, 0]);
}

#[test]
fn a_game_with_impossible_moves_or_ending_is_a_damaged_line() {
    for (sound, damaged) in
        [("c1 a1-b2 d1", "c1 a1-b2 b2"), ("\"undone\":2", "\"undone\":9"), ("tigers_trapped", "move_limit")]
    {
        let mut tab = Tab::new();
        tab.paste(&VERSION_2.replace(sound, damaged));
        assert_eq!((tab.notice(), tab.saved().games().count()), (Some(Notice::Imported { damaged: 1 }), 5));
    }
}

#[test]
fn what_is_refused_is_named_in_the_import_dialog_and_changes_nothing() {
    let newer = VERSION_2.replace("version 2", "version 3");
    for text in [" \n", &newer, "hello there"] {
        let mut tab = Tab::new();
        tab.send(Message::Go(Route::Dialog(Dialog::Settings)));
        tab.paste(text);
        let is_named = match tab.import.problem.as_ref().unwrap() {
            Problem::NothingPasted => text == " \n",
            Problem::NewerBackup => text == newer,
            problem => problem == &Problem::Text(ReadError::Record(Error::NoGame)),
        };
        assert!(is_named && tab.dialog == Some(Dialog::Import) && tab.browser.size() == 0, "{text}");
    }
}
