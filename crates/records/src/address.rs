//! Reads one link, as the address bar gives it.

use crate::error::{Error, check_size};
use crate::link::SharedGame;
use crate::{fragment, prose};

impl SharedGame {
    /// Reads a fragment or a whole address. One with no `name=value` in it is not a link.
    ///
    /// Punctuation after the link and the tracking parts that other programs add are ignored, as
    /// they are by [`read`](crate::read).
    ///
    /// ```
    /// use baghchal::Side;
    /// use baghchal_records::SharedGame;
    ///
    /// let shared = SharedGame::parse("https://example.org/#moves=c3&you=tigers&fbclid=Ab.")?.expect("it is a link");
    /// assert_eq!(shared.you, Some(Side::Tigers));
    /// assert_eq!(shared.to_string(), "#moves=c3&you=tigers");
    /// assert_eq!(SharedGame::parse("https://example.org/#main")?, None);
    /// # Ok::<(), baghchal_records::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a part is unknown, repeated or wrong, or a move is illegal.
    pub fn parse(address: &str) -> Result<Option<Self>, Error> {
        check_size(address.len())?;
        fragment::parse(&fragment_of(address))
    }
}

/// The `name=value` parts of any of the page's links, also of one that holds no game. They are
/// unescaped, and what [`SharedGame::parse`] ignores around a link is left out.
///
/// ```
/// let parts = baghchal_records::link_parts("https://example.org/#open%3Ddaily&lang=ne&fbclid=Ab.");
/// assert_eq!(parts, ["open=daily", "lang=ne"]);
/// ```
pub fn link_parts(address: &str) -> Vec<String> {
    fragment::own_parts(&fragment_of(address))
}

fn fragment_of(address: &str) -> String {
    let text = address.split_once('#').map_or(address, |(_, after)| after);
    // A browser escapes the spaces in an address, so they do not end it.
    let mut text = text.replace(char::is_whitespace, "%20");
    text.truncate(prose::link_length(&text));
    text
}
