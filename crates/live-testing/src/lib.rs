//! Devices and relays in memory, with a time of their own.

mod relay;

use std::collections::BTreeMap;
use std::mem;
use std::ops::RangeInclusive;

use baghchal_live::{Bytes32, Reply, Request};
use baghchal_live_client::{Client, Input, Output, Setup};
use fastrand::Rng;
use sha2::{Digest, Sha256};

pub use relay::{MemoryRelay, Rate, Verdict};

/// The address of every device's page.
pub const PAGE: &str = "https://example.org/bagh-chal/";
const TICK_MS: u64 = 500;

pub struct Network {
    pub devices: Vec<Device>,
    pub relays: Vec<MemoryRelay>,
    /// Milliseconds since 1970.
    pub now: u64,
    /// Draws each message's delay.
    pub rng: Rng,
    pages_loaded: u64,
    /// By when they arrive, and then in the order of sending.
    messages: BTreeMap<(u64, u64), Message>,
    messages_sent: u64,
}

pub struct Device {
    /// All that the client has said since they were last taken, each with when.
    pub replies: Vec<(u64, Reply)>,
    /// Nothing gets in or out, and open sockets are not told.
    pub is_in_tunnel: bool,
    /// Until then nothing gets in or out, but nothing is lost.
    pub stalled_until: u64,
    /// How far its clock is ahead.
    pub skew_ms: i64,
    /// Of a message to or from a relay.
    pub delay_ms: RangeInclusive<u64>,
    client: Client,
    /// The skew that the client has last seen.
    known_skew_ms: i64,
}

struct Message {
    device: usize,
    relay: usize,
    sent_at: u64,
    content: Content,
}

enum Content {
    Connect,
    ToRelay(String),
    ToDevice(Input),
}

impl Content {
    fn is_for_device(&self) -> bool {
        matches!(self, Self::ToDevice(_))
    }
}

impl Network {
    pub fn new(devices: usize, relays: usize) -> Self {
        let mut network = Self {
            devices: Vec::new(),
            relays: (0..relays).map(|_| MemoryRelay::default()).collect(),
            now: 1_800_000_000_000,
            rng: Rng::with_seed(0),
            pages_loaded: 0,
            messages: BTreeMap::new(),
            messages_sent: 0,
        };
        for _ in 0..devices {
            let client = network.load_page();
            network.devices.push(Device {
                replies: Vec::new(),
                is_in_tunnel: false,
                stalled_until: 0,
                skew_ms: 0,
                delay_ms: 0..=0,
                client,
                known_skew_ms: 0,
            });
        }
        network
    }

    /// Like all that follows, this returns once every message that has no delay has arrived.
    pub fn request(&mut self, device: usize, request: Request) {
        self.input(device, Input::Request(request));
    }

    pub fn input(&mut self, device: usize, input: Input) {
        self.tell(device, input);
        self.deliver_until(self.now);
    }

    pub fn take_replies(&mut self, device: usize) -> Vec<Reply> {
        mem::take(&mut self.devices[device].replies).into_iter().map(|(_, reply)| reply).collect()
    }

    /// In whole ticks of half a second.
    pub fn wait(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(TICK_MS) {
            self.deliver_until(self.now + TICK_MS);
            for device in 0..self.devices.len() {
                self.input(device, Input::Tick);
            }
        }
    }

    /// Closes the device's page and opens a new one, which knows no game.
    pub fn reload(&mut self, device: usize) {
        self.devices[device].client = self.load_page();
        for relay in 0..self.relays.len() {
            self.hang_up(device, relay);
        }
    }

    /// Breaks every connection to a relay.
    pub fn cut(&mut self, relay: usize) {
        for device in 0..self.devices.len() {
            self.break_connection(device, relay);
        }
        self.deliver_until(self.now);
    }

    /// Ends a tunnel as a phone does: its sockets break, and it finds a network.
    pub fn leave_tunnel(&mut self, device: usize) {
        self.devices[device].is_in_tunnel = false;
        for relay in 0..self.relays.len() {
            self.break_connection(device, relay);
        }
        self.input(device, Input::Wake);
    }

    pub fn connections(&self) -> usize {
        self.relays.iter().map(|relay| relay.connections.len()).sum()
    }

    fn load_page(&mut self) -> Client {
        self.pages_loaded += 1;
        let seed = Bytes32(Sha256::digest(self.pages_loaded.to_le_bytes()).into());
        Client::new(Setup { page: PAGE.into(), relays: self.relays.len(), seed })
    }

    fn break_connection(&mut self, device: usize, relay: usize) {
        if self.relays[relay].connections.contains_key(&device) {
            self.hang_up(device, relay);
            self.tell(device, Input::Closed(relay));
        }
    }

    /// What is on its way is lost.
    fn hang_up(&mut self, device: usize, relay: usize) {
        self.relays[relay].connections.remove(&device);
        self.messages.retain(|_, message| message.device != device || message.relay != relay);
    }

    /// Does what `live.js` does.
    fn tell(&mut self, device: usize, input: Input) {
        let Device { client, skew_ms, known_skew_ms, .. } = &mut self.devices[device];
        let wall_ms = self.now.saturating_add_signed(*skew_ms);
        if mem::replace(known_skew_ms, *skew_ms) != *skew_ms {
            client.handle(Input::Jump, wall_ms);
        }
        for output in client.handle(input, wall_ms) {
            match output.pack() {
                Output::Reply(_) => unreachable!("every reply has been packed"),
                Output::Packed(bytes) => {
                    let reply = Reply::unpack(&bytes).expect("a reply can be read");
                    self.devices[device].replies.push((self.now, reply));
                }
                Output::Connect(relay) => self.send(device, relay, Content::Connect),
                Output::Disconnect(relay) => self.hang_up(device, relay),
                Output::Send(relay, text) => self.send(device, relay, Content::ToRelay(text)),
            }
        }
    }

    fn send(&mut self, device: usize, relay: usize, content: Content) {
        let Device { delay_ms, stalled_until, .. } = &self.devices[device];
        let arrival = self.now.max(*stalled_until) + self.rng.u64(delay_ms.clone());
        // A socket keeps its messages in order.
        let ahead = self.messages.iter().rev().find(|(_, other)| {
            other.device == device
                && other.relay == relay
                && other.content.is_for_device() == content.is_for_device()
        });
        let arrival = ahead.map_or(arrival, |(&(time, _), _)| arrival.max(time));
        self.messages_sent += 1;
        self.messages.insert(
            (arrival, self.messages_sent),
            Message { device, relay, sent_at: self.now, content },
        );
    }

    fn deliver_until(&mut self, end: u64) {
        while let Some(next) = self.messages.first_entry()
            && next.key().0 <= end
        {
            self.now = self.now.max(next.key().0);
            let message = next.remove();
            self.deliver(message);
        }
        self.now = end;
    }

    fn deliver(&mut self, Message { device, relay, sent_at, content }: Message) {
        let is_in_tunnel = self.devices[device].is_in_tunnel;
        match content {
            Content::Connect if is_in_tunnel || self.relays[relay].is_down => {
                self.tell(device, Input::Closed(relay))
            }
            Content::Connect => {
                self.relays[relay].connections.insert(device, BTreeMap::new());
                self.send(device, relay, Content::ToDevice(Input::Opened(relay)));
            }
            _ if is_in_tunnel => {}
            Content::ToDevice(input) => self.tell(device, input),
            Content::ToRelay(text) => {
                for (listener, frame) in self.relays[relay].answer(device, text, sent_at, self.now)
                {
                    self.send(
                        listener,
                        relay,
                        Content::ToDevice(Input::Received(relay, frame.to_string())),
                    );
                }
            }
        }
    }
}
