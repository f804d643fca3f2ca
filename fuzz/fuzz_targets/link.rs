//! Any address is read or refused, in the address bar just as in a message, and what is read can be
//! written again.
#![no_main]

use baghchal_records::{End, Error, SharedGame, read};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let address = format!("https://example.org/#{fragment}");
    let parsed = SharedGame::parse(&address);
    match parsed {
        Ok(Some(shared)) => {
            let mut written = shared.clone();
            // The other ends follow from the result, and are not written.
            written.end = shared.end.filter(|&end| end == End::Time);
            assert_eq!(SharedGame::parse(&shared.to_string()), Ok(Some(written)));
            // A browser escapes these characters, and in a message they may begin another game.
            if fragment.bytes().all(|byte| byte.is_ascii_graphic() && !b"#\"<>`[{".contains(&byte))
            {
                let games = read(&address);
                // In a message, an id alone is taken for another site's link.
                if games == Err(Error::NoGame)
                    && shared.id.is_some()
                    && shared.link.game == Default::default()
                {
                    return;
                }
                let games = games.expect("a link is a game");
                assert_eq!(games[0].as_ref().map(SharedGame::from), Ok(shared));
            }
        }
        Ok(None) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
