//! What a screen reader is told about each event.

use crate::board::Marks;
use crate::state::{Event, State};
use crate::{text::Text, words};

pub fn of(event: &Event, state: &State) -> String {
    let (current, shown) = (state.current(), state.shown());
    let game = &current.game;
    let played = |count: usize| words::played(&game.positions()[count - 1], game.moves()[count - 1]);
    let mut sentences = match event {
        Event::Refused(words) | Event::Said(words) => return words.clone(),
        Event::Viewed if shown == 0 => return words::viewing(game, 0),
        Event::Viewed if state.viewing.is_some() => return [words::viewing(game, shown), played(shown)].join(" "),
        Event::Played { began_movement: true, ending: None, .. } => {
            vec![played(game.moves().len()), format!("{}. {}", Text::MovementTitle, Text::MovementBody)]
        }
        Event::Played { .. } => vec![played(game.moves().len())],
        Event::Undone => vec![Text::SayUndone.get().into()],
        Event::Opened | Event::Resigned(_) | Event::Viewed => Vec::new(),
    };
    if !current.is_over() {
        let position = game.position();
        let threatened: Vec<_> = position.threatened_goats().collect();
        for (text, points) in [(Text::SayThreatened, threatened), (Text::SayTrapped, Marks::of(&position).trapped)] {
            if !points.is_empty() {
                sentences.push(text.with(&[&words::points(&points)]));
            }
        }
        sentences.extend(words::warning(game));
    }
    sentences.push(words::standing(current));
    sentences.join(" ")
}
