//! Studies in storage, between tabs, and as records.

use baghchal::Game;
use baghchal_app::Message;
use baghchal_app::board::Step;
use baghchal_app::dialogs::games::Message::{DeleteStudy, RestoreStudy};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::Screen;
use baghchal_app::screens::analysis::Message::{Comment, Delete, Promote, Rename};
use baghchal_app::storage::backup;
use baghchal_records::{NodeId, Record, Tree, TreeError};

use crate::browser::{Browser, FEAST, Tab};

fn studied() -> Tab {
    let mut tab = Tab::analysing();
    tab.tell(Comment("Edges first".into()));
    tab.play("c1 a1-b2 d1");
    tab.step(Step::To(1));
    tab.play("a1-b1");
    tab.tell(Comment("{odd} (text)\n\n1. c3 <b>बाघ</b> https://example.org/#moves=c3".into()));
    tab
}

fn records(browser: &Browser) -> Vec<String> {
    browser.saved().studies().map(|study| study.record().into()).collect()
}

/// A record with this many moves, as a bush of short variations.
fn bush(size: usize) -> String {
    let mut tree = Tree::new(&Game::default());
    let mut nodes = vec![NodeId::ROOT];
    for index in 0.. {
        for played in tree.game(nodes[index]).legal_moves().iter().take(size - tree.len()) {
            nodes.push(tree.play(nodes[index], *played).unwrap());
        }
        if tree.len() == size {
            break;
        }
    }
    tree.to_record(&Record::new(Game::default()))
}

#[test]
fn a_study_keeps_any_name_through_a_reload_and_can_lose_it_again() {
    for name in ["Edges", "\"बाघ\" \\ [x] {y} 1. c3", "https://example.org/#moves=c3"] {
        let mut tab = studied();
        let tree = tab.analysis().tree().clone();
        tab.tell(Rename(format!("{name} ")));
        assert_eq!(tab.analysis().name(), format!("{name} "), "a space just typed stays");
        tab.reload();
        assert_eq!(tab.analysis().name(), name);
        assert!(tab.analysis().tree().includes(&tree) && tree.includes(tab.analysis().tree()));
        tab.tell(Rename(String::new()));
        tab.reload();
        assert_eq!((tab.analysis().name(), records(&tab.browser).len()), ("", 1));
    }
}

#[test]
fn a_study_is_saved_from_its_first_change_and_a_reload_returns_to_the_same_move() {
    let mut blank = Tab::analysing();
    blank.reload();
    assert_eq!((blank.shown(), records(&blank.browser)), (String::new(), vec![]));

    let mut tab = studied();
    let before = tab.study();
    tab.reload();
    assert_eq!(
        (tab.study(), tab.shown().as_str(), records(&tab.browser).len()),
        (before, "c1 a1-b1", 1)
    );
}

#[test]
fn a_study_comes_back_the_same_from_its_record_and_from_a_backup() {
    let tab = studied();
    for file in [tab.analysis().study.record(), &backup::write(tab.saved())] {
        let mut other = Tab::new();
        other.paste(file);
        other.paste(file);
        assert_eq!(records(&other.browser), records(&tab.browser));
        assert_eq!(other.saved().games().count(), 0);
    }
}

#[test]
fn a_study_without_variations_comes_back_as_a_study_even_if_its_line_ends_the_game() {
    for line in ["c1 a1-b2", FEAST] {
        let mut tab = Tab::analysing();
        tab.play(line);
        let mut other = Tab::new();
        other.paste(tab.analysis().study.record());
        other.work_without_data();
        assert_eq!(
            (other.study(), other.saved().games().count(), other.context.download),
            (tab.study(), 0, None)
        );
    }
}

#[test]
fn a_promoted_variation_does_not_end_in_the_games_resignation() {
    let mut tab = Tab::new();
    tab.paste("1. c3 a1-b2 2. d5 0-1");
    tab.step(Step::Previous);
    tab.play("d4");
    assert_eq!(tab.study(), "1. c3 a1-b2 2. d5 (2. d4) 0-1");
    tab.tell(Promote);
    assert_eq!(tab.study(), "1. c3 a1-b2 2. d4 (2. d5) *");
}

#[test]
fn a_game_imported_with_comments_keeps_them() {
    let mut tab = Tab::new();
    tab.paste("1. c3 {Bold} a1-b2 0-1");
    assert_eq!(tab.study(), "1. c3 {Bold} 1... a1-b2 0-1");
    assert_eq!(tab.saved().games().count(), 1);
}

#[test]
fn tabs_follow_each_other_and_keep_both_studies_where_they_differ() {
    let mut tab = studied();
    let mut other = tab.browser.open();
    other.send(Message::Go(Route::Study(tab.analysis().study.id, None)));
    tab.tell(Comment("hello ".into()));
    other.catch_up();
    other.play("e5-d4");
    tab.catch_up();
    assert_eq!(tab.analysis().draft, "hello ");
    assert_eq!((tab.study(), tab.shown().as_str()), (other.study(), "c1 a1-b1"));
    tab.tell(Delete);
    other.catch_up();
    assert_eq!((other.study(), records(&tab.browser).len()), (tab.study(), 1));

    tab.play("a1-a2");
    other.play("a3");
    tab.catch_up();
    other.catch_up();
    let kept = records(&tab.browser);
    assert!(
        kept.len() == 2
            && ["a1-a2", "a3"].iter().all(|played| kept.iter().any(|one| one.contains(played))),
        "{kept:?}"
    );
    assert_eq!(
        (tab.shown().as_str(), other.shown().as_str()),
        ("c1 a1-a2", "c1 a1-b2 d1 e5-d4 a3")
    );
}

#[test]
fn a_study_can_be_deleted_and_brought_back() {
    let mut tab = studied();
    let id = tab.analysis().study.id;
    let before = records(&tab.browser);
    tab.send(Message::Back);
    tab.send(Message::Go(Route::Dialog(Dialog::Games)));
    tab.send(Message::Games(DeleteStudy(id)));
    assert!(records(&tab.browser).is_empty() && tab.games.studies(tab.saved()).rows[0].is_deleted);
    tab.send(Message::Games(RestoreStudy(id)));
    assert_eq!(records(&tab.browser), before);
}

#[test]
fn past_a_limit_a_change_is_refused_and_nothing_is_lost() {
    let mut tab = Tab::new();
    let full = bush(Tree::MAX_MOVES);
    tab.paste(&full);
    assert!(
        tab.analysis().move_list().plies.iter().map(|ply| 1 + ply.branches.len()).sum::<usize>()
            < 50
    );
    let next = tab.board().moves[0].to_string();
    tab.play(&next);
    assert_eq!(tab.notice(), Some(Notice::StudyLimit(TreeError::TooManyMoves)));
    let essay = "a".repeat(Tree::MAX_COMMENT + 1);
    tab.tell(Comment(essay.clone()));
    tab.step(Step::First);
    tab.step(Step::Last);
    assert_eq!(
        (tab.notice(), &tab.analysis().draft),
        (Some(Notice::StudyLimit(TreeError::CommentTooLong)), &essay)
    );
    assert_eq!(records(&tab.browser), [format!("[View \"analysis\"]\n{full}")]);

    tab.tell(Delete);
    assert_eq!((tab.notice(), tab.analysis().tree().len()), (None, Tree::MAX_MOVES - 1));
}

#[test]
fn a_bad_variation_is_named_and_the_games_own_moves_still_open() {
    let mut tab = Tab::new();
    tab.paste("1. c3 a1-b2 (1... a1-c3) 2. d5");
    assert!(matches!(
        (&tab.screen, tab.notice()),
        (Screen::Play(_), Some(Notice::BadVariations(_)))
    ));
    assert_eq!(tab.moves(), "c3 a1-b2 d5");
}

#[test]
fn a_study_that_storage_has_no_room_for_says_so_and_is_saved_once_it_has() {
    let mut tab = studied();
    tab.browser.quota.set(Some(tab.browser.size()));
    tab.play("d1");
    assert_eq!(tab.context.unsaved, Some(baghchal_app::context::Unsaved::NoRoom));
    tab.browser.quota.set(None);
    tab.play("b1-b2");
    assert_eq!(records(&tab.browser), [tab.analysis().study.record()]);
}
