use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::dialogs::import::Message::{Choose, WantReview};
use baghchal_app::games::{Ending, PlayerResult, Seats};
use baghchal_app::notice::Notice;
use baghchal_app::route::{Dialog, Route};
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::Message::{Rematch, SetFriend, Undo};

use crate::browser::{BEFORE_THE_TRAP, FEAST, Tab, moves, tally, unfinished};

#[test]
fn a_bad_link_says_why_and_changes_nothing() {
    let mut tab = Tab::at("moves=c3");
    tab.follow("moves=c3,a1-a3");
    assert!(matches!(tab.notice(), Some(Notice::BadLink(_))));
    assert_eq!(unfinished(tab.saved()), ["c3"]);
}

#[test]
fn a_link_between_two_people_goes_on_with_the_longest_game_that_it_continues() {
    let mut tab = Tab::at("moves=c3,a1-b1");
    let id = tab.game().id;
    tab.follow("moves=c3");
    tab.follow("moves=c3,a1-b1,d3");
    assert_eq!((tab.game().id, unfinished(&tab.browser.saved())), (id, vec!["c3 a1-b1 d3".into(), "c3".into()]));
}

#[test]
fn any_other_link_opens_beside_the_games_that_are_here() {
    for other in
        ["moves=b2", "moves=c3,a1-b1&repetition=forbid", "moves=c3,a1-b1&tigers=easy", "moves=c3&you=goats", "moves="]
    {
        let mut tab = Tab::at("moves=c3&you=tigers");
        let id = tab.game().id;
        tab.send(Message::Go(Route::Dialog(Dialog::Settings)));
        tab.follow(other);
        assert_ne!(tab.game().id, id, "{other}");
        assert_eq!((tab.browser.saved().unfinished().len(), tab.dialog, tab.question), (2, None, None));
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
    let results = friends.each_ref().map(|friend| (friend.game().player_result(), friend.saved().games().count()));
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
    assert_eq!(link, "#moves=c3,a1-b1,d4&result=0-1&you=tigers");

    let mut friend = Tab::at("moves=c3,a1-b1&you=tigers");
    friend.follow(&link);
    assert_eq!((friend.game().ending(), friend.game().undo_target()), (Some(Ending::Resigned(Side::Goats)), None));
    assert_eq!(friend.saved().games().count(), 1);
}

#[test]
fn pasting_a_games_last_link_finishes_the_game() {
    let mut tab = Tab::at(&format!("moves={}&you=goats", &FEAST[..FEAST.len() - 6]));
    tab.send(Message::Back);
    tab.paste(&format!("I won! https://example.org/#moves={FEAST}&you=goats"));
    assert_eq!((tab.game().player_result(), tab.saved().unfinished().len()), (Some(PlayerResult::Loss), 0));
}

#[test]
fn an_imported_record_keeps_its_result_names_and_date() {
    let record =
        "[Goats \"First\"]\n[Tigers \"Second\"]\n[Date \"2026.01.02\"]\n[Result \"1/2-1/2\"]\n\n1. c3 a1-b2 1/2-1/2";
    let mut tab = Tab::new();
    tab.paste(record);
    tab.reload();
    let review = tab.analysis().reviewed.as_ref().expect("a finished game opens in the review");
    assert_eq!(review.ending(), Some(Ending::Agreed));
    assert_eq!(review.record(Some("today".into())).to_string(), record);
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
