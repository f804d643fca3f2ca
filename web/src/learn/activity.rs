//! What the lesson, the puzzles and the review have in common: the board, the pace of a line being
//! shown, its sounds, and what a screen reader hears. They share one component, which keeps the download small.

use baghchal::{Game, Move, Side};
use baghchal_records::GameResult;
use baghchal_review::Review;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{lesson::Lesson, playback::Playback, puzzles::Puzzles, review::Reviewing};
use crate::board::{Arrow, Board, Marks, Refusal};
use crate::sound::{self, Cue};
use crate::ui::{self, Stage};
use crate::{announcer::announce, app::App, computer::Update, dom, state::Screen, text::Text, words};

pub trait Activity {
    fn playback(&mut self) -> &mut Playback;
    fn can_move(&self) -> bool;
    fn play(&mut self, chosen: Move, desk: &Desk);
    fn handle(&mut self, command: Command, desk: &Desk);
    /// What stands in the status line. It is announced whenever it changes.
    fn status(&self) -> (Mood, String);
    fn scene(&self, desk: &Desk) -> Scene;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Right,
    Wrong,
}

pub struct Scene {
    pub title: Text,
    /// What the board shows.
    pub game: Game,
    pub near: Side,
    pub arrows: Vec<Arrow>,
    /// Stands in the status line, above its words.
    pub heading: Html,
    pub tools: Vec<Html>,
    /// Holds the activity's dialog too, when one is open.
    pub panel: Vec<Html>,
}

impl Scene {
    /// The board alone.
    pub fn new(title: Text, game: Game, near: Side) -> Self {
        Self { title, game, near, arrows: Vec::new(), heading: Html::default(), tools: Vec::new(), panel: Vec::new() }
    }
}

/// What the buttons ask for, and what arrives. Each activity heeds those that it has asked for.
#[derive(Clone)]
pub enum Command {
    /// Goes to the step, puzzle or position with this index.
    Go(usize),
    /// Goes to the turning point at this position, from its entry in the list.
    Inspect(usize),
    /// Fetches or works out again what has failed.
    Start,
    Cancel,
    /// Plays out the solution, or the punishment.
    Watch,
    TryAgain(usize),
    /// Opens the activity's own dialog with this index.
    Open(usize),
    /// Picks, in the group with the first index, the option with the second.
    Choose(usize, usize),
    Loaded(Option<String>),
    Reviewed(Update<Review>),
}

/// What an activity can reach.
pub struct Desk {
    pub app: App,
    pub send: Callback<Command>,
}

impl Desk {
    pub fn on(&self, command: Command) -> Callback<MouseEvent> {
        self.send.reform(move |_| command.clone())
    }

    /// A tool that is disabled while it has no command.
    pub fn tool(&self, icon: &str, label: Text, command: Option<Command>) -> Html {
        ui::tool(icon, label, command.is_some(), command.map(|command| self.on(command)).unwrap_or_default())
    }

    pub fn button(&self, class: &str, label: Text, command: Command) -> Html {
        ui::button(class, label.get(), self.on(command))
    }

    pub fn choice(&self, legend: Text, labels: &[&str], group: usize, chosen: usize) -> Html {
        ui::choice(legend, labels, chosen, self.send.reform(move |option| Command::Choose(group, option)))
    }
}

/// The lesson, the puzzles or a review, whichever the screen is.
pub fn view(app: &App) -> Html {
    html! { <Room app={app.clone()} /> }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub app: App,
}

enum Message {
    Move(Move),
    Refusal(Refusal),
    Tick,
    Command(Command),
}

struct Room {
    desk: Desk,
    activity: Box<dyn Activity>,
    /// Why the board did not take the last move. It stands in the status line until anything else happens.
    refusal: Option<Refusal>,
    timer: Option<Timeout>,
}

impl Component for Room {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let desk = Desk { app: context.props().app.clone(), send: context.link().callback(Message::Command) };
        let mut activity: Box<dyn Activity> = match &desk.app.screen {
            Screen::Review(record) => Box::new(Reviewing::new(record.clone(), &desk)),
            Screen::Puzzles => Box::new(Puzzles::default()),
            _ => Box::new(Lesson::default()),
        };
        activity.handle(Command::Start, &desk);
        announce(&activity.status().1);
        Self { desk, activity, refusal: None, timer: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        self.desk.app = context.props().app.clone();
        if self.desk.app.screen != old.app.screen {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (before, said) = (self.activity.playback().game.clone(), self.activity.status());
        let is_tick = matches!(message, Message::Tick);
        self.refusal = None;
        match message {
            Message::Move(chosen) => self.activity.play(chosen, &self.desk),
            Message::Refusal(refusal) => self.refuse(refusal),
            Message::Tick => _ = self.activity.playback().advance(),
            Message::Command(command) => self.activity.handle(command, &self.desk),
        }

        let playback = self.activity.playback();
        let has_moved = playback.game != before;
        match playback.game.moves().split_last() {
            Some((&played, earlier)) if has_moved && earlier == before.moves() => {
                sound::play(Cue::of(played));
                announce(&words::played(&before.position(), played));
            }
            _ if has_moved && is_tick => announce(Text::LearnTakenBack.get()),
            _ => {}
        }
        if has_moved || is_tick || !playback.is_busy() {
            let tick = context.link().callback(|()| Message::Tick);
            self.timer = playback.is_busy().then(|| Timeout::new(playback.pause_ms(), move || tick.emit(())));
        }
        let status = self.activity.status();
        if status != said {
            announce(&status.1);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Scene { title, game, near, arrows, heading, tools, panel } = self.activity.scene(&self.desk);
        let position = game.position();
        let moves = if self.activity.can_move() { game.legal_moves().to_vec() } else { Vec::new() };
        let board = html! {
            <Board {position} {moves} {arrows} last_move={game.moves().last().copied()} marks={Marks::of(&position)}
                result={GameResult::of(&game).to_string()}
                language={crate::text::Text::BoardName.get()} on_announce={|words: String| crate::announcer::announce(&words)}
                on_move={context.link().callback(Message::Move)} on_refusal={context.link().callback(Message::Refusal)} />
        };
        let status = match (self.refusal, self.activity.status()) {
            (Some(refusal), _) => ui::text("p", "refusal", &words::refusal(&game, refusal)),
            (None, (mood, words)) => ui::text("p", ["", "right", "wrong"][mood as usize], &words),
        };
        let status = ui::group("coach", vec![heading, status]);
        let (tools, panel) = (ui::all(tools), ui::all(panel));
        ui::stage(&self.desk.app, Stage { title, position, players: None, near, board, status, tools, panel })
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        dom::restore_focus();
    }
}

impl Room {
    /// A board that is only being looked at has nothing to refuse.
    fn refuse(&mut self, refusal: Refusal) {
        if self.activity.can_move() {
            self.refusal = Some(refusal);
            sound::play(Cue::Refusal);
            announce(&words::refusal(&self.activity.playback().game, refusal));
        }
    }
}

/// Hands the keyboard to the board, and brings it into view, for a task that has just been set.
pub fn focus_board() {
    if let Some(point) = dom::find("[data-point][tabindex='0']") {
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        _ = point.focus();
    }
}

/// On a phone, what was just pressed may lie a screen below the board that it has changed.
pub fn reveal_board() {
    if let Some(board) = dom::find(".table").filter(|board| board.get_bounding_client_rect().top() < 0.0) {
        board.scroll_into_view();
    }
}

/// How much of something is done.
pub fn meter(label: &str, done: usize, total: usize) -> Html {
    html! { <progress class="meter" aria-label={label.to_owned()} value={done.to_string()} max={total.to_string()} /> }
}
