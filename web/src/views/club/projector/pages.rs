//! Cuts a list into pages of even length, which take turns.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::text::{Text, number};

/// How often the pages have been turned.
#[derive(Default)]
pub struct Turns(pub usize);

impl Reducible for Turns {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Self(self.0 + 1).into()
    }
}

pub struct Pages {
    pub count: usize,
    /// The items of the page that is shown.
    pub shown: Range<usize>,
    /// Of every page but perhaps the last.
    pub length: usize,
    index: usize,
}

impl Pages {
    pub fn of(items: usize, most_on_page: usize, turns: usize) -> Self {
        let count = items.div_ceil(most_on_page).max(1);
        let length = items.div_ceil(count);
        let index = turns % count;
        Self { count, shown: index * length..items.min((index + 1) * length), length, index }
    }

    pub fn heading(&self, title: Text) -> Html {
        html! {
            <h2>
                { title }
                if self.count > 1 {
                    { " " }<small>{ format!("{} / {}", number(self.index + 1), number(self.count)) }</small>
                }
            </h2>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Pages;

    #[test]
    fn the_pages_show_every_item_once() {
        for items in 0..=256 {
            let count = Pages::of(items, 16, 0).count;
            let shown: Vec<usize> =
                (0..count).flat_map(|turn| Pages::of(items, 16, turn).shown).collect();
            assert_eq!(shown, Vec::from_iter(0..items));
            assert!(Pages::of(items, 16, count).shown.len() <= 16);
        }
    }
}
