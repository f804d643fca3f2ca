//! The terms of a new game, and the buttons that start it.

use baghchal_app::Message;
use baghchal_app::games::{PlayerResult, Seat, Seats};
use baghchal_app::navigation::{LiveChoice, Route};
use baghchal_app::storage::settings::{LEVELS, SIDES, Setting};
use yew::prelude::*;

use super::fields::{Choice, radio};
use super::pictures::icon;
use crate::board::Portrait;
use crate::page::PageProps;
use crate::text::{Text, game, ladder};

#[component]
pub fn NewGame(PageProps { page }: &PageProps) -> Html {
    let settings = page.saved().settings();
    let next = page.saved().next_rung();
    let opponent = page.saved().opponent();
    let against_computer = Seats::against(settings.side, Seat::Computer(opponent));
    let (invite, invite_label) = if page.context.live_games.are_possible() {
        (Message::Go(Route::Live(LiveChoice::Invite)), Text::InviteFriend)
    } else {
        (Message::Start(Seats::against(settings.side, Seat::Away)), Text::SharePlayByLink)
    };
    html! {
        <div class="new-game">
            <Choice legend={Text::ChooseSide} class="sides">
                for side in SIDES {
                    { radio("side", side == settings.side, page.on(Message::Set(Setting::Side(side))), html! {
                        <>
                            <Portrait {side} />
                            <b>{ game::side(side) }</b>
                            <small>{ game::by_side(side, Text::AimGoats, Text::AimTigers) }</small>
                        </>
                    }) }
                }
            </Choice>
            <Choice legend={Text::ChooseLevel} class="levels">
                { radio("level", settings.level.is_none(), page.on(Message::FollowLadder), html! {
                    <><small>{ Text::LadderNext }</small><b>{ ladder::name(next) }</b><small>{ ladder::step(next) }</small></>
                }) }
                for level in LEVELS {
                    { radio("level", Some(level) == settings.level, page.on(Message::Set(Setting::Level(level))), html! {
                        <>
                            <b>{ ladder::name(level) }</b>
                            if let Some(wins) = ladder::wins(page.saved().total(level, PlayerResult::Win)) {
                                <small>{ wins }</small>
                            }
                        </>
                    }) }
                }
            </Choice>
            <p class="muted about">{ game::about(opponent) }</p>
            if settings.clock.is_some() {
                <p class="muted about">{ Text::ClockIs.with(&[&game::clock(settings.clock)]) }</p>
            }
            <div class="starts">
                <button type="button" class="button primary" onclick={page.on(Message::Start(against_computer))}>
                    { icon("play") }{ Text::PlayComputer }
                </button>
                <button type="button" class="button" onclick={page.on(Message::Start(Seats::BOTH_HERE))}>
                    { icon("friend") }{ Text::PlayFriend }
                </button>
                <button type="button" class="button" onclick={page.on(invite)}>{ icon("send") }{ invite_label }</button>
            </div>
        </div>
    }
}
