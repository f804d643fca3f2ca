//! What the computer's opponents say, and when they agree to a draw.

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::dialogs::new_game::Choice;
use baghchal_app::games::Ending;
use baghchal_app::screens::play::Message::{DeclineDraw, OfferDraw};
use baghchal_app::screens::play::{DrawOffer, Occasion};
use baghchal_app::storage::settings::Setting;
use baghchal_worker::{Reply, Request};

use crate::browser::{BEFORE_THE_TRAP, FEAST, Tab, found, moves};

/// All that the opponent says in a game, in order.
fn remarks(mut tab: Tab, line: &str) -> Vec<Occasion> {
    let said = |tab: &Tab| tab.play_screen().remark(&tab.context).map(|(_, occasion)| occasion);
    let mut all = Vec::from_iter(said(&tab));
    for played in line.split(',') {
        // The computer's pause is among the waits, so its move must be found first.
        if tab.play_screen().can_move() {
            tab.wait();
            assert_eq!(said(&tab), None, "a remark goes by itself");
        }
        let before = said(&tab);
        tab.play(played);
        all.extend(said(&tab).filter(|&occasion| Some(occasion) != before));
    }
    all
}

fn as_tigers() -> Tab {
    let mut tab = Tab::new();
    tab.start_with(&[Choice::Side(Side::Tigers)]);
    tab
}

/// Answers the search that is under way with a legal move that ends nothing and captures nothing.
fn answer_quietly(tab: &mut Tab, hopes_to_win: bool) {
    let Some((.., Request::Search { game, .. })) = tab.request() else { panic!("no search") };
    let mv = quiet_move(&game);
    tab.answer(Reply::Move { mv, hopes_to_win });
    tab.wait();
}

fn quiet_move(game: &baghchal::Game) -> baghchal::Move {
    let is_quiet = |&mv: &baghchal::Move| {
        let mut after = game.clone();
        after.play(mv).unwrap();
        mv.captured().is_none() && after.occurrences() == 1 && after.outcome().is_none()
    };
    game.legal_moves().iter().copied().find(is_quiet).unwrap()
}

#[test]
fn an_opponent_greets_and_remarks_on_the_first_capture_the_first_trap_and_the_end() {
    use Occasion::*;
    assert_eq!(remarks(Tab::against_easy(), FEAST), [Greets, Captures, Wins]);
    let trap = format!("{BEFORE_THE_TRAP},b1");
    assert_eq!(remarks(Tab::against_easy(), &trap), [Greets, IsTrapped, Loses]);
    assert_eq!(remarks(as_tigers(), FEAST), [Greets, LosesGoat, Loses]);
    assert_eq!(remarks(as_tigers(), &trap), [Greets, Traps, Wins]);
}

#[test]
fn an_opponent_can_be_silenced() {
    let mut tab = Tab::against_easy();
    tab.send(Message::Set(Setting::Talk(false)));
    assert_eq!(remarks(tab, FEAST), []);
}

#[test]
fn the_computer_accepts_a_draw_only_if_it_cannot_hope_to_win() {
    for (hopes_to_win, ending) in [(true, None), (false, Some(Ending::Agreed))] {
        let mut tab = Tab::against_easy();
        tab.play("c3 a1-b2");
        tab.reload();
        tab.press(OfferDraw);
        answer_quietly(&mut tab, hopes_to_win);
        assert_eq!((tab.game().ending(), tab.moves().as_str()), (ending, "c3 a1-b2"));
        assert_eq!(tab.play_screen().draw_offer, hopes_to_win.then_some(DrawOffer::Declined));
    }
}

#[test]
fn a_move_withdraws_an_offer_and_the_late_answer_is_not_played() {
    let mut tab = Tab::against_easy();
    tab.play("c3 a1-b2");
    tab.press(OfferDraw);
    let (_, weighing, _) = tab.request().unwrap();
    tab.play("d4");
    assert_ne!(tab.request().unwrap().1, weighing);
    tab.answer(found(moves("b2-a1")[0]));
    tab.wait();
    assert_eq!((tab.moves().as_str(), tab.game().ending()), ("c3 a1-b2 d4 b2-a1", None));
}

#[test]
fn the_computer_offers_a_draw_once_in_a_long_dead_game() {
    let offers = |hopes_to_win: bool, answer| {
        let mut tab = Tab::at("fen=GGGGG/GGGGG/GG1GG/G3G/TTTT1_g_0_4&tigers=easy");
        let mut offered_after = Vec::new();
        while tab.game().played().len() < 40 && !tab.game().is_over() {
            tab.play(&quiet_move(tab.game().game()).to_string());
            answer_quietly(&mut tab, hopes_to_win);
            if tab.play_screen().draw_offer == Some(DrawOffer::FromComputer) {
                offered_after.push(tab.game().played().len());
                tab.press(Clone::clone(answer));
            }
        }
        (offered_after, tab.game().ending())
    };
    assert_eq!(offers(true, &OfferDraw), (vec![], None));
    assert_eq!(offers(false, &DeclineDraw), (vec![30], None));
    assert_eq!(offers(false, &OfferDraw), (vec![30], Some(Ending::Agreed)));
}
