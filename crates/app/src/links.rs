//! What a link opens.

use baghchal_records::{Record, SharedGame, Tree};

use crate::notice::Notice;
use crate::route::{LiveChoice, PuzzleChoice, Route};
use crate::state::State;

const PUZZLE: &str = "#puzzle";

pub(crate) fn open(state: &mut State, fragment: &str) {
    if baghchal_live::is_link(fragment) {
        return state.go(Route::Live(LiveChoice::Link(fragment.into())));
    }
    // A puzzle's link is read as the link to its position.
    let position = fragment.strip_prefix(PUZZLE).map(|rest| format!("#fen{rest}"));
    match SharedGame::parse(position.as_deref().unwrap_or(fragment)) {
        Ok(Some(shared)) if position.is_some() => {
            state.go(Route::Puzzles(PuzzleChoice::At(shared.link.game.start().to_string()), None));
        }
        Ok(Some(shared)) if shared.analysis => {
            let tree = Tree::new(&shared.link.game);
            let about = Record { declared: shared.declared, ..Record::new(shared.link.game) };
            let id = state.context.receive_study(about, tree, None);
            state.go(Route::LinkedStudy(id));
        }
        Ok(Some(shared)) => {
            let id = state.context.receive(shared.into()).game.id;
            state.go(Route::Play(id));
        }
        Ok(None) => {}
        Err(error) => state.context.notify(Notice::BadLink(error)),
    }
}

/// What is to be opened as a link in pasted text, if it leads to something other than a game's record.
pub(crate) fn in_text(text: &str) -> Option<&str> {
    if baghchal_live::is_link(text) {
        return Some(text);
    }
    let link = text[text.find("#puzzle=")?..].split_whitespace().next()?;
    Some(link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()))
}
