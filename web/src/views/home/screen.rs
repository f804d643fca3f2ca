use baghchal::Side;
use baghchal_app::navigation::Dialog;
use baghchal_app::storage::settings::{Language, Setting};
use yew::prelude::*;

use super::continuing::{GamesToContinue, live_games, stored_games};
use super::doors::doors;
use super::start::start;
use crate::board::Portrait;
use crate::effects::choose_look;
use crate::page::PageProps;
use crate::text::{self, Text};
use crate::views::parts::{BackupOffer, IconButton, NoticeBar, download, ornament};

#[component]
pub fn Home(PageProps { page }: &PageProps) -> Html {
    let other_language = match text::language() {
        Language::English => Language::Nepali,
        Language::Nepali => Language::English,
    };
    let has_games = !stored_games(page).is_empty() || !live_games(page).is_empty();
    html! {
        <div class={if has_games { "home with-games" } else { "home" }}>
            <header class="masthead">
                <div class="emblem">
                    { ornament("window", "window") }
                    <Portrait side={Side::Tigers} />
                    <Portrait side={Side::Goats} />
                </div>
                <div class="wordmark">
                    <h1 tabindex="-1">{ Text::AppName }</h1>
                    { ornament("flourish", "flourish") }
                    <p class="muted">{ Text::Tagline }</p>
                </div>
                <div class="corner">
                    <button type="button" class="button quiet language" lang={other_language.tag()}
                        onclick={choose_look(page, Setting::Language(other_language))}>
                        { text::language_name(other_language) }
                    </button>
                    <IconButton icon="settings" label={Text::Settings} onclick={page.open(Dialog::Settings)} />
                    <IconButton icon="more" label={Text::More} onclick={page.open(Dialog::More)} />
                </div>
            </header>
            <div class="menu">
                <NoticeBar page={page.clone()} />
                <BackupOffer page={page.clone()} />
                { download(page) }
                <GamesToContinue page={page.clone()} />
                { start(page) }
                { doors(page) }
            </div>
        </div>
    }
}
