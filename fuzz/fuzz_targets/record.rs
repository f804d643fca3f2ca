//! Any file is read or refused, what comes out is safe to show, and each game, study and diagram reads the same once
//! written.
#![no_main]

use baghchal::Point;
use baghchal_records::{Diagram, NodeId, Record, SharedGame, Tree, decode, find_diagram, find_games};

fn assert_safe_to_show(text: &str) {
    let changes_direction = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    assert!(!text.contains(|c: char| c.is_control() || changes_direction(c)), "{text:?}");
}

fn assert_tree_comes_back(tree: &Tree, about: &Record) {
    let games = find_games(&tree.to_record(about)).unwrap();
    let [Ok(found)] = &games[..] else { panic!("{games:?}") };
    assert_eq!(found.tree.clone().unwrap_or_else(|| Ok(Tree::new(&found.record.game))).as_ref(), Ok(tree));
}

fn assert_diagram_comes_back(diagram: Diagram) {
    let sign = |point| match (diagram.tigers.contains(point), diagram.goats.contains(point)) {
        (true, _) => 'T',
        (_, true) => 'G',
        _ => '.',
    };
    let row = |rank| (0..5).filter_map(|file| Point::new(file, rank)).map(sign).collect::<String>() + "\n";
    let again = find_diagram(&(0..5).rev().map(row).collect::<String>()).unwrap().unwrap();
    assert_eq!((again.tigers, again.goats), (diagram.tigers, diagram.goats));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    match find_diagram(&text) {
        Ok(diagram) => diagram.into_iter().for_each(assert_diagram_comes_back),
        Err(error) => assert_safe_to_show(&error.to_string()),
    }
    let mut commented = Tree::new(&Default::default());
    if commented.set_comment(NodeId::ROOT, &text).is_ok() {
        assert_tree_comes_back(&commented, &Record::new(Default::default()));
    }
    for game in find_games(&text).unwrap_or_else(|error| vec![Err(error)]) {
        let found = match game {
            Ok(found) => found,
            Err(error) => {
                assert_safe_to_show(&error.to_string());
                continue;
            }
        };
        let record = &found.record;
        for text in [&record.goats, &record.tigers, &record.date, &record.title].into_iter().flatten() {
            assert_safe_to_show(text);
        }
        // A title is not written.
        let written = Record { title: None, ..record.clone() };
        assert_eq!(baghchal_records::read(&record.to_string()), Ok(vec![Ok(written)]));
        match &found.tree {
            Some(Ok(tree)) => assert_tree_comes_back(tree, record),
            Some(Err(error)) => assert_safe_to_show(&error.to_string()),
            None => {}
        }
        let shared = SharedGame::from(&found);
        assert_eq!(SharedGame::parse(&shared.to_string()), Ok(Some(shared)));
    }
});
