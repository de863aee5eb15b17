//! Entries sorted into numbered groups. They share one vector, because a search can have a million groups.

use crate::search::{EntryId, EntryRange};

#[derive(Debug)]
pub struct EntryGroups {
    /// Where each group starts in `entries`, and then where the last one ends.
    starts: Vec<usize>,
    entries: Vec<EntryId>,
}

impl EntryGroups {
    /// A counting sort, so each group keeps the order of `ids`. An entry with no group is left out.
    pub fn new(group_count: usize, ids: EntryRange, group_of: impl Fn(EntryId) -> Option<usize>) -> Self {
        let mut starts = vec![0; group_count + 1];
        for group in ids.filter_map(&group_of) {
            starts[group + 1] += 1;
        }
        for group in 0..group_count {
            starts[group + 1] += starts[group];
        }
        let mut entries = vec![EntryId::START; starts[group_count]];
        let mut next_places = starts.clone();
        for id in ids {
            if let Some(group) = group_of(id) {
                entries[next_places[group]] = id;
                next_places[group] += 1;
            }
        }
        Self { starts, entries }
    }

    pub fn all(&self, group: usize) -> &[EntryId] {
        &self.entries[self.starts[group]..self.starts[group + 1]]
    }

    /// The entries of a group that are among `shown`, which begins at the first entry of the trace.
    pub fn among(&self, group: usize, shown: EntryRange) -> &[EntryId] {
        let entries = self.all(group);
        &entries[..entries.partition_point(|&id| shown.contains(id))]
    }
}
