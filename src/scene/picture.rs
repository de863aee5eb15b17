//! What the drawing of a search needs that does not depend on the viewport: above all, which band holds each word.

use std::rc::Rc;

use crate::search::{EntryId, Replay, Search, Side};

/// Up to this many entries, every edge is drawn, not just those of the search tree.
const SMALL: usize = 32;
/// The width of a letter of the monospaced font, in ems.
const NARROW_LETTER: f64 = 0.6;

#[derive(Debug)]
pub struct Picture {
    pub replay: Rc<Replay>,
    /// Where each band's entries start in `members`, and then where the last one's end.
    starts: Vec<u32>,
    members: Vec<EntryId>,
    /// Each entry's place in its band.
    slots: Vec<u32>,
    /// Bands that grow from the start word. Those from the end word come last, deepest first.
    pub(super) start_bands: usize,
    pub(super) edges_outside_tree: Vec<(EntryId, EntryId)>,
    /// In ems.
    pub(super) letter_width: f64,
}

/// A level that is on show, for the text that stands in for the picture.
pub struct Level<'a> {
    pub name: String,
    pub entries: &'a [EntryId],
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.replay, &other.replay)
    }
}

impl Picture {
    pub fn new(replay: Rc<Replay>) -> Self {
        let entries = &replay.trace.entries;
        let mut side_bands = [0; 2];
        for entry in entries {
            if entry.depth as usize >= side_bands[entry.side as usize] {
                side_bands[entry.side as usize] = entry.depth as usize + 1;
            }
        }
        // With no ladder, an empty band stays open for the words that are never reached.
        let stays_open = replay.trace.ladder.is_empty() && replay.reached(replay.last_position()) < replay.list_size;
        let is_wide =
            |letter: &String| letter.chars().any(|c| c >= '\u{900}' && !('\u{1e00}'..'\u{2000}').contains(&c));
        let mut picture = Self {
            starts: vec![0; side_bands[0] + side_bands[1] + usize::from(stays_open) + 1],
            members: vec![0; entries.len()],
            slots: Vec::with_capacity(entries.len()),
            start_bands: side_bands[0],
            edges_outside_tree: if entries.len() <= SMALL { edges_outside_tree(&replay) } else { Vec::new() },
            letter_width: if replay.words.alphabet().iter().any(is_wide) { 1.0 } else { NARROW_LETTER },
            replay: Rc::clone(&replay),
        };
        for id in 0..replay.trace.next_id() {
            let band = picture.band_of(id);
            picture.slots.push(picture.starts[band + 1]);
            picture.starts[band + 1] += 1;
        }
        (1..picture.starts.len()).for_each(|band| picture.starts[band] += picture.starts[band - 1]);
        for id in 0..replay.trace.next_id() {
            let place = picture.starts[picture.band_of(id)] + picture.slots[id as usize];
            picture.members[place as usize] = id;
        }
        picture
    }

    pub(super) fn is_small(&self) -> bool {
        self.members.len() <= SMALL
    }

    pub(super) fn band_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub(super) fn band_of(&self, id: EntryId) -> usize {
        let entry = &self.replay.trace.entries[id as usize];
        match entry.side {
            Side::Start => entry.depth as usize,
            Side::End => self.starts.len() - 2 - entry.depth as usize,
        }
    }

    pub(super) fn slot_of(&self, id: EntryId) -> usize {
        self.slots[id as usize] as usize
    }

    /// In the order in which they arrive.
    pub(super) fn members(&self, band: usize) -> &[EntryId] {
        &self.members[self.starts[band] as usize..self.starts[band + 1] as usize]
    }

    /// The members among the first `shown` entries.
    pub(super) fn shown_members(&self, band: usize, shown: u32) -> &[EntryId] {
        let members = self.members(band);
        &members[..members.partition_point(|&id| id < shown)]
    }

    /// The bands between the two sides that hold none of the first `shown` entries.
    pub(super) fn empty_bands(&self, shown: u32) -> std::ops::Range<usize> {
        let has_begun = |start: &u32| self.members.get(*start as usize).is_some_and(|&id| id < shown);
        let first = self.starts[..self.start_bands].partition_point(has_begun);
        let from_end = (self.start_bands..self.band_count()).rev();
        first..self.band_count() - from_end.take_while(|&band| !self.shown_members(band, shown).is_empty()).count()
    }

    /// "Level 2", or a name that suits the search.
    pub(super) fn level_name(&self, id: EntryId) -> String {
        let entry = self.replay.trace.entry(id);
        match (self.replay.search, entry.side) {
            (Search::AStar | Search::DepthFirst, _) => format!("Depth {}", entry.depth),
            (_, Side::Start) => format!("Level {}", entry.depth),
            (_, Side::End) => format!("{} from end", entry.depth),
        }
    }

    pub fn levels(&self, position: usize) -> impl Iterator<Item = Level<'_>> {
        let shown = self.replay.trace.shown(position);
        (0..self.band_count()).filter_map(move |band| {
            let entries = self.shown_members(band, shown);
            Some(Level { name: self.level_name(*entries.first()?), entries })
        })
    }
}

fn edges_outside_tree(replay: &Replay) -> Vec<(EntryId, EntryId)> {
    let trace = &replay.trace;
    let pairs = (0..trace.next_id()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    pairs
        .filter(|&(earlier, later)| {
            let (first, second) = (trace.entry(earlier), trace.entry(later));
            second.parent != earlier
                && first.side == second.side
                && first.depth.abs_diff(second.depth) <= 1
                && !(replay.is_repeat(earlier) || replay.is_repeat(later))
                && replay.words.step(earlier, later).is_some()
        })
        .collect()
}
