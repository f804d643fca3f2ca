//! The row of buttons by the board. Each keeps its place and its meaning until the game ends.

use baghchal_app::Message;
use baghchal_app::games::Seat;
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::screens::play::{self, Play};
use yew::prelude::*;

use crate::page::Page;
use crate::text::Text;
use crate::views::parts::Tool;

pub fn tools(page: &Page, play: &Play) -> Html {
    let on = |message: play::Message| page.on(message.into());
    let game = &play.game;
    let is_by_link = game.friend_by_link().is_some();
    let is_send_due = is_by_link && (game.to_move() == Some(Seat::Away) || play.has_just_ended);
    // A live game that has been put away has no friend at its other end.
    let rematch = if game.is_live {
        page.go(play.invitation_to_rematch())
    } else {
        on(play::Message::Rematch)
    };
    let is_passed = game.passed_trial().is_some();
    html! {
        <>
            <Tool icon="undo" label={Text::Undo} repeats=true enabled={game.undo_target().is_some()} onclick={on(play::Message::Undo)} />
            if game.is_over() {
                <Tool icon="review" label={Text::ReviewGame} onclick={page.go(Route::Review(game.id))} />
                if let Some(trial) = &game.trial {
                    <Tool icon="course" label={Text::Course} primary={is_passed} onclick={page.go(Route::Course(Some(trial.token.clone())))} />
                } else if game.seats.swapped() != game.seats && !game.is_live {
                    <Tool icon="swap" label={Text::SwapSides} onclick={on(play::Message::SwapSides)} />
                }
                if play.next_level().is_some() {
                    <Tool icon="up" label={Text::NextLevel} onclick={on(play::Message::NextLevel)} />
                }
                <Tool icon="play" label={Text::Rematch} primary={!is_send_due && !is_passed} onclick={rematch} />
            } else {
                <Tool icon="redo" label={Text::Redo} repeats=true enabled={game.redo_target().is_some()} onclick={on(play::Message::Redo)} />
                <Tool icon="hint" label={Text::HintName} enabled={play.can_move()} onclick={on(play::Message::AskForHint)} />
                <Tool icon="restart" label={Text::Restart} onclick={on(play::Message::Rematch)} />
                <Tool icon="resign" label={Text::Resign} enabled={play.can_resign()} onclick={page.on(Message::Ask(Question::Resign))} />
            }
            <Tool icon={if is_by_link { "send" } else { "share" }} label={if is_by_link { Text::SendMove } else { Text::Share }}
                primary={is_send_due} onclick={page.open(Dialog::Share)} />
        </>
    }
}
