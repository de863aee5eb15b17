//! Sends a vector of plain records from the worker to the page as its bytes, for `#[serde(with)]`. Decoding the
//! numbers of a large search one by one would freeze the page. Both ends are one build on one machine.

use bytemuck::{CheckedBitPattern, NoUninit};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

const RECORDS_PER_PIECE: usize = 4096;

pub fn serialize<T: NoUninit, S: Serializer>(records: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(records))
}

pub fn deserialize<'de, T: CheckedBitPattern, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let bytes = <&[u8]>::deserialize(deserializer)?;
    let mut records = Vec::with_capacity(bytes.len() / size_of::<T>());
    // The bytes must be aligned before they are cast. Touching new memory is slow, so that is done a piece at a time.
    for piece in bytes.chunks(RECORDS_PER_PIECE * size_of::<T>()) {
        let aligned: Vec<u32> = bytemuck::pod_collect_to_vec(piece);
        let checked = bytemuck::checked::try_cast_slice(&aligned).map_err(|_| D::Error::custom("not records"))?;
        records.extend_from_slice(checked);
    }
    Ok(records)
}
