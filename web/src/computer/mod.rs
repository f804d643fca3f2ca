//! The computer's moves, hints and reviews, all worked out in a Web Worker.

mod connection;
mod opponent;
mod queue;
mod status;

use baghchal::{Game, Level, Move};
use baghchal_review::Review;
use baghchal_worker::{Limit, Reply, Request};
use yew::Callback;

pub use opponent::Opponent;
pub use queue::Job;
pub use status::{Status, view};

use connection::Role;
use queue::News;

/// How a hint or a review is getting on. Shares are in percent.
#[derive(Clone, PartialEq)]
pub enum Update<T> {
    /// Master's data is on its way.
    Downloading(u8),
    Working(u8),
    /// The answer and who gave it: Master, or Hard if Master could not be had.
    Done(T, Level),
    Failed,
}

/// Asks for the best move in a game that is not over.
pub fn hint(game: &Game, on_update: Callback<Update<Move>>) -> Job {
    consult(search(game, Level::Master), search(game, Level::Hard), on_update, |reply| match reply {
        Reply::Move(best) => Some(best),
        _ => None,
    })
}

/// Asks who stood better at each move, and where that changed.
pub fn review(game: &Game, on_update: Callback<Update<Review>>) -> Job {
    let request = Request::Review(game.clone());
    consult(request.clone(), request, on_update, |reply| match reply {
        Reply::Review(review) => Some(review),
        _ => None,
    })
}

fn search(game: &Game, level: Level) -> Request {
    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    Request::Search { level, seed, limit: Limit::Own, game: game.clone() }
}

fn consult<T: 'static>(
    of_master: Request,
    of_hard: Request,
    on_update: Callback<Update<T>>,
    read: fn(Reply) -> Option<T>,
) -> Job {
    let notify = on_update.reform(move |news| match news {
        News::Downloading(percent) => Update::Downloading(percent),
        News::Ready => Update::Working(0),
        News::Progress(percent) => Update::Working(percent),
        News::Answer(reply, role) => {
            let level = if role == Role::Master { Level::Master } else { Level::Hard };
            read(reply).map_or(Update::Failed, |answer| Update::Done(answer, level))
        }
        News::Trouble(_) => Update::Failed,
    });
    queue::submit(Role::Master, Some(of_master), Some(of_hard), notify)
}
