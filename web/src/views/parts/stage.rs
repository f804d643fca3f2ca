//! The layout of every screen that has the board on it.

use std::rc::Rc;

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::board::{BoardView, Input};
use baghchal_app::games::Seat;
use baghchal_app::navigation::Dialog;
use baghchal_app::storage::settings::Setting;
use yew::prelude::*;

use super::buttons::IconButton;
use super::cards::Card;
use super::notice::NoticeBar;
use crate::board::Board;
use crate::dom;
use crate::effects::announce;
use crate::page::Page;
use crate::text::{self, Text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    pub title: AttrValue,
    pub class: Classes,
    /// More for the top bar, beside the title.
    #[prop_or_default]
    pub bar: Html,
    /// Drawn over the board. It must let touches through.
    #[prop_or_default]
    pub overlay: Html,
    pub status: Html,
    #[prop_or_default]
    pub moves: Html,
    pub tools: Html,
    /// The side panel.
    pub children: Html,
}

#[component]
pub fn Stage(props: &Props) -> Html {
    let page = &props.page;
    let Some(view) = page.board() else { return Html::default() };
    let is_muted = page.saved().settings().muted;
    let near = page.screen.near_side();
    html! {
        <div class={classes!("stage", props.class.clone())}>
            <header class="bar">
                <IconButton icon="back" label={Text::Back} onclick={page.on(Message::Leave)} />
                <h1>{ &props.title }</h1>
                { props.bar.clone() }
                <IconButton icon={if is_muted { "muted" } else { "sound" }} label={if is_muted { Text::Unmute } else { Text::Mute }}
                    onclick={page.on(Message::Set(Setting::Muted(!is_muted)))} />
                <IconButton icon="help" label={Text::HowToPlay} onclick={page.open(Dialog::Rules)} />
                <IconButton icon="settings" label={Text::Settings} onclick={page.open(Dialog::Settings)} />
            </header>
            <div class="far">
                { card(page, &view, near.opponent()) }
                <NoticeBar page={page.clone()} />
            </div>
            <div class="table">
                { board(page, view.clone()) }
                { props.overlay.clone() }
            </div>
            <div class="near">{ card(page, &view, near) }</div>
            <div class="status">{ props.status.clone() }</div>
            { props.moves.clone() }
            <div class="tools">{ props.tools.clone() }</div>
            // On a wide screen it scrolls, which a keyboard can do only if it takes the focus.
            <div class="panel" tabindex="0">{ props.children.clone() }</div>
        </div>
    }
}

/// The editor has no cards, since its pieces need not make a position.
fn card(page: &Page, view: &BoardView, side: Side) -> Html {
    if view.is_editable {
        return Html::default();
    }
    let Ok(position) = view.position.position() else { return Html::default() };
    let has_ended =
        page.screen.play().is_some_and(|play| play.viewing.is_none() && play.game.is_over());
    let has_turn = !has_ended && position.outcome().is_none() && position.turn() == side;
    let player =
        page.screen.game().and_then(|game| text::game::player(game, side)).map(AttrValue::from);
    let is_present = page.screen.presence(side);
    let opponent = match page.screen.game().map(|game| game.seats.of(side)) {
        Some(Seat::Computer(level)) => Some(level),
        _ => None,
    };
    let remark = opponent.and(page.screen.play()).and_then(|play| play.remark(&page.context));
    let remark = remark.map(|(level, occasion)| text::opponents::remark(level, occasion));
    html! {
        <Card {side} {position} {player} {opponent} {remark} {has_turn} {is_present}
            clock={page.screen.clock(side)} language={text::language().tag()} />
    }
}

fn board(page: &Page, view: BoardView) -> Html {
    let latest = {
        let page = page.clone();
        move |()| page.latest().board()
    };
    let on_announce = {
        let page = page.clone();
        move |selection: String| {
            dom::after_paint(move || announce(&selection));
            if page.latest().screen.objection().is_some() {
                page.send(Message::Board(Input::Selected));
            }
        }
    };
    html! { <Board view={Rc::new(view)} {latest} {on_announce} language={text::language().tag()} on_input={page.callback(Message::Board)} /> }
}
