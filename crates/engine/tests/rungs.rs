//! The six levels that have no name. The solver's tests play the matches between rungs.

mod support;

use std::collections::HashSet;

use baghchal::Repetition::Draw;
use baghchal::{Engine, Game, Host, Level, Limits, Move, NotationError, Report, Side};
use support::{Timeless, game};

fn handicapped() -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(|rung| !rung.is_named())
}

fn think(game: &Game, rung: Level, seed: u64) -> Report {
    Engine::new().search(game, rung, Limits::default(), seed, &mut Timeless).unwrap()
}

#[test]
fn rungs_are_numbered_named_and_rated_in_order() {
    let names =
        ["rung1", "easy", "rung3", "rung4", "normal", "rung6", "rung7", "rung8", "hard", "master"];
    for ((number, rung), name) in (1..).zip(Level::ALL).zip(names) {
        assert_eq!(
            (Level::new(number), rung.number(), rung.to_string()),
            (Some(rung), number, name.to_owned())
        );
        assert_eq!([name.parse(), format!("rung{number}").parse()], [Ok(rung); 2]);
        assert_eq!(rung.is_named(), !name.starts_with("rung"));
    }
    assert!(
        Level::ALL.is_sorted_by(|lower, higher| lower < higher && lower.rating() < higher.rating())
    );
    assert_eq!([0, 11].map(Level::new), [None; 2]);
    for name in ["", "3", "rung", "rung0", "rung03", "rung+3", "rung11", "rungeasy"] {
        assert_eq!(name.parse::<Level>(), Err(NotationError::Level), "{name}");
    }
}

#[test]
fn a_slow_device_gets_the_same_play() {
    struct Slow;
    impl Host for Slow {
        fn elapsed_ms(&mut self) -> u64 {
            3_600_000
        }
    }
    let game = game("T3T/5/5/5/T3T g 20 0", Draw, "a3 a1-b2 c1 b2-c3");
    let mut engine = Engine::new();
    for rung in handicapped() {
        assert_eq!(
            engine.search(&game, rung, Limits::default(), 5, &mut Slow),
            Ok(think(&game, rung, 5))
        );
    }
}

#[test]
fn limits_can_weaken_a_rung_but_never_strengthen_it() {
    let game = Game::default();
    for rung in handicapped() {
        let search = |limits| Engine::new().search(&game, rung, limits, 5, &mut Timeless).unwrap();
        for limits in [
            Limits::unlimited(),
            Limits::default().with_nodes(1 << 30),
            Limits::default().with_millis(9),
        ] {
            assert_eq!(search(limits), think(&game, rung, 5), "{rung}");
        }
        assert_eq!(search(Limits::default().with_depth(1)).depth(), 1);
    }
}

#[test]
fn the_seed_varies_the_play() {
    for rung in handicapped() {
        let openings: HashSet<_> =
            (0..20).map(|seed| think(&Game::default(), rung, seed).best_move()).collect();
        assert!(openings.len() >= 3, "{rung}");
    }
}

/// The higher rungs see far enough to give up a goat for a reason, or to know that one is lost
/// anyway.
#[test]
fn the_lowest_rungs_never_leave_a_goat_to_be_captured_if_they_can_help_it() {
    for rung in [Level::Rung1, Level::Rung3] {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut chances = 0;
        for _ in 0..100 {
            let mut game = Game::default();
            while game.outcome().is_none() {
                let position = game.position();
                let mv = think(&game, rung, rng.u64(..)).best_move();
                if position.turn() == Side::Goats && position.goats_in_hand() > 0 {
                    let is_safe =
                        |mv: Move| position.play(mv).unwrap().threatened_goats().is_empty();
                    let safe = game.legal_moves().into_iter().filter(|&mv| is_safe(mv)).count();
                    chances += usize::from(0 < safe && safe < game.legal_moves().len());
                    let is_forced = || faces_a_fork_after_every_safe_move(&game);
                    assert!(
                        is_safe(mv) || safe == 0 || rung > Level::Rung1 && is_forced(),
                        "{rung}: {position} {mv}"
                    );
                }
                game.play(mv).unwrap();
            }
        }
        assert!(chances > 500, "{rung}: {chances}");
    }
}

fn faces_a_fork_after_every_safe_move(game: &Game) -> bool {
    let after = game.legal_moves().into_iter().map(|mv| game.position().play(mv).unwrap());
    after.filter(|next| next.threatened_goats().is_empty()).all(|next| {
        next.moves().into_iter().map(|reply| next.play(reply).unwrap()).any(|fork| {
            let saves = |mv| fork.play(mv).unwrap().threatened_goats().is_empty();
            !fork.moves().into_iter().any(saves)
        })
    })
}

/// How many of 60 seeds choose this move.
fn times_chosen(game: &Game, rung: Level, mv: &str) -> usize {
    (0..60).filter(|&seed| think(game, rung, seed).best_move().to_string() == mv).count()
}

#[test]
fn the_lowest_rung_often_overlooks_a_diagonal_jump_unless_it_wins() {
    let times = |fen, mv| times_chosen(&game(fen, Draw, ""), Level::Rung1, mv);
    assert_eq!(times("T3T/5/5/5/TG2T t 19 0", "a1xc1"), 60);
    assert!((1..30).contains(&times("T3T/5/5/1G3/T3T t 19 0", "a1xc3")));
    assert_eq!(times("T3T/5/5/1G3/T3T t 15 4", "a1xc3"), 60);
}

#[test]
fn a_low_rung_turns_back_only_if_it_has_nothing_else() {
    let free = game("T3T/5/5/5/T3T g 20 0", Draw, "c5 a1-a2 e3");
    // Three tigers are shut in, and the fourth has only the point that it came from.
    let cramped = game("TGGGT/GGGGG/GGGGG/GGGGG/T2GT t 0 1", Draw, "a1-b1 c2-c1");
    for rung in [Level::Rung1, Level::Easy, Level::Rung3, Level::Rung4] {
        assert_eq!(times_chosen(&free, rung, "a2-a1"), 0, "{rung}");
        assert_eq!(times_chosen(&cramped, rung, "b1-a1"), 60, "{rung}");
    }
}
