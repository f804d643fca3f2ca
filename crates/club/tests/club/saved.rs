use baghchal_club::{Format, Presence, Tournament};
use serde_json::{Value, json};

const SWISS: &str = include_str!("samples/swiss-1.json");
const KNOCKOUT: &str = include_str!("samples/knockout-1.json");

fn table(tournament: &Tournament) -> Vec<(&str, f64)> {
    let rows = tournament.standings().into_iter();
    rows.map(|row| (tournament.player(row.player).unwrap().name(), row.points)).collect()
}

#[test]
fn a_swiss_of_version_1_opens_whole() {
    let tournament: Tournament = serde_json::from_str(SWISS).unwrap();
    assert_eq!(serde_json::to_string(&tournament).unwrap(), SWISS.trim());
    assert_eq!(tournament.format(), Format::Swiss { rounds: 3 });
    assert_eq!(tournament.players()[1].presence(), Presence::Misses(3));
    assert_eq!(tournament.players()[2].presence(), Presence::Left);
    assert_eq!(table(&tournament), [("Ram", 3.0), ("P2", 1.5), ("P3", 0.5), ("सीता", 0.0)]);
}

/// A knockout's games follow from its lots, so this also holds the lots still.
#[test]
fn a_knockout_of_version_1_opens_whole() {
    let tournament: Tournament = serde_json::from_str(KNOCKOUT).unwrap();
    assert_eq!(serde_json::to_string(&tournament).unwrap(), KNOCKOUT.trim());
    assert!(tournament.is_finished());
    assert_eq!(tournament.set_aside(), []);
    assert_eq!(
        table(&tournament),
        [("P3", 1.0), ("P1", 1.5), ("P4", 1.5), ("P5", 0.0), ("P2", 0.0)]
    );
}

#[test]
fn damage_is_refused_with_its_cause() {
    for (sample, path, value, cause) in [
        (SWISS, "/version", json!(2), "version 2"),
        (SWISS, "/players", json!([]), "players"),
        (SWISS, "/players/0/name/value", json!(" "), "players"),
        (SWISS, "/format/value/swiss/rounds", json!(0), "rounds"),
        (SWISS, "/schedule/value/draws/0/pairs/0/0", json!(1), "rounds"),
        (SWISS, "/schedule/value/draws/0/present", json!([]), "rounds"),
        (SWISS, "/results/0/game/goats", json!(1), "results"),
        (SWISS, "/results/0/outcome", json!("2-0"), "2-0"),
        (KNOCKOUT, "/schedule/value/seeds", json!([]), "rounds"),
        (KNOCKOUT, "/schedule/value/seeds/0", json!(1), "rounds"),
    ] {
        let mut saved: Value = serde_json::from_str(sample).unwrap();
        *saved.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Tournament>(saved).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}
