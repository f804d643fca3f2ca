//! The root of an embedded board. It runs the few effects that such a board has.

use std::cell::RefCell;
use std::rc::Rc;

use baghchal_app::Effect;
use baghchal_app::embed::{Embed, Message};
use baghchal_app::learning::Download;
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::effects::{announce, assets};
use crate::views::embed::embed_screen;
use crate::{dom, text};

#[derive(Clone)]
pub struct EmbedPage {
    pub embed: Rc<RefCell<Embed>>,
    /// As it was opened, with its `#`.
    pub link: Rc<str>,
    redraw: UseForceUpdateHandle,
}

impl EmbedPage {
    pub fn send(&self, message: Message) {
        let effects = self.embed.borrow_mut().update(message);
        self.run(effects);
        self.redraw.force_update();
    }

    /// A callback that makes a message of its value.
    pub fn callback<T: 'static>(&self, message: impl Fn(T) -> Message + 'static) -> Callback<T> {
        let page = self.clone();
        Callback::from(move |value| page.send(message(value)))
    }

    fn open(redraw: UseForceUpdateHandle) -> Self {
        let location = dom::window().location();
        let link = location.hash().unwrap_or_default();
        let (embed, effects) = Embed::open(&link, text::language());
        let page = Self { embed: Rc::new(embed.into()), link: link.into(), redraw };
        page.run(effects);
        dom::listen(&dom::window(), "hashchange", (move |_| _ = location.reload()).into()).forget();
        page
    }

    fn run(&self, effects: Vec<Effect>) {
        for effect in effects {
            let page = self.clone();
            match effect {
                Effect::Wake { ticket, after_ms } => {
                    Timeout::new(after_ms, move || page.send(Message::Woke(ticket))).forget();
                }
                Effect::FetchPuzzles => spawn_local(async move {
                    page.send(Message::Fetched(Download::Puzzles(assets::text("puzzles").await)));
                }),
                Effect::FetchCourse(language) => spawn_local(async move {
                    page.send(Message::Fetched(Download::Course(assets::course(language).await)));
                }),
                Effect::Announce(what) => {
                    announce(&text::embed::spoken(what, &self.embed.borrow()))
                }
                // A board in somebody else's page makes no sound, and leaves the focus where it is.
                _ => {}
            }
        }
    }
}

#[component]
pub fn Root() -> Html {
    let redraw = use_force_update();
    let page = use_memo((), |()| EmbedPage::open(redraw));
    embed_screen(&page)
}
