//! The ways to another puzzle: the one of the day, and the list of all with what is solved.

use yew::prelude::*;

use super::Puzzles;
use super::catalogue::Grade;
use crate::learn::activity::{Command, Desk, meter};
use crate::{board, state::Dialog, text::Text, ui};

impl Puzzles {
    pub(super) fn daily_card(&self, desk: &Desk) -> Html {
        let index = self.of_today();
        let puzzle = &self.all[index];
        let about = if self.is_solved(index, desk) { Text::PuzzleDone } else { puzzle.grade.name() };
        let name = vec![ui::text("b", "", Text::PuzzleOfTheDay.get()), ui::text("span", "muted", about.get())];
        let face = vec![
            yew::html! { <board::Diagram position={puzzle.start} /> },
            ui::element("span", "name", name),
            ui::icon("next"),
        ];
        ui::rich_button("entry resume", face, desk.on(Command::Go(index)))
    }

    fn of_grade(&self, grade: Grade) -> Vec<usize> {
        (0..self.all.len()).filter(|&index| self.all[index].grade == grade).collect()
    }

    pub(super) fn progress(&self, desk: &Desk) -> Html {
        let row = |grade: Grade| {
            let puzzles = self.of_grade(grade);
            let solved = puzzles.iter().filter(|&&index| self.is_solved(index, desk)).count();
            let count = ui::text("span", "muted", &Text::PuzzlesSolved.with(&[&solved, &puzzles.len()]));
            let name = grade.name().get();
            ui::group("tally", vec![ui::text("span", "", name), count, meter(name, solved, puzzles.len())])
        };
        ui::section(Text::PuzzlesProgress, Grade::ALL.map(row).into())
    }

    pub(super) fn list(&self, desk: &Desk) -> Html {
        if desk.app.dialog != Some(Dialog::OfScreen) {
            return Html::default();
        }
        let button = |index: usize| {
            let (number, is_solved) = (index + 1, self.is_solved(index, desk));
            let name = if is_solved { Text::PuzzleNumberSolved } else { Text::PuzzleNumber }.with(&[&number]);
            html! {
                <button type="button" class={if is_solved { "button done" } else { "button" }} aria-label={name}
                    aria-current={(index == self.current).then_some("true")} onclick={desk.on(Command::Go(index))}>
                    { number.to_string() }
                </button>
            }
        };
        let grades = desk.choice(Text::PuzzlesGrade, &Grade::ALL.map(|grade| grade.name().get()), 0, self.listed);
        let buttons = self.of_grade(Grade::ALL[self.listed]).into_iter().map(button).collect();
        ui::modal(&desk.app, Text::PuzzlesAll.get(), ui::all(vec![grades, ui::group("numbers", buttons)]))
    }
}
