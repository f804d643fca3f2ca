//! A side in a message, as whether it is the goats. Names would cost the page more code.

use baghchal::Side;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(side: &Side, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(*side == Side::Goats)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Side, D::Error> {
    Ok(if bool::deserialize(deserializer)? { Side::Goats } else { Side::Tigers })
}
