use baghchal::{Point, Position, PositionError, Side};
use baghchal_app::Message;
use baghchal_app::board::Input;
use baghchal_app::dialogs::import::Problem;
use baghchal_app::navigation::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::editor::Message::{
    Clear, FinishTyping, Hold, Redo, SetCaptured, SetTurn, Type, Undo,
};
use baghchal_app::screens::editor::{self, Editor};

use crate::browser::Tab;

fn editing() -> Tab {
    let mut tab = Tab::analysing();
    tab.send(Message::Go(Route::Editor(Position::START.into())));
    tab
}

fn editor(tab: &Tab) -> &Editor {
    let Screen::Editor(editor) = &tab.screen else { panic!("the editor is not open") };
    editor
}

fn press(tab: &mut Tab, message: editor::Message) {
    tab.send(message.into());
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn tap(tab: &mut Tab, points: &str) {
    points.split(' ').for_each(|name| tab.send(Message::Board(Input::Tapped(point(name)))));
}

#[test]
fn pieces_are_put_down_dragged_and_removed_and_the_goats_in_hand_follow() {
    let mut tab = editing();
    tap(&mut tab, "c3 b2 d4 b2");
    tab.send(Message::Board(Input::Dragged(point("a1"), Some(point("b2")))));
    tab.send(Message::Board(Input::Dragged(point("d4"), None)));
    press(&mut tab, SetTurn(Side::Tigers));
    press(&mut tab, SetCaptured(2));
    assert_eq!(editor(&tab).text(), "T3T/5/2G2/1T3/4T t 17 2");
    press(&mut tab, Clear);
    for message in [Undo, Undo, Redo] {
        press(&mut tab, message);
    }
    assert_eq!(editor(&tab).new_game().unwrap().position().to_string(), "T3T/5/2G2/1T3/4T t 17 2");
}

#[test]
fn an_impossible_position_has_its_cause_opens_nothing_and_outlasts_a_reload() {
    let mut tab = editing();
    press(&mut tab, Hold(Some(Side::Tigers)));
    tap(&mut tab, "c3");
    tab.reload();
    assert_eq!(
        (editor(&tab).setup.position(), tab.screen.continuation()),
        (Err(PositionError::TigerCount(5)), None)
    );
    press(&mut tab, Type("TGGGT/GGGGG/GGGGG/GGGG1/TGGGT g 0 1".into()));
    assert_eq!(editor(&tab).setup.position(), Err(PositionError::GoatTotal(21)));
}

#[test]
fn typing_is_left_alone_until_it_is_finished_and_bad_text_changes_nothing() {
    let mut tab = editing();
    press(&mut tab, Type("T3T/5/2G2/5/T3T".into()));
    assert_eq!(
        (editor(&tab).text().as_str(), tab.board().position.at(point("c3"))),
        ("T3T/5/2G2/5/T3T", Some(Side::Goats))
    );
    press(&mut tab, FinishTyping);
    assert_eq!(editor(&tab).text(), "T3T/5/2G2/5/T3T g 19 0");
    let before = tab.board();
    for bad in ["T3T/5/5/T3T g 20 0", "hello"] {
        press(&mut tab, Type(bad.into()));
        press(&mut tab, FinishTyping);
        assert_eq!(
            (editor(&tab).text().as_str(), editor(&tab).unread.is_some(), tab.board()),
            (bad, true, before.clone())
        );
    }
}

#[test]
fn a_wrong_count_in_hand_is_mended_and_named() {
    let mut tab = editing();
    for (text, is_named) in [("T3T/5/2G2/5/T3T g 20 0", true), ("T3T/5/2G2/5/T3T_g_19_0", false)] {
        press(&mut tab, Type(text.into()));
        assert_eq!(
            (editor(&tab).setup.to_string().as_str(), editor(&tab).unread.is_some()),
            ("T3T/5/2G2/5/T3T g 19 0", is_named)
        );
    }
}

#[test]
fn the_import_takes_rows_and_diagrams_to_the_editor_and_names_what_is_unclear() {
    for text in
        ["T3T/5/2G2/5/T3T", "T . . . T\r\n. . . . .\r\n. . G . .\r\n. . . . .\r\nT . . . T\r\n"]
    {
        let mut tab = Tab::new();
        tab.paste(text);
        assert_eq!(editor(&tab).text(), "T3T/5/2G2/5/T3T g 19 0");
    }
    let mut tab = Tab::new();
    tab.paste("T...T\n.....\n..G..\nT...T");
    assert_eq!(tab.import.problem, Some(Problem::Text(baghchal_records::Error::DiagramRows(4))));
}

#[test]
fn going_to_and_fro_between_the_editor_and_analysis_never_piles_up_screens() {
    let mut tab = editing();
    for _ in 0..3 {
        tap(&mut tab, "c3");
        tab.send(Message::Go(Route::Analyse(editor(&tab).new_game().unwrap().into())));
        tab.send(Message::Go(Route::Editor(tab.board().position)));
    }
    assert_eq!(tab.depth, 2);
    tab.send(Message::Back);
    assert_eq!(tab.board().position.to_string(), "T3T/5/2G2/5/T3T g 19 0");
}

#[test]
fn a_position_that_is_set_up_and_analysed_is_kept_once() {
    let fen = "T3T/5/2G2/1G3/T3T g 18 0";
    let mut tab = Tab::new();
    tab.paste("T3T/5/2G2/1G3/T3T");
    for _ in 0..2 {
        tab.send(baghchal_app::screens::editor::Message::Analyse.into());
        tab.send(Message::Back);
    }
    tab.send(Message::Back);
    let saved = tab.browser.saved();
    let kept: Vec<_> =
        saved.studies().map(|study| study.content().unwrap().position().to_string()).collect();
    assert_eq!(kept, [fen]);
}
