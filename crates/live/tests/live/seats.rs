use baghchal::Side;
use baghchal_live::{Act, Clock, Problem, Role, Stage, Terms};

use crate::support::{Device, GUEST, HOST, Pair, STRANGER, exchange};

fn guest_has_goats() -> Act {
    Act::SetTerms(Terms { host_is_goats: false, ..Terms::default() })
}

#[test]
fn a_provisional_guest_moves_before_the_host_is_back() {
    let mut host = Device::host(None);
    host.act(guest_has_goats());
    let mut guest = Device::new(GUEST);
    guest.receive(host.send());
    assert_eq!(guest.report().role, Role::Provisional);
    guest.play("c3");

    host.receive(guest.send());
    assert_eq!(host.game().0, "c3");
    assert_eq!(host.attempt(guest_has_goats()), Err(Problem::NotNow));
    guest.receive(host.send());
    assert_eq!(guest.report().role, Role::Guest);
}

#[test]
fn terms_that_change_as_the_guest_joins_are_the_ones_played() {
    let mut pair = Pair { host: Device::host(None), guest: Device::new(GUEST) };
    pair.guest.receive(pair.host.send());
    pair.host.act(guest_has_goats());
    pair.exchange();
    let report = pair.guest.report();
    assert_eq!((report.role, report.rounds[0].near_side), (Role::Guest, Side::Goats));
}

#[test]
fn of_two_who_join_at_once_one_plays_and_the_other_watches() {
    let mut host = Device::host(None);
    let mut first = Device::new(GUEST);
    let mut second = Device::new(STRANGER);
    first.receive(host.send());
    second.receive(host.send());
    host.receive(first.send());
    host.play("c3");
    exchange(&mut [&mut host, &mut first, &mut second]);
    assert_eq!((first.report().role, second.report().role), (Role::Guest, Role::Watcher));
    assert_eq!(second.game().0, "c3");
    assert_eq!(second.attempt(Act::Play("a1-a2".parse().unwrap())), Err(Problem::NotNow));
}

#[test]
fn a_third_person_does_not_join_behind_a_provisional_guest() {
    let mut host = Device::host(None);
    let mut guest = Device::new(GUEST);
    let mut third = Device::new(STRANGER);
    guest.receive(host.send());
    third.receive([host.send(), guest.send()].concat());
    assert_eq!((third.report().role, third.made.len()), (Role::Watcher, 0));
}

#[test]
fn when_two_tabs_admit_two_guests_the_game_that_is_played_counts() {
    for played_with_first in [true, false] {
        let mut tabs = [Device::host(None), Device::host(None)];
        let mut guests = [Device::new(GUEST), Device::new(STRANGER)];
        for (tab, guest) in tabs.iter_mut().zip(&mut guests) {
            exchange(&mut [tab, guest]);
        }
        let chosen = usize::from(!played_with_first);
        tabs[chosen].play("c3");
        guests[chosen].receive(tabs[chosen].send());
        guests[chosen].play("a1-a2");
        exchange(&mut tabs.iter_mut().chain(&mut guests).collect::<Vec<_>>());
        assert_eq!(
            (guests[chosen].report().role, guests[1 - chosen].report().role),
            (Role::Guest, Role::Watcher)
        );
        assert_eq!(tabs[1 - chosen].game().0, "c3 a1-a2");
    }
}

#[test]
fn a_watcher_who_is_handed_a_seat_plays_it() {
    let mut pair = Pair::after("c3 a1-a2", None);
    let mut watcher = Device::new(STRANGER);
    watcher.receive([pair.host.send(), pair.guest.send()].concat());
    watcher.seat.add_key(HOST);
    watcher.play("b3");
    pair.guest.receive(watcher.send());
    assert_eq!(pair.guest.game().0, "c3 a1-a2 b3");
}

#[test]
fn a_cancelled_invitation_is_over_for_a_provisional_guest_too() {
    let mut pair = Pair { host: Device::host(None), guest: Device::new(GUEST) };
    pair.guest.receive(pair.host.send());
    pair.host.act(Act::Cancel);
    assert!(!pair.host.report().is_settled, "no relay has the cancellation yet");
    pair.exchange();
    for report in [pair.host.report(), pair.guest.report()] {
        assert_eq!((report.stage, report.is_settled), (Stage::Cancelled, true));
    }
}

#[test]
fn a_clock_out_of_range_is_refused() {
    let terms = Terms { clock: Some(Clock { base_ms: 0, increment_ms: 0 }), ..Terms::default() };
    assert_eq!(Device::host(None).attempt(Act::SetTerms(terms)), Err(Problem::ClockOutOfRange));
}

#[test]
fn a_name_is_one_short_line_of_text() {
    let mut pair = Pair::after("", None);
    for (given, shown) in
        [(" <b>सीता</b>\n\u{202E}", "<b>सीता</b>".to_owned()), (&"🐅".repeat(99), "🐅".repeat(40))]
    {
        pair.guest.act(Act::SetName(given.into()));
        pair.exchange();
        assert_eq!(pair.host.report().far.name, shown);
        let body = &pair.guest.made.last().unwrap().body;
        assert_eq!(baghchal_live::Body::parse(&body.to_json()).as_ref(), Ok(body));
    }
}
