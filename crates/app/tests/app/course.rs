use baghchal::{Point, Value};
use baghchal_app::board::{Input, Refusal};
use baghchal_app::games::Seat;
use baghchal_app::learning::Theme;
use baghchal_app::learning::{Download, Files};
use baghchal_app::navigation::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::course::{self, Course};
use baghchal_app::screens::play::Message::Rematch;
use baghchal_app::screens::solving::Feedback;
use baghchal_app::screens::solving::Message::{ShowSolution, StartOver};
use baghchal_app::storage::settings::{Language, Setting};
use baghchal_app::{Effect, Message};
use baghchal_worker::Request;

use crate::browser::Tab;
use crate::learning::{try_move, watch};
use crate::worker::{ask, master};

pub fn files() -> Files {
    Files {
        exercises: include_str!("../../../../data/course/course.tsv").into(),
        language: Language::English,
        texts: include_str!("../../../../data/course/en.txt").into(),
    }
}

fn nepali_files() -> Files {
    Files {
        language: Language::Nepali,
        texts: include_str!("../../../../data/course/ne.txt").into(),
        ..files()
    }
}

fn open_course() -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Course(String::new())));
    tab.send(Message::Fetched(Download::Course(Some(files()))));
    tab
}

fn course(tab: &Tab) -> &Course {
    let Screen::Course(course) = &tab.screen else { panic!("the course is not open") };
    course
}

#[test]
fn every_exercise_has_its_texts_and_marks_and_every_move_is_accepted_or_answered() {
    let mut tab = open_course();
    let fetched = tab.context.library.course.clone();
    let syllabus = fetched.get().unwrap();
    assert!(Theme::all().all(|theme| syllabus.chapter(theme).last().unwrap().against.is_some()));
    for exercise in &syllabus.exercises {
        assert!(!syllabus.text(&exercise.id).is_empty());
        assert!(nepali_files().texts.contains(&format!("\n{} = ", exercise.id)));
        let choose = Message::from(course::Message::Choose(exercise.id.clone()));
        tab.send(choose.clone());
        let row =
            files().exercises.lines().find(|row| row.starts_with(&exercise.id)).unwrap().to_owned();
        let marks = row.split('\t').nth(1).unwrap().split_whitespace();
        let points = marks.clone().filter(|mark| mark.parse::<Point>().is_ok()).count();
        assert_eq!(
            (tab.board().marks.highlighted.len(), tab.board().arrows.len()),
            (points, marks.count() - points)
        );

        for played in tab.board().moves {
            tab.send(choose.clone());
            let shown = try_move(&mut tab, played);
            match &course(&tab).solving.feedback {
                Feedback::Wrong(miss) => {
                    assert!(
                        miss.value.is_some()
                            && miss.line == shown
                            && tab.board().position == exercise.puzzle.start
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
    assert_eq!((tab.saved().puzzles_solved(), tab.saved().ratings().puzzles.results()), (0, 0));
}

#[test]
fn a_wrong_move_gets_its_reason_without_masters_data() {
    let mut tab = open_course();
    let puzzle = course(&tab).solving.puzzle.clone().unwrap();
    let wrong =
        tab.board().moves.into_iter().find(|&other| puzzle.miss(0, other).is_some()).unwrap();
    tab.play(&wrong.to_string());
    tab.work_without_data();
    assert!(
        course(&tab).solving.explanation.as_ref().unwrap().difference.is_some()
            && !watch(&mut tab).is_empty()
    );
}

#[test]
fn whoever_passed_the_first_closing_game_of_the_holes_keeps_that() {
    let mut tab = open_course();
    tab.send(course::Message::Choose("holes-game".into()).into());
    let token = course(&tab).exercise().unwrap().token();
    assert_eq!(token, "course GGGGT/GGTGG/1GGTG/GGG1T/G1GGG g 0 2");
}

#[test]
fn a_tap_on_the_board_cuts_a_long_refutation_short() {
    let mut tab = open_course();
    tab.send(course::Message::Choose("free-1".into()).into());
    let task = tab.board();
    tab.play("c4-c3");
    tab.work_without_data();
    tab.wait();
    assert_eq!(tab.board().moves, []);
    tab.send(Message::Board(Input::Refused(Refusal::Locked)));
    assert_eq!((tab.board().position, tab.board().moves), (task.position, task.moves));
    assert!(matches!(course(&tab).solving.feedback, Feedback::Wrong(_)));
}

#[test]
fn it_opens_at_the_first_exercise_left_and_a_reload_stays_there() {
    let mut tab = open_course();
    let puzzle = course(&tab).solving.puzzle.clone().unwrap();
    puzzle.line.iter().step_by(2).for_each(|&right| _ = try_move(&mut tab, right));
    tab.send(Message::Go(Route::Learn));
    tab.send(Message::Go(Route::Course(String::new())));
    assert_eq!(course(&tab).exercise().unwrap().id, "edges-2");
    tab.send(course::Message::Next.into());
    tab.reload();
    tab.send(Message::Fetched(Download::Course(Some(files()))));
    assert_eq!(course(&tab).exercise().unwrap().id, "edges-3");
    tab.send(Message::Back);
    assert!(matches!(tab.screen, Screen::Learn(_)));
}

#[test]
fn a_chapters_game_is_passed_by_a_win_and_not_by_giving_up() {
    let mut tab = open_course();
    let fetched = tab.context.library.course.clone();
    let exercise = *fetched.get().unwrap().chapter(Theme::Trap).last().unwrap();
    assert_eq!(exercise.puzzle.goal, Value::Win);
    tab.send(course::Message::Choose(exercise.id.clone()).into());
    tab.send(course::Message::Play.into());
    assert_eq!(tab.game().seats.tigers, Seat::Computer(exercise.against.unwrap()));
    tab.play(&tab.board().moves[0].to_string());
    tab.resign();
    assert!(!tab.saved().is_done(&exercise.token()));
    let lost = tab.game().id;
    tab.send(Message::Go(Route::Course(exercise.token())));
    assert_eq!(course(&tab).exercise().unwrap().id, "trap-game");

    tab.send(Message::Go(Route::Play(lost)));
    tab.press(Rematch);
    tab.reload();
    let mut service = master();
    while !tab.game().is_over() {
        let level = baghchal::Level::Master;
        let limit = baghchal_worker::Limit::Own;
        let request = Request::Search { level, seed: 1, limit, game: tab.game().game().clone() };
        let baghchal_worker::Reply::Move { mv: best, .. } = ask(&mut service, &request) else {
            panic!("no move")
        };
        tab.play(&best.to_string());
    }
    assert!(
        tab.browser.saved().is_done(&exercise.token())
            && tab.saved().ratings().games.results() == 0
    );
    tab.send(Message::Go(Route::Course(exercise.token())));
    tab.send(Message::Fetched(Download::Course(Some(files()))));
    assert_eq!(course(&tab).exercise().unwrap().id, "spread-1");
}

#[test]
fn a_course_that_is_missing_or_damaged_can_be_fetched_again() {
    for files in [None, Some(Files { texts: "<!doctype html>".into(), ..files() })] {
        let mut tab = Tab::new();
        tab.send(Message::Go(Route::Course(String::new())));
        tab.send(Message::Fetched(Download::Course(files)));
        assert!(tab.context.library.course.has_failed() && tab.board().moves.is_empty());
        tab.send(course::Message::Reload.into());
        assert!(tab.effects.contains(&Effect::FetchCourse(Language::English)));
    }
}

#[test]
fn another_language_is_fetched_when_it_is_chosen_and_the_exercise_stays_meanwhile() {
    let mut tab = open_course();
    let language = |tab: &Tab| tab.context.library.course.get().unwrap().language;
    tab.send(Message::Set(Setting::Language(Language::Nepali)));
    assert!(tab.effects.contains(&Effect::FetchCourse(Language::Nepali)));
    tab.send(Message::Fetched(Download::Course(None)));
    assert_eq!((language(&tab), tab.board().moves.is_empty()), (Language::English, false));
    tab.send(Message::Fetched(Download::Course(Some(nepali_files()))));
    assert_eq!(language(&tab), Language::Nepali);
}

#[test]
fn a_chapters_game_that_was_left_goes_on_where_it_stood() {
    let mut tab = open_course();
    let closing =
        tab.context.library.course.get().unwrap().chapter(Theme::Edges).last().unwrap().id.clone();
    let mut opened = Vec::new();
    for _ in 0..2 {
        tab.send(Message::Go(Route::Course(closing.clone())));
        tab.send(course::Message::Play.into());
        opened.push((tab.game().id, tab.game().played().len()));
        if let Some(first) = tab.board().moves.first() {
            tab.play(&first.to_string());
        }
    }
    assert_eq!((opened[1], tab.saved().unfinished().len()), ((opened[0].0, 1), 1));
}

#[test]
fn copying_a_solution_does_not_pass_an_exercise() {
    let mut tab = open_course();
    let exercise = course(&tab).exercise().unwrap().clone();
    tab.send(ShowSolution.into());
    tab.send(StartOver.into());
    for &right in exercise.puzzle.line.iter().step_by(2) {
        try_move(&mut tab, right);
    }
    assert_eq!(
        (&course(&tab).solving.feedback, tab.saved().is_done(&exercise.token())),
        (&Feedback::Copied, false)
    );
}
