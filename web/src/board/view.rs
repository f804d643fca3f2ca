//! The board component: it stacks the layers.
//!
//! After a tap it draws itself a frame ahead of the page. The pieces, the arrows and the points'
//! names show a move at once, and the marks and values follow with the page.

use std::rc::Rc;

use baghchal_app::board::{BoardView, Input};
use yew::prelude::*;

use super::arrows::Arrows;
use super::coordinates::Coordinates;
use super::events::Events;
use super::ink::InkBoard;
use super::input::{Feedback, Gestures, Situation};
use super::marks::Marks;
use super::pieces::Pieces;
use super::points::Points;
use super::trays;
use super::values::Values;
use crate::text::Text;

/// The board keeps the three callbacks that it is first given.
#[derive(Properties, Clone, PartialEq)]
pub struct Props {
    /// The view as the rest of the page shows it.
    pub view: Rc<BoardView>,
    /// When it changes, the points are named again.
    pub language: &'static str,
    /// Gives the view as it is now. An input can arrive before the last one has been drawn.
    pub latest: Callback<(), Option<BoardView>>,
    pub on_input: Callback<Input>,
    /// Gets what a screen reader should be told.
    pub on_announce: Callback<String>,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let view = props.latest.emit(()).map_or_else(|| props.view.clone(), Rc::new);
    let situation = Situation::of(&view);
    let orientation = situation.orientation;
    let grid = use_node_ref();
    let input = use_mut_ref(|| Gestures::new(situation.clone()));
    let redraw = use_force_update();
    input.borrow_mut().follow(&situation);
    let Feedback { selection, drag, cursor } = input.borrow().feedback;

    // Not an effect: after a slow drawing Yew puts those off, and a tap would find nobody
    // listening.
    use_memo((), |()| {
        let Props { latest, on_input, on_announce, .. } = props.clone();
        Events { grid: grid.clone(), input, latest, on_input, on_announce, redraw }.listen()
    });
    // The trays move when the cards change places, or when the text between them grows.
    use_effect_with(props.view.clone(), {
        let grid = grid.clone();
        move |_| trays::locate(&grid)
    });

    // While the board is ahead of the page, its marks stay as they were.
    let marks = use_mut_ref(Html::default);
    if view == props.view {
        let hovered = drag.map(|drag| drag.spot.cell());
        *marks.borrow_mut() = html! { <Marks view={view.clone()} {selection} {hovered} /> };
    }

    html! {
        <div
            class="board"
            role="group"
            aria-label={Text::BoardName.get()}
            data-fen={view.position.to_string()}
            data-result={view.result.to_string()}
        >
            <div class="board-art picture-board" />
            <Coordinates flipped={view.flipped} />
            <div class="grid" ref={grid}>
                { marks.borrow().clone() }
                <Points view={view.clone()} {selection} is_dragging={drag.is_some()} {cursor} language={props.language} />
                // Under a new key the pieces are made afresh, so none of them travels.
                <Pieces key={format!("{} {}", view.flipped, view.scene)} position={view.position} {orientation} {drag} />
                <Arrows arrows={view.arrows.clone()} {orientation} />
                <Values view={props.view.clone()} />
            </div>
            <InkBoard position={props.view.position} flipped={props.view.flipped} arrows={props.view.arrows.clone()} />
        </div>
    }
}
