//! One game while it is being read.

use baghchal::{Game, Position, Side};

use crate::characters::{excerpt, plain};
use crate::error::{Error, ReadError};
use crate::found::Found;
use crate::grammar::Node;
use crate::link::SharedGame;
use crate::record::{GameResult, Record};
use crate::tree::Tree;
use crate::variations::{self, Notes};
use crate::{fragment, positions, words};

/// Whether [`Draft::tag`] has a use for the tag called `name`.
pub(crate) fn is_known_tag(name: &str) -> bool {
    matches!(name, "fen" | "repetition" | "goats" | "tigers" | "date" | "event" | "result" | "termination" | "view")
}

pub(crate) struct Draft<'a> {
    record: Record,
    /// The first fault. Reading goes on past it, to find where the next game begins.
    error: Option<ReadError>,
    you: Option<Side>,
    analysis: bool,
    is_out_of_time: bool,
    tags: Vec<String>,
    notes: Notes<'a>,
    /// The line of a `(` that is never closed. Any move after it may or may not be part of the game.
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
            you: None,
            analysis: false,
            is_out_of_time: false,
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
            "date" => self.record.date = text,
            "event" => self.record.title = text.or(self.record.title.take()),
            "view" => self.analysis = value == "analysis",
            "termination" => self.is_out_of_time = value.trim().eq_ignore_ascii_case("time forfeit"),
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
        match link {
            Ok(SharedGame { link, declared, you, analysis, rung }) => {
                let name = |side| link.computer(side, rung).map(|computer| computer.to_string());
                self.record.goats = name(Side::Goats);
                self.record.tigers = name(Side::Tigers);
                self.record.declared = declared.or(self.record.declared);
                self.notes = Notes::default();
                self.you = you;
                self.analysis = analysis;
                self.moves = link.game.moves().len();
                self.record.game = link.game;
            }
            Err(error) => self.fail(error),
        }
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
            self.error = words::play(&mut self.record.game, text).err().map(ReadError::from);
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
        if let Some(error) = self.error {
            return Err(error);
        }
        let is_study = self.analysis && self.tags.iter().any(|tag| tag == "view");
        let tree = variations::tree(&self.record.game, self.notes)
            .or_else(|| is_study.then(|| Ok(Tree::new(&self.record.game))));
        Ok(Found {
            record: self.record,
            you: self.you,
            analysis: self.analysis,
            is_out_of_time: self.is_out_of_time,
            tree,
        })
    }
}
