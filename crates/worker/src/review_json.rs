//! A review in a message. Its types are mirrored here, so that serde stays out of their public
//! interface.

use baghchal::{Move, Side};
use baghchal_review::{Inaccuracy, Review, TurningPoint, Verdict};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{As, DeserializeAs, DisplayFromStr, Same, SerializeAs};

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

/// An inaccuracy is its index and its better move.
pub struct InaccuracyJson;

type IndexAndMove = As<(Same, DisplayFromStr)>;

impl InaccuracyJson {
    fn serialize<S: Serializer>(value: &Inaccuracy, serializer: S) -> Result<S::Ok, S::Error> {
        IndexAndMove::serialize(&(value.index, value.better), serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Inaccuracy, D::Error> {
        let (index, better) = IndexAndMove::deserialize(deserializer)?;
        Ok(Inaccuracy::new(index, better))
    }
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

mirror!(InaccuracyJson, Inaccuracy);
mirror!(VerdictJson, Verdict);
mirror!(TurningPointJson, TurningPoint);
