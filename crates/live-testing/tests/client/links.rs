use baghchal_live::limits::MAX_GAMES;
use baghchal_live::{Problem, Request, Role, Terms, is_link};
use baghchal_live_testing::PAGE;

use crate::support::{GUEST, HOST, THIRD, Table};

#[test]
fn a_link_reads_the_same_after_a_messenger_has_had_it() {
    let mut table = Table::new(1);
    let link = table.invite(None);
    let token = link.strip_prefix(&format!("{PAGE}#live=")).unwrap();
    for text in [
        format!("#live={token}"),
        format!("{link}&fbclid=Ab%26c&utm_source=x"),
        format!("{link}?igsh=1"),
        format!("{PAGE}?fbclid=1#utm_source=x&live={token}"),
        format!("{PAGE}#live%3D{token}"),
        format!("{PAGE}%23live%3d{token}%26fbclid%3D1"),
        format!("Play me ({link}). नमस्ते!"),
        format!("#live={}", token.to_uppercase()),
    ] {
        assert!(is_link(&text), "{text}");
        assert_eq!(table.open(GUEST, &text), Ok(()), "{text}");
        assert_eq!(table.report(GUEST).id, table.report(HOST).id, "{text}");
    }
    assert!(!is_link("https://example.org/?live=1#moves=c3"));
}

#[test]
fn a_damaged_link_gets_its_cause_and_contacts_nobody() {
    let mut table = Table::new(1);
    let link = table.invite(None);
    let seat = table.report(HOST).seat_link;
    let (start, end) = link.split_at(link.len() - 9);
    let other_letter = if end.starts_with('a') { 'b' } else { 'a' };
    for (text, problem) in [
        (format!("{PAGE}#live="), Problem::LinkCutShort),
        (start.into(), Problem::LinkCutShort),
        (seat[..seat.len() - 1].into(), Problem::LinkCutShort),
        (seat[..link.len()].into(), Problem::LinkDamaged),
        (format!("{start}{other_letter}{}", &end[1..]), Problem::LinkDamaged),
        (format!("{link}a"), Problem::LinkDamaged),
        (format!("{link}&relay=wss://example.org"), Problem::LinkHasUnknownPart),
        (format!("{link}&moves=c3"), Problem::LinkHasUnknownPart),
    ] {
        assert_eq!(table.open(GUEST, &text), Err(problem), "{text}");
    }
    assert_eq!(table.network.connections(), 1);
}

#[test]
fn a_seats_link_carries_the_seat_and_an_invitation_does_not() {
    let mut table = Table::seated(1, None);
    table.play("c3");
    let report = table.report(GUEST);
    table.open(THIRD, &report.invitation.link).unwrap();
    let watching = table.report(THIRD);
    assert_eq!(
        (watching.role, watching.can_move, watching.seat_link.as_str()),
        (Role::Watcher, false, "")
    );

    table.open(THIRD, &report.seat_link).unwrap();
    table.act(THIRD, baghchal_live::Act::Play("a1-a2".parse().unwrap()));
    assert_eq!([table.moves(HOST), table.moves(GUEST)], ["c3 a1-a2"; 2]);
}

#[test]
fn a_player_who_opens_the_link_again_keeps_their_seat() {
    let mut table = Table::seated(1, None);
    let link = table.report(HOST).invitation.link;
    for (device, role) in [(HOST, Role::Host), (GUEST, Role::Guest)] {
        table.reload(device);
        table.open(device, &link).unwrap();
        let report = table.report(device);
        assert_eq!((report.role, report.is_opening), (role, true));
    }
}

#[test]
fn the_code_has_a_finder_pattern_inside_its_margin() {
    let mut table = Table::new(1);
    table.invite(None);
    let invitation = table.report(HOST).invitation;
    assert_eq!(invitation.qr.size, 41 + 8);
    assert!(
        invitation
            .qr
            .path
            .starts_with(&(4..11).map(|x| format!("M{x} 4h1v1h-1z")).collect::<String>())
    );
}

#[test]
fn a_request_that_cannot_be_met_gets_its_cause() {
    let host = || Request::Host { terms: Terms::default(), name: String::new() };
    assert_eq!(Table::new(0).request(HOST, host()), Err(Problem::NoRelays));
    let mut table = Table::new(1);
    assert_eq!(
        table.request(HOST, Request::Resume(7, vec!["nonsense".into()])),
        Err(Problem::DamagedSave(7))
    );
    let finished = Terms { start: "T3T/5/5/5/T3T g 15 5".parse().unwrap(), ..Terms::default() };
    let request = Request::Host { terms: finished, name: String::new() };
    assert_eq!(table.request(HOST, request), Err(Problem::StartIsOver));
    assert!((0..MAX_GAMES).all(|_| table.request(HOST, host()).is_ok()));
    assert_eq!(table.request(HOST, host()), Err(Problem::TooManyGames));
}
