//! Narrows the page's highlights to those that apply at this moment and are near the screen.

use crate::{
    scene::frame::Frame,
    search::{Edge, EntryId},
};

/// Of the word just taken, at most this many new neighbours stand out, and as many seen ones.
const MOST_NEIGHBOURS: usize = 24;

pub struct ActiveHighlights<'a> {
    /// Empty until the last word has landed, as is `shortest`.
    pub ladder: Vec<EntryId>,
    pub shortest: &'a [Edge],
    pub route: Vec<EntryId>,
    pub taken: Option<ActiveExpansion<'a>>,
    /// The end word, from when it is reached until the ladder takes over.
    pub reached_end: Option<EntryId>,
    pub pointed: Option<EntryId>,
    /// From the root down to the word pointed at.
    pub pointed_path: Vec<EntryId>,
}

pub struct ActiveExpansion<'a> {
    pub entry: EntryId,
    pub children: Vec<EntryId>,
    pub seen: &'a [EntryId],
    pub edges_to_seen: Vec<Edge>,
}

impl<'a> ActiveHighlights<'a> {
    pub fn new(frame: &Frame<'a>) -> Self {
        let highlights = frame.highlights;
        let trace = &frame.replay.trace;
        let is_answered = frame.is_last_position && frame.moment.growth >= 1.0;
        let reached_end = trace.ladder.last().copied().filter(|&id| frame.shown.contains(id));
        let pointed = highlights.pointed.filter(|&id| frame.is_drawn(id));
        Self {
            ladder: if is_answered { part_near_screen(frame, &highlights.ladder) } else { Vec::new() },
            shortest: if is_answered { &highlights.shortest } else { &[] },
            route: highlights.route.iter().copied().filter(|&id| frame.landed.contains(id)).collect(),
            taken: taken_word(frame),
            reached_end: if is_answered { None } else { reached_end },
            pointed,
            pointed_path: pointed.map_or(Vec::new(), |id| part_near_screen(frame, &trace.path_to(id))),
        }
    }
}

fn taken_word<'a>(frame: &Frame<'a>) -> Option<ActiveExpansion<'a>> {
    if frame.is_last_position {
        return None;
    }
    let current = frame.highlights.current.as_ref()?;
    let trace = &frame.replay.trace;
    let children = trace.added(frame.moment.position).filter(|&id| trace.entry(id).parent == current.entry);
    let seen = &current.seen[..current.seen.len().min(MOST_NEIGHBOURS)];
    Some(ActiveExpansion {
        entry: current.entry,
        children: children.take(MOST_NEIGHBOURS).collect(),
        edges_to_seen: current.edges_outside_tree(frame.replay).filter(|edge| seen.contains(&edge.to)).collect(),
        seen,
    })
}

/// A path has one entry in each band, so the part that matters is found without reading the rest.
fn part_near_screen(frame: &Frame, path: &[EntryId]) -> Vec<EntryId> {
    let Some(&root) = path.first() else { return Vec::new() };
    let root_band = frame.picture.band_of(root);
    let entries = bands_near_screen(frame).filter_map(|band| path.get(band.abs_diff(root_band)));
    entries.copied().filter(|&id| frame.shown.contains(id)).collect()
}

/// The visible bands, one more on either side, and the one that stands for the fold.
fn bands_near_screen(frame: &Frame) -> impl Iterator<Item = usize> {
    let folded = &frame.layout.folded;
    let first_visible = frame.visible_bands.first().copied().unwrap_or(0);
    let last_visible = frame.visible_bands.last().copied().unwrap_or(0);
    let first = first_visible.saturating_sub(1);
    let end = (last_visible + 2).min(frame.picture.band_count());
    let first_hidden = if folded.is_empty() { folded.start } else { folded.start + 1 };
    (first..end.min(first_hidden)).chain(first.max(folded.end)..end)
}

/// How much of the edge that leads into `id` has been traced back from the end word, from 0 to 1.
pub fn traced_share(frame: &Frame, id: EntryId) -> f64 {
    let end_band = frame.highlights.ladder.last().map_or(0, |&end| frame.picture.band_of(end));
    let bands_traced = frame.moment.traced * (end_band + 1) as f64;
    let bands_from_end = end_band.saturating_sub(frame.picture.band_of(id));
    (bands_traced - bands_from_end as f64).clamp(0.0, 1.0)
}
