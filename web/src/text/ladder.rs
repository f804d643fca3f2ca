//! The player's wins and rating.

use baghchal_app::learning::Rating;

use super::table::{Text, number};

pub fn wins(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some(Text::OneWin.count(count)),
        _ => Some(Text::Wins.count(count)),
    }
}

/// A rating with what its latest result has changed: "812 (+24)".
pub fn changed(rating: &Rating) -> String {
    let sign = if rating.change() < 0 { '−' } else { '+' };
    number(format_args!("{} ({sign}{})", rating.value(), rating.change().unsigned_abs()))
}
