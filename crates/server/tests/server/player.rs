//! The game's own client on a real WebSocket, doing what `live.js` does. The benchmark uses it too.

use std::{
    collections::VecDeque,
    future::pending,
    time::{Duration, SystemTime},
};

use baghchal_live::{Act, Bytes32, Clock, Reply, Report, Request, Role, Terms};
use baghchal_live_client::{Client, Input, Output, Setup};
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

const TICK: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(120);
const BLITZ: Clock = Clock { base_ms: 180_000, increment_ms: 2000 };

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn connect(port: u16) -> Option<Socket> {
    let settings = WebSocketConfig::default().read_buffer_size(4096);
    let (socket, _) =
        connect_async_with_config(format!("ws://127.0.0.1:{port}/relay"), Some(settings), true)
            .await
            .ok()?;
    Some(socket)
}

pub struct Player {
    /// The latest.
    pub report: Report,
    client: Client,
    port: u16,
    socket: Option<Socket>,
    next_tick: Instant,
}

impl Player {
    /// Opens a link in a new browser, whose keys come from the seed.
    pub async fn open(port: u16, seed: u64, link: &str) -> Self {
        Self::start(port, seed, Request::Open { link: link.into(), name: String::new() }).await
    }

    /// The host, who has the goats, and the guest of a new game of 3 + 2.
    pub async fn pair(port: u16, seed: u64) -> [Self; 2] {
        let terms = Terms { clock: Some(BLITZ), ..Terms::default() };
        let mut host =
            Self::start(port, 2 * seed, Request::Host { terms, name: String::new() }).await;
        host.wait_for(|report| report.unsent == 0).await;
        let mut guest = Self::open(port, 2 * seed + 1, &host.report.invitation.link).await;
        host.act(Act::Attend(true)).await;
        guest.act(Act::Attend(true)).await;
        tokio::join!(
            host.wait_for(|report| report.can_move),
            guest.wait_for(|report| report.role == Role::Guest)
        );
        [host, guest]
    }

    async fn start(port: u16, seed: u64, request: Request) -> Self {
        let seed: Bytes32 = format!("{seed:064x}").parse().unwrap();
        let client =
            Client::new(Setup { page: format!("http://127.0.0.1:{port}/"), relays: 1, seed });
        let mut player = Self {
            report: Report::default(),
            client,
            port,
            socket: None,
            next_tick: Instant::now(),
        };
        player.tell(Input::Request(request)).await;
        player
    }

    pub async fn act(&mut self, act: Act) {
        self.tell(Input::Request(Request::Act(self.report.id, act))).await;
    }

    pub async fn wait_for(&mut self, condition: impl Fn(&Report) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(&self.report) {
            assert!(Instant::now() < deadline, "waited in vain, at {:?}", self.report);
            self.step(deadline).await;
        }
    }

    /// Takes the next message or tick, unless `latest` comes first.
    pub async fn step(&mut self, latest: Instant) {
        let input = tokio::select! {
            input = receive(&mut self.socket) => input,
            () = sleep_until(self.next_tick) => {
                self.next_tick = Instant::now() + TICK;
                Input::Tick
            }
            () = sleep_until(latest) => return,
        };
        self.tell(input).await;
    }

    async fn tell(&mut self, input: Input) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
            for output in self.client.handle(input, now) {
                inputs.extend(self.carry_out(output).await);
            }
        }
    }

    async fn carry_out(&mut self, output: Output) -> Option<Input> {
        match output {
            Output::Reply(Reply::Report(report)) => self.report = *report,
            Output::Connect(relay) => {
                self.socket = connect(self.port).await;
                return Some(if self.socket.is_some() {
                    Input::Opened(relay)
                } else {
                    Input::Closed(relay)
                });
            }
            // A socket that has broken is noticed when it is next read.
            Output::Send(_, text) => _ = self.socket.as_mut()?.send(Message::text(text)).await,
            Output::Disconnect(_) => self.socket = None,
            other => panic!("unexpected {other:?}"),
        }
        None
    }
}

async fn receive(socket: &mut Option<Socket>) -> Input {
    let Some(open) = socket else { return pending().await };
    while let Some(Ok(message)) = open.next().await {
        if let Message::Text(text) = message {
            return Input::Received(0, text.to_string());
        }
    }
    *socket = None;
    Input::Closed(0)
}
