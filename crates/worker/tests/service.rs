use std::cell::{Cell, RefCell};

use baghchal::{Engine, Game, Level, Position, Repetition};
use baghchal_worker::{Limit, Port, Reply, Request, answer};

/// Its clock runs a tenth of a second each time that it is read.
#[derive(Default)]
struct Recorder {
    clock: Cell<f64>,
    replies: RefCell<Vec<Reply>>,
}

impl Port for Recorder {
    fn now_ms(&self) -> f64 {
        self.clock.replace(self.clock.get() + 100.0)
    }

    fn send(&self, message: &str) {
        self.replies.borrow_mut().push(Reply::parse(message).expect("a reply can be read"));
    }
}

fn replies_to(request: &str) -> Vec<Reply> {
    let port = Recorder::default();
    answer(&mut Engine::new(), request, &port);
    port.replies.take()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Position::START, Repetition::Forbid);
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    game
}

#[test]
fn a_request_keeps_the_whole_game() {
    for (moves, limit) in [("", Limit::Own), ("c3", Limit::Depth(3)), ("c3 a1-b2 d5 b2xd4", Limit::Nodes(9))] {
        let request = Request::Search { level: Level::Hard, seed: u32::MAX, limit, game: game(moves) };
        assert_eq!(Request::parse(&request.to_string()), Some(request));
    }
}

#[test]
fn a_search_takes_the_goat_on_offer() {
    let request = Request::Search { level: Level::Hard, seed: 1, limit: Limit::Own, game: game("b1") };
    assert_eq!(replies_to(&request.to_string()), [Reply::Move("a1xc1".parse().unwrap())]);
}

#[test]
fn what_cannot_be_answered_is_refused() {
    for request in [
        "",
        "search;hard",
        "search;hard;1;own;0;T3T/5/5/5/T3T g 20 0;draw;a1",
        "search;hard;1;own;0;T3T/5/5/5/T3T g 15 5;draw",
        "search;master;1;own;0;T3T/5/5/5/T3T g 20 0;draw",
    ] {
        assert_eq!(replies_to(request), [Reply::Refused], "{request}");
    }
}
