//! Any file is read or refused, what comes out is safe to show, and each game, study and diagram
//! reads the same once written.
#![no_main]

use baghchal::Point;
use baghchal_records::{
    Diagram, End, NodeId, Record, SharedGame, Tree, decode, find_diagram, read,
};

fn assert_safe_to_show(text: &str) {
    let changes_direction = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    assert!(!text.contains(|c: char| c.is_control() || changes_direction(c)), "{text:?}");
}

fn assert_tree_comes_back(tree: &Tree, about: &Record) {
    let games = read(&tree.to_record(about)).unwrap();
    let [Ok(found)] = &games[..] else { panic!("{games:?}") };
    assert_eq!(found.tree.clone().unwrap_or_else(|| Ok(Tree::new(&found.game))).as_ref(), Ok(tree));
}

fn assert_diagram_comes_back(diagram: Diagram) {
    let sign = |point| match (diagram.tigers.contains(point), diagram.goats.contains(point)) {
        (true, _) => 'T',
        (_, true) => 'G',
        _ => '.',
    };
    let row = |rank| {
        (0..5).filter_map(|file| Point::new(file, rank)).map(sign).collect::<String>() + "\n"
    };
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
    for game in read(&text).unwrap_or_else(|error| vec![Err(error)]) {
        let record = match game {
            Ok(record) => record,
            Err(error) => {
                assert_safe_to_show(&error.to_string());
                continue;
            }
        };
        for text in
            [&record.goats, &record.tigers, &record.date, &record.title].into_iter().flatten()
        {
            assert_safe_to_show(text);
        }
        // These are not written.
        let mut written = record.clone();
        written.title = None;
        written.analysis = false;
        written.tree = None;
        written.link = None;
        assert_eq!(read(&record.to_string()), Ok(vec![Ok(written)]));
        match &record.tree {
            Some(Ok(tree)) => assert_tree_comes_back(tree, &record),
            Some(Err(error)) => assert_safe_to_show(&error.to_string()),
            None => {}
        }
        let mut shared = SharedGame::from(&record);
        // The other ends follow from the result, and are not written.
        shared.end = shared.end.filter(|&end| end == End::Time);
        assert_eq!(SharedGame::parse(&shared.to_string()), Ok(Some(shared)));
    }
});
