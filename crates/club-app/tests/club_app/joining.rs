use baghchal_club_app::entry::Kind;
use baghchal_club_app::posts::Card;
use baghchal_club_app::{entry, organiser, people};
use baghchal_live::{Problem, RoomRequest};

use crate::hall::{DESK, Hall};
use crate::tab::Storage;

fn name_on_card(hall: &Hall, phone: usize) -> Option<&str> {
    hall[phone].club().membership().map(|member| member.name.as_str())
}

#[test]
fn a_phone_that_gives_a_name_is_on_the_list_and_the_organiser_can_rename_or_remove_it() {
    let mut hall = Hall::with_members(&["Ram", "सीता"]);
    assert_eq!(hall[DESK].names(), ["Ram", "सीता"]);
    let ram = hall[DESK].club().people().remove(0);
    hall[DESK].send(people::Message::Rename(ram.id, "Ram Thapa".into()));
    hall.settle();
    assert_eq!(name_on_card(&hall, 1), Some("Ram Thapa"));

    hall[DESK].send(people::Message::Remove(ram.id));
    hall.settle();
    hall[1].join("Somebody else", false);
    hall.reload(1);
    assert_eq!(
        (hall[1].club().card(), hall[DESK].names()),
        (Some(&Card::Removed), vec!["सीता".into()])
    );
    hall[DESK].send(people::Message::Readmit(ram.phone.unwrap()));
    hall.settle();
    assert_eq!(name_on_card(&hall, 1), Some("Ram Thapa"));
}

#[test]
fn a_name_on_the_list_is_never_given_to_a_phone_without_asking() {
    let mut hall = Hall::with_members(&[]);
    hall[DESK].send(entry::Message::SetNames("Ram\nSita".into()));
    let first = hall.join("ram");
    assert_eq!(hall[first].club().card(), Some(&Card::NameTaken { name: "ram".into() }));
    hall[first].join("ram", true);
    hall.settle();
    assert_eq!(name_on_card(&hall, first), Some("Ram"));

    let second = hall.join("Ram");
    hall[second].join("Ram", true);
    hall.settle();
    assert_eq!(hall[second].club().card(), Some(&Card::Asked { name: "Ram".into() }));
    hall[second].join("Ram Rai", false);
    hall.settle();
    assert_eq!(hall[DESK].club().entrants().unwrap().names, ["Ram", "Sita", "Ram Rai"]);
    assert_eq!(hall[DESK].club().hosting.applicants, []);
}

#[test]
fn only_the_organiser_gives_a_phone_the_place_of_a_player_who_is_paired() {
    let mut hall = Hall::with_members(&["Ram"]);
    hall[DESK].begin("Sita");
    let [cheat, sita] = ["Sita", "sita"].map(|name| hall.claim(name));
    hall.reload(DESK);
    assert_eq!(hall[DESK].club().hosting.applicants.len(), 2);
    assert!(hall[DESK].club().hosting.fixtures.is_empty() && hall[cheat].live().is_none());

    let [cheats_key, sitas_key] = [cheat, sita].map(|phone| hall[phone].club().seat().unwrap().key);
    hall[DESK].send(organiser::Message::TurnAway(cheats_key));
    hall[DESK].send(organiser::Message::LetIn(vec![sitas_key]));
    hall[DESK].send(organiser::Message::LetIn(vec![sitas_key]));
    hall.wait(1);
    assert!(matches!(hall[cheat].club().card(), Some(Card::TurnedAway { .. })));
    assert!(hall[sita].live().is_some() && hall[DESK].club().hosting.applicants.is_empty());
}

#[test]
fn a_phone_that_was_turned_away_can_ask_again_or_give_another_name() {
    let mut hall = Hall::with_members(&["Asha"]);
    let second = hall.claim("Asha");
    for name in ["Asha", "Asha Rai"] {
        let asking = hall[DESK].club().hosting.applicants[0].key;
        hall[DESK].send(organiser::Message::TurnAway(asking));
        hall.reload(DESK);
        assert_eq!(hall[DESK].club().hosting.applicants, []);
        hall[second].join(name, name == "Asha");
        assert_eq!(hall[second].club().card(), None);
        hall.settle();
    }
    assert_eq!(hall[DESK].names(), ["Asha", "Asha Rai"]);
}

#[test]
fn a_phone_that_was_replaced_can_be_used_again() {
    let mut hall = Hall::with_members(&["Chet"]);
    let borrowed = hall.claim("Chet");
    let [own_key, borrowed_key] = [1, borrowed].map(|phone| hall[phone].club().seat().unwrap().key);
    hall[DESK].send(organiser::Message::LetIn(vec![borrowed_key]));
    hall[DESK].send(people::Message::Readmit(own_key));
    hall.wait(1);
    assert_eq!(name_on_card(&hall, 1), Some("Chet"));
    assert_eq!(hall[borrowed].club().card(), Some(&Card::Removed));
}

#[test]
fn phones_are_told_that_the_room_is_closed_and_that_it_is_open_again() {
    let mut hall = Hall::with_members(&["Ram"]);
    let link = hall[DESK].room_link();
    hall[DESK].send(organiser::Message::Close);
    hall.wait(1);
    hall.reload(DESK);
    let late = hall.open(&Storage::default(), Some(&link));
    assert_eq!([1, late].map(|phone| hall[phone].club().room.is_closed), [true, true]);
    hall[DESK].send(organiser::Message::OpenAgain);
    hall.wait(1);
    assert_eq!([DESK, 1, late].map(|tab| hall[tab].club().room.is_closed), [false; 3]);
}

#[test]
fn a_phone_that_was_told_that_its_name_is_taken_stays_out_when_the_name_becomes_free() {
    let mut hall = Hall::with_members(&["Ram"]);
    hall.join("Ram");
    hall.claim("Ram");
    let ram = hall[DESK].club().people()[0].id;
    hall[DESK].send(people::Message::Rename(ram, "Ram Thapa".into()));
    hall.wait(2);
    hall.reload(DESK);
    assert_eq!(hall[DESK].names(), ["Ram Thapa"]);
}

#[test]
fn a_scan_changes_no_game_of_a_knockout_or_a_round_robin() {
    for kind in [Kind::Knockout, Kind::RoundRobin] {
        let mut hall = Hall::with_members(&[]);
        hall[DESK].send(entry::Message::SetKind(kind));
        hall[DESK].begin("Ram\nSita\nHari");
        let before = hall[DESK].contest().tournament().clone();
        let late = hall.join("Maya");
        assert_eq!(*hall[DESK].contest().tournament(), before);
        assert!(hall[late].club().membership().unwrap().is_left_out);
        hall[DESK].send(people::Message::Add("Maya".into()));
        hall.settle();
        assert!(hall[late].club().membership().unwrap().progress.is_some());
    }
}

#[test]
fn a_phone_that_scans_the_code_again_is_the_same_member() {
    let mut hall = Hall::with_members(&["Ram"]);
    let link = format!("{}&fbclid=x", hall[DESK].room_link());
    let again = hall.open(&hall[1].storage.clone(), Some(&link));
    assert_eq!((name_on_card(&hall, again), hall[DESK].names().len()), (Some("Ram"), 1));
}

#[test]
fn a_phone_that_joins_while_the_laptop_is_closed_is_admitted_when_it_opens() {
    let mut hall = Hall::with_members(&[]);
    hall.network.devices[DESK].is_in_tunnel = true;
    let phone = hall.join("Ram");
    assert_eq!(hall[phone].club().card(), None);
    hall.network.devices[DESK].is_in_tunnel = false;
    hall.reload(DESK);
    assert_eq!(name_on_card(&hall, phone), Some("Ram"));
}

#[test]
fn a_damaged_link_says_so() {
    let mut hall = Hall::with_members(&[]);
    let link = hall[DESK].room_link();
    let phone = hall.open(&Storage::default(), Some(&link[..60]));
    assert_eq!(hall[phone].club().room.problem, Some(Problem::LinkCutShort));
}

#[test]
fn only_the_organisers_key_can_write_a_card() {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    let sita = hall[2].club().seat().unwrap().key;
    let removed = serde_json::json!(Card::Removed).to_string();
    let forged = [(sita.to_string(), removed.clone()), (String::new(), removed)].into();
    hall.network.request(1, RoomRequest::Post(forged).pack());
    hall.wait(2);
    assert!(hall.network.relays[0].stored.iter().any(|event| {
        event["tags"][2][1] == sita.to_string()
            && event["pubkey"] == hall[1].club().seat().unwrap().key.to_string()
    }));
    hall.reload(2);
    assert_eq!(name_on_card(&hall, 2), Some("Sita"));
}

#[test]
fn a_closed_room_opens_again_with_its_members_and_a_new_one_is_empty() {
    let mut hall = Hall::with_members(&["Ram"]);
    let link = hall[DESK].room_link();
    for (message, names) in [(organiser::Message::OpenAgain, 1), (organiser::Message::OpenNew, 0)] {
        hall[DESK].send(organiser::Message::Close);
        hall.settle();
        assert!(hall[DESK].names().is_empty() && !hall[DESK].is_kept_awake);
        hall[DESK].send(message);
        hall.settle();
        assert!(hall[DESK].is_kept_awake);
        assert_eq!((hall[DESK].names().len(), hall[DESK].room_link() == link), (names, names == 1));
    }
}

#[test]
fn two_tabs_of_the_organisers_fall_silent_once_the_cards_are_right() {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    let projector = hall.open(&hall[DESK].storage.clone(), Some("#view=projector"));
    let ram = hall[DESK].club().people()[0].id;
    hall[DESK].send(people::Message::Rename(ram, "Ram Rai".into()));
    hall.wait(3);
    hall[projector].look_again();
    hall.wait(3);
    let posts = hall.network.relays[0].stored.len();
    hall.wait(30);
    assert_eq!(
        (name_on_card(&hall, 1), hall.network.relays[0].stored.len()),
        (Some("Ram Rai"), posts)
    );
}
