//! Where points are on the screen. The grid has five cells a side, with a point in the middle of
//! each.

use baghchal::{Move, Point};
use web_sys::Element;

/// A cell of the grid, counted from the top left of the screen, whichever way up the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub const MIDDLE: Self = Self { column: 2, row: 2 };

    pub fn centre(self) -> Spot {
        Spot { x: 100 * self.column + 50, y: 100 * self.row + 50 }
    }
}

/// Which way up the board is. Unless it is flipped, a1 is at the bottom left.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Orientation {
    pub flipped: bool,
}

impl Orientation {
    pub fn cell(self, point: Point) -> Cell {
        self.turn(Cell { column: point.file().into(), row: 4 - i32::from(point.rank()) })
    }

    /// The point in a cell, unless the cell is off the board.
    pub fn point(self, cell: Cell) -> Option<Point> {
        let Cell { column, row } = self.turn(cell);
        Point::new(column.try_into().ok()?, (4 - row).try_into().ok()?)
    }

    pub fn centre(self, point: Point) -> Spot {
        self.cell(point).centre()
    }

    /// A spot on a move's line, this far before its target. A placement has only its target.
    pub fn approach(self, played: Move, distance: i32) -> Spot {
        let to = self.centre(played.target());
        let from = played.origin().map_or(to, |origin| self.centre(origin));
        Spot {
            x: to.x + (from.x - to.x).signum() * distance,
            y: to.y + (from.y - to.y).signum() * distance,
        }
    }

    /// The points in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..25).filter_map(move |index| self.point(Cell { column: index % 5, row: index / 5 }))
    }

    fn turn(self, cell: Cell) -> Cell {
        if self.flipped { Cell { column: 4 - cell.column, row: 4 - cell.row } } else { cell }
    }
}

/// Any place on the screen, in hundredths of a cell from the grid's top left corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    /// The spot at these pixels of the viewport.
    pub fn from_client(grid: &Element, x: f64, y: f64) -> Self {
        let frame = grid.get_bounding_client_rect();
        let scale = 500.0 / frame.width();
        Self { x: ((x - frame.left()) * scale) as i32, y: ((y - frame.top()) * scale) as i32 }
    }

    pub fn cell(self) -> Cell {
        Cell { column: self.x.div_euclid(100), row: self.y.div_euclid(100) }
    }

    /// The CSS transform that takes a box from the grid's first cell to this spot.
    pub fn transform(self) -> String {
        format!("translate({}%,{}%)", self.x - 50, self.y - 50)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flipping_reverses_the_reading_order() {
        let upright: Vec<Point> = Orientation { flipped: false }.points().collect();
        let mut flipped: Vec<Point> = Orientation { flipped: true }.points().collect();
        assert_eq!([0, 1, 24].map(|index| upright[index].to_string()), ["a5", "b5", "e1"]);
        flipped.reverse();
        assert_eq!(flipped, upright);
    }

    #[test]
    fn a_point_is_found_at_its_centre_and_none_beyond_the_edge() {
        for orientation in [Orientation { flipped: false }, Orientation { flipped: true }] {
            for point in orientation.points() {
                assert_eq!(orientation.point(orientation.centre(point).cell()), Some(point));
            }
            for spot in [Spot { x: -1, y: 250 }, Spot { x: 250, y: 500 }] {
                assert_eq!(orientation.point(spot.cell()), None);
            }
        }
    }
}
