//! The opening guide, read as the page reads it, without the solution.

use std::collections::BTreeSet;

use baghchal::internals::{canonical_key, transform};
use baghchal::{Move, Point, Position, Side, Value};

use crate::course::texts;
use crate::task::{Judge, follow};

const PLANS: &str = include_str!("../../../../data/openings/plans.tsv");
const LINES: &str = include_str!("../../../../data/openings/lines.tsv");
const ENGLISH: &str = include_str!("../../../../web/texts/en/openings.txt");
const NEPALI: &str = include_str!("../../../../web/texts/ne/openings.txt");
const REFERENCE: &str = include_str!("../../../../tests/data/graded-positions.tsv");

/// In the tigers' rising order of liking.
const GRADES: &str = "G01234T";

struct Plan {
    id: &'static str,
    side: Side,
    /// For each of the side's first turns, the moves that belong to the plan.
    signs: Vec<Vec<Move>>,
    first: Vec<Move>,
    /// The main line is the first.
    lines: Vec<Line>,
}

struct Line {
    kind: &'static str,
    from: usize,
    grade: char,
    /// From the start of the game.
    moves: Vec<Move>,
    choices: Vec<&'static str>,
}

/// A position, the move that the plan plays in it, and the grade of every move.
type Turn = (Position, Move, Vec<(Move, char)>);

fn moves(text: &str, separator: char) -> Vec<Move> {
    text.split(separator).map(|mv| mv.parse().unwrap()).collect()
}

fn rows<const COLUMNS: usize>(file: &'static str, header: &str) -> Vec<[&'static str; COLUMNS]> {
    assert_eq!(file.lines().next(), Some(header));
    let columns = |row: &'static str| row.split('\t').collect::<Vec<_>>().try_into().unwrap();
    file.lines().skip(1).map(columns).collect()
}

fn plans() -> Vec<Plan> {
    let mut plans = Vec::new();
    for [id, side, signs, first, _] in rows(PLANS, "id\tside\tsigns\tfirst\tpoints") {
        plans.push(Plan {
            id,
            side: if side == "goats" { Side::Goats } else { Side::Tigers },
            signs: signs.split(' ').map(|sign| moves(sign, '/')).collect(),
            first: moves(first, ' '),
            lines: Vec::new(),
        });
    }
    let header = "plan\tkind\tfrom\tgrade\tchances\tmoves\tchoices";
    for [id, kind, from, grade, _, own, choices] in rows(LINES, header) {
        let lines = &mut plans.iter_mut().find(|plan| plan.id == id).unwrap().lines;
        assert_eq!(kind == "main", lines.is_empty(), "{id}");
        let from = from.parse().unwrap();
        let shared = lines.first().map_or(&[][..], |main| &main.moves[..from]);
        let moves = [shared, &moves(own, ' ')].concat();
        let choices = choices.split_whitespace().collect();
        lines.push(Line { kind, from, grade: grade.parse().unwrap(), moves, choices });
    }
    plans
}

impl Line {
    /// The start, then the position after each move. Each move must be legal.
    fn positions(&self) -> Vec<Position> {
        follow(Position::START, &self.moves)
    }

    /// Each turn of `side` after the shared moves.
    fn turns(&self, side: Side) -> Vec<Turn> {
        let played = self.positions().into_iter().zip(self.moves.clone()).skip(self.from);
        let own: Vec<_> = played.filter(|(position, _)| position.turn() == side).collect();
        assert_eq!(own.len(), self.choices.len(), "{:?}", self.moves);
        let mut turns = Vec::new();
        for ((position, mv), grades) in own.into_iter().zip(&self.choices) {
            let mut legal: Vec<_> = position.moves().into_iter().collect();
            legal.sort_by_key(Move::to_string);
            assert_eq!(legal.len(), grades.len(), "{position}");
            turns.push((position, mv, legal.into_iter().zip(grades.chars()).collect()));
        }
        turns
    }
}

impl Plan {
    fn lines(&self, kind: &str) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.kind == kind)
    }

    fn turns(&self) -> Vec<Turn> {
        let drilled = self.lines("main").chain(self.lines("reply"));
        drilled.flat_map(|line| line.turns(self.side)).collect()
    }

    /// Whether the side's first moves in a game show the signs, under some symmetry.
    fn is_followed_by(&self, game: &[Move]) -> bool {
        let own: Vec<_> =
            game.iter().skip(usize::from(self.side == Side::Tigers)).step_by(2).collect();
        let ends = |mv: Move, symmetry| {
            let image = |point: Point| transform(1 << point.index(), symmetry);
            (mv.origin().map(image), image(mv.target()))
        };
        let shows = |symmetry| {
            let mut turns = self.signs.iter().zip(&own);
            turns.all(|(sign, &&mv)| sign.iter().any(|&one| ends(one, 0) == ends(mv, symmetry)))
        };
        own.len() >= self.signs.len() && (0..8).any(shows)
    }
}

/// The plans of `side` with the most signs, among those that a game shows.
fn named(plans: &[Plan], side: Side, game: &[Move]) -> Vec<&'static str> {
    let followed: Vec<_> =
        plans.iter().filter(|plan| plan.side == side && plan.is_followed_by(game)).collect();
    let most = followed.iter().map(|plan| plan.signs.len()).max();
    followed.iter().filter(|plan| Some(plan.signs.len()) == most).map(|plan| plan.id).collect()
}

/// How much `side` likes a grade.
fn liking(grade: char, side: Side) -> usize {
    let index = GRADES.find(grade).unwrap();
    if side == Side::Tigers { index } else { 6 - index }
}

fn value(grade: char, side: Side) -> Value {
    match liking(grade, side) {
        0 => Value::Loss,
        6 => Value::Win,
        _ => Value::Draw,
    }
}

#[test]
fn both_sides_have_plans_for_ten_placements_with_replies_and_traps() {
    let plans = plans();
    assert!((6..=10).contains(&plans.len()));
    for side in [Side::Goats, Side::Tigers] {
        assert!(plans.iter().filter(|plan| plan.side == side).count() >= 3);
    }
    assert!(PLANS.len() + LINES.len() < 25_000);
    for plan in &plans {
        let main = &plan.lines[0];
        assert!(main.moves.starts_with(&plan.first), "{}", plan.id);
        assert_eq!(main.choices.len(), 10, "{}", plan.id);
        assert!(plan.lines("trap").count() >= 1, "{}", plan.id);
        for (from, position) in main.positions()[..main.moves.len()].iter().enumerate() {
            let branches = plan.lines("reply").filter(|line| line.from == from);
            let keys: Vec<_> = branches
                .chain([main])
                .map(|line| canonical_key(&line.positions()[from + 1]))
                .collect();
            assert_eq!(keys.len() > 1, position.turn() != plan.side, "{}: {from}", plan.id);
            assert_eq!(keys.len(), BTreeSet::from_iter(&keys).len(), "{}: {from}", plan.id);
        }
    }
}

#[test]
fn a_plans_move_has_the_best_grade_unless_it_is_the_first_of_the_game() {
    for plan in plans() {
        for line in plan.lines("main").chain(plan.lines("reply")) {
            for (position, mv, choices) in line.turns(plan.side) {
                assert!(choices.contains(&(mv, line.grade)), "{mv} in {position}");
                let best = choices.iter().map(|&(_, grade)| liking(grade, plan.side)).max();
                let is_best = best == Some(liking(line.grade, plan.side));
                assert!(is_best || position == Position::START, "{mv} in {position}");
            }
        }
    }
}

#[test]
fn a_trap_costs_the_side_that_falls_in_and_the_goats_see_a_capture() {
    for plan in plans() {
        let main = &plan.lines[0];
        for trap in plan.lines("trap") {
            let positions = trap.positions();
            let before = positions[trap.from];
            let side = before.turn();
            assert!(liking(trap.grade, side) < liking(main.grade, side), "{before}");
            assert!(trap.choices.is_empty() && trap.moves.len() >= trap.from + 2, "{before}");
            if side == Side::Goats {
                assert!(trap.moves.last().unwrap().captured().is_some(), "{before}");
            }
            if side == plan.side {
                let (.., choices) = &main.turns(side)[trap.from / 2];
                assert!(choices.contains(&(trap.moves[trap.from], trap.grade)), "{before}");
            }
        }
    }
}

#[test]
fn a_main_line_is_named_as_its_own_plan_and_every_first_placement_has_a_name() {
    let plans = plans();
    for plan in &plans {
        assert_eq!(named(&plans, plan.side, &plan.lines[0].moves), [plan.id]);
    }
    for first in Position::START.moves() {
        assert_eq!(named(&plans, Side::Goats, &[first]).len(), 1, "{first}");
        let placed = Position::START.play(first).unwrap();
        for reply in placed.moves().into_iter().filter(|mv| mv.captured().is_none()) {
            assert_eq!(named(&plans, Side::Tigers, &[first, reply]).len(), 1, "{first} {reply}");
        }
    }
}

#[test]
fn the_choices_agree_with_the_reference_wherever_both_have_a_position() {
    let reference = rows(REFERENCE, "position\tgrade\tmoves");
    let mut compared = BTreeSet::new();
    for (position, _, choices) in plans().iter().flat_map(Plan::turns) {
        let fen = position.to_string();
        if let Some([.., expected]) = reference.iter().find(|[listed, _, _]| *listed == fen) {
            let found: BTreeSet<_> =
                choices.iter().map(|(mv, grade)| format!("{mv}={grade}")).collect();
            assert_eq!(found, expected.split(' ').map(str::to_owned).collect(), "{fen}");
            compared.insert(fen);
        }
    }
    // The start, and each of the five first moves.
    assert!(compared.len() >= 6, "{compared:?}");
}

#[test]
fn masters_data_gives_each_line_and_each_choice_the_value_of_its_grade() {
    let judge = &mut Judge::new();
    for plan in plans() {
        for line in &plan.lines {
            for position in &line.positions()[line.from + 1..] {
                assert_eq!(judge.value(position), value(line.grade, position.turn()), "{position}");
            }
        }
        for (position, _, choices) in plan.turns() {
            for (mv, grade) in choices {
                assert_eq!(
                    judge.left_by(&position, mv),
                    value(grade, plan.side),
                    "{mv} in {position}"
                );
            }
        }
    }
}

#[test]
fn both_languages_explain_each_plan_by_the_same_points() {
    let points = |text: &'static str| -> BTreeSet<_> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        words.filter(|word| word.parse::<Point>().is_ok()).collect()
    };
    assert_eq!(texts(ENGLISH).len(), texts(NEPALI).len());
    for ((key, english), (_, nepali)) in texts(ENGLISH).into_iter().zip(texts(NEPALI)) {
        assert_eq!(points(english), points(nepali), "{key}");
    }
}
