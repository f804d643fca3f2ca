use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::board::Step::To;
use baghchal_app::board::{Flaw, Tone};
use baghchal_app::board::{Input, Refusal};
use baghchal_app::engines::{Role, Signal, Source, Trouble};
use baghchal_app::navigation::Route;
use baghchal_app::notice::Notice;
use baghchal_app::screens::analysis::Message::{
    CancelReview, Inspect, NextMistake, Retry, ShowSolution, TryAgain, Watch, WatchBetter,
};
use baghchal_app::screens::analysis::{Mode, Reviewing};
use baghchal_review::{Review, TurningPoint, Verdict};
use baghchal_worker::{Reply, Request};

use crate::browser::{FEAST, Tab, moves};
use crate::learning::watch;
use crate::worker::master;

fn reviewing(link: &str) -> Tab {
    let mut tab = Tab::at(link);
    tab.send(Message::Go(Route::Review(tab.game().id)));
    tab
}

/// A made-up review, in which the goats' second move turns a draw into a loss.
fn made_up() -> Reply {
    let winners = [None, None, None, Some(Side::Tigers), Some(Side::Tigers)];
    let point = TurningPoint {
        index: 2,
        better: moves("d4")[0],
        keeping: moves("d4 a1"),
        punishment: moves("b2xd4"),
    };
    let verdicts = winners.map(|winner| Verdict { winner, exact: true, lean: 0 }).into();
    Reply::Review {
        review: Review { verdicts, turning_points: vec![point] },
        inaccuracies: vec![],
        critical: vec![false, true, true, true],
    }
}

pub fn reviewed() -> Tab {
    let mut tab = reviewing("tigers=normal&moves=c3,a1-b2,d5,b2xd4");
    tab.answer(made_up());
    tab
}

fn play_on(tab: &mut Tab) {
    tab.start_with(&[]);
}

#[test]
fn it_opens_on_a_summary_with_each_sides_accuracy_and_the_mistakes_marked() {
    let tab = reviewed();
    let findings = tab.analysis().findings().unwrap();
    assert_eq!((tab.analysis().mode, tab.shown().as_str()), (Mode::Summary, "c3 a1-b2 d5 b2xd4"));
    assert_eq!(
        [Side::Goats, Side::Tigers]
            .map(|side| (findings.accuracy(side), findings.times_winning(side))),
        [((0, 1), 0), ((2, 2), 1)]
    );
    let flaws: Vec<_> = tab.analysis().move_list().plies.iter().map(|ply| ply.flaw).collect();
    assert_eq!(flaws, [None, None, Some(Flaw::Own), None]);
}

#[test]
fn goats_given_away_are_marked_and_lower_the_graph_with_the_data_or_without() {
    for has_data in [true, false] {
        let mut tab = reviewing("moves=a3,a5-a4,a5,a4xa2,b1,a1xc1");
        if has_data {
            tab.work(&mut master());
        } else {
            tab.work_without_data();
        }
        let findings = tab.analysis().findings().unwrap();
        assert_eq!(findings.is_exact, has_data);
        assert_eq!(findings.marked_moves(Some(Side::Goats)), [2, 4]);
        assert!(findings.lean(3) < findings.lean(2) && findings.lean(5) < findings.lean(4));
        assert_eq!(findings.accuracy(Side::Goats), (0, 2));
        assert_eq!(tab.analysis().move_list().plies[2].flaw, Some(Flaw::Inaccuracy));

        tab.tell(Inspect(2));
        let arrows = tab.board().arrows;
        let drawn: Vec<_> = arrows.iter().map(|arrow| (arrow.of, arrow.tone)).collect();
        assert_eq!(drawn, [(moves("a5")[0], Tone::Bad), (moves("a2")[0], Tone::Good)]);
    }
}

#[test]
fn back_from_playing_on_returns_to_the_review() {
    let mut tab = reviewed();
    tab.tell(Inspect(2));
    play_on(&mut tab);
    tab.play("a1");
    tab.send(Message::Leave);
    assert_eq!(tab.shown(), "c3 a1-b2");
    assert_eq!(tab.analysis().reviewed.as_ref().unwrap().played().len(), 4);
}

#[test]
fn learning_goes_through_ones_own_mistakes_and_answers_every_wrong_try_on_the_board() {
    let (mut tab, mut service) = (
        reviewing("tigers=easy&moves=b2,a1-b1,c2,b1-c1,d2,c1-d1,c3,a5-a4,d3,a4-a5&result=0-1"),
        master(),
    );
    tab.work(&mut service);
    let findings = tab.analysis().findings().unwrap();
    let own: Vec<TurningPoint> =
        findings.mistakes_of(Some(Side::Goats)).into_iter().cloned().collect();
    assert!(own.len() > 1 && findings.mistakes.len() > own.len(), "{:?}", findings.mistakes);
    for point in own {
        tab.tell(NextMistake);
        let start = tab.board();
        assert_eq!((tab.analysis().index, start.marks.values.len()), (point.index, 0));
        assert!(
            start.arrows[0].tone == Tone::Bad
                && start.arrows.iter().all(|arrow| arrow.tone != Tone::Good)
        );
        for wrong in start.moves.iter().filter(|played| !point.keeping.contains(played)).take(3) {
            tab.play(&wrong.to_string());
            tab.work(&mut service);
            assert!(!watch(&mut tab).is_empty(), "{wrong} has no answer");
            assert_eq!(tab.board().position, start.position);
        }
        let right = *point.keeping.last().unwrap();
        tab.play(&right.to_string());
        assert_eq!(tab.analysis().mode, Mode::Found(right));
    }
    tab.tell(NextMistake);
    assert_eq!((tab.analysis().mode, tab.saved().studies().count()), (Mode::Summary, 0));
}

#[test]
fn learning_says_why_the_games_move_was_wrong_and_lists_no_variation() {
    let mut tab = reviewed();
    tab.tell(Inspect(2));
    tab.play("d4");
    tab.tell(TryAgain(2));
    tab.work_without_data();
    let why = tab.analysis().explanation().unwrap();
    assert_eq!((why.played, why.difference.is_some()), (moves("d5")[0], true));
    assert!(tab.analysis().move_list().plies.iter().all(|ply| ply.branches.is_empty()));
    assert_eq!(tab.analysis().moves_to_compare(), None);
}

#[test]
fn a_deep_difference_has_both_lines_to_watch_and_the_arrow_is_its_better_move() {
    let mut tab = reviewing("moves=b3,e5-d5,c3,e1-d2,b4&you=goats&result=0-1");
    tab.work(&mut master());
    for index in [4, 5] {
        tab.tell(Inspect(index));
        tab.work(&mut master());
        let [played, better] = tab.analysis().moves_to_compare().unwrap();
        assert_eq!(played, moves("b4")[0]);
        tab.tell(WatchBetter);
        assert_eq!(tab.board().last_move, Some(better));
        assert!(watch(&mut tab).len() > 4);
        assert!(
            tab.board().arrows.iter().any(|arrow| (arrow.of, arrow.tone) == (better, Tone::Good))
        );
    }
}

#[test]
fn neither_stepping_nor_a_reload_gives_the_answer_away_and_a_tap_ends_a_wrong_try() {
    let mut tab = reviewed();
    tab.tell(TryAgain(2));
    let task = tab.board();
    tab.step(To(1));
    tab.step(To(2));
    assert_eq!((tab.analysis().mode, tab.board()), (Mode::Trying(None), task.clone()));
    tab.play("e3");
    tab.send(Message::Board(Input::Refused(Refusal::Locked)));
    assert_eq!((tab.board().position, tab.board().moves), (task.position, task.moves));
    tab.reload();
    assert_eq!(tab.analysis().mode, Mode::Summary);
}

#[test]
fn the_solution_is_shown_when_asked_for_also_during_a_wrong_try() {
    let mut tab = reviewed();
    tab.tell(TryAgain(2));
    tab.play("e3");
    tab.tell(ShowSolution);
    assert_eq!((tab.board().last_move, watch(&mut tab)), (Some(moves("d4")[0]), vec![]));
}

#[test]
fn the_result_names_the_move_on_which_the_game_turned_if_the_data_is_here() {
    let link = format!("moves={FEAST}");
    let mut tab = Tab::at(&link);
    tab.work(&mut master());
    let turned_on = tab.play_screen().turned_on;
    tab.send(Message::Go(Route::Review(tab.game().id)));
    let last_mistake = tab
        .analysis()
        .findings()
        .expect("the review is not done twice")
        .mistakes
        .last()
        .unwrap()
        .index;
    assert_eq!((turned_on, last_mistake % 2), (Some(last_mistake), 0));

    let mut tab = Tab::at(&link);
    tab.work_without_data();
    assert_eq!(
        (tab.play_screen().turned_on, tab.notice(), tab.context.download),
        (None, None, None)
    );
}

#[test]
fn after_a_better_move_play_goes_on_with_ones_own_side_at_the_games_level() {
    let mut tab = reviewed();
    tab.tell(TryAgain(2));
    tab.play("a1");
    play_on(&mut tab);
    assert_eq!(tab.game().link().to_string(), "#moves=c3,a1-b2,a1&tigers=normal");
    assert_eq!((tab.game().counts, tab.saved().games().count()), (false, 2));
}

#[test]
fn play_on_during_a_line_being_shown_starts_from_the_games_position() {
    let mut tab = reviewed();
    tab.tell(Inspect(2));
    tab.work(&mut master());
    tab.tell(Watch);
    assert!(tab.analysis().playback.is_busy());
    tab.wait();
    play_on(&mut tab);
    assert_eq!(tab.moves(), "c3 a1-b2");
}

#[test]
fn stepping_stays_inside_the_game_and_ends_a_line_being_shown() {
    let mut tab = reviewed();
    let end = tab.board().position;
    tab.tell(Inspect(2));
    tab.work(&mut master());
    tab.tell(Watch);
    assert!(tab.analysis().playback.is_busy());
    tab.step(To(99));
    assert_eq!((watch(&mut tab), tab.board().position), (vec![], end));
    tab.tell(TryAgain(1));
    assert_eq!(tab.analysis().mode, Mode::Browsing);
}

#[test]
fn play_goes_on_past_a_draw_rule_but_not_past_a_win() {
    let tab = reviewing(&format!(
        "fen=T1GGT/GGGGG/GGGGG/GGGGG/T1GGT_t_0_1&moves={}",
        "a1-b1,c5-b5,b1-a1,b5-c5,".repeat(2)
    ));
    let next = tab.screen.continuation().unwrap();
    assert_eq!((tab.board().position, next.moves().len()), (next.position().into(), 0));
    assert_eq!(reviewing("fen=T3T/5/2G2/1T3/4T_t_15_4&moves=b2xd4").screen.continuation(), None);
}

#[test]
fn a_review_can_be_cancelled_fail_and_be_begun_again_and_falls_back_on_hard() {
    let mut tab = reviewing("moves=c3,a1-b2,d5,b2xd4");
    let (role, ticket, _) = tab.request().unwrap();
    tab.send(Message::Worker(role, Signal::Reply(ticket, Reply::Progress(40))));
    assert!(matches!(tab.analysis().reviewing, Reviewing::Running { percent: 40, .. }));
    tab.tell(CancelReview);
    assert_eq!(tab.analysis().reviewing, Reviewing::Cancelled);
    assert!(!matches!(tab.request(), Some((_, _, Request::Review(_)))));
    tab.work(&mut master());

    let no_master = Message::Worker(Role::Master, Signal::Broken(Trouble::Unavailable));
    tab.tell(Retry);
    tab.send(no_master.clone());
    tab.answer(Reply::Review {
        review: Review { verdicts: vec![], turning_points: vec![] },
        inaccuracies: vec![],
        critical: vec![],
    });
    assert_eq!(tab.analysis().reviewing, Reviewing::Failed);

    tab.tell(Retry);
    tab.send(no_master);
    tab.answer(made_up());
    assert!(!tab.analysis().findings().unwrap().is_exact);
}

fn mistakes_and_exactness(tab: &Tab) -> (usize, bool) {
    let findings = tab.analysis().findings().unwrap();
    (findings.mistakes.len(), findings.is_exact)
}

/// Reviewed by Hard, who is not sure of the position before the turning point.
fn reviewed_without_data() -> Tab {
    let mut tab = reviewing("moves=c3,a1-b2,d5,b2xd4");
    tab.send(Message::Worker(Role::Master, Signal::Absent));
    let Reply::Review { review: mut found, .. } = made_up() else { unreachable!() };
    found.verdicts[2].exact = false;
    tab.answer(Reply::Review { review: found, inaccuracies: vec![], critical: vec![] });
    tab.work_without_data();
    tab
}

#[test]
fn without_the_data_no_guess_is_flagged_and_the_download_brings_an_exact_review() {
    let mut tab = reviewed_without_data();
    assert_eq!(mistakes_and_exactness(&tab), (0, false));
    tab.send(Message::StartDownload);
    tab.send(Message::StartDownload);
    assert_eq!((tab.context.download, &tab.sources[2..]), (Some(0), &[Source::ForPlayer][..]));
    tab.answer(made_up());
    assert_eq!((mistakes_and_exactness(&tab), tab.context.download), ((1, true), None));
}

#[test]
fn a_download_that_fails_or_is_cancelled_leaves_the_review_as_it_was() {
    let failure = Message::Worker(Role::Master, Signal::Broken(Trouble::Unavailable));
    for (end, notice) in [(failure, Some(Notice::NotDownloaded)), (Message::CancelDownload, None)] {
        let mut tab = reviewed_without_data();
        let before = tab.analysis().reviewing.clone();
        tab.send(Message::StartDownload);
        tab.send(end);
        assert_eq!(
            (&tab.analysis().reviewing, &tab.context.notice, tab.context.download),
            (&before, &notice, None)
        );
    }
}
