//! What a link opens.

use baghchal::Position;
use baghchal_records::{Record, SharedGame, Tree, link_parts};

use super::link::{read_puzzle, take_part};
use super::route::{Dialog, LiveChoice, PuzzleChoice, Route};
use crate::context::Context;
use crate::games::Terms;
use crate::notice::Notice;
use crate::storage::settings::Language;

/// Keeps what the link brings, and returns where it leads. A bad link only brings a notice.
pub fn open_link(fragment: &str, context: &mut Context) -> Option<Route> {
    let mut parts = link_parts(fragment);
    if let Some(tag) = take_part(&mut parts, "lang") {
        let Some(language) = Language::of(&tag) else {
            context.notify(Notice::UnknownLanguage);
            return None;
        };
        context.saved.speak_for_visit(language);
        if parts.is_empty() {
            return None;
        }
    }
    if baghchal_live::is_link(fragment) {
        return Some(Route::Live(LiveChoice::Link(fragment.into())));
    }
    if parts.len() == 1
        && let Some(name) = take_part(&mut parts, "open")
    {
        return open_screen(&name, context);
    }
    match read_puzzle(parts) {
        Some(Ok(link)) => return Some(Route::Puzzles(PuzzleChoice::of(link), None)),
        Some(Err(notice)) => {
            context.notify(notice);
            return None;
        }
        None => {}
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

fn open_screen(name: &str, context: &mut Context) -> Option<Route> {
    Some(match name.to_ascii_lowercase().as_str() {
        "import" => Route::Dialog(Dialog::Import),
        "games" => Route::Dialog(Dialog::Games),
        "invite" => {
            let terms = Terms { start: Position::START, ..Terms::usual(&context.saved) };
            Route::Live(LiveChoice::Invite(terms.for_live_game()))
        }
        "daily" => Route::Puzzles(PuzzleChoice::OfTheDay, None),
        "course" => Route::Learn,
        _ => {
            context.notify(Notice::UnknownScreen);
            return None;
        }
    })
}

fn parse(fragment: &str, context: &mut Context) -> Option<SharedGame> {
    SharedGame::parse(fragment).unwrap_or_else(|error| {
        context.notify(Notice::BadLink(error));
        None
    })
}
