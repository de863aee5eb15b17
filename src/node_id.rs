//! The number that stands for a word, a cell of a maze or a node of a graph.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// A search takes neighbours in the order of their ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Pod, Zeroable)]
#[repr(transparent)]
pub struct NodeId(u32);

impl NodeId {
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
