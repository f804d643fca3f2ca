//! A round's games, where a result is one tap.

use std::collections::BTreeMap;
use std::rc::Rc;

use baghchal::Side;
use baghchal_club::{Error, Game, GameId, Outcome, Round};
use baghchal_club_app::contest::Contest;
use baghchal_club_app::{Message, desk};
use baghchal_live::Fixture;
use yew::prelude::*;

use super::parts::name;
use super::standings::podium;
use crate::board::Portrait;
use crate::text::{self, Text, number};
use crate::views::parts::{IconButton, button, icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub contest: Rc<Contest>,
    /// With `None`, it shows the latest round.
    pub number: Option<usize>,
    pub problem: Option<Error>,
    pub fixtures: Rc<BTreeMap<GameId, Fixture>>,
    /// Who has claimed each game on time, where the other phone has not agreed.
    pub claims: BTreeMap<GameId, Side>,
    /// When it changes, everything is worded again.
    pub language: &'static str,
    pub send: Callback<Message>,
}

impl Props {
    fn on(&self, message: desk::Message) -> Callback<MouseEvent> {
        self.send.reform(move |_| message.clone().into())
    }
}

#[component]
pub fn RoundBox(props: &Props) -> Html {
    let contest = &props.contest;
    let paired = contest.rounds.len();
    let round = contest.rounds.get(props.number.unwrap_or(paired).wrapping_sub(1));
    let set_aside = contest.tournament().set_aside().len();
    html! {
        <div class="stack">
            if let Some(places) = &contest.podium {
                <section class="box"><h2>{ Text::ClubWinners }</h2>{ podium(contest, places) }</section>
            }
            <section class="box stack round">
                if let Some(round) = round {
                    { heading(props, round) }
                    <ol class="pairings">
                        for (board, pairing) in (1..).zip(&round.pairings) {
                            <li key={format!("{} {board}", round.number)}>
                                <b class="board-number"><span class="hidden">{ Text::ClubBoard }{ " " }</span>{ number(board) }</b>
                                <div>{ for pairing.games.iter().map(|game| game_row(props, game)) }</div>
                            </li>
                        }
                    </ol>
                    if let Some(byes) = text::club::byes(contest, round) {
                        <p class="small">{ byes }</p>
                    }
                }
                if set_aside > 0 {
                    <p class="small muted">{ Text::ClubSetAside.count(set_aside) }</p>
                }
                { way_on(props) }
            </section>
        </div>
    }
}

fn heading(props: &Props, round: &Round) -> Html {
    let entered = round.games().filter(|game| game.outcome.is_some()).count();
    let progress = Text::ClubResultsIn.with(&[&number(entered), &number(round.games().count())]);
    let paired = props.contest.rounds.len();
    html! {
        <div class="round-heading">
            <div role="status">
                <h2>{ text::club::round_title(&props.contest, round) }</h2>
                <p class="small muted">{ if entered == 0 { Text::ClubTapWinner.to_string() } else { progress } }</p>
            </div>
            if paired > 1 {
                <IconButton icon="previous" label={Text::ClubEarlierRound} enabled={round.number > 1} repeats=true
                    onclick={props.on(desk::Message::ShowRound(round.number - 1))} />
                <IconButton icon="next" label={Text::ClubLaterRound} enabled={round.number < paired} repeats=true
                    onclick={props.on(desk::Message::ShowRound(round.number + 1))} />
            }
        </div>
    }
}

fn way_on(props: &Props) -> Html {
    let contest = &props.contest;
    let paired = contest.rounds.len();
    let is_ready = contest.is_between_rounds();
    let is_last = !is_ready && paired >= contest.length();
    html! {
        <div class={classes!("way-on", "stack", is_ready.then_some("ready"))}>
            if let Some(error) = &props.problem {
                <p class="problem" role="alert">{ text::club::error(error) }</p>
            }
            if props.number.is_some() {
                { button("button", &Text::ClubBackToRound.count(paired), props.on(desk::Message::ShowRound(paired))) }
            } else if contest.podium.is_none() && !is_last {
                <button type="button" class={classes!("button", is_ready.then_some("primary"))} data-pair=""
                    onclick={props.on(desk::Message::Pair)}>{ Text::ClubPair.count(paired + 1) }</button>
            }
        </div>
    }
}

fn game_row(props: &Props, game: &Game) -> Html {
    let contest = &props.contest;
    let goats = contest.name(game.id.goats);
    let tigers = contest.name(game.id.tigers);
    let of_present_round = |name: &str| props.number.is_none().then(|| name.to_owned());
    let choice = |outcome: Outcome, code: &'static str, label: String, face: Html| {
        html! {
            <button type="button" class="button" data-enter={code} aria-label={label}
                aria-pressed={(game.outcome == Some(outcome)).to_string()}
                onclick={props.on(desk::Message::Enter(game.id, Some(outcome)))}>{ face }</button>
        }
    };
    let player = |side: Side, player: &str| html! { <><Portrait {side} />{ name(player) }</> };
    html! {
        <div class="club-game" role="group" aria-label={Text::ClubGame.with(&[&goats, &tigers])}
            data-goats={of_present_round(goats)} data-tigers={of_present_round(tigers)}>
            { choice(Outcome::GoatsWin, "1-0", Text::ClubWonAsGoats.with(&[&goats]), player(Side::Goats, goats)) }
            { choice(Outcome::Draw, "1/2-1/2", Text::ClubDraw.to_string(), Text::ClubDraw.get().into()) }
            { choice(Outcome::TigersWin, "0-1", Text::ClubWonAsTigers.with(&[&tigers]), player(Side::Tigers, tigers)) }
            if game.outcome.is_some() {
                <IconButton icon="close" label={Text::ClubClear} onclick={props.on(desk::Message::Enter(game.id, None))} />
            } else if props.fixtures.contains_key(&game.id) {
                <span class="on-phones" role="img" aria-label={Text::ClubOnPhones} title={Text::ClubOnPhones}>{ icon("phone") }</span>
            }
            if let Some(note) = note(props, game) {
                <p class="small">{ note }</p>
            }
        </div>
    }
}

fn note(props: &Props, game: &Game) -> Option<String> {
    if game.is_disputed {
        return Some(Text::ClubDisputed.to_string());
    }
    if let (Some(&side), None) = (props.claims.get(&game.id), game.outcome) {
        let claimant = if side == Side::Goats { game.id.goats } else { game.id.tigers };
        return Some(Text::ClubClaimed.with(&[&props.contest.name(claimant)]));
    }
    game.id.is_decider.then(|| Text::ClubDecider.to_string())
}
