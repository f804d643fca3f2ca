//! What the puzzles and the course say.

use baghchal::{Move, Outcome, Side, Value};
use baghchal_app::context::Context;
use baghchal_app::learning::{Grade, Library, Miss, Puzzle, Theme};
use baghchal_app::screens::course::Course;
use baghchal_app::screens::puzzles::Puzzles;
use baghchal_app::screens::solving::{Feedback, Solving};

use super::game;
use super::learning::{Mood, Remark};
use super::reasons::reason;
use super::table::{Text, number};

/// All that the status line says about a puzzle or an exercise.
#[derive(Default)]
pub struct Brief {
    pub heading: Option<String>,
    pub task: Option<Remark>,
    pub feedback: Option<Remark>,
}

impl Brief {
    /// For a screen reader, which is told the task only as it is set.
    pub fn spoken(self, solving: &Solving) -> String {
        let is_new = solving.feedback == Feedback::Waiting;
        let mut sentences = Vec::new();
        if is_new {
            sentences.extend(self.heading.map(|heading| heading + ":"));
        }
        let task =
            self.task.filter(|task| is_new || task.mood == Mood::Right).map(|task| task.words);
        sentences.extend(
            task.map(|task| if task.ends_with(['.', '?', '!', '।']) { task } else { task + "." }),
        );
        sentences.extend(self.feedback.map(|feedback| feedback.words));
        sentences.join(" ")
    }

    fn waiting(has_failed: bool, failed: Text, loading: Text) -> Self {
        let remark = if has_failed {
            Remark::new(Mood::Wrong, failed)
        } else {
            Remark::new(Mood::Plain, loading)
        };
        Self { feedback: Some(remark), ..Self::default() }
    }
}

pub fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Edges => Text::IdeaEdges,
        Theme::Wall => Text::IdeaWall,
        Theme::Holes => Text::IdeaHoles,
        Theme::Placements => Text::IdeaPlacements,
        Theme::Sacrifice => Text::IdeaSacrifice,
        Theme::Trap => Text::IdeaTrap,
        Theme::Spread => Text::IdeaSpread,
        Theme::Double => Text::IdeaDouble,
        Theme::Break => Text::IdeaBreak,
        Theme::Free => Text::IdeaFree,
        Theme::Squeeze => Text::IdeaSqueeze,
    }
}

pub fn grade(grade: Grade) -> Text {
    match grade {
        Grade::Easy => Text::PuzzleEasy,
        Grade::Medium => Text::PuzzleMedium,
        Grade::Hard => Text::PuzzleHard,
    }
}

pub fn aim(puzzle: &Puzzle) -> Text {
    let captures = puzzle.line.last().is_some_and(|last| last.captured().is_some());
    match puzzle.goal {
        Value::Win => game::by_side(puzzle.start.turn(), Text::PuzzleTrap, Text::PuzzleCapture),
        _ if captures => Text::PuzzleCaptureToDraw,
        _ => Text::PuzzleDefend,
    }
}

pub fn streak(days: usize) -> Option<String> {
    match days {
        0 => None,
        1 => Some(Text::StreakOne.count(days)),
        _ => Some(Text::Streak.count(days)),
    }
}

pub fn of_puzzle(screen: &Puzzles, context: &Context) -> Brief {
    let Some(puzzle) = &screen.solving.puzzle else {
        return Brief::waiting(
            screen.has_failed(context),
            Text::PuzzlesFailed,
            Text::PuzzlesLoading,
        );
    };
    if screen.is_shared {
        return Brief {
            heading: Some(Text::Puzzle.to_string()),
            task: Some(Remark::new(Mood::Plain, task(puzzle, screen.is_given(), &context.library))),
            feedback: Some(shared_feedback(&screen.solving, puzzle, screen.is_given())),
        };
    }
    let source = match screen.theme {
        _ if screen.day == Some(context.now.day()) => Text::PuzzleOfTheDay,
        _ if screen.is_due => Text::PuzzleIsBack,
        Some(chosen) => theme(chosen),
        None => Text::Puzzle,
    };
    let (heading, task) = match &screen.mistake {
        Some(mistake) => {
            (Text::PuzzleOwn.to_string(), Text::PuzzleOwnTask.with(&[&mistake.played]))
        }
        None => (
            format!("{source} · {} · {}", grade(puzzle.grade), number(puzzle.rating)),
            aim(puzzle).to_string(),
        ),
    };
    let is_estimate = screen.mistake.as_ref().is_some_and(|mistake| !mistake.is_exact);
    let why = screen.solving.explanation.as_ref().and_then(reason);
    let feedback = match &screen.solving.feedback {
        // Until the first try, the explanation is that of the move which the game played.
        Feedback::Waiting if let Some(why) = why => Remark::new(Mood::Plain, why),
        Feedback::Wrong(miss) if is_estimate => {
            Remark::new(Mood::Wrong, Text::ReviewMaybeMisses.with(&[&miss.played]))
        }
        Feedback::Solved if is_estimate => Remark::new(Mood::Right, Text::PuzzleSolved),
        Feedback::Nudge(right) => {
            let idea = puzzle.theme.map(|idea| Text::PuzzleIdea.with(&[&theme(idea)]) + " ");
            Remark::new(Mood::Plain, idea.unwrap_or_default() + &nudge(*right))
        }
        _ => feedback(&screen.solving, puzzle),
    };
    Brief {
        heading: Some(heading),
        task: Some(Remark::new(Mood::Plain, task)),
        feedback: Some(feedback),
    }
}

/// For a puzzle from a link. `is_given` says that the link holds its answer.
pub fn task(puzzle: &Puzzle, is_given: bool, library: &Library) -> String {
    match library.course.get().zip(library.exercise(puzzle.start)) {
        _ if is_given => Text::PuzzleFindBest.to_string(),
        Some((syllabus, exercise)) => syllabus.text(&exercise.id).into(),
        None => aim(puzzle).to_string(),
    }
}

/// A link's answer says nothing of what a move wins or loses.
pub fn shared_feedback(solving: &Solving, puzzle: &Puzzle, is_given: bool) -> Remark {
    match &solving.feedback {
        Feedback::Wrong(miss) if is_given => {
            Remark::new(Mood::Wrong, Text::PuzzleNotTheAnswer.with(&[&miss.played]))
        }
        Feedback::Solved if is_given => Remark::new(Mood::Right, Text::PuzzleSolved),
        _ => feedback(solving, puzzle),
    }
}

pub fn of_exercise(screen: &Course, context: &Context) -> Brief {
    let Some((syllabus, exercise)) = context.library.course.get().zip(screen.exercise()) else {
        return Brief::waiting(
            context.library.course.has_failed(),
            Text::CourseFailed,
            Text::CourseLoading,
        );
    };
    let chapter = syllabus.chapter(exercise.chapter);
    let place = chapter.iter().take_while(|other| other.id != exercise.id).count() + 1;
    let heading =
        Text::LessonStep.with(&[&number(place), &number(chapter.len()), &theme(exercise.chapter)]);
    let is_solved = screen.solving.feedback == Feedback::Solved;
    // The closing words are about the main line.
    let (task, feedback) =
        if is_solved && screen.solving.playback.game.moves() == exercise.puzzle.line {
            let done = syllabus.text(&format!("{}.done", exercise.id));
            (Some(Remark::new(Mood::Right, format!("{} {done}", Text::PuzzleSolved))), None)
        } else if is_solved {
            let also = Text::CourseAlsoRight.with(&[&game::list(&exercise.puzzle.line)]);
            (Some(Remark::new(Mood::Right, also)), None)
        } else {
            let feedback = match exercise.against {
                None => Some(feedback(&screen.solving, &exercise.puzzle)),
                Some(_) => None,
            };
            (Some(Remark::new(Mood::Plain, syllabus.text(&exercise.id))), feedback)
        };
    Brief { heading: Some(heading), task, feedback }
}

fn feedback(solving: &Solving, puzzle: &Puzzle) -> Remark {
    let why = solving.explanation.as_ref().and_then(reason);
    match &solving.feedback {
        Feedback::Waiting => {
            let length = puzzle.line.len().div_ceil(2);
            let moves =
                if length == 1 { Text::PuzzleOneMove } else { Text::PuzzleMoves }.count(length);
            Remark::new(
                Mood::Plain,
                Text::PuzzleTask.with(&[&game::side(puzzle.start.turn()), &moves]),
            )
        }
        Feedback::Right => Remark::new(Mood::Right, Text::PuzzleRight),
        Feedback::Wrong(Miss { played, value, .. }) => {
            let cost = match value {
                Some(Value::Loss) => Text::PuzzleLoses,
                Some(_) => Text::PuzzleLetsSlip,
                None => Text::ReviewMissesWin,
            };
            let mut sentences = vec![cost.with(&[played])];
            sentences.extend(why);
            Remark::new(Mood::Wrong, sentences.join(" "))
        }
        Feedback::Nudge(right) => Remark::new(Mood::Plain, nudge(*right)),
        Feedback::Hint(right) => Remark::new(Mood::Plain, Text::HintMove.with(&[right])),
        Feedback::Solved => {
            let outcome = solving.playback.game.outcome();
            let prize = match (outcome, puzzle.start.turn()) {
                (Some(Outcome::TigersTrapped), _) => Text::EndTigersTrapped,
                _ if puzzle.goal != Value::Win => Text::PuzzleHeld,
                (Some(_), _) => Text::PuzzleWon,
                (None, Side::Goats) => Text::PuzzleGoatsWinning,
                (None, Side::Tigers) => Text::PuzzleWinning,
            };
            let mut sentences = vec![Text::PuzzleSolved.to_string()];
            if outcome.is_none() {
                sentences.extend(why);
            }
            sentences.push(prize.to_string());
            Remark::new(Mood::Right, sentences.join(" "))
        }
        Feedback::Copied => Remark::new(Mood::Plain, Text::PuzzleCopied),
        Feedback::Revealed => {
            Remark::new(Mood::Plain, Text::PuzzleSolutionIs.with(&[&game::list(&puzzle.line)]))
        }
    }
}

fn nudge(right: Move) -> String {
    match right.origin() {
        Some(from) => Text::PuzzleNudgePiece.with(&[&from]),
        None => Text::PuzzleNudgeRow.with(&[&(right.target().rank() + 1)]),
    }
}

#[cfg(test)]
mod tests {
    use baghchal_app::learning::Download;
    use baghchal_app::{App, Message, Visit, time::Time};

    use super::*;

    #[test]
    fn tigers_who_must_capture_are_asked_for_a_capture() {
        let (mut app, _) = App::start(Visit::default(), Time::default());
        let file = include_str!("../../../data/puzzles.tsv");
        app.update(Message::Fetched(Download::Puzzles(Some(file.into()))), Time::default());
        for puzzle in &app.state().context.library.puzzles().get().unwrap().puzzles {
            let captures = puzzle.line.last().unwrap().captured().is_some();
            assert_eq!(aim(puzzle).get().contains("capture"), captures, "{}", puzzle.fen);
        }
    }
}
