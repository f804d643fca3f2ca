//! What the first lesson says.

use baghchal_app::screens::lesson::{EXERCISES, Lesson, Progress, Topic};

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
        Topic::Step => (Text::LessonMove, Text::LessonMoveTask, Text::LessonMoveDone),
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

/// What follows a miss. The help spells its move out, since a newcomer has not met the notation
/// yet.
pub fn lesson_feedback(lesson: &Lesson) -> Option<Remark> {
    if lesson.playback.is_refuting() {
        return Some(Remark::new(
            Mood::Wrong,
            if lesson.has_lost_goat() { Text::LessonGoatLost } else { Text::LessonMissed },
        ));
    }
    let answer = lesson.help()?;
    let words = match answer.origin() {
        Some(from) => Text::LessonHelp.with(&[&from, &answer.target()]),
        None => Text::HintMove.with(&[&answer]),
    };
    Some(Remark::new(Mood::Plain, words))
}
