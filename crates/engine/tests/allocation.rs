mod support;

use baghchal::{Engine, Game, Level};

#[test]
fn hard_searches_without_allocating() {
    let mut engine = Engine::new();
    let game = Game::default();
    let mut search = || {
        allocation_counter::measure(|| {
            _ = support::think(&mut engine, &game, Level::Hard, 3_000_000, 1)
        })
    };
    let first = search();
    let second = search();
    assert_eq!(first.count_total, 1, "the first search makes the table");
    assert!(first.bytes_total <= 32_000_000);
    assert_eq!(second.count_total, 0);
}
