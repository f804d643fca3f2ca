//! What the lesson and the puzzles say.

use baghchal::{Outcome, Side};
use baghchal_app::catalogue::{Catalogue, Grade, Puzzle, Theme};
use baghchal_app::context::Context;
use baghchal_app::screens::lesson::{EXERCISES, Lesson, Progress, Topic};
use baghchal_app::screens::puzzles::{Feedback, Puzzles};

use super::game;
use super::reasons::reason;
use super::table::{Text, number};

/// What a teacher says, and how it sounds.
#[derive(PartialEq)]
pub struct Remark {
    pub words: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Right,
    Wrong,
}

impl Remark {
    pub fn new(mood: Mood, words: impl ToString) -> Self {
        Self { words: words.to_string(), mood }
    }
}

pub struct TopicTexts {
    pub title: Text,
    task: Text,
    praise: Text,
}

pub fn topic(topic: Topic) -> TopicTexts {
    let (title, task, praise) = match topic {
        Topic::Place => (Text::LessonPlace, Text::LessonPlaceTask, Text::LessonPlaceDone),
        Topic::Capture => (Text::LessonCapture, Text::LessonCaptureTask, Text::LessonCaptureDone),
        Topic::Protect => (Text::LessonProtect, Text::LessonProtectTask, Text::LessonProtectDone),
        Topic::DoubleThreat => (Text::LessonDouble, Text::LessonDoubleTask, Text::LessonDoubleDone),
        Topic::Trap => (Text::LessonTrap, Text::LessonTrapTask, Text::LessonTrapDone),
    };
    TopicTexts { title, task, praise }
}

pub fn lesson_heading(lesson: &Lesson) -> String {
    let title = topic(lesson.exercise().topic).title;
    Text::LessonStep.with(&[&number(lesson.index + 1), &number(EXERCISES.len()), &title])
}

/// The task, or the praise that takes its place once it is done.
pub fn lesson_task(lesson: &Lesson) -> Remark {
    let texts = topic(lesson.exercise().topic);
    match lesson.progress {
        Progress::Passed => Remark::new(Mood::Right, texts.praise),
        Progress::NotTried | Progress::Missed => Remark::new(Mood::Plain, texts.task),
    }
}

/// What follows a miss. The help spells its move out, since a newcomer has not met the notation yet.
pub fn lesson_feedback(lesson: &Lesson) -> Option<Remark> {
    if lesson.playback.is_refuting() {
        let is_goats = lesson.playback.game.start().turn() == Side::Goats;
        return Some(Remark::new(Mood::Wrong, if is_goats { Text::LessonGoatLost } else { Text::LessonMissed }));
    }
    let answer = lesson.help()?;
    let words = match answer.origin() {
        Some(from) => Text::LessonHelp.with(&[&from, &answer.target()]),
        None => Text::HintMove.with(&[&answer]),
    };
    Some(Remark::new(Mood::Plain, words))
}

pub fn grade(grade: Grade) -> Text {
    match grade {
        Grade::Easy => Text::PuzzleEasy,
        Grade::Medium => Text::PuzzleMedium,
        Grade::Hard => Text::PuzzleHard,
    }
}

pub fn aim(puzzle: &Puzzle) -> Text {
    match puzzle.theme {
        Theme::Trap => Text::PuzzleTrap,
        Theme::Capture => Text::PuzzleCapture,
        Theme::Defend => Text::PuzzleDefend,
    }
}

/// Which puzzle this is, and how hard.
pub fn puzzle_heading(screen: &Puzzles, context: &Context) -> Option<String> {
    let is_todays = screen.current == context.catalogue.of_the_day(context.now.day());
    let name = if is_todays { Text::PuzzleOfTheDay } else { Text::PuzzleNumber }.count(screen.current? + 1);
    Some(format!("{name} · {}", grade(screen.puzzle(context)?.grade)))
}

pub fn puzzle_feedback(screen: &Puzzles, context: &Context) -> Remark {
    let Some(puzzle) = screen.puzzle(context) else {
        return match context.catalogue {
            Catalogue::Failed => Remark::new(Mood::Wrong, Text::PuzzlesFailed),
            _ => Remark::new(Mood::Plain, Text::PuzzlesLoading),
        };
    };
    let why = screen.explanation.as_ref().and_then(reason);
    match &screen.feedback {
        Feedback::Waiting => {
            let length = puzzle.line.len().div_ceil(2);
            let moves = if length == 1 { Text::PuzzleOneMove } else { Text::PuzzleMoves }.count(length);
            Remark::new(Mood::Plain, Text::PuzzleTask.with(&[&game::side(puzzle.start.turn()), &moves]))
        }
        Feedback::Right => Remark::new(Mood::Right, Text::PuzzleRight),
        Feedback::Wrong(wrong, refutation) => {
            let cost = if puzzle.theme == Theme::Defend { Text::PuzzleLoses } else { Text::PuzzleLetsSlip };
            let mut sentences = vec![cost.with(&[wrong])];
            let answer = || (!refutation.is_empty()).then(|| Text::PuzzleRefutation.with(&[&game::list(refutation)]));
            sentences.extend(why.or_else(answer));
            Remark::new(Mood::Wrong, sentences.join(" "))
        }
        Feedback::Solved => {
            let prize = match (screen.playback.game.outcome(), puzzle.theme) {
                (Some(Outcome::TigersTrapped), _) => Text::EndTigersTrapped,
                (_, Theme::Defend) => Text::PuzzleHeld,
                (Some(_), _) => Text::PuzzleWon,
                (None, _) => Text::PuzzleWinning,
            };
            let mut sentences = vec![Text::PuzzleSolved.to_string()];
            sentences.extend(why.filter(|_| screen.playback.game.outcome().is_none()));
            sentences.push(prize.to_string());
            Remark::new(Mood::Right, sentences.join(" "))
        }
        Feedback::Revealed => Remark::new(Mood::Plain, Text::PuzzleSolutionIs.with(&[&game::list(&puzzle.line)])),
    }
}
