//! Brings the player's attention, and sometimes the keyboard's focus, to a part of the page.

use baghchal_app::effect::Focus;

use crate::dom;

pub fn bring(target: Focus) -> Option<()> {
    let scroll_to_top = || dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    match target {
        Focus::Screen => {
            scroll_to_top();
            dom::restore_focus();
        }
        Focus::Board => {
            scroll_to_top();
            dom::find(dom::CURSOR)?.focus().ok()?;
        }
        Focus::BoardInView if dom::find(".table")?.get_bounding_client_rect().top() < 0.0 => scroll_to_top(),
        Focus::BoardInView => {}
        Focus::Finding => dom::find(".finding")?.scroll_into_view(),
    }
    Some(())
}
