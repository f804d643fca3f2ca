use super::*;

#[test]
fn a_bad_link_says_why_and_changes_nothing() {
    let mut session = Session::at("moves=c3");
    session.follow("moves=c3,a1-a3");
    let notice = session.notice.clone().unwrap();
    assert!(notice.contains("move 1... a1-a3 is illegal: a step goes along a line"), "{notice}");
    assert_eq!(session.moves(), "c3");
    assert!(session.question.is_none());
}

#[test]
fn a_link_asks_before_it_replaces_a_game_with_moves() {
    let mut session = Session::at("moves=c3");
    session.follow("moves=b2");
    session.send(Action::Back);
    assert_eq!(session.moves(), "c3");
    session.follow("moves=b2");
    session.send(Action::Confirm);
    assert_eq!(session.moves(), "b2");
}

#[test]
fn a_link_that_only_continues_the_game_does_not_ask() {
    let mut session = Session::at("moves=c3");
    let id = session.current().id;
    session.follow("moves=c3,a1-b1");
    assert_eq!((session.moves().as_str(), session.current().id), ("c3 a1-b1", id));
    for different in ["moves=c3", "moves=c3,a1-b1,d3&repetition=forbid"] {
        session.follow(different);
        assert!(session.question.is_some(), "{different}");
        session.send(Action::Back);
    }
}

#[test]
fn a_link_to_a_finished_game_opens_with_nothing_over_it() {
    let mut session = Session::at(&format!("moves={BEFORE_THE_TRAP}"));
    session.send(Action::Show(Dialog::Settings));
    session.follow(&format!("moves={BEFORE_THE_TRAP},b1"));
    assert!(session.current().is_over());
    assert_eq!((session.dialog, session.saved.archive.len()), (None, 1));
}

#[test]
fn a_game_by_links_outlasts_games_against_the_computer() {
    let mut session = Session::at("moves=c3");
    session.send(Action::Back);
    session.send(Action::Start(Settings::default().setup));
    session.play("b1");
    session.follow("moves=c3,a1-b1");
    assert_eq!(session.moves(), "c3 a1-b1");
    session.send(Action::Resume(Shelf::Computer));
    assert_eq!(session.moves(), "b1");
}

#[test]
fn changing_the_terms_asks_first() {
    let usual = Settings::default().setup;
    for setup in [Setup { level: Level::Hard, ..usual }, Setup { with_friend: true, ..usual }] {
        let mut session = Session::at("tigers=easy&moves=c3");
        session.send(Action::Start(setup));
        assert_eq!(session.moves(), "c3");
        session.send(Action::Confirm);
        assert_eq!(session.current().link(), setup.link());
    }
}

#[test]
fn back_closes_one_layer_at_a_time() {
    let mut session = Session::at("moves=c3");
    session.send(Action::Go(Screen::Review(session.current().record().into())));
    session.send(Action::Show(Dialog::Settings));
    session.send(Action::Erase);
    for depth in [4, 3, 2, 1, 0] {
        assert_eq!(session.depth(), depth);
        assert_eq!(session.screen == Screen::Play, depth == 1);
        session.send(Action::Back);
    }
}

#[test]
fn hard_takes_over_from_master_with_the_game_intact() {
    let mut session = Session::at("tigers=master&moves=c3");
    session.send(Action::UseHard);
    assert_eq!((session.computer_turn(), session.moves().as_str()), (Some(Level::Hard), "c3"));
}
