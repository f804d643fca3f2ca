//! The game's own client on a real WebSocket, doing what `live.js` does. The benchmark uses it too.

use std::{
    collections::VecDeque,
    future::pending,
    time::{Duration, SystemTime},
};

use baghchal_live::{Bytes32, Reply, Request};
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

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn connect(port: u16) -> Option<Socket> {
    let settings = WebSocketConfig::default().read_buffer_size(4096);
    let (socket, _) =
        connect_async_with_config(format!("ws://127.0.0.1:{port}/relay"), Some(settings), true)
            .await
            .ok()?;
    Some(socket)
}

pub struct Device {
    /// All that the client has said since they were last taken.
    pub replies: Vec<Reply>,
    pub socket: Option<Socket>,
    client: Client,
    port: u16,
    next_tick: Instant,
}

impl Device {
    /// A page that has just loaded, whose keys come from the seed.
    pub fn new(port: u16, seed: u64) -> Self {
        let seed: Bytes32 = format!("{seed:064x}").parse().unwrap();
        let client =
            Client::new(Setup { page: format!("http://127.0.0.1:{port}/"), relays: 1, seed });
        Self { replies: Vec::new(), socket: None, client, port, next_tick: Instant::now() }
    }

    pub async fn request(&mut self, request: Request) {
        self.tell(Input::Request(request)).await;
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

    pub async fn tell(&mut self, input: Input) {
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
            Output::Reply(reply) => self.replies.push(reply),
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
