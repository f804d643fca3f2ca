//! What a screen reader is told.

use baghchal_app::State;
use baghchal_app::effect::Announcement;
use baghchal_app::screens::Screen;
use baghchal_app::screens::analysis::Mode;
use baghchal_app::screens::solving::Feedback;

use super::table::Text;
use super::{
    analysis, editor, errors, game, learning, live, notices, opponents, play, puzzles, review,
    storage,
};

/// All that happened between two drawings, as one line.
pub fn announcements(all: &[Announcement], state: &State) -> String {
    // One that is worded from the state would read the same each time, so only its last turn is
    // kept.
    let is_last = |&(index, one): &(usize, &Announcement)| !all[index + 1..].contains(one);
    all.iter()
        .enumerate()
        .filter(is_last)
        .filter_map(|(_, &one)| words(one, state))
        .collect::<Vec<String>>()
        .join(" ")
}

fn words(announcement: Announcement, state: &State) -> Option<String> {
    Some(match (announcement, &state.screen) {
        (Announcement::Move { before, played }, _) => game::played(&before, played),
        (Announcement::Objection(objection), _) => errors::objection(objection),
        (Announcement::Point(point, occupant), _) => format!("{}.", game::point(point, occupant)),
        (Announcement::Promoted, _) => Text::SayPromoted.to_string(),
        (Announcement::MovesDeleted, _) => Text::SayMovesDeleted.to_string(),
        (Announcement::TakenBack, _) => Text::SayUndone.to_string(),
        (Announcement::Redone, _) => Text::SayRedone.to_string(),
        (Announcement::MovementBegins, _) => Text::MovementBegins.to_string(),
        (Announcement::GameDeleted, _) => Text::GameDeleted.to_string(),
        (Announcement::GameRestored, _) => Text::GameRestored.to_string(),
        (Announcement::Notice, _) => {
            notices::notice(state.context.notice.as_ref()?, &state.context)
        }
        (Announcement::NotSaved, _) => {
            format!("{}. {}", Text::NotSaved, storage::unsaved(state.context.unsaved?))
        }
        (Announcement::Status, _) => status(state)?,
        (Announcement::Import, _) => match &state.import.problem {
            Some(problem) => errors::import_problem(problem),
            None => Text::ImportSeveral.count(state.import.found.len()),
        },
        (Announcement::Hint, Screen::Play(screen)) => play::hint(screen)?,
        (Announcement::Remark, screen) => {
            let (level, occasion) = screen.play()?.remark(&state.context)?;
            Text::LiveSays.with(&[&opponents::name(level), &opponents::remark(level, occasion)])
        }
        (Announcement::Turned, screen) => {
            review::turned_on(screen.game()?.game(), screen.play()?.turned_on?)
        }
        (Announcement::Computer, Screen::Play(screen)) if screen.trouble.is_some() => {
            play::trouble(screen.trouble?).to_string()
        }
        (Announcement::Computer, _) => {
            state.context.download.map(|_| game::with_download_size(Text::ComputerDownloading))?
        }
        (Announcement::Review, Screen::Analysis(screen)) if screen.mode == Mode::Summary => {
            status(state)?
        }
        (Announcement::Review, Screen::Analysis(screen)) => review::work(screen),
        (Announcement::Hint | Announcement::Review, _) => return None,
    })
}

fn status(state: &State) -> Option<String> {
    Some(match &state.screen {
        Screen::Home(_)
        | Screen::Club(_)
        | Screen::Learn(_)
        | Screen::Trail(_)
        | Screen::Insights(_) => return None,
        Screen::Opening(screen) => super::openings::spoken(screen),
        Screen::Endgames(screen) => super::practice::of_endgames(screen).to_string(),
        Screen::Play(screen) => {
            let mut sentences = vec![play::spoken_status(screen)];
            sentences.extend(play::earned(screen, &state.context.saved));
            // The eye has the goal all through the game, and the ear needs it once.
            if screen.game.played().is_empty() {
                sentences
                    .extend(play::goal(screen, &state.context.saved).map(|goal| goal.to_string()));
            }
            sentences.join(" ")
        }
        Screen::Live(screen) => live::spoken_status(screen),
        Screen::Analysis(screen) => {
            let (task, note) = analysis::commentary(screen, &state.context);
            let mut sentences = vec![task.words];
            sentences.extend(note.map(|note| note.words));
            sentences.extend(screen.comment().map(String::from));
            sentences.join(" ")
        }
        Screen::Editor(screen) => {
            editor::unread(screen).unwrap_or_else(|| editor::verdict(screen.setup).words)
        }
        Screen::Lesson(lesson) => match learning::lesson_feedback(lesson) {
            Some(feedback) => feedback.words,
            None => format!(
                "{}. {}",
                learning::lesson_heading(lesson),
                learning::lesson_task(lesson).words
            ),
        },
        Screen::Puzzles(screen) => {
            let words = puzzles::of_puzzle(screen, &state.context).spoken(&screen.solving);
            let mut sentences = vec![words];
            if screen.day.is_some() && screen.solving.feedback == Feedback::Solved {
                let days = state.context.saved.streak(state.context.now.day());
                sentences.extend(puzzles::streak(days));
            }
            sentences.join(" ")
        }
        Screen::Course(screen) => {
            puzzles::of_exercise(screen, &state.context).spoken(&screen.solving)
        }
    })
}
