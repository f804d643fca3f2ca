//! One game while it is being read.

use baghchal::{Game, Position};

use crate::characters::{excerpt, plain};
use crate::error::Error;
use crate::grammar::Node;
use crate::link::SharedGame;
use crate::player::Player;
use crate::record::Record;
use crate::result::{End, GameResult};
use crate::tree::Tree;
use crate::variations::{self, Notes};
use crate::{fragment, positions, words};

/// Whether [`Draft::tag`] has a use for the tag called `name`.
pub(crate) fn is_known_tag(name: &str) -> bool {
    matches!(
        name,
        "fen"
            | "repetition"
            | "goats"
            | "tigers"
            | "goatsplayer"
            | "tigersplayer"
            | "date"
            | "event"
            | "result"
            | "termination"
            | "view"
    )
}

pub(crate) struct Draft<'a> {
    record: Record,
    /// The first fault. Reading goes on past it, to find where the next game begins.
    error: Option<Error>,
    tags: Vec<String>,
    notes: Notes<'a>,
    /// The line of a `(` that is never closed. Any move after it may or may not be part of the
    /// game.
    open_bracket: Option<usize>,
    /// Moves written so far, legal or not.
    pub(crate) moves: usize,
    /// Whether a position, a move or a result has been given, not tags alone.
    pub(crate) has_content: bool,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(title: Option<String>) -> Self {
        let game = Game::default();
        Self {
            record: Record { title, ..Record::new(game) },
            error: None,
            tags: Vec::new(),
            notes: Notes::default(),
            open_bracket: None,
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
            "repetition" => match fragment::repetition(&plain(value)) {
                Ok(rule) => self.record.game = Game::new(self.record.game.start(), rule),
                Err(error) => self.fail(error),
            },
            "goats" => self.record.goats = text,
            "tigers" => self.record.tigers = text,
            "goatsplayer" => self.record.goats_player = self.player(text),
            "tigersplayer" => self.record.tigers_player = self.player(text),
            "date" => self.record.date = text,
            "event" => self.record.title = text.or(self.record.title.take()),
            "view" => self.record.analysis = value == "analysis",
            "termination" => self.record.end = End::from_tag(value),
            "result" => {
                let value = plain(value).replace('½', "1/2").replace(' ', "");
                self.declare(GameResult::parse(&value).unwrap_or(GameResult::Unfinished));
            }
            _ => return,
        }
        self.tags.push(name.to_owned());
    }

    /// Reads the value of a player's tag. One that names no player is the game's fault.
    fn player(&mut self, text: Option<String>) -> Option<Player> {
        match Player::parse(&plain(&text?)) {
            Ok(player) => Some(player),
            Err(error) => {
                self.fail(error);
                None
            }
        }
    }

    pub(crate) fn start_at(&mut self, start: Result<Position, Error>) {
        self.has_content = true;
        match start {
            Ok(start) => self.record.game = Game::new(start, self.record.game.repetition()),
            Err(error) => self.fail(error),
        }
    }

    pub(crate) fn take_link(&mut self, link: Result<SharedGame, Error>) {
        self.has_content = true;
        let shared = match link {
            Ok(shared) => shared,
            Err(error) => return self.fail(error),
        };
        let name = |player: Player| match player {
            Player::Human => None,
            Player::Computer(level) => Some(level.to_string()),
        };
        self.notes = Notes::default();
        self.moves = shared.link.game.moves().len();
        let record = &mut self.record;
        record.game = shared.link.game.clone();
        record.goats = name(shared.link.goats);
        record.tigers = name(shared.link.tigers);
        record.goats_player = None;
        record.tigers_player = None;
        record.declared = shared.declared.or(record.declared);
        record.end = shared.end.or(record.end);
        record.analysis = shared.analysis;
        record.link = Some(shared);
    }

    pub(crate) fn has_open_bracket(&self) -> bool {
        self.open_bracket.is_some()
    }

    pub(crate) fn open_bracket(&mut self, line: usize) {
        if self.moves > 0 {
            self.open_bracket.get_or_insert(line);
        }
    }

    pub(crate) fn aside(&mut self, node: &'a Node<'a>) {
        self.notes.aside(&self.record.game, node);
    }

    /// Plays a move, which may have had a number written before it.
    pub(crate) fn play(&mut self, number: Option<usize>, text: &str) {
        if let Some(line) = self.open_bracket {
            self.fail(Error::Unclosed { bracket: '(', line });
        }
        self.has_content = true;
        self.moves += 1;
        if self.error.is_none() {
            if let Some(number) = number {
                self.notes.number(&self.record.game, number);
            }
            self.error = words::play(&mut self.record.game, text).err();
        }
    }

    pub(crate) fn declare(&mut self, result: GameResult) {
        if result != GameResult::Unfinished {
            self.record.declared = Some(result);
        }
    }

    pub(crate) fn fail(&mut self, error: Error) {
        self.has_content = true;
        self.error.get_or_insert(error);
    }

    pub(crate) fn finish(self) -> Result<Record, Error> {
        let is_study = self.record.analysis && self.has_tag("view");
        if let Some(error) = self.error {
            return Err(error);
        }
        let mut record = self.record;
        record.declared = GameResult::off_board(&record.game, record.declared);
        record.end = record.end.filter(|end| end.fits(record.declared));
        record.tree = variations::tree(&record.game, self.notes);
        if is_study && record.tree.is_none() {
            record.tree = Some(Ok(Tree::new(&record.game)));
        }
        // Moves or a result may have followed the link.
        if record.link.is_some() {
            record.link = Some(SharedGame::from(&record));
        }
        Ok(record)
    }
}
