//! The terms of a new game, and the buttons that start it.

use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::games::{PlayerResult, Seat, Seats};
use baghchal_app::settings::{LEVELS, SIDES, Setting};
use yew::prelude::*;

use super::fields::{Choice, radio};
use super::pictures::icon;
use crate::board::Portrait;
use crate::page::PageProps;
use crate::text::{Text, game};

#[component]
pub fn NewGame(PageProps { page }: &PageProps) -> Html {
    let settings = page.saved().settings();
    let wins = |level: Level| match SIDES.iter().map(|&side| page.saved().count(level, side, PlayerResult::Win)).sum() {
        0_usize => None,
        1 => Some(Text::OneWin.count(1)),
        wins => Some(Text::Wins.count(wins)),
    };
    let about = match settings.level {
        Level::Easy => Text::AboutEasy,
        Level::Normal => Text::AboutNormal,
        Level::Hard => Text::AboutHard,
        Level::Master => Text::AboutMaster,
    };
    let against_computer = Seats::against(settings.side, Seat::Computer(settings.level));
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
                for level in LEVELS {
                    { radio("level", level == settings.level, page.on(Message::Set(Setting::Level(level))), html! {
                        <>
                            <b>{ game::level(level) }</b>
                            if let Some(wins) = wins(level) {
                                <small>{ wins }</small>
                            }
                        </>
                    }) }
                }
            </Choice>
            <p class="muted about">{ game::with_download_size(about) }</p>
            <div class="starts">
                <button type="button" class="button primary" onclick={page.on(Message::Start(against_computer))}>
                    { icon("play") }{ Text::PlayComputer }
                </button>
                <button type="button" class="button" onclick={page.on(Message::Start(Seats::BOTH_HERE))}>
                    { icon("friend") }{ Text::PlayFriend }
                </button>
            </div>
        </div>
    }
}
