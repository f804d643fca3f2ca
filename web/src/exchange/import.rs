//! The dialog that takes a pasted record or a file. What it refuses changes nothing.

use baghchal_records::{Entry, Error, GameResult, Link, MAX_INPUT_BYTES, Record, read};
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use crate::effects::decoder;
use crate::state::{Action, Screen};
use crate::{announcer::announce, app::App, board, dom, files, text::Text, ui, words};

/// A megabyte holds thousands of games, and drawing them all would freeze the page.
const LISTED_AT_ONCE: usize = 20;

pub fn view(app: &App) -> Html {
    html! { <Import app={app.clone()} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    app: App,
}

#[derive(Clone)]
enum Message {
    ReadPasted,
    ReadFile(File),
    FileRead(Option<Vec<u8>>),
    FileDecoded(Option<String>),
    WantReview(bool),
    Choose(usize),
    ListMore,
}

#[derive(Default)]
struct Import {
    field: NodeRef,
    wants_review: bool,
    problem: Option<String>,
    /// The games to choose from, when the input held more than one.
    games: Vec<Entry>,
    listed: usize,
}

impl Component for Import {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let app = &context.props().app;
        match message {
            Message::ReadPasted => match self.pasted().trim_ascii() {
                "" => self.refuse(Text::ImportEmpty.to_string()),
                _ => self.take(read(&self.pasted()), app),
            },
            Message::ReadFile(file) if file.size() > MAX_INPUT_BYTES as f64 => self.take(Err(Error::TooLarge), app),
            Message::ReadFile(file) => files::read(&file, context.link().callback(Message::FileRead)),
            Message::FileRead(Some(bytes)) => {
                context.link().send_future(async { Message::FileDecoded(decoder::decode(bytes).await) });
            }
            Message::FileDecoded(Some(text)) => self.take(read(&text), app),
            Message::FileRead(None) | Message::FileDecoded(None) => self.refuse(Text::ImportUnreadable.to_string()),
            Message::WantReview(wanted) => self.wants_review = wanted,
            Message::Choose(index) => {
                if let Some(Ok(record)) = self.games.get(index) {
                    app.send(opening(record, self.wants_review));
                }
            }
            Message::ListMore => self.listed += LISTED_AT_ONCE,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let on = |message: Message| send.reform(move |_| message.clone());
        let field = html! {
            <textarea ref={&self.field} value={self.pasted()} class="code" rows="5" spellcheck="false" autocapitalize="off"
                placeholder="1. c3 a1-b2 2. d5 b2xd4" aria-invalid={self.problem.as_ref().map(|_| "true")} />
        };
        let intents = [Text::ReviewPlayOn.get(), Text::ReviewGame.get()];
        let buttons = vec![
            ui::button("primary", Text::ImportRead.get(), on(Message::ReadPasted)),
            ui::file_button(Text::ImportFile, send.reform(Message::ReadFile)),
        ];
        let body = vec![
            ui::element("label", "paste", vec![ui::text("span", "", Text::ImportPaste.get()), field]),
            ui::choice(
                Text::ImportThen,
                &intents,
                self.wants_review.into(),
                send.reform(|index| Message::WantReview(index == 1)),
            ),
            ui::group("row", buttons),
            self.problem
                .as_ref()
                .map_or(self.choice_of_games(&on), |problem| ui::text("p", "finding problem", problem)),
        ];
        ui::modal_of_kind(&context.props().app, "import", Text::MenuImport.get(), None, ui::all(body))
    }
}

impl Import {
    /// The field keeps its own text, and each drawing hands it back, or Yew would empty the field.
    fn pasted(&self) -> String {
        self.field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default()
    }

    fn choice_of_games(&self, on: &dyn Fn(Message) -> Callback<MouseEvent>) -> Html {
        if self.games.is_empty() {
            return Html::default();
        }
        let games = self.games.iter().take(self.listed).enumerate();
        let games = games.map(|(index, game)| entry(index + 1, game, on(Message::Choose(index))));
        let more =
            (self.games.len() > self.listed).then(|| ui::button("", Text::ImportMore.get(), on(Message::ListMore)));
        ui::all(vec![
            ui::text("h3", "finding", &Text::ImportSeveral.with(&[&self.games.len()])),
            ui::element("ul", "found", games.collect()),
            more.unwrap_or_default(),
        ])
    }

    fn take(&mut self, entries: Result<Vec<Entry>, Error>, app: &App) {
        let games = entries.unwrap_or_else(|error| vec![Err(error)]);
        match games.as_slice() {
            [Ok(record)] => app.send(opening(record, self.wants_review)),
            [Err(error)] => self.refuse(explain(error)),
            _ => {
                tell(&Text::ImportSeveral.with(&[&games.len()]));
                (self.games, self.listed, self.problem) = (games, LISTED_AT_ONCE, None);
            }
        }
    }

    fn refuse(&mut self, problem: String) {
        tell(&problem);
        (self.games, self.problem) = (Vec::new(), Some(problem));
    }
}

/// Announces what was found. On a small screen it lies below the form, so it is scrolled to once drawn.
fn tell(finding: &str) {
    announce(finding);
    gloo_timers::callback::Timeout::new(0, || dom::find(".finding").map_or((), |finding| finding.scroll_into_view()))
        .forget();
}

fn explain(error: &Error) -> String {
    Text::ImportRefused.with(&[&words::record_error(error)])
}

/// A finished game cannot be played on, so it goes to the review whatever was asked.
fn opening(record: &Record, wants_review: bool) -> Action {
    if wants_review || record.result() != GameResult::Unfinished {
        Action::Go(Screen::Review(record.clone().into()))
    } else {
        Action::Open(Link::from(record))
    }
}

fn entry(number: usize, game: &Entry, onclick: Callback<MouseEvent>) -> Html {
    let numbered = Text::ImportGame.with(&[&number]);
    let record = match game {
        Ok(record) => record,
        Err(error) => {
            return ui::element(
                "li",
                "name",
                vec![ui::text("b", "", &numbered), ui::text("span", "problem", &explain(error))],
            );
        }
    };
    let mut facts = Vec::new();
    if let (Some(goats), Some(tigers)) = (&record.goats, &record.tigers) {
        facts.push(Text::ImportPlayers.with(&[goats, tigers]));
    }
    facts.extend(record.date.clone());
    facts.push(Text::ImportMoves.with(&[&record.game.moves().len()]));
    facts.extend((record.result() != GameResult::Unfinished).then(|| record.result().to_string()));
    let name = vec![
        ui::text("b", "", record.title.as_ref().unwrap_or(&numbered)),
        ui::text("span", "muted", &facts.join(" · ")),
    ];
    let face = vec![
        yew::html! { <board::Diagram position={record.game.position()} /> },
        ui::element("span", "name", name),
        ui::icon("next"),
    ];
    ui::element("li", "", vec![ui::rich_button("entry resume", face, onclick)])
}
