//! The sheet that starts any game, and the links that open a screen.

use baghchal::{Level, Position, Repetition, Side};
use baghchal_app::Message;
use baghchal_app::dialogs::new_game::Choice;
use baghchal_app::games::{Handicap, Mode, PRESETS, Seat, Seats, Terms};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::Message::{Rematch, SetName};
use baghchal_app::storage::settings::{Language, Setting};
use baghchal_live::Request;

use crate::browser::{Browser, Tab, unfinished};

fn with_relays() -> Tab {
    let browser = Browser::new();
    browser.has_relays.set(true);
    browser.open()
}

fn hosted_terms(tab: &Tab) -> baghchal_live::Terms {
    let terms = tab.live.iter().find_map(|request| match request {
        Request::Host { terms, .. } => Some(*terms),
        _ => None,
    });
    terms.expect("an invitation has been asked for")
}

#[test]
fn every_mode_starts_on_the_chosen_terms_and_restart_keeps_them() {
    let start = Handicap::ALL[1].start();
    let choices = |mode| {
        [
            Choice::Mode(mode),
            Choice::Level(Level::Rung6),
            Choice::Side(Side::Tigers),
            Choice::Clock(PRESETS[1]),
            Choice::Repetition(Repetition::Strict),
            Choice::Start(start),
        ]
    };
    for (mode, goats, clock) in [
        (Mode::Computer, Seat::Computer(Level::Rung6), PRESETS[1]),
        (Mode::Here, Seat::Here, PRESETS[1]),
        (Mode::ByLink, Seat::Away, None),
    ] {
        let mut tab = Tab::new();
        tab.start_with(&choices(mode));
        for _ in 0..2 {
            let game = tab.game();
            assert_eq!(game.seats, Seats { goats, tigers: Seat::Here });
            assert_eq!((game.start(), game.repetition()), (start, Repetition::Strict));
            assert_eq!(game.clocks.map(|clocks| clocks.terms), clock);
            tab.reload();
            tab.press(Rematch);
        }
    }

    let mut tab = with_relays();
    tab.start_with(&choices(Mode::Live));
    let terms = hosted_terms(&tab);
    assert_eq!((terms.host_side(), terms.clock), (Side::Tigers, PRESETS[1]));
    assert_eq!((terms.start, terms.repetition), (start, Repetition::Strict));
}

#[test]
fn the_home_screens_play_remembers_the_terms_and_a_handicap_for_the_visit_alone() {
    let mut tab = Tab::new();
    tab.start_with(&[Choice::Clock(PRESETS[2]), Choice::Start(Handicap::ALL[4].start())]);
    assert_eq!(Terms::usual(tab.saved()).start, Handicap::ALL[4].start());
    let usual = Terms::usual(&tab.browser.saved());
    assert_eq!((usual.clock, usual.start), (PRESETS[2], Position::START));
}

#[test]
fn a_handicap_stays_with_its_player_in_a_rematch() {
    let mut tab = Tab::new();
    tab.start_with(&[Choice::Mode(Mode::Here), Choice::Start(Handicap::ALL[3].start())]);
    tab.press(SetName(Side::Goats, "Child".into()));
    tab.play("c3");
    tab.resign();
    tab.press(Rematch);
    assert_eq!(tab.game().name(Side::Goats), Some("Child"));
}

#[test]
fn a_live_game_can_start_from_the_position_on_the_analysis_board() {
    let mut tab = with_relays();
    tab.follow("#moves=c3&view=analysis");
    tab.start_with(&[Choice::Mode(Mode::Live)]);
    let terms = hosted_terms(&tab);
    assert_eq!(terms.start.to_string(), "T3T/5/2G2/5/T3T t 19 0");
    assert_eq!(terms.host_side(), Side::Tigers);
}

#[test]
fn a_restart_says_that_the_old_game_is_kept_and_leads_back_to_it() {
    let mut tab = Tab::against_easy();
    tab.press(Rematch);
    assert_eq!(tab.notice(), None);
    tab.play("c3 a1-b2");
    let id = tab.game().id;
    tab.press(Rematch);
    assert_eq!(tab.notice(), Some(Notice::GameKept(id)));
    tab.send(Message::Go(Route::Play(id)));
    assert_eq!(tab.moves(), "c3 a1-b2");
}

#[test]
fn a_game_as_the_tigers_is_listed_once_the_player_has_moved() {
    let mut tab = Tab::new();
    for _ in 0..3 {
        tab.send(Message::Leave);
        tab.start_with(&[Choice::Side(Side::Tigers)]);
        tab.play("c3");
    }
    tab.reload();
    assert_eq!((tab.moves().as_str(), unfinished(&tab.browser.saved()).len()), ("c3", 0));
    tab.play("a1-b2");
    assert_eq!(unfinished(&tab.browser.saved()), ["c3 a1-b2"]);
}

#[test]
fn a_link_opens_each_screen() {
    assert_eq!(Tab::at("#open=import").dialog, Some(Dialog::Import));
    assert_eq!(Tab::at("#open%3Dgames?fbclid=x").dialog, Some(Dialog::Games));
    assert!(matches!(Tab::at("#open=daily&utm_source=x").screen, Screen::Puzzles(_)));
    assert!(matches!(Tab::at("#lang=ne&open=course").screen, Screen::Learn(_)));
    assert_eq!(Tab::at("#open=cours").notice(), Some(Notice::UnknownScreen));
    assert!(matches!(Tab::at("#open=games&moves=c3").notice(), Some(Notice::BadLink(_))));

    let mut tab = with_relays();
    tab.follow("#open=invite");
    assert_eq!(hosted_terms(&tab), baghchal_live::Terms::default());
    tab.paste("Try this: https://example.org/#open=daily!");
    assert!(matches!(tab.screen, Screen::Puzzles(_)));
}

#[test]
fn a_link_sets_the_language_of_the_visit_and_saves_nothing() {
    let browser = Browser::new();
    browser.open().send(Message::Set(Setting::Language(Language::English)));
    let before = browser.values.borrow().clone();
    let mut tab = browser.open_link("#lang=ne");
    assert_eq!((tab.saved().settings().language, tab.notice()), (Language::Nepali, None));
    assert_eq!(*browser.values.borrow(), before);
    tab.send(Message::Set(Setting::Language(Language::English)));
    assert_eq!(tab.saved().settings().language, Language::English);
    assert_eq!(Tab::at("#lang=xx").notice(), Some(Notice::UnknownLanguage));
}

#[test]
fn the_language_may_stand_beside_any_other_link() {
    for link in ["#moves=c3&lang=ne", "#lang=ne&moves=c3"] {
        let tab = Tab::at(link);
        assert_eq!(
            (tab.moves().as_str(), tab.saved().settings().language),
            ("c3", Language::Nepali)
        );
        let mut other = Tab::new();
        other.paste(&format!("Your move: https://example.org/{link}"));
        assert_eq!(other.moves(), "c3");
    }
    let tab = Tab::at("#lang=ne&puzzle=T3T/5/5/5/T3T_g_20_0");
    assert!(matches!(tab.screen, Screen::Puzzles(_)) && tab.notice().is_none());
}
