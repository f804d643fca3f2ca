//! The names of a link's parts.

/// One of the `name=value` parts of a link.
///
/// ```
/// use baghchal_records::{Error, LinkPart, SharedGame};
///
/// let twice = SharedGame::parse("#moves=c3&moves=a3");
/// assert_eq!(twice, Err(Error::RepeatedPart(LinkPart::Moves)));
/// assert_eq!(LinkPart::Moves.name(), "moves");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the variants are the parts' names")]
#[non_exhaustive]
pub enum LinkPart {
    Fen,
    Moves,
    Goats,
    Tigers,
    Repetition,
    Result,
    End,
    You,
    View,
    Game,
    Lang,
}

impl LinkPart {
    const ALL: [Self; 11] = [
        Self::Fen,
        Self::Moves,
        Self::Goats,
        Self::Tigers,
        Self::Repetition,
        Self::Result,
        Self::End,
        Self::You,
        Self::View,
        Self::Game,
        Self::Lang,
    ];

    /// The name as it stands in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fen => "fen",
            Self::Moves => "moves",
            Self::Goats => "goats",
            Self::Tigers => "tigers",
            Self::Repetition => "repetition",
            Self::Result => "result",
            Self::End => "end",
            Self::You => "you",
            Self::View => "view",
            Self::Game => "game",
            Self::Lang => "lang",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| name.trim_ascii().eq_ignore_ascii_case(part.name()))
    }

    /// Whether the name alone shows that a link is meant. The other names are everyday words, which
    /// may as well be an anchor in a page.
    pub(crate) fn is_distinctive(self) -> bool {
        matches!(self, Self::Fen | Self::Moves | Self::Goats | Self::Tigers | Self::Repetition)
    }
}
