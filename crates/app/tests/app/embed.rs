use baghchal_app::Effect;
use baghchal_app::board::{Input, Step};
use baghchal_app::embed::{Content, Embed, Message};
use baghchal_app::learning::{Download, PuzzleLink};
use baghchal_app::notice::Notice;
use baghchal_app::screens::solving::Feedback;
use baghchal_app::storage::settings::Language;

use crate::browser::{PUZZLES, moves};

fn open(link: &str) -> (Embed, Vec<Effect>) {
    Embed::open(link, Language::English)
}

fn shown(embed: &Embed) -> String {
    let board = embed.board().unwrap();
    format!("{} {}", board.position, board.result)
}

fn play(embed: &mut Embed, text: &str) {
    embed.update(Message::Board(Input::Moved(text.parse().unwrap())));
}

fn feedback(embed: &Embed) -> &Feedback {
    let Content::Puzzle(_, solving) = &embed.content else { panic!("there is no puzzle") };
    &solving.feedback
}

#[test]
fn a_game_can_be_stepped_through_and_moves_tried_without_losing_it() {
    let (mut embed, effects) = open("#moves=b1,a1xc1,c3&result=1-0&tigers=master&view=analysis");
    let end = "T3T/5/2G2/5/2T1T t 18 1 1-0";
    assert_eq!((shown(&embed), effects), (end.into(), Vec::new()));
    embed.update(Message::Step(Step::To(1)));
    assert!(embed.board().unwrap().marks.threatened.is_empty());
    play(&mut embed, "a5-b5");
    play(&mut embed, "c1");
    embed.update(Message::Step(Step::Previous));
    assert_eq!(shown(&embed), "1T2T/5/5/5/TG2T g 19 0 *");
    embed.update(Message::Step(Step::Next));
    assert_eq!(shown(&embed), "T3T/5/5/5/2T1T g 19 1 *");
    play(&mut embed, "c3");
    assert_eq!(shown(&embed), end);
}

#[test]
fn a_puzzle_with_its_answer_in_the_link_fetches_nothing() {
    let link = PuzzleLink::with_answer(baghchal::Position::START, &moves("c1 a3")).unwrap();
    let (mut embed, effects) = open(&format!("{link}&lang=en"));
    assert!(effects.iter().all(|effect| matches!(effect, Effect::Announce(_))), "{effects:?}");
    let mut other = embed.clone();
    play(&mut embed, "c1");
    play(&mut other, "b1");
    assert!(matches!((feedback(&embed), feedback(&other)), (Feedback::Solved, Feedback::Wrong(_))));
}

#[test]
fn one_of_the_games_puzzles_fetches_only_their_file() {
    let row: Vec<&str> = PUZZLES.lines().nth(1).unwrap().split('\t').collect();
    let (mut embed, effects) = open(&format!("#puzzle={}", row[0].replace(' ', "_")));
    assert_eq!(effects, [Effect::FetchPuzzles]);
    let mut offline = embed.clone();
    offline.update(Message::Fetched(Download::Puzzles(None)));
    assert!(matches!(offline.content, Content::NotFetched));
    embed.update(Message::Fetched(Download::Puzzles(Some(PUZZLES.into()))));
    play(&mut embed, row[1]);
    assert_eq!(feedback(&embed), &Feedback::Solved);
}

#[test]
fn a_bad_link_shows_its_cause_and_no_board() {
    let start = "#puzzle=T3T/5/5/5/T3T_g_20_0";
    for answer in ["0", "zz", "1fffff", "200000"] {
        let (embed, _) = open(&format!("{start}&answer={answer}"));
        assert!(matches!(embed.content, Content::BadLink(Notice::BadAnswer)), "{answer}");
    }
    let (embed, _) = open("#moves=c3,c3");
    assert!(
        matches!(embed.content, Content::BadLink(Notice::BadLink(_))) && embed.board().is_none()
    );
}
