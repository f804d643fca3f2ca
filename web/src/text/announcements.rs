//! What a screen reader is told.

use baghchal_app::State;
use baghchal_app::effect::Announcement;
use baghchal_app::screens::Screen;
use baghchal_app::screens::puzzles::Feedback;

use super::table::Text;
use super::{errors, game, learning, notices, play, review};

/// All that happened between two drawings, as one line.
pub fn announcements(all: &[Announcement], state: &State) -> String {
    // One that is worded from the state would read the same each time, so only its last turn is kept.
    let is_last = |&(index, one): &(usize, &Announcement)| !all[index + 1..].contains(one);
    all.iter().enumerate().filter(is_last).filter_map(|(_, &one)| words(one, state)).collect::<Vec<String>>().join(" ")
}

fn words(announcement: Announcement, state: &State) -> Option<String> {
    Some(match (announcement, &state.screen) {
        (Announcement::Move { before, played }, _) => game::played(&before, played),
        (Announcement::Objection(objection), _) => errors::objection(objection),
        (Announcement::TakenBack, _) => Text::SayUndone.to_string(),
        (Announcement::Redone, _) => Text::SayRedone.to_string(),
        (Announcement::MovementBegins, _) => Text::MovementBegins.to_string(),
        (Announcement::GameDeleted, _) => Text::GameDeleted.to_string(),
        (Announcement::GameRestored, _) => Text::GameRestored.to_string(),
        (Announcement::Notice, _) => notices::notice(state.context.notice.as_ref()?),
        (Announcement::Status, _) => status(state)?,
        (Announcement::Import, _) => match &state.import.problem {
            Some(problem) => errors::import_problem(problem),
            None => Text::ImportSeveral.count(state.import.found.len()),
        },
        (Announcement::Hint, Screen::Play(screen)) => play::hint(screen.hint?),
        (Announcement::Computer, Screen::Play(screen)) if screen.trouble.is_some() => {
            play::trouble(screen.trouble?).to_string()
        }
        (Announcement::Computer, _) => {
            state.context.download.map(|_| game::with_download_size(Text::ComputerDownloading))?
        }
        (Announcement::Review, Screen::Review(screen)) => review::work(screen),
        (Announcement::Hint | Announcement::Review, _) => return None,
    })
}

fn status(state: &State) -> Option<String> {
    Some(match &state.screen {
        Screen::Home => return None,
        Screen::Play(screen) => play::spoken_status(screen),
        Screen::Review(screen) => review::commentary(screen).words,
        Screen::Lesson(lesson) => match learning::lesson_feedback(lesson) {
            Some(feedback) => feedback.words,
            None => format!("{}. {}", learning::lesson_heading(lesson), learning::lesson_task(lesson).words),
        },
        Screen::Puzzles(screen) => {
            let feedback = learning::puzzle_feedback(screen, &state.context).words;
            match screen.puzzle(&state.context).filter(|_| screen.feedback == Feedback::Waiting) {
                Some(puzzle) => {
                    format!(
                        "{}: {}. {feedback}",
                        learning::puzzle_heading(screen, &state.context)?,
                        learning::aim(puzzle)
                    )
                }
                None => feedback,
            }
        }
    })
}
