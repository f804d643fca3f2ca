use baghchal::{Level, Side};
use baghchal_app::Message;
use baghchal_app::dialogs::new_game::Choice;
use baghchal_app::engines::Source;
use baghchal_app::games::{Seat, Seats};
use baghchal_app::navigation::Route;
use baghchal_app::screens::play::Message::{AskForHint, NextOpponent, Redo, Undo};
use baghchal_app::storage::backup;
use baghchal_app::storage::settings::Setting;
use baghchal_worker::Request;

use crate::browser::{DAY, Tab};

fn start(tab: &mut Tab, number: u8) {
    tab.send(Message::Start(Seats::against(
        Side::Goats,
        Seat::Computer(Level::new(number).unwrap()),
    )));
}

fn lose(tab: &mut Tab) {
    tab.play("c3");
    tab.resign();
}

#[test]
fn every_rung_plays_from_a_link_and_goes_out_again_in_links_and_records() {
    for rung in Level::ALL {
        let mut tab = Tab::at(&format!("moves=c3&tigers=rung{}", rung.number()));
        assert!(
            matches!(tab.request(), Some((_, _, Request::Search { level, .. })) if level == rung)
        );
        assert_eq!(tab.game().link().to_string(), format!("#moves=c3&tigers={rung}"));
        let mut other = Tab::new();
        other.paste(&tab.game().record().to_string());
        assert_eq!(
            (other.game().seats.tigers, other.game().name(Side::Tigers)),
            (Seat::Computer(rung), None)
        );
    }
}

#[test]
fn the_suggested_opponent_is_the_one_above_the_best_win_unless_a_level_is_chosen() {
    let mut tab = Tab::new();
    assert_eq!(tab.saved().opponent().number(), 1);
    for (beaten, next) in [(1, 2), (6, 7), (3, 7), (10, 10)] {
        start(&mut tab, beaten);
        tab.win_as_goats();
        assert_eq!(tab.saved().opponent().number(), next);
    }
    tab.choose(&[Choice::Level(Level::Easy)]);
    assert_eq!(tab.browser.saved().opponent(), Level::Easy);
}

#[test]
fn a_win_leads_on_to_the_next_opponent_and_the_home_screen_follows_the_ladder_again() {
    let mut tab = Tab::new();
    tab.start_with(&[Choice::Level(Level::Rung3)]);
    tab.win_as_goats();
    assert!(tab.play_screen().has_just_climbed);
    tab.press(NextOpponent);
    assert_eq!(tab.game().seats.tigers, Seat::Computer(Level::Rung4));
    assert_eq!(tab.browser.saved().settings().level, None);

    start(&mut tab, 1);
    tab.win_as_goats();
    assert!(!tab.play_screen().has_just_climbed);
    assert_eq!(tab.play_screen().next_opponent(tab.saved()), Some(Level::Rung4));
}

#[test]
fn a_defeat_leads_to_no_other_opponent() {
    let mut tab = Tab::new();
    start(&mut tab, 9);
    lose(&mut tab);
    tab.press(NextOpponent);
    assert!(tab.game().is_over() && tab.sources.iter().all(|source| *source == Source::Kept));
}

#[test]
fn a_win_raises_the_rating_the_more_the_stronger_the_opponent_and_a_loss_lowers_it() {
    let [weak, strong] = [1, 8].map(|number| {
        let mut tab = Tab::new();
        start(&mut tab, number);
        tab.win_as_goats();
        let gain = tab.saved().ratings().games.change();
        start(&mut tab, number);
        lose(&mut tab);
        assert!(
            tab.play_screen().is_just_rated && tab.browser.saved().ratings().games.change() < 0
        );
        gain
    });
    assert!(0 < weak && weak < strong);
}

#[test]
fn a_hint_an_undo_an_aid_the_analysis_board_or_given_moves_leave_a_game_unrated() {
    let helps: [fn(&mut Tab); 7] = [
        |_| {},
        |tab| {
            tab.press(AskForHint);
            tab.work_without_data();
        },
        |tab| [Undo, Redo].into_iter().for_each(|message| tab.press(message)),
        |tab| [true, false].into_iter().for_each(|on| tab.send(Message::Set(Setting::Danger(on)))),
        |tab| {
            tab.send(Message::Go(tab.play_screen().analysis_after(2)));
            tab.send(Message::Back);
        },
        |tab| {
            let id = tab.game().id;
            for on in [true, false] {
                tab.send(Message::Leave);
                tab.send(Message::Set(Setting::Danger(on)));
                tab.send(Message::Go(Route::Play(id)));
            }
        },
        |tab| tab.follow("tigers=rung3&moves=c1,a1-b2"),
    ];
    let results = helps.map(|help| {
        let mut tab = Tab::new();
        start(&mut tab, 3);
        tab.play("c3 a1-b1");
        help(&mut tab);
        tab.reload();
        tab.resign();
        assert!(tab.game().is_over());
        tab.saved().ratings().games.results()
    });
    assert_eq!(results, [1, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_rated_result_stands_through_an_undo_a_deletion_a_backup_and_a_clock_set_back() {
    let mut tab = Tab::new();
    start(&mut tab, 2);
    lose(&mut tab);
    tab.press(Undo);
    tab.resign();
    tab.browser.now.set(tab.browser.now.get() - 400 * DAY);
    start(&mut tab, 2);
    tab.win_as_goats();
    let id = tab.game().id;
    let rating = tab.saved().ratings().games.clone();
    assert!(matches!(rating.history[..], [start, lost, won] if lost < start && won > lost));

    tab.send(Message::Go(Route::Dialog(baghchal_app::navigation::Dialog::Games)));
    tab.send(Message::Games(baghchal_app::dialogs::games::Message::Delete(id)));
    let file = backup::write(tab.saved());
    let mut other = Tab::new();
    for tab in [&mut tab, &mut other] {
        tab.paste(&file);
        tab.paste(&file);
        assert_eq!(tab.browser.saved().ratings().games, rating);
    }
}
