//! Sends a vector of plain records from the worker to the page as its bytes, for `#[serde(with)]`. Decoding the
//! numbers of a large search one by one would freeze the page. Both ends are one build on one machine.

use bytemuck::{CheckedBitPattern, NoUninit};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<T: NoUninit, S: Serializer>(records: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(records))
}

pub fn deserialize<'de, T: CheckedBitPattern, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let aligned: Vec<u32> = bytemuck::pod_collect_to_vec(<&[u8]>::deserialize(deserializer)?);
    bytemuck::checked::try_cast_slice(&aligned).map(<[T]>::to_vec).map_err(|_| D::Error::custom("not records"))
}
