//! Tells the notations apart, and finds where one game ends and the next begins.

use crate::draft::Draft;
use crate::error::excerpt;
use crate::lines::{self, Line, Text};
use crate::words::Word;
use crate::{Error, Found, MAX_INPUT_BYTES, ReadError, Record, SharedGame, decode, link, positions};

/// One game of the input, or what is wrong with it.
pub type Entry = Result<Record, Error>;

/// Reads every game, position and link in `text`. A faulty game does not hide the others.
///
/// # Errors
/// If the text is too large, or holds no game at all.
pub fn read(text: &str) -> Result<Vec<Entry>, Error> {
    as_entries(find_games(text))
}

/// [`read`], with the side that a link gives its receiver, and with more exact errors.
///
/// # Errors
/// If the text is too large, or holds no game at all.
pub fn find_games(text: &str) -> Result<Vec<Result<Found, ReadError>>, ReadError> {
    check_size(text.len())?;
    read_text(text)
}

fn as_entries(games: Result<Vec<Result<Found, ReadError>>, ReadError>) -> Result<Vec<Entry>, Error> {
    let games = games.map_err(ReadError::into_error)?.into_iter();
    Ok(games.map(|game| game.map(|found| found.record).map_err(ReadError::into_error)).collect())
}

/// [`read`] for the contents of a file, in UTF-8, UTF-16 or Windows-1252.
///
/// # Errors
/// As for [`read`].
pub fn read_bytes(bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    check_size(bytes.len())?;
    as_entries(read_text(&decode::decode(bytes)))
}

pub(crate) fn check_size(bytes: usize) -> Result<(), Error> {
    (bytes <= MAX_INPUT_BYTES).then_some(()).ok_or(Error::TooLarge)
}

fn read_text(text: &str) -> Result<Vec<Result<Found, ReadError>>, ReadError> {
    let lines = lines::split(text);
    let mut reader = Reader::default();
    let mut rest = lines.as_slice();
    while let [line, after @ ..] = rest {
        rest = after;
        match line {
            Line::Blank => {}
            Line::Tag { name, value } => {
                reader.end_game_if(|game| game.moves > 0 || game.has_tag(name));
                reader.game().tag(name, value);
            }
            Line::Text(text) => reader.text(text, &mut rest),
            Line::Broken(error) => reader.game().fail(error.clone()),
        }
        reader.after_blank = matches!(line, Line::Blank);
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    entries: Vec<Result<Found, ReadError>>,
    draft: Option<Draft>,
    /// The title of the game to come.
    title: Option<String>,
    after_blank: bool,
}

impl Reader {
    fn game(&mut self) -> &mut Draft {
        self.draft.get_or_insert_with(|| Draft::new(self.title.take()))
    }

    fn end_game_if(&mut self, ends: impl FnOnce(&mut Draft) -> bool) {
        self.entries.extend(self.draft.take_if(ends).map(Draft::finish));
    }

    fn finish(mut self) -> Result<Vec<Result<Found, ReadError>>, ReadError> {
        // Tags that trail the last game are not another game.
        let only_game = self.entries.is_empty();
        self.end_game_if(|game| game.has_content || (only_game && game.has_tag("result")));
        if self.entries.is_empty() {
            return Err(Error::NoGame.into());
        }
        Ok(self.entries)
    }

    fn text(&mut self, text: &Text, rest: &mut &[Line]) {
        if let Some(fragment) = link::find(&text.typed) {
            self.end_game_if(|game| game.has_content);
            self.game().take_link(SharedGame::from_parts(fragment));
        } else if let Some(at) = text.words.iter().position(|word| positions::is_board(word)) {
            self.position(&text.words[at..], rest);
        } else {
            self.moves_or_title(text, rest);
        }
    }

    fn position(&mut self, words: &[String], rest: &mut &[Line]) {
        let mut words = words.to_vec();
        if let (Err(Error::PositionFields(_)), [Line::Text(wrapped), after @ ..]) = (positions::leading(&words), *rest)
            && !positions::is_board(&wrapped.words[0])
        {
            words.extend_from_slice(&wrapped.words);
            *rest = after;
        }
        self.end_game_if(|game| game.has_content);
        let read = positions::leading(&words);
        let used = read.as_ref().map_or(words.len(), |&(_, used)| used);
        self.game().start_at(read.map(|(position, _)| position));
        self.moves(&words[used..]);
    }

    /// Prose is a title only where it cannot be a mistyped move: a lost move would go unnoticed.
    fn moves_or_title(&mut self, text: &Text, rest: &[Line]) {
        let kinds = kinds(text);
        let count = |is: fn(Word) -> bool| kinds.iter().filter(|&&kind| is(kind)).count();
        let moves = count(Word::is_meant_as_move);
        let prose = count(|kind| kind == Word::Prose);
        let playing = self.draft.as_ref().is_some_and(|game| game.moves > 0);
        let next = rest.iter().find(|line| !matches!(line, Line::Blank));
        let heads_game = next.is_some_and(opens_game);

        let is_title = if prose == 0 {
            // "2024", "25.12.2024", "B2" over a numbered game.
            let bare = count(|kind| matches!(kind, Word::Move(..) | Word::Result(_))) == 0;
            bare && !playing && (moves == 0 || (heads_game && !is_numbered(&kinds)))
        } else if is_numbered(&kinds) {
            false
        } else if playing {
            let apart = self.after_blank && moves == 0 && text.words.len() > 1;
            let numbered = matches!(kinds[0], Word::Number { .. });
            !numbered && (apart || (heads_game && prose >= moves && !kinds[0].is_meant_as_move()))
        } else {
            let numbered = matches!(kinds[0], Word::Number { first: true, .. });
            heads_game || (!numbered && !kinds[0].is_meant_as_move() && prose > moves)
        };
        let label = label_length(text, &kinds).filter(|_| !playing || heads_line(&kinds));
        match label {
            Some(length) if !(is_title && heads_game) => {
                self.title = Some(excerpt(&text.words[..length].join(" ")));
                self.moves(&text.words[length..]);
            }
            _ if is_title => {
                let continues = matches!(next, Some(Line::Text(next)) if continues_game(next));
                self.end_game_if(|game| game.moves > 0 && !continues);
                if prose > 0 && self.title.is_none() && !(playing && continues) {
                    self.title = Some(excerpt(&text.typed));
                }
            }
            _ => self.moves(&text.words),
        }
    }

    fn moves(&mut self, words: &[String]) {
        let mut ended = false;
        for (at, word) in words.iter().enumerate() {
            let before_move = || words.get(at + 1).is_some_and(|w| Word::of(w).is_meant_as_move());
            match Word::of(word) {
                Word::Number { first: true, tigers } => {
                    let allowed = usize::from(tigers || !before_move());
                    self.end_game_if(|game| game.moves > allowed);
                }
                Word::Number { .. } | Word::Mark => {}
                Word::Digits if before_move() => {}
                Word::Result(result) if self.draft.is_some() || self.entries.is_empty() => {
                    self.game().declare(result);
                    self.end_game_if(|_| true);
                    ended = true;
                }
                Word::Result(_) => {}
                Word::Prose | Word::Digits if ended && self.draft.is_none() => {}
                _ => self.game().play(word),
            }
        }
    }
}

fn kinds(text: &Text) -> Vec<Word> {
    text.words.iter().map(|word| Word::of(word)).collect()
}

fn is_numbered(kinds: &[Word]) -> bool {
    matches!(kinds, [Word::Number { .. }, then, ..] if then.is_meant_as_move())
}

fn is_first_move(kinds: &[Word]) -> bool {
    matches!(kinds, [Word::Number { first: true, .. }, then, ..] if *then != Word::Prose)
}

fn heads_line(kinds: &[Word]) -> bool {
    (0..kinds.len()).any(|at| is_first_move(&kinds[at..]))
}

/// Whether `line` can only be the beginning of a game.
fn opens_game(line: &Line) -> bool {
    match line {
        Line::Text(text) => is_first_move(&kinds(text)) || positions::is_board(&text.words[0]),
        _ => true,
    }
}

fn continues_game(text: &Text) -> bool {
    let first = Word::of(&text.words[0]);
    matches!(first, Word::Number { first: false, .. } | Word::Result(_))
}

/// The words that stand before the moves on their own line: `Ram v Sita: 1. c3`, `Moves: c3`.
fn label_length(text: &Text, kinds: &[Word]) -> Option<usize> {
    let first_move = kinds.iter().position(|kind| kind.is_meant_as_move())?;
    let length = (0..first_move).rev().find_map(|at| match kinds[at] {
        Word::Number { first: true, .. } => Some(at),
        _ => text.words[at].ends_with(':').then_some(at + 1),
    })?;
    let only_moves = !kinds[length..].contains(&Word::Prose) || is_first_move(&kinds[length..]);
    (kinds[0] == Word::Prose && only_moves).then_some(length)
}
