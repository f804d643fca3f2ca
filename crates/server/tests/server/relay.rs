use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use nostr_relay_builder::prelude::{Event, EventBuilder, Keys, Kind, Tag, Timestamp};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    device::{Socket, connect},
    support::{Running, start},
};

const STORED: u16 = 7325;
const PRESENCE: u16 = 27325;
const DAY: u64 = 24 * 60 * 60;

/// Speaks Nostr to the relay, message by message.
struct Caller(Socket);

impl Caller {
    async fn new(server: &Running) -> Self {
        Self(connect(server.port).await.unwrap())
    }

    async fn next(&mut self) -> Value {
        loop {
            let message =
                timeout(Duration::from_secs(120), self.0.next()).await.unwrap().unwrap().unwrap();
            if !message.is_ping() {
                return serde_json::from_str(message.to_text().unwrap()).unwrap();
            }
        }
    }

    async fn ask(&mut self, message: Value) -> Value {
        self.0.send(Message::text(message.to_string())).await.unwrap();
        self.next().await
    }

    /// The relay's words if it refuses.
    async fn publish(&mut self, event: &Event) -> Result<(), String> {
        let answer = self.ask(json!(["EVENT", event])).await;
        assert_eq!(answer[1], json!(event.id));
        if answer[2] == true { Ok(()) } else { Err(answer[3].as_str().unwrap().into()) }
    }

    async fn follow(&mut self, name: &str, filter: Value) {
        assert_eq!(self.ask(json!(["REQ", name, filter])).await, json!(["EOSE", name]));
    }
}

fn draft(kind: u16, game: &str, content: &str) -> EventBuilder {
    EventBuilder::new(Kind::Custom(kind), content).tag(Tag::hashtag(game))
}

fn sign(draft: EventBuilder) -> Event {
    draft.sign_with_keys(&Keys::parse(&"1".repeat(64)).unwrap()).unwrap()
}

#[track_caller]
fn assert_begins(words: &Value, start: &str) {
    assert!(words.as_str().unwrap().starts_with(start), "{words}");
}

#[tokio::test]
async fn an_event_reaches_each_follower_once_among_many_connections() {
    let server = start(|_| ()).await;
    let mut author = Caller::new(&server).await;
    let mut followers = Vec::new();
    for number in 0..20 {
        let mut follower = Caller::new(&server).await;
        // The last few follow every game.
        let filter = if number < 15 {
            json!({ "#t": ["a", "b"] })
        } else {
            json!({ "kinds": [STORED, PRESENCE] })
        };
        follower.follow("game", filter).await;
        followers.push(follower);
    }
    // One that leaves takes nothing from the others.
    followers.swap_remove(9).0.close(None).await.unwrap();

    let events =
        [draft(STORED, "a", "1"), draft(PRESENCE, "a", "2"), draft(STORED, "b", "3")].map(sign);
    for index in [0, 0, 1, 2] {
        author.publish(&events[index]).await.unwrap();
    }
    for follower in &mut followers {
        for event in &events {
            assert_eq!(follower.next().await, json!(["EVENT", "game", event]));
        }
    }
}

#[tokio::test]
async fn an_event_that_is_not_the_games_is_refused_with_the_cause_and_goes_nowhere() {
    let server = start(|_| ()).await;
    let mut caller = Caller::new(&server).await;
    caller.follow("all", json!({})).await;
    let plain = || draft(STORED, "a", "");
    let now = Timestamp::now();
    let mut forged = sign(plain());
    forged.sig = sign(draft(STORED, "b", "")).sig;
    for (event, cause) in [
        (sign(draft(1, "a", "")), "blocked: this relay takes only Bagh-Chal's events"),
        (
            sign(draft(STORED, "a", &"x".repeat(16 * 1024))),
            "invalid: an event may have at most 16384 bytes",
        ),
        (
            sign(plain().tags(["b", "c", "d", "e"].map(Tag::hashtag))),
            "invalid: an event may have at most 4 tags",
        ),
        (sign(plain().tag(Tag::expiration(now - 1))), "invalid: the event has expired"),
        (sign(plain().custom_created_at(now - 31 * DAY)), "invalid: the event has expired"),
        (sign(plain().custom_created_at(now + 31 * DAY)), "invalid: the event is from the future"),
        (forged, "invalid: invalid event signature"),
    ] {
        let words = caller.publish(&event).await.unwrap_err();
        assert!(words.starts_with(cause), "{words}");
    }
    caller.follow("stored", json!({})).await;

    let mut other = Caller::new(&server).await;
    for date in [now - 7 * DAY, now + 7 * DAY] {
        other
            .publish(&sign(draft(STORED, "a", &"x".repeat(12_000)).custom_created_at(date)))
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn an_event_is_not_sent_once_it_has_expired() {
    let server = start(|_| ()).await;
    let mut caller = Caller::new(&server).await;
    // On a busy machine an event can expire before it arrives.
    let event = loop {
        let event = sign(draft(STORED, "a", "").tag(Tag::expiration(Timestamp::now())));
        if caller.publish(&event).await.is_ok() {
            break event;
        }
    };
    while !event.is_expired() {
        sleep(Duration::from_millis(50)).await;
    }
    caller.follow("game", json!({ "#t": ["a"] })).await;
}

#[tokio::test]
async fn a_wrong_message_is_answered_and_only_a_huge_one_ends_the_connection() {
    let server = start(|_| ()).await;
    let mut caller = Caller::new(&server).await;
    assert_begins(&caller.ask(json!("hello")).await[1], "invalid: that is not a Nostr message");
    assert_begins(&caller.ask(json!(["COUNT", "all", {}])).await[1], "blocked: ");
    let mut wide = vec![json!("REQ"), json!("wide")];
    wide.extend(vec![json!({}); 9]);
    assert_begins(
        &caller.ask(wide.into()).await[2],
        "invalid: a subscription needs from 1 to 8 filters",
    );

    assert_begins(
        &caller.ask(json!("x".repeat(70_000))).await[1],
        "invalid: a message may have at most 65536",
    );
    assert!(caller.0.next().await.unwrap().unwrap().is_close());
}

#[tokio::test]
async fn a_subscription_too_many_is_refused_until_one_is_closed() {
    let server = start(|_| ()).await;
    let mut caller = Caller::new(&server).await;
    for number in 0..64 {
        caller.follow(&number.to_string(), json!({})).await;
    }
    assert_begins(&caller.ask(json!(["REQ", "more", {}])).await[2], "rate-limited: ");
    caller.0.send(Message::text(r#"["CLOSE","0"]"#)).await.unwrap();
    caller.follow("more", json!({})).await;
}

#[tokio::test]
async fn a_connection_that_is_too_fast_is_refused_and_holds_up_no_other() {
    let server = start(|limits| limits.messages_a_minute = 1).await;
    let event = sign(draft(PRESENCE, "a", ""));
    let mut fast = Caller::new(&server).await;
    fast.publish(&event).await.unwrap();
    assert!(fast.publish(&event).await.unwrap_err().starts_with("rate-limited: "));
    assert_begins(&fast.ask(json!(["REQ", "all", {}])).await[2], "rate-limited: ");
    Caller::new(&server).await.publish(&event).await.unwrap();
}

#[tokio::test]
async fn a_connection_too_many_is_refused_until_one_has_left() {
    let server = start(|limits| limits.relay_connections = 1).await;
    let mut first = Caller::new(&server).await;
    first.follow("all", json!({})).await;
    let mut second = Caller::new(&server).await;
    assert_eq!(
        second.next().await,
        json!(["NOTICE", "rate-limited: this server has too many connections"])
    );
    assert!(second.0.next().await.unwrap().unwrap().is_close());

    first.0.close(None).await.unwrap();
    while first.0.next().await.is_some() {}
    Caller::new(&server).await.follow("all", json!({})).await;
}

#[tokio::test]
async fn a_full_disk_refuses_what_would_be_stored_and_serves_the_rest() {
    let server = start(|limits| limits.disk_bytes = 500_000).await;
    let mut caller = Caller::new(&server).await;
    let mut refusals = Vec::new();
    for number in 0..50 {
        let event = sign(draft(STORED, "a", &format!("{number:010000}")));
        refusals.extend(caller.publish(&event).await.err());
    }
    // There is room for 40. One that comes during the count at the start is counted twice.
    assert!((10..=30).contains(&refusals.len()), "{refusals:?}");
    assert!(
        refusals
            .iter()
            .all(|words| words.starts_with("error: this server's room for games is full"))
    );
    caller.publish(&sign(draft(PRESENCE, "a", ""))).await.unwrap();
    assert_eq!(caller.ask(json!(["REQ", "game", { "limit": 1 }])).await[0], "EVENT");
}
