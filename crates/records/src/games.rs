//! Finds where one game ends and the next begins.

use crate::asides::{Aside, Asides, BEFORE_LINE};
use crate::characters::excerpt;
use crate::draft::{self, Draft};
use crate::error::Error;
use crate::grammar::Node;
use crate::headings::{self, Last, Role, Surroundings};
use crate::lines::{Text, TextLine};
use crate::record::Record;
use crate::words::{self, Word};
use crate::{fragment, positions};

/// Every game in `lines`, or what is wrong with it.
pub(crate) fn collect(lines: &[TextLine], asides: &[Aside]) -> Vec<Result<Record, Error>> {
    let mut collector =
        Collector { asides: Asides { unread: asides, line: 0 }, ..Collector::default() };
    let mut rest = lines;
    // This trails no further than `rest` and only moves forward, so a long text is searched once.
    let mut content = lines;
    while let [line, after @ ..] = rest {
        rest = after;
        if content.len() > rest.len() {
            content = &rest[rest.iter().take_while(|line| headings::is_sentence(line)).count()..];
        }
        collector.asides_before_line();
        collector.line(line, &mut rest, content.first());
        collector.asides.line += 1;
    }
    collector.asides_before_line();
    collector.finish()
}

fn next_line(rest: &[TextLine]) -> Option<&TextLine> {
    rest.iter().find(|line| !matches!(line, TextLine::Blank))
}

fn continues(rest: &[TextLine]) -> bool {
    next_line(rest).is_some_and(headings::continues_game)
}

#[derive(Default)]
struct Collector<'a> {
    games: Vec<Result<Record, Error>>,
    draft: Option<Draft<'a>>,
    /// The title of the game to come.
    title: Option<String>,
    last: Last,
    /// Whether the line before was a record's tag, position or moves.
    in_record: bool,
    asides: Asides<'a>,
    /// Asides that wait for the next move to show which game they belong to.
    held: Vec<&'a Node<'a>>,
    /// The number that was written for the next move.
    number: Option<usize>,
}

impl<'a> Collector<'a> {
    fn line(&mut self, line: &TextLine, rest: &mut &[TextLine], next_content: Option<&TextLine>) {
        match line {
            TextLine::Blank => {
                self.in_record = false;
                if self.last == Last::Moves {
                    self.last = Last::MovesAndBlank;
                    // What comes straight after a result says nothing of the next game.
                    self.held.clear();
                }
            }
            // Words in square brackets between two numbered moves are a comment, as `[%clk 0:59]`
            // is.
            TextLine::Tag { name, .. }
                if self.is_playing() && !draft::is_known_tag(name) && continues(rest) => {}
            TextLine::Tag { name, value } => {
                self.end_game_if(|game| game.moves > 0 || game.has_tag(name));
                self.game().tag(name, value);
                self.in_record = draft::is_known_tag(name);
                if self.in_record {
                    self.last = Last::Start;
                }
            }
            TextLine::Text(text) => match text.board() {
                Some(at) => self.position(&text.words[at..], rest),
                None => self.text(text, rest, next_content),
            },
            TextLine::BesideLink(text) => self.beside_link(text),
            TextLine::Link(link) => self.link(link),
            TextLine::LinkAside(link) => {
                // Within a record, a link in brackets is a comment like any other.
                let before_moves =
                    matches!(rest.first(), Some(TextLine::Text(next)) if next.is_numbered());
                if !self.in_record && !before_moves {
                    self.link(link);
                }
            }
            TextLine::OpenBracket { line } => {
                self.draft.iter_mut().for_each(|game| game.open_bracket(*line))
            }
            TextLine::Fault(error) => self.fault(error),
        }
    }

    fn game(&mut self) -> &mut Draft<'a> {
        self.draft.get_or_insert_with(|| Draft::new(self.title.take()))
    }

    fn asides_before_line(&mut self) {
        self.take_asides(BEFORE_LINE, self.last == Last::MovesAndBlank);
    }

    /// Gives the game the asides of this line that have at least so many words after them. A
    /// comment that stands `apart` from the moves so far may introduce another game. What follows a
    /// link is part of the message.
    fn take_asides(&mut self, words_after: usize, apart: bool) {
        while let Some(node) = self.asides.next(words_after) {
            let is_comment = matches!(node, Node::Comment(_));
            if self.last != Last::Link
                && (is_comment || self.draft.is_some() || self.games.is_empty())
            {
                self.held.push(node);
                if !(apart && is_comment) {
                    self.release_asides();
                }
            }
        }
    }

    fn release_asides(&mut self) {
        if let Some(game) = &mut self.draft {
            self.held.drain(..).for_each(|node| game.aside(node));
        }
    }

    fn is_playing(&self) -> bool {
        self.draft.as_ref().is_some_and(|game| game.moves > 0)
    }

    fn end_game_if(&mut self, ends: impl FnOnce(&mut Draft) -> bool) {
        if let Some(game) = self.draft.take_if(ends) {
            self.games.push(game.finish());
            self.number = None;
        }
    }

    fn finish(mut self) -> Vec<Result<Record, Error>> {
        self.release_asides();
        // Tags that trail the last game are not another game.
        let only_game = self.games.is_empty();
        self.end_game_if(|game| game.has_content || (only_game && game.has_tag("result")));
        self.games
    }

    fn fault(&mut self, error: &Error) {
        // An open `[` may have been the next game's position, but any other bracket between games
        // spoils none.
        let is_tag = matches!(error, Error::Unclosed { bracket: '[', .. });
        let between_games = self.draft.is_none() && !self.games.is_empty();
        if self.last == Last::Link || (between_games && !is_tag) {
            self.end_game_if(|game| game.has_content);
            if !is_tag {
                self.games.push(Err(error.clone()));
                return;
            }
        }
        self.game().fail(error.clone());
    }

    fn link(&mut self, link: &str) {
        if let Some(shared) = fragment::parse(link).transpose() {
            self.end_game_if(|game| game.has_content);
            self.game().take_link(shared);
            self.held.clear();
            self.last = Last::Link;
            self.in_record = false;
        }
    }

    /// Words beside a link are prose, unless they are the end of a record.
    fn beside_link(&mut self, text: &Text) {
        let has_result = text.count(|kind| matches!(kind, Word::Result(_))) > 0;
        if text.is_numbered() && (has_result || (self.in_record && self.is_playing())) {
            let end =
                text.kinds.iter().position(|&kind| kind == Word::Prose).unwrap_or(text.words.len());
            self.moves_until(&text.words, end);
        }
    }

    fn position(&mut self, words: &[String], rest: &mut &[TextLine]) {
        let mut words = words.to_vec();
        if let (Err(Error::PositionFields(_)), [TextLine::Text(wrapped), after @ ..]) =
            (positions::leading(&words), *rest)
            && !positions::is_board(&wrapped.words[0])
        {
            words.extend_from_slice(&wrapped.words);
            *rest = after;
            self.asides.line += 1;
        }
        self.end_game_if(|game| game.has_content);
        let read = positions::leading(&words);
        let used = read.as_ref().map_or(words.len(), |&(_, used)| used);
        self.game().start_at(read.map(|(position, _)| position));
        self.last = Last::Start;
        // OBX ends a capture with the goat's point in brackets: `mB4D2(C3)`.
        if words[used - 1].starts_with(['m', 'M']) {
            self.asides.skip(words.len() - used);
        }
        self.moves(&words[used..]);
    }

    fn text(&mut self, text: &Text, rest: &[TextLine], next_content: Option<&TextLine>) {
        // Moves straight after an open bracket must raise its fault, and not pass for a title.
        let in_bracket =
            self.last == Last::Moves && self.draft.as_ref().is_some_and(Draft::has_open_bracket);
        if in_bracket && text.count(Word::is_move) > 0 {
            return self.moves(&text.words);
        }
        let playing = self.is_playing();
        let next = next_line(rest);
        match headings::role(text, &Surroundings { last: self.last, playing, next, next_content }) {
            Role::Moves => self.moves(&text.words),
            Role::Label(length) => {
                self.title = Some(excerpt(&text.words[..length].join(" ")));
                self.moves(&text.words[length..]);
            }
            Role::Heading => {
                let continues = continues(rest);
                self.in_record = false;
                self.end_game_if(|game| game.moves > 0 && !continues);
                // A title's brackets are part of the title.
                if !text.has_prose() || self.is_playing() {
                    self.take_asides(0, false);
                }
                if text.has_prose() && self.title.is_none() && !(playing && continues) {
                    self.title = Some(excerpt(&text.typed));
                }
            }
        }
    }

    fn moves(&mut self, words: &[String]) {
        self.moves_until(words, words.len());
    }

    /// Reads the first `end` of the words that a line ends with.
    fn moves_until(&mut self, words: &[String], end: usize) {
        let total = words.len();
        let words = &words[..end];
        let after_blank = self.last == Last::MovesAndBlank;
        self.asides.skip(total + 1);
        self.in_record = true;
        if !words.is_empty() {
            self.last = Last::Moves;
        }
        let mut ended = false;
        for (at, word) in words.iter().enumerate() {
            self.take_asides(total - at, after_blank && at == 0);
            let before_move =
                || words.get(at + 1).is_some_and(|next| Word::of(next).is_meant_as_move());
            match Word::of(word) {
                Word::Number { first, tigers } => {
                    let allowed = usize::from(first && (tigers || !before_move()));
                    self.end_game_if(|game| first && game.moves > allowed);
                    self.release_asides();
                    self.number = Some(words::number(word));
                }
                Word::Mark => {}
                Word::Digits if before_move() => {
                    self.end_game_if(|game| word == "1" && game.moves > 1);
                    self.number = Some(words::number(word));
                }
                Word::Result(result) if self.draft.is_some() || self.games.is_empty() => {
                    // In `1-0 {on time}`, the comment is this game's.
                    if self.is_playing()
                        && !words[at..].iter().any(|word| Word::of(word).is_meant_as_move())
                    {
                        self.take_asides(total - end, false);
                    }
                    self.game().declare(result);
                    self.release_asides();
                    self.end_game_if(|_| true);
                    ended = true;
                }
                Word::Result(_) => {}
                Word::Prose | Word::Digits if ended && self.draft.is_none() => {}
                _ => self.play(word),
            }
        }
        self.take_asides(total - end, false);
    }

    fn play(&mut self, word: &str) {
        let number = self.number.take();
        self.game();
        self.release_asides();
        self.game().play(number, word);
    }
}
