//! A small still picture of a position. Each piece is one element, so a list can show many.

use baghchal::Position;
use yew::prelude::*;

use super::arrows::Arrows;
use super::geometry::{Cell, Orientation};
use super::portrait::picture;
use baghchal_app::board::Arrow;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    #[prop_or_default]
    pub arrows: Vec<Arrow>,
    /// Without one, screen readers pass over the picture.
    #[prop_or_default]
    pub description: Option<AttrValue>,
}

#[component]
pub fn Diagram(Props { position, arrows, description }: &Props) -> Html {
    let upright = Orientation::default();
    let pieces =
        upright.points().filter_map(|point| Some((position.at(point)?, upright.cell(point))));
    html! {
        <span class="diagram picture-diagram" role={description.as_ref().map(|_| "img")} aria-label={description.clone()}>
            <span class="grid">
                <Arrows arrows={arrows.clone()} />
                for (side, Cell { column, row }) in pieces {
                    <i class={picture(side)} style={format!("left:{}%;top:{}%", 20 * column, 20 * row)} />
                }
            </span>
        </span>
    }
}
