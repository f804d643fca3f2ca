//! Who won and why. It stands beside the board, so that the final position stays in view.

use baghchal::{Level, Side};
use baghchal_app::games::{Ending, PlayerResult};
use baghchal_app::screens::play::Play;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{Text, game, ladder, review};
use crate::views::parts::ornament;

const PETALS: usize = 28;

/// `news` is what a live game has to add.
pub fn banner(page: &Page, play: &Play, news: Option<String>) -> Html {
    let winner = play.game.ending().and_then(Ending::winner);
    let own_result = play.game.player_result();
    let level = play.game.seats.computer().map(|(_, level)| level);
    let remark = match (own_result, level) {
        _ if play.game.passed_trial().is_some() => Some(Text::CoursePassed.to_string()),
        _ if play.game.trial.is_some() => Some(Text::CourseNotPassed.to_string()),
        (Some(PlayerResult::Draw), Some(level)) if level >= Level::Hard => {
            Some(Text::DrawPraise.with(&[&ladder::name(level)]))
        }
        (Some(PlayerResult::Win), Some(_)) if !play.game.counts => {
            Some(Text::NotCounted.to_string())
        }
        (_, Some(_))
            if page.saved().score(play.game.original()) != play.game.score()
                && play.game.score().is_some() =>
        {
            Some(Text::BestCounted.to_string())
        }
        _ if play.has_just_ended && play.game.friend_by_link().is_some() => {
            Some(Text::SendResult.to_string())
        }
        _ => news,
    };
    let turn = play.turned_on.map(|index| review::turned_on(play.game.game(), index));
    let rating = play
        .is_just_rated
        .then(|| Text::RatingIs.with(&[&ladder::changed(&page.saved().ratings().games)]));
    html! {
        <section class={classes!("result", is_celebrated(play).then_some("won"), play.has_just_ended.then_some("new"))}>
            <div class="medal">
                { ornament("rosette", "rosette") }
                for side in [Side::Tigers, Side::Goats].into_iter().filter(|&side| winner.is_none_or(|winner| winner == side)) {
                    <Portrait {side} />
                }
            </div>
            <div class="verdict">
                <h2>{ game::headline(&play.game) }</h2>
                <p>{ game::reason(&play.game).map(Text::get) }</p>
                for line in [turn, game::score(&play.game), rating, remark].into_iter().flatten() {
                    <p class="small">{ line }</p>
                }
            </div>
        </section>
    }
}

/// Marigold petals, which fall over the board once when somebody at this screen wins.
pub fn petals(play: &Play) -> Html {
    html! {
        if play.has_just_ended && is_celebrated(play) {
            <div class="petals" aria-hidden="true">
                for index in 0..PETALS {
                    // Multiples of two primes scatter them across the board and in time.
                    <i style={format!("left:{}%;animation-delay:{}ms", index * 37 % 97, 400 + index * 173 % 1300)} />
                }
            </div>
        }
    }
}

fn is_celebrated(play: &Play) -> bool {
    play.game.ending().and_then(Ending::winner).is_some()
        && play.game.player_result() != Some(PlayerResult::Loss)
}
