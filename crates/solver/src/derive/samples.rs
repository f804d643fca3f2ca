//! Training positions for the network, from game-like play judged by the solution.
//!
//! Samples are taken from all the positions one move off each line of play, since a search meets
//! those too. Given an earlier network, the lines also head for its errors (hard-example mining).
//! Positions that it already judges well are kept less often and weigh more, so the expected loss
//! is unchanged.

use baghchal::internals::{ACTIVE, BUCKETS, Features, Network, Odds};
use baghchal::{Move, Position, Side, Value};
use fastrand::Rng;
use rayon::prelude::*;

use crate::play::random_player::RandomPlayer;
use crate::solve::Solution;

/// The features; then the value (0 loss, 1 draw, 2 win) plus four times the weight.
pub type Sample = [u16; ACTIVE + 1];

/// A training batch holds this many samples of each bucket, in order.
const PER_BUCKET: usize = 1024;
/// Work is split into runs of this many batches, each with its own seed.
const BATCHES_PER_RUN: usize = 128;
/// At least one easy position in this many is kept.
const MAX_WEIGHT: f32 = 16.0;
/// The exact openings cover this many in hand and more, so few samples go there.
const OPENING_IN_HAND: u8 = 16;
const STAGES: usize = BUCKETS / 2;

/// Hands `write` runs of shuffled batches, at least `count` samples in all.
pub fn generate(
    solution: &Solution,
    network: Option<&Network>,
    count: usize,
    seed: u64,
    mut write: impl FnMut(&[Sample]) -> std::io::Result<()>,
) -> std::io::Result<()> {
    let mut rng = Rng::with_seed(seed);
    let seeds: Vec<u64> =
        (0..count.div_ceil(BATCHES_PER_RUN * BUCKETS * PER_BUCKET)).map(|_| rng.u64(..)).collect();
    let progress = crate::progress::bar("sampling", seeds.len());
    for seeds in seeds.chunks(8) {
        let run = |&seed| {
            Sampler {
                solution,
                network,
                rng: Rng::with_seed(seed),
                buckets: Default::default(),
                stage_starts: Default::default(),
            }
            .run()
        };
        seeds
            .par_iter()
            .map(run)
            .collect::<Vec<_>>()
            .iter()
            .try_for_each(|samples| write(samples))?;
        progress.inc(seeds.len() as u64);
    }
    Ok(())
}

struct Sampler<'a> {
    solution: &'a Solution,
    network: Option<&'a Network>,
    rng: Rng,
    buckets: [Vec<Sample>; BUCKETS],
    /// By stage: where earlier lines entered it.
    stage_starts: [Vec<Position>; STAGES],
}

/// A move, with what the solution and the network make of it for the side that plays it.
struct Candidate {
    next: Position,
    value: Value,
    network_score: i32,
    error: f32,
}

impl Sampler<'_> {
    const BUCKET_SIZE: usize = BATCHES_PER_RUN * PER_BUCKET;

    fn run(mut self) -> Vec<Sample> {
        // Once the early stages have enough samples, lines start where earlier lines entered a
        // later stage.
        while let Some(stage) = (0..STAGES).rfind(|&stage| self.needs(stage)) {
            let start = self.rng.choice(&self.stage_starts[stage]).copied();
            self.play_line(start.unwrap_or(Position::START));
        }
        self.buckets.iter_mut().for_each(|bucket| self.rng.shuffle(bucket));
        let batch = |index: usize| {
            self.buckets.iter().flat_map(move |bucket| &bucket[index * PER_BUCKET..][..PER_BUCKET])
        };
        (0..BATCHES_PER_RUN).flat_map(batch).copied().collect()
    }

    fn needs(&self, stage: usize) -> bool {
        self.buckets[2 * stage..][..2].iter().any(|bucket| bucket.len() < Self::BUCKET_SIZE)
    }

    fn play_line(&mut self, mut position: Position) {
        let random_player = RandomPlayer::new(&mut self.rng);
        // How often each side plays as the network would, and how often it heads for the network's
        // errors.
        let [goats_style, tigers_style] = [(); 2]
            .map(|()| ([0.0, 0.0, 0.5, 0.9][self.rng.usize(..4)], [0.0, 0.3][self.rng.usize(..2)]));
        let mut stage = Features::stage(&position);
        while position.goats_in_hand() > 0 && position.outcome().is_none() {
            if Features::stage(&position) < stage {
                stage -= 1;
                self.stage_starts[stage].push(position);
                if !(0..=stage).any(|later| self.needs(later)) {
                    return;
                }
            }
            let moves: Vec<_> = self.solution.moves(&position).collect();
            let best = moves.iter().map(|&(.., value)| value).max().expect("the game goes on");
            // Decided games teach little, and soon end.
            if best != Value::Draw && self.rng.u8(..5) == 0 {
                return;
            }
            let (imitation, hunting) = match position.turn() {
                Side::Goats => goats_style,
                Side::Tigers => tigers_style,
            };
            let style = self.rng.f32();
            let guided = self.network.is_some() && (style < imitation || style > 1.0 - hunting);
            let candidates = self.offer(&moves, guided);
            let keeping = candidates.iter().filter(|candidate| candidate.value == best);
            let chosen = match candidates.iter().max_by_key(|candidate| candidate.network_score) {
                Some(mistake) if guided && mistake.value != best && self.rng.bool() => {
                    Some(mistake)
                }
                _ if guided && style < imitation => {
                    keeping.max_by_key(|candidate| candidate.network_score)
                }
                _ if guided => keeping.max_by(|one, other| one.error.total_cmp(&other.error)),
                _ => None,
            };
            position = chosen.map_or_else(
                || random_player.choose(&moves, &mut self.rng).1,
                |candidate| candidate.next,
            );
        }
    }

    /// Keeps some of the positions after these moves. With `judge_all`, returns a candidate for
    /// each.
    fn offer(&mut self, moves: &[(Move, Position, Value)], judge_all: bool) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for &(_, next, value) in
            moves.iter().filter(|(_, next, _)| next.goats_in_hand() > 0 && next.outcome().is_none())
        {
            let features = Features::of(&next, &self.solution.variant.classes);
            // The goats have more moves to offer than the tigers.
            let wanted = (next.goats_in_hand() < OPENING_IN_HAND || self.rng.u8(..16) == 0)
                && self.buckets[features.bucket].len() < Self::BUCKET_SIZE
                && (next.turn() == Side::Goats || self.rng.u8(..4) > 0);
            if !wanted && !judge_all {
                continue;
            }
            let odds = self.network.map(|network| network.odds(&features));
            let error = odds.map_or(1.0, |odds| error(odds, -value));
            let weight = (0.04 / error).clamp(1.0, MAX_WEIGHT).round() as u16;
            if wanted && self.rng.u16(..weight) == 0 {
                let mut sample = [-value as u16 + 4 * weight; ACTIVE + 1];
                sample[..ACTIVE].copy_from_slice(&features.rows);
                self.buckets[features.bucket].push(sample);
            }
            let network_score = odds.map_or(0, |odds| odds.loss.max(-900) - odds.win.max(-900))
                + self.rng.i32(..100);
            candidates.push(Candidate { next, value, network_score, error });
        }
        candidates
    }
}

/// The probability that the network gives to the wrong answer, summed over its two outputs.
fn error(odds: Odds, value: Value) -> f32 {
    let wrong = |logit: i32, truth: bool| {
        1.0 / (1.0 + (if truth { logit } else { -logit } as f32 / 100.0).exp())
    };
    wrong(odds.win, value == Value::Win) + wrong(odds.loss, value == Value::Loss)
}
