//! Live games between whole applications, through the real live module and a relay in memory.

use baghchal::{Repetition, Side};
use baghchal_app::Message;
use baghchal_app::games::{Ending, PRESETS, Seat, Seats};
use baghchal_app::navigation::{Dialog, LiveChoice, Question, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::{Screen, live};
use baghchal_app::storage::backup;
use baghchal_app::storage::settings::Setting;
use baghchal_app::{Effect, Shortcut};
use baghchal_live::{Act, Offer, Problem, Reply, Report, Role, Stage, Terms};
use baghchal_live_testing::Network;

use crate::browser::{Browser, FEAST, Tab, written};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
const THIRD: usize = 2;

pub struct World {
    pub network: Network,
    pub tabs: Vec<Tab>,
}

fn browser() -> Browser {
    let browser = Browser::new();
    browser.has_relays.set(true);
    browser
}

impl World {
    /// The host has made an invitation.
    pub fn inviting() -> Self {
        let mut world =
            Self { network: Network::new(3, 1), tabs: (0..3).map(|_| browser().open()).collect() };
        world.send(HOST, Message::LinkOpened("#open=invite".into()));
        world
    }

    /// The guest has joined, as the tigers.
    pub fn playing() -> Self {
        let mut world = Self::inviting();
        world.join(GUEST);
        world
    }

    pub fn join(&mut self, tab: usize) {
        let link = self.report(HOST).invitation.link.clone();
        self.send(tab, Message::LinkOpened(link[link.find('#').unwrap()..].into()));
    }

    pub fn send(&mut self, tab: usize, message: Message) {
        self.tabs[tab].send(message);
        self.deliver();
    }

    pub fn act(&mut self, tab: usize, act: Act) {
        self.send(tab, live::Message::Act(act).into());
    }

    pub fn deliver(&mut self) {
        for _ in 0..6 {
            for (index, tab) in self.tabs.iter_mut().enumerate() {
                std::mem::take(&mut tab.live)
                    .into_iter()
                    .for_each(|request| self.network.request(index, request));
                self.network
                    .take_replies(index)
                    .into_iter()
                    .for_each(|reply| tab.send(Message::Relayed(reply)));
            }
        }
    }

    pub fn wait(&mut self, ms: u64) {
        self.network.wait(ms);
        self.deliver();
    }

    pub fn reload(&mut self, tab: usize) {
        self.network.reload(tab);
        self.tabs[tab].reload();
        self.wait(500);
    }

    /// Each move is made by whichever of the first two tabs can move.
    pub fn play(&mut self, line: &str) {
        for played in line.split([' ', ',']) {
            let mover = [HOST, GUEST].into_iter().find(|&tab| self.report(tab).can_move).unwrap();
            self.tabs[mover].play(played);
            self.deliver();
        }
    }

    pub fn report(&self, tab: usize) -> &Report {
        let Screen::Live(live) = &self.tabs[tab].screen else { panic!("no live game is open") };
        live.report().unwrap()
    }

    pub fn moves(&self, tab: usize) -> String {
        written(self.tabs[tab].screen.game().unwrap().played())
    }
}

#[test]
fn nothing_is_asked_of_the_module_without_a_live_game_or_without_relays() {
    let mut tab = browser().open();
    tab.send(Message::Start(Seats::BOTH_HERE));
    tab.win_as_goats();
    tab.reload();
    assert_eq!(tab.live, []);

    let world = World::inviting();
    let mut tab = Tab::new();
    tab.paste(&backup::write(world.tabs[HOST].saved()));
    tab.paste(&world.report(HOST).invitation.link);
    assert_eq!((tab.notice(), &tab.live[..]), (Some(Notice::Live(Problem::NoRelays)), &[][..]));
}

#[test]
fn the_terms_and_names_reach_the_guest_and_each_can_move_only_for_their_own_side() {
    let mut world = World::inviting();
    let terms = Terms {
        host_is_goats: false,
        repetition: Repetition::Forbid,
        clock: PRESETS[1],
        ..Terms::default()
    };
    world.act(HOST, Act::SetTerms(terms));
    world.send(HOST, live::Message::SetName("<b>सीता</b>".into()).into());
    world.reload(HOST);
    world.tabs[HOST].wait();
    world.deliver();
    world.join(GUEST);
    let game = world.tabs[GUEST].screen.game().unwrap();
    assert_eq!((game.seats.goats, game.repetition()), (Seat::Here, Repetition::Forbid));
    assert_eq!(game.name(Side::Tigers), Some("<b>सीता</b>"));
    assert_eq!(world.tabs[GUEST].screen.clock(Side::Tigers), Some((180_000, None)));

    world.tabs[HOST].play("c3");
    world.deliver();
    assert!(world.moves(GUEST).is_empty() && world.tabs[HOST].screen.objection().is_some());
    world.play("c3 a1-b2");
    assert_eq!([world.moves(HOST), world.moves(GUEST)], ["c3 a1-b2"; 2]);
    assert!(world.tabs[HOST].screen.clock(Side::Goats).unwrap().1.is_some());
}

#[test]
fn hints_danger_and_undo_are_off() {
    let mut world = World::playing();
    world.send(HOST, Message::Set(Setting::Danger(true)));
    world.play("c3 a1-b2");
    for shortcut in [Shortcut::Hint, Shortcut::Undo] {
        world.send(HOST, Message::Shortcut(shortcut));
    }
    let tab = &world.tabs[HOST];
    assert!(
        tab.board().marks == Default::default()
            && tab.workers.is_empty()
            && world.moves(HOST) == "c3 a1-b2"
    );
}

#[test]
fn the_two_need_never_be_online_together_and_the_home_screen_says_whose_turn_it_is() {
    let mut world = World::inviting();
    world.act(HOST, Act::SetTerms(Terms { host_is_goats: false, ..Terms::default() }));
    world.network.devices[HOST].is_in_tunnel = true;
    world.join(GUEST);
    world.play("c3");
    assert_eq!(world.report(GUEST).role, Role::Provisional);
    world.send(HOST, Message::Leave);
    world.network.devices[GUEST].is_in_tunnel = true;
    world.network.devices[HOST].is_in_tunnel = false;
    world.reload(HOST);
    let listed: Vec<_> = world.tabs[HOST].context.live_games.listed();
    assert!(
        matches!(listed[..], [game] if game.wants_player() && game.game().unwrap().played().len() == 1)
    );
}

#[test]
fn a_move_made_in_a_tunnel_is_unsent_and_outlasts_a_reload() {
    let mut world = World::playing();
    world.network.devices[HOST].is_in_tunnel = true;
    world.play("c3");
    world.reload(HOST);
    assert!(
        world.moves(HOST) == "c3" && world.report(HOST).unsent > 0 && world.moves(GUEST).is_empty()
    );
    world.network.devices[HOST].is_in_tunnel = false;
    world.wait(20_000);
    assert_eq!((world.moves(GUEST).as_str(), world.report(HOST).unsent), ("c3", 0));
}

#[test]
fn a_confirmed_end_leaves_only_the_record_and_a_rematch_still_swaps_sides_and_keeps_the_score() {
    let mut world = World::playing();
    world.play(FEAST);
    for tab in [HOST, GUEST] {
        let saved = world.tabs[tab].browser.saved();
        assert!(
            saved.live_games().count() == 0
                && saved.archive().len() == 1
                && saved.ratings().games.results() == 0
        );
    }
    let archived = world.tabs[HOST].saved().archive()[0].clone();
    assert!(archived.undo_target().is_none() && !archived.link().to_string().contains("you"));
    world.send(HOST, Message::Go(Route::Review(archived.id)));
    world.send(HOST, Message::Back);
    world.reload(GUEST);

    world.act(HOST, Act::Offer(Offer::Rematch));
    world.act(GUEST, Act::Accept(Offer::Rematch));
    world.play("c3");
    world.reload(HOST);
    let game = world.tabs[HOST].screen.game().unwrap();
    let series = game.series.unwrap();
    assert_eq!((game.seats.own_side(), series.goats, series.tigers), (Some(Side::Tigers), 1, 0));

    world.send(HOST, Message::Ask(Question::Resign));
    world.send(HOST, Message::Confirm);
    let archive = world.tabs[GUEST].browser.saved().archive();
    assert_eq!((archive.len(), archive[0].ending()), (2, Some(Ending::Resigned(Side::Tigers))));
    for tab in [HOST, GUEST] {
        world.send(tab, Message::Leave);
    }
    assert_eq!(world.network.connections(), 0);
}

#[test]
fn a_rematch_from_a_handicap_keeps_the_sides_and_gives_the_point_to_the_winner() {
    let mut world = World::inviting();
    let start = "T3T/5/5/5/T3T g 19 1".parse().unwrap();
    world.act(HOST, Act::SetTerms(Terms { start, ..Terms::default() }));
    world.join(GUEST);
    world.play("c3 a1-b2");
    world.act(GUEST, Act::Resign);
    world.act(HOST, Act::Offer(Offer::Rematch));
    world.act(GUEST, Act::Accept(Offer::Rematch));
    let game = world.tabs[HOST].screen.game().unwrap();
    let series = game.series.unwrap();
    assert_eq!((game.seats.own_side(), series.goats, series.tigers), (Some(Side::Goats), 1, 0));
}

#[test]
fn a_game_that_ends_elsewhere_stays_on_the_home_screen_until_it_is_seen() {
    let mut world = World::playing();
    world.play("c3");
    world.send(HOST, Message::Leave);
    world.act(GUEST, Act::Resign);
    let id = world.report(GUEST).id;
    assert!(world.tabs[HOST].context.live_games.listed().iter().all(|game| game.is_over()));
    world.send(HOST, Message::Go(Route::Live(LiveChoice::Saved(id))));
    assert!(world.tabs[HOST].screen.game().unwrap().is_over());
    world.send(HOST, Message::Leave);
    assert_eq!(world.tabs[HOST].context.live_games.listed().len(), 0);
}

#[test]
fn a_third_person_watches_and_a_seats_link_or_a_backup_carries_the_seat() {
    for way in 0..3 {
        let mut world = World::playing();
        world.play("c3");
        match way {
            0 => world.join(THIRD),
            1 => {
                let message = format!("my seat: {}.", world.report(GUEST).seat_link);
                world.tabs[THIRD].paste(&message);
            }
            _ => {
                let file = backup::write(world.tabs[GUEST].saved());
                let id = world.report(GUEST).id;
                world.tabs[THIRD].paste(&file);
                world.send(THIRD, Message::Go(Route::Live(LiveChoice::Saved(id))));
            }
        }
        world.deliver();
        world.tabs[THIRD].play("a1-b2");
        world.deliver();
        assert_eq!(
            [HOST, GUEST, THIRD].map(|tab| world.moves(tab)),
            [if way == 0 { "c3" } else { "c3 a1-b2" }; 3]
        );
    }
}

#[test]
fn two_tabs_share_one_seat_and_archive_the_game_once() {
    let mut world = World::playing();
    world.tabs[THIRD] = world.tabs[GUEST].browser.open();
    world.join(THIRD);
    for (tab, played) in [(HOST, "c3"), (THIRD, "a1-b2"), (HOST, "d4"), (GUEST, "b2-b1")] {
        world.tabs[tab].play(played);
        for tab in [GUEST, THIRD] {
            world.deliver();
            world.tabs[tab].catch_up();
        }
    }
    assert_eq!([HOST, GUEST, THIRD].map(|tab| world.moves(tab)), ["c3 a1-b2 d4 b2-b1"; 3]);
    world.act(HOST, Act::Resign);
    for tab in [GUEST, THIRD, GUEST] {
        world.tabs[tab].catch_up();
        world.deliver();
    }
    let saved = world.tabs[GUEST].browser.saved();
    assert_eq!(
        (saved.games().count(), saved.live_games().count(), world.tabs[THIRD].notice()),
        (1, 0, None)
    );
}

#[test]
fn withdrawing_an_invitation_or_erasing_everything_closes_the_connection() {
    let mut world = World::inviting();
    let link = world.report(HOST).invitation.link.clone();
    world.act(HOST, Act::Cancel);
    assert_eq!(
        (world.network.connections(), world.tabs[HOST].saved().live_games().count()),
        (0, 0)
    );
    world.send(GUEST, Message::LinkOpened(link));
    assert_eq!(world.report(GUEST).stage, Stage::Cancelled);

    let mut world = World::inviting();
    world.send(HOST, Message::Ask(Question::Erase));
    world.send(HOST, Message::Confirm);
    assert_eq!((world.network.connections(), world.tabs[HOST].browser.size()), (0, 0));
}

#[test]
fn a_damaged_link_is_named_and_a_link_outlasts_a_module_that_did_not_load() {
    let mut world = World::inviting();
    let link = world.report(HOST).invitation.link.clone();
    world.send(GUEST, Message::LinkOpened(link[..link.len() - 9].into()));
    assert_eq!(world.tabs[GUEST].notice(), Some(Notice::Live(Problem::LinkCutShort)));

    let tab = &mut world.tabs[GUEST];
    tab.follow(&link);
    tab.reload();
    tab.live.clear();
    tab.send(Message::Relayed(Reply::Problem(Problem::NotLoaded)));
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Live(_))));
    world.send(GUEST, live::Message::Retry.into());
    assert_eq!(world.report(GUEST).role, Role::Guest);
}

#[test]
fn the_saved_sample_of_progress_and_a_live_game_opens_whole() {
    // Every later release must open it, so this file never changes.
    let sample = include_str!("../../../../tests/data/saved-data-v2-progress.txt");
    let mut world = World { network: Network::new(1, 1), tabs: vec![browser().open()] };
    world.tabs[HOST].paste(sample);
    let saved = world.tabs[HOST].browser.saved();
    assert_eq!(backup::write(&saved).replace("{\"backup\":{\"items\":17}}\n", ""), sample);
    assert_eq!(
        (saved.ratings().games.results(), saved.streak(20_833), saved.due(20_834).count()),
        (1, 1, 2)
    );

    world.send(
        HOST,
        Message::Go(Route::Live(LiveChoice::Saved(saved.live_games().next().unwrap().id))),
    );
    let game = world.tabs[HOST].screen.game().unwrap();
    assert_eq!((world.moves(HOST).as_str(), game.name(Side::Tigers)), ("c1 a1-b2", Some("Sita")));
    assert_eq!((world.report(HOST).role, game.series.unwrap().tigers), (Role::Host, 1));
}

#[test]
fn neither_the_old_invitation_nor_an_old_backup_changes_an_archived_game() {
    let mut world = World::playing();
    world.play("c3");
    let link = world.report(HOST).invitation.link.clone();
    let file = backup::write(world.tabs[HOST].saved());
    let id = world.report(HOST).id;
    world.act(GUEST, Act::Resign);
    for tab in [HOST, GUEST] {
        world.send(tab, Message::Leave);
    }
    let archived = backup::write(world.tabs[HOST].saved());
    world.send(HOST, Message::LinkOpened(link));
    assert_eq!(world.tabs[HOST].game().seats.own_side(), Some(Side::Goats));
    assert_eq!(backup::write(world.tabs[HOST].saved()), archived);

    assert_eq!(world.network.connections(), 0);
    world.network.relays[0].stored.clear();
    world.tabs[HOST].paste(&file);
    world.send(HOST, Message::Go(Route::Live(LiveChoice::Saved(id))));
    assert!(world.report(HOST).rounds[0].ending.is_none());
    assert!(world.tabs[HOST].context.live_games.get(id).unwrap().can_be_removed());
    world.act(HOST, Act::Resign);
    world.send(HOST, live::Message::Remove.into());
    assert_eq!(backup::write(world.tabs[HOST].saved()), archived);
}

#[test]
fn with_storage_full_a_reload_keeps_the_seat() {
    let mut world = World::inviting();
    world.tabs[GUEST].browser.quota.set(Some(0));
    world.join(GUEST);
    world.play("c3");
    world.reload(GUEST);
    world.play("a1-b2");
    assert_eq!(world.moves(HOST), "c3 a1-b2");
}

#[test]
fn a_name_that_is_being_typed_as_the_friend_joins_goes_on_in_a_dialog() {
    let mut world = World::inviting();
    world.send(HOST, live::Message::SetName("Ram".into()).into());
    world.join(GUEST);
    assert_eq!([world.tabs[HOST].dialog, world.tabs[GUEST].dialog], [Some(Dialog::Names), None]);
}
