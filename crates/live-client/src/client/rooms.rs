//! The client's part in a room: its requests, and the games that it opens or watches.

use baghchal_live::{Fixture, Problem, RoomReply, RoomRequest};

use super::{Client, Output};
use crate::channel;
use crate::crypto::Signer;
use crate::link::Link;
use crate::relays;
use crate::room::Room;

impl Client {
    pub(super) fn obey_room(&mut self, request: RoomRequest) -> Result<(), Problem> {
        match (request, &mut self.room) {
            (RoomRequest::Create, _) => self.create_room()?,
            (RoomRequest::Enter { token, seats }, _) => self.enter_room(&token, &seats)?,
            (RoomRequest::Leave, _) => self.replace_room(None),
            (RoomRequest::Watch(fixtures), _) => self.watch(fixtures),
            (RoomRequest::Post(posts), Some(room)) => room.own_posts = posts,
            (RoomRequest::Attend(activity), Some(room)) => room.presence.attend(activity),
            (RoomRequest::Post(_) | RoomRequest::Attend(_), None) => {}
        }
        Ok(())
    }

    /// Sends what is due, and reports the room and its boards.
    pub(super) fn catch_up_in_room(&mut self, outputs: &mut Vec<Output>) {
        let Some(room) = &mut self.room else { return };
        let now = self.time.ms;
        relays::publish_room(&mut self.relays, room, &mut self.random, self.time);
        let (connection, words) = relays::reach_of_room(&self.relays);
        let mut replies =
            Vec::from_iter(room.report(connection, words, now).map(RoomReply::Report));
        for id in &room.watched {
            let board = self.games.get_mut(id).and_then(|game| game.board(now));
            replies.extend(board.map(RoomReply::Board));
        }
        outputs.extend(replies.into_iter().map(|reply| Output::Reply(reply.pack())));
    }

    /// Lets go of the games that the page has closed and the room does not watch.
    pub(super) fn drop_unwanted_games(&mut self) {
        let is_watched = |id| self.room.as_ref().is_some_and(|room| room.watched.contains(&id));
        self.games.retain(|&id, game| game.is_open || is_watched(id));
    }

    fn create_room(&mut self) -> Result<(), Problem> {
        let signer = Signer::generate(&mut self.random);
        let link = Link { secret: self.random.bytes(), host: signer.key(), seat: Some(signer) };
        self.enter_room(&link.token(), &[])
    }

    fn enter_room(&mut self, token: &str, seats: &[String]) -> Result<(), Problem> {
        self.replace_room(None);
        if self.relays.is_empty() {
            return Err(Problem::NoRelays);
        }
        let link = Link::from_token(token)?;
        let mut saved = seats.iter().filter_map(|seat| Link::from_token(seat).ok());
        let saved = saved.find(|seat| channel::topic_of(seat) == channel::topic_of(&link));
        let signer = saved.and_then(|saved| saved.seat).or(link.seat.clone());
        let signer = signer.unwrap_or_else(|| Signer::generate(&mut self.random));
        let room = Room::new(&link, signer).ok_or(Problem::LinkDamaged)?;
        self.replace_room(Some(room));
        Ok(())
    }

    fn replace_room(&mut self, room: Option<Room>) {
        self.room = room;
        self.relays.iter_mut().for_each(|relay| relay.leave_room());
        self.drop_unwanted_games();
    }

    pub(super) fn play(&mut self, fixture: Fixture, name: &str) -> Result<(), Problem> {
        let terms = fixture.terms();
        terms.check()?;
        let link = self.room.as_ref().ok_or(Problem::NotNow)?.link_to(&fixture);
        let is_host = link.seat.as_ref().ok_or(Problem::NotNow)?.key() == link.host;
        let now = self.time.ms;
        let game = self.open(link, name)?;
        game.fix(fixture);
        // An invitation that is made again is the same event, so the game is not begun twice.
        if is_host && !game.has_invitation() {
            game.invite(terms, now);
        }
        Ok(())
    }

    fn watch(&mut self, fixtures: Vec<Fixture>) {
        let Some(mut room) = self.room.take() else { return };
        room.watched.clear();
        for fixture in fixtures {
            let link = room.link_to(&fixture);
            if let Ok(game) = self.game_of(&link) {
                game.fix(fixture);
                room.watched.insert(channel::id_of(&link));
            }
        }
        self.room = Some(room);
        self.drop_unwanted_games();
    }
}
