//! The name cards. Their trays are where goats fly from and to.

use baghchal::{Level, Position, Side};
use yew::prelude::*;

use super::clock::Clock;
use super::pictures::face;
use crate::board::Portrait;
use crate::text::{self, Text, opponents};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub side: Side,
    pub position: Position,
    /// Who plays this side.
    pub player: Option<AttrValue>,
    /// The computer's opponent, if that is who.
    pub opponent: Option<Level>,
    /// What it is saying.
    pub remark: Option<Text>,
    pub has_turn: bool,
    /// What its clock showed and, if it is running, when.
    pub clock: Option<(u32, Option<u64>)>,
    /// Whether a distant player has the game on their screen.
    pub is_present: Option<bool>,
    /// When it changes, the card is worded again.
    pub language: &'static str,
}

#[component]
pub fn Card(props: &Props) -> Html {
    let &Props { side, position, opponent, remark, has_turn, clock, language, .. } = props;
    let (tray, places, filled, first, second) = match side {
        Side::Goats => {
            let in_hand = position.goats_in_hand();
            (
                "tray tray--hand",
                20,
                in_hand,
                Text::CardInHand,
                Text::CardOnBoard.count(position.goats().len()),
            )
        }
        Side::Tigers => {
            let trapped = Text::CardTrapped.count(position.trapped_tigers().len());
            ("tray tray--captured", 5, position.goats_captured(), Text::CardCaptured, trapped)
        }
    };
    // A remark on a capture or a trapped tiger must not hide their counts.
    let has_news = side == Side::Tigers && (filled > 0 || !position.trapped_tigers().is_empty());
    let filling = if side == Side::Goats { "filled" } else { "filled picture-goat" };
    html! {
        <div class={classes!("card", has_turn.then_some("to-move"), clock.map(|_| "timed"))}>
            if let Some(level) = opponent {
                <div class="opponent">{ face(level) }<Portrait {side} /></div>
            } else {
                <Portrait {side} />
            }
            if let Some((ms, since)) = clock {
                <Clock ms={u64::from(ms)} {since} counts_down=true {language} />
            }
            { name(props) }
            <div class={tray}>
                for index in 0..places {
                    <i class={(index < filled).then_some(filling)} />
                }
            </div>
            <div class="counts">
                <span>{ first.count(filled) }</span>
                <span class="muted">{ second }</span>
            </div>
            if let Some(remark) = remark {
                <q key={remark as usize} class={classes!("remark", has_news.then_some("over-name"))}>{ remark }</q>
            }
        </div>
    }
}

fn name(&Props { side, ref player, opponent, is_present, .. }: &Props) -> Html {
    if let Some(level) = opponent {
        return html! {
            <div class="name">
                <b>{ opponents::name(level) }</b>
                <span class="muted">{ opponents::role(level) }</span>
                <span class="hidden">{ text::game::side(side) }</span>
            </div>
        };
    }
    html! {
        <div class="name">
            <b>{ text::game::side(side) }</b>
            if player.is_some() || is_present.is_some() {
                <span class="muted">
                    if let Some(is_present) = is_present {
                        <i class={if is_present { "presence here" } else { "presence" }} role="img"
                            aria-label={if is_present { Text::LiveHere } else { Text::LiveAway }} />
                    }
                    <bdi>{ player.clone() }</bdi>
                </span>
            }
        </div>
    }
}
