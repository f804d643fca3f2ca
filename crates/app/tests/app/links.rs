use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::dialogs::import::Message::{Choose, WantReview};
use baghchal_app::engines::{Role, Signal, Source};
use baghchal_app::games::{Ending, PlayerResult, Seat, Seats};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::Message::{Rematch, RetryComputer, SetFriend, Undo};

use crate::browser::{BEFORE_THE_TRAP, Browser, FEAST, Tab, moves, tally, unfinished};

#[test]
fn a_bad_link_says_why_and_changes_nothing() {
    let mut tab = Tab::at("moves=c3");
    tab.follow("moves=c3,a1-a3");
    assert!(matches!(tab.notice(), Some(Notice::BadLink(_))));
    assert_eq!(unfinished(tab.saved()), ["c3"]);
}

/// A game by link in which the goats have placed c3, and the friend who has opened its link.
fn friends() -> (Tab, Tab) {
    let mut goats = Tab::new();
    goats.send(Message::Start(Seats::against(Side::Goats, Seat::Away)));
    goats.play("c3");
    let tigers = Tab::at(&goats.link());
    (goats, tigers)
}

fn id_in(link: &str) -> &str {
    link.split(['#', '&']).find_map(|part| part.strip_prefix("game=")).unwrap()
}

#[test]
fn a_link_that_lacks_a_games_id_never_changes_it() {
    for stranger in [
        "#moves=c3,a1-b2,d5,b2xd4&result=0-1",
        "#moves=c3,a1-b2&you=goats",
        "#moves=c3&you=tigers",
        "#moves=c3&result=0-1&you=goats",
        "#moves=c3,a1-b2&you=goats&game=other",
        "#moves=c3,a1-b2&you=goats&game=Old1",
    ] {
        for opponent in [Seat::Away, Seat::Here] {
            let mut tab = Tab::new();
            tab.send(Message::Start(Seats::against(Side::Goats, opponent)));
            tab.play("c3");
            let own = tab.game().clone();
            tab.follow(stranger);
            assert!(
                tab.game().id != own.id && tab.saved().game(own.id).unwrap().has_same_play(&own),
                "{stranger}"
            );
        }
    }
}

#[test]
fn an_older_link_or_ones_own_opens_the_game_as_it_now_stands() {
    let (mut goats, mut tigers) = friends();
    let mut links = vec![goats.link()];
    for pair in [["a1-b2", "d4"], ["b2-a1", "d5"]] {
        tigers.play(pair[0]);
        links.push(tigers.link());
        goats.follow(&tigers.link());
        goats.play(pair[1]);
        links.push(goats.link());
        tigers.follow(&goats.link());
    }
    goats.press(Undo);
    for link in &links {
        goats.follow(link);
        assert_eq!(
            (goats.moves().as_str(), goats.game().seats.own_side()),
            ("c3 a1-b2 d4 b2-a1", Some(Side::Goats))
        );
    }
    goats.play("e4");
    goats.paste(&format!("Your move: https://example.org/{}", links[4]));
    assert_eq!(unfinished(&goats.browser.saved()), ["c3 a1-b2 d4 b2-a1 e4"]);
}

#[test]
fn a_rematch_has_a_new_id_and_the_first_games_links_leave_it_alone() {
    let (mut goats, mut tigers) = friends();
    tigers.play("a1-b2");
    let answer = tigers.link();
    goats.follow(&answer);
    goats.resign();
    let first = goats.game().id;
    goats.press(Rematch);
    goats.play("c3");
    assert_ne!(id_in(&goats.link()), id_in(&answer));
    goats.follow(&answer);
    assert_eq!((goats.game().id, unfinished(goats.saved())), (first, vec!["c3".into()]));
}

#[test]
fn a_resignation_that_crosses_a_move_ends_the_game_on_both_sides() {
    let (mut goats, mut tigers) = friends();
    goats.resign();
    tigers.play("a1-b2");
    goats.follow(&tigers.link());
    tigers.follow(&goats.link());
    for friend in [goats, tigers] {
        assert_eq!(
            (friend.game().ending(), friend.saved().games().count()),
            (Some(Ending::Resigned(Side::Goats)), 1)
        );
    }
}

#[test]
fn after_an_undone_resignation_the_friends_reply_goes_on_in_the_copy() {
    let (mut goats, mut tigers) = friends();
    tigers.play("a1-b2");
    goats.follow(&tigers.link());
    tigers.resign();
    tigers.press(Undo);
    goats.play("d5");
    tigers.follow(&goats.link());
    tigers.follow(&goats.link());
    assert_eq!((tigers.game().played().len(), tigers.saved().games().count()), (3, 2));
    assert_eq!(unfinished(tigers.saved()), ["c3 a1-b2 d5"]);
}

#[test]
fn opening_ones_own_link_in_another_browser_does_not_give_the_friends_side_to_later_links() {
    let (goats, mut tigers) = friends();
    let mut elsewhere = Tab::at(&goats.link());
    tigers.play("a1-b2");
    elsewhere.follow(&tigers.link());
    elsewhere.play("d5");
    tigers.follow(&elsewhere.link());
    tigers.play("b2xd4");
    elsewhere.follow(&tigers.link());
    assert_eq!(elsewhere.game().seats, goats.game().seats);
    assert_eq!(unfinished(elsewhere.saved()), ["c3 a1-b2 d5 b2xd4", "c3"]);
}

#[test]
fn a_crossed_resignation_without_an_id_counts_once() {
    let mut tab = Tab::at("#moves=c3,a1-b2,d5&you=tigers");
    tab.play("b2xd4");
    for _ in 0..2 {
        tab.follow("#moves=c3,a1-b2,d5&result=0-1&you=tigers");
        assert_eq!(
            (tab.game().ending(), tab.saved().games().count()),
            (Some(Ending::Resigned(Side::Goats)), 1)
        );
    }
}

#[test]
fn a_strangers_link_with_the_moves_of_a_game_played_here_is_a_new_game() {
    let mut tab = Tab::at("#moves=c3");
    tab.play("a1-b2");
    tab.follow("#moves=c3,a1-b2");
    assert_eq!(unfinished(tab.saved()), ["c3 a1-b2", "c3 a1-b2"]);
}

#[test]
fn a_link_with_a_games_id_but_other_moves_is_kept_beside_it_and_later_links_find_their_own() {
    let (mut goats, mut tigers) = friends();
    tigers.play("a1-b2");
    goats.follow(&tigers.link());
    tigers.press(Undo);
    tigers.play("a1-b1");
    goats.follow(&tigers.link());
    assert_eq!(goats.notice(), Some(Notice::OtherVersion));
    goats.play("d4");
    tigers.follow(&goats.link());
    tigers.play("b1-a1");
    goats.follow(&tigers.link());
    assert_eq!(unfinished(goats.saved()), ["c3 a1-b1 d4 b1-a1", "c3 a1-b2"]);
}

#[test]
fn a_game_from_before_ids_takes_just_the_friends_next_move_or_an_ending() {
    for (link, goes_on) in [
        ("#moves=c3,a1-b2,d5,b2xd4,a3&you=tigers", true),
        ("#moves=c3,a1-b2,d5,b2xd4&result=0-1&you=tigers", true),
        ("#moves=c3,a1-b2,d5&result=0-1&you=tigers", true),
        ("#moves=c3&result=0-1&you=tigers", false),
        ("#moves=c3,a1-b2,d5,b2xd4,a3", false),
        ("#moves=c3,a1-b2,d5,b2xd4,a3&you=goats", false),
        ("#moves=c3,a1-b2,d5,b2xd4,a3,d4-c3&you=tigers", false),
        ("#moves=c3,a1-b2,d5,b2xd4,a3&you=tigers&game=other", false),
    ] {
        let mut tab = Tab::at("#moves=c3,a1-b2,d5&you=tigers");
        tab.play("b2xd4");
        let id = tab.game().id;
        tab.follow(link);
        assert_eq!(
            (tab.game().id == id, tab.saved().games().count() == 1),
            (goes_on, goes_on),
            "{link}"
        );
    }
}

#[test]
fn where_two_games_from_before_ids_fit_a_link_neither_is_guessed_at() {
    let mut tab = Tab::at("#moves=c3&you=tigers");
    tab.play("a1-b2");
    tab.follow("#moves=c3&you=tigers");
    tab.play("a1-b2");
    tab.follow("#moves=c3,a1-b2,d4&you=tigers");
    assert_eq!(unfinished(tab.saved()), ["c3 a1-b2 d4", "c3 a1-b2", "c3 a1-b2"]);
}

#[test]
fn a_game_that_both_friends_began_before_ids_gains_one_and_stays_one_game() {
    let mut goats = Tab::at("#moves=c3&you=goats");
    let mut tigers = Tab::at("#moves=c3&you=tigers");
    tigers.play("a1-b2");
    goats.follow(&tigers.link());
    goats.play("d4");
    tigers.follow(&goats.link());
    assert_eq!(id_in(&goats.link()), id_in(&tigers.link()));
    for friend in [goats, tigers] {
        assert_eq!(unfinished(friend.saved()), ["c3 a1-b2 d4"]);
    }
}

#[test]
fn a_record_never_changes_a_stored_game() {
    let record = "[Goats \"A\"] [Tigers \"B\"] 1. c3 a1-b2 2. d5 b2xd4 0-1";
    for link in ["#moves=c3", "#fen=T3T/5/5/5/T3T_g_20_0&you=goats", "#moves=c3,a1-b2,d5&you=goats"]
    {
        for wants_review in [false, true] {
            let mut tab = Tab::at(link);
            let own = tab.game().clone();
            tab.send(Message::Import(WantReview(wants_review)));
            tab.paste(record);
            assert!(tab.saved().game(own.id).unwrap().has_same_play(&own));
            assert_eq!(tab.saved().archive()[0].name(Side::Goats), Some("A"));
        }
    }
}

#[test]
fn only_the_very_same_record_opens_the_copy_that_is_here() {
    let records = [
        "1. c3 a1-b2 *",
        "[Goats \"A\"] 1. c3 a1-b2 *",
        "[Goats \"B\"] 1. c3 a1-b2 *",
        "[Goats \"B\"] [Date \"2026.01.02\"] 1. c3 a1-b2 *",
        "[Goats \"B\"] [Date \"2026.01.03\"] 1. c3 a1-b2 *",
        "[Goats \"B\"] 1. c3 a1-b2 2. d4 *",
    ];
    let mut tab = Tab::new();
    for notice in [None, Some(Notice::GameWasHere)] {
        for record in records {
            tab.paste(record);
            assert_eq!(tab.notice(), notice, "{record}");
        }
        assert_eq!(tab.saved().games().count(), records.len());
    }
}

#[test]
fn ones_own_exported_game_opens_as_itself() {
    let mut tab = Tab::against_easy();
    tab.win_as_goats();
    tab.paste(&tab.game().written(Some("Easy"), tab.context.now));
    assert_eq!((tab.saved().games().count(), tab.analysis().own_side()), (1, Some(Side::Goats)));
}

#[test]
fn where_the_browser_asks_to_save_data_a_link_starts_no_download() {
    for link in ["#moves=c3&view=analysis", "#moves=c3&tigers=master"] {
        let browser = Browser::new();
        browser.saves_data.set(true);
        let mut tab = browser.open_link(link);
        tab.send(Message::Worker(Role::Master, Signal::Absent));
        assert_eq!((&tab.sources[..], tab.context.download), (&[Source::Kept][..], None), "{link}");
        tab.press(RetryComputer);
        assert_eq!(tab.sources.contains(&Source::ForGame), link.contains("master"));
    }
}

#[test]
fn any_other_link_opens_beside_the_games_that_are_here() {
    for other in [
        "moves=b2",
        "moves=c3,a1-b1&repetition=forbid",
        "moves=c3,a1-b1&tigers=easy",
        "moves=c3&you=goats",
        "moves=",
    ] {
        let mut tab = Tab::at("moves=c3&you=tigers");
        let id = tab.game().id;
        tab.send(Message::Go(Route::Dialog(Dialog::Settings)));
        tab.follow(other);
        assert_ne!(tab.game().id, id, "{other}");
        assert_eq!(
            (tab.browser.saved().unfinished().len(), tab.dialog, tab.question),
            (2, None, None)
        );
    }
}

#[test]
fn the_same_link_twice_is_one_game() {
    for link in ["moves=c3", "tigers=hard", &format!("moves={FEAST}"), "moves=c3&result=1-0"] {
        let mut tab = Tab::at(link);
        tab.follow(link);
        assert_eq!(tab.saved().games().count(), 1, "{link}");
    }
}

#[test]
fn somebody_elses_longer_game_leaves_yours_to_count() {
    let mut tab = Tab::against_easy();
    tab.play("b5,a1-b1");
    let own = tab.game().id;
    tab.follow(&format!("tigers=easy&moves={BEFORE_THE_TRAP}"));
    tab.send(Message::Go(Route::Play(own)));
    tab.play(&BEFORE_THE_TRAP["b5,a1-b1".len()..]);
    tab.play("b1");
    assert_eq!(tally(tab.saved()), [1, 0, 0]);
}

#[test]
fn a_finished_games_link_is_somebody_elses_game_until_a_rematch() {
    let mut tab = Tab::against_easy();
    tab.play("c3");
    tab.follow(&format!("tigers=easy&moves={FEAST}"));
    assert!(tab.game().seats.is_watched() && !tab.play_screen().has_just_ended);
    assert_eq!(
        (tab.game().undo_target(), unfinished(tab.saved()), tally(tab.saved())),
        (None, vec!["c3".into()], [0; 3])
    );
    tab.press(Rematch);
    assert_eq!(tab.game().seats.own_side(), Some(Side::Goats));
}

#[test]
fn two_friends_play_a_whole_game_by_links_each_on_their_own_side() {
    let mut friends = [Tab::new(), Tab::new()];
    friends[0].send(Message::Start(Seats::BOTH_HERE));
    for (index, next) in moves(FEAST).into_iter().enumerate() {
        let mover = &mut friends[index % 2];
        mover.play(&next.to_string());
        if index == 0 {
            mover.press(SetFriend(Some(Side::Tigers)));
        }
        assert!(mover.board().moves.is_empty(), "the friend's pieces cannot be moved");
        let link = mover.game().link().to_string();
        friends[(index + 1) % 2].follow(&link);
    }
    let results = friends
        .each_ref()
        .map(|friend| (friend.game().player_result(), friend.saved().games().count()));
    assert_eq!(results, [(Some(PlayerResult::Loss), 1), (Some(PlayerResult::Win), 1)]);
}

#[test]
fn in_a_game_by_link_only_ones_own_move_is_undone_and_only_oneself_resigns() {
    let mut tab = Tab::at("moves=c3,a1-b1&you=goats");
    assert_eq!(tab.game().undo_target(), None);
    tab.play("d3");
    tab.press(Undo);
    tab.play("d4");
    tab.resign();
    let link = tab.game().link().to_string();
    assert_eq!(link, format!("#game={}&moves=c3,a1-b1,d4&result=0-1&you=tigers", id_in(&link)));

    let mut friend = Tab::at("moves=c3,a1-b1&you=tigers");
    friend.follow(&link);
    assert_eq!(
        (friend.game().ending(), friend.game().undo_target()),
        (Some(Ending::Resigned(Side::Goats)), None)
    );
    assert_eq!(friend.saved().games().count(), 1);
}

#[test]
fn pasting_a_games_last_link_finishes_the_game() {
    let mut tab = Tab::at(&format!("moves={}&you=goats", &FEAST[..FEAST.len() - 6]));
    tab.send(Message::Back);
    tab.paste(&format!("I won! https://example.org/#moves={FEAST}&you=goats"));
    assert_eq!(
        (tab.game().player_result(), tab.saved().unfinished().len()),
        (Some(PlayerResult::Loss), 0)
    );
}

#[test]
fn an_imported_record_keeps_its_result_names_and_date() {
    let record = "[Goats \"First\"]\n[Tigers \"Second\"]\n[Date \"2026.01.02\"]\n[Result \"1/2-1/2\"]\n\
        [Termination \"agreement\"]\n\n1. c3 a1-b2 1/2-1/2";
    let mut tab = Tab::new();
    tab.paste(record);
    tab.reload();
    let review = tab.analysis().reviewed.as_ref().expect("a finished game opens in the review");
    assert_eq!(review.ending(), Some(Ending::Agreed));
    assert_eq!(review.written(None, tab.context.now), record);
}

#[test]
fn the_games_found_are_still_there_after_one_has_been_opened() {
    let mut tab = Tab::new();
    tab.paste("1. c3 *\n1. c3 c4 *\n1. b2 *");
    tab.send(Message::Import(Choose(1)));
    assert_eq!(tab.dialog, Some(Dialog::Import), "a faulty game cannot be chosen");
    tab.send(Message::Import(Choose(0)));
    tab.send(Message::Back);
    tab.send(Message::Import(WantReview(true)));
    tab.send(Message::Import(Choose(2)));
    assert!(matches!(tab.screen, Screen::Analysis(_)));
    assert_eq!(unfinished(tab.saved()), ["b2", "c3"]);
}

#[test]
fn the_import_dialog_opens_clean_after_an_error_or_a_list_that_was_left() {
    for text in ["1. c3 *\n1. b2 *", "1. c3 c4"] {
        let mut tab = Tab::new();
        tab.paste("1. a3 *\n1. b2 *\n1. c1 *");
        tab.paste(text);
        assert_ne!(
            tab.import.problem.is_some(),
            tab.import.found.len() == 2,
            "only the latest is shown"
        );
        tab.send(Message::CloseDialog);
        tab.send(Message::Go(Route::Dialog(Dialog::Import)));
        assert_eq!((&tab.import.problem, tab.import.found.len()), (&None, 0));
    }
}
