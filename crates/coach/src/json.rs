//! The forms in which the worker's messages carry this crate's types. They are arrays, since the code that reads
//! named fields is several times the size, and is part of the page's first load.

use baghchal::{Move, Point, Position, Value};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{As, DisplayFromStr};

use crate::analysis::{Analysis, Candidate, Distance, Share};
use crate::explanation::{Explanation, Question};
use crate::reason::{Frame, Kind, Reason};

/// Stands for a number that is not known.
const UNKNOWN: u8 = u8::MAX;
const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];

/// A position, some moves and some numbers. One form serves every type, so one reader does too.
#[derive(Serialize, Deserialize)]
struct Form(
    #[serde(with = "As::<DisplayFromStr>")] Position,
    #[serde(with = "As::<Vec<DisplayFromStr>>")] Vec<Move>,
    Vec<u8>,
);

macro_rules! sent_as_form {
    ($($sent:ty),*) => {$(
        impl Serialize for $sent {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.to_form().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $sent {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::from_form(&Form::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("too short"))
            }
        }
    )*};
}

sent_as_form!(Question, Explanation, Analysis);

fn value_number(value: Option<Value>) -> u8 {
    VALUES.iter().position(|&known| Some(known) == value).map_or(UNKNOWN, |index| index as u8)
}

fn value_of(number: u8) -> Option<Value> {
    VALUES.get(usize::from(number)).copied()
}

fn frame_number(frame: Frame) -> u8 {
    match frame {
        Frame::Played => 0,
        Frame::Missed => 1,
        Frame::Line(index) => index + 2,
    }
}

fn frame_of(number: u8) -> Frame {
    match number {
        0 => Frame::Played,
        1 => Frame::Missed,
        _ => Frame::Line(number - 2),
    }
}

fn share_numbers(share: Option<Share>) -> [u8; 2] {
    share.map_or([UNKNOWN; 2], |share| [share.holding, share.all])
}

fn share_of(holding: u8, all: u8) -> Option<Share> {
    (all != UNKNOWN).then_some(Share { holding, all })
}

/// The moves are the one played and its punishment. The number says whether it is a mistake.
impl Question {
    fn to_form(&self) -> Form {
        let punishment = self.mistake.as_deref().unwrap_or_default();
        let moves = [&[self.played], self.better.as_slice(), punishment].concat();
        Form(self.position, moves, vec![self.mistake.is_some().into(), self.better.is_some().into()])
    }

    fn from_form(Form(position, moves, numbers): &Form) -> Option<Self> {
        let (&played, rest) = moves.split_first()?;
        let (better, punishment) = rest.split_at_checked(usize::from(numbers.get(1) == Some(&1)))?;
        let mistake = (*numbers.first()? != 0).then(|| punishment.to_vec());
        Some(Self { position: *position, played, mistake, better: better.first().copied() })
    }
}

/// The moves are the one played and the line. The numbers are the two values, the reason, and then the points.
impl Explanation {
    fn to_form(&self) -> Form {
        let reason = |Reason { kind, count, frame }| [kind as u8, count, frame_number(frame)];
        let [kind, count, frame] = self.reason.map_or([UNKNOWN; 3], reason);
        let mut numbers = vec![value_number(self.before), value_number(self.after), kind, count, frame];
        numbers.extend(self.points.iter().map(|point| point.index() as u8));
        Form(self.position, [&[self.played], &self.line[..]].concat(), numbers)
    }

    fn from_form(Form(position, moves, numbers): &Form) -> Option<Self> {
        let (&played, line) = moves.split_first()?;
        let (&[before, after, kind, count, frame], points) = numbers.split_first_chunk()?;
        Some(Self {
            position: *position,
            played,
            before: value_of(before),
            after: value_of(after),
            reason: Kind::ALL.get(usize::from(kind)).map(|&kind| Reason { kind, count, frame: frame_of(frame) }),
            line: line.to_vec(),
            points: points.iter().filter_map(|index| Point::new(index % 5, index / 5)).collect(),
        })
    }
}

/// The moves are the candidates and then the line. There are three numbers for the whole, and six for each candidate.
impl Analysis {
    fn to_form(&self) -> Form {
        let [distance, to_end] = self.distance.map_or([UNKNOWN; 2], |known| [known.moves, known.to_end.into()]);
        let (mut moves, mut numbers) = (Vec::new(), vec![self.is_complete.into(), distance, to_end]);
        for candidate in &self.candidates {
            moves.push(candidate.played);
            numbers.extend_from_slice(&[value_number(candidate.value), candidate.distance.unwrap_or(UNKNOWN)]);
            numbers.extend_from_slice(&share_numbers(candidate.replies));
            numbers.extend_from_slice(&share_numbers(candidate.room));
        }
        moves.extend_from_slice(&self.line);
        Form(self.position, moves, numbers)
    }

    fn from_form(Form(position, moves, numbers): &Form) -> Option<Self> {
        let (&[is_complete, distance, to_end], rest) = numbers.split_first_chunk()?;
        let rows = rest.as_chunks().0;
        let candidate =
            |(&played, &[value, distance, holding, replies, room, own_moves]): (&Move, &[u8; 6])| Candidate {
                played,
                value: value_of(value),
                distance: (distance != UNKNOWN).then_some(distance),
                replies: share_of(holding, replies),
                room: share_of(room, own_moves),
            };
        Some(Self {
            position: *position,
            candidates: moves.iter().zip(rows).map(candidate).collect(),
            line: moves.get(rows.len()..)?.to_vec(),
            distance: (distance != UNKNOWN).then_some(Distance { moves: distance, to_end: to_end != 0 }),
            is_complete: is_complete != 0,
        })
    }
}
