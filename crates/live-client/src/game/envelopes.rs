//! What goes into a game's envelopes, and what comes out of them.

use baghchal_live::{Id, Key, Mark, Role, Unreadable};

use super::{Game, MAX_EVENTS_IN_ENVELOPE};
use crate::channel;
use crate::crypto::Random;
use crate::envelope::{EVENTS, Envelope, PRESENCE};
use crate::feed::Post;
use crate::note::Note;
use crate::time::Time;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Stored,
    /// As it was published. The relay did not have it at `checked_at`.
    PassedOn {
        checked_at: u64,
    },
}

pub struct Received {
    /// Those that count.
    pub events: Vec<Id>,
    /// Reading the envelope again would add nothing.
    pub is_whole: bool,
}

impl Game {
    /// `None` for an envelope that is unwanted or false.
    pub fn receive(&mut self, envelope: &Envelope, arrival: Arrival, now: u64) -> Option<Received> {
        let sender = envelope.pubkey;
        let log = self.seat.log();
        let is_player = log.is_player(sender) || log.is_expected(sender);
        let is_wanted = match envelope.kind {
            PRESENCE if !self.is_open => false,
            PRESENCE => arrival != Arrival::Stored && (is_player || self.answers_watcher(sender)),
            EVENTS => is_player || !log.has_guest() && log.has_room_for(sender),
            _ => false,
        };
        if !is_wanted {
            return None;
        }
        let text = self.channel.open(envelope)?;
        let mut lines = text.lines().peekable();
        // An envelope from the first release begins with an event.
        let note = lines.next_if(|line| line.starts_with('{')).and_then(Note::parse);
        if let Some(note) = note
            && arrival != Arrival::Stored
        {
            self.hear(&note, sender, now);
        }
        if envelope.kind == PRESENCE {
            return Some(Received { events: Vec::new(), is_whole: false });
        }
        let texts: Vec<&str> = lines.take(MAX_EVENTS_IN_ENVELOPE).collect();
        let events: Vec<Id> =
            texts.iter().filter_map(|text| self.admit(text, is_player, arrival, now)).collect();
        Some(Received { is_whole: events.len() == texts.len(), events })
    }

    /// A relay has taken the envelope. Returns the events that it now has.
    pub fn take_receipt(&mut self, post: Post, now: u64) -> Vec<Id> {
        let mut events = post.events;
        for text in post.postmarks {
            let Ok(event) = self.channel.read(&text) else { continue };
            events.push(event.id);
            self.insert(event, text);
        }
        for &id in &events {
            if self.seat.is_unsent(id) {
                self.seat.mark(Mark::Witnessed(id), now);
            }
            self.seat.note_delivery(id, now);
        }
        events
    }

    pub fn seal(
        &mut self,
        events: Vec<Id>,
        random: &mut Random,
        time: Time,
    ) -> Option<(Envelope, Post)> {
        let now = time.ms;
        let unsent: Vec<Id> =
            events.iter().copied().filter(|&id| self.seat.is_unsent(id)).collect();
        let view = self.seat.view(self.moment(now, None));
        let drafts: Vec<_> = unsent.into_iter().filter_map(|id| view.postmark(id)).collect();
        let signer = self.signer()?;
        let postmarks: Vec<String> = drafts
            .into_iter()
            .map(|draft| self.channel.sign(draft.by(signer.key()), signer).1)
            .collect();

        let note = self.plain_note(now).line();
        let mut lines = vec![note.as_str()];
        lines.extend(postmarks.iter().map(String::as_str));
        lines.extend(events.iter().map(|id| self.texts[id].as_str()));
        let envelope = self.channel.seal(EVENTS, &lines.join("\n"), signer, random, time)?;
        self.presence.note_sending(now);
        let post = Post { envelope: envelope.id, events, postmarks, sent_at: now };
        Some((envelope, post))
    }

    pub fn seal_note(&self, note: &Note, random: &mut Random, time: Time) -> Option<Envelope> {
        let signer = if self.is_watching() { &self.channel.common_signer } else { self.signer()? };
        self.channel.seal(PRESENCE, &note.line(), signer, random, time)
    }

    /// The note that has to go to every relay now, if any.
    pub fn due_note(&mut self, random: &mut Random, now: u64) -> Option<Note> {
        let wants_time = self.needs_time && self.time.wants_to_ask(now);
        if !self.is_seated() {
            return if wants_time { self.arrival(random, now) } else { None };
        }
        if !wants_time && !self.presence.is_due(now) {
            return None;
        }
        let question = if wants_time || self.presence.has_arrived() {
            Some(self.ask(random, now))
        } else {
            None
        };
        let (presence, answers) = self.presence.announce(now);
        Some(Note { presence, question, answers, ..self.plain_note(now) })
    }

    /// Asks who is there and what the time is, if either matters.
    pub fn arrival(&mut self, random: &mut Random, now: u64) -> Option<Note> {
        let is_on_screen = self.is_seated() && self.presence.is_attending();
        if !is_on_screen && !self.needs_time {
            return None;
        }
        Some(Note { question: Some(self.ask(random, now)), ..self.plain_note(now) })
    }

    /// Until there are two players, there is nobody to tell of presence.
    fn is_seated(&self) -> bool {
        matches!(self.role, Role::Host | Role::Guest) && self.seat.log().has_guest()
    }

    fn answers_watcher(&self, sender: Key) -> bool {
        self.needs_time && self.is_seated() && sender == self.channel.common_signer.key()
    }

    fn ask(&mut self, random: &mut Random, now: u64) -> u32 {
        let question = u32::from_le_bytes(random.bytes());
        if self.needs_time {
            self.time.ask(question, now);
        }
        question
    }

    fn plain_note(&self, now: u64) -> Note {
        let time = if self.needs_time { self.time.reading(now) } else { None };
        Note { page: self.page, presence: self.presence.word(), time, ..Note::default() }
    }

    fn hear(&mut self, note: &Note, sender: Key, now: u64) {
        if note.page == self.page {
            return;
        }
        let is_player = self.seat.log().is_player(sender);
        let has_answer =
            self.presence.is_attending() || self.needs_time && self.time.offset().is_some();
        if let Some(question) = note.question
            && has_answer
        {
            self.presence.hear_question(question, is_player, now);
        }
        if !is_player {
            return;
        }
        if let Some(word) = note.presence {
            self.presence.hear(sender, word, self.signers.contains_key(&sender), now);
        }
        if let Some(reading) = note.time {
            self.time.hear(reading, &note.answers, now);
        }
    }

    /// Returns the event's id if it counts.
    fn admit(
        &mut self,
        text: &str,
        is_from_player: bool,
        arrival: Arrival,
        now: u64,
    ) -> Option<Id> {
        let event = self.channel.read(text);
        self.needs_update |= is_from_player && event == Err(Unreadable::LaterVersion);
        let event = event.ok()?;
        let id = event.id;
        let is_news = !self.texts.contains_key(&id) || self.seat.is_unsent(id);
        let counts = match self.texts.get(&id) {
            // A copy of a known event with a false signature must not pass for a relay's having the
            // event.
            Some(known) => known == text,
            None => {
                self.seat.log().has_room_for(event.body.author)
                    && channel::is_authentic(&event, text)
                    && self.insert(event, text.into())
            }
        };
        if !counts {
            return None;
        }
        if let Arrival::PassedOn { checked_at } = arrival
            && is_news
        {
            self.seat.mark(Mark::Witnessed(id), now);
            self.seat.mark(Mark::Missing(id), checked_at);
        }
        self.seat.note_delivery(id, now);
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use baghchal_live::{Action, Bytes32, Draft, Terms};

    use super::*;
    use crate::crypto::Signer;
    use crate::link::Link;

    /// A host's game, and a stranger who has its link.
    fn invited() -> (Game, Signer) {
        let random = &mut Random::new(Bytes32::default());
        let host = Signer::generate(random);
        let link = Link { secret: random.bytes(), host: host.key(), seat: None };
        let mut game = Game::new(&link, "", random, 0).unwrap();
        game.add_key(host);
        game.make(Draft::invitation(Terms::default()), 0);
        (game, Signer::generate(random))
    }

    /// How many of the events count.
    fn send(game: &mut Game, sender: &Signer, text: &str) -> usize {
        let envelope = game.channel.seal(
            EVENTS,
            text,
            sender,
            &mut Random::new(sender.key()),
            Time::default(),
        );
        game.receive(&envelope.unwrap(), Arrival::Stored, 0)
            .map_or(0, |received| received.events.len())
    }

    fn signed(game: &Game, action: Action, author: Key, signer: &Signer) -> String {
        game.channel
            .sign(Draft::after(*game.texts.keys().next().unwrap(), action).by(author), signer)
            .1
    }

    #[test]
    fn whoever_has_the_link_still_cannot_sign_for_the_host() {
        let (mut game, stranger) = invited();
        let forged = signed(&game, Action::Cancel, game.channel.link.host, &stranger);
        let own = signed(&game, Action::Join, stranger.key(), &stranger);
        assert_eq!(send(&mut game, &stranger, &forged), 0);
        assert_eq!(send(&mut game, &stranger, &format!("\nनमस्ते\n{}\n{own}", "é".repeat(99))), 1);
    }

    #[test]
    fn once_there_is_a_guest_nobody_elses_envelope_is_read() {
        let (mut game, stranger) = invited();
        let join = signed(&game, Action::Join, stranger.key(), &stranger);
        game.make(Draft::after(Bytes32::default(), Action::Admit { guest: Bytes32::default() }), 0);
        assert_eq!(send(&mut game, &stranger, &join), 0);
    }

    #[test]
    fn only_a_players_later_version_asks_for_an_update() {
        let (mut game, stranger) = invited();
        let later = "A".repeat(88) + r#"{"version":4}"#;
        send(&mut game, &stranger, &later);
        assert!(!game.needs_update);
        let host = game.signer().unwrap().clone();
        send(&mut game, &host, &later);
        assert!(game.needs_update);
    }
}
