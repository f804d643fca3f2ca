//! Takes the page's requests and the sockets' news, and says what to report and to send.

use std::collections::BTreeMap;

use baghchal_live::limits::MAX_GAMES;
use baghchal_live::{Act, Bytes32, LiveId, Problem, Reply, Request};
use serde::{Deserialize, Serialize};

use crate::crypto::{Random, Signer};
use crate::game::Game;
use crate::link::Link;
use crate::relay::{Order, Relay};
use crate::relays;
use crate::room;
use crate::saved::SavedItem;
use crate::time::Time;

#[derive(Deserialize)]
pub struct Setup {
    /// The page's address, which links begin with.
    pub page: String,
    /// How many there are. The client knows them only by number, so nothing that it reads can name
    /// another.
    pub relays: usize,
    /// From a secure source, as every key comes from it.
    pub seed: Bytes32,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Request(Request),
    /// A request as the page sends it.
    Packed(Vec<u8>),
    Opened(usize),
    Received(usize, String),
    /// Also when a socket fails to open, but not after `Output::Disconnect`.
    Closed(usize),
    /// Twice a second.
    Tick,
    /// The page has come into view, or the device has found a network.
    Wake,
    /// The date has not moved with the time that has passed: it has been changed, or the device has
    /// slept.
    Jump,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Output {
    Reply(Reply),
    /// A reply as the page reads it. Only [`Output::pack`] makes one.
    Packed(Vec<u8>),
    Connect(usize),
    Send(usize, String),
    Disconnect(usize),
}

impl Output {
    pub fn pack(self) -> Self {
        match self {
            Self::Reply(reply) => Self::Packed(reply.pack()),
            other => other,
        }
    }
}

pub struct Client {
    page: String,
    random: Random,
    time: Time,
    games: BTreeMap<LiveId, Game>,
    relays: Vec<Relay>,
}

impl Client {
    pub fn new(setup: Setup) -> Self {
        let relays = (0..setup.relays).map(|_| Relay::default()).collect();
        Self {
            page: setup.page,
            random: Random::new(setup.seed),
            time: Time::default(),
            games: BTreeMap::new(),
            relays,
        }
    }

    /// `wall_ms` is the device's time since 1970. Replies come first, so that an event is saved
    /// before it is sent.
    pub fn handle(&mut self, input: Input, wall_ms: u64) -> Vec<Output> {
        self.time.advance(wall_ms);
        let now = self.time.ms;
        let mut outputs = Vec::new();
        match input {
            Input::Request(request) => {
                outputs.extend(self.obey(request).err().map(Reply::Problem).map(Output::Reply))
            }
            Input::Packed(bytes) => {
                return Request::unpack(&bytes)
                    .map_or(outputs, |request| self.handle(Input::Request(request), wall_ms));
            }
            Input::Opened(relay) => self.relays[relay].opened(now),
            Input::Closed(relay) => self.relays[relay].closed(now),
            Input::Received(relay, text) => {
                if !self.relays[relay].receive(&text, &mut self.games, self.time) {
                    return outputs;
                }
            }
            Input::Tick => {}
            Input::Jump => {
                // Nothing is done yet, so that the input which follows finds the sockets as they
                // were.
                self.games.values_mut().for_each(|game| game.time.jump(now));
                return outputs;
            }
            Input::Wake => self.relays.iter_mut().for_each(|relay| relay.wake(now)),
        }
        self.catch_up(&mut outputs);
        outputs
    }

    fn obey(&mut self, request: Request) -> Result<(), Problem> {
        let now = self.time.ms;
        match request {
            _ if self.relays.is_empty() => return Err(Problem::NoRelays),
            Request::Host { terms, name } => {
                terms.check()?;
                let signer = Signer::generate(&mut self.random);
                let link =
                    Link { secret: self.random.bytes(), host: signer.key(), seat: Some(signer) };
                self.open(link, &name)?.invite(terms, now);
            }
            Request::Open { link, name } => _ = self.open(Link::parse(&link)?, &name)?,
            Request::Resume(id, lines) => match self.games.get_mut(&id) {
                Some(game) => game.restore(&lines),
                None => self
                    .game_of(&saved_link(id, &lines).ok_or(Problem::DamagedSave(id))?)?
                    .restore(&lines),
            },
            Request::Act(id, Act::Close) => _ = self.games.remove(&id),
            Request::Act(id, act) => {
                let game = self.games.get_mut(&id).ok_or(Problem::NotNow)?;
                match act {
                    Act::Attend(is_attending) => game.presence.attend(is_attending),
                    act => game.act(&act, now, relays::checked_at(&self.relays, game, now))?,
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, link: Link, name: &str) -> Result<&mut Game, Problem> {
        let fresh = Signer::generate(&mut self.random);
        let game = self.game_of(&link)?;
        match link.seat {
            Some(seat) => game.add_key(seat),
            None if !game.has_key() => game.add_key(fresh),
            None => {}
        }
        game.set_name(name);
        game.reports.is_opening = true;
        Ok(game)
    }

    fn game_of(&mut self, link: &Link) -> Result<&mut Game, Problem> {
        let id = room::id_of(link);
        if !self.games.contains_key(&id) {
            if self.games.len() >= MAX_GAMES {
                return Err(Problem::TooManyGames);
            }
            let game = Game::new(link, &self.page, &mut self.random, self.time.ms)
                .ok_or(Problem::LinkDamaged)?;
            self.games.insert(id, game);
        }
        self.games
            .get_mut(&id)
            .filter(|game| game.room.topic == room::topic_of(link))
            .ok_or(Problem::LinkDamaged)
    }

    /// Does whatever has become due.
    fn catch_up(&mut self, outputs: &mut Vec<Output>) {
        let now = self.time.ms;
        relays::maintain(&mut self.relays, &self.games, now);
        for game in self.games.values_mut() {
            let needs_check = game.do_duties(now, relays::checked_at(&self.relays, game, now));
            if needs_check {
                let current =
                    self.relays.iter_mut().filter(|relay| relay.checked_at(game, now).is_some());
                current.for_each(|relay| relay.probe(now));
            }
        }
        // A duty may have admitted a guest, which changes the subscription.
        relays::maintain(&mut self.relays, &self.games, now);
        for (&id, game) in &mut self.games {
            relays::publish(&mut self.relays, id, game, &mut self.random, self.time);
            let checked_at = relays::checked_at(&self.relays, game, now);
            let report = game.report(id, relays::reach(&self.relays, id, now), now, checked_at);
            outputs.extend(report.map(|report| Output::Reply(Reply::Report(Box::new(report)))));
        }
        for (number, relay) in self.relays.iter_mut().enumerate() {
            outputs.extend(relay.take_orders().into_iter().map(|order| match order {
                Order::Connect => Output::Connect(number),
                Order::Send(text) => Output::Send(number, text),
                Order::Disconnect => Output::Disconnect(number),
            }));
        }
    }
}

fn saved_link(id: LiveId, lines: &[String]) -> Option<Link> {
    lines.iter().find_map(|line| match SavedItem::parse(line)? {
        SavedItem::Seat(token) => {
            Link::from_token(&token).ok().filter(|link| room::id_of(link) == id)
        }
        _ => None,
    })
}
