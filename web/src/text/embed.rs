//! What an embedded board says.

use baghchal::Position;
use baghchal_app::board::Setup;
use baghchal_app::effect::Announcement;
use baghchal_app::embed::{Content, Embed, Replay};
use baghchal_app::notice::Notice;
use baghchal_records::GameResult;

use super::learning::{Mood, Remark};
use super::table::Text;
use super::{errors, game, notices, puzzles};

/// Where the reader is, and a note under that.
pub fn words(embed: &Embed) -> (String, Option<Remark>) {
    let (task, note) = match &embed.content {
        Content::Game(replay) => (standing(replay), None),
        Content::Puzzle(link, solving) => match &solving.puzzle {
            Some(puzzle) => {
                let is_given = !link.answer.is_empty();
                let task = puzzles::task(puzzle, is_given, &embed.context.library);
                (task, Some(puzzles::shared_feedback(solving, puzzle, is_given)))
            }
            None => (Text::PuzzlesLoading.to_string(), None),
        },
        Content::NotFetched => (Text::PuzzlesFailed.to_string(), None),
        Content::BadLink(Notice::UnknownPuzzle) => (Text::EmbedUnknown.to_string(), None),
        Content::BadLink(notice) => (notices::notice(notice, &embed.context), None),
    };
    let refusal =
        embed.objection().map(|objection| Remark::new(Mood::Wrong, errors::objection(objection)));
    (task, refusal.or(note))
}

pub fn spoken(announcement: Announcement, embed: &Embed) -> String {
    match announcement {
        Announcement::Move { before, played } => game::played(&before, played),
        Announcement::TakenBack => Text::SayUndone.to_string(),
        _ => match words(embed) {
            (_, Some(note)) => note.words,
            (task, None) => task,
        },
    }
}

pub fn to_move(position: Position) -> Text {
    game::by_side(position.turn(), Text::PaperGoatsMove, Text::PaperTigersMove)
}

pub fn counts(setup: Setup) -> [String; 2] {
    [Text::PaperInHand.count(setup.in_hand()), Text::PaperCaptured.count(setup.captured)]
}

fn standing(replay: &Replay) -> String {
    let shown = &replay.shown.game;
    let state = match replay.result() {
        GameResult::Won(side) => game::by_side(side, Text::GoatsWin, Text::TigersWin),
        GameResult::Drawn => Text::Drawn,
        _ => to_move(shown.position()),
    };
    let Some(last) = shown.moves().len().checked_sub(1) else { return state.to_string() };
    let played = game::numbered_move(shown, last);
    let played = if replay.is_trying() { Text::EmbedTried.with(&[&played]) } else { played };
    format!("{played} · {state}")
}
