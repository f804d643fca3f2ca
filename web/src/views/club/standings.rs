//! The standings and the podium.

use std::rc::Rc;

use baghchal_club::{Format, Standing};
use baghchal_club_app::contest::Contest;
use yew::prelude::*;

use super::parts::name;
use crate::text::club::{points, tie_break};
use crate::text::{Text, number};
use crate::views::parts::ornament;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub contest: Rc<Contest>,
    /// When it changes, everything is worded again.
    pub language: &'static str,
}

#[component]
pub fn Standings(Props { contest, .. }: &Props) -> Html {
    html! {
        <section class="box">
            <h2>{ Text::ClubStandings }</h2>
            { table(contest) }
            <details>
                <summary>{ Text::ClubHowRanked }</summary>
                { explanation(contest.tournament().format()) }
            </details>
        </section>
    }
}

pub fn table(contest: &Contest) -> Html {
    let tie_breaks = contest.tournament().format().tie_breaks().iter().map(|&one| tie_break(one));
    html! {
        <table class="standings">
            <thead>
                <tr>
                    <th scope="col"><span aria-hidden="true">{ "#" }</span><span class="hidden">{ Text::ClubPlace }</span></th>
                    <th scope="col">{ Text::ClubName }</th>
                    <th scope="col">{ Text::ClubPoints }</th>
                    for texts in tie_breaks {
                        <th scope="col"><abbr title={texts.name}>{ texts.short }</abbr></th>
                    }
                </tr>
            </thead>
            <tbody>
                for standing in &contest.standings {
                    <tr data-standing={standing.place.to_string()}>
                        <td>{ number(standing.place) }</td>
                        <th scope="row">{ name(contest.name(standing.player)) }</th>
                        <td><b>{ points(standing.points) }</b></td>
                        for &value in &standing.tie_breaks {
                            <td class="muted">{ points(value) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

pub fn explanation(format: Format) -> Html {
    html! {
        <div class="tie-breaks small">
            <p>{ if format == Format::Knockout { Text::ClubRankedKnockout } else { Text::ClubRankedByPoints } }</p>
            <ol>
                for texts in format.tie_breaks().iter().map(|&one| tie_break(one)) {
                    <li><b>{ format!("{} ({}):", texts.name, texts.short) }</b>{ " " }{ texts.about }</li>
                }
            </ol>
        </div>
    }
}

/// Players who share a place stand on one step.
pub fn podium(contest: &Contest, places: &[Standing]) -> Html {
    html! {
        <ol class="podium">
            for step in places.chunk_by(|one, other| one.place == other.place) {
                <li class={format!("place-{}", step[0].place)}>
                    <span class="winners">{ for step.iter().map(|one| name(contest.name(one.player))) }</span>
                    <span class="step-block">
                        { ornament("rosette", "rosette") }
                        <b><span class="hidden">{ Text::ClubPlace }{ " " }</span>{ number(step[0].place) }</b>
                    </span>
                </li>
            }
        </ol>
    }
}
