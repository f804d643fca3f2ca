//! Where points are: in the grid, in the art and on the screen.

use baghchal::Point;
use web_sys::{Element, HtmlElement};

/// Column and row, from the top left.
pub fn cell(point: Point) -> (i32, i32) {
    (point.file().into(), 4 - i32::from(point.rank()))
}

pub fn point_in((column, row): (i32, i32)) -> Option<Point> {
    Point::new(column.try_into().ok()?, (4 - row).try_into().ok()?)
}

/// The points in reading order.
pub fn points() -> impl Iterator<Item = Point> {
    (0..25).filter_map(|index| point_in((index % 5, index / 5)))
}

/// A point's centre in the units of the board's art.
pub fn centre(point: Point) -> (i32, i32) {
    let (column, row) = cell(point);
    (80 + 100 * column, 80 + 100 * row)
}

/// A place on the screen, in hundredths of a cell from the grid's top left corner.
#[derive(Clone, Copy)]
pub struct Spot(pub i32, pub i32);

impl Spot {
    pub fn at(point: Point) -> Self {
        let (column, row) = cell(point);
        Self(100 * column + 50, 100 * row + 50)
    }

    pub fn of(grid: &Element, x: f64, y: f64) -> Self {
        let frame = grid.get_bounding_client_rect();
        let scale = 500.0 / frame.width();
        Self(((x - frame.left()) * scale) as i32, ((y - frame.top()) * scale) as i32)
    }

    pub fn point(self) -> Option<Point> {
        point_in((self.0.div_euclid(100), self.1.div_euclid(100)))
    }

    /// The transform that centres a piece here.
    pub fn transform(self) -> String {
        format!("translate({}%,{}%)", self.0 - 50, self.1 - 50)
    }
}

/// Tells the styles where the name cards' trays are, for goats to fly from and to.
pub fn locate_trays(grid: &HtmlElement) {
    for name in ["--hand", "--captured"] {
        if let Some(tray) = crate::dom::find(&format!(".tray{name}")) {
            let frame = tray.get_bounding_client_rect();
            let spot = Spot::of(grid, frame.left() + frame.width() / 2.0, frame.top() + frame.height() / 2.0);
            _ = grid.style().set_property(name, &spot.transform());
        }
    }
}
