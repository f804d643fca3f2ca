use std::cell::{Cell, RefCell};

use baghchal::{Engine, Game, Knowledge, Level, Move, Position, Repetition, Side, Value};
use baghchal_coach::{Kind, Question};
use baghchal_review::{Inaccuracy, Review, TurningPoint, Verdict};
use baghchal_worker::{Limit, Port, Reply, Request, Service};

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
    ask(&mut Service::default(), request)
}

fn ask(service: &mut Service, request: &str) -> Vec<Reply> {
    let port = Recorder::default();
    service.answer(request, &port);
    port.replies.take()
}

fn master() -> Service {
    let mut engine = Engine::new();
    engine.set_knowledge(
        Knowledge::from_bytes(include_bytes!("../../../data/master.bin").into()).unwrap(),
    );
    Service::new(engine)
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Position::START, Repetition::Forbid);
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    game
}

#[test]
fn a_request_keeps_the_whole_game() {
    for (moves, limit) in
        [("", Limit::Own), ("c3", Limit::Depth(3)), ("c3 a1-b2 d5 b2xd4", Limit::Nodes(9))]
    {
        let request =
            Request::Search { level: Level::Hard, seed: u32::MAX, limit, game: game(moves) };
        assert_eq!(Request::parse(&request.to_string()), Some(request));
    }
}

#[test]
fn a_search_takes_the_goat_on_offer() {
    let request =
        Request::Search { level: Level::Hard, seed: 1, limit: Limit::Own, game: game("b1") };
    let reply = Reply::Move { mv: "a1xc1".parse().unwrap(), hopes_to_win: true };
    assert_eq!(replies_to(&request.to_string()), [reply]);
}

#[test]
fn the_hope_stands_beside_the_move_and_may_be_left_out() {
    let reply = |hopes_to_win| Reply::Move { mv: "a1xc1".parse().unwrap(), hopes_to_win };
    let text = r#"{"reply":{"move":"a1xc1"},"hopesToWin":false}"#;
    assert_eq!(reply(false).to_string(), text);
    assert_eq!(Reply::parse(text), Some(reply(false)));
    assert_eq!(Reply::parse(r#"{"reply":{"move":"a1xc1"}}"#), Some(reply(true)));
}

fn search(service: &mut Service, game: &Game, level: Level, seed: u32) -> (Move, bool) {
    let request = Request::Search { level, seed, limit: Limit::Nodes(5000), game: game.clone() };
    match ask(service, &request.to_string()).pop() {
        Some(Reply::Move { mv, hopes_to_win }) => (mv, hopes_to_win),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_level_hopes_in_the_opening_and_in_a_win_but_not_in_a_loss() {
    let service = &mut master();
    for level in Level::ALL {
        let mut hopes = |fen: &str| {
            search(service, &Game::new(fen.parse().unwrap(), Repetition::Draw), level, 1).1
        };
        for open in ["T3T/5/5/5/T3T g 20 0", "T3T/5/5/5/T1G1T t 19 0", "T3T/5/5/5/T3T g 18 2"] {
            assert!(hopes(open), "{level}: {open}");
        }
        assert!(hopes("T3T/5/5/1G3/T3T t 15 4"), "{level}");
        // The first rung does not look as far as the reply.
        assert!(!hopes("T3T/3G1/5/GG3/T3T g 13 4") || level == Level::Rung1, "{level}");
    }
}

#[test]
fn master_gives_up_hope_of_a_drawn_game_only_after_thirty_idle_moves() {
    let service = &mut master();
    let start = "GGTGG/G1TT1/GG1GG/G1GGG/GGGTG g 0 3".parse().unwrap();
    let mut game = Game::new(start, Repetition::Draw);
    let mut idle = 0;
    while idle < 40 {
        let (mv, hopes) = search(service, &game, Level::Master, 1);
        assert_eq!(hopes, idle < 30, "{game:?}");
        idle = if mv.captured().is_some() { 0 } else { idle + 1 };
        game.play(mv).unwrap();
    }
}

#[test]
fn a_side_that_has_given_up_hope_seldom_wins() {
    let service = &mut Service::default();
    let mut given_up = 0;
    let mut won = 0;
    for round in 0..100 {
        let level = [Level::Normal, Level::Rung6][round as usize % 2];
        let mut game = Game::default();
        let mut hopeless = Vec::new();
        while game.outcome().is_none() {
            let (mv, hopes) =
                search(service, &game, level, round << 16 | game.moves().len() as u32);
            let side = game.position().turn();
            if !hopes && !hopeless.contains(&side) {
                hopeless.push(side);
            }
            game.play(mv).unwrap();
        }
        let winner = game.outcome().unwrap().winner();
        given_up += hopeless.len();
        won += usize::from(winner.is_some_and(|winner| hopeless.contains(&winner)));
    }
    assert!(given_up >= 80 && 10 * won <= given_up, "{won} of {given_up}");
}

#[test]
fn a_review_reports_its_progress_and_then_every_position() {
    for (mut service, critical_count) in [(Service::default(), 0), (master(), 4)] {
        let replies = ask(&mut service, &Request::Review(game("c1 a5-b4 c3 b4xd2")).to_string());
        let [progress @ .., Reply::Review { review, inaccuracies, critical }] = replies.as_slice()
        else {
            panic!("no review in {replies:?}")
        };
        let percent = |reply: &Reply| match reply {
            &Reply::Progress(percent) => percent,
            other => panic!("{other:?} before the review"),
        };
        let percents: Vec<_> = progress.iter().map(percent).collect();
        assert!(
            percents.len() >= 5 && percents.is_sorted() && percents.ends_with(&[100]),
            "{percents:?}"
        );
        assert_eq!((review.verdicts.len(), critical.len()), (5, critical_count));
        assert!(inaccuracies.iter().any(|found| found.index == 2), "{inaccuracies:?}");
    }
}

#[test]
fn a_move_is_explained_with_its_values_only_where_there_is_data() {
    let position = "GTGGG/TGGGG/GGTGG/GG1TG/GGGGG g 0 0".parse().unwrap();
    let request = Request::Explain(Question {
        position,
        played: "b2-c2".parse().unwrap(),
        mistake: None,
        better: None,
    });
    for (mut service, value) in [(Service::default(), None), (master(), Some(Value::Win))] {
        let Some(Reply::Explanation(found)) = ask(&mut service, &request.to_string()).pop() else {
            panic!()
        };
        assert_eq!((found.before, found.after), (value, value));
        assert_eq!(
            found.reason.map(|reason| (reason.kind, reason.count)),
            Some((Kind::SacrificesToTrap, 3))
        );
    }
}

#[test]
fn an_analysis_goes_on_from_request_to_request_even_if_the_clock_races() {
    let service = &mut master();
    for position in ["2G1G/3TG/T2GT/G2T1/GGG1G g 9 2".parse().unwrap(), Position::START] {
        let is_complete = |_| match ask(service, &Request::Analyse(position).to_string()).pop() {
            Some(Reply::Analysis(analysis)) if analysis.position == position => {
                analysis.is_complete
            }
            other => panic!("{other:?}"),
        };
        assert!((0..5000).any(is_complete));
    }
}

#[test]
fn a_review_arrives_as_it_was_sent() {
    let moves = |line| game(line).moves().to_vec();
    let verdict = |winner, exact, lean| Verdict { winner, exact, lean };
    let review = Review {
        verdicts: vec![
            verdict(None, false, 3),
            verdict(Some(Side::Tigers), true, -100),
            verdict(Some(Side::Goats), false, 100),
        ],
        turning_points: vec![
            TurningPoint {
                index: 0,
                better: moves("c1")[0],
                keeping: moves("c1"),
                punishment: moves("b1 a1xc1"),
            },
            TurningPoint {
                index: 300,
                better: moves("a3")[0],
                keeping: moves("a3"),
                punishment: Vec::new(),
            },
        ],
    };
    let inaccuracies = vec![Inaccuracy::new(1, moves("c5")[0])];
    let reply = Reply::Review { review, inaccuracies, critical: vec![true, false] };
    assert_eq!(Reply::parse(&reply.to_string()), Some(reply));
}

#[test]
fn what_cannot_be_answered_is_refused() {
    let sound = concat!(
        r#"{"search":{"level":"hard","seed":1,"limit":"own","#,
        r#""game":{"start":"T3T/5/5/5/T3T g 20 0","repetition":"draw","moves":[]}}}"#
    );
    assert!(matches!(replies_to(sound)[..], [Reply::Move { .. }]));
    let explain = r#"{"explain":{"position":"T3T/5/5/5/T3T g 20 0","played":"c3","mistake":null,"better":null}}"#;
    assert!(matches!(replies_to(explain)[..], [.., Reply::Explanation(_)]));
    for (why, request) in [
        ("it is empty", String::new()),
        ("it is cut short", sound[..40].to_owned()),
        ("a field is missing", sound.replace(r#""seed":1,"#, "")),
        ("a move is illegal", sound.replace("[]", r#"["a1"]"#)),
        ("the game is over", sound.replace("g 20 0", "g 15 5")),
        ("Master has no data", sound.replace("hard", "master")),
        ("an analysis has no data", Request::Analyse(Position::START).to_string()),
        ("the move to explain is illegal", explain.replace("c3", "a1")),
    ] {
        assert_eq!(replies_to(&request), [Reply::Refused], "{why}");
    }
}
