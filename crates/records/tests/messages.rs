//! Links and records as they arrive in chats and mail.

use baghchal_records::{Error, SharedGame, read};

const LINK: &str = "https://example.org/#moves=c3,a1-b2";
const TWO: &str = "#moves=c3,a1-b2";
const FOUR: &str = "#moves=c3,a1-b2,d5,b2xd4";

/// Each game of `text` as its link, or as the words of its error.
fn games(text: &str) -> Vec<String> {
    let games = read(text).unwrap_or_else(|error| vec![Err(error)]);
    games
        .iter()
        .map(|game| {
            game.as_ref()
                .map_or_else(ToString::to_string, |found| SharedGame::from(found).to_string())
        })
        .collect()
}

#[track_caller]
fn assert_all_give(texts: &[&str], expected: &[&str]) {
    for text in texts {
        let text = text.replace("LINK", LINK);
        assert_eq!(games(&text), expected, "{text}");
    }
}

#[test]
fn every_reference_message_gives_its_result() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/data/messages.json")).unwrap();
    assert_eq!(cases.len(), 15);
    for case in cases {
        let games = read(case["text"].as_str().unwrap()).unwrap();
        let ends: Vec<_> =
            games.into_iter().map(|game| Some(game.ok()?.game.position().to_string())).collect();
        assert_eq!(ends, [case["final"].as_str().map(str::to_owned)], "{}", case["case"]);
    }
}

#[test]
fn the_words_around_a_link_are_ignored() {
    let texts = [
        "c3 was easy.\nYour move now\nLINK\nNice a1-b2\nd5 is next, I think\n10:31",
        "Your move; LINK",
        "Your move ;) LINK :(",
        "Look (LINK, and hurry",
        "<LINK> or [LINK] 2 days left",
        "[our game](LINK)",
        "[LINK](LINK)",
        "{LINK}",
        "<a href=\"LINK\">our game</a>",
        "*LINK*",
        "LINK🙂🐅",
        "तिम्रो पालो: LINKमा हेर।",
        "LINK, d5 is my plan",
        "LINK d5 is my plan",
        "2. d5 LINK",
        "My move: a1-b2\nLINK\nHurry up\nYours: d5",
        "Your move; https://example.org/#moves=c3,a1-\nb2",
        "[26/12/2026, 10:31] Ram: LINK\n[26/12/2026, 10:32] Sita: nice a1-b2",
        "LINK\nhttps://example.com/sheet?a=b#gid=0",
        "example.org#moves=c3,a1-b2 #baghchal",
        "moves=c3,a1-b2",
        "#moves=c3, a1-b2",
        "#moves=c3 a1-b2",
        "#moves=c3|a1-b2",
    ];
    assert_all_give(&texts, &[TWO]);
}

#[test]
fn the_address_bar_reads_a_link_as_a_message_does() {
    let endings = [
        ".",
        ",",
        "!?",
        ")",
        "),",
        "]",
        "\"",
        "'",
        "_",
        "…",
        "।",
        "%E0%A5%A4",
        "%F0%9F%99%82",
        "%22%3E",
        ",%20your%20move",
        "&fbclid=Ab",
        "&utm_source=a%26b&gclid=1",
        "&amp;",
        "?fbclid=Ab&x=y",
        "?lang=ne",
        ":~:text=goat",
    ];
    for link in [
        TWO,
        "#fen=T3T/5/2G2/5/T3T_t_19_0",
        "#moves=c3&tigers=hard",
        "#moves=c3&result=1-0&you=goats",
    ] {
        for ending in endings {
            let address = format!("https://example.org/?fbclid=Ab{link}{ending}");
            assert_eq!(games(&address), [link], "{address}");
            assert_eq!(
                SharedGame::parse(&address).unwrap().unwrap().to_string(),
                link,
                "{address}"
            );
        }
    }
    for address in ["#_=_", "#utm_source=viber", "#main?fbclid=Ab"] {
        assert_eq!(SharedGame::parse(address), Ok(None), "{address}");
    }
}

#[test]
fn a_misspelt_link_is_named() {
    for (text, part) in
        [("#move=c3", "move"), ("#tiger=hard", "tiger"), ("#moves=c3&fbclid=A&tiger=hard", "tiger")]
    {
        let error = Error::UnknownPart(part.into());
        assert_eq!(
            read(&format!("Look: https://example.org/{text}!")),
            Ok(vec![Err(error.clone())])
        );
        assert_eq!(SharedGame::parse(text), Err(error));
    }
}

#[test]
fn a_link_may_be_wrapped_anywhere_after_its_first_name() {
    let link =
        "#fen=T3T/5/2G2/5/T3T_t_19_0&moves=a1-b2,d5,b2xd4&tigers=hard&repetition=forbid&result=0-1";
    for written in
        [link.to_owned(), link.replace(',', "%2C").replace('/', "%2F"), link.replace('&', "&amp;")]
    {
        for at in "#fen=".len()..written.len() {
            for gap in ["\n", "\r\n> "] {
                let text = format!(
                    "https://example.org/{}{gap}{} Your move",
                    &written[..at],
                    &written[at..]
                );
                assert_eq!(games(&text), [link], "{text}");
            }
        }
    }
}

#[test]
fn a_move_that_may_be_prose_is_refused() {
    for text in ["#moves=c3, a1-b2 is your best", "#moves=c3,\na1-b2 is your best"] {
        assert_eq!(
            games(text),
            ["move 2. \"is\" is not a move: write moves as c3, a1-b2 or a1xc3"],
            "{text}"
        );
    }
}

#[test]
fn every_game_in_a_message_is_found() {
    let texts = [
        "First LINK and then https://example.org/#moves=a3.",
        "1. LINK\n2. https://example.org/#moves=a3",
        "(LINK) (https://example.org/#moves=a3)",
        "LINK\nand on paper\n1. a3",
        "1. c3 a1-b2\n\nAnd the other (https://example.org/#moves=a3)",
        "1. c3 a1-b2 * https://example.org/#moves=a3",
    ];
    assert_all_give(&texts, &[TWO, "#moves=a3"]);
}

#[test]
fn smileys_and_emoji_hide_no_moves() {
    let faces = [
        ":(",
        ":)",
        ";)",
        ";-)",
        ":-(",
        ":'(",
        ":((",
        ":))",
        "=)",
        ">:(",
        "(:",
        ":D",
        ":P",
        ";p",
        ":[",
        ":{",
        ":/",
        ":*",
        "xD",
        "<3",
        "^_^",
        "T_T",
        ":smile:",
        "：（",
        "：）",
        "D:",
        "🙂",
        "👍🏽",
        "❤️",
        "🇳🇵",
        "👨‍👩‍👧",
    ];
    for first in faces {
        for second in faces {
            let text = format!("1. c3 {first} a1-b2\n2. d5 {second} b2xd4 {first}");
            assert_eq!(games(&text), [FOUR], "{text}");
        }
    }
    assert_all_give(&["1. c3;) a1-b2:( 2. d5🙂b2xd4:)", "1. c3 a1-b2 :(2. d5 b2xd4:D"], &[FOUR]);
}

#[test]
fn variations_and_comments_are_left_out() {
    let texts = [
        "1. c3 a1-b2 (2. d4 :) a5-b5 :( 3. a3) 2. d5 b2xd4",
        "1. c3 (well played :) a1-b2 2. d5 (d4 was safe :) b2xd4",
        "1. c3 (a slip; sorry) a1-b2 (2. d4 ; sad :(\na5-b5) 2. d5 b2xd4",
        "1) c3 (1) d4) a1-b2 (as in game 2) d5 b2xd4",
        "1. c3 {a ( and a { are text} a1-b2 2. d5 b2xd4",
        "1. c3 (see https://example.org/#moves=a3) a1-b2 2. d5 b2xd4 * {LINK}",
        "[Site \"LINK\"]\n{from LINK}\n1. c3 a1-b2 2. d5 b2xd4",
        "Our game (the last\n1. c3 a1-b2 2. d5 b2xd4 (",
        "LINK\n2. d5 b2xd4",
        "1. c3 a1-b2 [%clk 0:59] 2. d5 b2xd4",
        "1) c3 (=);a1-b2(: ; see: LINK\n2) d5 b2xd4",
        "1 c3; a1-b2; 2 d5; b2xd4",
    ];
    assert_all_give(&texts, &[FOUR]);
}

#[test]
fn words_after_a_blank_line_are_a_remark_unless_they_may_be_moves() {
    let remarks = [
        "Thanks",
        "धन्यवाद 🙏",
        "Maybe d5 next?",
        "Thanks\nRam\n9800000000",
        "Bye\n\nNice a1-b2",
        "(thanks",
        "Thanks\n10:31",
    ];
    for remark in remarks {
        assert_all_give(
            &[&format!("1. c3 a1-b2\n\n{remark}"), &format!("1. c3 a1-b2 *\n\n{remark}")],
            &[TWO],
        );
    }
    for ending in [
        " thanks",
        "\nThanks",
        "\n\nf6",
        "\n\n2. oops",
        "\n\n5d",
        "\n\n- d5 oops",
        "\n\noops\n\nd5",
        "\n\nGame 2: a3",
    ] {
        let games = read(&format!("1. c3 a1-b2{ending}")).unwrap();
        assert!(matches!(games[..], [Err(Error::NotAMove { .. })]), "{ending}: {games:?}");
    }
}

#[test]
fn an_unclosed_bracket_is_named_and_hides_no_later_game() {
    for bracket in ['{', '('] {
        let error = format!("the \"{bracket}\" on line 1 is never closed");
        for later in [
            "\n\n1. c3 a1-b2",
            "\n\n1. c3 {good} (fine) a1-b2 :)",
            "\n[Date \"?\"]\n1) c3 a1-b2",
            "\nLINK {x}",
        ] {
            assert_all_give(&[&format!("1. a3 {bracket}oops a1-b2 *{later}")], &[&error, TWO]);
        }
        assert_all_give(
            &[&format!("1. c3 {bracket}oops a1-b2\n2. d5 a5-b5 3. a3 {{fine}} e1-d1 :)")],
            &[&error],
        );
    }
    assert_all_give(
        &["1. a3 * {oops\n1. c3 a1-b2"],
        &["#moves=a3", "the \"{\" on line 1 is never closed", TWO],
    );
}

#[test]
fn nesting_has_a_limit() {
    let nested =
        |depth| format!("1. c3\n{}d4{} a1-b2\n1. a3", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(games(&nested(100)), [TWO, "#moves=a3"]);
    for depth in [101, 100_000] {
        assert_eq!(
            games(&nested(depth)),
            ["the variations on line 2 are nested more than 100 deep", "#moves=a3"]
        );
    }
}

#[test]
fn names_and_titles_cannot_change_the_direction_of_writing() {
    let text = "\u{2067}Final\u{2069}\n[Goats \"Ram\u{202E}\u{61C}\"]\n[Tigers \"आचार्\u{200D}य\"]\n1. c3 0-1";
    let record = read(text).unwrap().remove(0).unwrap();
    assert_eq!(record.title.as_deref(), Some("Final"));
    assert_eq!(record.goats.as_deref(), Some("Ram"));
    assert_eq!(record.tigers.as_deref(), Some("आचार्\u{200D}य"));
}
