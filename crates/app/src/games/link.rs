//! Games as links, and which stored game a link belongs to. That is decided by its id.

use std::rc::Rc;

use baghchal::Side;
use baghchal_records::{Link, Player, SharedGame};

use super::ending::Ending;
use super::id::{GameId, ID_LIMIT};
use super::matches::Match;
use super::save::{Arrival, Received};
use super::seat::{Seat, Seats};
use crate::context::Context;
use crate::notice::Notice;

/// Begins the id that is made up for a game that began without one. It tells the friend's page that
/// its side of the game has no id either.
const MADE_UP: &str = "Old";

impl Match {
    /// The link that opens this game. In a game by link, it gives the friend their side.
    pub fn link(&self) -> SharedGame {
        let goats = self.seats.goats.player();
        let tigers = self.seats.tigers.player();
        let mut shared = SharedGame::new(Link { game: self.game().clone(), goats, tigers });
        shared.declared = self.declared();
        shared.end = self.ending().and_then(Ending::off_board);
        shared.id = self.id_in_links();
        shared.you = self.friend_by_link();
        shared
    }

    pub(crate) fn id_in_links(&self) -> Option<String> {
        if self.link_id.is_none() && self.friend_by_link().is_some() {
            return Some(format!("{MADE_UP}{:x}", self.original() % ID_LIMIT));
        }
        self.link_id.clone()
    }

    /// The game that a link holds. It has no id of its own until it is kept.
    pub(super) fn from_link(shared: SharedGame) -> Self {
        let SharedGame { link, declared, end, id, you, .. } = shared;
        let ending = declared.and_then(|result| Ending::declared(result, end));
        let is_over = ending.is_some() || link.game.outcome().is_some();
        let seat = |side: Side, player: Player| match (player, you) {
            (Player::Computer(level), _) => Seat::Computer(level),
            (_, Some(own)) if own != side => Seat::Away,
            // Nothing says that the receiver of a finished game played in it.
            (_, None) if is_over => Seat::Away,
            _ => Seat::Here,
        };
        let seats =
            Seats { goats: seat(Side::Goats, link.goats), tigers: seat(Side::Tigers, link.tigers) };
        let mut game = Self::new(0, link.game, seats, ending);
        game.received = true;
        if seats.computer().is_none() {
            game.link_id = id;
        }
        game
    }
}

impl Context {
    pub(crate) fn new_link_id(&mut self) -> String {
        format!("{:012x}", self.new_id())
    }

    pub(crate) fn receive_link(&mut self, shared: SharedGame) -> Received {
        let mut link = Match::from_link(shared);
        link.untouched = true;
        let mut same_id = self.games_with_id_of(&link);
        // The link that opened an untouched game may have been the player's own, written for the
        // friend.
        same_id.retain(|game| !(game.untouched && is_own(&link, game) && adds_to(&link, game)));
        // Two tabs, or a friend who took a move back, may have made two versions of one game.
        same_id.sort_by_key(|game| (game.played().len(), game.recency()));
        let furthest = |fits: fn(&Match, &Match) -> bool| {
            same_id.iter().rfind(|game| fits(&link, game)).cloned()
        };

        if let Some(game) = furthest(is_up_to_date) {
            return Received { game, arrival: Arrival::Known };
        }
        if let Some(game) = furthest(adds_to) {
            return self.go_on_with(&game, &link);
        }
        if let Some(game) = furthest(is_out_of_date) {
            return Received { game, arrival: Arrival::Known };
        }
        if !same_id.is_empty() {
            self.notice_on_arrival = Some(Notice::OtherVersion);
            return Received { game: self.keep_as_new(link), arrival: Arrival::New };
        }
        self.receive_unknown_link(link)
    }

    /// A copy that goes on after an undone end has an id of its own, but a friend who never heard
    /// of that end still sends the first one.
    fn games_with_id_of(&self, link: &Match) -> Vec<Rc<Match>> {
        let Some(id) = &link.link_id else { return Vec::new() };
        let has_id = |game: &Match| game.id_in_links().as_ref() == Some(id);
        let ended: Vec<GameId> = self
            .saved
            .games()
            .filter(|game| game.is_over() && has_id(game))
            .map(|game| game.original())
            .collect();
        let goes_on = |game: &Match| {
            !game.is_over() && game.link_id.is_some() && ended.contains(&game.original())
        };
        self.saved.games().filter(|game| has_id(game) || goes_on(game)).cloned().collect()
    }

    /// A link whose id is not here, or that has none.
    fn receive_unknown_link(&mut self, link: Match) -> Received {
        if let Some(game) = self.saved.games().find(|game| is_opened_again(&link, game)) {
            return Received { game: game.clone(), arrival: Arrival::Known };
        }
        let waiting = self.saved.games().filter(|game| is_next_in_old_game(&link, game));
        if let [only] = &waiting.cloned().collect::<Vec<Rc<Match>>>()[..] {
            return self.go_on_with(only, &link);
        }
        Received { game: self.keep_as_new(link), arrival: Arrival::New }
    }

    fn go_on_with(&mut self, game: &Match, link: &Match) -> Received {
        let was_untouched = game.untouched;
        let mut game = game.clone();
        for &next in link.played().iter().skip(game.played().len()) {
            game.play(next).expect("the link has played this move from the same position");
        }
        if let Some(ending) = link.ending() {
            game.end(ending);
        }
        if game.link_id.is_none() {
            game.link_id.clone_from(&link.link_id);
        }
        game.untouched = was_untouched;
        game.received = true;
        game.counts = false;
        Received { game: self.keep(game), arrival: Arrival::Continued }
    }
}

fn is_up_to_date(link: &Match, game: &Match) -> bool {
    link.has_same_terms(game) && link.played() == game.played() && link.ending() == game.ending()
}

/// Whether the link was written for the friend, by this player.
fn is_own(link: &Match, game: &Match) -> bool {
    game.seats.friend().is_some_and(|side| link.seats.own_side() == Some(side))
}

/// Whether the moves of one are how the other begins.
fn is_same_line(link: &Match, game: &Match) -> bool {
    link.has_same_terms(game)
        && link.played().iter().zip(game.played()).all(|(one, other)| one == other)
}

/// Whether the link has further moves or an ending. An ending may have crossed the player's move.
fn adds_to(link: &Match, game: &Match) -> bool {
    // A move that the player has sent, and then undone, stays undone.
    let known = if is_own(link, game) { game.line() } else { game.played() };
    let has_news = link.is_over() || link.played().len() > known.len();
    !game.is_over() && is_same_line(link, game) && has_news
}

fn is_out_of_date(link: &Match, game: &Match) -> bool {
    is_own(link, game) || is_same_line(link, game)
}

/// Whether a link without an id has been opened before. Its game is still just as it came, or is a
/// game by link that stands where the link left it.
fn is_opened_again(link: &Match, game: &Match) -> bool {
    if link.link_id.is_some() || game.link_id.is_some() || game.is_live {
        return false;
    }
    if game.friend_by_link().is_none() {
        return game.untouched && game.has_same_play(link);
    }
    let has_crossed = link.is_over() && game.played().len() == link.played().len() + 1;
    let is_same_end =
        link.seats == game.seats && link.ending() == game.ending() && is_same_line(link, game);
    game.has_same_play(link) || (has_crossed && is_same_end)
}

/// Games that began before links had ids can be known only by their moves. So that they can be
/// finished, a link goes on with one if it adds just the friend's next move, or an ending.
fn is_next_in_old_game(link: &Match, game: &Match) -> bool {
    let lack_ids =
        game.link_id.is_none() && link.link_id.as_ref().is_none_or(|id| id.starts_with(MADE_UP));
    let is_same_side = game.friend_by_link().is_some() && link.seats == game.seats;
    if !lack_ids || !is_same_side || !adds_to(link, game) {
        return false;
    }
    let known = game.played().len();
    let given = link.played().len();
    let is_friends_turn = game.to_move() == Some(Seat::Away);
    given == known || (is_friends_turn && given.abs_diff(known) == 1)
}
