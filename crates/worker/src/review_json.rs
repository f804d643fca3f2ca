//! A review in a message. Its types are mirrored here, so that serde stays out of their public
//! interface.

use baghchal::{Move, Side};
use baghchal_review::{Review, TurningPoint, Verdict};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{As, DeserializeAs, DisplayFromStr, SerializeAs};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Review", rename_all = "camelCase")]
pub struct ReviewJson {
    #[serde(with = "As::<Vec<VerdictJson>>")]
    verdicts: Vec<Verdict>,
    #[serde(with = "As::<Vec<TurningPointJson>>")]
    turning_points: Vec<TurningPoint>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict")]
struct VerdictJson {
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    winner: Option<Side>,
    exact: bool,
    lean: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TurningPoint")]
struct TurningPointJson {
    index: usize,
    #[serde(with = "As::<DisplayFromStr>")]
    better: Move,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    keeping: Vec<Move>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    punishment: Vec<Move>,
}

/// Lets a mirror stand for its type inside a `Vec`, which `remote` alone does not.
macro_rules! mirror {
    ($mirror:ty, $mirrored:ty) => {
        impl SerializeAs<$mirrored> for $mirror {
            fn serialize_as<S: Serializer>(
                value: &$mirrored,
                serializer: S,
            ) -> Result<S::Ok, S::Error> {
                Self::serialize(value, serializer)
            }
        }

        impl<'de> DeserializeAs<'de, $mirrored> for $mirror {
            fn deserialize_as<D: Deserializer<'de>>(
                deserializer: D,
            ) -> Result<$mirrored, D::Error> {
                Self::deserialize(deserializer)
            }
        }
    };
}

mirror!(VerdictJson, Verdict);
mirror!(TurningPointJson, TurningPoint);
