use baghchal_club::Outcome::{Draw, GoatsWin, TigersWin};
use baghchal_club::{Error, Format};
use baghchal_club_app::entry::Kind;
use baghchal_club_app::people::{self, PersonId};
use baghchal_club_app::place::Place;
use baghchal_club_app::{Dialog, Message, desk, entry};

use crate::tab::Tab;

fn names(count: usize) -> String {
    (1..=count)
        .map(|number| format!("{number}. Pupil {}\n", char::from(b'@' + number as u8)))
        .collect()
}

#[test]
fn thirteen_names_get_a_swiss_of_five_rounds_that_ends_on_a_podium() {
    let mut tab = Tab::with_tournament(&names(13));
    assert_eq!(tab.contest().tournament().format(), Format::Swiss { rounds: 5 });
    for round in 1..=5 {
        assert_eq!((tab.contest().rounds.len(), tab.games().len()), (round, 12));
        assert!(tab.contest().podium.is_none());
        tab.send(desk::Message::Pair);
        assert_eq!(tab.club().problem, Some(Error::Unfinished(round)));
        for game in 0..12 {
            tab.enter(game, Some([GoatsWin, TigersWin, Draw][game % 3]));
        }
        tab.reload();
        tab.send(desk::Message::Pair);
    }
    assert_eq!(tab.contest().podium.as_ref().unwrap()[0].place, 1);
}

#[test]
fn the_form_outlasts_a_reload_and_its_rounds_follow_a_list_that_is_pasted_later() {
    let mut tab = Tab::new();
    tab.send(entry::Message::SetKind(Kind::Swiss));
    tab.send(entry::Message::Start);
    assert_eq!(tab.club().problem, Some(Error::TooFewPlayers(0)));
    tab.send(entry::Message::SetNames(names(6)));
    tab.reload();
    tab.send(entry::Message::Start);
    assert_eq!(tab.contest().tournament().format(), Format::Swiss { rounds: 5 });
}

#[test]
fn each_name_that_is_listed_twice_is_asked_about_before_anything_begins() {
    let mut tab = Tab::with_tournament("Ram\nSita\nram\nSita\nHari");
    let asked = |tab: &Tab| match &tab.club().dialog {
        Some(Dialog::Namesakes(question)) => question.name.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!((asked(&tab), tab.club().contest.is_none()), ("Ram".into(), true));
    tab.send(entry::Message::KeepOne);
    assert_eq!(asked(&tab), "Sita");
    tab.send(entry::Message::Rename(2, "Sita Rai".into()));
    tab.send(entry::Message::KeepAll);
    assert_eq!(tab.names(), ["Ram", "Sita", "Sita Rai", "Hari"]);
    assert_eq!((tab.club().dialog.as_ref(), tab.app.game().dialog), (None, None));
}

#[test]
fn two_tabs_that_have_not_heard_of_each_other_lose_no_result() {
    let mut one = Tab::with_tournament(&names(4));
    let mut other = Tab::open(&one.storage, 2, None);
    one.enter(0, Some(GoatsWin));
    other.enter(1, Some(Draw));
    one.enter(2, Some(TigersWin));
    other.look_again();
    let expected = [Some(GoatsWin), Some(Draw), Some(TigersWin), None];
    assert_eq!((one.outcomes(), other.outcomes()), (expected.into(), expected.into()));
    assert_eq!(Tab::open(&one.storage, 3, None).outcomes(), expected);
}

#[test]
fn a_second_tap_or_a_second_tab_begins_no_second_tournament() {
    let mut one = Tab::with_tournament(&names(4));
    one.send(entry::Message::Start);
    Tab::open(&one.storage, 2, None).send(entry::Message::Start);
    one.look_again();
    assert!(one.club().earlier_tournaments().is_empty());
}

#[test]
fn a_new_tournament_is_offered_the_same_players_and_the_old_one_can_be_taken_up_again() {
    let mut tab = Tab::with_tournament("Ram\nSita\nHari");
    let first = tab.contest().tournament().seed();
    tab.enter(0, Some(Draw));
    tab.send(people::Message::Add("Gita".into()));
    tab.send(people::Message::Remove(tab.club().people()[0].id));
    tab.send(desk::Message::PutAway);
    assert_eq!(tab.club().entrants().unwrap().names, ["Sita", "Hari", "Gita"]);
    tab.send(entry::Message::Start);
    tab.send(desk::Message::Reopen(first));
    tab.reload();
    assert_eq!((tab.outcomes()[0], tab.club().earlier_tournaments().len()), (Some(Draw), 1));
}

#[test]
fn only_an_earlier_tournament_is_deleted_and_it_can_be_brought_back_whole() {
    let mut tab = Tab::with_tournament("Ram\nSita");
    let seed = tab.contest().tournament().seed();
    tab.enter(0, Some(Draw));
    tab.send(desk::Message::Delete(seed));
    tab.send(desk::Message::PutAway);
    let stored = tab.storage.0.borrow().clone();
    let are_deleted = |tab: &Tab| -> Vec<bool> {
        tab.club().earlier_tournaments().iter().map(|one| tab.club().is_deleted(one)).collect()
    };
    assert_eq!(are_deleted(&tab), [false]);

    tab.send(desk::Message::Delete(seed));
    tab.send(desk::Message::Delete(seed));
    assert_eq!(are_deleted(&tab), [true]);
    assert_eq!(are_deleted(&Tab::open(&tab.storage, 2, None)), [false; 0]);
    tab.send(desk::Message::Restore(seed));
    assert_eq!(are_deleted(&tab), [false]);
    assert_eq!(*tab.storage.0.borrow(), stored);
}

#[test]
fn a_name_that_is_taken_is_refused_with_its_cause() {
    let mut tab = Tab::with_tournament("Ram\nSita");
    let ram = PersonId::Player(tab.contest().tournament().players()[0].id());
    for message in
        [people::Message::Add("SITA".into()), people::Message::Rename(ram, "SITA".into())]
    {
        tab.send(message);
        assert_eq!(tab.club().problem, Some(Error::SameName("SITA".into())));
    }
    tab.send(people::Message::Rename(ram, "RAM".into()));
    assert_eq!((tab.names(), &tab.club().problem), (vec!["RAM".into(), "Sita".into()], &None));
}

#[test]
fn the_projector_has_a_link_outlasts_a_reload_and_closes_with_back() {
    let mut tab = Tab::with_tournament("Ram\nSita");
    let linked = Tab::open(&tab.storage, 2, Some("#view=projector&lang=ne"));
    assert_eq!(Place::shown(linked.app.game()), Some(Place::Projector));
    assert_eq!(linked.app.game().context.saved.settings().language.tag(), "ne");
    tab.send(Message::Go(Place::Projector));
    tab.reload();
    assert_eq!((Place::shown(tab.app.game()), tab.is_kept_awake), (Some(Place::Projector), true));
    tab.send(baghchal_app::Message::Back);
    assert_eq!((Place::shown(tab.app.game()), tab.is_kept_awake), (None, false));
}
