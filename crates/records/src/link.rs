//! The fragment of an address that opens a game.

use std::fmt;

use baghchal::{Game, Level, Position, Repetition, Side};

use crate::decode::{decode, plain};
use crate::error::excerpt;
use crate::{Error, Found, GameResult, LinkPart, ReadError, Record, draft, positions, reader, words};

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// A person at the screen.
    #[default]
    Human,
    /// The computer, at a level.
    Computer(Level),
}

impl Player {
    fn parse(text: &str) -> Result<Self, Error> {
        match text.trim_ascii().to_ascii_lowercase().as_str() {
            "human" => Ok(Self::Human),
            name => name.parse().map(Self::Computer).map_err(|_| Error::Player(excerpt(text))),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

/// A game and its players. Displays as a fragment, `#moves=c3,a1-b2&tigers=hard`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The start, the repetition rule and the moves.
    pub game: Game,
    /// Who plays the goats.
    pub goats: Player,
    /// Who plays the tigers.
    pub tigers: Player,
}

impl Link {
    /// Reads a fragment or a whole address. One with no `name=value` in it is not a link.
    ///
    /// # Errors
    /// If a part is unknown, repeated or wrong, or a move is illegal.
    pub fn parse(address: &str) -> Result<Option<Self>, Error> {
        Ok(SharedGame::parse(address).map_err(ReadError::into_error)?.map(|shared| shared.link))
    }

    fn from_values(values: [Option<&str>; LinkPart::ALL.len()]) -> Result<Self, Error> {
        let [fen, moves, goats, tigers, repetition] = values;
        let start = fen.map_or(Ok(Position::START), positions::whole)?;
        let repetition = repetition.map_or(Ok(Repetition::Draw), draft::repetition)?;
        let goats = goats.map_or(Ok(Player::Human), Player::parse)?;
        let tigers = tigers.map_or(Ok(Player::Human), Player::parse)?;
        if goats != Player::Human && tigers != Player::Human {
            return Err(Error::NoHuman);
        }
        let mut game = Game::new(start, repetition);
        for word in words::split(moves.unwrap_or_default()) {
            draft::play(&mut game, &word)?;
        }
        Ok(Self { game, goats, tigers })
    }
}

/// A player named as a level stays that level, unless that would leave nobody to play.
impl From<&Record> for Link {
    fn from(record: &Record) -> Self {
        let player =
            |name: &Option<String>| name.as_deref().and_then(|name| Player::parse(name).ok()).unwrap_or_default();
        let (goats, tigers) = match (player(&record.goats), player(&record.tigers)) {
            (Player::Computer(_), Player::Computer(_)) => (Player::Human, Player::Human),
            players => players,
        };
        Self { game: record.game.clone(), goats, tigers }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, moves) = (self.game.start(), self.game.moves());
        let mut separator = "#";
        // A link needs some part, or it would open the title screen.
        if start != Position::START || moves.is_empty() {
            write!(f, "#fen={}", start.to_string().replace(' ', "_"))?;
            separator = "&";
        }
        for (index, played) in moves.iter().enumerate() {
            match index {
                0 => write!(f, "{separator}moves={played}")?,
                _ => write!(f, ",{played}")?,
            }
        }
        for (side, player) in [("goats", self.goats), ("tigers", self.tigers)] {
            if player != Player::Human {
                write!(f, "&{side}={player}")?;
            }
        }
        if self.game.repetition() == Repetition::Forbid {
            f.write_str("&repetition=forbid")?;
        }
        Ok(())
    }
}

/// All that a link can say: the game and its players, how it ended, and the receiver's side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedGame {
    /// The game and its players.
    pub link: Link,
    /// The result of a game that ended off the board, by resignation or agreement.
    pub declared: Option<GameResult>,
    /// In a game between two people, the receiver's side.
    pub you: Option<Side>,
}

impl SharedGame {
    /// A link with no declared result and no side for its receiver.
    pub fn new(link: Link) -> Self {
        Self { link, declared: None, you: None }
    }

    /// Reads a fragment or a whole address. One with no `name=value` in it is not a link.
    ///
    /// # Errors
    /// If a part is unknown, repeated or wrong, or a move is illegal.
    pub fn parse(address: &str) -> Result<Option<Self>, ReadError> {
        reader::check_size(address.len())?;
        let fragment = address.split_once('#').map_or(address, |(_, after)| after);
        let text = unescape(fragment);
        let is_link = text.contains('=') || LinkPart::ALL.iter().any(|part| text == part.name());
        is_link.then(|| Self::from_parts(fragment)).transpose()
    }

    pub(crate) fn from_parts(fragment: &str) -> Result<Self, ReadError> {
        let text = unescape(fragment).replace("&amp;", "&");
        let mut values = [None; LinkPart::ALL.len()];
        let mut results = Vec::new();
        let mut sides = Vec::new();
        for pair in text.split('&').filter(|pair| !pair.trim_ascii().is_empty()) {
            let (name, value) = pair.split_once('=').ok_or_else(|| Error::UnknownPart(excerpt(pair)))?;
            match name.trim_ascii().to_ascii_lowercase().as_str() {
                "result" => results.push(value.trim_ascii()),
                "you" => sides.push(value.trim_ascii()),
                _ => {
                    let part = part_named(name).ok_or_else(|| Error::UnknownPart(excerpt(name)))?;
                    if values[part as usize].replace(value).is_some() {
                        return Err(Error::RepeatedPart(part).into());
                    }
                }
            }
        }
        let link = Link::from_values(values)?;
        let declared = (!results.is_empty()).then(|| parse_result(&results.join(", "))).transpose()?;
        let you = (!sides.is_empty()).then(|| parse_side(&sides.join(", "))).transpose()?;
        Ok(Self { link, declared, you }.tidied())
    }

    fn tidied(self) -> Self {
        Self { declared: self.result_off_board(), you: self.side_between_people(), link: self.link }
    }

    fn result_off_board(&self) -> Option<GameResult> {
        self.declared.filter(|&result| result != GameResult::Unfinished && self.link.game.outcome().is_none())
    }

    fn side_between_people(&self) -> Option<Side> {
        self.you.filter(|_| self.link.goats == Player::Human && self.link.tigers == Player::Human)
    }
}

impl From<&Found> for SharedGame {
    fn from(found: &Found) -> Self {
        Self { link: Link::from(&found.record), declared: found.record.declared, you: found.you }.tidied()
    }
}

/// Writes the fragment. It leaves out a result that the board decides, and `you` against the computer.
impl fmt::Display for SharedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.link.fmt(f)?;
        if let Some(result) = self.result_off_board() {
            write!(f, "&result={result}")?;
        }
        if let Some(side) = self.side_between_people() {
            write!(f, "&you={side}")?;
        }
        Ok(())
    }
}

fn parse_result(text: &str) -> Result<GameResult, ReadError> {
    GameResult::parse(text).ok_or_else(|| ReadError::Result(excerpt(text)))
}

fn parse_side(text: &str) -> Result<Side, ReadError> {
    match text.to_ascii_lowercase().as_str() {
        "goats" => Ok(Side::Goats),
        "tigers" => Ok(Side::Tigers),
        _ => Err(ReadError::You(excerpt(text))),
    }
}

/// The parts of the link in a line of text, if it has one.
pub(crate) fn find(line: &str) -> Option<&str> {
    let start = line.rfind('#').map_or(0, |at| at + 1);
    let fragment = line[start..].trim_ascii();
    let text = unescape(fragment);
    part_named(text.split_once('=')?.0)?;
    // What follows a link in a message is not part of it, but a typed position has spaces.
    let has_spaced_fen = text.split('&').any(|pair| pair.contains('/') && !pair.contains('_'));
    let end = fragment.find(' ').filter(|&at| !has_spaced_fen && !fragment[..at].ends_with(','));
    Some(fragment[..end.unwrap_or(fragment.len())].trim_end_matches(['.', '>', '"', '\'', ')']))
}

fn part_named(name: &str) -> Option<LinkPart> {
    let named = |part: &LinkPart| name.trim_ascii().eq_ignore_ascii_case(part.name());
    LinkPart::ALL.into_iter().find(named)
}

fn unescape(fragment: &str) -> String {
    let bytes: Vec<u8> = percent_encoding::percent_decode_str(fragment).collect();
    plain(&decode(&bytes)).replace('+', " ")
}
