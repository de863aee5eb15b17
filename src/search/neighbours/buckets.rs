//! Looks up one wildcard bucket for each letter. A check is one look-up, or one word read from a bucket.
//!
//! Reading a bucket again for each of its words would be quadratic, so each search remembers what it has read.

use super::Finder;
use crate::{
    search::{BucketId, Graph, Side, UNREACHED, seen::SeenNodes},
    words::WordId,
};

/// Each list of marks has an item for each bucket. A search fills only those that it uses.
pub struct Buckets<'a> {
    graph: &'a Graph,
    /// Breadth-first search opens a bucket once for each side.
    opened_from_start: Vec<bool>,
    opened_from_end: Vec<bool>,
    /// A* opens a bucket again when it comes to it at a lower depth.
    opened_at_depth: Vec<u32>,
    /// Depth-first search goes on from where it left off in a bucket.
    words_passed: Vec<usize>,
    /// Room for the buckets of one word that breadth-first search has yet to read.
    unread: Vec<BucketId>,
    checks: u64,
}

impl<'a> Buckets<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            opened_from_start: vec![false; graph.bucket_count()],
            opened_from_end: vec![false; graph.bucket_count()],
            opened_at_depth: Vec::new(),
            words_passed: Vec::new(),
            unread: vec![BucketId::default(); graph.longest_row()],
            checks: 0,
        }
    }
}

impl Finder for Buckets<'_> {
    #[inline]
    fn show_neighbours(&mut self, word: WordId, side: Side, seen: &mut SeenNodes) {
        let is_open = match side {
            Side::Start => self.opened_from_start.as_mut_slice(),
            Side::End => self.opened_from_end.as_mut_slice(),
        };
        let buckets = self.graph.buckets_of(word);
        // As in `SeenNodes::see`, an `if` would be slow: a bucket that is open already is overwritten by the next.
        let unread = self.unread.as_mut_slice();
        let mut unread_count = 0;
        for &bucket in buckets {
            unread[unread_count] = bucket;
            unread_count += usize::from(!is_open[bucket.index()]);
            is_open[bucket.index()] = true;
        }
        let mut checks = buckets.len();
        for &bucket in &unread[..unread_count] {
            let members = self.graph.members(bucket);
            checks += members.len();
            seen.see(members);
        }
        self.checks += checks as u64;
    }

    fn candidates(&mut self, word: WordId, depth: u32, found: &mut Vec<WordId>) {
        self.opened_at_depth.resize(self.graph.bucket_count(), UNREACHED);
        for &bucket in self.graph.buckets_of(word) {
            self.checks += 1;
            if depth < self.opened_at_depth[bucket.index()] {
                self.opened_at_depth[bucket.index()] = depth;
                let members = self.graph.members(bucket);
                self.checks += members.len() as u64;
                found.extend_from_slice(members);
            }
        }
    }

    fn first_unseen(&mut self, word: WordId, is_seen: &[bool]) -> Option<WordId> {
        self.words_passed.resize(self.graph.bucket_count(), 0);
        let mut first = None;
        for &bucket in self.graph.buckets_of(word) {
            self.checks += 1;
            let passed = &mut self.words_passed[bucket.index()];
            for &member in &self.graph.members(bucket)[*passed..] {
                if !is_seen[member.index()] {
                    if first.is_none_or(|first| member < first) {
                        first = Some(member);
                    }
                    break;
                }
                *passed += 1;
                self.checks += 1;
            }
        }
        first
    }

    #[inline]
    fn checks(&self) -> u32 {
        u32::try_from(self.checks).unwrap_or(u32::MAX)
    }
}
