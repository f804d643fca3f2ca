//! What a link opens.

use baghchal_records::{Record, SharedGame, Tree};

use super::route::{LiveChoice, PuzzleChoice, Route};
use crate::context::Context;
use crate::notice::Notice;

/// Keeps what the link brings, and returns where it leads. A bad link only brings a notice.
pub fn open_link(fragment: &str, context: &mut Context) -> Option<Route> {
    if baghchal_live::is_link(fragment) {
        return Some(Route::Live(LiveChoice::Link(fragment.into())));
    }
    // A puzzle's link is read as the link to its position.
    if let Some(rest) = fragment.strip_prefix("#puzzle") {
        let start = parse(&format!("#fen{rest}"), context)?.link.game.start();
        return Some(Route::Puzzles(PuzzleChoice::At(start.to_string()), None));
    }
    let shared = parse(fragment, context)?;
    if shared.analysis {
        return Some(open_analysis(shared, context));
    }
    Some(Route::Play(context.receive_link(shared).game.id))
}

pub fn open_analysis(shared: SharedGame, context: &mut Context) -> Route {
    let tree = Tree::new(&shared.link.game);
    let mut about = Record::new(shared.link.game);
    about.declared = shared.declared;
    about.end = shared.end;
    Route::LinkedStudy(context.receive_study(about, tree))
}

fn parse(fragment: &str, context: &mut Context) -> Option<SharedGame> {
    SharedGame::parse(fragment).unwrap_or_else(|error| {
        context.notify(Notice::BadLink(error));
        None
    })
}
