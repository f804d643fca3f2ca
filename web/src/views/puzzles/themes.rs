use baghchal_app::learning::Theme;
use baghchal_app::screens::{Screen, puzzles};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text, number};
use crate::views::parts::{Modal, meter};

pub fn themes(page: &Page) -> Html {
    let rows =
        |themes: &[Theme]| themes.iter().map(|&theme| row(page, Some(theme))).collect::<Html>();
    html! {
        <Modal page={page.clone()} title={Text::PuzzleThemes}>
            { row(page, None) }
            for (heading, themes) in [(Text::AsGoats, &Theme::FOR_GOATS[..]), (Text::AsTigers, &Theme::FOR_TIGERS[..])] {
                <section>
                    <h3>{ heading }</h3>
                    { rows(themes) }
                </section>
            }
        </Modal>
    }
}

fn row(page: &Page, theme: Option<Theme>) -> Html {
    let (Screen::Puzzles(screen), Some(puzzle_set)) =
        (&page.screen, page.context.library.puzzles().get())
    else {
        return Html::default();
    };
    let of_theme =
        || puzzle_set.puzzles.iter().filter(|puzzle| theme.is_none() || puzzle.theme == theme);
    let solved = of_theme().filter(|puzzle| page.saved().is_done(&puzzle.token())).count();
    let total = of_theme().count();
    let name = theme.map_or(Text::PuzzlesAll, text::puzzles::theme);
    html! {
        <button type="button" class="button quiet tally" aria-current={(theme == screen.theme).then_some("true")}
            onclick={page.on(puzzles::Message::Choose(theme).into())}>
            <span>{ name }</span>
            <span class="muted">{ Text::PuzzlesSolved.with(&[&number(solved), &number(total)]) }</span>
            <span aria-hidden="true">{ meter(name.get(), solved, total) }</span>
        </button>
    }
}
