//! The fields for a game's terms. The sheet for a new game and an invitation share them.

use baghchal::{Position, Repetition, Side};
use baghchal_app::games::{Handicap, PRESETS};
use baghchal_app::storage::settings::SIDES;
use baghchal_live::Clock;
use yew::prelude::*;

use super::fields::{Choice, radio, select};
use crate::board::Portrait;
use crate::text::{Text, game, terms};

pub fn side_choice(group: &'static str, chosen: Side, choose: Callback<Side>) -> Html {
    html! {
        <Choice legend={Text::ChooseSide} class="sides unlabelled">
            for side in SIDES {
                { radio(group, side == chosen, choose.reform(move |_| side), html! {
                    <>
                        <Portrait {side} />
                        <b>{ game::side(side) }</b>
                        <small>{ game::by_side(side, Text::AimGoats, Text::AimTigers) }</small>
                    </>
                }) }
            }
        </Choice>
    }
}

pub fn clock_choice(
    group: &'static str,
    chosen: Option<Clock>,
    choose: Callback<Option<Clock>>,
) -> Html {
    html! {
        <Choice legend={Text::SettingClock}>
            for clock in PRESETS {
                { radio(group, clock == chosen, choose.reform(move |_| clock),
                    terms::clock(clock).into()) }
            }
        </Choice>
    }
}

pub fn repetition_choice(
    group: &'static str,
    chosen: Repetition,
    choose: Callback<Repetition>,
) -> Html {
    html! {
        <Choice legend={Text::SettingRepetition} note={terms::about_repetition(chosen)}>
            for rule in [Repetition::Draw, Repetition::Forbid, Repetition::Strict] {
                { radio(group, rule == chosen, choose.reform(move |_| rule),
                    terms::repetition(rule).into()) }
            }
        </Choice>
    }
}

pub fn handicap_choice(chosen: Position, choose: Callback<Position>) -> Html {
    let mut starts = vec![(Position::START, Text::HandicapNone.to_string())];
    starts.extend(Handicap::ALL.map(|handicap| (handicap.start(), terms::handicap(handicap))));
    if starts.iter().all(|(start, _)| *start != chosen) {
        starts.push((chosen, Text::HandicapOwnStart.to_string()));
    }
    html! {
        <div class="choice handicap">
            { select(Text::Handicap, starts, &chosen, choose) }
            <p class="about" aria-live="polite">{ Handicap::of(chosen).map(|one| terms::worth(one).get()) }</p>
        </div>
    }
}
