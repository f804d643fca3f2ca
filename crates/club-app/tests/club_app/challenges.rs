use baghchal_app::Message::{Leave, PageHidden};
use baghchal_club_app::member::{Message, Status};
use baghchal_club_app::place::Place;
use baghchal_live::Key;

use crate::hall::{DESK, Hall};

fn key(hall: &Hall, phone: usize) -> Key {
    hall[phone].club().seat().unwrap().key
}

fn statuses(hall: &Hall, phone: usize) -> Vec<(String, Status)> {
    hall[phone].club().neighbours().into_iter().map(|one| (one.name, one.status)).collect()
}

fn challenge(hall: &mut Hall, from: usize, to: usize) {
    let to = key(hall, to);
    hall[from].send(Message::Challenge(to));
}

#[test]
fn members_see_who_is_free_and_play_each_other_without_the_organiser() {
    let mut hall = Hall::with_members(&["Ram", "Sita", "Hari"]);
    hall.network.devices[DESK].is_in_tunnel = true;
    hall.wait(1);
    assert_eq!(statuses(&hall, 3), [("Ram".into(), Status::Free), ("Sita".into(), Status::Free)]);
    challenge(&mut hall, 1, 2);
    hall.settle();
    assert_eq!(statuses(&hall, 2)[0], ("Ram".into(), Status::Challenges));
    let to = key(&hall, 1);
    hall[2].send(Message::Answer { to, is_yes: true });
    hall.settle();
    hall.play([1, 2], 10);
    assert!(hall[1].live().unwrap().followed.as_ref().unwrap().is_over());
    assert_eq!(hall[1].app.game().context.saved.archive().len(), 1);
    assert_eq!(statuses(&hall, 3), [("Ram".into(), Status::Busy), ("Sita".into(), Status::Busy)]);

    hall[1].send(Leave);
    hall[2].send(PageHidden);
    hall.settle();
    assert_eq!(statuses(&hall, 3), [("Ram".into(), Status::Free), ("Sita".into(), Status::Away)]);
    assert!(hall[1].live().is_none());
}

#[test]
fn a_challenge_can_be_declined_or_withdrawn_and_a_silent_phone_is_away() {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    hall.wait(1);
    challenge(&mut hall, 1, 2);
    hall.settle();
    let to = key(&hall, 1);
    hall[2].send(Message::Answer { to, is_yes: false });
    hall.settle();
    assert_eq!(hall[1].club().visit.declined_by, Some(key(&hall, 2)));

    challenge(&mut hall, 1, 2);
    hall.settle();
    assert_eq!(statuses(&hall, 2)[0].1, Status::Challenges);
    hall[1].send(Message::Withdraw);
    hall.settle();
    assert_eq!(statuses(&hall, 2)[0].1, Status::Free);
    hall.network.devices[1].is_in_tunnel = true;
    hall.wait(46);
    assert_eq!(statuses(&hall, 2)[0].1, Status::Away);
}

#[test]
fn challenges_that_cross_make_one_game() {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    hall.wait(1);
    challenge(&mut hall, 1, 2);
    challenge(&mut hall, 2, 1);
    hall.settle();
    hall.play([1, 2], 2);
    assert_eq!(hall[1].app.game().context.saved.live_games().count(), 1);
}

#[test]
fn a_round_calls_members_from_a_friendly_game_to_their_wooden_boards() {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    challenge(&mut hall, 1, 2);
    challenge(&mut hall, 2, 1);
    hall.settle();
    hall.play([1, 2], 2);
    hall[DESK].begin("Gita\nHari");
    hall.wait(1);
    assert!(hall[DESK].club().hosting.fixtures.is_empty());
    for game in [1, 2].map(|phone| hall[phone].app.game()) {
        assert!(matches!(Place::shown(game), Some(Place::Room(_))));
        assert_eq!(game.context.live_games.games.len(), 1, "the friendly game is kept");
    }
}
