//! One line of UGI, parsed in full before any of it is obeyed.

use anyhow::{Context, anyhow, bail, ensure};
use baghchal::{Level, Move, Position, Repetition};

use super::go::Go;
use crate::input::{InputLine, MAX_LINE_BYTES};

pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    SetLevel(Level),
    SetRepetition(Repetition),
    Position(Position, Vec<Move>),
    /// A runner waits for `bestmove`, so a faulty `go` still searches, within the limits that could
    /// be read.
    Go {
        go: Go,
        fault: Option<anyhow::Error>,
    },
    Stop,
    Query(Query),
    Quit,
}

#[derive(Clone, Copy)]
pub enum Query {
    P1Turn,
    GameOver,
    Result,
}

impl Command {
    /// A blank line is no command, and no fault either.
    pub fn parse(line: &InputLine) -> anyhow::Result<Option<Self>> {
        let words: Vec<&str> =
            line.text.trim_start_matches('\u{FEFF}').split_whitespace().collect();
        let too_long = || anyhow!("the line is longer than {MAX_LINE_BYTES} bytes");
        Ok(Some(match words[..] {
            ["go", ..] if line.is_cut => Self::Go { go: Go::default(), fault: Some(too_long()) },
            _ if line.is_cut => return Err(too_long()),
            [] => return Ok(None),
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["setoption", "name", name, "value", value] => option(name, value)?,
            ["setoption", ..] => bail!("write setoption name Level|Repetition value VALUE"),
            ["position", ref rest @ ..] => position(rest)?,
            ["go", ref rest @ ..] => {
                let (go, fault) = Go::parse(rest);
                Self::Go { go, fault }
            }
            ["query", "p1turn"] => Self::Query(Query::P1Turn),
            ["query", "gameover"] => Self::Query(Query::GameOver),
            ["query", "result"] => Self::Query(Query::Result),
            ["query", ..] => bail!("write query p1turn|gameover|result"),
            _ => bail!("unknown command \"{:.60}\"", line.text.trim()),
        }))
    }
}

fn option(name: &str, value: &str) -> anyhow::Result<Command> {
    let lower = value.to_ascii_lowercase();
    let context = || format!("cannot set {name:.60} to \"{value:.60}\"");
    Ok(match name.to_ascii_lowercase().as_str() {
        "level" => Command::SetLevel(lower.parse().with_context(context)?),
        "repetition" => Command::SetRepetition(lower.parse().with_context(context)?),
        _ => bail!("unknown option \"{name:.60}\": there are Level and Repetition"),
    })
}

fn position(words: &[&str]) -> anyhow::Result<Command> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["fen", fen @ ..] => {
            let fen = fen.join(" ");
            fen.parse().with_context(|| format!("the position \"{fen:.60}\" is not valid"))?
        }
        other => {
            ensure!(other == ["startpos"], "write position startpos|fen FEN [moves MOVE...]");
            Position::START
        }
    };
    let moves = parts.next().unwrap_or_default().iter();
    let moves =
        moves.map(|word| word.parse().with_context(|| format!("cannot read move \"{word:.60}\"")));
    Ok(Command::Position(start, moves.collect::<Result<_, _>>()?))
}
