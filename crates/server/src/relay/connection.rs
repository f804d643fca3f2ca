//! One browser's WebSocket. Each message is checked here, and then passed to the library's relay
//! over a second WebSocket in memory, which is the only way in that the library has.

use std::{
    collections::{BTreeSet, HashMap},
    net::{Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use nostr_relay_builder::{
    LocalRelay,
    prelude::{ClientMessage, Event, JsonUtil, RelayMessage, SubscriptionId, Timestamp},
};
use tokio::{
    io::DuplexStream,
    time::{interval_at, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message, Utf8Bytes,
        protocol::{CloseFrame, Role, WebSocketConfig, frame::coding::CloseCode},
    },
};

use super::{
    Relay,
    allowance::Allowance,
    rules,
    shards::{Place, Topic},
};
use crate::limits::{FILTERS, MESSAGE_BYTES, SUBSCRIPTIONS};

/// Often enough for proxies, which commonly close a socket after a silent minute.
const PING_EVERY: Duration = Duration::from_secs(25);
/// A browser that sends nothing for this long, or takes nothing, has gone.
const PATIENCE: Duration = Duration::from_secs(60);
/// The default is 128 kB for each connection, and a move takes one.
const BUFFER_BYTES: usize = 4096;
const TOO_FAST: &str = "rate-limited: too many messages; slow down";

pub type Stream = TokioIo<Upgraded>;
type Browser = WebSocketStream<Stream>;
type Library = WebSocketStream<DuplexStream>;

pub async fn attend(relay: &Relay, stream: Stream) {
    let settings =
        small_buffers().max_message_size(Some(MESSAGE_BYTES)).max_frame_size(Some(MESSAGE_BYTES));
    let mut browser = WebSocketStream::from_raw_socket(stream, Role::Server, Some(settings)).await;
    let Some((place, shard)) = relay.shards.take_place() else {
        return dismiss(
            &mut browser,
            CloseCode::Again,
            "rate-limited: this server has too many connections",
        )
        .await;
    };
    let mut connection = Connection {
        relay,
        browser,
        library: connect_to(shard).await,
        place,
        subscriptions: HashMap::new(),
        allowance: Allowance::new(relay.limits.messages_a_minute, Instant::now()),
    };
    // A connection that breaks concerns only its browser, which will make another.
    _ = connection.run().await;
}

fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES)
}

async fn connect_to(shard: LocalRelay) -> Library {
    let (near, far) = tokio::io::duplex(2 * MESSAGE_BYTES);
    // The library wants an address only to show it to policies, of which there are none.
    let nowhere = SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0));
    tokio::spawn(async move { _ = shard.take_connection(far, nowhere).await });
    WebSocketStream::from_raw_socket(near, Role::Client, Some(small_buffers())).await
}

/// Says why, both as Nostr and as WebSocket do, and closes.
async fn dismiss(browser: &mut Browser, code: CloseCode, reason: &str) {
    let farewell = async {
        browser.send(Message::text(RelayMessage::notice(reason).as_json())).await?;
        browser.close(Some(CloseFrame { code, reason: reason.into() })).await?;
        // Closing with a message unread would reset the connection, and could lose the reason.
        tokio::io::copy(browser.get_mut(), &mut tokio::io::sink()).await?;
        anyhow::Ok(())
    };
    _ = timeout(Duration::from_millis(500), farewell).await;
}

struct Connection<'a> {
    relay: &'a Relay,
    browser: Browser,
    library: Library,
    place: Place<'a>,
    subscriptions: HashMap<SubscriptionId, BTreeSet<Topic>>,
    allowance: Allowance,
}

/// A message from the library.
struct Answer {
    text: Utf8Bytes,
    message: RelayMessage<'static>,
}

impl Connection<'_> {
    async fn run(&mut self) -> Result<()> {
        let mut heard_at = Instant::now();
        let mut pings = interval_at((heard_at + PING_EVERY).into(), PING_EVERY);
        while heard_at.elapsed() < PATIENCE {
            tokio::select! {
                answer = next_answer(&mut self.library) => self.pass_on(answer?).await?,
                message = self.browser.next() => {
                    self.receive(message.context("the browser has left")?).await?;
                    heard_at = Instant::now();
                }
                _ = pings.tick() => self.send(Message::Ping(Default::default())).await?,
            }
        }
        Ok(())
    }

    async fn receive(&mut self, message: Result<Message, Error>) -> Result<()> {
        match message {
            Ok(Message::Text(text)) => self.obey(text).await,
            Ok(Message::Binary(_)) => {
                self.reply(RelayMessage::notice("invalid: messages must be text")).await
            }
            Ok(_) => Ok(()),
            Err(error) => {
                if matches!(error, Error::Capacity(_)) {
                    let reason =
                        format!("invalid: a message may have at most {MESSAGE_BYTES} bytes");
                    dismiss(&mut self.browser, CloseCode::Size, &reason).await;
                }
                Err(error.into())
            }
        }
    }

    async fn obey(&mut self, text: Utf8Bytes) -> Result<()> {
        let is_in_pace = self.allowance.spend(Instant::now());
        // The library would end the connection without a word.
        let Ok(message) = ClientMessage::from_json(text.as_bytes()) else {
            return self.reply(RelayMessage::notice("invalid: that is not a Nostr message")).await;
        };
        match message {
            ClientMessage::Event(event) if is_in_pace => self.publish(&event, text).await,
            ClientMessage::Event(event) => {
                self.reply(RelayMessage::ok(event.id, false, TOO_FAST)).await
            }
            ClientMessage::Req { subscription_id, filters } => {
                let id = subscription_id.into_owned();
                match self.objection_to(&id, filters.len(), is_in_pace) {
                    Some(reason) => self.refuse_subscription(id, reason).await,
                    None => self.subscribe(id, Topic::all_in(&filters), text).await,
                }
            }
            ClientMessage::Close(id) => self.unsubscribe(&id).await,
            _ => {
                self.reply(RelayMessage::notice(
                    "blocked: this relay knows only EVENT, REQ and CLOSE",
                ))
                .await
            }
        }
    }

    async fn publish(&mut self, event: &Event, text: Utf8Bytes) -> Result<()> {
        if let Err(reason) = rules::check(event, text.len(), Timestamp::now()) {
            return self.reply(RelayMessage::ok(event.id, false, reason)).await;
        }
        if !self.relay.store.has_room_for(event) {
            let reason = "error: this server's room for games is full, until older ones expire";
            return self.reply(RelayMessage::ok(event.id, false, reason)).await;
        }
        self.library.send(Message::Text(text)).await?;

        // The other player must hear of a stored move even if this browser has gone or is slow, so
        // nothing is sent to it before the library's verdict.
        let mut answers = Vec::new();
        let is_new = loop {
            let answer = next_answer(&mut self.library).await?;
            let verdict = match &answer.message {
                RelayMessage::Ok { status, message, .. } => {
                    Some(*status && !message.starts_with("duplicate:"))
                }
                _ => None,
            };
            answers.push(answer);
            if let Some(is_new) = verdict {
                break is_new;
            }
        };
        if is_new {
            self.relay.store.count(event);
            self.place.announce(event);
        }
        for answer in answers {
            self.pass_on(answer).await?;
        }
        Ok(())
    }

    fn objection_to(
        &self,
        id: &SubscriptionId,
        filters: usize,
        is_in_pace: bool,
    ) -> Option<String> {
        if !is_in_pace {
            return Some(TOO_FAST.into());
        }
        if !(1..=FILTERS).contains(&filters) {
            return Some(format!("invalid: a subscription needs from 1 to {FILTERS} filters"));
        }
        if self.subscriptions.len() >= SUBSCRIPTIONS && !self.subscriptions.contains_key(id) {
            return Some(format!(
                "rate-limited: a connection may have at most {SUBSCRIPTIONS} subscriptions"
            ));
        }
        None
    }

    async fn refuse_subscription(&mut self, id: SubscriptionId, reason: String) -> Result<()> {
        // The refusal ends an earlier subscription of that name too.
        self.unsubscribe(&id).await?;
        self.reply(RelayMessage::closed(id, reason)).await
    }

    /// Waits for the whole answer, so that the library has one request at a time.
    async fn subscribe(
        &mut self,
        id: SubscriptionId,
        topics: BTreeSet<Topic>,
        text: Utf8Bytes,
    ) -> Result<()> {
        self.subscriptions.insert(id.clone(), topics);
        self.follow_subscriptions();
        self.library.send(Message::Text(text)).await?;
        loop {
            let answer = next_answer(&mut self.library).await?;
            let is_last = match &answer.message {
                RelayMessage::EndOfStoredEvents(subscription_id)
                | RelayMessage::Closed { subscription_id, .. } => **subscription_id == id,
                _ => false,
            };
            self.pass_on(answer).await?;
            if is_last {
                return Ok(());
            }
        }
    }

    async fn unsubscribe(&mut self, id: &SubscriptionId) -> Result<()> {
        if self.subscriptions.remove(id).is_some() {
            self.follow_subscriptions();
            self.library.send(Message::text(ClientMessage::close(id.clone()).as_json())).await?;
        }
        Ok(())
    }

    fn follow_subscriptions(&mut self) {
        self.place.follow(self.subscriptions.values().flatten().cloned().collect());
    }

    async fn pass_on(&mut self, answer: Answer) -> Result<()> {
        match &answer.message {
            RelayMessage::Event { event, .. } if rules::has_expired(event, Timestamp::now()) => {
                return Ok(());
            }
            RelayMessage::Closed { subscription_id, .. } => {
                self.unsubscribe(subscription_id).await?
            }
            _ => {}
        }
        self.send(Message::Text(answer.text)).await
    }

    async fn reply(&mut self, message: RelayMessage<'_>) -> Result<()> {
        self.send(Message::text(message.as_json())).await
    }

    async fn send(&mut self, message: Message) -> Result<()> {
        Ok(timeout(PATIENCE, self.browser.send(message)).await??)
    }
}

async fn next_answer(library: &mut Library) -> Result<Answer> {
    let text =
        library.next().await.context("the library has ended the connection")??.into_text()?;
    let message = RelayMessage::from_json(text.as_bytes())?;
    Ok(Answer { text, message })
}
