//! `baghchal-review`.

use baghchal::{Engine, Game, Host, Move, Side};
use baghchal_review::{Review, TurningPoint, Verdict, review};

use crate::support::{Data, StoppedClock, game};

// The traits that each type implements.
const _: () = {
    implement!(Review, TurningPoint: Data);
    implement!(Verdict: Data + Copy);
};

// The signatures of functions, and the types of fields.
const _: () = {
    let _: fn(&mut Engine, &Game, &mut dyn Host, fn(usize, usize)) -> Review = review;
    let _: fn(Vec<Verdict>, Vec<TurningPoint>) -> Review =
        |verdicts, turning_points| Review { verdicts, turning_points };
    let _: fn(Option<Side>, bool, i8) -> Verdict = |winner, exact, lean| Verdict { winner, exact, lean };
    let _: fn(usize, Move, Vec<Move>, Vec<Move>) -> TurningPoint =
        |index, better, keeping, punishment| TurningPoint { index, better, keeping, punishment };
};

#[test]
fn a_review_judges_every_position_and_reports_its_progress() {
    let mut steps = Vec::new();
    let progress = |done: usize, total: usize| steps.push((done, total));
    let Review { verdicts, turning_points } = review(&mut Engine::new(), &game("c1"), &mut StoppedClock, progress);
    assert!(matches!(verdicts[..], [Verdict { winner: None, exact: _, lean: -49..=49 }, _]), "{verdicts:?}");
    assert_eq!(turning_points, []);
    assert!(steps.last().is_some_and(|(done, total)| done == total));
}
