use std::collections::BTreeSet;

use baghchal::internals::distance;
use baghchal::{Game, Level, Limits, Move, Point, Repetition, Side, Value};
use baghchal_coach::board::{bit, holes};
use baghchal_coach::check::is_true_difference;
use baghchal_coach::{Contrast, Question, explain_by_search};

use crate::task::{GOAT_THEMES, HEADER, Judge, TIGER_THEMES, Task, Timeless};

const FILE: &str = include_str!("../../../../data/course/course.tsv");
const ENGLISH: &str = include_str!("../../../../data/course/en.txt");
const NEPALI: &str = include_str!("../../../../data/course/ne.txt");

struct Exercise {
    id: &'static str,
    marks: &'static str,
    against: Option<Level>,
    task: Task,
}

fn entries() -> Vec<Exercise> {
    assert_eq!(FILE.lines().next().unwrap(), format!("id\tmarks\tagainst\t{HEADER}"));
    let parse = |row: &'static str| {
        let [id, marks, against, rest] = row.splitn(4, '\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        Exercise {
            id,
            marks,
            against: (!against.is_empty()).then(|| against.parse().unwrap()),
            task: Task::parse(rest),
        }
    };
    FILE.lines().skip(1).map(parse).collect()
}

pub fn texts(file: &str) -> Vec<(&str, &str)> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once(" = ").unwrap()).collect()
}

#[test]
fn each_theme_is_a_chapter_of_five_or_more_exercises_and_then_a_game() {
    let entries = entries();
    let chapters: Vec<_> =
        entries.chunk_by(|one, other| one.task.theme == other.task.theme).collect();
    let themes: Vec<_> = chapters.iter().map(|chapter| chapter[0].task.theme).collect();
    assert_eq!(themes, [&GOAT_THEMES[..], &TIGER_THEMES].concat());
    for (chapter, theme) in chapters.into_iter().zip(themes) {
        let (game, exercises) = chapter.split_last().unwrap();
        assert!(exercises.len() >= 5, "{theme}");
        for (number, Exercise { id, against, task, .. }) in (1..).zip(exercises) {
            assert_eq!(*id, format!("{theme}-{number}"));
            assert!(against.is_none() && matches!(task.line.len(), 1 | 3 | 5), "{id}");
        }
        assert_eq!(game.id, format!("{theme}-game"));
        assert!(game.against.unwrap() < Level::Master && game.task.line.is_empty(), "{theme}");
    }
}

#[test]
fn marks_are_points_and_arrows_that_do_not_draw_the_answer() {
    for Exercise { id, marks, task, .. } in entries() {
        for mark in marks.split_whitespace() {
            assert!(
                mark.split('-').count() <= 2
                    && mark.split('-').all(|end| end.parse::<Point>().is_ok()),
                "{id}"
            );
            let is_step =
                |mv: &Move| mv.origin().is_some() && mv.to_string().replace('x', "-") == mark;
            assert!(!task.line.first().is_some_and(is_step), "{id}");
        }
    }
}

#[test]
fn every_exercise_and_game_is_exact() {
    let judge = &mut Judge::new();
    entries().iter().for_each(|entry| entry.task.assert_exact(judge));
}

#[test]
fn the_coach_tells_each_wrong_move_from_the_right_one_without_masters_data() {
    let engine = &mut baghchal::Engine::new();
    let mut deep = BTreeSet::new();
    for Exercise { id, task, .. } in entries() {
        for ((position, refutations), &right) in task.turns().zip(task.line.iter().step_by(2)) {
            for (&played, (_, answer)) in refutations {
                let question = Question {
                    position,
                    played,
                    mistake: Some(answer.clone()),
                    better: Some(right),
                };
                let found = explain_by_search(engine, &question, &mut Timeless).unwrap();
                let contrast = found.difference.as_ref().unwrap().contrast;
                if contrast == Contrast::Deep {
                    assert!(!answer.is_empty(), "{id}: {played}");
                    deep.insert(id);
                }
                assert!(is_true_difference(&found), "{id}: {played}");
                // The note counts the moves to the trap as the task does.
                if let Contrast::Trap { turns } = contrast
                    && position == task.start
                    && position.turn() == Side::Goats
                {
                    assert_eq!(usize::from(turns), task.line.len().div_ceil(2), "{id}");
                }
            }
        }
    }
    let known = ["break-5", "break-6", "placements-3", "placements-5", "placements-6", "squeeze-3"];
    assert!(deep.iter().all(|id| known.contains(id)), "{deep:?}");
}

#[test]
fn the_closing_game_of_the_holes_is_won_only_by_a_step_into_one() {
    let judge = &mut Judge::new();
    let start = entries().iter().find(|entry| entry.id == "holes-game").unwrap().task.start;
    for mv in start.moves().into_iter().filter(|&mv| judge.left_by(&start, mv) == Value::Win) {
        assert_ne!(bit(mv.target()) & holes(&start), 0, "{mv}");
        assert_eq!(start.play(mv).unwrap().outcome(), None, "{mv}");
    }
}

/// Both sides play by the exact values, as quickly or as stubbornly as the distances allow.
#[test]
fn every_game_is_won_well_within_the_move_limit() {
    let judge = &mut Judge::new();
    for Exercise { id, against, task, .. } in entries() {
        let Some(against) = against else { continue };
        for seed in 0..4 {
            let mut game = Game::new(task.start, Repetition::Draw);
            while game.outcome().is_none() {
                let position = game.position();
                let is_own = position.turn() == task.start.turn();
                let mv = if is_own || seed == 0 {
                    let merit = |&mv: &Move| {
                        let left = distance(&mut judge.0, &position.play(mv).unwrap());
                        let left =
                            if mv.captured().is_some() { 0 } else { left.map_or(0, i32::from) };
                        (judge.left_by(&position, mv), if is_own { -left } else { left })
                    };
                    game.legal_moves().into_iter().max_by_key(merit).unwrap()
                } else {
                    judge
                        .0
                        .search(&game, against, Limits::unlimited(), seed, &mut Timeless)
                        .unwrap()
                        .best_move()
                };
                game.play(mv).unwrap();
                assert!(game.moves_until_draw() >= 40, "{id}");
            }
            assert_eq!(judge.value(&task.start), Value::Win, "{id}");
            assert_eq!(game.outcome().unwrap().winner(), Some(task.start.turn()), "{id}");
        }
    }
}

#[test]
fn both_languages_have_just_the_keys_that_the_rows_need() {
    let mut keys = Vec::new();
    for Exercise { id, against, task, .. } in entries() {
        keys.push(id.to_owned());
        match against {
            Some(_) => keys.push(format!("{}.about", task.theme)),
            None => keys.push(format!("{id}.done")),
        }
    }
    keys.sort();
    for file in [ENGLISH, NEPALI] {
        let mut found: Vec<_> = texts(file).into_iter().map(|(key, _)| key).collect();
        found.sort_unstable();
        assert_eq!(found, keys);
    }
}

#[test]
fn a_translation_names_the_same_points_and_has_no_other_latin_letters_or_digits() {
    let words = |text: &'static str| {
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
    };
    for ((key, english), (nepali_key, nepali)) in texts(ENGLISH).into_iter().zip(texts(NEPALI)) {
        let points: BTreeSet<_> =
            words(english).filter(|word| word.parse::<Point>().is_ok()).collect();
        assert_eq!((key, points), (nepali_key, words(nepali).collect()));
    }
}
