//! Known answers for the vector code. A proof believes the network, so a machine that sums it
//! wrongly must not be used.

use alloc::vec::Vec;
use core::array;

use super::features::{BUCKETS, FEATURES, Features};
use super::network::Network;
use super::ribbon::scramble;
use crate::position::Position;

/// Enough that a browser may have begun to use its optimised code.
const SAMPLES: u64 = 20_000;
const ODDS_HASH: u64 = 4_550_696_474_385_122_575;
const PERFT_4: u64 = 68_204;

/// Whether this machine gets the known answers. The network is made up, so that they hold for any
/// data.
pub fn computes_rightly() -> bool {
    odds_hash() == Some(ODDS_HASH) && core::hint::black_box(Position::START).perft(4) == PERFT_4
}

fn odds_hash() -> Option<u64> {
    // The upper layers' numbers are small, or every sum would be clipped and hide a fault.
    let first_layer = (0..FEATURES as u64 * 256).map(|index| scramble(index) as u8);
    let upper = (0..).flat_map(|index| i32::from(scramble(index) as i16 >> 6).to_le_bytes());
    let weights: Vec<u8> = first_layer.chain(upper).take(Network::BYTES).collect();
    let network = Network::read(&weights)?;
    Some((0..SAMPLES).fold(0, |hash, sample| {
        let rows =
            array::from_fn(|index| (scramble(sample << 4 | index as u64) % FEATURES as u64) as u16);
        let odds = network.odds(&Features { rows, bucket: sample as usize % BUCKETS });
        scramble(
            hash ^ u64::from(odds.win.cast_unsigned()) << 32 ^ u64::from(odds.loss.cast_unsigned()),
        )
    }))
}

#[test]
fn this_machine_gets_the_known_answers() {
    assert_eq!((odds_hash(), Position::START.perft(4)), (Some(ODDS_HASH), PERFT_4));
    assert!(computes_rightly());
}
