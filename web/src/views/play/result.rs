//! Who won and why. It stands beside the board, so that the final position stays in view.

use baghchal::{Level, Side};
use baghchal_app::games::{Ending, Handicap, Match, PlayerResult};
use baghchal_app::screens::play::Play;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{Text, game, ladder, number, opponents, review};
use crate::views::parts::{face, fact, ornament};

/// `news` is what a live game has to add.
pub fn banner(page: &Page, play: &Play, news: Option<String>) -> Html {
    let class = classes!(
        "result",
        is_celebrated(play).then_some("won"),
        play.has_just_ended.then_some("new")
    );
    let step = play.game.score().filter(|_| play.has_just_climbed).map(|score| score.level);
    let next = page.saved().next_rung();
    let mut lines = Vec::new();
    lines.extend(play.turned_on.map(|index| review::turned_on(play.game.game(), index)));
    lines.extend(game::score(&play.game));
    lines.extend(remark(page, play).or(news));
    html! {
        <section {class}>
            if let Some(beaten) = step {
                { step_up(beaten, next, play.game.own_side()) }
            } else {
                { medal(&play.game) }
            }
            <div class="verdict">
                <h2>{ game::headline(&play.game) }</h2>
                <p>{ game::reason(&play.game).map(Text::get) }</p>
                if step.is_some() {
                    <p class="onward">{ Text::ClimbedTo.with(&[&opponents::place(next)]) }</p>
                }
            </div>
            if !lines.is_empty() {
                <p class="remarks">{ for lines.into_iter().map(|line| html! { <span>{ line }</span> }) }</p>
            }
            { statistics(page, play) }
        </section>
    }
}

pub fn is_celebrated(play: &Play) -> bool {
    play.game.ending().and_then(Ending::winner).is_some()
        && play.game.player_result() != Some(PlayerResult::Loss)
}

fn medal(game: &Match) -> Html {
    let winner = game.ending().and_then(Ending::winner);
    let sides = winner.map_or(vec![Side::Tigers, Side::Goats], |winner| vec![winner]);
    html! {
        <div class="medal">
            { ornament("rosette", "rosette") }
            for side in sides {
                <Portrait {side} />
            }
        </div>
    }
}

/// The player's piece goes up the trail, from the opponent that it has beaten to the next.
fn step_up(beaten: Level, next: Level, side: Side) -> Html {
    html! {
        <div class="step-up">
            <svg viewBox="0 0 120 64" aria-hidden="true"><path d="M18 46C60 56 56 26 98 22" /></svg>
            { face(beaten) }
            { face(next) }
            <Portrait {side} />
        </div>
    }
}

fn remark(page: &Page, play: &Play) -> Option<String> {
    let game = &play.game;
    if game.trial.is_some() {
        let text = match game.passed_trial() {
            Some(_) if game.is_endgame() => Text::EndgamePassed,
            Some(_) => Text::CoursePassed,
            None => Text::CourseNotPassed,
        };
        return Some(text.to_string());
    }
    if play.has_just_ended && game.friend_by_link().is_some() {
        return Some(Text::SendResult.to_string());
    }
    let (_, level) = game.seats.computer()?;
    let has_better_score =
        game.score().is_some_and(|score| page.saved().score(score.game) != Some(score));
    let text = match game.player_result()? {
        PlayerResult::Draw if level >= Level::Hard => Text::DrawPraise,
        PlayerResult::Win if Handicap::of(game.start()).is_some() => Text::HandicapNotCounted,
        PlayerResult::Win if !game.counts => Text::NotCounted,
        _ if has_better_score => Text::BestCounted,
        _ => return None,
    };
    Some(text.with(&[&opponents::name(level)]))
}

fn statistics(page: &Page, play: &Play) -> Html {
    let game = &play.game;
    html! {
        <dl class="figures">
            if play.is_just_rated {
                { fact(Text::Rating, ladder::changed(&page.saved().ratings().games).into()) }
            }
            { fact(Text::FactMoves, number(game.played().len()).into()) }
            if !game.is_live {
                { fact(Text::FactTime, game::duration(game.elapsed_ms).into()) }
            }
            { fact(Text::FactCaptured, number(game.game().position().goats_captured()).into()) }
            // A rated game had neither.
            if !game.is_live && !play.is_just_rated {
                { fact(Text::FactHints, number(game.hints).into()) }
                { fact(Text::FactUndos, number(game.undos).into()) }
            }
        </dl>
    }
}
