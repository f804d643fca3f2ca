use std::cell::{Cell, RefCell};

use baghchal::{Engine, Game, Level, Position, Repetition, Side};
use baghchal_review::{Review, TurningPoint, Verdict};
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
fn a_review_reports_its_progress_and_then_every_position() {
    let replies = replies_to(&Request::Review(game("c1 a5-b4 c3 b4xd2")).to_string());
    let [progress @ .., Reply::Review(review)] = replies.as_slice() else { panic!("no review in {replies:?}") };
    let percent = |reply: &Reply| match reply {
        &Reply::Progress(percent) => percent,
        other => panic!("{other:?} before the review"),
    };
    let percents: Vec<_> = progress.iter().map(percent).collect();
    assert!(percents.len() >= 5 && percents.is_sorted() && percents.ends_with(&[100]), "{percents:?}");
    assert_eq!(review.verdicts.len(), 5);
}

#[test]
fn a_review_arrives_as_it_was_sent() {
    let moves = |line| game(line).moves().to_vec();
    let verdict = |winner, exact, lean| Verdict { winner, exact, lean };
    let reply = Reply::Review(Review {
        verdicts: vec![
            verdict(None, false, 3),
            verdict(Some(Side::Tigers), true, -100),
            verdict(Some(Side::Goats), false, 100),
        ],
        turning_points: vec![
            TurningPoint { index: 0, better: moves("c1")[0], keeping: moves("c1"), punishment: moves("b1 a1xc1") },
            TurningPoint { index: 300, better: moves("a3")[0], keeping: moves("a3"), punishment: Vec::new() },
        ],
    });
    assert_eq!(Reply::parse(&reply.to_string()), Some(reply));
}

#[test]
fn what_cannot_be_answered_is_refused() {
    let sound = concat!(
        r#"{"search":{"level":"hard","seed":1,"limit":"own","#,
        r#""game":{"start":"T3T/5/5/5/T3T g 20 0","repetition":"draw","moves":[]}}}"#
    );
    assert!(matches!(replies_to(sound)[..], [Reply::Move(_)]));
    for (why, request) in [
        ("it is empty", String::new()),
        ("it is cut short", sound[..40].to_owned()),
        ("a field is missing", sound.replace(r#""seed":1,"#, "")),
        ("a move is illegal", sound.replace("[]", r#"["a1"]"#)),
        ("the game is over", sound.replace("g 20 0", "g 15 5")),
        ("Master has no data", sound.replace("hard", "master")),
    ] {
        assert_eq!(replies_to(&request), [Reply::Refused], "{why}");
    }
}
