use baghchal_app::Message::{Fetched, Import};
use baghchal_app::board::Input;
use baghchal_app::dialogs::import;
use baghchal_app::embed::{Content, Embed, Message as ToEmbed};
use baghchal_app::learning::{Download, Files, Grade, Theme};
use baghchal_app::screens::solving::Feedback;
use baghchal_app::storage::settings::Language;
use baghchal_club_app::worksheet::{Lack, Problem, Source, Worksheet};

use crate::tab::Tab;

fn files() -> [Download; 2] {
    let course = Files {
        exercises: include_str!("../../../../data/course/course.tsv").into(),
        language: Language::English,
        texts: include_str!("../../../../data/course/en.txt").into(),
    };
    [
        Download::Puzzles(Some(include_str!("../../../../data/puzzles.tsv").into())),
        Download::Course(Some(course)),
    ]
}

fn problems(tab: &Tab, source: Source, sheets: usize, set: usize) -> Result<Vec<Problem>, Lack> {
    Worksheet { source, sheets, set }
        .problems(&tab.app.game().context)
        .map(|(problems, _)| problems)
}

/// Opens the problem's link, and makes the first move of its answer.
fn assert_code_opens(problem: &Problem) {
    let (mut embed, _) = Embed::open(&problem.link.to_string(), Language::English);
    for file in files() {
        if embed.board().is_none() {
            embed.update(ToEmbed::Fetched(file));
        }
    }
    assert_eq!(embed.board().unwrap().position, problem.position());
    embed.update(ToEmbed::Board(Input::Moved(problem.line[0])));
    let Content::Puzzle(_, solving) = &embed.content else { panic!() };
    assert!(matches!(solving.feedback, Feedback::Right | Feedback::Solved), "{}", problem.link);
}

#[test]
fn every_source_fills_a_sheet_whose_codes_open_its_positions() {
    let mut tab = Tab::new();
    assert_eq!(problems(&tab, Source::Difficulty(Grade::Easy), 1, 0).err(), Some(Lack::Loading));
    files().into_iter().for_each(|file| tab.send(Fetched(file)));
    for theme in Theme::FOR_GOATS.into_iter().chain(Theme::FOR_TIGERS) {
        assert_eq!(problems(&tab, Source::Theme(theme), 1, 0).unwrap().len(), 6, "{theme}");
        let chapter = problems(&tab, Source::Chapter(theme), 1, 0).unwrap();
        assert!((5..=6).contains(&chapter.len()), "{theme}");
        assert_code_opens(&chapter[0]);
    }
    let [first, second] =
        [0, 1].map(|set| problems(&tab, Source::Difficulty(Grade::Hard), 2, set).unwrap());
    assert_eq!(second.len(), 12);
    assert!(first.iter().all(|one| second.iter().all(|other| one.link != other.link)));
    assert_code_opens(&second[11]);
}

#[test]
fn a_study_gives_the_moves_that_have_a_comment_or_a_variation() {
    let mut tab = Tab::new();
    let record = "[View \"analysis\"]\n1. c1 (1. c3) a5-b4 2. a3 {The edge} e5-d4 *";
    tab.send(Import(import::Message::Read(record.into())));
    let id = tab.app.game().context.saved.studies().next().unwrap().id;
    let found = problems(&tab, Source::Study(id), 1, 0).unwrap();
    let answers: Vec<_> =
        found.iter().map(|one| (one.line[0].to_string(), one.remark.as_str())).collect();
    assert_eq!(answers, [("c1".into(), ""), ("a3".into(), "The edge")]);
    found.iter().for_each(assert_code_opens);
    assert_eq!(problems(&tab, Source::Study(id + 1), 1, 0).err(), Some(Lack::NoPositions));
}
