//! The row of buttons by the board. Each keeps its place and its meaning until the game ends.

use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::games::{PlayerResult, Seat};
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::screens::play::{self, Play};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, opponents};
use crate::views::parts::{Tool, face, tile};

pub fn tools(page: &Page, play: &Play) -> Html {
    let on = |message: play::Message| page.on(message.into());
    let game = &play.game;
    let is_by_link = game.friend_by_link().is_some();
    let is_send_due = is_by_link && (game.to_move() == Some(Seat::Away) || play.has_just_ended);
    let (icon, label) = if is_by_link { ("send", Text::SendMove) } else { ("share", Text::Share) };
    let next_opponent = play.next_opponent(page.saved());
    html! {
        <>
            <Tool icon="undo" label={Text::Undo} repeats=true enabled={game.undo_target().is_some()}
                onclick={on(play::Message::Undo)} />
            if game.is_over() {
                { after_game(page, play, !is_send_due && next_opponent.is_none()) }
            } else {
                <Tool icon="redo" label={Text::Redo} repeats=true enabled={game.redo_target().is_some()}
                    onclick={on(play::Message::Redo)} />
                <Tool icon="hint" label={Text::HintName} enabled={play.can_move()}
                    onclick={on(play::Message::AskForHint)} />
                <Tool icon="restart" label={Text::Restart} onclick={on(play::Message::Rematch)} />
                <Tool icon="resign" label={Text::Resign} enabled={play.can_resign()}
                    onclick={page.on(Message::Ask(Question::Resign))} />
            }
            <Tool {icon} {label} primary={is_send_due} onclick={page.open(Dialog::Share)} />
            if let Some(level) = next_opponent {
                { onward(page, level) }
            }
        </>
    }
}

/// `leads` is whether the obvious thing to press next is among these.
fn after_game(page: &Page, play: &Play, leads: bool) -> Html {
    let game = &play.game;
    let is_passed = game.passed_trial().is_some();
    let has_lost_to_computer =
        game.seats.computer().is_some() && game.player_result() == Some(PlayerResult::Loss);
    let again = if has_lost_to_computer { Text::LearnTryAgain } else { Text::Rematch };
    html! {
        <>
            <Tool icon="review" label={Text::ReviewGame} onclick={page.go(Route::Review(game.id))} />
            if let Some(trial) = &game.trial {
                if let Some(kind) = trial.endgame() {
                    <Tool icon="next" label={Text::LearnNext} primary={is_passed}
                        onclick={page.go(Route::Endgames(kind))} />
                } else {
                    <Tool icon="course" label={Text::Course} primary={is_passed}
                        onclick={page.go(Route::Course(trial.token.clone()))} />
                }
            }
            <Tool icon="play" label={again} primary={leads && !is_passed}
                onclick={page.on(play::Message::Rematch.into())} />
        </>
    }
}

fn onward(page: &Page, level: Level) -> Html {
    let name = Text::PlayAgainst.with(&[&opponents::name(level)]);
    let onclick = page.on(play::Message::NextOpponent.into());
    tile("tile primary", face(level), &name, opponents::download(level), onclick)
}
