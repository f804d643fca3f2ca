use std::collections::BTreeSet;

use baghchal::{Game, Side};
use baghchal_app::Message;
use baghchal_app::board::{Input, Step};
use baghchal_app::learning::{Followed, PLANS, Plan};
use baghchal_app::navigation::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::drill::Feedback;
use baghchal_app::screens::opening::Message::{Drill, Hint, ShowTrap};
use baghchal_app::screens::opening::Opening;
use baghchal_coach::grade::Grade;

use crate::browser::{Tab, moves};

const DAY_MS: u64 = 86_400_000;

fn opened(id: &str) -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Opening(id.into())));
    tab
}

fn screen(tab: &Tab) -> &Opening {
    let Screen::Opening(screen) = &tab.screen else { panic!("another screen is open") };
    screen
}

fn feedback(tab: &Tab) -> Feedback {
    screen(tab).drill.as_ref().unwrap().feedback
}

/// Plays the move of whichever line has the position on the board, or else the one it is shown.
fn finish_drill(tab: &mut Tab) {
    while feedback(tab) != Feedback::Finished {
        let position = tab.board().position.position().unwrap();
        let in_lines = screen(tab).plan.lines.iter().find_map(|line| {
            let index = line.game.positions().iter().position(|&other| other == position)?;
            line.game.moves().get(index).copied()
        });
        let shown = tab.board().arrows.first().map(|arrow| arrow.of);
        tab.send(Message::Board(Input::Moved(shown.or(in_lines).unwrap())));
        tab.wait();
    }
}

fn followed(side: Side, line: &str) -> Option<(&'static str, Option<usize>)> {
    let mut game = Game::default();
    for played in moves(line) {
        game.play(played).unwrap();
    }
    Followed::by(side, &game).map(|found| (found.plan.id, found.left_at))
}

#[test]
fn a_game_is_known_by_its_plan_from_any_side_of_the_board_and_so_is_the_move_that_left_it() {
    assert_eq!(followed(Side::Goats, "e3 a5-b4 e4 a1-b2 e2"), Some(("terraces", None)));
    assert_eq!(followed(Side::Goats, "c1 a5-b4 d1 e5-d4 c5"), Some(("terraces", Some(4))));
    assert_eq!(followed(Side::Goats, "e3 a5-b4 e4 a1-b2 a3"), Some(("terraces", Some(4))));
    assert_eq!(followed(Side::Goats, "c5 a1-b2 a3"), Some(("passes", None)));
    assert_eq!(followed(Side::Tigers, "c1 e5-d4 a3 d4-c3"), Some(("lookout", None)));
    assert_eq!(followed(Side::Tigers, "c1"), None);
    for plan in PLANS.iter() {
        let found = Followed::by(plan.side, &plan.main().game).unwrap();
        assert_eq!((found.plan.id, found.left_at), (plan.id, None));
    }
}

#[test]
fn every_plan_can_be_drilled_to_its_end_against_varied_replies() {
    for plan in PLANS.iter() {
        let mut tab = opened(plan.id);
        let mut ends = BTreeSet::new();
        for _ in 0..6 {
            tab.send(Drill.into());
            finish_drill(&mut tab);
            ends.insert(tab.board().position.to_string());
        }
        assert!(ends.len() > 1 && tab.browser.saved().is_done(&plan.token()), "{}", plan.id);
        assert_eq!(tab.saved().plans_due(u32::MAX / 2), 0);
    }
}

#[test]
fn an_equal_move_is_no_slip_but_a_worse_one_brings_the_plan_back_the_next_day() {
    let mut tab = opened("terraces");
    tab.send(Drill.into());
    tab.play("c3");
    assert_eq!(feedback(&tab), Feedback::OffPlan("c1".parse().unwrap()));
    assert!(screen(&tab).drill.as_ref().unwrap().is_clean);
    tab.play("b1");
    assert_eq!(feedback(&tab), Feedback::Worse(Grade::Draw(4), Grade::Draw(3)));
    tab.wait();
    finish_drill(&mut tab);
    assert!(!tab.saved().is_done(&Plan::named("terraces").unwrap().token()));

    tab.browser.now.set(tab.browser.now.get() + DAY_MS);
    tab.reload();
    let today = tab.context.now.day();
    assert_eq!((tab.saved().plans_due(today), tab.saved().due(today).count()), (1, 0));
    finish_drill(&mut tab);
    assert_eq!(tab.browser.saved().plans_due(today), 0);
}

#[test]
fn a_move_that_beats_the_plans_own_is_called_better() {
    let mut tab = opened("stray");
    tab.send(Drill.into());
    tab.play("c1");
    assert_eq!(feedback(&tab), Feedback::Better("b1".parse().unwrap()));
}

#[test]
fn a_trap_opens_on_its_wrong_move_and_a_hint_is_only_for_a_drill() {
    let mut tab = opened("terraces");
    tab.send(Hint.into());
    tab.send(ShowTrap(0).into());
    let trap = &screen(&tab).plan.traps[0];
    assert_eq!(tab.board().last_move, Some(trap.game.moves()[trap.from]));
    tab.send(Message::Step(Step::Last));
    assert_eq!(tab.board().position.position(), Ok(trap.game.position()));
}
