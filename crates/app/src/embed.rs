//! A board alone, for another site's page: a game to step through and try moves in, or a puzzle.
//! It has no storage and no workers.

use std::mem;
use std::rc::Rc;

use baghchal::Game;
use baghchal_records::{Error, GameResult, SharedGame, link_parts};

use crate::board::{BoardView, Input, Objection, Step};
use crate::context::Context;
use crate::effect::{Announcement, Effect};
use crate::engines::Ticket;
use crate::learning::{Download, PuzzleLink};
use crate::navigation::read_puzzle;
use crate::notice::Notice;
use crate::screens::playback::Playback;
use crate::screens::solving::{self, Solving};
use crate::storage::Saved;
use crate::storage::settings::{Language, Settings};
use crate::time::Time;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Board(Input),
    Step(Step),
    Solve(solving::Message),
    Woke(Ticket),
    Fetched(Download),
}

#[derive(Clone)]
pub struct Embed {
    pub content: Content,
    pub context: Context,
}

#[derive(Clone)]
pub enum Content {
    Game(Replay),
    /// It has no puzzle until the file that holds it is here.
    Puzzle(PuzzleLink, Solving),
    NotFetched,
    BadLink(Notice),
}

#[derive(Clone)]
pub struct Replay {
    pub game: Game,
    /// How it ended, on the board or off it.
    result: GameResult,
    /// What the board shows: some of the game's moves, and then perhaps the reader's own.
    pub shown: Playback,
}

impl Embed {
    pub fn open(fragment: &str, language: Language) -> (Self, Vec<Effect>) {
        let saved = Saved::new(Settings { language, ..Settings::default() });
        let context = Context::new(saved, Time { ms: 0, zone_minutes: 0 }, 0);
        let content = match read_puzzle(link_parts(fragment)) {
            Some(Ok(link)) => Content::Puzzle(link, Solving::default()),
            Some(Err(notice)) => Content::BadLink(notice),
            None => match Replay::open(fragment) {
                Ok(replay) => Content::Game(replay),
                Err(error) => Content::BadLink(Notice::BadLink(error)),
            },
        };
        let mut embed = Self { content, context };
        embed.find_puzzle();
        let effects = mem::take(&mut embed.context.effects);
        (embed, effects)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let context = &mut self.context;
        match (message, &mut self.content) {
            (Message::Board(input), Content::Game(replay)) => replay.take_input(input, context),
            (Message::Step(step), Content::Game(replay)) => replay.step(step, context),
            (Message::Board(input), Content::Puzzle(_, solving)) => {
                solving.take_input(input, context)
            }
            (Message::Solve(message), Content::Puzzle(_, solving)) => {
                solving.update(message, context)
            }
            (Message::Woke(ticket), Content::Puzzle(_, solving)) => {
                solving.playback.wake(ticket, context);
            }
            (Message::Fetched(download), _) => {
                context.library.take(download);
                self.find_puzzle();
            }
            (Message::Board(_) | Message::Step(_) | Message::Solve(_) | Message::Woke(_), _) => {}
        }
        mem::take(&mut self.context.effects)
    }

    pub fn board(&self) -> Option<BoardView> {
        let mut board = match &self.content {
            Content::Game(replay) => replay.board(),
            Content::Puzzle(_, solving) if solving.puzzle.is_some() => solving.board(),
            Content::Puzzle(..) | Content::NotFetched | Content::BadLink(_) => return None,
        };
        // A ring round a threatened goat would be an aid.
        board.marks.threatened.clear();
        Some(board)
    }

    pub fn objection(&self) -> Option<Objection> {
        match &self.content {
            Content::Game(replay) => replay.shown.objection,
            Content::Puzzle(_, solving) => solving.playback.objection,
            Content::NotFetched | Content::BadLink(_) => None,
        }
    }

    fn find_puzzle(&mut self) {
        let Content::Puzzle(link, solving) = &mut self.content else { return };
        if solving.puzzle.is_some() {
            return;
        }
        let context = &mut self.context;
        if let Some(puzzle) = link.puzzle().map(Rc::new).or(context.library.shared(link.start)) {
            *solving = Solving::begin(puzzle, context);
        } else if context.library.lacks_files() {
            self.content = Content::NotFetched;
        } else if !context.fetch_more_puzzles() {
            self.content = Content::BadLink(Notice::UnknownPuzzle);
        }
    }
}

impl Replay {
    fn open(fragment: &str) -> Result<Self, Error> {
        let shared = SharedGame::parse(fragment)?;
        let declared = shared.as_ref().and_then(|shared| shared.declared);
        let game = shared.map(|shared| shared.link.game).unwrap_or_default();
        let result = match declared {
            Some(declared) if game.outcome().is_none() => declared,
            _ => GameResult::of(&game),
        };
        Ok(Self { shown: Playback::of(game.clone()), game, result })
    }

    /// How many of the moves on the board are the game's.
    pub fn followed(&self) -> usize {
        let pairs = self.game.moves().iter().zip(self.shown.game.moves());
        pairs.take_while(|(played, shown)| played == shown).count()
    }

    /// Whether the reader has left the game for moves of their own.
    pub fn is_trying(&self) -> bool {
        self.followed() < self.shown.game.moves().len()
    }

    pub fn result(&self) -> GameResult {
        let shown = &self.shown.game;
        if shown.moves() == self.game.moves() { self.result } else { GameResult::of(shown) }
    }

    fn board(&self) -> BoardView {
        BoardView { result: self.result(), ..BoardView::of(&self.shown.game, true, "game".into()) }
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        if let Some(chosen) = self.shown.accept(input, true, context) {
            self.shown.show(chosen, &[], context);
        }
    }

    /// Back takes back the reader's moves one by one. Any other step returns to the game.
    fn step(&mut self, step: Step, context: &mut Context) {
        if self.is_trying() && step == Step::Previous {
            self.shown.take_back();
            self.shown.game.undo();
        } else {
            let index = step.from(self.followed(), self.game.moves().len());
            let mut game = self.game.clone();
            while game.moves().len() > index {
                game.undo();
            }
            self.shown = Playback::of(game);
        }
        context.announce(Announcement::Status);
    }
}
