//! Seeded games between whole clients, with delays, cuts, reloads and wrong dates. What the screens
//! show is held against each other, and against the true times at which the relay took the moves.

use std::collections::BTreeMap;

use baghchal::Side;
use baghchal_live::limits::{FORGIVEN_MS, GRACE_MS};
use baghchal_live::{Act, Clock, Connection, Ending, Offer, Role};
use fastrand::Rng;

use crate::support::{GUEST, HOST, THIRD, Table};

const GAMES: u64 = 1000;
const CLOCK: Clock = Clock { base_ms: 25_000, increment_ms: 1000 };
const MOVES: [&str; 6] = ["c3", "a1-a2", "b3", "a2-a1", "d3", "a1-a2"];
const WATCHER: usize = 3;
const HOUR_MS: i64 = 3_600_000;
const TOLERANCE_MS: u64 = 1000;
/// For a device to connect, fetch the game and compare the time, on the slowest network here.
const SETTLING_MS: u64 = 9000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Trouble {
    None,
    /// The player is cut off while the other moves.
    Cut,
    /// The player's page is closed while the other moves, and their date may change meanwhile.
    Closed,
    Reload,
    /// The move is made with no network.
    Tunnel,
    /// The move is held up on a socket that stays open.
    Stall,
    CarriedSeat,
    LateWatcher,
}

const TROUBLES: [Trouble; 8] = [
    Trouble::None,
    Trouble::Cut,
    Trouble::Closed,
    Trouble::Reload,
    Trouble::Tunnel,
    Trouble::Stall,
    Trouble::CarriedSeat,
    Trouble::LateWatcher,
];

#[derive(Default)]
struct Tally {
    troubles: BTreeMap<Trouble, u32>,
    flags: u32,
    claims: u32,
    other_endings: u32,
    comparisons: u32,
    widest_gap_ms: u64,
}

struct Run<'a> {
    seed: u64,
    rng: Rng,
    table: Table,
    tally: &'a mut Tally,
    /// The goats' device and the tigers'.
    players: [usize; 2],
    /// Every device that has the game open.
    screens: Vec<usize>,
    moves: usize,
    /// When the relay took the last move, and what the next player had on their clock then.
    turn_start: u64,
    turn_allowance: u64,
    /// The last time at which the mover's connected screen showed their clock to run out.
    promised_until: u64,
}

impl<'a> Run<'a> {
    fn new(seed: u64, tally: &'a mut Tally) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut table = Table::new(1);
        table.network.rng = rng.fork();
        for device in &mut table.network.devices {
            device.skew_ms = wrong_date(&mut rng);
            let least = rng.u64(10..350);
            device.delay_ms = least..=least + rng.u64(..150);
        }
        let link = table.invite(Some(CLOCK));
        table.open(GUEST, &link).unwrap();
        let players = [HOST, GUEST];
        let screens = players.to_vec();
        let mut run = Self {
            seed,
            rng,
            table,
            tally,
            players,
            screens,
            moves: 0,
            turn_start: 0,
            turn_allowance: 0,
            promised_until: 0,
        };
        run.wait_until("a seat", |table| table.report(GUEST).role == Role::Guest);
        for player in players {
            // The flag must also fall for a player who has another screen open.
            run.table.act(player, Act::Attend(run.rng.bool()));
        }
        run.table.network.wait(3000);
        run
    }

    fn mover(&self) -> usize {
        self.players[self.moves % 2]
    }

    fn waiter(&self) -> usize {
        self.players[(self.moves + 1) % 2]
    }

    fn side(&self) -> Side {
        [Side::Goats, Side::Tigers][self.moves % 2]
    }

    fn play_out(&mut self) {
        self.make_move(Trouble::None);
        while self.moves < MOVES.len() {
            let trouble = self.rng.choice(TROUBLES).unwrap();
            if !self.make_move(trouble) || !self.take_turn(trouble) {
                self.check_flag();
                return;
            }
            *self.tally.troubles.entry(trouble).or_default() += 1;
        }
        self.finish();
    }

    /// Returns whether the move counts.
    fn make_move(&mut self, trouble: Trouble) -> bool {
        let (mover, waiter) = (self.mover(), self.waiter());
        if self.moves < 2 {
            self.wait_until("a first move", |table| table.report(mover).can_move);
        }
        let shown_before = self.table.shown_ms(mover, self.side());
        let next_allowance = self.table.shown_ms(mover, self.side().opponent());
        let made_at = self.table.network.now;
        match trouble {
            Trouble::Cut => self.table.network.devices[waiter].is_in_tunnel = true,
            Trouble::Closed => self.table.close_page(waiter),
            Trouble::Tunnel => self.table.network.devices[mover].is_in_tunnel = true,
            Trouble::Stall => {
                self.table.network.devices[mover].stalled_until = made_at + self.rng.u64(..6500)
            }
            _ => {}
        }
        self.table.act(mover, Act::Play(MOVES[self.moves].parse().unwrap()));
        if trouble == Trouble::Tunnel {
            let away_ms = self.absence_ms();
            self.table.network.wait(away_ms);
            self.table.network.leave_tunnel(mover);
        }
        self.wait_until("a move to be sent", |table| table.report(mover).unsent == 0);
        if self.table.report(mover).rounds[0].moves.len() == self.moves {
            assert!(
                matches!(trouble, Trouble::Tunnel | Trouble::Stall),
                "seed {}: a prompt move was lost",
                self.seed
            );
            return false;
        }
        let mut verdicts = self.table.network.relays[0].verdicts.iter();
        let published = verdicts
            .find(|it| it.device == mover && !it.is_ephemeral && it.sent_at >= made_at)
            .unwrap();
        let published_at = published.heard_at;
        if self.moves >= 2 {
            self.check_cost(trouble, shown_before, published_at);
        }
        self.moves += 1;
        self.turn_start = published_at;
        self.turn_allowance = next_allowance;
        self.promised_until = 0;
        true
    }

    /// The mover's clock has just stopped.
    fn check_cost(&mut self, trouble: Trouble, shown_before: u64, published_at: u64) {
        let seed = self.seed;
        let left = self.table.shown_ms(self.mover(), self.side()) - u64::from(CLOCK.increment_ms);
        let cost = self.turn_allowance - left;
        let true_cost = published_at - self.turn_start;
        assert!(
            cost + u64::from(FORGIVEN_MS) + TOLERANCE_MS >= true_cost,
            "seed {seed}: {cost} for {true_cost}"
        );
        assert!(cost <= true_cost + TOLERANCE_MS, "seed {seed}: {cost} for {true_cost}");
        if !matches!(trouble, Trouble::Tunnel | Trouble::Stall) {
            assert!(left >= shown_before, "seed {seed}: a move cost more than the screen showed");
        }
    }

    /// Lets a turn run until its player is ready to move. Returns whether they still have time.
    fn take_turn(&mut self, trouble: Trouble) -> bool {
        let mover = self.mover();
        match trouble {
            Trouble::Cut | Trouble::Closed => self.stay_away(trouble),
            Trouble::Reload => {
                self.table.network.wait(self.rng.u64(..4000));
                self.table.reload(self.players[self.rng.usize(..2)]);
            }
            Trouble::CarriedSeat if !self.screens.contains(&THIRD) => {
                self.table.network.wait(self.rng.u64(..6000));
                let link = self.table.report(mover).seat_link;
                self.table.open(THIRD, &link).unwrap();
                self.table.close_page(mover);
                self.screens.retain(|&screen| screen != mover);
                self.screens.push(THIRD);
                self.players[self.moves % 2] = THIRD;
            }
            Trouble::LateWatcher if !self.screens.contains(&WATCHER) => {
                self.table.network.wait(self.rng.u64(..6000));
                let link = self.table.report(mover).invitation.link;
                self.table.open(WATCHER, &link).unwrap();
                self.screens.push(WATCHER);
            }
            _ => {}
        }
        self.settle(trouble);
        self.compare_screens();
        let thinking_ms = self.rng.u64(..2000);
        self.think(thinking_ms);
        self.table.report(self.mover()).can_move
    }

    fn stay_away(&mut self, trouble: Trouble) {
        let mover = self.mover();
        let away_ms = self.absence_ms();
        self.table.network.wait(away_ms);
        if self.table.network.now > self.turn_start + self.turn_allowance + GRACE_MS + 2500 {
            let ending = self.table.report(self.waiter()).rounds[0].ending;
            assert_eq!(
                ending,
                Some(Ending::OutOfTime(self.side())),
                "seed {}: the flag was not claimed",
                self.seed
            );
            self.tally.claims += 1;
        }
        if trouble == Trouble::Cut {
            self.table.network.leave_tunnel(mover);
        } else {
            self.table.network.devices[mover].skew_ms = wrong_date(&mut self.rng);
            self.table.reload(mover);
        }
    }

    /// Now and then it outlasts the clock.
    fn absence_ms(&mut self) -> u64 {
        if self.rng.u32(..6) == 0 { self.rng.u64(15_000..38_000) } else { self.rng.u64(..8000) }
    }

    /// Waits until every screen is up to date, and has had time for a question and its answer.
    fn settle(&mut self, trouble: Trouble) {
        for screen in self.screens.clone() {
            let moves = self.moves;
            self.wait_until("a screen to catch up", |table| {
                let report = table.report(screen);
                report.connection == Connection::Online
                    && report.rounds.first().is_some_and(|it| it.moves.len() == moves)
            });
        }
        self.table.network.wait(if trouble == Trouble::None { 0 } else { 3000 });
    }

    fn think(&mut self, ms: u64) {
        for _ in 0..=ms / 500 {
            let shown = self.table.shown_ms(self.mover(), self.side());
            if shown > 0 {
                self.promised_until = self.table.network.now + shown;
            }
            self.table.network.wait(500);
        }
    }

    fn compare_screens(&mut self) {
        for side in [Side::Goats, Side::Tigers] {
            let shown: Vec<u64> =
                self.screens.iter().map(|&screen| self.table.shown_ms(screen, side)).collect();
            let gap = shown.iter().max().unwrap() - shown.iter().min().unwrap();
            assert!(gap <= TOLERANCE_MS, "seed {}: {:?} show {shown:?}", self.seed, self.screens);
            self.tally.widest_gap_ms = self.tally.widest_gap_ms.max(gap);
        }
        self.tally.comparisons += 1;
    }

    fn check_flag(&mut self) {
        let seed = self.seed;
        let expected = Some(Ending::OutOfTime(self.side()));
        for screen in self.screens.clone() {
            self.wait_until("the flag", |table| table.report(screen).rounds[0].ending == expected);
            let ended_at = self.table.ended_at(screen);
            assert!(ended_at >= self.promised_until, "seed {seed}: lost with time on the screen");
            assert!(
                ended_at + TOLERANCE_MS >= self.turn_start + self.turn_allowance,
                "seed {seed}: lost too soon"
            );
            assert_eq!(self.table.report(screen).overturned, None, "seed {seed}");
        }
        self.compare_screens();
        self.tally.flags += 1;
    }

    fn finish(&mut self) {
        let (mover, waiter) = (self.mover(), self.waiter());
        let shown = self.table.shown_ms(mover, self.side());
        if shown < 5000 || self.rng.u32(..8) == 0 {
            self.think(shown);
            self.check_flag();
            return;
        }
        if self.rng.bool() {
            self.table.act(mover, Act::Resign);
        } else {
            self.table.act(mover, Act::Offer(Offer::Draw));
            self.wait_until("the offer", |table| table.report(waiter).far.offer.is_some());
            self.table.act(waiter, Act::Accept(Offer::Draw));
        }
        for screen in self.screens.clone() {
            self.wait_until("the end", |table| table.report(screen).rounds[0].ending.is_some());
        }
        assert!(
            self.table.shown_ms(mover, self.side()) <= shown,
            "seed {}: the clock jumped back",
            self.seed
        );
        self.compare_screens();
        self.tally.other_endings += 1;
    }

    fn wait_until(&mut self, what: &str, mut is_done: impl FnMut(&mut Table) -> bool) {
        let start = self.table.network.now;
        while !is_done(&mut self.table) {
            assert!(
                self.table.network.now - start <= SETTLING_MS,
                "seed {}: waited in vain for {what}",
                self.seed
            );
            self.table.network.wait(500);
        }
    }
}

fn wrong_date(rng: &mut Rng) -> i64 {
    let hours = rng.i64(-1..=1);
    let drift_ms = if rng.bool() { rng.i64(-20_000..20_000) } else { 0 };
    hours * HOUR_MS + drift_ms
}

#[test]
fn a_thousand_troubled_games_have_one_clock() {
    let mut tally = Tally::default();
    for seed in 0..GAMES {
        Run::new(seed, &mut tally).play_out();
    }
    let Tally { troubles, flags, claims, other_endings, comparisons, widest_gap_ms } = tally;
    println!(
        "{troubles:?}, {flags} flags, {claims} claims, {comparisons} comparisons within {widest_gap_ms} ms"
    );
    assert!(TROUBLES.iter().all(|trouble| troubles[trouble] >= 100));
    assert!(flags >= 100 && claims >= 20 && other_endings >= 100);
}
