//! The places that the home screen has no room for.

use baghchal_app::navigation::{Dialog, Route};
use yew::prelude::*;

use crate::page::Page;
use crate::text::Text;
use crate::views::parts::{Modal, icon, tile};

pub fn more(page: &Page) -> Html {
    let places = [
        ("games", Text::YourGames, Route::Dialog(Dialog::Games)),
        ("analyse", Text::Analysis, Route::Analyse(Box::default())),
        ("import", Text::MenuImport, Route::Dialog(Dialog::Import)),
        ("help", Text::HowToPlay, Route::Dialog(Dialog::Rules)),
    ];
    html! {
        <Modal page={page.clone()} title={Text::More} class="question more">
            for (picture, name, route) in places {
                { tile("tile", icon(picture), name.get(), None, page.go(route)) }
            }
            <a class="tile" href="club.html">{ icon("result") }<span class="name"><b>{ Text::MenuClub }</b></span></a>
        </Modal>
    }
}
