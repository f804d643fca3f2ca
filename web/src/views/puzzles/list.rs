use baghchal_app::Message;
use baghchal_app::catalogue::Grade;
use baghchal_app::screens::{Screen, puzzles};
use yew::prelude::*;

use crate::page::PageProps;
use crate::text::{Text, learning, number};
use crate::views::parts::{Choice, Modal, radio};

#[component]
pub fn PuzzleList(PageProps { page }: &PageProps) -> Html {
    let Screen::Puzzles(screen) = &page.screen else { return Html::default() };
    let listed =
        page.context.catalogue.puzzles().iter().enumerate().filter(|(_, puzzle)| puzzle.grade == screen.listed);
    let listed = listed.map(|(index, puzzle)| (index, page.saved().is_done(&puzzle.token())));
    html! {
        <Modal page={page.clone()} title={Text::PuzzlesAll}>
            <Choice legend={Text::PuzzlesGrade}>
                for grade in Grade::ALL {
                    { radio("grade", grade == screen.listed, page.on(Message::Puzzles(puzzles::Message::List(grade))), learning::grade(grade).into()) }
                }
            </Choice>
            <div class="numbers">
                for (index, is_solved) in listed {
                    <button type="button" class={if is_solved { "button done" } else { "button" }}
                        aria-label={if is_solved { Text::PuzzleNumberSolved } else { Text::PuzzleNumber }.count(index + 1)}
                        aria-current={(Some(index) == screen.current).then_some("true")}
                        onclick={page.on(Message::Puzzles(puzzles::Message::Choose(index)))}>
                        { number(index + 1) }
                    </button>
                }
            </div>
        </Modal>
    }
}
