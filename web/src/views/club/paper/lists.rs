//! The pairings and the standings on paper. A long list runs on over further sheets.

use baghchal_club::{Game, Outcome};
use baghchal_club_app::contest::Contest;
use yew::prelude::*;

use super::leaf;
use crate::text::club::points;
use crate::text::{self, Text, number};
use crate::views::club::parts::name;
use crate::views::club::standings::{explanation, table};

/// With no number, it is the latest round.
pub fn pairings(contest: &Contest, number_of_round: Option<usize>) -> Option<Html> {
    let round =
        contest.rounds.get(number_of_round.unwrap_or(contest.rounds.len()).checked_sub(1)?)?;
    let content = html! {
        <>
            <table class="pairing-list">
                <thead>
                    <tr>
                        for heading in [Text::ClubBoard, Text::Goats, Text::Tigers, Text::ClubResult] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr>
                </thead>
                for (board, pairing) in (1..).zip(&round.pairings) {
                    <tbody>
                        for game in &pairing.games {
                            <tr>
                                <th scope="row">{ number(board) }</th>
                                <td>{ name(contest.name(game.id.goats)) }</td>
                                <td>{ name(contest.name(game.id.tigers)) }</td>
                                <td>{ result(game) }</td>
                            </tr>
                        }
                    </tbody>
                }
            </table>
            <p>{ text::club::byes(contest, round) }</p>
        </>
    };
    Some(leaf("long", &text::club::round_title(contest, round), date(contest), content))
}

pub fn standings(contest: &Contest) -> Html {
    let played = contest.rounds.iter().take_while(|round| round.is_complete()).count();
    let title = if contest.podium.is_some() {
        Text::PaperFinalStandings.to_string()
    } else if played > 0 && contest.is_between_rounds() {
        Text::PaperStandingsAfter.count(played)
    } else {
        Text::ClubStandings.to_string()
    };
    let content = html! { <>{ table(contest) }{ explanation(contest.tournament().format()) }</> };
    leaf("long", &title, date(contest), content)
}

fn date(contest: &Contest) -> Html {
    html! { <span>{ text::date(contest.saved.started_at) }</span> }
}

/// Empty for a game that is still to be played, so that its result can be written in.
fn result(game: &Game) -> String {
    let goats = match game.outcome {
        None => return String::new(),
        Some(Outcome::GoatsWin) => 1.0,
        Some(Outcome::Draw) => 0.5,
        Some(Outcome::TigersWin) => 0.0,
    };
    format!("{}–{}", points(goats), points(1.0 - goats))
}
