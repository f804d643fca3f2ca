//! The name cards. Their trays are where goats fly from and to.

use baghchal::{Position, Side};
use yew::prelude::*;

use crate::board::Portrait;
use crate::text::{self, Text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub side: Side,
    pub position: Position,
    /// Who plays this side.
    pub player: Option<AttrValue>,
    pub has_turn: bool,
    /// When it changes, the card is worded again.
    pub language: &'static str,
}

#[component]
pub fn Card(&Props { side, position, ref player, has_turn, .. }: &Props) -> Html {
    let (tray, places, filled, first, second) = match side {
        Side::Goats => {
            let in_hand = position.goats_in_hand();
            ("tray tray--hand", 20, in_hand, Text::CardInHand, Text::CardOnBoard.count(position.goats().len()))
        }
        Side::Tigers => {
            let trapped = Text::CardTrapped.count(position.trapped_tigers().len());
            ("tray tray--captured", 5, position.goats_captured(), Text::CardCaptured, trapped)
        }
    };
    let filling = if side == Side::Goats { "filled" } else { "filled picture-goat" };
    html! {
        <div class={if has_turn { "card to-move" } else { "card" }}>
            <Portrait {side} />
            <div class="name">
                <b>{ text::game::side(side) }</b>
                if let Some(player) = player {
                    <span class="muted"><bdi>{ player }</bdi></span>
                }
            </div>
            <div class={tray}>
                for index in 0..places {
                    <i class={(index < filled).then_some(filling)} />
                }
            </div>
            <div class="counts">
                <span>{ first.count(filled) }</span>
                <span class="muted">{ second }</span>
            </div>
        </div>
    }
}
