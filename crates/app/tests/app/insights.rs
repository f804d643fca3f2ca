use std::rc::Rc;

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::dialogs::filter::{Filter, Opponent};
use baghchal_app::dialogs::{games, import};
use baghchal_app::games::PlayerResult;
use baghchal_app::insights::{Stage, Summary};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::Screen;
use baghchal_app::screens::insights::Message::{StartJudging, StopJudging};
use baghchal_worker::Request;

use crate::browser::Tab;
use crate::worker::{ask, master};

/// Sita loses five goats at once, wins as the tigers, and draws. One game is not hers, and one is
/// faulty.
const FILE: &str = r#"
[Goats "Sita"] [Tigers "Ram"] [Date "2026.03.01"]
1. b1 a1xc1 2. b1 c1xa1 3. b1 a1xc1 4. b1 c1xa1 5. b1 a1xc1 0-1
[Goats "Ram"] [Tigers "sita "] [Date "2026.02.01"]
1. c3 a1-b2 2. d5 b2xd4 0-1
[Goats "Sita"] [Tigers "Hari"] [Date "2026-01-01"]
1. c1 a1-b2 1/2-1/2
[Goats "Ram"] [Tigers "Hari"]
1. c1 a1-a2 1-0
[Goats "Sita"] [Tigers "Ram"]
1. c3 c4 1-0
"#;

fn import_as(tab: &mut Tab, name: Option<&str>) {
    tab.paste(FILE);
    tab.send(Message::Import(import::Message::IAm(name.map(String::from))));
    tab.send(Message::Import(import::Message::KeepAll));
}

fn sitas_insights() -> Tab {
    let mut tab = Tab::new();
    import_as(&mut tab, Some("Sita"));
    tab.send(Message::Go(Route::Insights));
    tab
}

fn summary(tab: &Tab) -> Rc<Summary> {
    let Screen::Insights(screen) = &tab.screen else { panic!("another screen is open") };
    screen.summary.clone()
}

#[test]
fn a_file_is_imported_at_once_and_counted_and_a_second_time_adds_nothing() {
    let mut tab = Tab::new();
    import_as(&mut tab, None);
    assert_eq!(*tab.import.players, ["Ram", "Sita", "Hari"]);
    assert_eq!((tab.restored().games.added, tab.browser.saved().games().count()), (4, 4));
    assert!(tab.saved().games().all(|game| tab.saved().own_side(game).is_none()));

    import_as(&mut tab, Some("Sita"));
    assert_eq!((tab.restored().games.added, tab.restored().games.known), (0, 4));
    let saved = tab.browser.saved();
    assert_eq!(saved.games().filter_map(|game| saved.own_side(game)).count(), 3);
}

#[test]
fn the_latest_word_on_who_the_player_is_holds_and_is_remembered_for_the_next_record() {
    let mut tab = Tab::new();
    for (name, own_games) in [(Some("Sita"), 3), (None, 0), (Some("Hari"), 2)] {
        import_as(&mut tab, name);
        let saved = tab.browser.saved();
        assert_eq!(saved.games().filter_map(|game| saved.own_side(game)).count(), own_games);
        assert_eq!(tab.import.own_games, Some(own_games));
    }
    tab.reload();
    tab.paste(FILE);
    assert_eq!(tab.import.own_name.as_deref(), Some("Hari"));
    tab.paste(r#"[Goats "HARI"] [Tigers "Gita"] 1. e3 a1-b2 1-0"#);
    assert_eq!(tab.saved().own_result(&tab.saved().archive()[0]), Some(PlayerResult::Win));
}

#[test]
fn the_finished_games_are_filtered_by_side_opponent_and_result() {
    let mut tab = Tab::new();
    import_as(&mut tab, Some("Sita"));
    tab.send(Message::Go(Route::Dialog(Dialog::Games)));
    let ram = Some(Opponent::Named("Ram".into()));
    for (side, opponent, result, expected) in [
        (None, None, None, 4),
        (Some(Side::Goats), None, None, 2),
        (None, ram.clone(), None, 3),
        (None, ram.clone(), Some(PlayerResult::Win), 1),
        (Some(Side::Goats), ram, Some(PlayerResult::Win), 0),
    ] {
        tab.send(Message::Games(games::Message::Filter(Filter { side, opponent, result })));
        assert_eq!(tab.games.finished(tab.saved()).total, expected);
    }
}

#[test]
fn results_and_lost_goats_need_no_download_and_follow_the_games_dates() {
    let mut tab = sitas_insights();
    tab.work_without_data();
    assert_eq!((tab.context.judging.stage, tab.context.download), (Stage::NeedsData, None));
    let summary = summary(&tab);
    assert_eq!((summary.games, summary.judged, summary.goats_lost), (3, 0, [5, 0, 0, 0, 0]));
    let scores: Vec<_> = summary.periods(Side::Goats).iter().map(|run| run.score()).collect();
    assert_eq!(scores, [Some(50), Some(0)]);
    assert_eq!(
        (summary.total(Side::Tigers).won, summary.total(Side::Tigers).accuracy()),
        (1, None)
    );
}

#[test]
fn each_game_is_judged_once_and_its_mistakes_are_counted() {
    let mut tab = sitas_insights();
    tab.work(&mut master());
    tab.reload();
    assert_eq!(tab.request(), None);
    let summary = summary(&tab);
    assert_eq!(summary.judged, 3);
    assert!(summary.total(Side::Goats).accuracy().unwrap() < 60);
    assert_eq!(summary.mistakes[0].0.side(), Side::Goats);
}

#[test]
fn judging_can_be_stopped_goes_on_at_home_and_waits_while_a_board_is_open() {
    let service = &mut master();
    let mut tab = sitas_insights();
    let (_, _, request) = tab.request().unwrap();
    tab.answer(ask(service, &request));
    tab.send(StopJudging.into());
    assert_eq!((tab.request(), summary(&tab).judged), (None, 1));

    tab.send(StartJudging.into());
    tab.follow("moves=c3");
    assert_eq!(tab.request(), None);
    tab.send(Message::Go(Route::Home));
    assert!(matches!(tab.request(), Some((_, _, Request::Review(_)))));
    tab.work(service);
    tab.send(Message::Go(Route::Insights));
    assert_eq!(summary(&tab).judged, 3);
}
