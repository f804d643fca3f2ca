//! Keeps the live module, the saved live games and the screen in step.

use std::rc::Rc;

use baghchal_live::{Act, Problem, Reply, Report, Request};

use crate::context::Context;
use crate::effect::Effect;
use crate::games::Match;
use crate::notice::Notice;
use crate::route::{Question, Route};
use crate::saved::{Item, Key};
use crate::screens::Screen;
use crate::state::State;

pub(crate) fn hear(state: &mut State, reply: Reply) {
    let context = &mut state.context;
    match reply {
        // It crossed the request to close its game.
        Reply::Report(report) if !report.is_opening && context.lives.get(report.id).is_none() => {}
        Reply::Report(report) => {
            let (id, is_opening) = (report.id, report.is_opening);
            take_report(*report, context);
            if let Screen::Live(live) = &mut state.screen {
                if is_opening {
                    live.id.get_or_insert(id);
                }
                live.follow(context);
                state.question.take_if(|question| *question == Question::Resign && !live.can_resign());
            }
        }
        // The player's tap met a game that had just changed.
        Reply::Problem(Problem::NotNow) => {}
        Reply::Problem(Problem::NotLoaded) => context.lives.obstacle = Some(Problem::NotLoaded),
        Reply::Problem(Problem::DamagedSave(id)) => {
            context.saved.remove(Key::Live(id));
            if matches!(&state.screen, Screen::Live(live) if live.id == Some(id)) {
                state.go(Route::Home);
            }
            state.context.notify(Notice::DataDamaged);
        }
        Reply::Problem(problem) => {
            if matches!(&state.screen, Screen::Live(live) if live.id.is_none()) {
                state.go(Route::Home);
            }
            state.context.notify(Notice::Live(problem));
        }
    }
}

fn take_report(mut report: Report, context: &mut Context) {
    let (id, is_settled, entries) = (report.id, report.is_settled, std::mem::take(&mut report.saved));
    let followed = context.lives.entry(id);
    let earlier = followed.rounds.clone();
    let is_to_be_saved = !entries.is_empty() || followed.report.is_settled;
    if !entries.is_empty() {
        followed.saved = followed.saved.with(&entries).into();
    }
    followed.take(report, context.now.ms);
    let (saved, rounds) = (followed.saved.clone(), followed.rounds.clone());

    for (index, round) in rounds.iter().enumerate() {
        let is_same = |other: &Rc<Match>| other.has_same_play(round);
        if earlier.get(index).is_some_and(is_same) || context.saved.game(round.id).is_some_and(is_same) {
            continue;
        }
        if round.is_over() {
            context.keep(Match::clone(round));
        } else if earlier.get(index).is_some_and(|earlier| earlier.is_over()) {
            // A race has taken its end back.
            context.saved.remove(Key::Game(round.id));
        }
    }
    if is_settled {
        context.saved.remove(Key::Live(id));
    } else if is_to_be_saved {
        context.saved.merge(Item::Live(saved.as_ref().clone()));
    }
}

/// Opens what is saved, closes what is no longer wanted, and passes on the player's requests.
pub(crate) fn follow(state: &mut State) -> Vec<Effect> {
    let shown = if let Screen::Live(live) = &state.screen { live.id } else { None };
    let open = shown.or_else(|| state.live_behind());
    let Context { saved, lives, is_hidden, .. } = &mut state.context;
    let mut requests = Vec::new();
    for stored in saved.lives() {
        let game = lives.entry(stored.id);
        if stored.entries.len() > game.saved.entries.len() {
            game.saved = game.saved.with(&stored.entries).into();
            requests.push(Request::Resume(stored.id, stored.entries.clone()));
        }
    }
    lives.games.retain_mut(|game| {
        let id = game.report.id;
        let is_attended = shown == Some(id) && !*is_hidden;
        game.is_unseen &= shown != Some(id);
        let is_wanted = open == Some(id) || game.is_unseen || saved.note(&Key::Live(id)).is_some();
        if !is_wanted {
            requests.push(Request::Act(id, Act::Close));
        } else if std::mem::replace(&mut game.is_attended, is_attended) != is_attended {
            requests.push(Request::Act(id, Act::Attend(is_attended)));
        }
        is_wanted
    });
    requests.append(&mut lives.requests);
    requests.into_iter().filter(|_| lives.obstacle.is_none()).map(Effect::Live).collect()
}
