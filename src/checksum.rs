//! A short name for some bytes.

/// 64-bit FNV-1a, in hexadecimal. Links, stored lists and backups hold these, so it must never change.
pub fn checksum(bytes: impl Iterator<Item = u8>) -> String {
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
