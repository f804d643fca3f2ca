//! The computer as a player: it watches the state, and answers when it is to move.

use std::cell::Cell;

use baghchal::{Level, Move};
use baghchal_worker::Reply;
use gloo_timers::callback::Timeout;
use yew::Callback;

use super::{
    Status,
    connection::Role,
    queue::{self, Job, News},
    search,
};
use crate::announcer::announce;
use crate::app::App;
use crate::state::{Action, Screen};

/// Long enough for the player to see their own move land.
const LEAST_THINKING_MS: u32 = 650;

#[derive(Default)]
pub struct Opponent {
    /// The level and the revision of the game that it is playing.
    engagement: Option<(Level, u32)>,
    attempt: Option<Attempt>,
    status: Status,
}

/// All that one try at one move has set going, so that dropping it leaves nothing behind.
struct Attempt {
    _job: Job,
    _pause: Timeout,
}

impl Opponent {
    /// To be called after every change of state.
    pub fn follow(&mut self, app: &App) {
        let engagement = engagement(app);
        let level = engagement.map(|(level, _)| level);
        let is_in_trouble = matches!(app.computer, Status::Trouble(_));
        if engagement != self.engagement {
            let is_same_level = level == self.engagement.map(|(level, _)| level);
            (self.engagement, self.attempt) = (engagement, None);
            // A download goes on from one move to the next, whereas trouble gets a fresh try.
            if app.computer != Status::Fine && (is_in_trouble || !is_same_level) {
                app.send(Action::Computer(Status::Fine));
            }
        }
        if is_in_trouble {
            self.attempt = None;
        } else if self.attempt.is_none() {
            self.attempt = level.map(|level| Attempt::begin(app, level));
        }
        if let Some(text) = app.computer.text().filter(|&text| Some(text) != self.status.text()) {
            announce(text.get());
        }
        self.status = app.computer;
    }
}

fn engagement(app: &App) -> Option<(Level, u32)> {
    let (_, level) = app.current().solo().filter(|_| app.screen == Screen::Play && !app.current().is_over())?;
    Some((level, app.revision))
}

impl Attempt {
    /// On the player's turn this only loads the worker, so that it is ready in time.
    fn begin(app: &App, level: Level) -> Self {
        let role = if level == Level::Master { Role::Master } else { Role::Computer };
        let request = app.computer_turn().map(|level| search(&app.current().game, level));
        let revision = app.revision;
        let meet = meeting(app.callback(move |chosen| Action::Answer { revision, chosen }));
        let (found, show) = (meet.clone(), app.callback(Action::Computer));
        let hear = move |news| {
            let status = match news {
                News::Answer(Reply::Move(chosen), _) => return found.emit(Some(chosen)),
                News::Trouble(trouble) => Status::Trouble(trouble),
                News::Downloading(percent) => Status::Downloading(percent),
                News::Ready | News::Progress(_) | News::Answer(..) => Status::Fine,
            };
            show.emit(status);
        };
        Self {
            _job: queue::submit(role, request, None, hear.into()),
            _pause: Timeout::new(LEAST_THINKING_MS, move || meet.emit(None)),
        }
    }
}

/// Is called with the move, and with `None` when the pause is over; passes the move on after both.
fn meeting(play: Callback<Move>) -> Callback<Option<Move>> {
    let first = Cell::new(None);
    Callback::from(move |second: Option<Move>| {
        if let Some(chosen) = first.replace(Some(second)).and_then(|first: Option<Move>| first.or(second)) {
            play.emit(chosen);
        }
    })
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn a_move_waits_for_the_pause_and_the_pause_for_the_move() {
        let chosen: Move = "c3".parse().unwrap();
        for [first, second] in [[Some(chosen), None], [None, Some(chosen)]] {
            let played = Rc::new(Cell::new(None));
            let record = played.clone();
            let meet = meeting(Callback::from(move |chosen| record.set(Some(chosen))));
            meet.emit(first);
            assert_eq!(played.get(), None);
            meet.emit(second);
            assert_eq!(played.get(), Some(chosen));
        }
    }
}
