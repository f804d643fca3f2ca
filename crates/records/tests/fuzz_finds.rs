//! Inputs that the targets in `fuzz/` once failed on.

use baghchal_records::{SharedGame, read};

#[test]
fn the_address_bar_and_a_message_agree_on_a_name_with_an_escaped_space() {
    let address = "https://example.org/#+moves=b2)mo%v?s=c3";
    let shared = SharedGame::parse(address).unwrap().unwrap();
    assert_eq!(shared.to_string(), "#moves=b2");
    assert_eq!(SharedGame::from(read(address).unwrap()[0].as_ref().unwrap()), shared);
}
