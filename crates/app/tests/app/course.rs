use baghchal::{Point, Value};
use baghchal_app::games::Seat;
use baghchal_app::puzzle::Theme;
use baghchal_app::route::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::course::{self, Course};
use baghchal_app::screens::play::Message::Rematch;
use baghchal_app::screens::solving::Feedback;
use baghchal_app::settings::Language;
use baghchal_app::syllabus::Files;
use baghchal_app::{Effect, Message};
use baghchal_worker::Request;

use crate::browser::Tab;
use crate::learning::{try_move, watch};
use crate::worker::{ask, master};

fn files() -> Files {
    Files {
        exercises: include_str!("../../../../data/course/course.tsv").into(),
        english: include_str!("../../../../data/course/en.txt").into(),
        nepali: include_str!("../../../../data/course/ne.txt").into(),
    }
}

fn open_course() -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Course(None)));
    tab.send(Message::CourseFetched(Some(files())));
    tab
}

fn course(tab: &Tab) -> &Course {
    let Screen::Course(course) = &tab.screen else { panic!("the course is not open") };
    course
}

#[test]
fn every_exercise_has_its_texts_and_marks_and_every_move_is_accepted_or_answered() {
    let mut tab = open_course();
    let fetched = tab.context.syllabus.clone();
    let syllabus = fetched.get().unwrap();
    assert!(Theme::all().all(|theme| syllabus.chapter(theme).last().unwrap().against.is_some()));
    for exercise in &syllabus.exercises {
        assert!(Language::ALL.iter().all(|&language| !syllabus.text(&exercise.id, language).is_empty()));
        let choose = Message::Course(course::Message::Choose(exercise.id.clone()));
        tab.send(choose.clone());
        let row = files().exercises.lines().find(|row| row.starts_with(&exercise.id)).unwrap().to_owned();
        let marks = row.split('\t').nth(1).unwrap().split_whitespace();
        let points = marks.clone().filter(|mark| mark.parse::<Point>().is_ok()).count();
        assert_eq!((tab.board().marks.highlighted.len(), tab.board().arrows.len()), (points, marks.count() - points));

        for played in tab.board().moves {
            tab.send(choose.clone());
            let shown = try_move(&mut tab, played);
            match &course(&tab).solving.feedback {
                Feedback::Wrong(miss) => {
                    assert!(
                        miss.value.is_some() && miss.line == shown && tab.board().position == exercise.puzzle.start
                    );
                }
                Feedback::Right => assert_eq!([played, shown[0]], exercise.puzzle.line[..2]),
                other => assert_eq!(*other, Feedback::Solved),
            }
        }
        tab.send(choose);
        exercise.puzzle.line.iter().step_by(2).for_each(|&right| _ = try_move(&mut tab, right));
        assert_eq!(tab.saved().is_done(&exercise.token()), exercise.against.is_none());
    }
    assert_eq!((tab.saved().puzzles_solved(), tab.saved().puzzle_rating().results()), (0, 0));
}

#[test]
fn a_wrong_move_gets_its_reason_without_masters_data() {
    let mut tab = open_course();
    let puzzle = course(&tab).solving.puzzle.clone().unwrap();
    let wrong = tab.board().moves.into_iter().find(|&other| puzzle.miss(0, other).is_some()).unwrap();
    tab.play(&wrong.to_string());
    tab.work_without_data();
    assert!(course(&tab).solving.explanation.as_ref().unwrap().reason.is_some() && !watch(&mut tab).is_empty());
}

#[test]
fn it_opens_at_the_first_exercise_left_and_a_reload_stays_there() {
    let mut tab = open_course();
    let puzzle = course(&tab).solving.puzzle.clone().unwrap();
    puzzle.line.iter().step_by(2).for_each(|&right| _ = try_move(&mut tab, right));
    tab.send(Message::Go(Route::Progress));
    tab.send(Message::Go(Route::Course(None)));
    assert_eq!(course(&tab).exercise().unwrap().id, "edges-2");
    tab.send(Message::Course(course::Message::Next));
    tab.reload();
    tab.send(Message::CourseFetched(Some(files())));
    assert_eq!(course(&tab).exercise().unwrap().id, "edges-3");
    tab.send(Message::Back);
    assert!(matches!(tab.screen, Screen::Progress));
}

#[test]
fn a_chapters_game_is_passed_by_a_win_and_not_by_giving_up() {
    let mut tab = open_course();
    let fetched = tab.context.syllabus.clone();
    let exercise = *fetched.get().unwrap().chapter(Theme::Trap).last().unwrap();
    assert_eq!(exercise.puzzle.goal, Value::Win);
    tab.send(Message::Course(course::Message::Choose(exercise.id.clone())));
    tab.send(Message::Course(course::Message::Play));
    assert_eq!(tab.game().seats.tigers, Seat::Computer(exercise.against.unwrap()));
    tab.play(&tab.board().moves[0].to_string());
    tab.resign();
    assert!(!tab.saved().is_done(&exercise.token()));
    let lost = tab.game().id;
    tab.send(Message::Go(Route::Course(Some(exercise.token()))));
    assert_eq!(course(&tab).exercise().unwrap().id, "trap-game");

    tab.send(Message::Go(Route::Play(lost)));
    tab.press(Rematch);
    tab.reload();
    let mut service = master();
    while !tab.game().is_over() {
        let (level, limit) = (baghchal::Level::Master.into(), baghchal_worker::Limit::Own);
        let request = Request::Search { level, seed: 1, limit, game: tab.game().game().clone() };
        let baghchal_worker::Reply::Move(best) = ask(&mut service, &request) else { panic!("no move") };
        tab.play(&best.to_string());
    }
    assert!(tab.browser.saved().is_done(&exercise.token()) && tab.saved().rating().results() == 0);
    tab.send(Message::Go(Route::Course(Some(exercise.token()))));
    tab.send(Message::CourseFetched(Some(files())));
    assert_eq!(course(&tab).exercise().unwrap().id, "spread-1");
}

#[test]
fn a_course_that_is_missing_or_damaged_can_be_fetched_again() {
    for files in [None, Some(Files { nepali: "<!doctype html>".into(), ..files() })] {
        let mut tab = Tab::new();
        tab.send(Message::Go(Route::Course(None)));
        tab.send(Message::CourseFetched(files));
        assert!(tab.context.syllabus.has_failed() && tab.board().moves.is_empty());
        tab.send(Message::Course(course::Message::Reload));
        assert!(tab.effects.contains(&Effect::FetchCourse));
    }
}
