//! Your games: the unfinished ones, the archive, and the player's results.

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::dialogs::games::{self, List, Row};
use baghchal_app::games::PlayerResult;
use baghchal_app::route::Route;
use baghchal_app::saved::Saved;
use baghchal_app::settings::{LEVELS, SIDES};
use yew::prelude::*;

use super::data::YourData;
use crate::board::{Diagram, Portrait};
use crate::page::{Page, PageProps};
use crate::text::{self, Text, game};
use crate::views::parts::{IconButton, Modal};

#[component]
pub fn Games(PageProps { page }: &PageProps) -> Html {
    let (unfinished, finished) = (page.games.unfinished(page.saved()), page.games.finished(page.saved()));
    html! {
        <Modal page={page.clone()} title={Text::YourGames} class="games">
            if !unfinished.rows.is_empty() {
                <section class="stack">
                    <h3>{ Text::Unfinished.count(unfinished.total) }</h3>
                    { list(page, &unfinished, games::Message::ShowMoreUnfinished) }
                </section>
            }
            <section class="stack">
                <h3>{ Text::Statistics }</h3>
                <div class="statistics">
                    for side in SIDES {
                        { statistics(page.saved(), side) }
                    }
                </div>
                <p class="muted">{ Text::StatisticsNote }</p>
            </section>
            <section class="stack">
                <h3>{ Text::Archive.count(finished.total) }</h3>
                <p class="muted">{ Text::ArchiveLimit }</p>
                { list(page, &finished, games::Message::ShowMoreFinished) }
            </section>
            <YourData page={page.clone()} />
        </Modal>
    }
}

fn list(page: &Page, list: &List, show_more: games::Message) -> Html {
    html! {
        if !list.rows.is_empty() {
            <ul class="archive">{ for list.rows.iter().map(|row| entry(page, row)) }</ul>
            if list.has_more {
                <button type="button" class="button" onclick={page.on(Message::Games(show_more))}>{ Text::ShowMore }</button>
            }
        }
    }
}

fn entry(page: &Page, Row { game, is_deleted }: &Row) -> Html {
    let position = game.game().position();
    let (mode, length) = (game::mode(game), game::length(game.played().len()));
    let (name, about) =
        if game.is_over() { (game::headline(game).to_string(), format!("{mode} · {length}")) } else { (mode, length) };
    // One button both deletes and restores, so that it keeps the focus.
    let (icon, label, message) = match is_deleted {
        true => ("undo", Text::RestoreGame, games::Message::Restore(game.id)),
        false => ("delete", Text::DeleteGame, games::Message::Delete(game.id)),
    };
    html! {
        <li key={game.id}>
            if *is_deleted {
                <p class="deleted muted">{ Text::GameDeleted }</p>
            } else {
                <button type="button" class="button entry quiet" data-position={position.to_string()} onclick={page.go(Route::Play(game.id))}>
                    <Diagram {position} />
                    <span class="name">
                        <b>{ &name }</b>
                        <span class="muted">{ &about }</span>
                        <span class="muted">{ game::day(game) }</span>
                    </span>
                </button>
            }
            <IconButton {icon} label={label.with(&[&name, &about])} onclick={page.on(Message::Games(message))} />
        </li>
    }
}

fn statistics(saved: &Saved, side: Side) -> Html {
    html! {
        <table>
            <caption><Portrait {side} />{ game::by_side(side, Text::AsGoats, Text::AsTigers) }</caption>
            <tbody>
                <tr>
                    for heading in [Text::ChooseLevel, Text::Won, Text::Drawn, Text::Lost] {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
                for level in LEVELS {
                    <tr>
                        <th scope="row">{ game::level(level) }</th>
                        for count in [PlayerResult::Win, PlayerResult::Draw, PlayerResult::Loss].map(|result| saved.count(level, side, result)) {
                            <td class={(count == 0).then_some("muted")}>{ text::number(count) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
