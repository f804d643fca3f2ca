//! Your games: the unfinished ones, the studies, the archive, and the player's results.

use baghchal::{Level, Position, Side};
use baghchal_app::Message;
use baghchal_app::dialogs::filter::Filter;
use baghchal_app::dialogs::games::{self, List, Row};
use baghchal_app::games::{GameId, Match, PlayerResult};
use baghchal_app::navigation::Route;
use baghchal_app::storage::Saved;
use baghchal_app::storage::settings::SIDES;
use baghchal_app::studies::Study;
use yew::prelude::*;

use super::data::{YourData, make_room};
use super::filters::filters;
use crate::board::{Diagram, Portrait};
use crate::page::{Page, PageProps};
use crate::text::{self, Text, game};
use crate::views::home::live_tile;
use crate::views::parts::{IconButton, Modal, button, icon, tile};

/// A shorter list can be read at a glance.
const WORTH_FILTERING: usize = 4;

#[component]
pub fn Games(PageProps { page }: &PageProps) -> Html {
    let unfinished = page.games.unfinished(page.saved());
    let finished = page.games.finished(page.saved());
    let live = page.context.live_games.listed();
    let studies = page.games.studies(page.saved());
    let archived = page.saved().games().filter(|game| game.is_over()).count();
    html! {
        <Modal page={page.clone()} title={Text::YourGames} class="games">
            { make_room(page) }
            if archived > 0 {
                { tile("tile", icon("review"), Text::Insights.get(), Some(Text::InsightsAbout.to_string()),
                    page.go(Route::Insights)) }
            }
            if !live.is_empty() {
                <section class="stack">
                    <h3>{ Text::LiveGames.count(live.len()) }</h3>
                    <>{ for live.iter().map(|game| live_tile(page, game)) }</>
                </section>
            }
            if !unfinished.rows.is_empty() {
                <section class="stack">
                    <h3>{ Text::Unfinished.count(unfinished.total) }</h3>
                    { list(page, &unfinished, game_entry, games::Message::ShowMoreUnfinished) }
                </section>
            }
            if !studies.rows.is_empty() {
                <section class="stack">
                    <h3>{ Text::Studies.count(studies.total) }</h3>
                    { list(page, &studies, study_entry, games::Message::ShowMoreStudies) }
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
                <h3 aria-live="polite">{ Text::Archive.count(finished.total) }</h3>
                if archived >= WORTH_FILTERING || page.games.filter != Filter::default() {
                    { filters(page) }
                }
                if archived > 0 && finished.rows.is_empty() {
                    <p class="muted">{ Text::FilterNone }</p>
                }
                { list(page, &finished, game_entry, games::Message::ShowMoreFinished) }
            </section>
            <YourData page={page.clone()} />
        </Modal>
    }
}

/// What a row says of a game or a study, and what its buttons do.
struct Entry {
    id: GameId,
    position: Position,
    name: String,
    about: String,
    day: String,
    open: Route,
    delete: games::Message,
    restore: games::Message,
}

fn list<T>(page: &Page, list: &List<T>, entry: fn(&T) -> Entry, show_more: games::Message) -> Html {
    html! {
        if !list.rows.is_empty() {
            <ul class="archive">{ for list.rows.iter().map(|Row { item, is_deleted }| row(page, entry(item), *is_deleted)) }</ul>
            if list.has_more {
                { button("button", Text::ShowMore.get(), page.on(Message::Games(show_more))) }
            }
        }
    }
}

fn game_entry(game: &Match) -> Entry {
    let id = game.id;
    let mode = game::mode(game);
    let length = game::length(game.played().len());
    let (name, about) = if game.is_over() {
        (game::headline(game).to_string(), format!("{mode} · {length}"))
    } else {
        (mode, length)
    };
    let delete = games::Message::Delete(id);
    let restore = games::Message::Restore(id);
    Entry {
        id,
        position: game.game().position(),
        name,
        about,
        day: game::day(game),
        open: Route::Play(id),
        delete,
        restore,
    }
}

fn study_entry(study: &Study) -> Entry {
    let id = study.id;
    let content = study.content();
    Entry {
        id,
        position: content.map_or(Position::START, |content| content.position()),
        name: content
            .map_or(Text::Study.to_string(), |content| text::analysis::study_name(content)),
        about: game::length(content.map_or(0, |content| content.tree.len())),
        day: text::date(study.changed_at),
        open: Route::Study(id, None),
        delete: games::Message::DeleteStudy(id),
        restore: games::Message::RestoreStudy(id),
    }
}

fn row(
    page: &Page,
    Entry { id, position, name, about, day, open, delete, restore }: Entry,
    is_deleted: bool,
) -> Html {
    // One button both deletes and restores, so that it keeps the focus.
    let (icon, label, message) = if is_deleted {
        ("undo", Text::RestoreGame, restore)
    } else {
        ("delete", Text::DeleteGame, delete)
    };
    let game_position = matches!(open, Route::Play(_)).then(|| position.to_string());
    html! {
        <li key={id}>
            if is_deleted {
                <p class="deleted muted">{ Text::GameDeleted }</p>
            } else {
                <button type="button" class="button entry quiet" data-position={game_position} onclick={page.go(open)}>
                    <Diagram {position} />
                    <span class="name">
                        <b><bdi>{ &name }</bdi></b>
                        <span class="muted">{ &about }</span>
                        <span class="muted">{ day }</span>
                    </span>
                </button>
            }
            <IconButton {icon} label={label.with(&[&name, &about])} onclick={page.on(Message::Games(message))} />
        </li>
    }
}

fn statistics(saved: &Saved, side: Side) -> Html {
    let results = [PlayerResult::Win, PlayerResult::Draw, PlayerResult::Loss];
    let is_listed = |&rung: &Level| {
        rung.is_named() || results.iter().any(|&result| saved.total(rung, result) > 0)
    };
    html! {
        <table>
            <caption><Portrait {side} />{ game::by_side(side, Text::AsGoats, Text::AsTigers) }</caption>
            <tbody>
                <tr>
                    for heading in [Text::Opponent, Text::Won, Text::Drawn, Text::Lost] {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
                for level in Level::ALL.into_iter().filter(is_listed) {
                    <tr>
                        <th scope="row">{ text::opponents::title(level) }</th>
                        for count in results.map(|result| saved.count(level, side, result)) {
                            <td class={(count == 0).then_some("muted")}>{ text::number(count) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
