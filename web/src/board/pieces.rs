//! The pieces on the board. Each is told where it is, and CSS animates the way there.
//!
//! The goats in the trays are there too, unseen, so that a placement only has to move one.

use baghchal_app::board::Setup;
use yew::prelude::*;

use super::geometry::Orientation;
use super::input::Drag;
use super::portrait::picture;
use super::tracking::{Piece, Place, Tracker};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Setup,
    pub orientation: Orientation,
    pub drag: Option<Drag>,
}

#[component]
pub fn Pieces(&Props { position, orientation, drag }: &Props) -> Html {
    let tracker = use_mut_ref(|| Tracker::new(position));
    let mut tracker = tracker.borrow_mut();
    tracker.follow(position);
    let pieces = tracker.pieces.iter().map(|&piece| {
        let drag = drag.filter(|drag| piece.place == Place::On(drag.from));
        html! { <Figure {piece} {orientation} {drag} /> }
    });
    html! {
        <div class="pieces">
            if let Some(drag) = drag {
                <div class="piece ghost" style={format!("transform:{}", orientation.centre(drag.from).transform())}>
                    <i class={position.at(drag.from).map(picture)} />
                </div>
            }
            <>{ for pieces }</>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FigureProps {
    piece: Piece,
    orientation: Orientation,
    drag: Option<Drag>,
}

#[component]
fn Figure(&FigureProps { piece, orientation, drag }: &FigureProps) -> Html {
    let motion = match (piece.came_from, piece.place) {
        (Place::Hand | Place::Captured, Place::Hand | Place::Captured) => "in-tray",
        (_, Place::Hand) => "to-hand",
        (_, Place::Captured) => "to-captured",
        (Place::Hand | Place::Captured, _) => "from-tray",
        _ if piece.has_jumped() => "jumping",
        _ => "",
    };
    let transform = match (drag, piece.place) {
        (Some(drag), _) => drag.spot.transform(),
        (None, Place::On(point)) => orientation.centre(point).transform(),
        (None, Place::Hand) => "var(--hand)".into(),
        (None, Place::Captured) => "var(--captured)".into(),
    };
    let held = drag.map(|drag| if drag.by_finger { "dragged by-finger" } else { "dragged" });
    // The piece that moved last passes over the others.
    let style = format!("transform:{transform};z-index:{}", piece.moved_at);
    // A new picture for each jump, because an animation runs only once on one element.
    let picture_key = if piece.has_jumped() { piece.moved_at } else { 0 };
    html! {
        <div class={classes!("piece", motion, held)} {style}>
            <i key={picture_key} class={picture(piece.side)} />
        </div>
    }
}
