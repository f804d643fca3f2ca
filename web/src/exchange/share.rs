//! A game as a link or a record, for the share sheet, the clipboard or a file.

use baghchal::{Game, Position};
use baghchal_records::{Link, Player, Record};
use js_sys::{Date, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{app::App, dom, files, promise, state::Action, text::Text, ui};

// A page that a phone opens over plain HTTP has neither the share sheet nor the clipboard.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn run_command(name: &str) -> bool;

    /// An `<input>` or a `<textarea>`.
    type Field;

    #[wasm_bindgen(method)]
    fn focus(this: &Field);

    #[wasm_bindgen(method)]
    fn select(this: &Field);
}

pub fn of_current_game(app: &App) -> Html {
    let current = app.current();
    let day = Date::new(&(current.changed_at as f64).into());
    let date = format!("{}.{:02}.{:02}", day.get_full_year(), day.get_month() + 1, day.get_date());
    view(app, &Record { date: Some(date), ..current.record() }, current.game.positions()[app.shown()])
}

/// The dialog for a game, and for the position of it that is on the board.
pub fn view(app: &App, record: &Record, shown: Position) -> Html {
    let game = Link::from(record);
    let is_between_friends = game.goats == game.tigers && game.game.outcome().is_none();
    let position =
        Link { game: Game::new(shown, record.game.repetition()), goats: Player::Human, tigers: Player::Human };

    let (text, name) = (format!("{record}\n"), Text::ShareRecord);
    let copy = copy_button(app, name, &text, Text::ShareRecordCopied, "");
    let saved = text.clone();
    let download = action(name, Text::ShareDownload, "", (move |_| files::download("bagh-chal.pgn", &saved)).into());
    let body = vec![
        link_part(app, Text::ShareGame, &game, "primary"),
        if is_between_friends { ui::text("p", "muted small", Text::ShareByPost.get()) } else { Html::default() },
        link_part(app, Text::SharePosition, &position, ""),
        part(
            name,
            vec![copy, download],
            html! { <textarea class="code" readonly=true rows="6" value={text} aria-label={name} /> },
        ),
    ];
    ui::modal_of_kind(app, "share", Text::ShareTitle.get(), None, ui::all(body))
}

fn link_part(app: &App, name: Text, link: &Link, emphasis: &'static str) -> Html {
    let here = dom::window().location().href().unwrap_or_default();
    let address = format!("{}{link}", here.split('#').next().unwrap_or_default());
    let has_sheet = Reflect::get(&dom::window().navigator(), &"share".into()).is_ok_and(|share| share.is_function());
    let copy = copy_button(app, name, &address, Text::ShareLinkCopied, if has_sheet { "" } else { emphasis });
    let url = JsValue::from(&address);
    let send = move |_| {
        let data = Object::new();
        _ = Reflect::set(&data, &"url".into(), &url);
        // Closing the sheet rejects the promise, which is no fault.
        if let Ok(sent) = open_share_sheet(&data) {
            promise::when_settled(&sent, Callback::noop());
        }
    };
    let send = if has_sheet { action(name, Text::ShareSend, emphasis, send.into()) } else { Html::default() };
    part(name, vec![send, copy], html! { <input class="code" readonly=true value={address} aria-label={name} /> })
}

fn part(name: Text, buttons: Vec<Html>, field: Html) -> Html {
    ui::element("section", "parcel", vec![ui::text("h3", "", name.get()), ui::group("row", buttons), field])
}

/// A button whose name says which part it acts on.
fn action(name: Text, verb: Text, emphasis: &str, onclick: Callback<MouseEvent>) -> Html {
    let face = vec![verb.into(), ui::text("span", "hidden", &format!(": {name}"))];
    ui::rich_button(emphasis, face, onclick)
}

fn copy_button(app: &App, name: Text, text: &str, done: Text, emphasis: &str) -> Html {
    let (app, text) = (app.clone(), text.to_owned());
    let copy = move |event: MouseEvent| {
        let field = dom::around(&event, ".parcel").and_then(|part| part.last_element_child());
        let finish = app.callback(move |written: Option<JsValue>| {
            let is_copied =
                written.is_some() || field.as_ref().is_some_and(|field| copy_selection(field.unchecked_ref()));
            Action::Notify(if is_copied { done } else { Text::ShareByHand }.to_string())
        });
        match write_to_clipboard(&text) {
            Ok(writing) => promise::when_settled(&writing, finish),
            Err(_) => finish.emit(None),
        }
    };
    action(name, Text::ShareCopy, emphasis, copy.into())
}

/// The older way to the clipboard. If that fails too, the text is left selected.
fn copy_selection(field: &Field) -> bool {
    field.focus();
    field.select();
    run_command("copy")
}
