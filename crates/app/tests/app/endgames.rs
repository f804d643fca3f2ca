use baghchal::{Level, Side};
use baghchal_app::Message;
use baghchal_app::board::Input;
use baghchal_app::engines::{Role, Signal};
use baghchal_app::navigation::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::endgames::Message::{Find, Play};
use baghchal_app::screens::endgames::{Endgames, Search};
use baghchal_coach::endgames::{Aim, EndgameKind};
use baghchal_worker::{Limit, Reply, Request, Service};

use crate::browser::Tab;
use crate::worker::{ask, master};

fn opened() -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Endgames(Endgames::FIRST_KIND)));
    tab
}

fn search(tab: &Tab) -> Search {
    let Screen::Endgames(screen) = &tab.screen else { panic!("another screen is open") };
    screen.search
}

/// Master plays both sides.
fn play_perfectly(tab: &mut Tab, service: &mut Service) {
    while !tab.game().is_over() {
        let game = tab.game().game().clone();
        let request = Request::Search { level: Level::Master, seed: 0, limit: Limit::Own, game };
        let Reply::Move { mv, .. } = ask(service, &request) else { panic!("Master has no move") };
        tab.send(Message::Board(Input::Moved(mv)));
        tab.work(service);
        tab.wait();
    }
}

#[test]
fn a_won_endgame_is_played_against_master_and_counts_as_passed_but_not_as_a_win_over_it() {
    let service = &mut master();
    let mut tab = opened();
    tab.work(service);
    let Search::Found(start) = search(&tab) else { panic!("nothing was found") };
    tab.send(Play.into());
    assert_eq!(tab.game().start(), start);
    assert_eq!(tab.game().seats.computer(), Some((Side::Tigers, Level::Master)));
    play_perfectly(&mut tab, service);
    assert_eq!(tab.game().passed_trial().unwrap().endgame(), Some(Endgames::FIRST_KIND));
    assert_eq!(tab.browser.saved().endgames_passed(), 1);
    assert_eq!(tab.saved().next_rung(), Level::Rung1);
}

#[test]
fn the_kind_outlasts_a_reload_and_each_search_brings_another_position() {
    let service = &mut master();
    let kind = EndgameKind { side: Side::Tigers, aim: Aim::Hold, ..Endgames::FIRST_KIND };
    let mut tab = opened();
    tab.send(Find(kind).into());
    tab.work(service);
    let first = search(&tab);
    tab.send(Find(kind).into());
    tab.send(Play.into());
    tab.work(service);
    assert!(matches!(search(&tab), Search::Found(_)) && search(&tab) != first);
    tab.reload();
    assert!(matches!(&tab.screen, Screen::Endgames(screen) if screen.kind == kind));
}

#[test]
fn nothing_is_downloaded_until_the_player_asks() {
    let mut tab = opened();
    tab.work_without_data();
    assert_eq!((search(&tab), tab.context.download), (Search::NeedsData, None));
    tab.send(Message::StartDownload);
    tab.send(Message::Worker(Role::Master, Signal::Loading(50)));
    tab.work(&mut master());
    assert!(matches!(search(&tab), Search::Found(_)));
}
