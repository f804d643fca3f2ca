//! The facts of the match that the name cards do not give.

use baghchal_app::games::Match;
use baghchal_app::screens::Screen;
use baghchal_app::settings::Settings;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::dom;
use crate::page::PageProps;
use crate::text::{self, Text, game};
use crate::views::parts::fact;

#[component]
pub fn Facts(PageProps { page }: &PageProps) -> Html {
    let Screen::Play(play) = &page.screen else { return Html::default() };
    let (played, is_placing) = (&play.game, play.game.game().positions()[play.shown()].goats_in_hand() > 0);
    html! {
        <dl class="box facts">
            if !played.is_over() {
                { fact(Text::FactPhase, if is_placing { Text::PhasePlacement } else { Text::PhaseMovement }.into()) }
            }
            { fact(Text::FactMoves, text::number(played.played().len()).into()) }
            { fact(Text::FactTime, html! { <Clock elapsed_ms={played.elapsed_ms} since={play.clock_since} language={text::language().tag()} /> }) }
            { fact(Text::SettingRepetition, game::repetition(played.repetition()).into()) }
            if played.seats.computer().is_some() && !played.is_over() {
                { fact(Text::FactRated, rated(played, page.saved().settings()).into()) }
            }
            if played.is_over() {
                { fact(Text::FactDate, html! { <bdi>{ game::day(played) }</bdi> }) }
                { fact(Text::FactHints, text::number(played.hints).into()) }
                { fact(Text::FactUndos, text::number(played.undos).into()) }
            }
        </dl>
    }
}

/// Whether the game is rated or, if not, why.
fn rated(game: &Match, settings: Settings) -> Text {
    match game.counts {
        false => Text::RatedNotFromStart,
        true if game.is_unaided() && !settings.aid(game.own_side()) => Text::RatedYes,
        true if game.hints > 0 || game.undos > 0 => Text::RatedHelped,
        true => Text::RatedAided,
    }
}

#[derive(Properties, PartialEq)]
struct ClockProps {
    elapsed_ms: u64,
    /// When `elapsed_ms` was right, if the clock is running.
    since: Option<u64>,
    /// When it changes, the digits do too.
    language: &'static str,
}

/// It redraws itself each second, and nothing else.
#[component]
fn Clock(&ClockProps { elapsed_ms, since, .. }: &ClockProps) -> Html {
    let elapsed = elapsed_ms.saturating_add(since.map_or(0, |since| dom::now().saturating_sub(since)));
    let redraw = use_force_update();
    use_effect(move || {
        let tick = since.map(|_| Timeout::new(1000 - (elapsed % 1000) as u32, move || redraw.force_update()));
        move || drop(tick)
    });
    game::duration(elapsed).into()
}
