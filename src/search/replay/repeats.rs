//! The entries that arrive at a word for the second time or more.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::{
    packed,
    search::{EntryId, EntryRange, Search, Trace},
};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Repeat {
    entry: EntryId,
    /// The last entry before it for the same word.
    earlier: EntryId,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Repeats {
    /// In the order of `entry`.
    #[serde(with = "packed")]
    all: Vec<Repeat>,
    /// Those that replace their earlier entry, in the order of `earlier`.
    #[serde(with = "packed")]
    replacements: Vec<Repeat>,
}

impl Repeats {
    pub fn new(search: Search, trace: &Trace, list_size: usize) -> Self {
        let mut all = Vec::new();
        let mut latest_entries = vec![None; list_size];
        for entry in trace.ids() {
            let latest = &mut latest_entries[trace.entry(entry).node.index()];
            if let Some(earlier) = *latest {
                all.push(Repeat { entry, earlier });
            }
            *latest = Some(entry);
        }
        let mut replacements = if search == Search::AStar { all.clone() } else { Vec::new() };
        replacements.sort_unstable_by_key(|repeat| repeat.earlier);
        Self { all, replacements }
    }

    /// `shown` begins at the first entry.
    pub fn count_among(&self, shown: EntryRange) -> usize {
        self.all.partition_point(|repeat| shown.contains(repeat.entry))
    }

    pub fn earlier_entry(&self, id: EntryId) -> Option<EntryId> {
        let index = self.all.binary_search_by_key(&id, |repeat| repeat.entry).ok()?;
        Some(self.all[index].earlier)
    }

    pub fn replacement(&self, id: EntryId) -> Option<EntryId> {
        let index = self.replacements.binary_search_by_key(&id, |repeat| repeat.earlier).ok()?;
        Some(self.replacements[index].entry)
    }
}
