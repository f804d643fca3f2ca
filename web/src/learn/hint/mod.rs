//! The hint: a button and the H key, which show Master's move and why it is worth a look.

mod reason;

use baghchal::{Game, Level, Move, Outcome};
use gloo_events::EventListener;
use yew::prelude::*;

use super::activity::Props;
use crate::computer::{self, Job, Update};
use crate::state::{Action, Remark, RemarkKind};
use crate::{announcer::announce, app::App, keys, text::Text, ui};
use reason::Reason;

pub fn button(app: &App) -> Html {
    html! { <HintButton app={app.clone()} /> }
}

enum Message {
    Ask,
    /// News of the hint for the game at this revision.
    Told(u32, Update<Move>),
}

struct HintButton {
    job: Option<Job>,
    _key: EventListener,
}

impl Component for HintButton {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let ask = context.link().callback(|()| Message::Ask);
        let on_key = move |event: KeyboardEvent| {
            if keys::is_letter(&event, 'h') && !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
                ask.emit(());
            }
        };
        Self { job: None, _key: keys::listen(on_key.into()) }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().app.revision != old.app.revision {
            self.job = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let app = &context.props().app;
        let (revision, game) = (app.revision, &app.current().game);
        match (message, &app.remark) {
            // Asking twice neither counts twice nor swaps one good move for another.
            (Message::Ask, Some(Remark { words, kind: RemarkKind::Hint(_) })) => announce(words),
            (Message::Ask, _) if app.can_move() && self.job.is_none() => {
                self.job =
                    Some(computer::hint(game, context.link().callback(move |news| Message::Told(revision, news))));
                announce(Text::HintThinking.get());
                app.send(Action::Remark(Text::HintThinking.to_string()));
            }
            (Message::Told(asked_at, update), _) if asked_at == revision => {
                self.job.take_if(|_| matches!(update, Update::Done(..) | Update::Failed));
                app.send(match update {
                    Update::Downloading(percent) => Action::Remark(Text::LearnDownloading.with(&[&percent])),
                    Update::Working(_) => Action::Remark(Text::HintThinking.to_string()),
                    Update::Done(chosen, level) => {
                        Action::Hint { revision, chosen, words: advice(game, chosen, level) }
                    }
                    Update::Failed => {
                        announce(Text::HintFailed.get());
                        Action::Remark(Text::HintFailed.to_string())
                    }
                });
            }
            _ => {}
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        ui::tool("hint", Text::HintName, context.props().app.can_move(), context.link().callback(|_| Message::Ask))
    }
}

fn advice(game: &Game, chosen: Move, level: Level) -> String {
    let advice = match Reason::of(game, chosen) {
        Some(reason) => Text::HintMoveBecause.with(&[&chosen, &clause(reason)]),
        None => Text::HintMove.with(&[&chosen]),
    };
    if level == Level::Master { advice } else { Text::HintByHard.with(&[&advice]) }
}

fn clause(reason: Reason) -> String {
    let (text, point) = match reason {
        Reason::Ends(Outcome::FiveCaptured) => (Text::HintFifthGoat, None),
        Reason::Ends(Outcome::TigersTrapped) => (Text::HintTrapsAll, None),
        Reason::Ends(Outcome::GoatsBlocked) => (Text::HintBlocksGoats, None),
        Reason::Ends(Outcome::Repetition | Outcome::MoveLimit) => (Text::HintDraws, None),
        Reason::BlocksJump(goat) => (Text::HintBlocksJump, Some(goat)),
        Reason::Escapes(goat) => (Text::HintEscapes, Some(goat)),
        Reason::TrapsTiger(tiger) => (Text::HintTrapsTiger, Some(tiger)),
        Reason::OnlySafeMove => (Text::HintOnlySafe, None),
        Reason::TakesCorner => (Text::HintCorner, None),
        Reason::KeepsToEdge => (Text::HintEdge, None),
        Reason::Captures(goat) => (Text::HintCaptures, Some(goat)),
        Reason::ThreatensGoats(2) => (Text::HintThreatensTwo, None),
        Reason::ThreatensGoats(count) => return Text::HintThreatensMany.with(&[&count]),
        Reason::ThreatensGoat(goat) => (Text::HintThreatens, Some(goat)),
        Reason::FreesTiger(tiger) => (Text::HintFrees, Some(tiger)),
        Reason::TakesCrossing => (Text::HintCrossing, None),
    };
    point.map_or(text.to_string(), |point| text.with(&[&point]))
}
