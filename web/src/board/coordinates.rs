//! The letters under the board and the numbers beside it.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub flipped: bool,
}

#[component]
pub fn Coordinates(props: &Props) -> Html {
    let files = if props.flipped { "edcba" } else { "abcde" };
    let ranks = if props.flipped { "12345" } else { "54321" };
    html! {
        <div class="coordinates" aria-hidden="true" translate="no">
            <div class="files">
                for letter in files.chars() {
                    <span>{ letter }</span>
                }
            </div>
            <div class="ranks">
                for number in ranks.chars() {
                    <span>{ number }</span>
                }
            </div>
        </div>
    }
}
