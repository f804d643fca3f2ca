//! Orders pieces of data so that like ones lie together, since gzip finds a repeat only within 32 kB.

use std::collections::{HashMap, VecDeque};

/// Pieces are compared by the runs of this many bytes that they share.
const RUN_BYTES: usize = 6;
/// A run that more pieces have is within reach in any order.
const MAX_OWNERS: usize = 40;
/// A little less than gzip's reach, to leave room for the piece that comes next.
const WINDOW_BYTES: usize = 28_000;

/// The pieces' indices. Each next piece is the one with the greatest share of its runs in the window before it.
pub fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(pieces);
    let mut waiting: Vec<usize> = (0..pieces.len()).collect();
    let mut order = Vec::new();
    while let Some(best) = (0..waiting.len()).max_by_key(|&place| window.likeness(waiting[place])) {
        let piece = waiting.remove(best);
        window.push(piece);
        order.push(piece);
    }
    order
}

/// The pieces that were placed last.
struct Window<'a> {
    pieces: &'a [&'a [u8]],
    inside: VecDeque<usize>,
    bytes: usize,
    /// For each run, the pieces that have it.
    owners: Vec<Vec<usize>>,
    /// For each run, how many of those are in the window.
    copies: Vec<usize>,
    /// For each piece, its runs.
    runs: Vec<Vec<usize>>,
    /// For each piece, how many of those are in the window.
    matches: Vec<usize>,
}

impl<'a> Window<'a> {
    fn new(pieces: &'a [&'a [u8]]) -> Self {
        let owners = owners_of_shared_runs(pieces);
        let mut runs = vec![Vec::new(); pieces.len()];
        for (run, owners) in owners.iter().enumerate() {
            owners.iter().for_each(|&piece| runs[piece].push(run));
        }
        let (copies, matches) = (vec![0; owners.len()], vec![0; pieces.len()]);
        Self { pieces, inside: VecDeque::new(), bytes: 0, owners, copies, runs, matches }
    }

    /// In thousandths.
    fn likeness(&self, piece: usize) -> usize {
        1000 * self.matches[piece] / (self.runs[piece].len() + 1)
    }

    fn push(&mut self, piece: usize) {
        self.inside.push_back(piece);
        self.bytes += self.pieces[piece].len();
        for &run in &self.runs[piece] {
            self.copies[run] += 1;
            if self.copies[run] == 1 {
                self.owners[run].iter().for_each(|&owner| self.matches[owner] += 1);
            }
        }
        while self.bytes > WINDOW_BYTES && self.inside.len() > 1 {
            self.pop();
        }
    }

    fn pop(&mut self) {
        let Some(piece) = self.inside.pop_front() else { return };
        self.bytes -= self.pieces[piece].len();
        for &run in &self.runs[piece] {
            self.copies[run] -= 1;
            if self.copies[run] == 0 {
                self.owners[run].iter().for_each(|&owner| self.matches[owner] -= 1);
            }
        }
    }
}

fn owners_of_shared_runs(pieces: &[&[u8]]) -> Vec<Vec<usize>> {
    let mut by_run: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, piece) in pieces.iter().enumerate() {
        for run in piece.windows(RUN_BYTES) {
            let owners = by_run.entry(run).or_default();
            if owners.last() != Some(&index) {
                owners.push(index);
            }
        }
    }
    by_run.into_values().filter(|owners| (2..=MAX_OWNERS).contains(&owners.len())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_pieces_become_neighbours_and_none_is_lost() {
        let pieces = ["the tiger leaps", "", "twenty goats stand", "the tiger sleeps", "twenty goats flee"];
        assert_eq!(order(&pieces.map(str::as_bytes)), [4, 2, 3, 0, 1]);
    }
}
