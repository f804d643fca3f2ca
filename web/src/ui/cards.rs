//! The name cards. Their trays are where goats fly from and to.

use baghchal::{Position, Side};
use baghchal_records::Player;
use yew::prelude::*;

use super::{element, group, portrait, text};
use crate::{text::Text, words};

pub fn card(side: Side, position: &Position, players: Option<[Player; 2]>, has_turn: bool) -> Html {
    let mut name = vec![text("b", "", words::side(side).get())];
    if let Some(players) = players.filter(|players| players[0] != players[1]) {
        name.push(text("span", "muted", &words::player(players[usize::from(side == Side::Tigers)])));
    }
    let (class, filled, places, count) = match side {
        Side::Goats => ("tray tray--hand", position.goats_in_hand(), 20, Text::CardInHand),
        Side::Tigers => ("tray tray--captured", position.goats_captured(), 5, Text::CardCaptured),
    };
    let place = |index| match index < filled {
        true if side == Side::Tigers => element("i", "filled", vec![portrait(Side::Goats)]),
        true => element("i", "filled", Vec::new()),
        false => element("i", "", Vec::new()),
    };
    let stock = vec![group(class, (0..places).map(place).collect()), text("span", "", &count.with(&[&filled]))];
    group(
        if has_turn { "card to-move" } else { "card" },
        vec![portrait(side), group("name", name), group("stock", stock)],
    )
}
