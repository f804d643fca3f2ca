//! Advice for the player's side in the present phase.

use baghchal::Side;
use baghchal_app::games::Match;
use yew::prelude::*;

use crate::text::Text;
use crate::views::parts::ornament;

/// A tip stays for this many moves, long enough to be read.
const MOVES_A_TIP: usize = 8;

pub fn tip(game: &Match) -> Html {
    let tips: &[Text] = match (game.own_side(), game.game().position().goats_in_hand() > 0) {
        (Side::Goats, true) => {
            &[Text::TipEdges, Text::TipBehind, Text::TipCorner, Text::TipRows, Text::TipLoseNothing]
        }
        (Side::Goats, false) => &[Text::TipOneAtATime, Text::TipGap],
        (Side::Tigers, true) => {
            &[Text::TipDiagonals, Text::TipSpread, Text::TipDouble, Text::TipPockets]
        }
        (Side::Tigers, false) => &[Text::TipPatience, Text::TipPockets, Text::TipDouble],
    };
    html! {
        <section class="tip" aria-label={Text::Tip}>
            { ornament("portrait", "rosette") }
            <p>{ tips[game.played().len() / MOVES_A_TIP % tips.len()] }</p>
        </section>
    }
}
