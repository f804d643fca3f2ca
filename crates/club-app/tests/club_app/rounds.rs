use baghchal::Side;
use baghchal_app::Message::Leave;
use baghchal_club::Outcome::{Draw, GoatsWin, TigersWin};
use baghchal_club_app::entry::Kind;
use baghchal_club_app::posts::Part;
use baghchal_club_app::{desk, entry, organiser, people};
use baghchal_live::{Act, Clock, Offer, Request, Role, Terms};

use crate::hall::{DESK, Hall};
use crate::tab::Storage;

const PAIR: [usize; 2] = [1, 2];

/// Two phones, in the first game of their pairing.
fn paired() -> Hall {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    hall[DESK].send(entry::Message::Start);
    hall.settle();
    hall
}

fn moves_shown(hall: &Hall, phone: usize) -> usize {
    hall[phone].live().unwrap().play.as_ref().unwrap().game.played().len()
}

fn go_on(hall: &mut Hall) {
    PAIR.into_iter().for_each(|phone| hall[phone].send(Leave));
    hall.settle();
}

fn part(hall: &Hall, phone: usize) -> &Part {
    &hall[phone].club().membership().unwrap().progress.as_ref().unwrap().part
}

#[test]
fn each_phone_opens_its_games_and_the_results_enter_by_themselves() {
    let mut hall = paired();
    let [goats, tigers] = hall.by_side(PAIR);
    hall.play(PAIR, 3);
    let board = &hall[DESK].club().hosting.boards[&hall[DESK].games()[0].id];
    assert_eq!(board.position.to_string(), "T3T/5/5/5/1GT1T t 18 1");
    hall.play(PAIR, 7);
    assert_eq!(hall[DESK].outcomes(), [Some(TigersWin), None]);
    assert_eq!(moves_shown(&hall, goats), 10, "the result stays on the screen");

    go_on(&mut hall);
    assert_eq!(hall.by_side(PAIR), [tigers, goats]);
    for phone in PAIR {
        hall[phone].act(Act::Offer(Offer::Draw));
        hall.settle();
    }
    assert_eq!(hall[DESK].outcomes(), [Some(TigersWin), Some(Draw)]);
    let progress = hall[tigers].club().membership().unwrap().progress.clone().unwrap();
    assert_eq!((progress.points, progress.place, progress.part), (1.5, Some(1), Part::Finished));
}

#[test]
fn wooden_boards_and_phones_mix_and_a_latecomer_is_in_the_next_round() {
    let mut hall = Hall::with_members(&["Ram", "Sita", "Hari"]);
    hall[DESK].send(entry::Message::SetKind(Kind::Swiss));
    hall[DESK].begin("Gita");
    hall.settle();
    let on_wood: Vec<usize> = (1..=3).filter(|&phone| hall[phone].live().is_none()).collect();
    assert!(matches!(part(&hall, on_wood[0]), Part::Plays { opponent, .. } if opponent == "Gita"));
    assert_eq!((on_wood.len(), hall[DESK].club().hosting.fixtures.len()), (1, 2));

    let late = hall.join("Maya");
    assert_eq!((part(&hall, late), hall[DESK].contest().standings.len()), (&Part::Waits, 5));
}

#[test]
fn the_organisers_word_is_final() {
    let mut hall = paired();
    hall.play(PAIR, 9);
    hall[DESK].enter(0, Some(GoatsWin));
    // The last move is made before the phones have heard.
    let [_, tigers] = hall.by_side(PAIR);
    hall[tigers].play_towards_tigers_win();
    hall.wait(2);
    assert_eq!(hall[DESK].outcomes()[0], Some(GoatsWin));
    assert!(!hall[DESK].games()[0].is_disputed);
}

#[test]
fn tapping_the_result_that_the_phones_gave_makes_it_the_organisers() {
    let mut hall = paired();
    hall.play(PAIR, 10);
    assert!(hall[DESK].games()[0].takes_report(Draw));
    hall[DESK].enter(0, Some(TigersWin));
    assert!(!hall[DESK].games()[0].takes_report(Draw));
}

#[test]
fn a_result_that_is_tapped_by_mistake_and_cleared_costs_the_players_no_move() {
    let mut hall = paired();
    hall.play(PAIR, 4);
    hall[DESK].enter(0, Some(Draw));
    hall.wait(1);
    assert_eq!(moves_shown(&hall, 1), 0, "the phones go on to the second game");
    hall[DESK].enter(0, None);
    hall.wait(1);
    assert_eq!(PAIR.map(|phone| moves_shown(&hall, phone)), [4, 4]);
    hall.play(PAIR, 6);
    assert_eq!(hall[DESK].outcomes(), [Some(TigersWin), None]);
}

#[test]
fn clearing_a_result_from_the_phones_has_the_game_played_again() {
    let mut hall = paired();
    let [goats, tigers] = hall.by_side(PAIR);
    hall[goats].act(Act::Resign);
    hall.settle();
    hall[DESK].enter(0, None);
    hall.wait(1);
    go_on(&mut hall);
    assert_eq!(hall[DESK].outcomes(), [None, None]);
    hall[tigers].act(Act::Resign);
    hall.settle();
    assert_eq!(hall[DESK].outcomes(), [Some(GoatsWin), None]);
}

#[test]
fn games_that_were_played_on_wood_after_all_leave_nothing_on_the_phones() {
    let mut hall = paired();
    for game in 0..2 {
        hall[DESK].enter(game, Some(Draw));
        hall.wait(1);
    }
    assert!(hall[1].live().is_none());
    assert_eq!(hall[1].app.game().context.saved.live_games().count(), 0);
}

#[test]
fn a_phone_that_reloads_or_loses_its_tab_finds_its_seat() {
    let mut hall = paired();
    hall.play(PAIR, 3);
    hall.reload(1);
    hall.play(PAIR, 2);
    hall.network.devices[2].is_in_tunnel = true;
    let again = hall.open(&hall[2].storage.clone(), Some(&hall[DESK].room_link()));
    assert_eq!(moves_shown(&hall, again), 5);
    hall.play([1, again], 5);
    assert_eq!(hall[DESK].outcomes()[0], Some(TigersWin));
}

#[test]
fn both_games_are_played_with_the_laptop_closed_and_enter_when_it_opens() {
    let mut hall = paired();
    hall.network.devices[DESK].is_in_tunnel = true;
    hall.play(PAIR, 10);
    go_on(&mut hall);
    hall.play(PAIR, 10);
    assert_eq!(hall[DESK].outcomes(), [None, None]);
    hall.network.devices[DESK].is_in_tunnel = false;
    hall.reload(DESK);
    assert_eq!(hall[DESK].outcomes(), [Some(TigersWin); 2]);
}

#[test]
fn nobody_else_can_take_a_seat_and_the_host_cannot_change_the_terms() {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    hall.network.devices[2].is_in_tunnel = true;
    hall[DESK].send(entry::Message::Start);
    hall.settle();
    // Ram may have the tigers first, and then waits for an invitation that Sita cannot send.
    if hall[1].live().unwrap().report().unwrap().role != Role::Host {
        hall[DESK].enter(0, Some(Draw));
        hall.wait(1);
    }
    let report = hall[1].live().unwrap().report().unwrap().clone();
    let handicap = Terms { start: "T3T/5/5/5/T3T g 16 4".parse().unwrap(), ..report.terms };
    hall.network.request(1, Request::Act(report.id, Act::SetTerms(handicap)));
    let stranger = hall.open(&Storage::default(), Some(&report.invitation.link));
    hall[stranger].act(Act::Resign);
    hall.wait(2);
    assert_eq!(hall[1].live().unwrap().report().unwrap().terms, report.terms);
    assert!(hall[1].live().unwrap().play.is_none());
    assert_eq!(hall[DESK].outcomes()[1], None);

    hall.network.leave_tunnel(2);
    hall.wait(2);
    hall.play(PAIR, 2);
    let report = hall[1].live().unwrap().report().unwrap();
    assert_eq!((&report.can_offer[..], report.far.name.as_str()), (&[Offer::Draw][..], "Sita"));
}

#[test]
fn a_flag_enters_by_itself_but_a_claim_against_a_dead_phone_is_left_to_the_organiser() {
    for is_dead in [false, true] {
        let mut hall = Hall::with_members(&["Ram", "Sita"]);
        hall[DESK]
            .send(organiser::Message::SetClock(Some(Clock { base_ms: 5000, increment_ms: 0 })));
        hall[DESK].send(entry::Message::Start);
        hall.settle();
        hall.play(PAIR, 2);
        let [goats, _] = hall.by_side(PAIR);
        hall.network.devices[goats].is_in_tunnel = is_dead;
        hall.wait(20);
        let claims: Vec<Side> = hall[DESK].club().hosting.claims().into_values().collect();
        let expected = if is_dead { (None, vec![Side::Tigers]) } else { (Some(TigersWin), vec![]) };
        assert_eq!((hall[DESK].outcomes()[0], claims), expected);
    }
}

#[test]
fn a_new_round_opens_its_game_whatever_the_phone_shows() {
    let mut hall = Hall::with_members(&["Ram", "Sita", "Hari", "Gita"]);
    hall[DESK].send(entry::Message::SetGames(baghchal_club::Games::One));
    hall[DESK].send(entry::Message::Start);
    hall.settle();
    for phone in 1..=4 {
        hall[phone].act(Act::Resign);
        hall.settle();
    }
    hall[DESK].send(desk::Message::Pair);
    hall.wait(1);
    assert!((1..=4).all(|phone| !hall[phone].live().unwrap().followed.as_ref().unwrap().is_over()));
}

#[test]
fn a_player_whose_phone_is_dead_plays_on_wood_or_with_another() {
    let mut hall = paired();
    hall.network.devices[2].is_in_tunnel = true;
    let old = hall[2].club().seat().unwrap().key;
    hall[DESK].send(people::Message::RemovePhone(old));
    hall.wait(1);
    assert!(matches!(part(&hall, 1), Part::Plays { fixtures, .. } if fixtures.is_empty()));
    assert!(hall[1].live().is_none());

    hall[DESK].send(people::Message::Readmit(old));
    let new = hall.claim("Sita");
    let applicant = hall[DESK].club().hosting.applicants[0].clone();
    assert!(applicant.replaces);
    hall[DESK].send(organiser::Message::LetIn(vec![applicant.key]));
    hall.wait(1);
    hall.play([1, new], 10);
    assert_eq!((hall[DESK].outcomes()[0], hall[DESK].names().len()), (Some(TigersWin), 2));
}
