use baghchal::{Level, Side};
use baghchal_app::Message;
use baghchal_app::engines::{Role, Signal, Source, Trouble};
use baghchal_app::notice::Notice;
use baghchal_app::route::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::review::Message::{Cancel, Inspect, OfferPlayOn, PlayOn, Restart, Step, TryAgain, Watch};
use baghchal_app::screens::review::{self, Mode, Reviewing, Work};
use baghchal_app::step::Step::To;
use baghchal_review::{Review, TurningPoint, Verdict};
use baghchal_worker::Reply;

use crate::browser::{Tab, moves};
use crate::learning::{try_move, watch};

fn reviewing(link: &str) -> Tab {
    let mut tab = Tab::at(link);
    tab.send(Message::Go(Route::Review(tab.game().id)));
    tab
}

/// A made-up review, in which the goats' second move turns a draw into a loss.
fn made_up() -> Reply {
    let winners = [None, None, None, Some(Side::Tigers), Some(Side::Tigers)];
    let point = TurningPoint { index: 2, better: moves("d4")[0], keeping: moves("d4 a1"), punishment: moves("b2xd4") };
    let verdicts = winners.map(|winner| Verdict { winner, exact: true, lean: 0 }).into();
    Reply::Review(Review { verdicts, turning_points: vec![point] })
}

fn reviewed() -> Tab {
    let mut tab = reviewing("tigers=normal&moves=c3,a1-b2,d5,b2xd4");
    tab.answer(made_up());
    tab
}

fn press(tab: &mut Tab, message: review::Message) {
    tab.send(Message::Review(message));
}

fn review(tab: &Tab) -> &Reviewing {
    let Screen::Review(review) = &tab.screen else { panic!("the review is not open") };
    review
}

#[test]
fn trying_again_hides_the_answer_takes_back_a_bad_move_and_accepts_any_good_one() {
    let mut tab = reviewed();
    press(&mut tab, Inspect(2));
    let start = tab.board();
    press(&mut tab, TryAgain(2));
    assert_eq!((start.arrows.len(), tab.board().arrows.len()), (2, 1));
    for (wrong, punishment) in [("d5", "b2xd4"), ("e3", "")] {
        assert_eq!(try_move(&mut tab, moves(wrong)[0]), moves(punishment));
        assert_eq!(tab.board().position, start.position);
    }
    tab.play("a1");
    assert_eq!(review(&tab).mode, Mode::Found(moves("a1")[0]));
}

#[test]
fn after_a_better_move_play_goes_on_with_ones_own_side_at_the_games_level() {
    let mut tab = reviewed();
    press(&mut tab, TryAgain(2));
    tab.play("a1");
    press(&mut tab, OfferPlayOn);
    press(&mut tab, PlayOn);
    assert_eq!(tab.game().link().to_string(), "#moves=c3,a1-b2,a1&tigers=normal");
    assert_eq!((tab.game().counts, tab.saved().games().count()), (false, 2));
}

#[test]
fn play_on_during_a_line_being_shown_starts_from_the_games_position() {
    let mut tab = reviewed();
    press(&mut tab, Inspect(2));
    press(&mut tab, Watch);
    tab.wait();
    press(&mut tab, OfferPlayOn);
    assert_eq!(watch(&mut tab), []);
    press(&mut tab, PlayOn);
    assert_eq!(tab.moves(), "c3 a1-b2");
}

#[test]
fn stepping_stays_inside_the_game_and_ends_a_line_being_shown() {
    let mut tab = reviewed();
    let end = tab.board();
    press(&mut tab, Inspect(2));
    press(&mut tab, Watch);
    press(&mut tab, Step(To(99)));
    assert_eq!((watch(&mut tab), tab.board()), (vec![], end));
    press(&mut tab, TryAgain(1));
    assert!(tab.board().moves.is_empty());
}

#[test]
fn play_goes_on_past_a_draw_rule_but_not_past_a_win() {
    let tab =
        reviewing(&format!("fen=T1GGT/GGGGG/GGGGG/GGGGG/T1GGT_t_0_1&moves={}", "a1-b1,c5-b5,b1-a1,b5-c5,".repeat(2)));
    let next = review(&tab).continuation().unwrap();
    assert_eq!((next.position(), next.moves().len()), (tab.board().position, 0));
    assert_eq!(review(&reviewing("fen=T3T/5/2G2/1T3/4T_t_15_4&moves=b2xd4")).continuation(), None);
}

#[test]
fn a_review_can_be_cancelled_fail_and_be_begun_again_and_falls_back_on_hard() {
    let mut tab = reviewing("moves=c3,a1-b2,d5,b2xd4");
    let (role, ticket, _) = tab.request().unwrap();
    tab.send(Message::Worker(role, Signal::Reply(ticket, Reply::Progress(40))));
    assert!(matches!(review(&tab).work, Work::Running { percent: 40, .. }));
    press(&mut tab, Cancel);
    assert_eq!((&review(&tab).work, tab.workers.len()), (&Work::Cancelled, 0));

    let no_master = Message::Worker(Role::Master, Signal::Broken(Trouble::Unavailable));
    press(&mut tab, Restart);
    tab.send(no_master.clone());
    tab.answer(Reply::Review(Review { verdicts: vec![], turning_points: vec![] }));
    assert_eq!(review(&tab).work, Work::Failed);

    press(&mut tab, Restart);
    tab.send(no_master);
    tab.answer(made_up());
    assert!(matches!(review(&tab).work, Work::Done { by: Level::Hard, .. }));
}

/// Reviewed by Hard, who is not sure of the position before the turning point.
fn reviewed_without_data() -> Tab {
    let mut tab = reviewing("moves=c3,a1-b2,d5,b2xd4");
    tab.send(Message::Worker(Role::Master, Signal::Absent));
    let Reply::Review(mut found) = made_up() else { unreachable!() };
    found.verdicts[2].exact = false;
    tab.answer(Reply::Review(found));
    tab
}

#[test]
fn without_the_data_no_guess_is_flagged_and_the_download_brings_an_exact_review() {
    let mut tab = reviewed_without_data();
    assert_eq!((review(&tab).turning_points(), review(&tab).is_exact()), (&[][..], false));
    tab.send(Message::StartDownload);
    tab.send(Message::StartDownload);
    assert_eq!((tab.context.download, &tab.sources[..]), (Some(0), &[Source::Kept, Source::Latest][..]));
    tab.answer(made_up());
    assert_eq!((review(&tab).turning_points().len(), review(&tab).is_exact(), tab.context.download), (1, true, None));
}

#[test]
fn a_download_that_fails_or_is_cancelled_leaves_the_review_as_it_was() {
    let failure = Message::Worker(Role::Master, Signal::Broken(Trouble::Unavailable));
    for (end, notice) in [(failure, Some(Notice::NotDownloaded)), (Message::CancelDownload, None)] {
        let mut tab = reviewed_without_data();
        let before = review(&tab).work.clone();
        tab.send(Message::StartDownload);
        tab.send(end);
        assert_eq!((&review(&tab).work, &tab.context.notice, tab.context.download), (&before, &notice, None));
    }
}
