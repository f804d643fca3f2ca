//! The one board. It is handed a position, the legal moves and marks to draw, and reports a move.

mod drawing;
mod geometry;
mod input;
mod marks;
mod pieces;
mod selection;

use baghchal::{Move, Point, Position};
use gloo_events::EventListener;
use web_sys::Event;
use yew::prelude::*;

pub use drawing::diagram;
pub use marks::{Arrow, Marks, Tone};
pub use selection::Refusal;

use crate::{announcer::announce, dom, keys, text::Text, words};
use input::Press;
use pieces::Pieces;
use selection::{Reply, Selection};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    /// The moves that the player may make: none locks the board.
    #[prop_or_default]
    pub moves: Vec<Move>,
    #[prop_or_default]
    pub last_move: Option<Move>,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub arrows: Vec<Arrow>,
    /// `*`, `1-0`, `0-1` or `1/2-1/2`.
    #[prop_or(AttrValue::Static("*"))]
    pub result: AttrValue,
    #[prop_or_default]
    pub on_move: Callback<Move>,
    #[prop_or_default]
    pub on_refusal: Callback<Refusal>,
    /// Left to its default, this has the points named anew when the language changes.
    #[prop_or_else(|| Text::BoardName.get())]
    pub name: &'static str,
}

pub struct Board {
    pieces: Pieces,
    selection: Selection,
    /// The point that has the board's one tab stop.
    cursor: Point,
    press: Option<Press>,
    /// When a pointer was last lifted.
    released_at: f64,
    grid: NodeRef,
    listeners: Vec<EventListener>,
}

impl Component for Board {
    type Message = Event;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            pieces: Pieces::new(&context.props().position),
            selection: Selection::Nothing,
            cursor: Point::new(2, 2).expect("c3 is on the board"),
            press: None,
            released_at: f64::NEG_INFINITY,
            grid: NodeRef::default(),
            listeners: Vec::new(),
        }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        let (props, before) = (context.props(), self.selection);
        if event.type_() == "resize" {
            self.locate_trays();
        }
        let changed = self.handle(&event, props);
        if self.selection != before {
            self.announce_selection(props);
        }
        changed
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        if props.position != old.position {
            self.pieces.follow(&props.position);
        }
        if props.position != old.position || props.moves != old.moves {
            (self.press, self.selection) = (None, Selection::Nothing);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(context.props())
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        // Every time, because the cards change places with the player's side.
        self.locate_trays();
        let Some(grid) = self.grid.get().filter(|_| first) else { return };
        let send = context.link().callback(|event: Event| event);
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "click", "focusin"] {
            self.listeners.push(dom::listen(&grid, name, send.clone()));
        }
        self.listeners.push(dom::listen(&grid, "contextmenu", (|event: Event| event.prevent_default()).into()));
        self.listeners.push(dom::listen(&dom::window(), "resize", send.clone()));
        self.listeners.push(keys::listen(send.reform(Into::into)));
    }
}

impl Board {
    fn report(&self, reply: Reply, props: &Props) {
        match reply {
            Some(Ok(chosen)) => props.on_move.emit(chosen),
            Some(Err(refusal)) => props.on_refusal.emit(refusal),
            None => {}
        }
    }

    fn locate_trays(&self) {
        if let Some(grid) = self.grid.cast() {
            dom::after_paint(Box::new(move || geometry::locate_trays(&grid)));
        }
    }

    fn announce_selection(&self, props: &Props) {
        let (selection, moves) = (self.selection, &props.moves);
        let (text, point) = match selection {
            Selection::Piece(point) => (Text::SaySelected, point),
            Selection::Target(point) => (Text::SaySeveralReach, point),
            Selection::Nothing => return,
        };
        let related = |&other: &Point| match selection {
            Selection::Piece(_) => selection.offer(other, moves).is_some(),
            _ => selection.is_candidate(other, moves),
        };
        let points: Vec<Point> = geometry::points().filter(related).collect();
        announce(&text.with(&[&point, &words::points(&points)]));
    }
}
