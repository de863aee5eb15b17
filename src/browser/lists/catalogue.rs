//! The records of all the stored lists, and the rules for what stays. There is no I/O here.

use super::record::ListRecord;
use crate::words::fold_case;

/// Lists that were used but not named stay for a while. docs/word-lists.md states these limits.
pub const MOST_RECENT_LISTS: usize = 10;
/// Shorter lists are counted apart, so that a few scraps cannot push out a file that a link needs.
const LONG_FROM_BYTES: u64 = 2000;
const MOST_RECENT_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue {
    pub records: Vec<ListRecord>,
    pub unreadable: Vec<UnreadableList>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnreadableList {
    pub digest: String,
    /// Otherwise it is damaged.
    pub is_from_later_version: bool,
}

impl Catalogue {
    pub fn get(&self, digest: &str) -> Option<&ListRecord> {
        self.records.iter().find(|record| record.digest == digest)
    }

    pub fn kept(&self, digest: &str) -> Option<&ListRecord> {
        self.get(digest).filter(|record| record.is_kept)
    }

    /// The kept list that is stored under this digest, or that the list stored there is an edit of.
    pub fn original_of(&self, digest: &str) -> Option<&ListRecord> {
        self.kept(digest).or_else(|| self.kept(self.get(digest)?.edit_of.as_ref()?))
    }

    pub fn unreadable(&self, digest: &str) -> Option<&UnreadableList> {
        self.unreadable.iter().find(|list| list.digest == digest)
    }

    /// Case alone does not tell two names apart.
    pub fn kept_called(&self, name: &str) -> impl Iterator<Item = &ListRecord> {
        let name = fold_case(name);
        self.records.iter().filter(move |record| record.is_kept && fold_case(&record.name) == name)
    }

    /// The unnamed lists that must go when `newest` is stored.
    pub fn evicted_by(&self, newest: &ListRecord) -> Vec<&ListRecord> {
        let mut others: Vec<&ListRecord> = self.records.iter().collect();
        others.retain(|record| !record.is_kept && record.digest != newest.digest);
        others.sort_unstable_by(|first, second| second.saved.total_cmp(&first.saved));

        let mut evicted = Vec::new();
        let mut room = RecentRoom::default();
        if !newest.is_kept {
            room.take(newest);
        }
        for record in others {
            let is_earlier_version = record.typing_id.is_some() && record.typing_id == newest.typing_id;
            if is_earlier_version || !room.take(record) {
                evicted.push(record);
            }
        }
        evicted
    }
}

/// How much of the room for unnamed lists is taken.
#[derive(Default)]
struct RecentRoom {
    short_lists: usize,
    long_lists: usize,
    bytes: u64,
}

impl RecentRoom {
    /// Whether there was room for it.
    fn take(&mut self, record: &ListRecord) -> bool {
        let count = if record.bytes < LONG_FROM_BYTES { &mut self.short_lists } else { &mut self.long_lists };
        if *count == MOST_RECENT_LISTS || self.bytes + record.bytes > MOST_RECENT_BYTES {
            return false;
        }
        *count += 1;
        self.bytes += record.bytes;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::reader::ListLayout;

    fn record(name: &str, saved: usize) -> ListRecord {
        ListRecord {
            digest: name.into(),
            name: name.into(),
            file_name: None,
            bytes: 100,
            layout: ListLayout::Separated,
            encoding: None,
            is_kept: false,
            saved: saved as f64,
            typing_id: None,
            edit_of: None,
            version_1_file: None,
        }
    }

    fn evicted(records: Vec<ListRecord>, newest: &ListRecord) -> Vec<String> {
        let catalogue = Catalogue { records, unreadable: Vec::new() };
        catalogue.evicted_by(newest).iter().map(|record| record.name.clone()).collect()
    }

    #[test]
    fn the_list_used_longest_ago_goes_but_not_a_kept_or_a_longer_one() {
        let mut records: Vec<ListRecord> = (1..=MOST_RECENT_LISTS).map(|age| record(&age.to_string(), age)).collect();
        records[0].saved = 50.0;
        records.push(ListRecord { is_kept: true, ..record("kept", 0) });
        records.push(ListRecord { bytes: 5000, ..record("long", 0) });
        assert_eq!(evicted(records.clone(), &record("new", 99)), ["2"]);
        assert_eq!(evicted(records.clone(), &ListRecord { is_kept: true, ..record("kept", 99) }), [""; 0]);
        assert_eq!(evicted(records, &record("3", 99)), [""; 0]);
    }

    #[test]
    fn large_lists_are_limited_by_size() {
        let large = |name, saved| ListRecord { bytes: 100 << 20, ..record(name, saved) };
        assert_eq!(evicted(vec![large("a", 2), large("b", 3), record("small", 1)], &large("c", 4)), ["a"]);
    }

    #[test]
    fn typing_replaces_only_its_own_earlier_text() {
        let typed = |name, id| ListRecord { typing_id: Some(id), ..record(name, 1) };
        assert_eq!(evicted(vec![typed("col", 1), typed("other", 2), record("file", 1)], &typed("cold", 1)), ["col"]);
    }
}
