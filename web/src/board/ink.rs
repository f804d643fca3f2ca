//! A position in black and white, for paper. It is all lines and shapes, because a printer is
//! usually told to leave out the backgrounds of which the coloured board is made.

use baghchal::Side;
use baghchal_app::board::{Arrow, Setup};
use yew::prelude::*;

use super::arrows::Arrows;
use super::geometry::{Orientation, Spot};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// With `None`, the board is empty.
    pub position: Option<Setup>,
    #[prop_or_default]
    pub flipped: bool,
    #[prop_or_default]
    pub arrows: Vec<Arrow>,
    /// Without one, screen readers pass over the picture.
    #[prop_or_default]
    pub description: Option<AttrValue>,
}

#[component]
pub fn InkBoard(Props { position, flipped, arrows, description }: &Props) -> Html {
    let orientation = Orientation { flipped: *flipped };
    let pieces = orientation.points().filter_map(|point| Some((point, (*position)?.at(point)?)));
    let names = if *flipped { "#ink-names-flipped" } else { "#ink-names" };
    html! {
        <span class="ink" role={description.as_ref().map(|_| "img")} aria-label={description.clone()}>
            <svg viewBox="-30 -30 560 560" aria-hidden="true">
                <use href="#ink-lines" />
                <use href={names} />
                for (point, side) in pieces {
                    <g key={point.to_string()}>{ ink_piece(side, orientation.centre(point)) }</g>
                }
            </svg>
            <span class="grid"><Arrows arrows={arrows.clone()} {orientation} /></span>
        </span>
    }
}

/// A piece by itself.
pub fn ink_portrait(side: Side) -> Html {
    html! { <svg viewBox="-50 -50 100 100" aria-hidden="true">{ ink_piece(side, Spot { x: 0, y: 0 }) }</svg> }
}

fn ink_piece(side: Side, Spot { x, y }: Spot) -> Html {
    let href = if side == Side::Tigers { "#ink-tiger" } else { "#ink-goat" };
    html! { <use {href} x={x.to_string()} y={y.to_string()} /> }
}
