//! UGI under a match runner, and under a script that pipes its commands.

mod support;

use baghchal::Game;
use support::{Runner, succeeds};

const FIFTH_CAPTURE: &str = "position fen T3T/5/2G2/1T3/4T t 15 4";
const SHUFFLE: &str = "position fen T1GGT/GGGGG/GGGGG/GGGGG/T1GGT t 0 1 moves";

fn piped(script: &(impl AsRef<[u8]> + ?Sized)) -> Vec<String> {
    succeeds(&["ugi"], script).lines().map(str::to_owned).collect()
}

fn best_moves(replies: &[String]) -> Vec<&str> {
    replies.iter().filter_map(|reply| reply.strip_prefix("bestmove ")).collect()
}

#[test]
fn the_handshake_lists_both_options() {
    let replies = piped("ugi\r\n\n  isready \r\n");
    assert!(replies[2].starts_with("option name Level type combo default master"));
    assert!(replies[3].starts_with("option name Repetition"));
    assert_eq!(replies[4..], ["ugiok", "readyok"]);
}

#[test]
fn the_level_may_be_any_rung() {
    let listed = piped("ugi\n").remove(2);
    for number in 1..=10 {
        assert!(format!("{listed} ").contains(&format!(" var rung{number} ")), "{listed}");
        let replies =
            piped(&format!("setoption name Level value rung{number}\n{FIFTH_CAPTURE}\ngo\n"));
        assert!(replies[0].starts_with("info depth"), "{replies:?}");
        assert_eq!(best_moves(&replies).len(), 1, "{replies:?}");
        // UGI takes no seed, and Easy plays some moves at random. crates/engine tests it with seeds.
        let is_easy = number == 2;
        assert!(is_easy || best_moves(&replies) == ["b2xd4"], "{replies:?}");
    }
    let replies =
        piped("setoption name Level value rung1\nsetoption name Level value rung11\ngo depth 9\n");
    assert!(
        replies[0].starts_with("info string") && replies[0].contains("rung1 to rung10"),
        "{replies:?}"
    );
    assert!(
        replies[1].starts_with("info depth 1 ") && replies[2].starts_with("bestmove"),
        "{replies:?}"
    );
}

#[test]
fn a_runner_plays_a_whole_game_on_the_clock() {
    let mut runner = Runner::start();
    let mut game = Game::default();
    let mut position = String::from("position startpos moves");
    while runner.value(&format!("{position}\nquery gameover"), "response") == "false" {
        assert_eq!(
            runner.value("query p1turn", "response"),
            (game.moves().len() % 2 == 0).to_string()
        );
        let best = runner.value("go p1time 100 p2time 0 p1inc 0 p2inc 10", "bestmove");
        game.play(best.parse().unwrap()).unwrap();
        position += &format!(" {best}");
    }
    assert!(game.outcome().is_some());
    assert_ne!(runner.value("query result", "response"), "none");
}

#[test]
fn each_iteration_is_reported() {
    let replies = piped("setoption name Level value hard\ngo depth 3\n");
    for (depth, reply) in ["1", "2", "3"].into_iter().zip(&replies) {
        let words: Vec<_> = reply.split(' ').collect();
        assert!(
            matches!(words[..], ["info", "depth", d, "nodes", _, "time", _, "score", "cp", _, "pv", _, ..] if d == depth)
        );
    }
    assert_eq!((replies.len(), best_moves(&replies).len()), (4, 1));
}

#[test]
fn a_proved_win_is_a_mate_and_a_finished_game_has_no_move() {
    let mut runner = Runner::start();
    let replies = runner.ask(&format!("{FIFTH_CAPTURE}\ngo"), "bestmove");
    assert!(replies[replies.len() - 2].ends_with("score mate 1 pv b2xd4"), "{replies:?}");
    let replies = runner.ask(&format!("{FIFTH_CAPTURE} moves b2xd4\ngo"), "bestmove");
    assert_eq!(replies, ["info string the game is over", "bestmove none"]);
    assert_eq!(runner.value("query result", "response"), "p2win");
    assert_eq!(runner.value("uginewgame\nquery result", "response"), "none");
}

#[test]
fn a_search_answers_isready_and_stop() {
    let mut runner = Runner::start();
    // Master has the opening in its tables, and would answer a timed search there at once.
    let timed = "setoption name Level value hard\ngo movetime 100000000";
    for go in ["go infinite", timed, &format!("{FIFTH_CAPTURE}\ngo infinite")] {
        runner.ask(go, "info depth");
        assert!(best_moves(&runner.ask("isready", "readyok")).is_empty());
        assert_ne!(runner.value("stop", "bestmove"), "none");
    }
    assert_eq!(runner.ask("stop\nisready", "readyok"), ["readyok"]);
}

#[test]
fn piped_searches_are_all_answered_in_order() {
    let replies =
        piped(&format!("go nodes 5000\n{FIFTH_CAPTURE}\ngo depth 2\nuginewgame\ngo infinite"));
    assert!(
        matches!(best_moves(&replies)[..], [first, "b2xd4", last] if first.len() == 2 && last.len() == 2)
    );
}

#[test]
fn quit_ends_any_search_and_reads_no_further() {
    let replies = piped("go infinite\ngo movetime 100000000\nquit\nisready\n");
    assert_eq!(best_moves(&replies).len(), 2);
    assert!(!replies.contains(&"readyok".to_owned()));
}

#[test]
fn the_repetition_rule_can_be_set() {
    let twice = SHUFFLE.to_owned() + &" a1-b1 c5-b5 b1-a1 b5-c5".repeat(2);
    let mut runner = Runner::start();
    assert_eq!(runner.value(&format!("{twice}\nquery result"), "response"), "draw");
    let replies = runner.ask(
        &format!("uginewgame\nsetoption name Repetition value forbid\n{twice}"),
        "info string",
    );
    assert!(replies[0].ends_with("this would repeat the position a third time"));
    let replies = runner.ask(
        &format!("uginewgame\nsetoption name Repetition value strict\n{twice}"),
        "info string",
    );
    assert!(replies[0].ends_with("this would repeat an earlier position"));
}

#[test]
fn a_bad_line_is_explained_and_changes_nothing() {
    let bad: [&[u8]; 10] = [
        b"hello",
        b"\xFF\xFE\0",
        b"position",
        b"position startpos c3",
        b"position startpos moves c3 c3",
        b"position startpos moves z9",
        b"position fen T3T/5/5/5/T3T g 19 0",
        b"setoption name Level value expert",
        b"setoption name Hash value 16",
        b"query winner",
    ];
    let script = [FIFTH_CAPTURE.as_bytes(), &bad.join(&b'\n'), b"go depth 1"].join(&b'\n');
    let replies = piped(&script);
    assert!(
        replies[..bad.len()].iter().all(|reply| reply.starts_with("info string ")),
        "{replies:?}"
    );
    assert_eq!(best_moves(&replies), ["b2xd4"]);
}

#[test]
fn every_go_gets_a_best_move() {
    let mut runner = Runner::start();
    let replies = runner
        .ask(&format!("{FIFTH_CAPTURE}\ngo p1time 1000 p2time 1000 movestogo 20"), "bestmove");
    assert!(!replies.iter().any(|reply| reply.starts_with("info string")), "{replies:?}");
    let too_long = format!("go{}", " depth 1".repeat(10_000));
    for go in [
        "go depth",
        "go depth 0",
        "go nodes -1",
        "go movetime soon",
        "go searchmoves a1 b2",
        &too_long,
    ] {
        let replies = runner.ask(go, "bestmove");
        assert!(replies[0].starts_with("info string "), "{replies:?}");
        assert_eq!(best_moves(&replies), ["b2xd4"]);
    }
}

#[test]
fn a_line_has_a_length_limit() {
    let padded = |length: usize| format!("isready{}\n", " ".repeat(length - "isready".len()));
    let replies = piped(&[padded(65_536), padded(65_537), padded(3_000_000), padded(7)].concat());
    let refusal = "info string the line is longer than 65536 bytes";
    assert_eq!(replies, ["readyok", refusal, refusal, "readyok"]);
}
