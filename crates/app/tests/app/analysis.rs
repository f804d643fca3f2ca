use baghchal::{Level, Side, Value};
use baghchal_app::Message;
use baghchal_app::board::Step;
use baghchal_app::dialogs::new_game::Choice;
use baghchal_app::engines::{Role, Signal, Source, Trouble};
use baghchal_app::navigation::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::analysis::Message::{
    Branch, Comment, Delete, FollowBest, Promote, Restore, Retry,
};
use baghchal_app::screens::analysis::{self, Analysis};
use baghchal_app::storage::settings::Setting;

use crate::browser::{Tab, moves, written};
use crate::worker::{ask, master};

pub const SACRIFICE: &str = "GTGGG/TGGGG/GGTGG/GG1TG/GGGGG_g_0_0";

impl Tab {
    pub fn analysing() -> Self {
        let mut tab = Self::new();
        tab.send(Message::Go(Route::Analyse(Box::default())));
        tab
    }

    pub fn analysis(&self) -> &Analysis {
        let Screen::Analysis(analysis) = &self.screen else {
            panic!("the analysis board is not open")
        };
        analysis
    }

    pub fn tell(&mut self, message: analysis::Message) {
        self.send(message.into());
    }

    pub fn step(&mut self, step: Step) {
        self.send(Message::Step(step));
    }

    /// The study's moves, as its record has them.
    pub fn study(&self) -> String {
        let lines = self
            .analysis()
            .study
            .record()
            .lines()
            .filter(|line| !line.starts_with('[') && !line.is_empty());
        lines.collect::<Vec<_>>().join(" ")
    }

    pub fn shown(&self) -> String {
        written(self.analysis().game.moves())
    }
}

#[test]
fn a_different_move_starts_a_variation_which_can_be_promoted_deleted_and_restored() {
    let mut tab = Tab::analysing();
    tab.play("c1 a1-b2 d1");
    tab.step(Step::To(1));
    tab.play("a1-b1");
    tab.tell(Comment("Too passive ".into()));
    let with_variation = tab.study();
    assert_eq!(with_variation, "1. c1 a1-b2 (1... a1-b1 {Too passive}) 2. d1 *");
    let listed = &tab.analysis().move_list().plies[1];
    assert_eq!(
        (listed.is_aside, listed.has_comment, &listed.branches),
        (true, true, &moves("a1-b2"))
    );

    tab.tell(Delete);
    assert_eq!((tab.study(), tab.shown()), ("1. c1 a1-b2 2. d1 *".into(), "c1".into()));
    tab.tell(Restore);
    assert_eq!((tab.study(), tab.shown()), (with_variation, "c1 a1-b1".into()));
    tab.tell(Promote);
    assert_eq!(tab.study(), "1. c1 a1-b1 {Too passive} (1... a1-b2 2. d1) *");
    tab.tell(Branch(1, moves("a1-b2")[0]));
    tab.step(Step::Last);
    assert_eq!(tab.shown(), "c1 a1-b2 d1");
}

#[test]
fn every_moves_value_is_the_reference_one() {
    let mut service = master();
    for row in
        include_str!("../../../../tests/data/solved-positions.tsv").lines().skip(1).step_by(300)
    {
        let [fen, _, wins, draws, losses] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut tab = Tab::at(&format!("fen={}&view=analysis", fen.replace(' ', "_")));
        tab.work(&mut service);
        let marks = tab.board().marks.values;
        let listed = tab.analysis().candidates(true);
        assert_eq!(
            marks,
            listed.iter().map(|candidate| (candidate.played, candidate.value)).collect::<Vec<_>>()
        );
        assert_eq!(marks.len(), tab.board().moves.len());
        let shaded = tab.board().marks.chances.into_iter().map(|(played, _)| played);
        let drawn = marks.iter().filter(|(_, value)| *value == Some(Value::Draw));
        assert!(shaded.eq(drawn.map(|&(played, _)| played)), "{fen}");
        for (played, value) in marks {
            let column = [(Value::Win, wins), (Value::Draw, draws), (Value::Loss, losses)];
            let expected = column
                .into_iter()
                .find(|(_, all)| all.split(' ').any(|one| one == played.to_string()));
            assert_eq!(value, expected.map(|(value, _)| value), "{played} in {fen}");
        }
    }
}

#[test]
fn the_board_never_waits_and_a_late_answer_is_not_shown_for_another_position() {
    let mut tab = Tab::at(&format!("fen={SACRIFICE}&view=analysis"));
    let mut service = master();
    let (_, _, request) = tab.request().unwrap();
    tab.play("b2-c2");
    tab.answer(ask(&mut service, &request));
    assert_eq!((tab.shown().as_str(), tab.board().marks.values), ("b2-c2", vec![]));
    tab.step(Step::Previous);
    assert!(tab.board().marks.values.contains(&(moves("b2-c2")[0], Some(Value::Win))));
}

#[test]
fn the_best_line_can_be_followed_to_its_end_and_hidden_values_give_nothing_away() {
    let mut tab = Tab::at(&format!("fen={SACRIFICE}&view=analysis"));
    tab.work(&mut master());
    let distance = tab.analysis().values().unwrap().distance.unwrap();
    tab.send(Message::Set(Setting::Values(false)));
    let listed = tab.analysis().candidates(false);
    assert_eq!(
        listed.iter().map(|candidate| candidate.played).collect::<Vec<_>>(),
        tab.board().moves
    );
    assert!(
        listed.iter().all(|candidate| candidate.value.is_none())
            && tab.board().marks.values.is_empty()
    );
    tab.tell(FollowBest(99));
    assert!(tab.shown().starts_with("b2-c2") && tab.analysis().index >= distance.moves.into());
    assert!(tab.board().arrows.is_empty());
}

#[test]
fn only_a_link_starts_the_download_by_itself_and_only_once() {
    let mut tab = Tab::analysing();
    tab.work_without_data();
    assert_eq!((tab.analysis().lacks_data(), tab.context.download), (true, None));

    let mut tab = Tab::at("moves=c3&view=analysis");
    tab.send(Message::Worker(Role::Master, Signal::Absent));
    assert_eq!(
        (tab.context.download, &tab.sources[..]),
        (Some(0), &[Source::Kept, Source::ForPlayer][..])
    );
    tab.send(Message::CancelDownload);
    tab.play("a1-b2");
    tab.work_without_data();
    assert_eq!(
        (tab.context.download, tab.sources.len(), tab.shown().as_str()),
        (None, 2, "c3 a1-b2")
    );
}

#[test]
fn a_worker_that_fails_is_tried_again_only_when_the_player_asks() {
    let mut tab = Tab::analysing();
    tab.send(Message::Worker(Role::Master, Signal::Broken(Trouble::Failed)));
    tab.play("c3");
    assert_eq!((tab.analysis().source, tab.workers.len()), (analysis::Source::Failed, 0));
    tab.tell(Retry);
    assert!(tab.request().is_some());
}

#[test]
fn play_goes_on_from_a_variation_against_anyone_and_is_not_scored() {
    let mut tab = Tab::at("moves=c3,a1-b2&view=analysis");
    tab.step(Step::First);
    tab.play("c1");
    tab.start_with(&[Choice::Side(Side::Goats), Choice::Level(Level::Hard)]);
    assert_eq!(
        (tab.game().link().to_string().as_str(), tab.game().counts),
        ("#moves=c1&tigers=hard", false)
    );
}

#[test]
fn analysing_a_game_leaves_the_game_alone_and_back_returns_to_it() {
    let mut tab = Tab::at("moves=c3,a1-b2,d5");
    tab.send(Message::Go(tab.play_screen().analysis_after(1)));
    tab.play("a1-b1");
    tab.send(Message::Back);
    tab.play("b2xd4");
    assert_eq!(tab.moves(), "c3 a1-b2 d5 b2xd4");
    tab.send(Message::Go(tab.play_screen().analysis_after(4)));
    assert_eq!(tab.study(), "1. c3 a1-b2 (1... a1-b1) 2. d5 b2xd4 *");
    assert!(!tab.analysis().can_delete());
}

#[test]
fn an_estimate_that_is_under_way_as_the_download_ends_gives_way_to_the_exact_answer() {
    use baghchal_app::engines::{Role, Signal};

    use crate::browser::Worker;

    let mut tab = Tab::at("view=analysis");
    tab.send(Message::StartDownload);
    tab.play("b1");
    tab.workers.insert(Role::Computer, Worker::Idle);
    tab.send(Message::Worker(Role::Computer, Signal::Ready));
    assert!(matches!(tab.workers[&Role::Computer], Worker::Asked(..)));
    tab.work(&mut crate::worker::master());
    assert!(
        !tab.workers.contains_key(&Role::Computer)
            && tab.analysis().explanation().unwrap().before.is_some()
    );
}
