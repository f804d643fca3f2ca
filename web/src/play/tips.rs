//! Advice for the player's side in the present phase.

use baghchal::Side;
use yew::prelude::*;

use crate::{state::Match, text::Text, ui};

/// A tip stays for this many moves, long enough to be read.
const MOVES_A_TIP: usize = 8;

pub fn view(current: &Match) -> Html {
    let position = current.game.position();
    let side = current.own_side();
    let tips: &[Text] = match (side, position.goats_in_hand() > 0) {
        (Side::Goats, true) => &[Text::TipEdges, Text::TipBehind, Text::TipCorner, Text::TipRows, Text::TipLoseNothing],
        (Side::Goats, false) => &[Text::TipOneAtATime, Text::TipGap],
        (Side::Tigers, true) => &[Text::TipDiagonals, Text::TipSpread, Text::TipDouble, Text::TipPockets],
        (Side::Tigers, false) => &[Text::TipPatience, Text::TipPockets, Text::TipDouble],
    };
    let tip = tips[current.game.moves().len() / MOVES_A_TIP % tips.len()];
    ui::section(
        Text::Tip,
        vec![ui::group("tip", vec![ui::symbol("portrait", "#rosette"), ui::text("p", "", tip.get())])],
    )
}
