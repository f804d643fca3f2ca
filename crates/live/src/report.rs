//! What the live module tells the page.

use baghchal::{Game, Move, Side};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::fixture::Fixture;
use crate::qr::QrCode;
use crate::request::{Greeting, LiveId, Offer};
use crate::terms::Terms;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Comes whenever anything in it has changed, but for the running of a clock.
    Report(Box<Report>),
    /// A request has had no effect.
    Problem(Problem),
    /// A packed [`RoomReply`](crate::RoomReply), which only the club reads.
    Room(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    /// The module could not be fetched. Every request so far is lost, and the next tries again.
    NotLoaded,
    /// This build names no relay.
    NoRelays,
    LinkCutShort,
    /// The link has a wrong character, or too many.
    LinkDamaged,
    /// The link has a part that is neither its own nor for tracking.
    LinkHasUnknownPart,
    DamagedSave(LiveId),
    /// [`MAX_GAMES`](crate::limits::MAX_GAMES) are open.
    TooManyGames,
    ClockOutOfRange,
    /// The terms' start is a finished position.
    StartIsOver,
    /// The game is not open, or does not allow that now.
    NotNow,
}

/// All that there is to show of a live game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub id: LiveId,
    /// This report answers a `Host` or an `Open`, so the game is to be shown.
    pub is_opening: bool,
    pub role: Role,
    pub stage: Stage,
    pub terms: Terms,
    /// Where a room has arranged the game.
    pub fixture: Option<Fixture>,
    /// The game and its rematches, with the present one last. There is none unless the stage is
    /// `Playing`.
    pub rounds: Vec<Round>,
    /// The player here. For a watcher, the host.
    pub near: Player,
    pub far: Player,
    /// Whether `Act::Play` would be taken, given a legal move.
    pub can_move: bool,
    pub can_offer: Vec<Offer>,
    pub can_abort: bool,
    /// There is no clock, and the other player has not moved for
    /// [`SILENCE_MS`](crate::limits::SILENCE_MS).
    pub can_claim_win: bool,
    /// An ending that was reported since the page loaded, and no longer holds. It stays for two
    /// more steps.
    pub overturned: Option<Overturned>,
    pub connection: Connection,
    /// What a relay has said in limiting or refusing, as one short line of plain text. May be
    /// empty.
    pub relay_words: String,
    /// There is a clock, and every relay within reach has lately held events back for longer than
    /// is forgiven.
    pub is_too_slow: bool,
    /// How many of this player's events no relay has taken yet. They are sent again until one does.
    pub unsent: u32,
    /// The other player has sent what only a later release can read.
    pub needs_update: bool,
    /// Both know the end, or the round is aborted or the invitation withdrawn, and no rematch is on
    /// offer. What is saved can go. A rematch is possible until the game is closed.
    pub is_settled: bool,
    pub invitation: Invitation,
    /// Carries the seat to another browser, and so holds its key. Empty for a watcher.
    pub seat_link: String,
    /// Entries to add to the saved game, which is a set: two copies merge by union. They hold the
    /// keys, and are to be stored at once. When a settled game comes back to life, all of its
    /// entries come again.
    pub saved: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
    /// A guest whom the host has not yet accepted. They can make the first move, but may yet become
    /// a watcher.
    Provisional,
    /// Also whoever has opened a link, while the stage is `Looking`.
    #[default]
    Watcher,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The invitation has not arrived, so the terms are unknown. If the connection is `Online`, no
    /// relay has it, and it will come when the host next opens the page.
    #[default]
    Looking,
    /// The host has accepted no guest yet. A provisional guest is already `Playing`.
    Waiting,
    Cancelled,
    /// Also once a round has ended.
    Playing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Connection {
    #[default]
    Connecting,
    Online,
    /// No relay can be reached. Trying goes on.
    Offline,
    /// Every relay that answers has asked for a slower pace.
    RateLimited,
    /// Every relay that answers has refused. A lasting refusal is not tried again until the page is
    /// reloaded.
    Refused,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// May be empty.
    pub name: String,
    pub is_present: bool,
    /// Rounds won in this match.
    pub wins: u32,
    /// On their clock as the report is made. Zero without a clock.
    pub remaining_ms: u32,
    /// Whether the page is to count their clock down from there. It runs on while their move is
    /// unsent.
    pub is_running: bool,
    /// Their clock stands at zero, whether or not the round has ended yet.
    pub is_out_of_time: bool,
    /// What they offer, and the other has not answered.
    pub offer: Option<Offer>,
    /// What they have offered since the last move, in vain.
    pub declined: Option<Offer>,
    /// Their last greeting, for two moves.
    pub greeting: Option<Greeting>,
    /// How many they have sent, which tells a new one from the last.
    pub greetings: u32,
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    #[serde(with = "As::<DisplayFromStr>")]
    pub near_side: Side,
    /// A takeback or a race can shorten them, and a race can change the ending until the game is
    /// settled.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub moves: Vec<Move>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The moves say how.
    OnBoard,
    /// This side gave up.
    Resigned(#[serde(with = "As::<DisplayFromStr>")] Side),
    /// This side's clock ran out.
    OutOfTime(#[serde(with = "As::<DisplayFromStr>")] Side),
    Agreed,
    /// Before both had moved. There is no result.
    Aborted,
    /// This side stopped moving in a game without a clock, and the other claimed the win.
    Abandoned(#[serde(with = "As::<DisplayFromStr>")] Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overturned {
    /// The ending that no longer holds.
    pub ending: Ending,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A claim fell, since the accused player's move had been published in time.
    MovedInTime,
    /// A claim fell, since the accused player's device showed that the time was not up.
    TimeLeft,
    /// Something else happened at the same moment, and counts instead.
    Crossed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// A whole address. Once there is a guest, it opens the game for a watcher.
    pub link: String,
    /// It is empty unless the stage is `Waiting`.
    pub qr: QrCode,
}

impl Reply {
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Round {
    /// `terms` are those of the report.
    pub fn game(&self, terms: Terms) -> Game {
        let mut game = Game::new(terms.start, terms.repetition);
        for &played in &self.moves {
            // The module has checked each move.
            _ = game.play(played);
        }
        game
    }
}
