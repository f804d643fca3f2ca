use crate::{MAX_NAME, MAX_PLAYERS, MIN_PLAYERS};

/// Why something was refused. Whatever is refused changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("a tournament needs at least {MIN_PLAYERS} players, and the list has {0}")]
    TooFewPlayers(usize),
    #[error("a tournament takes at most {MAX_PLAYERS} players, and this would have {0}")]
    TooManyPlayers(usize),
    #[error("a name is empty")]
    EmptyName,
    #[error("the name {0:?} is longer than {MAX_NAME} characters")]
    LongName(String),
    #[error("two players are called {0:?}")]
    SameName(String),
    #[error("the number of rounds must be from {least} to {most}")]
    Rounds { least: usize, most: usize },
    #[error("only in a Swiss can the number of rounds be chosen")]
    NotSwiss,
    #[error("there is no such player")]
    UnknownPlayer,
    #[error("there is no such game")]
    UnknownGame,
    #[error("the knockout has no free place left")]
    NoFreePlace,
    #[error("round {0} has games without a result")]
    Unfinished(usize),
    #[error("the last round has been played")]
    Finished,
    #[error("too few of those who have still to play are present")]
    TooFewPresent,
    #[error("no round has been paired")]
    NotStarted,
    #[error("round {0} already has results")]
    HasResults(usize),
    #[error("the copies are of different tournaments")]
    OtherTournament,
}
