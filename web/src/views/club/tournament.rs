//! What concerns a whole tournament: its length, its files, and changing to another.

use baghchal_app::effect::{Export, Way};
use baghchal_app::notice::Copyable;
use baghchal_club::{Format, Round, Tournament};
use baghchal_club_app::contest::SavedTournament;
use baghchal_club_app::desk::Message;
use baghchal_club_app::entry::Kind;
use yew::prelude::*;

use super::entry::rounds_choice;
use super::parts::problem;
use crate::club_page::ClubPage;
use crate::text::{self, Text, number};
use crate::views::parts::{IconButton, Modal, button, icon, tile};

pub fn dialog(page: &ClubPage) -> Html {
    let body = page.contest.as_ref().map(|contest| {
        let tournament = contest.tournament();
        let paired = contest.rounds.len();
        let is_unplayed = |round: &&Round| round.games().all(|game| game.outcome.is_none());
        html! {
            <>
                <section class="stack">
                    <p>{ text::club::kind(Kind::of(tournament.format())).1 }</p>
                    if let Format::Swiss { rounds } = tournament.format() {
                        { rounds_choice(paired.max(1), tournament.players().len(), rounds, page.callback(Message::SetRounds)) }
                    }
                    if contest.rounds.last().filter(is_unplayed).is_some() {
                        { button("button", &Text::ClubUnpair.count(paired), page.on(Message::Unpair)) }
                    }
                    { problem(page) }
                </section>
                <section class="stack">
                    <h3>{ Text::ClubSpreadsheet }</h3>
                    <div class="row">
                        { download(page, Text::ClubStandings, "bagh-chal-standings.csv", standings_csv(tournament)) }
                        { download(page, Text::ClubAllGames, "bagh-chal-games.csv", games_csv(tournament)) }
                    </div>
                </section>
                <section class="stack">
                    { button("button", Text::ClubNewTournament.get(), page.on(Message::PutAway)) }
                    <p class="muted">{ Text::ClubStaysListed }</p>
                </section>
            </>
        }
    });
    html! { <Modal page={page.game.clone()} title={Text::ClubTournament}>{ body }</Modal> }
}

pub fn earlier_tournaments(page: &ClubPage) -> Html {
    let earlier = page.earlier_tournaments();
    if earlier.is_empty() {
        return Html::default();
    }
    html! {
        <details class="box">
            <summary>{ Text::ClubEarlier }</summary>
            <ul class="archive">
                for saved in earlier {
                    { earlier_row(page, saved) }
                }
            </ul>
        </details>
    }
}

fn earlier_row(page: &ClubPage, saved: &SavedTournament) -> Html {
    let seed = saved.tournament.seed();
    let day = text::date(saved.started_at);
    let about = in_brief(&saved.tournament);
    let is_deleted = page.is_deleted(saved);
    // One button both deletes and restores, so that it keeps the focus.
    let (picture, label, message) = if is_deleted {
        ("undo", Text::RestoreGame, Message::Restore(seed))
    } else {
        ("delete", Text::DeleteGame, Message::Delete(seed))
    };
    let label = label.with(&[&day, &about]);
    html! {
        <li key={seed}>
            if is_deleted {
                <p class="deleted muted">{ Text::GameDeleted }</p>
            } else {
                { tile("button entry quiet", icon("result"), &day, Some(about), page.on(Message::Reopen(seed))) }
            }
            <IconButton icon={picture} {label} onclick={page.on(message)} />
        </li>
    }
}

fn in_brief(tournament: &Tournament) -> String {
    let (kind, _) = text::club::kind(Kind::of(tournament.format()));
    Text::ClubInBrief.with(&[&kind, &number(tournament.players().len())])
}

fn download(page: &ClubPage, label: Text, file: &'static str, text: String) -> Html {
    let export = Export { what: Copyable::Table(file), text, way: Way::File };
    html! {
        <button type="button" class="button" onclick={page.game.on(baghchal_app::Message::Export(export))}>
            { icon("import") }{ label }{ " (CSV)" }
        </button>
    }
}

fn standings_csv(tournament: &Tournament) -> String {
    let headings = [Text::ClubPlace, Text::ClubName, Text::ClubPoints].map(Text::get);
    tournament.standings_csv(headings, |one| text::club::tie_break(one).name.to_string())
}

fn games_csv(tournament: &Tournament) -> String {
    let headings =
        [Text::ClubRound, Text::Goats, Text::Tigers, Text::ClubGoatsPoints, Text::ClubTigersPoints];
    tournament.games_csv(headings.map(Text::get))
}
