//! Brings the player's attention, and sometimes the keyboard's focus, to a part of the page.

use baghchal_app::effect::Focus;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::dom;

pub fn bring(target: Focus) -> Option<()> {
    let scroll_to_top = || dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    let is_above =
        |selector: &str| Some(dom::find(selector)?.get_bounding_client_rect().top() < 0.0);
    match target {
        Focus::Screen => {
            scroll_to_top();
            dom::restore_focus();
        }
        Focus::Board => {
            scroll_to_top();
            dom::find(dom::CURSOR)?.focus().ok()?;
        }
        // On a phone that is turned, the board stays in view while the words beside it scroll away.
        Focus::BoardInView if is_above(".table")? || is_above(".status")? => scroll_to_top(),
        Focus::BoardInView => {}
        Focus::Finding => dom::find(".finding")?.scroll_into_view(),
        Focus::NextOpponent => {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Center);
            dom::find(".map [aria-current]")?
                .scroll_into_view_with_scroll_into_view_options(&options);
        }
    }
    Some(())
}
