mod support;

use baghchal::{
    Engine, Game, Host, Knowledge, Level, Limits, Position, SearchError, Unknown, Value,
};
use support::{DATA, Timeless, engine_with};

/// Every move of these takes a long search.
const HARD: &str = "1T2T/3G1/G1G2/2G1T/T1G2 g 15 0";

fn moves_of(
    engine: &mut Engine,
    position: &Position,
    host: &mut dyn Host,
) -> (Vec<String>, Result<(), Unknown>) {
    let mut found = Vec::new();
    let result =
        engine.move_values(position, host, |mv, value| found.push(format!("{mv} {value}")));
    found.sort();
    (found, result)
}

#[test]
fn every_reference_position_has_its_value_and_a_seeded_sample_has_every_moves() {
    let mut engine = engine_with(DATA);
    let mut rng = fastrand::Rng::with_seed(1);
    let files = [
        include_str!("../../../tests/data/solved-positions.tsv"),
        include_str!("../../../tests/data/tuning-positions.tsv"),
    ];
    let mut sampled = 0;
    for row in files.iter().flat_map(|file| file.lines().skip(1)) {
        let columns: Vec<_> = row.split('\t').collect();
        let position: Position = columns[0].parse().unwrap();
        assert_eq!(
            engine.value(&position, &mut Timeless).unwrap().to_string(),
            columns[1],
            "{position}"
        );
        if rng.u32(..25) == 0 {
            let named = |(column, value): (&&'static str, &'static str)| {
                column.split_whitespace().map(move |mv| format!("{mv} {value}"))
            };
            let mut expected: Vec<_> =
                columns[2..].iter().zip(["win", "draw", "loss"]).flat_map(named).collect();
            expected.sort();
            assert_eq!(
                moves_of(&mut engine, &position, &mut Timeless),
                (expected, Ok(())),
                "{position}"
            );
            sampled += 1;
        }
    }
    assert!(sampled >= 250);
}

#[test]
fn positions_that_no_game_reaches_have_values_that_agree_with_their_moves() {
    let mut engine = engine_with(DATA);
    for fen in [
        "5/1TT2/1TT2/5/5 t 20 0",
        "5/2T2/1T1T1/2T2/5 g 16 4",
        "TT3/TT3/5/5/4G t 16 3",
        "GGGGG/GGGGG/GGGGG/GGGGG/1TTTT t 0 0",
    ] {
        let position = fen.parse().unwrap();
        let mut best = Value::Loss;
        engine.move_values(&position, &mut Timeless, |_, value| best = best.max(value)).unwrap();
        assert_eq!(engine_with(DATA).value(&position, &mut Timeless), Ok(best), "{fen}");
    }
}

/// Stops a search when it has been asked this many times.
struct Impatient(u32);

impl Host for Impatient {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }

    fn should_stop(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }
}

#[test]
fn a_stopped_search_says_so_tells_only_what_is_right_and_goes_on_when_asked_again() {
    let position = HARD.parse().unwrap();
    let (expected, _) = moves_of(&mut engine_with(DATA), &position, &mut Timeless);
    let mut engine = engine_with(DATA);
    assert_eq!(engine.value(&position, &mut Impatient(0)), Err(Unknown::Stopped));
    let mut stops = 0;
    while let (found, Err(unknown)) = moves_of(&mut engine, &position, &mut Impatient(100)) {
        assert_eq!(unknown, Unknown::Stopped);
        assert!(found.len() < expected.len() && found.iter().all(|mv| expected.contains(mv)));
        stops += 1;
        assert!(stops < 1000, "it never finishes");
    }
    assert!(stops > 0);
}

#[test]
fn without_the_data_no_value_is_given() {
    let moving = "GGGGG/2GGG/TGGGG/2GGT/TGGTG g 0 3".parse().unwrap();
    assert_eq!(Engine::new().value(&moving, &mut Timeless), Err(Unknown::NoKnowledge));
}

#[test]
fn a_table_that_cannot_be_read_gives_no_value_and_no_move_although_the_checksum_is_right() {
    // The blocks of the movement phase come last, but for the openings.
    let mut bytes = DATA.to_vec();
    bytes[DATA.len() - 4_000_000..].fill(0xff);
    let checksum = crc32fast::hash(&bytes[16..]);
    bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
    for fen in [
        "GGGGG/2GGG/TGGGG/2GGT/TGGTG g 0 3",
        "GGGGG/2GGG/TGGGG/3GT/TGGTG g 1 3",
        "T3T/5/5/5/T3T g 20 0",
    ] {
        let position = fen.parse().unwrap();
        let engine = || {
            let mut engine = Engine::new();
            engine.set_knowledge(Knowledge::from_bytes(bytes.clone().into()).unwrap());
            engine
        };
        let (found, result) = moves_of(&mut engine(), &position, &mut Timeless);
        let (sound, _) = moves_of(&mut engine_with(DATA), &position, &mut Timeless);
        assert!(
            result == Err(Unknown::Damaged) && found.iter().all(|mv| sound.contains(mv)),
            "{fen}"
        );
        let game = Game::new(position, Default::default());
        let searched = engine().search(&game, Level::Master, Limits::default(), 1, &mut Timeless);
        assert_eq!(searched, Err(SearchError::DamagedKnowledge), "{fen}");
    }
}
