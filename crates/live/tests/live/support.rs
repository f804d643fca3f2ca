use std::hash::{DefaultHasher, Hash, Hasher};

use baghchal_live::{
    Act, Bytes32, Clock, Draft, Ending, Event, Id, Key, Mark, Moment, Problem, Report, Seat, Terms,
};

pub const HOST: Key = Bytes32([1; 32]);
pub const GUEST: Key = Bytes32([2; 32]);
pub const STRANGER: Key = Bytes32([3; 32]);
pub const MINUTE: Clock = Clock { base_ms: 60_000, increment_ms: 2000 };

pub fn event(author: Key, draft: Draft) -> Event {
    let body = draft.by(author);
    let mut hasher = DefaultHasher::new();
    body.to_json().hash(&mut hasher);
    let mut id = Bytes32::default();
    id.0[..8].copy_from_slice(&hasher.finish().to_le_bytes());
    Event { id, body }
}

#[derive(Clone)]
pub struct Device {
    pub seat: Seat,
    /// By its own clock.
    pub now: u64,
    /// How far the game's time is ahead of that.
    pub offset_ms: Option<i64>,
    /// All that it has signed.
    pub made: Vec<Event>,
}

impl Device {
    /// No two keys' devices agree about the time.
    pub fn new(key: Key) -> Self {
        let mut seat = Seat::new(HOST);
        seat.add_key(key);
        let days = key.0[0];
        let offset_ms = Some((1 - i64::from(days)) * 86_400_000);
        Self { seat, now: u64::from(days) * 86_400_000, offset_ms, made: Vec::new() }
    }

    pub fn host(clock: Option<Clock>) -> Self {
        Self::host_on(Terms { clock, ..Terms::default() })
    }

    pub fn host_on(terms: Terms) -> Self {
        let mut host = Self::new(HOST);
        host.make(Draft::invitation(terms));
        host
    }

    pub fn moment(&self) -> Moment {
        Moment {
            now: self.now,
            offset_ms: self.offset_ms,
            is_comparing: false,
            is_current: true,
            checked_at: self.now,
        }
    }

    pub fn make(&mut self, draft: Draft) -> bool {
        let event = event(self.seat.key().unwrap(), draft);
        let is_taken = self.seat.insert(event.clone());
        self.seat.mark(Mark::Made(event.id), self.now);
        self.made.push(event);
        is_taken
    }

    pub fn attempt(&mut self, act: Act) -> Result<(), Problem> {
        let draft = self.seat.view(self.moment()).draft(&act)?;
        assert!(self.make(draft));
        self.work();
        Ok(())
    }

    pub fn act(&mut self, act: Act) {
        self.attempt(act).unwrap();
    }

    pub fn play(&mut self, played: &str) {
        self.act(Act::Play(played.parse().unwrap()));
    }

    pub fn work(&mut self) {
        while self.seat.view(self.moment()).duty().is_some_and(|draft| self.make(draft)) {}
    }

    /// A relay takes all that it has made.
    pub fn send(&mut self) -> Vec<Event> {
        for id in self.seat.unsent().collect::<Vec<_>>() {
            if let Some(postmark) = self.seat.view(self.moment()).postmark(id) {
                self.make(postmark);
            }
        }
        for event in &self.made {
            self.seat.note_delivery(event.id, self.now);
        }
        self.made.clone()
    }

    pub fn receive(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let id = event.id;
            self.seat.insert(event);
            self.seat.note_delivery(id, self.now);
        }
        self.work();
    }

    pub fn report(&mut self) -> Report {
        self.seat.report(self.moment())
    }

    /// The present round's moves and ending.
    pub fn game(&mut self) -> (String, Option<Ending>) {
        let round = self.report().rounds.pop().unwrap();
        (round.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), round.ending)
    }

    pub fn last_made(&self) -> Id {
        self.made.last().unwrap().id
    }
}

/// Passes events round until nobody has more to say.
pub fn exchange(devices: &mut [&mut Device]) {
    let mut known = 0;
    loop {
        let all: Vec<Event> = devices.iter_mut().flat_map(|device| device.send()).collect();
        if all.len() == known {
            return;
        }
        known = all.len();
        devices.iter_mut().for_each(|device| device.receive(all.clone()));
    }
}

/// The host has the goats.
pub struct Pair {
    pub host: Device,
    pub guest: Device,
}

impl Pair {
    pub fn after(moves: &str, clock: Option<Clock>) -> Self {
        Self::on(Terms { clock, ..Terms::default() }, moves)
    }

    pub fn on(terms: Terms, moves: &str) -> Self {
        let mut pair = Self { host: Device::host_on(terms), guest: Device::new(GUEST) };
        pair.exchange();
        pair.play(moves);
        pair
    }

    pub fn play(&mut self, moves: &str) {
        for played in moves.split_whitespace() {
            let mover = if self.host.report().can_move { &mut self.host } else { &mut self.guest };
            mover.play(played);
            self.exchange();
        }
    }

    pub fn exchange(&mut self) {
        exchange(&mut [&mut self.host, &mut self.guest]);
    }

    /// Time passes, and nobody looks at the game.
    pub fn wait(&mut self, ms: u64) {
        self.host.now += ms;
        self.guest.now += ms;
    }

    /// What both have, once every event has arrived.
    pub fn game(&mut self) -> (String, Option<Ending>) {
        self.exchange();
        assert_eq!(self.host.game(), self.guest.game());
        self.host.game()
    }
}
