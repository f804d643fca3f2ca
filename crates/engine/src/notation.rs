/// Why a text is not a point, a move or the name of a setting.
///
/// # Examples
/// ```
/// use baghchal::{Move, NotationError};
///
/// assert_eq!("a1 to b2".parse::<Move>(), Err(NotationError::Move));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// Not one of `a1` to `e5`.
    #[error("a point is a letter from a to e and a digit from 1 to 5")]
    Point,
    /// Not shaped like `c3`, `a1-b2` or `a1xc3`.
    #[error("a move is written like c3, a1-b2 or a1xc3")]
    Move,
    /// Not the name of a level.
    #[error("a level is easy, normal, hard or master, or one of rung1 to rung10")]
    Level,
    /// Not the name of a repetition rule.
    #[error("the repetition rule is draw, forbid or strict")]
    Repetition,
    /// Not the name of a side.
    #[error("a side is goats or tigers")]
    Side,
    /// Not the name of a value.
    #[error("a value is win, draw or loss")]
    Value,
}
