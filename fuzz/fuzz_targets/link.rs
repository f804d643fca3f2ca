//! Any address is read or refused, in the address bar just as in a message, and what is read can be written again.
#![no_main]

use baghchal_records::{Link, SharedGame, find_games};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let address = format!("https://example.org/#{fragment}");
    let parsed = SharedGame::parse(&address);
    assert_eq!(Link::parse(&address).ok(), parsed.clone().ok().map(|shared| shared.map(|shared| shared.link)));
    match parsed {
        Ok(Some(shared)) => {
            assert_eq!(SharedGame::parse(&shared.to_string()), Ok(Some(shared.clone())));
            // A browser escapes these characters, and in a message they may begin another game.
            if fragment.bytes().all(|byte| byte.is_ascii_graphic() && !b"#\"<>`[{".contains(&byte)) {
                let games = find_games(&address).expect("a link is a game");
                assert_eq!(games[0].as_ref().map(SharedGame::from), Ok(shared));
            }
        }
        Ok(None) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
