//! One game while it is being read.

use baghchal::{Game, IllegalMove, Position, Repetition, Side};

use crate::decode::plain;
use crate::error::excerpt;
use crate::words::Word;
use crate::{Error, Found, GameResult, MoveNumber, Player, ReadError, Record, SharedGame, positions};

pub(crate) struct Draft {
    record: Record,
    /// The first fault. Reading goes on past it, to find where the next game begins.
    error: Option<ReadError>,
    you: Option<Side>,
    tags: Vec<String>,
    /// Moves written so far, legal or not.
    pub(crate) moves: usize,
    /// Whether a position, a move or a result has been given, not tags alone.
    pub(crate) has_content: bool,
}

impl Draft {
    pub(crate) fn new(title: Option<String>) -> Self {
        let game = Game::default();
        Self {
            record: Record { title, ..Record::new(game) },
            error: None,
            you: None,
            tags: Vec::new(),
            moves: 0,
            has_content: false,
        }
    }

    pub(crate) fn has_tag(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag == name)
    }

    pub(crate) fn tag(&mut self, name: &str, value: &str) {
        // PGN writes "?" for what is not known.
        let text = Some(excerpt(value)).filter(|text| !text.chars().all(|c| "?.".contains(c)));
        match name {
            "fen" => self.start_at(positions::whole(&plain(value))),
            "repetition" => match repetition(&plain(value)) {
                Ok(rule) => self.record.game = Game::new(self.record.game.start(), rule),
                Err(error) => self.fail(error),
            },
            "goats" => self.record.goats = text,
            "tigers" => self.record.tigers = text,
            "date" => self.record.date = text,
            "event" => self.record.title = text.or(self.record.title.take()),
            "result" => {
                let value = plain(value).replace('½', "1/2").replace(' ', "");
                self.declare(GameResult::parse(&value).unwrap_or(GameResult::Unfinished));
            }
            _ => return,
        }
        self.tags.push(name.to_owned());
    }

    pub(crate) fn start_at(&mut self, start: Result<Position, Error>) {
        self.has_content = true;
        match start {
            Ok(start) => self.record.game = Game::new(start, self.record.game.repetition()),
            Err(error) => self.fail(error),
        }
    }

    pub(crate) fn take_link(&mut self, link: Result<SharedGame, ReadError>) {
        self.has_content = true;
        let name = |player: Player| (player != Player::Human).then(|| player.to_string());
        match link {
            Ok(SharedGame { link, declared, you }) => {
                self.record.declared = declared.or(self.record.declared);
                self.you = you;
                self.moves = link.game.moves().len();
                self.record.game = link.game;
                (self.record.goats, self.record.tigers) = (name(link.goats), name(link.tigers));
            }
            Err(error) => self.fail(error),
        }
    }

    pub(crate) fn play(&mut self, text: &str) {
        self.has_content = true;
        self.moves += 1;
        if self.error.is_none() {
            self.error = play(&mut self.record.game, text).err().map(ReadError::from);
        }
    }

    pub(crate) fn declare(&mut self, result: GameResult) {
        if result != GameResult::Unfinished {
            self.record.declared = Some(result);
        }
    }

    pub(crate) fn fail(&mut self, error: impl Into<ReadError>) {
        self.has_content = true;
        self.error.get_or_insert(error.into());
    }

    pub(crate) fn finish(mut self) -> Result<Found, ReadError> {
        if self.record.game.outcome().is_some() {
            self.record.declared = None;
        }
        self.error.map_or(Ok(Found { record: self.record, you: self.you }), Err)
    }
}

/// Plays the move that `text` spells, or names it with its number and the reason.
pub(crate) fn play(game: &mut Game, text: &str) -> Result<(), Error> {
    let number = MoveNumber::of(game, game.moves().len());
    let (word, text) = (Word::of(text), excerpt(text));
    let Word::Move(played, side) = word else {
        return Err(Error::NotAMove { number, text });
    };
    let played = match side {
        Some(side) if side != number.side && game.outcome().is_none() => Err(IllegalMove::WrongTurn(number.side)),
        _ => game.play(played),
    };
    played.map_err(|reason| Error::Illegal { number, text, reason })
}

pub(crate) fn repetition(text: &str) -> Result<Repetition, Error> {
    text.trim_ascii().to_ascii_lowercase().parse().map_err(|_| Error::Repetition(excerpt(text)))
}
