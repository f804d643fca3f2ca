//! Speaks to screen readers.

use crate::dom;

/// Enough for a move, the reply to it and a warning to be read in turn.
const KEPT: u32 = 4;

/// Adds a line to the live region. An open dialog makes the page inert, so it has a region of its
/// own.
pub fn announce(text: &str) {
    if text.is_empty() {
        return;
    }
    let region =
        dom::find("dialog[open]:last-of-type .announcer").or_else(|| dom::find("#announcer"));
    let (Some(region), Ok(line)) = (region, dom::document().create_element("p")) else { return };
    line.set_text_content(Some(text));
    _ = region.append_child(&line);
    if region.child_element_count() > KEPT
        && let Some(oldest) = region.first_element_child()
    {
        oldest.remove();
    }
}
