//! The computer player of `baghchal`.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::rc::Rc;
use std::str::FromStr;

use baghchal::{
    Engine, Game, Host, Knowledge, KnowledgeError, Level, Limits, Move, NotationError, Report, Score, SearchError,
};

use crate::support::{Auto, Data, StoppedClock, game};

// The traits that each type implements.
const _: () = {
    implement!(Level: Data + Copy + Ord + Hash + Display + FromStr<Err = NotationError>);
    implement!(Limits, Report, Score: Data + Copy);
    implement!(Limits: Default);
    implement!(Engine: Default + Send + Unpin + 'static);
    implement!(Knowledge: Auto);
    implement!(SearchError, KnowledgeError: Data + Copy + Error);
};

// The signatures of functions, and the types of fields.
const _: () = {
    let _: fn() -> Engine = Engine::new;
    let _: fn(&mut Engine, Knowledge) = Engine::set_knowledge;
    let _: fn(&mut Engine, &Game, Level, Limits, u64, &mut dyn Host) -> Result<Report, SearchError> = Engine::search;
    let _: fn(Cow<'static, [u8]>) -> Result<Knowledge, KnowledgeError> = Knowledge::from_bytes;

    let _: fn() -> Limits = Limits::unlimited;
    let _: fn(Limits, u32) -> Limits = Limits::with_depth;
    let _: [fn(Limits, u64) -> Limits; 2] = [Limits::with_nodes, Limits::with_millis];

    let _: fn(&Report) -> Move = Report::best_move;
    let _: fn(&Report) -> &[Move] = Report::line;

    let _: [fn(i32) -> Score; 2] = [Score::Estimate, Score::Mate];
    let _: fn(u32) -> KnowledgeError = KnowledgeError::Version;
    let _: [KnowledgeError; 2] = [KnowledgeError::Unrecognised, KnowledgeError::Damaged];
    let _: [SearchError; 2] = [SearchError::GameOver, SearchError::NoKnowledge];
};

const LIMITS: Limits = Limits::unlimited().with_depth(3).with_nodes(10_000).with_millis(1000);

const fn figures(report: &Report) -> (u32, u64, Score) {
    (report.depth(), report.nodes(), report.score())
}

/// A host with every method. It borrows, and it cannot be sent to another thread.
struct Listener<'a> {
    reports: &'a mut Vec<Rc<Report>>,
}

impl Host for Listener<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }

    fn should_stop(&mut self) -> bool {
        self.reports.len() == 2
    }

    fn report(&mut self, report: &Report) {
        self.reports.push(Rc::new(*report));
    }
}

#[test]
fn levels_keep_their_variants_names_and_order() {
    let levels = [Level::Easy, Level::Normal, Level::Hard, Level::Master];
    assert!(levels.is_sorted());
    for level in levels {
        let expected = match level {
            Level::Easy => (0, "easy"),
            Level::Normal => (1, "normal"),
            Level::Hard => (2, "hard"),
            Level::Master => (3, "master"),
        };
        assert_eq!((level as u8, level.to_string().as_str()), expected);
        assert_eq!(expected.1.parse(), Ok(level));
    }
}

#[test]
fn a_host_hears_of_each_iteration_and_can_stop_the_search() {
    let mut reports = Vec::new();
    let mut listener = Listener { reports: &mut reports };
    let report = Engine::new().search(&game("b2"), Level::Hard, LIMITS, 1, &mut listener).unwrap();
    assert_eq!(report.best_move().to_string(), "a1xc3");
    assert!(matches!(figures(&report), (2, 1.., Score::Estimate(1..))), "{report:?}");
    assert_eq!(reports.len(), 2);
}

#[test]
fn master_plays_once_it_has_its_data() {
    let mut engine = Engine::new();
    let search = |engine: &mut Engine| engine.search(&game("c1"), Level::Master, LIMITS, 1, &mut StoppedClock);
    assert_eq!(search(&mut engine), Err(SearchError::NoKnowledge));

    let data = include_bytes!("../../../../data/master.bin");
    engine.set_knowledge(Knowledge::from_bytes(data.into()).unwrap());
    assert_eq!(search(&mut engine).map(|report| report.score()), Ok(Score::Draw));
}
