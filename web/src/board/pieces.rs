//! The pieces on the board. Each is told where it is, and CSS animates the way there.

use baghchal_app::setup::Setup;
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
    // A goat off the board is drawn only if it has a way there to show.
    let is_drawn = |piece: &Piece| matches!(piece.place, Place::On(_)) || matches!(piece.came_from, Place::On(_));
    let pieces = tracker.pieces.iter().enumerate().filter(|(_, piece)| is_drawn(piece)).map(|(index, &piece)| {
        draw(index, piece, orientation, drag.filter(|drag| piece.place == Place::On(drag.from)))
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

fn draw(key: usize, piece: Piece, orientation: Orientation, drag: Option<Drag>) -> Html {
    let motion = match (piece.came_from, piece.place) {
        (_, Place::Hand) => "to-hand",
        (_, Place::Captured) => "to-captured",
        (Place::Hand, _) => "from-hand",
        (Place::Captured, _) => "from-captured",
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
        <div {key} class={classes!("piece", motion, held)} {style}>
            <i key={picture_key} class={picture(piece.side)} />
        </div>
    }
}
