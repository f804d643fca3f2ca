//! What a class needs to begin: the rules, and a board with its pieces.

use std::iter::repeat_n;

use baghchal::Side;
use baghchal_app::board::Setup;
use yew::prelude::*;

use super::leaf;
use crate::board::{InkBoard, ink_portrait};
use crate::text::Text;
use crate::views::dialogs::rules_of_play;

pub fn rules() -> Html {
    let content = html! {
        for (heading, paragraphs) in rules_of_play() {
            <section>
                <div>
                    <h3>{ *heading }</h3>
                    { for paragraphs.iter().map(|(text, _)| html! { <p>{ *text }</p> }) }
                </div>
                for figure in paragraphs.iter().filter_map(|(_, figure)| figure.as_ref()) {
                    <InkBoard position={Setup::from(figure.position())} arrows={figure.arrows()} description={figure.description} />
                }
            </section>
        }
    };
    leaf("rule-sheet", Text::PaperRules.get(), Html::default(), content)
}

pub fn cut_out_board() -> Html {
    let pieces = repeat_n(Side::Tigers, 4).chain(repeat_n(Side::Goats, 20));
    let content = html! {
        <>
            <InkBoard position={None::<Setup>} description={Text::BoardName} />
            <div class="counters" role="img" aria-label={Text::PaperPieces}>{ for pieces.map(ink_portrait) }</div>
        </>
    };
    leaf("cut-out", Text::PaperBoard.get(), html! { <span>{ Text::PaperCut }</span> }, content)
}
