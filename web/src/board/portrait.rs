//! One piece's picture. The styles supply the image, in the theme's colours.

use baghchal::Side;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub side: Side,
}

#[component]
pub fn Portrait(props: &Props) -> Html {
    html! { <span class={classes!("portrait", picture(props.side))} /> }
}

/// The class that gives an element this side's picture as its background.
pub fn picture(side: Side) -> &'static str {
    match side {
        Side::Goats => "picture-goat",
        Side::Tigers => "picture-tiger",
    }
}
