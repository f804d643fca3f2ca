use baghchal::{Level, Side, Value};
use baghchal_app::Message;
use baghchal_app::board::{Input, Refusal};
use baghchal_app::dialogs::new_game::Choice;
use baghchal_app::engines::{Role, Signal, Source, Trouble};
use baghchal_app::games::Seat;
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::play::Hint;
use baghchal_app::screens::play::Message::{AskForHint, Rematch, RetryComputer, Undo, UseHard};
use baghchal_coach::Kind;
use baghchal_worker::{Reply, Request, Service};

use crate::analysis::SACRIFICE;
use crate::browser::{Tab, Worker, found};

fn reply(chosen: &str) -> Reply {
    found(chosen.parse().unwrap())
}

fn level_asked(tab: &mut Tab) -> Option<Level> {
    if let Some((_, _, Request::Search { level, .. })) = tab.request() { Some(level) } else { None }
}

#[test]
fn the_player_cannot_move_for_the_computer() {
    let mut tab = Tab::at("goats=easy");
    tab.send(Message::Board(Input::Moved("c3".parse().unwrap())));
    assert_eq!(tab.moves(), "");
}

#[test]
fn a_move_waits_for_the_pause_and_the_pause_for_the_move() {
    let steps: [fn(&mut Tab); 2] = [|tab| tab.answer(reply("a1-b1")), Tab::wait];
    for [first, second] in [steps, [steps[1], steps[0]]] {
        let mut tab = Tab::at("tigers=hard&moves=c3");
        first(&mut tab);
        assert_eq!(tab.moves(), "c3");
        second(&mut tab);
        assert_eq!(tab.moves(), "c3 a1-b1");
    }
}

#[test]
fn an_abandoned_search_is_stopped_and_its_late_answer_is_dropped() {
    let interruptions: [fn(&mut Tab); 5] = [
        |tab| tab.press(Undo),
        |tab| tab.press(Rematch),
        |tab| tab.start_with(&[Choice::Side(Side::Tigers)]),
        |tab| tab.send(Message::Back),
        Tab::resign,
    ];
    for interrupt in interruptions {
        let mut tab = Tab::at("tigers=hard&moves=c3");
        let (role, ticket, _) = tab.request().unwrap();
        interrupt(&mut tab);
        assert!(!matches!(tab.workers.get(&role), Some(Worker::Asked(..))));
        tab.follow("tigers=hard&moves=c3");
        tab.finish_loading();
        tab.send(Message::Worker(role, Signal::Reply(ticket, reply("a1-b1"))));
        tab.wait();
        assert_eq!(tab.moves(), "c3");
        tab.play("e5-e4");
        assert_eq!(tab.moves(), "c3 e5-e4");
    }
}

#[test]
fn an_answer_that_is_being_held_goes_with_the_undo() {
    let mut tab = Tab::against_easy();
    tab.play("c3");
    tab.answer(reply("a1-b1"));
    tab.press(Undo);
    tab.play("c3");
    tab.wait();
    assert_eq!(tab.moves(), "c3");
}

#[test]
fn the_computer_moves_and_wins_under_a_dialog_too() {
    let mut tab = Tab::at("tigers=easy&fen=T3T/5/2G2/1T3/4T_t_15_4");
    tab.send(Message::Go(Route::Dialog(Dialog::Rules)));
    tab.play("b2xd4");
    tab.send(Message::CloseDialog);
    assert!(tab.play_screen().has_just_ended);
}

#[test]
fn a_broken_or_senseless_worker_is_reported_and_a_retry_goes_on() {
    let faults: [fn(&mut Tab); 3] = [
        |tab| tab.send(Message::Worker(Role::Computer, Signal::Broken(Trouble::Failed))),
        |tab| tab.answer(reply("c4")),
        |tab| tab.answer(Reply::Refused),
    ];
    for fault in faults {
        let mut tab = Tab::at("tigers=normal&moves=c3");
        fault(&mut tab);
        assert_eq!((tab.play_screen().trouble, tab.workers.len()), (Some(Trouble::Failed), 0));
        tab.press(RetryComputer);
        tab.play("a1-b1");
        assert_eq!((tab.moves().as_str(), tab.play_screen().trouble), ("c3 a1-b1", None));
    }
}

#[test]
fn masters_download_goes_on_through_moves_and_undos() {
    let mut tab = Tab::at("tigers=master");
    tab.send(Message::Worker(Role::Master, Signal::Loading(50)));
    tab.play("c3");
    tab.press(Undo);
    tab.play("c1");
    assert_eq!(tab.context.download, Some(50));
    assert_eq!((level_asked(&mut tab), tab.context.download), (Some(Level::Master), None));
}

#[test]
fn hard_takes_over_from_master_for_good() {
    let mut tab = Tab::at("tigers=master&moves=c3");
    tab.send(Message::Worker(Role::Master, Signal::Broken(Trouble::Unavailable)));
    tab.press(UseHard);
    tab.reload();
    assert_eq!(
        (tab.game().seats.tigers, level_asked(&mut tab)),
        (Seat::Computer(Level::Hard), Some(Level::Hard))
    );
}

#[test]
fn a_hint_counts_once_and_outlasts_a_refusal() {
    let mut tab = Tab::at("fen=T3T/5/2G2/1T3/4T_g_19_0");
    tab.press(AskForHint);
    tab.press(AskForHint);
    tab.answer(reply("d4"));
    tab.work(&mut Service::default());
    tab.send(Message::Board(Input::Refused(Refusal::Piece("b2".parse().unwrap()))));
    tab.press(AskForHint);
    let Some(Hint::Given { explanation: Some(why), by: Level::Master, .. }) =
        &tab.play_screen().hint
    else {
        panic!("no hint")
    };
    assert_eq!(
        (why.played, why.reason.map(|reason| reason.kind)),
        ("d4".parse().unwrap(), Some(Kind::BlocksJump))
    );
    assert_eq!((tab.request(), tab.game().hints, tab.board().arrows.len()), (None, 1, 1));
    assert_eq!(tab.board().marks.highlighted, ["c3".parse().unwrap()]);
    tab.play("d4");
    assert_eq!((tab.play_screen().hint.clone(), tab.board().arrows.len()), (None, 0));
}

#[test]
fn even_without_the_data_a_hint_knows_a_position_that_is_soon_lost() {
    for (link, value) in
        [(format!("fen={SACRIFICE}&moves=b2-c2"), Some(Value::Loss)), ("moves=c1".into(), None)]
    {
        let mut tab = Tab::at(&link);
        tab.press(AskForHint);
        tab.work_without_data();
        let Some(Hint::Given { explanation: Some(why), by: Level::Hard, .. }) =
            &tab.play_screen().hint
        else {
            panic!("no hint")
        };
        assert_eq!(why.before, value);
    }
}

#[test]
fn the_download_that_hards_hint_offers_brings_masters_hint() {
    let mut tab = Tab::at("fen=T3T/5/2G2/1T3/4T_g_19_0");
    tab.press(AskForHint);
    tab.work_without_data();
    assert!(tab.play_screen().has_hards_hint());
    tab.send(Message::StartDownload);
    tab.work(&mut crate::worker::master());
    assert!(matches!(tab.play_screen().hint, Some(Hint::Given { by: Level::Master, .. })));
}

#[test]
fn a_hint_overtaken_by_a_move_is_never_shown() {
    let mut tab = Tab::at("moves=");
    tab.press(AskForHint);
    let (role, ticket, _) = tab.request().unwrap();
    tab.play("c3");
    tab.send(Message::Worker(role, Signal::Reply(ticket, reply("c1"))));
    assert_eq!((tab.play_screen().hint.clone(), tab.game().hints), (None, 0));
}

#[test]
fn without_master_the_hint_is_hards_and_stays_beside_masters_trouble() {
    let mut tab = Tab::at("tigers=master");
    let no_master = Message::Worker(Role::Master, Signal::Broken(Trouble::Unavailable));
    tab.press(AskForHint);
    tab.send(no_master.clone());
    assert_eq!(level_asked(&mut tab), Some(Level::Hard));
    tab.answer(reply("c1"));
    tab.answer(Reply::Refused);
    tab.send(no_master);
    assert!(matches!(tab.play_screen().hint.clone(), Some(Hint::Given { by: Level::Hard, .. })));
    assert_eq!(tab.play_screen().trouble, Some(Trouble::Unavailable));
}

#[test]
fn a_hint_that_cannot_be_had_can_be_asked_for_again() {
    let mut tab = Tab::at("moves=");
    tab.press(AskForHint);
    for role in [Role::Master, Role::Computer] {
        tab.send(Message::Worker(role, Signal::Broken(Trouble::Failed)));
    }
    assert_eq!(tab.play_screen().hint.clone(), Some(Hint::Failed));
    tab.press(AskForHint);
    assert_eq!(level_asked(&mut tab), Some(Level::Master));
}

#[test]
fn a_hint_starts_no_download_and_waits_for_none() {
    let mut tab = Tab::at("moves=");
    tab.press(AskForHint);
    tab.send(Message::Worker(Role::Master, Signal::Absent));
    assert_eq!((level_asked(&mut tab), &tab.sources[..]), (Some(Level::Hard), &[Source::Kept][..]));

    let mut tab = Tab::at("tigers=master");
    tab.send(Message::Worker(Role::Master, Signal::Loading(10)));
    tab.press(AskForHint);
    assert_eq!(
        (level_asked(&mut tab), &tab.sources[..]),
        (Some(Level::Hard), &[Source::ForGame][..])
    );
}

#[test]
fn a_game_against_master_gets_its_download_although_a_hint_found_none() {
    let mut tab = Tab::at("moves=");
    tab.press(AskForHint);
    tab.follow("tigers=master&moves=c3");
    tab.send(Message::Worker(Role::Master, Signal::Absent));
    assert_eq!(
        (tab.play_screen().trouble, &tab.sources[..]),
        (None, &[Source::Kept, Source::ForGame][..])
    );
}

#[test]
fn a_cancelled_download_stays_stopped_until_the_player_goes_on() {
    let mut tab = Tab::at("tigers=master");
    tab.send(Message::Worker(Role::Master, Signal::Loading(10)));
    tab.send(Message::CancelDownload);
    tab.play("c3");
    assert_eq!(
        (tab.play_screen().trouble, tab.context.download, tab.workers.len()),
        (Some(Trouble::NeedsDownload), None, 0)
    );
    tab.press(RetryComputer);
    assert_eq!(level_asked(&mut tab), Some(Level::Master));
    tab.send(Message::CancelDownload);
    assert_eq!((tab.play_screen().trouble, level_asked(&mut tab)), (None, Some(Level::Master)));
}
