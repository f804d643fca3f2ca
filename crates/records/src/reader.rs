//! The ways in: from a text or a file to the games in it.

use baghchal::Game;

use crate::diagram::find_diagram;
use crate::error::{Error, ReadError, check_size};
use crate::found::Found;
use crate::record::Record;
use crate::{characters, encoding, games, grammar, lines};

/// One game of the input, or what is wrong with it.
pub type Entry = Result<Record, Error>;

/// Finds every game, position and link in `text`. A faulty game does not hide the others.
///
/// ```
/// let games = baghchal_records::find_games("Your move (https://example.org/#moves=c3,a1-b2)\n\n1. a3 f6")?;
/// assert_eq!(games[0].clone()?.record.game.moves().len(), 2);
/// assert!(games[1].clone().unwrap_err().to_string().starts_with("move 1... \"f6\" is not a move"));
/// # Ok::<(), baghchal_records::ReadError>(())
/// ```
///
/// # Errors
/// If the text holds no game at all, or has more characters than a file of
/// [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES) can.
pub fn find_games(text: &str) -> Result<Vec<Result<Found, ReadError>>, ReadError> {
    // Characters are counted, because a file within the limit can grow when it is decoded.
    check_size(text.chars().count())?;
    let text = characters::visible(text);
    let (lines, asides) = lines::main_line(grammar::parse(&text));
    let games = games::collect(&lines, &asides);
    if games.is_empty() || is_starred_diagram(&text, &games) { Err(Error::NoGame.into()) } else { Ok(games) }
}

/// A diagram's empty points may be stars, which pass for the results of games that have nothing in them.
fn is_starred_diagram(text: &str, games: &[Result<Found, ReadError>]) -> bool {
    let is_blank = |found: &Found| {
        let blank = Record { title: found.record.title.clone(), ..Record::new(Game::default()) };
        found.tree.is_none() && found.record == blank
    };
    games.iter().any(Result::is_ok) && games.iter().flatten().all(is_blank) && matches!(find_diagram(text), Ok(Some(_)))
}

/// [`find_games`], keeping only the records, and giving each fault as the nearest [`Error`].
///
/// # Errors
/// If the text is too large, or holds no game at all.
pub fn read(text: &str) -> Result<Vec<Entry>, Error> {
    check_size(text.len())?;
    entries(text)
}

/// [`read`] for the contents of a file, in any encoding that [`decode`](crate::decode) knows.
///
/// # Errors
/// As for [`read`].
pub fn read_bytes(bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    check_size(bytes.len())?;
    entries(&encoding::decode(bytes))
}

fn entries(text: &str) -> Result<Vec<Entry>, Error> {
    let games = find_games(text).map_err(ReadError::into_error)?;
    Ok(games.into_iter().map(|game| game.map(|found| found.record).map_err(ReadError::into_error)).collect())
}
