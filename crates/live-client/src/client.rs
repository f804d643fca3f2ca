//! Takes the page's requests and the sockets' news, and says what to report and to send.

use std::collections::BTreeMap;

use baghchal_live::limits::MAX_GAMES;
use baghchal_live::{Act, Bytes32, LiveId, Problem, Reply, Request, RoomReply, RoomRequest, Terms};
use serde::{Deserialize, Serialize};

use crate::channel;
use crate::crypto::{Random, Signer};
use crate::game::Game;
use crate::link::Link;
use crate::relay::{Order, Relay};
use crate::relays;
use crate::room::Room;
use crate::saved::SavedItem;
use crate::time::Time;

mod rooms;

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
    room: Option<Room>,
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
            room: None,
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
            Input::Request(request) => outputs.extend(self.obey(request).err().map(Output::Reply)),
            Input::Packed(bytes) => {
                return Request::unpack(&bytes)
                    .map_or(outputs, |request| self.handle(Input::Request(request), wall_ms));
            }
            Input::Opened(relay) => self.relays[relay].opened(now),
            Input::Closed(relay) => self.relays[relay].closed(now),
            Input::Received(relay, text) => {
                let room = self.room.as_mut();
                if !self.relays[relay].receive(&text, &mut self.games, room, self.time) {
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

    fn obey(&mut self, request: Request) -> Result<(), Reply> {
        let outcome = match request {
            Request::Room(bytes) => {
                let outcome = RoomRequest::unpack(&bytes).map_or(Ok(()), |one| self.obey_room(one));
                return outcome.map_err(|problem| RoomReply::Problem(problem).pack());
            }
            _ if self.relays.is_empty() => Err(Problem::NoRelays),
            Request::Host { terms, name } => self.host(terms, &name),
            Request::Open { link, name } => {
                Link::parse(&link).and_then(|link| self.open(link, &name)).map(drop)
            }
            Request::Play { fixture, name } => self.play(fixture, &name),
            Request::Resume(id, lines) => self.resume(id, &lines),
            Request::Act(id, act) => self.act(id, act),
        };
        outcome.map_err(Reply::Problem)
    }

    fn host(&mut self, terms: Terms, name: &str) -> Result<(), Problem> {
        terms.check()?;
        let now = self.time.ms;
        let signer = Signer::generate(&mut self.random);
        let link = Link { secret: self.random.bytes(), host: signer.key(), seat: Some(signer) };
        self.open(link, name)?.invite(terms, now);
        Ok(())
    }

    fn resume(&mut self, id: LiveId, lines: &[String]) -> Result<(), Problem> {
        let game = match self.games.get_mut(&id).filter(|game| game.is_open) {
            Some(game) => game,
            None => self.open_game(&saved_link(id, lines).ok_or(Problem::DamagedSave(id))?)?,
        };
        game.restore(lines);
        Ok(())
    }

    fn act(&mut self, id: LiveId, act: Act) -> Result<(), Problem> {
        let now = self.time.ms;
        let game = self.games.get_mut(&id).filter(|game| game.is_open);
        match (act, game) {
            (Act::Close, None) => {}
            (_, None) => return Err(Problem::NotNow),
            (Act::Close, Some(game)) => {
                game.is_open = false;
                self.drop_unwanted_games();
            }
            (Act::Attend(is_attending), Some(game)) => game.presence.attend(is_attending),
            (act, Some(game)) => {
                game.act(&act, now, relays::checked_at(&self.relays, game, now))?
            }
        }
        Ok(())
    }

    fn open(&mut self, link: Link, name: &str) -> Result<&mut Game, Problem> {
        let fresh = Signer::generate(&mut self.random);
        let game = self.open_game(&link)?;
        match link.seat {
            Some(seat) => game.add_key(seat),
            None if !game.has_key() => game.add_key(fresh),
            None => {}
        }
        game.set_name(name);
        game.reports.is_opening = true;
        Ok(game)
    }

    fn open_game(&mut self, link: &Link) -> Result<&mut Game, Problem> {
        let id = channel::id_of(link);
        let others = self.games.iter().filter(|&(&other, game)| other != id && game.is_open);
        if others.count() >= MAX_GAMES {
            return Err(Problem::TooManyGames);
        }
        let game = self.game_of(link)?;
        game.is_open = true;
        Ok(game)
    }

    fn game_of(&mut self, link: &Link) -> Result<&mut Game, Problem> {
        let id = channel::id_of(link);
        if !self.games.contains_key(&id) {
            let game = Game::new(link, &self.page, &mut self.random, self.time.ms)
                .ok_or(Problem::LinkDamaged)?;
            self.games.insert(id, game);
        }
        self.games
            .get_mut(&id)
            .filter(|game| game.channel.topic == channel::topic_of(link))
            .ok_or(Problem::LinkDamaged)
    }

    /// Does whatever has become due.
    fn catch_up(&mut self, outputs: &mut Vec<Output>) {
        let now = self.time.ms;
        let has_room = self.room.is_some();
        relays::maintain(&mut self.relays, &self.games, has_room, now);
        for game in self.games.values_mut().filter(|game| game.is_open) {
            let needs_check = game.do_duties(now, relays::checked_at(&self.relays, game, now));
            if needs_check {
                let current =
                    self.relays.iter_mut().filter(|relay| relay.checked_at(game, now).is_some());
                current.for_each(|relay| relay.probe(now));
            }
        }
        // A duty may have admitted a guest, which changes the subscription.
        relays::maintain(&mut self.relays, &self.games, has_room, now);
        for (&id, game) in self.games.iter_mut().filter(|(_, game)| game.is_open) {
            relays::publish(&mut self.relays, id, game, &mut self.random, self.time);
            let checked_at = relays::checked_at(&self.relays, game, now);
            let report = game.report(id, relays::reach(&self.relays, id, now), now, checked_at);
            outputs.extend(report.map(|report| Output::Reply(Reply::Report(Box::new(report)))));
        }
        self.catch_up_in_room(outputs);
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
            Link::from_token(&token).ok().filter(|link| channel::id_of(link) == id)
        }
        _ => None,
    })
}
