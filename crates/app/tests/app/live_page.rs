//! What the page adds to a live game: ways out of it, ways back to it, and the player's attention.

use baghchal::Side;
use baghchal_app::dialogs::games::Message::Delete;
use baghchal_app::effect::{Export, Way};
use baghchal_app::games::{Ending, PRESETS};
use baghchal_app::live::{Attention, LiveGame};
use baghchal_app::navigation::{Dialog, LiveChoice, Question, Route};
use baghchal_app::notice::{Copyable, Notice};
use baghchal_app::screens::{Screen, live};
use baghchal_app::storage::Disk;
use baghchal_app::storage::settings::Setting;
use baghchal_app::{Effect, Message};
use baghchal_live::limits::{GRACE_MS, SILENCE_MS};
use baghchal_live::{Act, Offer, Terms};

use crate::browser::{FEAST, Tab};
use crate::live::{GUEST, HOST, World};

/// Three minutes and two seconds a move, with both clocks started and the guest to move.
fn timed() -> World {
    let mut world = World::inviting();
    world.act(HOST, Act::SetTerms(Terms { clock: PRESETS[1], ..Terms::default() }));
    world.join(GUEST);
    world.wait(5000);
    world.play("c3 a1-b2 d4");
    world
}

fn screen(tab: &Tab) -> &live::Live {
    let Screen::Live(live) = &tab.screen else { panic!("no live game is open") };
    live
}

fn only_game(tab: &Tab) -> &LiveGame {
    let [game] = tab.context.live_games.listed()[..] else { panic!("there is not one live game") };
    game
}

#[test]
fn an_aborted_game_has_no_result_and_can_be_played_again() {
    let mut world = World::playing();
    world.play("c3");
    world.act(GUEST, Act::Abort);
    for tab in &world.tabs[..2] {
        assert!(screen(tab).play.is_none() && tab.browser.saved().games().count() == 0);
    }
    world.act(HOST, Act::Offer(Offer::Rematch));
    world.act(GUEST, Act::Accept(Offer::Rematch));
    world.play(FEAST);
    assert_eq!(world.tabs[HOST].browser.saved().archive().len(), 1);
}

#[test]
fn a_silent_friends_game_can_be_put_aside_until_they_move_or_be_claimed() {
    let mut world = World::playing();
    world.play("c3 a1-b2 d4");
    let id = world.report(HOST).id;
    for tab in [HOST, GUEST] {
        world.send(tab, Message::Leave);
    }
    let open =
        |world: &mut World, tab| world.send(tab, Message::Go(Route::Live(LiveChoice::Saved(id))));
    let is_aside = |world: &World| only_game(&world.tabs[HOST]).is_aside(world.tabs[HOST].saved());
    world.wait(SILENCE_MS + 1000);
    open(&mut world, HOST);
    assert!(world.report(HOST).can_claim_win);
    world.send(HOST, live::Message::PutAside.into());
    world.reload(HOST);
    assert!(is_aside(&world));

    open(&mut world, GUEST);
    world.tabs[GUEST].play("b2-b1");
    world.send(GUEST, Message::Leave);
    assert!(!is_aside(&world));
    open(&mut world, HOST);
    world.tabs[HOST].play("e3");
    world.send(HOST, Message::Leave);
    assert!(!is_aside(&world));
    world.wait(SILENCE_MS + 1000);
    open(&mut world, HOST);
    world.act(HOST, Act::ClaimWin);
    assert_eq!(
        world.tabs[HOST].browser.saved().archive()[0].ending(),
        Some(Ending::Abandoned(Side::Tigers))
    );
}

#[test]
fn a_fallen_flag_ends_the_game_on_whichever_screen_the_waiting_player_has_open() {
    let mut world = timed();
    let id = world.report(HOST).id;
    world.send(HOST, Message::Go(Route::Lesson(0)));
    world.network.devices[GUEST].is_in_tunnel = true;
    world.wait(180_000 + 2 * GRACE_MS);
    assert_eq!(
        world.tabs[HOST].browser.saved().archive()[0].ending(),
        Some(Ending::OutOfTime(Side::Tigers))
    );
    assert_eq!(world.tabs[HOST].notice(), Some(Notice::LiveEnded(id)));
}

#[test]
fn a_move_or_a_resignation_brings_a_notice_that_names_its_game() {
    let mut world = World::playing();
    let id = world.report(HOST).id;
    world.send(GUEST, Message::Go(Route::Lesson(0)));
    world.tabs[HOST].play("c3");
    world.deliver();
    assert_eq!(world.tabs[GUEST].notice(), Some(Notice::FriendWaits(id)));
    world.act(HOST, Act::Resign);
    assert_eq!(world.tabs[GUEST].notice(), Some(Notice::LiveEnded(id)));
    world.send(GUEST, Message::Go(Route::Live(LiveChoice::Saved(id))));
    assert_eq!(
        world.tabs[GUEST].screen.game().unwrap().ending(),
        Some(Ending::Resigned(Side::Goats))
    );
}

#[test]
fn a_running_clock_keeps_the_screen_awake_and_a_hidden_tab_calls_the_player() {
    let mut world = timed();
    let attend = |keeps_awake, is_wanted| Effect::Attend(Attention { keeps_awake, is_wanted });
    world.tabs[HOST].send(Message::PageHidden);
    assert!(world.tabs[HOST].effects.contains(&attend(false, false)));
    world.deliver();

    world.tabs[GUEST].play("b2-b1");
    for request in std::mem::take(&mut world.tabs[GUEST].live) {
        world.network.request(GUEST, request);
    }
    let host = &mut world.tabs[HOST];
    let mut effects = Vec::new();
    for reply in world.network.take_replies(HOST) {
        host.send(Message::Relayed(reply));
        effects.append(&mut host.effects);
    }
    assert!(
        effects.contains(&attend(false, true)) && effects.contains(&Effect::Chime),
        "{effects:?}"
    );
    host.send(Message::PageShown(host.browser.contents()));
    assert!(host.effects.contains(&attend(true, false)));
}

#[test]
fn a_guest_is_asked_their_name_once() {
    let mut world = World::playing();
    assert_eq!([HOST, GUEST].map(|tab| screen(&world.tabs[tab]).asks_name), [false, true]);
    world.send(GUEST, live::Message::SetName("Ram".into()).into());
    world.send(GUEST, live::Message::FinishName.into());
    assert_eq!(
        (world.report(HOST).far.name.as_str(), screen(&world.tabs[GUEST]).asks_name),
        ("Ram", false)
    );

    let mut world = World::playing();
    world.reload(GUEST);
    assert!(!screen(&world.tabs[GUEST]).asks_name);
}

#[test]
fn confirm_moves_holds_in_a_live_game() {
    let mut world = World::playing();
    world.send(HOST, Message::Set(Setting::Confirm(true)));
    world.play("b2 c3");
    assert_eq!(
        (world.moves(GUEST).as_str(), world.tabs[HOST].board().pending),
        ("", "c3".parse().ok())
    );
    world.play("c3");
    assert_eq!((world.moves(GUEST).as_str(), world.tabs[HOST].board().pending), ("c3", None));
}

#[test]
fn a_deleted_round_does_not_come_back_with_its_match() {
    let mut world = World::playing();
    world.play(FEAST);
    let round = world.tabs[HOST].screen.game().unwrap().id;
    world.act(HOST, Act::Offer(Offer::Rematch));
    world.act(GUEST, Act::Accept(Offer::Rematch));
    world.send(HOST, Message::Go(Route::Dialog(Dialog::Games)));
    world.send(HOST, Message::Games(Delete(round)));
    world.reload(HOST);
    assert_eq!(
        (world.report(HOST).rounds.len(), world.tabs[HOST].browser.saved().games().count()),
        (2, 0)
    );
}

#[test]
fn a_friend_in_the_review_is_there_for_a_rematch_and_a_new_invitation_keeps_the_clock() {
    let mut world = timed();
    world.act(GUEST, Act::Resign);
    let round = world.tabs[GUEST].screen.game().unwrap().id;
    world.send(GUEST, Message::Go(Route::Review(round)));
    world.wait(60_000);
    world.act(HOST, Act::Offer(Offer::Rematch));
    assert!(world.report(HOST).far.is_present);
    assert_eq!(world.tabs[GUEST].notice(), Some(Notice::FriendWaits(world.report(HOST).id)));

    let again =
        world.tabs[HOST].screen.play().unwrap().invitation_to_rematch(world.tabs[HOST].saved());
    world.send(HOST, Message::Go(again));
    assert_eq!(
        (world.report(HOST).terms.clock, world.report(HOST).terms.host_side()),
        (PRESETS[1], Side::Tigers)
    );
}

#[test]
fn a_guest_is_asked_before_their_seat_is_removed() {
    let mut world = World::inviting();
    world.network.devices[HOST].is_in_tunnel = true;
    world.join(GUEST);
    let seats = |world: &World| world.tabs[GUEST].browser.saved().live_games().count();
    world.send(GUEST, live::Message::Remove.into());
    world.send(GUEST, Message::Ask(Question::GiveUpSeat));
    assert_eq!((world.tabs[GUEST].question, seats(&world)), (Some(Question::GiveUpSeat), 1));
    world.send(GUEST, Message::Confirm);
    assert_eq!(seats(&world), 0);
}

#[test]
fn a_finished_game_is_shown_from_the_archive_where_no_relay_sends_it() {
    let mut world = World::playing();
    world.play(FEAST);
    world.network.devices[HOST].is_in_tunnel = true;
    world.reload(HOST);
    assert!(screen(&world.tabs[HOST]).is_from_archive());
    assert_eq!(world.moves(HOST), FEAST.replace(',', " "));
    world.send(HOST, Message::Leave);
    assert!(world.tabs[HOST].context.live_games.listed().is_empty());
}

#[test]
fn a_rematch_has_one_clock_after_both_have_reloaded_the_finished_game() {
    let mut world = timed();
    world.act(GUEST, Act::Resign);
    world.wait(1000);
    for tab in [HOST, GUEST] {
        world.network.devices[tab].is_in_tunnel = true;
    }
    for tab in [HOST, GUEST] {
        world.reload(tab);
    }
    for tab in [HOST, GUEST] {
        world.network.leave_tunnel(tab);
    }
    world.wait(20_000);
    world.act(HOST, Act::Offer(Offer::Rematch));
    world.act(GUEST, Act::Accept(Offer::Rematch));
    world.wait(6000);
    world.play("c3 a1-b2");
    world.network.devices[HOST].is_in_tunnel = true;
    world.play("d4");
    world.wait(60_000);
    world.network.leave_tunnel(HOST);
    world.wait(20_000);
    world.play("b2-a1");
    let left_ms = world.report(HOST).near.remaining_ms;
    assert!((101_000..=104_000).contains(&left_ms), "{left_ms}");
}

#[test]
fn inviting_again_returns_to_an_invitation_that_nobody_has_been_sent() {
    let mut world = World::inviting();
    let invite_again = |world: &mut World| {
        world.send(HOST, Message::Back);
        world.send(HOST, Message::LinkOpened("#open=invite".into()));
        world.tabs[HOST].context.live_games.listed().len()
    };
    assert_eq!([invite_again(&mut world), invite_again(&mut world)], [1, 1]);
    let text = world.report(HOST).invitation.link.clone();
    world.send(HOST, Message::Export(Export { what: Copyable::Link, text, way: Way::Clipboard }));
    assert_eq!(invite_again(&mut world), 2);
    world.send(HOST, live::Message::NoteCopied.into());
    assert_eq!(invite_again(&mut world), 3);
}
