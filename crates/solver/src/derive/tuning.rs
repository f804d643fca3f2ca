//! Chooses the thresholds, so that the filter's bytes go where they save the most search.
//!
//! Each round searches a fresh sample, and notes the work that went to positions where the network
//! was right but not believed. A further key would save half of that work. Thresholds then move
//! toward where every key saves the same.

use std::time::Instant;

use anyhow::Result;
use baghchal::internals::{
    BANDS, Budget, Claim, Classes, Features, GROUPS, Judge, Network, Node, Numbers, Oracle, Proof,
    ProofTable, Trust, key_count, scramble,
};
use baghchal::{Level, Limits, Position, Side, Value};
use fastrand::Rng;
use rayon::prelude::*;

use super::filter;
use super::scan::Scan;
use super::thresholds::Thresholds;
use crate::play::computer::{MasterData, Stopwatch};
use crate::play::positions;
use crate::solve::Solution;

/// How many positions of each kind a round searches: from the tuning file, from play, and from
/// anywhere.
const SAMPLE: [usize; 3] = [600, 300, 60];
/// A search is cut off here, so that one position cannot decide a round.
const MOST_NODES: u64 = 4_000_000;
/// How far a threshold moves in a round. Further off, the work that was noted says little.
const STEP: u8 = 2;
/// The weight of the earlier rounds' work.
const MEMORY: f64 = 0.75;
/// The work assumed in every band, so that groups which no sample has met still get some keys.
const UNSEEN_WORK: f64 = 30.0;

/// A number for each group and band.
type Tally = Vec<[f64; BANDS as usize]>;

fn empty_tally() -> Tally {
    vec![[0.0; BANDS as usize]; GROUPS]
}

fn added(mut one: Tally, other: Tally) -> Tally {
    one.as_flattened_mut()
        .iter_mut()
        .zip(other.as_flattened())
        .for_each(|(sum, term)| *sum += term);
    one
}

pub struct Tuning<'a> {
    pub solution: &'a Solution,
    pub data: MasterData,
    pub network: &'a Network,
    /// The positions of the tuning file.
    pub references: &'a [Position],
    /// The size of the filter.
    pub bytes: usize,
}

impl Tuning<'_> {
    pub fn run(&self, scan: &Scan, mut thresholds: Thresholds, rounds: u64) -> Result<Thresholds> {
        let wrong = count_wrong(scan)?;
        let mut work = empty_tally();
        for round in 0..rounds {
            let (found, mut nodes) = self.search_sample(&thresholds, &mut Rng::with_seed(round));
            nodes.sort_unstable();
            let [median, ninety, ninety_nine] =
                [50, 90, 99].map(|share| nodes[nodes.len() * share / 100]);
            let bytes = size(&wrong, &thresholds);
            let mean = nodes.iter().sum::<u64>() / nodes.len() as u64;
            println!(
                "{bytes} bytes; nodes: mean {mean}, median {median}, 90% {ninety}, 99% {ninety_nine}"
            );
            work.as_flattened_mut().iter_mut().for_each(|earlier| *earlier *= MEMORY);
            work = added(work, found);
            thresholds = self.step(&thresholds, &wrong, &work);
        }
        Ok(thresholds)
    }

    /// The work as it would be with no keys at all, and the nodes that each position's moves took.
    fn search_sample(&self, thresholds: &Thresholds, rng: &mut Rng) -> (Tally, Vec<u64>) {
        let mut sample = rng.choose_multiple(self.references.iter().copied(), SAMPLE[0]);
        sample.extend(
            (0..SAMPLE[1]).map(|index| positions::played(self.solution, 6 + index % 30, rng)),
        );
        sample.extend((0..SAMPLE[2]).map(|index| positions::scattered(1 + index as u8 % 20, rng)));
        rng.shuffle(&mut sample);
        let trust = Simulation { solution: self.solution, thresholds };
        let search = |chunk: &[Position]| {
            let knowledge = &mut self.data.knowledge();
            let table = &mut ProofTable::default();
            let mut work = empty_tally();
            let mut count_nodes = |position: &Position| {
                let host = &mut Stopwatch(Instant::now());
                let mut budget =
                    Budget::new(Level::Master, Limits::default().with_nodes(MOST_NODES), host);
                budget.check();
                let oracle = Oracle { knowledge, trust: &trust };
                let judge = Accountant { oracle, network: self.network, work: &mut work };
                Proof::new(judge, table, &mut budget).move_values(position, |_, _, _| true);
                budget.nodes
            };
            let nodes: Vec<_> = chunk.iter().map(&mut count_nodes).collect();
            (work, nodes)
        };
        let join = |one: (Tally, Vec<u64>), other: (Tally, Vec<u64>)| {
            (added(one.0, other.0), [one.1, other.1].concat())
        };
        sample.par_chunks(60).map(search).reduce(|| (empty_tally(), Vec::new()), join)
    }

    /// The nearby thresholds that leave the least work, at the lowest price for a key that keeps to
    /// the size.
    fn step(&self, thresholds: &Thresholds, wrong: &Tally, work: &Tally) -> Thresholds {
        let at_price = |price: f64| {
            let best = |(group, &old): (usize, &u8)| {
                let cost = |&threshold: &u8| {
                    let left = |band| {
                        (work[group][band as usize] + UNSEEN_WORK)
                            * untrusted_share(band, threshold)
                    };
                    (0..BANDS).map(left).sum::<f64>() + price * keys(&wrong[group], threshold)
                };
                let nearby = old.saturating_sub(STEP)..=(old + STEP).min(BANDS);
                nearby.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(old)
            };
            Thresholds(thresholds.0.iter().enumerate().map(best).collect())
        };
        let mut low = 1e-4_f64;
        let mut high = 1e4_f64;
        for _ in 0..24 {
            let middle = (low * high).sqrt();
            *(if size(wrong, &at_price(middle)) > self.bytes { &mut low } else { &mut high }) =
                middle;
        }
        at_price(high)
    }
}

fn count_wrong(scan: &Scan) -> Result<Tally> {
    let of_class = |class| {
        let mut wrong = empty_tally();
        scan.wrong(class)?
            .iter()
            .for_each(|claim| wrong[claim.group()][usize::from(claim.band)] += 1.0);
        Ok(wrong)
    };
    scan.classes()
        .into_par_iter()
        .map(of_class)
        .try_reduce(empty_tally, |one, other| Ok(added(one, other)))
}

fn keys(wrong: &[f64], threshold: u8) -> f64 {
    (0..).zip(wrong).map(|(band, count)| count * key_count(band, threshold) as f64).sum()
}

fn size(wrong: &Tally, thresholds: &Thresholds) -> usize {
    filter::bytes_for(
        wrong
            .iter()
            .zip(&thresholds.0)
            .map(|(wrong, &threshold)| keys(wrong, threshold))
            .sum::<f64>() as u64,
    )
}

/// The share of a band's right claims that the filter does not clear.
fn untrusted_share(band: u8, threshold: u8) -> f64 {
    0.5_f64.powi(key_count(band, threshold) as i32)
}

/// Stands in for the filter that these thresholds would give, so that none need be built.
struct Simulation<'a> {
    solution: &'a Solution,
    thresholds: &'a Thresholds,
}

impl Simulation<'_> {
    fn is_right(&self, claim: &Claim) -> bool {
        let win = if claim.side == Side::Tigers { Value::Win } else { Value::Loss };
        claim.wins == (self.solution.value(&claim.at.position) == win)
    }
}

impl Trust for Simulation<'_> {
    fn threshold(&self, group: usize) -> u8 {
        self.thresholds.0[group]
    }

    fn clears(&self, claim: &Claim, threshold: u8, _: &[u8]) -> bool {
        claim.keys(threshold).any(|key| scramble(key) & 1 == 1) && self.is_right(claim)
    }
}

/// The engine's judge, with a note of where the work goes.
struct Accountant<'a> {
    oracle: Oracle<'a, Simulation<'a>>,
    network: &'a Network,
    work: &'a mut Tally,
}

impl Judge for Accountant<'_> {
    fn classes(&self) -> &Classes {
        self.oracle.classes()
    }

    fn numbers(&mut self, node: &Node) -> Numbers {
        self.oracle.numbers(node)
    }

    fn searched(&mut self, node: &Node, nodes: u64) {
        if node.at.position.turn() == Side::Goats {
            return;
        }
        let odds = self.network.odds(&Features::of(&node.at.position, self.classes()));
        let claim = Claim::new(node.at, node.question.side, odds);
        if self.oracle.trust.is_right(&claim) {
            let share = untrusted_share(claim.band, self.oracle.trust.threshold(claim.group()));
            self.work[claim.group()][usize::from(claim.band)] += nodes as f64 / share;
        }
    }
}
