use baghchal_app::Message;
use baghchal_app::games::Terms;
use baghchal_app::storage::settings::Setting;
use yew::prelude::*;

use super::map::map;
use crate::page::Page;
use crate::text::{Text, opponents};
use crate::views::parts::{NoticeBar, rating, side_choice, title_bar};

pub fn trail_screen(page: &Page) -> Html {
    let saved = page.saved();
    let next = saved.next_rung();
    let choose_side = page.callback(|side| Message::Set(Setting::Side(side)));
    html! {
        <div class="columns trail">
            { title_bar(page, Text::Trail) }
            <NoticeBar page={page.clone()} />
            { map(page) }
            <div class="stack beside">
                <section class="box stack">
                    <h2>{ Text::TrailNext.with(&[&opponents::name(next), &opponents::place(next)]) }</h2>
                    <p class="small muted">{ opponents::about(next) }</p>
                    { side_choice("side", Terms::usual(saved).side, choose_side) }
                </section>
                <section class="box stack">
                    { rating(Text::Rating, &saved.ratings().games, Text::RatingGames, page.context.now) }
                    <p class="small muted">{ Text::RatingNote }</p>
                </section>
            </div>
        </div>
    }
}
