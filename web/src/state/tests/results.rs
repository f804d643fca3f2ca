use baghchal::Side;

use super::*;

fn tally(session: &Session) -> [usize; 3] {
    [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|verdict| session.saved.count(Level::Easy, Side::Goats, verdict))
}

#[test]
fn a_win_counts_once_a_game_undo_or_not() {
    let mut session = Session::at("tigers=easy");
    session.win_as_goats();
    session.send(Action::Undo);
    session.play("b1");
    session.send(Action::Undo);
    session.resign();
    assert_eq!((tally(&session), session.saved.archive.len()), ([1, 0, 0], 1));

    session.send(Action::Restart);
    session.win_as_goats();
    assert_eq!(tally(&session), [2, 0, 0]);
}

#[test]
fn a_loss_that_is_undone_and_won_counts_as_the_win() {
    let mut session = Session::at("tigers=easy");
    session.resign();
    assert_eq!(tally(&session), [0, 0, 1]);
    session.send(Action::Undo);
    session.win_as_goats();
    assert_eq!(tally(&session), [1, 0, 0]);
}

#[test]
fn a_game_with_a_given_position_or_given_moves_does_not_count() {
    let given = format!("tigers=easy&moves={BEFORE_THE_TRAP}");
    let mut continued = Session::at("tigers=easy");
    continued.play("b5");
    continued.follow(&given);
    for mut session in
        [Session::at(&given), Session::at("tigers=easy&fen=TGGGT/GG1GG/G1G1G/GG1GG/T1GGT_g_4_0"), continued]
    {
        session.play("b1");
        assert_eq!(session.current().verdict(), Some(Verdict::Win));
        assert_eq!((tally(&session), session.saved.archive.len()), ([0, 0, 0], 1));
    }
}

#[test]
fn the_archive_keeps_the_last_hundred() {
    let mut session = Session::at("tigers=easy");
    let mut ids = Vec::new();
    for _ in 0..103 {
        session.send(Action::Restart);
        session.play("c3");
        session.resign();
        ids.insert(0, session.current().id);
    }
    assert_eq!(session.saved.archive.iter().map(|game| game.id).collect::<Vec<_>>(), ids[..100]);
    assert_eq!(tally(&session), [0, 0, 103]);
}

#[test]
fn reopening_a_finished_game_leaves_the_current_one_alone() {
    let mut session = Session::at("tigers=easy");
    session.win_as_goats();
    session.send(Action::Restart);
    session.play("c3");
    session.send(Action::Reopen(session.saved.archive[0].id));
    assert!(session.current().is_over() && !session.can_undo());
    session.send(Action::Resume(Shelf::Computer));
    assert_eq!(session.moves(), "c3");
}

#[test]
fn another_tabs_game_is_taken_in_only_where_it_disturbs_nothing() {
    let mut session = Session::at("tigers=easy&moves=c3");
    for link in ["tigers=easy&moves=b2", "moves=d4"] {
        session.send(Action::Sync(Some(Entry::Game(Match { id: 7, ..Session::at(link).current().clone() }))));
    }
    assert_eq!(session.moves(), "c3");
    session.send(Action::Resume(Shelf::Friend));
    assert_eq!(session.moves(), "d4");
}
