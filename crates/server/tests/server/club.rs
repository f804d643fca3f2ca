//! A whole tournament on the real server: the club's own page and client on every device.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use baghchal::Side;
use baghchal_app::Message::Leave;
use baghchal_club::{Outcome, Round};
use baghchal_club_app::posts::Part;
use baghchal_club_app::{desk, entry, organiser};
use baghchal_live::{Act, Offer};
use baghchal_live_client::Input;
use fastrand::Rng;
use futures_util::future::join_all;
use tokio::time::Instant;

use crate::device::Device;
use crate::process::Process;
use crate::tab::{Storage, Tab};

const PLAYERS: u64 = 32;
const PATIENCE: Duration = Duration::from_secs(600);
/// One in so many of a phone's moves is followed by a broken connection, and one by a reload.
const MOVES_TO_A_MISHAP: u32 = 25;

/// How each game ended on its players' phones, by its round and its goats' and tigers' names.
type Played = BTreeMap<(usize, String, String), Outcome>;

struct Page {
    tab: Tab,
    device: Device,
    port: u16,
    chance: Rng,
    deadline: Instant,
}

impl Page {
    fn open(port: u16, seed: u64, link: Option<&str>) -> Self {
        let mut chance = Rng::with_seed(seed);
        let tab = Tab::open(&Storage::default(), seed, link);
        let device = Device::new(port, chance.u64(..));
        Self { tab, device, port, chance, deadline: Instant::now() + PATIENCE }
    }

    fn reload(&mut self) {
        self.device = Device::new(self.port, self.chance.u64(..));
        self.tab.reload();
    }

    /// Passes on what the page has asked for or, if there is nothing, waits for what comes next.
    async fn step(&mut self) {
        assert!(Instant::now() < self.deadline, "waited in vain, at {:?}", self.tab.club().card());
        let requests = self.tab.take_requests();
        if requests.is_empty() {
            self.device.step(self.deadline).await;
        }
        for request in requests {
            self.device.request(request).await;
        }
        for reply in self.device.replies.drain(..) {
            self.tab.hear(reply);
        }
    }

    async fn wait_for(&mut self, condition: impl Fn(&Tab) -> bool) {
        while !condition(&self.tab) {
            self.step().await;
        }
    }

    async fn take_part(&mut self, name: &str, played: &RefCell<Played>, mishaps: &Cell<u32>) {
        self.wait_for(|tab| tab.club().room.report.is_some()).await;
        self.tab.join(name, false);
        while !has_finished(&self.tab) {
            let has_moved = play(&mut self.tab, played);
            self.step().await;
            if !has_moved {
                continue;
            }
            match self.chance.u32(..MOVES_TO_A_MISHAP) {
                0 => self.reload(),
                1 if self.device.socket.take().is_some() => {
                    self.device.tell(Input::Closed(0)).await
                }
                _ => continue,
            }
            mishaps.set(mishaps.get() + 1);
        }
    }
}

fn has_finished(tab: &Tab) -> bool {
    let progress = tab.club().membership().and_then(|member| member.progress.as_ref());
    progress.is_some_and(|progress| progress.part == Part::Finished)
}

/// Does what the game on the screen asks for. Its players' keys decide how it is to end. Returns
/// whether that was a move.
fn play(tab: &mut Tab, played: &RefCell<Played>) -> bool {
    let Some(live) = tab.live() else { return false };
    let (Some(report), Some(play)) = (live.report(), &live.play) else { return false };
    if play.game.is_over() {
        tab.send(Leave);
        return false;
    }
    let Some(fixture) = live.fixture().filter(|_| report.unsent == 0) else { return false };
    let outcome = [Outcome::GoatsWin, Outcome::TigersWin, Outcome::Draw]
        [usize::from(fixture.goats.0[0] ^ fixture.tigers.0[1]) % 3];
    let moves = play.game.played().len();
    if moves > 0 {
        let round = fixture.label.split(' ').nth(1).unwrap().parse().unwrap();
        let [goats, tigers] = [Side::Goats, Side::Tigers]
            .map(|side| live.followed.as_ref().unwrap().player(side).name.clone());
        if !goats.is_empty() && !tigers.is_empty() {
            played.borrow_mut().insert((round, goats, tigers), outcome);
        }
    }
    match outcome {
        _ if report.far.offer == Some(Offer::Draw) => tab.act(Act::Accept(Offer::Draw)),
        _ if !report.can_move || report.near.offer.is_some() => {}
        Outcome::GoatsWin if moves == 3 => tab.act(Act::Resign),
        Outcome::Draw if moves == 2 => tab.act(Act::Offer(Offer::Draw)),
        _ => {
            tab.play_towards_tigers_win();
            return true;
        }
    }
    false
}

#[tokio::test]
async fn thirty_two_phones_play_five_rounds_through_cuts_reloads_and_a_killed_server() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(data.path(), 0);
    let port = server.port;
    let mut desk = Page::open(port, 0, None);
    desk.tab.send(organiser::Message::OpenNew);
    desk.wait_for(|tab| tab.club().room.is_online()).await;
    let link = desk.tab.room_link();
    let (played, mishaps) = Default::default();

    let phones = join_all((1..=PLAYERS).map(async |number| {
        let mut phone = Page::open(port, number, Some(&link));
        phone.take_part(&format!("Pupil {number}"), &played, &mishaps).await;
        phone.tab
    }));
    let organiser = async {
        desk.wait_for(|tab| tab.club().people().len() == PLAYERS as usize).await;
        desk.tab.send(entry::Message::Start);
        for round in 1..=5 {
            desk.wait_for(|tab| tab.games().iter().any(|game| game.outcome.is_some())).await;
            match round {
                2 | 4 => desk.reload(),
                3 => {
                    server.child.kill().unwrap();
                    server.child.wait().unwrap();
                    server = Process::start(data.path(), port);
                }
                _ => {}
            }
            desk.wait_for(|tab| tab.contest().is_between_rounds()).await;
            desk.tab.send(desk::Message::Pair);
        }
        desk.wait_for(|_| false).await;
    };
    let phones = tokio::select! {
        phones = phones => phones,
        () = organiser => unreachable!("the organiser stays until every phone has heard of the end"),
    };

    let contest = desk.tab.contest();
    let mut entered = Played::new();
    for game in contest.rounds.iter().flat_map(Round::games) {
        assert!(game.is_reported && !game.is_disputed);
        let [goats, tigers] = [game.id.goats, game.id.tigers].map(|id| contest.name(id).to_owned());
        entered.insert((game.id.round, goats, tigers), game.outcome.unwrap());
    }
    assert_eq!(entered.len(), 5 * 32);
    assert_eq!(entered, played.take());
    assert!(mishaps.get() > 20, "{mishaps:?}");
    for phone in phones {
        let member = phone.club().membership().unwrap();
        let standing =
            contest.standings.iter().find(|one| contest.name(one.player) == member.name).unwrap();
        let progress = member.progress.as_ref().unwrap();
        assert_eq!((progress.points, progress.place), (standing.points, Some(standing.place)));
        assert_eq!(phone.app.game().context.saved.archive().len(), 10, "{}", member.name);
    }
}
