//! Holds the general advice of the course and the tips to the exact values. `--nocapture` prints
//! the figures.

use std::path::Path;

use baghchal::internals::after;
use baghchal::{Point, Position, Side, Value};
use baghchal_coach::board::{EDGE, bit, gaps, holes, is_safe, tiger_steps};

use crate::derive::puzzles::line::Turn;
use crate::derive::puzzles::theme::EARLY;
use crate::reference::{Row, read_rows};

const CORNERS: u32 = 0b10001_00000_00000_00000_10001;

type Test = fn(&Turn) -> bool;

/// Each piece of advice, with the moves among which it chooses, and those that follow it.
const ADVICE: [(&str, Test, Test); 11] = [
    (
        "leave no goat to be jumped",
        |turn| turn.before.turn() == Side::Goats,
        |turn| is_safe(&turn.after),
    ),
    (
        "begin on the edge",
        |turn| is_safe_move(turn) && turn.before.goats_in_hand() >= EARLY,
        |turn| lands(turn, EDGE),
    ),
    (
        "take a corner",
        |turn| is_safe_move(turn) && turn.mv.origin().is_none(),
        |turn| lands(turn, CORNERS),
    ),
    ("close the gaps", is_safe_move, |turn| {
        gaps(&turn.after).count_ones() < gaps(&turn.before).count_ones()
    }),
    ("make a hole", is_safe_move, |turn| hole_count(&turn.after) > hole_count(&turn.before)),
    ("keep your holes", is_safe_move, |turn| hole_count(&turn.after) >= hole_count(&turn.before)),
    ("keep a tiger shut in", is_safe_move, |turn| {
        turn.after.trapped_tigers().len() >= turn.before.trapped_tigers().len()
    }),
    ("capture", |turn| turn.before.turn() == Side::Tigers, |turn| turn.mv.captured().is_some()),
    ("threaten two goats", is_tigers_step, |turn| turn.after.threatened_goats().len() >= 2),
    ("gain room", is_tigers_step, |turn| tiger_steps(&turn.after) > tiger_steps(&turn.before)),
    ("take a point with diagonals", is_tigers_step, |turn| {
        turn.mv.target().index().is_multiple_of(2)
    }),
];

fn is_safe_move(turn: &Turn) -> bool {
    turn.before.turn() == Side::Goats && is_safe(&turn.after)
}

fn is_tigers_step(turn: &Turn) -> bool {
    turn.before.turn() == Side::Tigers && turn.mv.captured().is_none()
}

fn lands(turn: &Turn, points: u32) -> bool {
    bit(turn.mv.target()) & points != 0
}

fn hole_count(position: &Position) -> u32 {
    holes(position).count_ones()
}

/// The sum of the distances between the tigers, along files and ranks.
fn spread(position: &Position) -> u32 {
    let apart = |one: Point, other: Point| {
        one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank())
    };
    position
        .tigers()
        .flat_map(|one| position.tigers().map(move |other| u32::from(apart(one, other))))
        .sum()
}

fn rows() -> Vec<Row> {
    read_rows(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data/tuning-positions.tsv"))
        .unwrap()
}

/// By how many percentage points a move that follows the advice is likelier to keep the value than
/// one that does not, over the positions that offer both.
fn gain(rows: &[Row], (name, applies, follows): (&str, Test, Test)) -> f64 {
    let shares = |row: &Row| {
        let turns = row.moves.iter().map(|&(mv, _)| Turn {
            before: row.position,
            mv,
            after: after(&row.position, mv),
        });
        let (following, others): (Vec<_>, Vec<_>) = turns.filter(applies).partition(follows);
        let share = |turns: &[Turn]| {
            100.0 * turns.iter().filter(|turn| row.keeps_value(turn.mv)).count() as f64
                / turns.len() as f64
        };
        if following.is_empty() || others.is_empty() {
            return None;
        }
        Some([share(&following), share(&others)])
    };
    let shares: Vec<_> = rows.iter().filter_map(shares).collect();
    let [following, others] =
        [0, 1].map(|at| shares.iter().map(|pair| pair[at]).sum::<f64>() / shares.len() as f64);
    println!("{name}: {following:.0}% against {others:.0}%, in {} positions", shares.len());
    following - others
}

#[test]
fn each_piece_of_advice_helps_to_keep_the_value() {
    let rows = rows();
    for advice in ADVICE {
        assert!(gain(&rows, advice) >= 5.0, "{}", advice.0);
    }
}

#[test]
fn distance_between_the_tigers_is_no_help_by_itself() {
    assert!(
        gain(
            &rows(),
            ("move apart", is_tigers_step, |turn| spread(&turn.after) > spread(&turn.before))
        ) < 5.0
    );
}

#[test]
fn the_goats_can_win_with_up_to_four_captured() {
    let won: Vec<_> = rows()
        .into_iter()
        .filter(|row| (row.position.turn(), row.value) == (Side::Goats, Value::Win))
        .collect();
    assert!((0..5).all(|captured| won.iter().any(|row| row.position.goats_captured() == captured)));
}
