//! Keeps the live module, the saved live games and the screen in step.

use std::rc::Rc;

use baghchal_live::{Act, Problem, Reply, Report, Request};

use crate::context::Context;
use crate::effect::Effect;
use crate::games::Match;
use crate::notice::Notice;
use crate::route::{Dialog, Question, Route};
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
            let was_waiting = context.lives.get(id).is_some_and(|game| game.heard_at > 0 && !game.wants_player());
            take_report(*report, context);
            match &mut state.screen {
                Screen::Live(live) if live.id == Some(id) || (is_opening && live.id.is_none()) => {
                    live.id = Some(id);
                    show_report(state);
                }
                // Its tile says so.
                Screen::Home => {}
                _ if was_waiting && context.lives.entry(id).wants_player() => context.notify(Notice::FriendWaits),
                _ => {}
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

fn show_report(state: &mut State) {
    let Screen::Live(live) = &mut state.screen else { return };
    let was_typing = live.play.is_none() && live.is_typing(&state.context);
    live.follow(&mut state.context);
    state.question.take_if(|question| *question == Question::Resign && !live.can_resign());
    let Some(game) = live.play.as_ref().map(|play| &play.game) else { return };
    let stored = state.context.saved.game(game.id);
    if game.is_over() && game.seats.is_watched() && stored.is_some_and(|stored| !stored.seats.is_watched()) {
        // The player has opened the invitation to a game of their own, whose key is gone.
        let id = game.id;
        if let Some(watched) = live.id {
            state.context.lives.entry(watched).is_unseen = false;
            state.context.saved.remove(Key::Live(watched));
        }
        state.go(Route::Play(id));
    } else if was_typing {
        // Or the rest of the name would be keys on the board, where a space is a move.
        state.dialog = Some(Dialog::Names);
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
        // Only a race changes an archived round. An old backup or a watcher's view of it must not.
        let stored = context.saved.game(round.id);
        let was_reported = |stored: &Rc<Match>| earlier.get(index).is_some_and(|earlier| earlier.has_same_play(stored));
        let is_news = earlier.get(index).is_none_or(|earlier| !earlier.has_same_play(round));
        match (is_news && stored.is_none_or(was_reported), round.is_over()) {
            (true, true) => _ = context.keep(Match::clone(round)),
            (true, false) if stored.is_some() => context.saved.remove(Key::Game(round.id)),
            _ => {}
        }
    }
    context.lives.entry(id).is_archived = rounds.last().is_some_and(|round| context.saved.game(round.id).is_some());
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
