//! Any file is read or refused, what comes out is safe to show, and each game reads the same once written.
#![no_main]

use baghchal_records::{Record, SharedGame, decode, find_games};

fn assert_safe_to_show(text: &str) {
    let changes_direction = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    assert!(!text.contains(|c: char| c.is_control() || changes_direction(c)), "{text:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in find_games(&decode(bytes)).unwrap_or_else(|error| vec![Err(error)]) {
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
        let shared = SharedGame::from(&found);
        assert_eq!(SharedGame::parse(&shared.to_string()), Ok(Some(shared)));
    }
});
