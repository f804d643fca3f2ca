//! For tests: devices and relays in memory, with a time of their own. Nothing here is linked into the module.

use std::collections::{BTreeMap, VecDeque};
use std::mem;

use baghchal_live::{Reply, Request};
use serde_json::{Value, json};

use crate::client::{Client, Input, Output, Setup};
use crate::crypto::hash;
use crate::envelope::PRESENCE;

/// The address of every device's page.
pub const PAGE: &str = "https://example.org/bagh-chal/";
const TICK_MS: u64 = 500;

pub struct Network {
    pub devices: Vec<Device>,
    pub relays: Vec<MemoryRelay>,
    /// Milliseconds since 1970.
    pub now: u64,
    pages_loaded: u64,
    inputs: VecDeque<(usize, Input)>,
}

pub struct Device {
    /// All that the client has said since they were last taken.
    pub replies: Vec<Reply>,
    /// Nothing gets in or out, and open sockets are not told.
    pub is_in_tunnel: bool,
    /// How far its clock is ahead.
    pub skew_ms: i64,
    client: Client,
}

#[derive(Default)]
pub struct MemoryRelay {
    /// Oldest first.
    pub stored: Vec<Value>,
    /// Takes no new connection.
    pub is_down: bool,
    /// What it answers to each event, instead of taking it.
    pub refusal: Option<&'static str>,
    /// The most events that it sends for a filter.
    pub limit: Option<usize>,
    /// Every frame that it has been sent.
    pub heard: Vec<String>,
    /// Each connected device's subscriptions, with their filters.
    connections: BTreeMap<usize, BTreeMap<String, Vec<Value>>>,
}

impl Network {
    pub fn new(devices: usize, relays: usize) -> Self {
        let relays = (0..relays).map(|_| MemoryRelay::default()).collect();
        let now = 1_800_000_000_000;
        let mut network = Self { devices: Vec::new(), relays, now, pages_loaded: 0, inputs: VecDeque::new() };
        for _ in 0..devices {
            let client = network.load_page();
            network.devices.push(Device { replies: Vec::new(), is_in_tunnel: false, skew_ms: 0, client });
        }
        network
    }

    /// Like all that follows, this returns once every message that it causes has arrived.
    pub fn request(&mut self, device: usize, request: Request) {
        self.input(device, Input::Request(request));
    }

    pub fn input(&mut self, device: usize, input: Input) {
        self.inputs.push_back((device, input));
        while let Some((device, input)) = self.inputs.pop_front() {
            let Device { client, skew_ms, is_in_tunnel, .. } = &mut self.devices[device];
            if *is_in_tunnel && matches!(input, Input::Received(..)) {
                continue;
            }
            for output in client.handle(input, self.now.saturating_add_signed(*skew_ms)) {
                self.carry_out(device, output.pack());
            }
        }
    }

    pub fn take_replies(&mut self, device: usize) -> Vec<Reply> {
        mem::take(&mut self.devices[device].replies)
    }

    pub fn wait(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(TICK_MS) {
            self.now += TICK_MS;
            for device in 0..self.devices.len() {
                self.input(device, Input::Tick);
            }
        }
    }

    /// Closes the device's page and opens a new one, which knows no game.
    pub fn reload(&mut self, device: usize) {
        self.devices[device].client = self.load_page();
        for relay in &mut self.relays {
            relay.connections.remove(&device);
        }
    }

    /// Breaks every connection to a relay.
    pub fn cut(&mut self, relay: usize) {
        for device in mem::take(&mut self.relays[relay].connections).into_keys() {
            self.input(device, Input::Closed(relay));
        }
    }

    pub fn connections(&self) -> usize {
        self.relays.iter().map(|relay| relay.connections.len()).sum()
    }

    fn load_page(&mut self) -> Client {
        self.pages_loaded += 1;
        let seed = hash(&[&self.pages_loaded.to_le_bytes()]);
        Client::new(Setup { page: PAGE.into(), relays: self.relays.len(), seed })
    }

    fn carry_out(&mut self, device: usize, output: Output) {
        let is_in_tunnel = self.devices[device].is_in_tunnel;
        match output {
            Output::Reply(reply) => self.devices[device].replies.push(reply),
            Output::Packed(bytes) => self.devices[device].replies.extend(Reply::unpack(&bytes)),
            Output::Connect(relay) if is_in_tunnel || self.relays[relay].is_down => {
                self.inputs.push_back((device, Input::Closed(relay)));
            }
            Output::Connect(relay) => {
                self.relays[relay].connections.insert(device, BTreeMap::new());
                self.inputs.push_back((device, Input::Opened(relay)));
            }
            Output::Disconnect(relay) => _ = self.relays[relay].connections.remove(&device),
            Output::Send(..) if is_in_tunnel => {}
            Output::Send(relay, text) => {
                let answers = self.relays[relay].answer(device, text).into_iter();
                self.inputs.extend(answers.map(|(to, frame)| (to, Input::Received(relay, frame.to_string()))));
            }
        }
    }
}

impl MemoryRelay {
    /// The frames that follow, each with the device that it is for.
    fn answer(&mut self, device: usize, text: String) -> Vec<(usize, Value)> {
        let frame: Vec<Value> = serde_json::from_str(&text).expect("a client sends arrays");
        self.heard.push(text);
        let Some(subscriptions) = self.connections.get_mut(&device) else { return Vec::new() };
        let name = frame[1].as_str().unwrap_or_default();
        match frame[0].as_str() {
            Some("REQ") => {
                subscriptions.insert(name.into(), frame[2..].to_vec());
                let found = frame[2..].iter().flat_map(|filter| {
                    let newest_first = self.stored.iter().rev().filter(|event| matches(filter, event));
                    newest_first.take(self.limit.unwrap_or(usize::MAX))
                });
                let frames = found.map(|event| json!(["EVENT", name, event])).chain([json!(["EOSE", name])]);
                frames.map(|frame| (device, frame)).collect()
            }
            Some("CLOSE") => {
                subscriptions.remove(name);
                Vec::new()
            }
            _ => self.publish(device, &frame[1]),
        }
    }

    fn publish(&mut self, sender: usize, event: &Value) -> Vec<(usize, Value)> {
        let mut frames = vec![(sender, json!(["OK", event["id"], self.refusal.is_none(), self.refusal.unwrap_or("")]))];
        if self.refusal.is_some() {
            return frames;
        }
        if event["kind"] != PRESENCE {
            self.stored.push(event.clone());
        }
        for (&device, subscriptions) in &self.connections {
            let wanted =
                subscriptions.iter().filter(|(_, filters)| filters.iter().any(|filter| matches(filter, event)));
            frames.extend(wanted.map(|(name, _)| (device, json!(["EVENT", name, event]))));
        }
        frames
    }
}

fn matches(filter: &Value, event: &Value) -> bool {
    let lists = [("ids", &event["id"]), ("authors", &event["pubkey"]), ("#t", &event["tags"][0][1])];
    lists.into_iter().all(|(list, value)| filter[list].as_array().is_none_or(|list| list.contains(value)))
        && filter["until"].as_u64().is_none_or(|until| event["created_at"].as_u64() <= Some(until))
}
