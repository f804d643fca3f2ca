//! The screens' own messages.

use super::{
    analysis, course, editor, endgames, insights, lesson, live, opening, play, puzzles, solving,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Play(play::Message),
    Live(live::Message),
    Lesson(lesson::Message),
    Puzzles(puzzles::Message),
    Course(course::Message),
    /// For the puzzle or the exercise on the board.
    Solving(solving::Message),
    Analysis(analysis::Message),
    Editor(editor::Message),
    Opening(opening::Message),
    Insights(insights::Message),
    Endgames(endgames::Message),
}

/// Lets a view send a screen's message as it is.
macro_rules! convert {
    ($($module:ident => $variant:ident),*) => {$(
        impl From<$module::Message> for crate::Message {
            fn from(message: $module::Message) -> Self {
                Self::Screen(Message::$variant(message))
            }
        }
    )*};
}

convert!(
    play => Play,
    live => Live,
    lesson => Lesson,
    puzzles => Puzzles,
    course => Course,
    solving => Solving,
    analysis => Analysis,
    endgames => Endgames,
    insights => Insights,
    opening => Opening,
    editor => Editor
);
