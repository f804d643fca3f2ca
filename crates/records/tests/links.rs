//! Links, as the page meets them.

use baghchal::{Level, Position, Repetition, Side};
use baghchal_records::{End, Error, GameResult, Link, LinkPart, Player, Record, SharedGame, read};

fn shared(text: &str) -> SharedGame {
    SharedGame::parse(text).unwrap().unwrap()
}

fn record(text: &str) -> Record {
    let mut games = read(text).unwrap();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0).unwrap()
}

fn link(text: &str) -> Link {
    shared(text).link
}

#[test]
fn every_part_is_optional() {
    let link = link("#tigers=hard");
    assert_eq!(link.game.position(), Position::START);
    assert_eq!(link.game.repetition(), Repetition::Draw);
    assert_eq!((link.goats, link.tigers), (Player::Human, Player::Computer(Level::Hard)));
    assert_eq!(SharedGame::new(link).to_string(), "#fen=T3T/5/5/5/T3T_g_20_0&tigers=hard");
}

#[test]
fn the_strict_rule_is_read_written_and_obeyed() {
    let nearly = "#fen=TGGGT/GGGGG/GGGGG/GGGG1/TG2T_g_0_2&moves=b1-c1,e1-e2,c1-b1";
    let text = format!("{nearly}&repetition=strict");
    assert_eq!(link(&text).game.repetition(), Repetition::Strict);
    assert_eq!(shared(&text).to_string(), text);
    assert!(SharedGame::parse(&format!("{nearly},e2-e1&repetition=forbid")).is_ok());
    assert!(SharedGame::parse(&format!("{nearly},e2-e1&repetition=strict")).is_err());
}

#[test]
fn encoded_forms_read_the_same() {
    let plain = "#fen=T3T/5/2G2/5/T3T_t_19_0&moves=a1-b2,d5&goats=easy&repetition=forbid";
    assert_eq!(shared(plain).to_string(), plain);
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
    for text in ["", "#", "#main", "#game", "#end", "#result"] {
        assert_eq!(SharedGame::parse(text), Ok(None));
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
        assert_eq!(SharedGame::parse(text), Err(error));
    }
    assert!(matches!(SharedGame::parse("#moves=c3,c3"), Err(Error::Illegal { .. })));
    assert!(matches!(SharedGame::parse("#moves=c3,%zz"), Err(Error::NotAMove { .. })));
    assert!(matches!(SharedGame::parse("#fen=T3T/5/5/5/T4_g_20_0"), Err(Error::Position { .. })));
}

#[test]
fn a_link_carries_a_result_and_the_receivers_side() {
    let text = "#moves=c3,a1-b2&result=1/2-1/2&you=goats";
    let shared = SharedGame::parse(text).unwrap().unwrap();
    assert_eq!((shared.declared, shared.you), (Some(GameResult::Drawn), Some(Side::Goats)));
    assert_eq!(shared.to_string(), text);
    assert_eq!(link(text), shared.link);
    assert_eq!(SharedGame::from(read(text).unwrap()[0].as_ref().unwrap()), shared);
}

#[test]
fn the_board_decides_the_result_and_the_computer_has_no_receiver() {
    let text = "#fen=T3T/5/2G2/1T3/4T_t_15_4&moves=b2xd4&goats=easy&result=1-0&you=tigers";
    assert_eq!(SharedGame::parse(text), Ok(Some(SharedGame::new(link(text)))));
}

#[test]
fn a_bad_result_or_side_is_named() {
    assert_eq!(SharedGame::parse("#result=2-0"), Err(Error::Result("2-0".into())));
    assert_eq!(
        SharedGame::parse("#result=1-0&result=0-1"),
        Err(Error::RepeatedPart(LinkPart::Result))
    );
    assert_eq!(SharedGame::parse("#you=cats"), Err(Error::You("cats".into())));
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
        assert_eq!(
            SharedGame::from(read(message).unwrap()[0].as_ref().unwrap()),
            shared,
            "{message}"
        );
    }
    assert!(read("#view=analysis").unwrap()[0].as_ref().unwrap().analysis);
}

#[test]
fn a_bad_view_is_named_and_another_sites_is_prose() {
    assert_eq!(SharedGame::parse("#moves=c3&view=analyse"), Err(Error::View("analyse".into())));
    assert_eq!(
        SharedGame::parse("#view=analysis&view=analysis"),
        Err(Error::RepeatedPart(LinkPart::View))
    );
    assert_eq!(read("https://example.com/rules.pdf#view=fit"), Err(Error::NoGame));
}

#[test]
fn every_rung_travels_in_a_link_and_in_a_record() {
    for (rung, side) in
        Level::ALL.into_iter().flat_map(|rung| [(rung, Side::Goats), (rung, Side::Tigers)])
    {
        let text = format!("#moves=c3&{side}=Rung{}", rung.number());
        let shared = SharedGame::parse(&text).unwrap().unwrap();
        assert_eq!(shared.to_string(), format!("#moves=c3&{side}={rung}"));

        let found =
            read(&format!("Try this: https://example.org/{text}.")).unwrap().remove(0).unwrap();
        let record = found.to_string();
        assert!(record.contains(&format!(" \"{rung}\"]")), "{record}");
        assert_eq!(SharedGame::from(read(&record).unwrap()[0].as_ref().unwrap()), shared);
    }
}

#[test]
fn a_rung_reads_as_its_level() {
    assert_eq!(SharedGame::parse("#tigers=rung9"), SharedGame::parse("#tigers=hard"));
    assert_eq!(link("#tigers=rung1").tigers, Player::Computer(Level::Rung1));
    assert_eq!(link("#goats=rung8").goats, Player::Computer(Level::Rung8));
    assert_eq!(SharedGame::parse("#goats=rung1&tigers=rung3"), Err(Error::NoHuman));
    for name in ["rung", "rung0", "rung01", "rung11", "rung266"] {
        assert_eq!(SharedGame::parse(&format!("#tigers={name}")), Err(Error::Player(name.into())));
    }
}

#[test]
fn an_id_keeps_its_case_and_is_written_first() {
    let link = shared("#moves=c3&GAME=aB3&you=tigers");
    assert_eq!(link.id.as_deref(), Some("aB3"));
    assert_eq!(link.to_string(), "#game=aB3&moves=c3&you=tigers");
    assert_eq!(
        shared("#game=0123456789abcdef").to_string(),
        "#game=0123456789abcdef&fen=T3T/5/5/5/T3T_g_20_0"
    );
    for id in ["", "a-b", "0123456789abcdefg", "बाघ"] {
        assert_eq!(SharedGame::parse(&format!("#game={id}&moves=c3")), Err(Error::Id(id.into())));
    }
}

#[test]
fn a_link_wrapped_anywhere_keeps_its_id_and_its_end() {
    let fragment = "#game=a1b2Cd9x&moves=c3,a1-b2&result=0-1&end=time&you=goats";
    for at in "#game=".len()..fragment.len() {
        let (first, second) = fragment.split_at(at);
        let text = format!("See https://example.org/{first}\n{second}&utm_source=mail.\nThanks");
        assert_eq!(record(&text).link, Some(shared(fragment)), "{text}");
    }
    let last = record("#moves=c3&result=0-1&end=ti\nme");
    assert_eq!(last.end, Some(End::Time));
}

#[test]
fn the_words_after_an_id_are_no_part_of_it() {
    for text in [
        "#moves=c3&game=aB3\nThanks",
        "(https://example.org/#moves=c3&game=aB3). Your move",
        "#moves=c3&game=aB3?fbclid=1",
        "#moves=c3&game=\naB3",
        "game=aB3&moves=c3",
    ] {
        assert_eq!(record(text).link, Some(shared("#game=aB3&moves=c3")), "{text}");
    }
}

#[test]
fn another_sites_game_or_end_is_prose_and_so_is_a_link_cut_in_its_id() {
    for fragment in ["game=123", "game=c3", "game=hard", "game=a1b2", "start=10&end=30"] {
        assert_eq!(
            read(&format!("See https://example.com/#{fragment}")),
            Err(Error::NoGame),
            "{fragment}"
        );
    }
}

#[test]
fn moves_after_a_link_continue_it_and_a_record_is_no_link() {
    let continued = record("#game=x&moves=c3&you=tigers\na1-b2");
    assert_eq!(continued.link, Some(shared("#game=x&moves=c3,a1-b2&you=tigers")));
    assert_eq!(record("1. c3 a1-b2").link, None);
}

#[test]
fn an_end_travels_in_links_and_records_and_a_link_omits_the_default() {
    for (parts, end, tag, written) in [
        ("result=1-0&end=resignation", End::Resignation, "resignation", "result=1-0"),
        ("result=0-1&end=Time", End::Time, "time forfeit", "result=0-1&end=time"),
        ("end=agreement&result=1/2-1/2", End::Agreement, "agreement", "result=1/2-1/2"),
    ] {
        let text = record(&format!("#moves=c3&{parts}")).to_string();
        assert!(text.contains(&format!("[Termination \"{tag}\"]")), "{text}");
        assert_eq!(record(&text).end, Some(end));
        assert_eq!(SharedGame::from(&record(&text)).to_string(), format!("#moves=c3&{written}"));
    }
    for text in ["[Termination \"agreement\"] 1. c3 1-0", "[Termination \"time forfeit\"] 1. c3 *"]
    {
        assert_eq!(record(text).end, None, "{text}");
    }
}

#[test]
fn a_bad_end_is_named() {
    let contradicts = |end, result| Error::EndContradictsResult { end, result };
    for (parts, error) in [
        ("result=1-0&end=boredom", Error::End("boredom".into())),
        ("end=time", Error::EndWithoutResult),
        ("result=1-0&end=agreement", contradicts(End::Agreement, GameResult::Won(Side::Goats))),
        ("result=1/2-1/2&end=resignation", contradicts(End::Resignation, GameResult::Drawn)),
        ("result=1/2-1/2&end=time", contradicts(End::Time, GameResult::Drawn)),
    ] {
        assert_eq!(SharedGame::parse(&format!("#moves=c3&{parts}")), Err(error));
    }
}

#[test]
fn a_players_tag_says_who_plays_and_leaves_the_name_a_name() {
    let human = Player::Human;
    let first = Player::Computer(Level::Rung1);
    for (tags, goats, tigers) in [
        (r#"[Goats "Master"] [GoatsPlayer "human"]"#, human, human),
        (r#"[Goats "Master"] [GoatsPlayer "human"] [Tigers "rung1"]"#, human, first),
        (r#"[Goats "Master"] [TigersPlayer "rung1"]"#, human, first),
        (r#"[Goats "Sita"] [GoatsPlayer "Rung1"] [TigersPlayer "human"]"#, first, human),
        (r#"[Goats "Master"] [Tigers "rung1"]"#, human, human),
        (r#"[GoatsPlayer "hard"] [TigersPlayer "rung1"]"#, human, human),
    ] {
        let read = record(&format!("{tags}\n1. c3"));
        assert_eq!(
            (read.player(Side::Goats), read.player(Side::Tigers)),
            (goats, tigers),
            "{tags}"
        );
        assert_eq!(record(&read.to_string()), read);
    }
    assert_eq!(read("[GoatsPlayer \"cat\"] 1. c3"), Ok(vec![Err(Error::Player("cat".into()))]));
}
