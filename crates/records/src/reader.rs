//! From a text to the games in it.

use baghchal::Game;

use crate::diagram::find_diagram;
use crate::error::{Error, check_size};
use crate::record::Record;
use crate::{characters, games, grammar, lines};

/// Finds every game, position and link in `text`. A faulty game does not hide the others.
/// For the bytes of a file, call [`decode`](crate::decode) first.
///
/// ```
/// let games = baghchal_records::read("Your move (https://example.org/#moves=c3,a1-b2)\n\n1. a3 f6")?;
/// assert_eq!(games[0].clone()?.game.moves().len(), 2);
/// assert!(games[1].clone().unwrap_err().to_string().starts_with("move 1... \"f6\" is not a move"));
/// # Ok::<(), baghchal_records::Error>(())
/// ```
///
/// # Errors
/// If the text holds no game at all, or has more characters than a file of
/// [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES) can.
pub fn read(text: &str) -> Result<Vec<Result<Record, Error>>, Error> {
    // Characters are counted, because a file within the limit can grow when it is decoded.
    check_size(text.chars().count())?;
    let text = characters::visible(text);
    let (lines, asides) = lines::main_line(grammar::parse(&text));
    let games = games::collect(&lines, &asides);
    if games.is_empty() || is_starred_diagram(&text, &games) {
        Err(Error::NoGame)
    } else {
        Ok(games)
    }
}

/// A diagram's empty points may be stars, which pass for the results of games that have nothing in
/// them.
fn is_starred_diagram(text: &str, games: &[Result<Record, Error>]) -> bool {
    let is_blank = |record: &Record| {
        *record == Record { title: record.title.clone(), ..Record::new(Game::default()) }
    };
    games.iter().any(Result::is_ok)
        && games.iter().flatten().all(is_blank)
        && matches!(find_diagram(text), Ok(Some(_)))
}
