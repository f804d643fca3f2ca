//! Links, as the page meets them.

use baghchal::{Level, Position, Repetition};
use baghchal_records::{Error, Link, LinkPart, Player};

fn link(text: &str) -> Link {
    Link::parse(text).unwrap().unwrap()
}

#[test]
fn every_part_is_optional() {
    let link = link("#tigers=hard");
    assert_eq!(link.game.position(), Position::START);
    assert_eq!(link.game.repetition(), Repetition::Draw);
    assert_eq!((link.goats, link.tigers), (Player::Human, Player::Computer(Level::Hard)));
    assert_eq!(link.to_string(), "#fen=T3T/5/5/5/T3T_g_20_0&tigers=hard");
}

#[test]
fn encoded_forms_read_the_same() {
    let plain = "#fen=T3T/5/2G2/5/T3T_t_19_0&moves=a1-b2,d5&goats=easy&repetition=forbid";
    assert_eq!(link(plain).to_string(), plain);
    for text in [
        "#fen=T3T%2F5%2F2G2%2F5%2FT3T%20t%2019%200&moves=a1%2Db2%2Cd5&goats=easy&repetition=forbid",
        "#fen%3DT3T/5/2G2/5/T3T+t+19+0%26moves%3Da1%E2%80%93b2,d5%26goats=easy&repetition=forbid",
        "https://example.org/?a=b#repetition=FORBID&goats=Easy&moves=A1-B2,D5,&fen=T3T/5/2G2/5/T3T_t_19_0&",
    ] {
        assert_eq!(link(text), link(plain), "{text}");
    }
}

#[test]
fn a_plain_anchor_is_no_link() {
    for text in ["", "#", "#main"] {
        assert_eq!(Link::parse(text), Ok(None));
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (text, error) in [
        ("#goats=hard&tigers=easy", Error::NoHuman),
        ("#tigers=expert", Error::Player("expert".into())),
        ("#repetition=", Error::Repetition(String::new())),
        ("#move=c3", Error::UnknownPart("move".into())),
        ("#moves=c3&moves=c4", Error::RepeatedPart(LinkPart::Moves)),
        ("#fen=T3T/5/5/5/T3T_g_20_0_0", Error::PositionFields("T3T/5/5/5/T3T_g_20_0_0".into())),
    ] {
        assert_eq!(Link::parse(text), Err(error));
    }
    assert!(matches!(Link::parse("#moves=c3,c3"), Err(Error::Illegal { .. })));
    assert!(matches!(Link::parse("#moves=c3,%zz"), Err(Error::NotAMove { .. })));
    assert!(matches!(Link::parse("#fen=T3T/5/5/5/T4_g_20_0"), Err(Error::Position { .. })));
}
