use baghchal::Side;
use baghchal_live::limits::{MAX_EVENT_BYTES, MAX_EVENTS, MAX_STRANGERS_EVENTS};
use baghchal_live::{Act, Action, Body, Bytes32, Draft, Ending, Offer, Step, Terms, Unreadable};

use crate::support::{GUEST, HOST, MINUTE, Pair, STRANGER, event};

fn moving(played: &str, spent_ms: u32) -> Action {
    Action::Step(Step::Move { played: played.parse().unwrap(), spent_ms, forgiven_ms: 0 })
}

#[test]
fn what_the_rules_or_the_seats_do_not_allow_changes_nothing() {
    let mut pair = Pair::after("c3 a1-a2", Some(MINUTE));
    let head = pair.guest.last_made();
    let before = pair.guest.report();
    for (author, action) in [
        (HOST, moving("c3", 0)),
        (HOST, moving("a2-a1", 0)),
        (HOST, moving("b3", 60_001)),
        (GUEST, moving("b3", 0)),
        (GUEST, moving("a2-a1", 0)),
        (STRANGER, moving("b3", 0)),
        (STRANGER, Action::Step(Step::Resign)),
        (STRANGER, Action::Offer(Offer::Draw)),
        (STRANGER, Action::Admit { guest: STRANGER }),
        (HOST, Action::Step(Step::Agree(Offer::Draw))),
        (HOST, Action::Step(Step::Agree(Offer::Rematch))),
        (HOST, Action::Step(Step::Claim { number: 0 })),
        (GUEST, Action::Step(Step::Timeout)),
        (HOST, Action::Step(Step::Abort)),
        (HOST, Action::Delayed { ms: 5000 }),
        (STRANGER, Action::Began { at: u64::MAX }),
        (HOST, Action::Cancel),
        (HOST, Action::Invite { number: 9, terms: Terms::default() }),
    ] {
        let forged = event(author, Draft::after(head, action.clone()));
        pair.guest.receive([forged.clone()]);
        pair.guest.seat.note_delivery(forged.id, 0);
        assert_eq!(pair.guest.report(), before, "{action:?}");
    }
}

#[test]
fn an_answered_move_is_final() {
    let mut pair = Pair::after("c3 a1-a2", Some(MINUTE));
    let before_b3 = pair.guest.last_made();
    pair.play("b3");
    let before_reply = pair.host.last_made();
    pair.play("a2-a1 d3");
    let mut forks =
        vec![event(HOST, Draft::after(before_reply, Action::Step(Step::Claim { number: 0 })))];
    forks.extend(
        (0..50).map(|spent_ms| event(HOST, Draft::after(before_b3, moving("e3", spent_ms)))),
    );
    forks.push(event(HOST, Draft::after(before_b3, Action::Step(Step::Resign))));
    pair.guest.receive(forks);
    assert_eq!(pair.guest.game(), ("c3 a1-a2 b3 a2-a1 d3".into(), None));
}

#[test]
fn a_confirmed_end_is_final() {
    let mut pair = Pair::after("c3 a1-a2", Some(MINUTE));
    let turn = pair.guest.last_made();
    pair.wait(70_000);
    pair.guest.work();
    let claim = pair.guest.last_made();
    pair.exchange();
    pair.guest.receive([
        event(HOST, Draft::after(claim, Action::Contest)),
        event(HOST, Draft::after(turn, moving("b3", 0))),
    ]);
    assert_eq!(pair.guest.game().1, Some(Ending::OutOfTime(Side::Goats)));
}

#[test]
fn a_flood_fills_only_its_authors_room() {
    let mut pair = Pair::after("c3", None);
    let head = pair.host.last_made();
    let mut taken = |author: &dyn Fn(u32) -> Bytes32| {
        let flood = (0..5000).map(|n| event(author(n), Draft::after(head, moving("a1", n))));
        flood.filter(|event| pair.host.seat.insert(event.clone())).count()
    };
    assert_eq!(taken(&|n| Bytes32([3 + (n % 200) as u8; 32])), MAX_STRANGERS_EVENTS);
    assert_eq!(taken(&|_| GUEST), MAX_EVENTS - 1);
    pair.host.act(Act::Resign);
    assert_eq!(pair.host.game(), ("c3".into(), Some(Ending::Resigned(Side::Goats))));
    assert_eq!(pair.host.report().can_offer, [], "the guest has no room for a rematch");
}

#[test]
fn a_body_that_cannot_be_read_says_why() {
    let named = |name: &str| {
        Draft::after(HOST, Action::Name { number: 0, name: name.into() }).by(GUEST).to_json()
    };
    let sound = named("Sita");
    assert!(Body::parse(&sound).is_ok());
    assert!((0..sound.len()).all(|end| Body::parse(&sound[..end]) == Err(Unreadable::Malformed)));
    for json in [
        named("a\nb"),
        named(&"a".repeat(41)),
        sound.replace("version\":2", "version\":0"),
        "[".repeat(500),
    ] {
        assert_eq!(Body::parse(&json), Err(Unreadable::Malformed), "{json}");
    }
    assert_eq!(Body::parse(&named(&"a".repeat(MAX_EVENT_BYTES))), Err(Unreadable::Oversized));
    assert_eq!(Body::parse(r#"{"version":4,"anything":[]}"#), Err(Unreadable::LaterVersion));
}
