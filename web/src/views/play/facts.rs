//! The facts of the match that the name cards do not give.

use baghchal_app::games::{Handicap, Match};
use baghchal_app::screens::play::Play;
use baghchal_app::storage::Saved;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text, game, terms};
use crate::views::parts::{Clock, fact};

pub fn facts(page: &Page, play: &Play) -> Html {
    let played = &play.game;
    let is_placing = play.game.game().positions()[play.shown()].goats_in_hand() > 0;
    html! {
        <dl class="box facts">
            // Once the game is over, the result gives its figures.
            if !played.is_over() {
                if let Some(score) = game::score(played) {
                    { fact(Text::FactScore, score.into()) }
                }
                { fact(Text::FactPhase, if is_placing { Text::PhasePlacement } else { Text::PhaseMovement }.into()) }
                { fact(Text::FactMoves, text::number(played.played().len()).into()) }
            }
            if !played.is_over() && !played.is_live {
                { fact(Text::FactTime, html! { <Clock ms={played.elapsed_ms} since={play.clock_since} language={text::language().tag()} /> }) }
            }
            if let Some(clocks) = played.clocks {
                { fact(Text::FactClock, terms::clock(Some(clocks.terms)).into()) }
            }
            if let Some(handicap) = Handicap::of(played.start()) {
                { fact(Text::Handicap, terms::handicap(handicap).into()) }
            }
            { fact(Text::SettingRepetition, terms::repetition(played.repetition()).into()) }
            if played.seats.computer().is_some() {
                { fact(Text::FactRated, rated(played, page.saved()).into()) }
            }
            if played.is_over() {
                { fact(Text::FactDate, html! { <bdi>{ game::day(played) }</bdi> }) }
            }
        </dl>
    }
}

/// Whether the game is rated or, if not, why.
fn rated(game: &Match, saved: &Saved) -> Text {
    match game.counts {
        _ if saved.has_rated(game) => Text::RatedYes,
        false if Handicap::of(game.start()).is_some() => Text::RatedHandicap,
        false => Text::RatedNotFromStart,
        true if game.hints > 0 || game.undos > 0 => Text::RatedHelped,
        true if game.aided => Text::RatedAided,
        true if game.is_over() => Text::RatedNo,
        true if saved.settings().aid(game.own_side()) => Text::RatedAided,
        true => Text::RatedYes,
    }
}
