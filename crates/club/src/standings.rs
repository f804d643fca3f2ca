use std::collections::{BTreeMap, BTreeSet};

use crate::knockout::Bracket;
use crate::{Format, Games, Player, PlayerId, Presence, Round, TieBreak, Tournament};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Counts from 1. Players whom no tie-break parts share a place.
    pub place: usize,
    pub player: PlayerId,
    /// One for each game won, and a half for each drawn.
    pub points: f64,
    /// In the order of [`Format::tie_breaks`].
    pub tie_breaks: Vec<f64>,
}

#[derive(Default)]
pub(crate) struct Score {
    pub halves: u32,
    wins: u32,
    /// The opponent, or for a bye the player, and the half points won, of each pairing so far.
    against: Vec<(PlayerId, u32)>,
}

type Scores = BTreeMap<PlayerId, Score>;

pub(crate) fn scores(tournament: &Tournament, rounds: &[Round]) -> Scores {
    let mut scores: Scores = tournament.players.iter().map(|p| (p.id, Score::default())).collect();
    for pairing in rounds.iter().flat_map(|round| &round.pairings) {
        let [a, b] = pairing.players;
        for (player, opponent) in [(a, b), (b, a)] {
            let games: Vec<u32> = pairing.halves(player).collect();
            if !games.is_empty() {
                let score = scores.entry(player).or_default();
                score.wins += games.iter().filter(|&&halves| halves == 2).count() as u32;
                score.against.push((opponent, games.iter().sum()));
            }
        }
    }
    if let Some(halves) = tournament.halves_for_bye() {
        for &player in rounds.iter().flat_map(|round| &round.byes) {
            scores.entry(player).or_default().against.push((player, halves));
        }
    }
    for score in scores.values_mut() {
        score.halves = score.against.iter().map(|(_, halves)| halves).sum();
    }
    scores
}

/// A player, with what ranks them and then their tie-breaks so far, in quarter points.
struct Row {
    player: PlayerId,
    ranks: Vec<u32>,
}

impl Tournament {
    /// In a Swiss, a bye is worth as much as winning every game of a pairing.
    pub(crate) fn halves_for_bye(&self) -> Option<u32> {
        let Format::Swiss { .. } = self.format() else { return None };
        Some(if self.games == Games::Two { 4 } else { 2 })
    }

    /// From the first place down. It leaves out only those who left before they were ever paired.
    pub fn standings(&self) -> Vec<Standing> {
        let scores = scores(self, &self.rounds());
        let bracket = Bracket::new(self, self.schedule.get());
        let row = |player: PlayerId| {
            let rank = match self.format() {
                Format::Knockout => bracket.survived.get(&player).map_or(0, |&n| n as u32 + 1),
                Format::Swiss { .. } | Format::RoundRobin => scores[&player].halves,
            };
            Row { player, ranks: vec![rank] }
        };
        let paired: BTreeSet<&PlayerId> =
            self.draws().iter().flat_map(|draw| &draw.present).collect();
        let is_ranked =
            |player: &&Player| player.presence() != Presence::Left || paired.contains(&player.id);
        let mut rows: Vec<Row> =
            self.players.iter().filter(is_ranked).map(|player| row(player.id)).collect();
        rows.sort_by(|a, b| b.ranks.cmp(&a.ranks));
        for &tie_break in self.format().tie_breaks() {
            for level in rows.chunk_by_mut(|a, b| a.ranks == b.ranks) {
                part(level, tie_break, &scores);
            }
        }
        let standing = |row: &Row| Standing {
            place: 1 + rows.partition_point(|other| other.ranks > row.ranks),
            player: row.player,
            points: f64::from(scores[&row.player].halves) / 2.0,
            tie_breaks: row.ranks[1..].iter().map(|&quarters| f64::from(quarters) / 4.0).collect(),
        };
        rows.iter().map(standing).collect()
    }

    /// Those in the first three places, once it is finished. A knockout's beaten semi-finalists
    /// share the third.
    pub fn podium(&self) -> Option<Vec<Standing>> {
        if !self.is_finished() {
            return None;
        }
        Some(self.standings().into_iter().filter(|standing| standing.place <= 3).collect())
    }
}

/// Sorts players who are level so far by one more tie-break.
fn part(level: &mut [Row], tie_break: TieBreak, scores: &Scores) {
    let players: Vec<PlayerId> = level.iter().map(|row| row.player).collect();
    let counts_encounters = tie_break == TieBreak::DirectEncounter && all_met(&players, scores);
    for row in level.iter_mut() {
        let score = &scores[&row.player];
        let against = score.against.iter();
        let quarters = match tie_break {
            TieBreak::Buchholz => against.map(|(other, _)| 2 * scores[other].halves).sum(),
            TieBreak::SonnebornBerger => {
                against.map(|(other, won)| won * scores[other].halves).sum()
            }
            TieBreak::DirectEncounter if counts_encounters => against
                .filter(|(other, _)| *other != row.player && players.contains(other))
                .map(|(_, won)| 2 * won)
                .sum(),
            TieBreak::DirectEncounter => 0,
            TieBreak::Wins => 4 * score.wins,
        };
        row.ranks.push(quarters);
    }
    level.sort_by(|a, b| b.ranks.cmp(&a.ranks));
}

fn all_met(players: &[PlayerId], scores: &Scores) -> bool {
    let met = |a: &PlayerId, b: &PlayerId| scores[a].against.iter().any(|(other, _)| other == b);
    players.iter().all(|a| players.iter().all(|b| a == b || met(a, b)))
}
