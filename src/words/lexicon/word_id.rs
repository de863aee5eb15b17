//! The number that stands for a word.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// A word's place in its lexicon. Ids compare as their words do, so sorting ids sorts words alphabetically.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Pod, Zeroable)]
#[repr(transparent)]
pub struct WordId(u32);

impl WordId {
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
