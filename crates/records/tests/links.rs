//! Links, as the page meets them.

use baghchal::{Level, Position, Repetition, Rung, Side};
use baghchal_records::{Error, GameResult, Link, LinkPart, Player, ReadError, SharedGame, find_games};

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

#[test]
fn a_link_carries_a_result_and_the_receivers_side() {
    let text = "#moves=c3,a1-b2&result=1/2-1/2&you=goats";
    let shared = SharedGame::parse(text).unwrap().unwrap();
    assert_eq!((shared.declared, shared.you), (Some(GameResult::Drawn), Some(Side::Goats)));
    assert_eq!(shared.to_string(), text);
    assert_eq!(link(text), shared.link);
    assert_eq!(SharedGame::from(find_games(text).unwrap()[0].as_ref().unwrap()), shared);
}

#[test]
fn the_board_decides_the_result_and_the_computer_has_no_receiver() {
    let text = "#fen=T3T/5/2G2/1T3/4T_t_15_4&moves=b2xd4&goats=easy&result=1-0&you=tigers";
    assert_eq!(SharedGame::parse(text), Ok(Some(SharedGame::new(link(text)))));
}

#[test]
fn a_bad_result_or_side_is_named() {
    assert_eq!(SharedGame::parse("#result=2-0"), Err(ReadError::Result("2-0".into())));
    assert_eq!(SharedGame::parse("#result=1-0&result=0-1"), Err(ReadError::Result("1-0, 0-1".into())));
    assert_eq!(SharedGame::parse("#you=cats"), Err(ReadError::You("cats".into())));
    assert_eq!(Link::parse("#you=cats"), Err(Error::UnknownPart("you=cats".into())));
}

#[test]
fn a_link_may_ask_for_the_analysis_board() {
    let text = "#moves=c3,a1-b2&view=analysis";
    let shared = SharedGame::parse(text).unwrap().unwrap();
    assert!(shared.analysis && !SharedGame::new(link(text)).analysis);
    assert_eq!(shared.to_string(), text);
    for message in [
        "Look: https://example.org/#VIEW=Analysis&moves=c3,a1-b2.",
        "https://example.org/#moves=c3,a1-b2&view=ana\nlysis&fbclid=1",
        "#moves%3Dc3%2Ca1-b2%26view%3Danalysis",
    ] {
        assert_eq!(SharedGame::from(find_games(message).unwrap()[0].as_ref().unwrap()), shared, "{message}");
    }
    assert!(find_games("#view=analysis").unwrap()[0].as_ref().unwrap().analysis);
}

#[test]
fn a_bad_view_is_named_and_another_sites_is_prose() {
    assert_eq!(SharedGame::parse("#moves=c3&view=analyse"), Err(ReadError::View("analyse".into())));
    assert_eq!(SharedGame::parse("#view=analysis&view=analysis"), Err(ReadError::View("analysis, analysis".into())));
    assert_eq!(Link::parse("#view=board"), Err(Error::UnknownPart("view=board".into())));
    assert_eq!(find_games("https://example.com/rules.pdf#view=fit"), Err(Error::NoGame.into()));
}

#[test]
fn every_rung_travels_in_a_link_and_in_a_record() {
    for (rung, side) in Rung::ALL.into_iter().flat_map(|rung| [(rung, Side::Goats), (rung, Side::Tigers)]) {
        let text = format!("#moves=c3&{side}=Rung{}", rung.number());
        let shared = SharedGame::parse(&text).unwrap().unwrap();
        assert_eq!(shared.to_string(), format!("#moves=c3&{side}={rung}"));
        assert_eq!(shared.rung.is_none(), rung.level().is_some());

        let found = find_games(&format!("Try this: https://example.org/{text}.")).unwrap().remove(0).unwrap();
        let record = found.record.to_string();
        assert!(record.contains(&format!(" \"{rung}\"]")), "{record}");
        assert_eq!(SharedGame::from(find_games(&record).unwrap()[0].as_ref().unwrap()), shared);
    }
}

#[test]
fn a_rung_reads_as_its_level_or_the_nearest() {
    assert_eq!(SharedGame::parse("#tigers=rung9"), SharedGame::parse("#tigers=hard"));
    assert_eq!(link("#tigers=rung1").tigers, Player::Computer(Level::Easy));
    assert_eq!(link("#goats=rung8").goats, Player::Computer(Level::Hard));
    assert_eq!(Link::parse("#goats=rung1&tigers=rung3"), Err(Error::NoHuman));
    for name in ["rung", "rung0", "rung01", "rung11", "rung266"] {
        assert_eq!(Link::parse(&format!("#tigers={name}")), Err(Error::Player(name.into())));
    }
}
