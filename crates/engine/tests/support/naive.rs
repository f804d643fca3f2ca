//! The rules again, written plainly on a grid, and sharing nothing with the engine.

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// By rank from the bottom, then by file.
    pub cells: [[char; 5]; 5],
    pub turn: char,
    pub in_hand: usize,
    pub captured: usize,
}

pub fn name(file: i32, rank: i32) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

/// The two long diagonals, and the four that join the middles of the edges.
fn has_line(file: i32, rank: i32, across: i32, up: i32) -> bool {
    match across * up {
        0 => (across, up) != (0, 0),
        1 => [-2, 0, 2].contains(&(file - rank)),
        _ => [2, 4, 6].contains(&(file + rank)),
    }
}

impl Board {
    fn at(&self, file: i32, rank: i32) -> Option<char> {
        self.cells.get(usize::try_from(rank).ok()?)?.get(usize::try_from(file).ok()?).copied()
    }

    fn changed(&self, changes: &[(i32, i32, char)], placed: usize, captured: usize) -> Self {
        let turn = if self.turn == 'G' { 'T' } else { 'G' };
        let mut next = Self {
            turn,
            in_hand: self.in_hand - placed,
            captured: self.captured + captured,
            ..*self
        };
        changes
            .iter()
            .for_each(|&(file, rank, piece)| next.cells[rank as usize][file as usize] = piece);
        next
    }

    pub fn moves(&self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        for (file, rank) in
            (0..25).map(|index| (index % 5, index / 5)).filter(|_| self.captured < 5)
        {
            if self.turn == 'G' && self.in_hand > 0 {
                if self.at(file, rank) == Some('.') {
                    moves.push((name(file, rank), self.changed(&[(file, rank, 'G')], 1, 0)));
                }
            } else if self.at(file, rank) == Some(self.turn) {
                let ways = (0..9).map(|way| (way % 3 - 1, way / 3 - 1));
                let along_lines = ways.filter(|&(across, up)| has_line(file, rank, across, up));
                moves.extend(
                    along_lines.filter_map(|(across, up)| self.move_along(file, rank, across, up)),
                );
            }
        }
        moves.sort_by(|one, other| one.0.cmp(&other.0));
        moves
    }

    fn move_along(&self, file: i32, rank: i32, across: i32, up: i32) -> Option<(String, Self)> {
        let near = (file + across, rank + up);
        let far = (file + 2 * across, rank + 2 * up);
        match (self.turn, self.at(near.0, near.1)?, self.at(far.0, far.1)) {
            (piece, '.', _) => Some((
                format!("{}-{}", name(file, rank), name(near.0, near.1)),
                self.changed(&[(file, rank, '.'), (near.0, near.1, piece)], 0, 0),
            )),
            ('T', 'G', Some('.')) => Some((
                format!("{}x{}", name(file, rank), name(far.0, far.1)),
                self.changed(
                    &[(file, rank, '.'), (near.0, near.1, '.'), (far.0, far.1, 'T')],
                    0,
                    1,
                ),
            )),
            _ => None,
        }
    }

    pub fn fen(&self) -> String {
        let mut rows = self.cells.iter().rev().map(String::from_iter).collect::<Vec<_>>().join("/");
        for run in (1..=5).rev() {
            rows = rows.replace(&".".repeat(run), &run.to_string());
        }
        format!("{rows} {} {} {}", self.turn.to_ascii_lowercase(), self.in_hand, self.captured)
    }
}
