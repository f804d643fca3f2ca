//! The pasted names and the room's members make one list.

use baghchal_club::Presence;
use baghchal_club_app::people::{self, Person};
use baghchal_club_app::{Dialog, desk, entry};

use crate::hall::{DESK, Hall};

fn person(hall: &Hall, name: &str) -> Person {
    hall[DESK].club().people().into_iter().find(|person| person.name == name).unwrap()
}

fn entrants(hall: &Hall) -> Vec<String> {
    hall[DESK].club().entrants().unwrap().names
}

fn ask(hall: &mut Hall, name: &str, message: impl Fn(Person) -> people::Message) {
    let message = message(person(hall, name));
    hall[DESK].send(message);
    hall.wait(1);
    assert_eq!(hall[DESK].club().problem, None);
}

#[test]
fn a_name_that_is_pasted_after_a_phone_gave_it_is_asked_about() {
    for (answer, names) in [
        (entry::Message::KeepOne, &["ram", "Sita"][..]),
        (entry::Message::KeepAll, &["ram", "Sita", "Ram (2)"]),
    ] {
        let mut hall = Hall::with_members(&["Ram"]);
        hall[DESK].begin("ram\nSita");
        assert!(matches!(hall[DESK].club().dialog, Some(Dialog::Namesakes(_))));
        hall[DESK].send(answer);
        hall.settle();
        assert_eq!(hall[DESK].names(), names);
        let on_phone = &hall[1].club().membership().unwrap().name;
        assert_eq!(on_phone, names.get(2).unwrap_or(&names[0]));
    }
}

#[test]
fn a_phone_under_another_spelling_is_joined_to_its_player() {
    let mut hall = Hall::with_members(&["Ram"]);
    hall[DESK].send(entry::Message::SetNames("राम\nSita Rai\nHari\nGita".into()));
    ask(&mut hall, "Ram", |ram| people::Message::SameAs(ram.id, "राम".into()));
    assert_eq!(entrants(&hall), ["राम", "Sita Rai", "Hari", "Gita"]);

    hall[DESK].send(entry::Message::SetKind(entry::Kind::Swiss));
    hall[DESK].send(entry::Message::Start);
    let late = hall.join("Sita");
    assert_eq!(hall[DESK].club().names_without_phone(), ["Sita Rai", "Hari", "Gita"]);
    ask(&mut hall, "Sita", |sita| people::Message::SameAs(sita.id, "Sita Rai".into()));
    assert_eq!(hall[late].club().membership().unwrap().name, "Sita Rai");
    assert_eq!(hall[DESK].contest().standings.len(), 4);
}

#[test]
fn the_names_of_the_next_tournament_can_be_cut_down_to_a_final() {
    let mut hall = Hall::with_members(&["Ram", "Sita", "Hari", "Gita"]);
    hall[DESK].begin("");
    hall[DESK].send(desk::Message::PutAway);
    ask(&mut hall, "Gita", |gita| people::Message::Remove(gita.id));
    assert_eq!(entrants(&hall), ["Ram", "Sita", "Hari"]);
    hall[DESK].send(entry::Message::SetNames("Ram\nSita".into()));
    hall.wait(1);
    assert_eq!(hall[DESK].club().members_left_out(), ["Hari"]);
    assert!(hall[3].club().membership().unwrap().is_left_out);
    hall[DESK].send(entry::Message::Start);
    hall.wait(1);
    assert!(hall[1].live().is_some() && hall[3].club().membership().unwrap().is_left_out);
    hall[DESK].send(desk::Message::PutAway);
    assert_eq!(entrants(&hall), ["Ram", "Sita", "Hari"]);
}

#[test]
fn one_who_is_let_back_in_plays_again_under_their_present_name() {
    let mut hall = Hall::with_members(&["Ram", "Sita"]);
    hall[DESK].begin("");
    let phone = person(&hall, "Ram").phone.unwrap();
    ask(&mut hall, "Ram", |ram| people::Message::Remove(ram.id));
    ask(&mut hall, "Ram", |ram| people::Message::Rename(ram.id, "Ram Rai".into()));
    hall[DESK].send(people::Message::Readmit(phone));
    let ram = person(&hall, "Ram Rai");
    assert_eq!((ram.phone, ram.presence), (Some(phone), Some(Presence::Playing)));
    assert_eq!(hall[DESK].names().len(), 2);
}
