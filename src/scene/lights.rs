//! The words and edges that stand out: ladders, the word being expanded, a player's route, the word pointed at.

use super::{
    LabelStyle, Paint, Scene, Shape,
    geometry::{Curve, Flow, flow, within},
    view::{Detail, View},
};
use crate::search::{EntryId, Replay};

/// Past this many lit words, more would add cost and no clarity.
const MOST_SPOTS: usize = 400;
const MOST_NEIGHBOURS: usize = 24;
const CLEARANCE: f64 = 2.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Highlights {
    /// The chosen ladder, lit at the last step.
    pub ladder: Vec<EntryId>,
    /// The edges of all shortest ladders, lit at the last step.
    pub shortest: Vec<(EntryId, EntryId)>,
    /// A player's words, drawn over the rest.
    pub route: Vec<EntryId>,
    /// The word just taken, and those of its neighbours that were already seen.
    pub current: Option<(EntryId, Vec<EntryId>)>,
    pub pointed: Option<EntryId>,
    /// Show the words as a graph, with nothing of the search.
    pub bare_graph: bool,
}

impl Highlights {
    pub(super) fn changed_on_ladder(&self, replay: &Replay, id: EntryId) -> Option<usize> {
        let before = self.ladder.get((replay.trace.entry(id).depth as usize).checked_sub(1)?)?;
        replay.words.step(*before, id)
    }
}

struct Spot {
    id: EntryId,
    at: Flow,
    style: LabelStyle,
    /// `None` where there is room for a dot only.
    font: Option<f64>,
    /// It stands over dots, rather than in its own cell.
    floats: bool,
}

struct Strand {
    edges: Vec<(EntryId, EntryId)>,
    paint: Paint,
    weight: f64,
    alpha: f64,
    dashed: bool,
    /// It is traced back from the end word.
    traced: bool,
}

#[derive(Default)]
pub struct Lights {
    spots: Vec<Spot>,
    strands: Vec<Strand>,
}

fn links(path: &[EntryId]) -> Vec<(EntryId, EntryId)> {
    path.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

impl Lights {
    pub fn place(view: &View) -> Self {
        let (highlights, trace) = (view.highlights, &view.replay.trace);
        let mut lights = Self::default();
        let solid = |edges, paint, weight| Strand { edges, paint, weight, alpha: 1.0, dashed: false, traced: false };
        // A path has one entry in each band, so the part that matters is found without reading the rest.
        let near_view = |path: &[EntryId]| -> Vec<EntryId> {
            let (first, last, folded) =
                (*view.bands.first().unwrap_or(&0), *view.bands.last().unwrap_or(&0), &view.layout.folded);
            let root = path.first().map_or(0, |&root| view.picture.band_of(root));
            let before_fold = first.saturating_sub(1)..(last + 2).min(folded.start + usize::from(!folded.is_empty()));
            let bands =
                before_fold.chain(first.saturating_sub(1).max(folded.end)..(last + 2).min(view.layout.bands.len()));
            bands.filter_map(|band| path.get(band.abs_diff(root)).copied()).filter(|&id| id < view.shown).collect()
        };
        let answered = view.finished && view.moment.growth >= 1.0;
        let ladder = if answered { near_view(&highlights.ladder) } else { Vec::new() };
        let is_traced = |id: &&EntryId| traced_share(view, **id) > 0.0 || Some(*id) == highlights.ladder.last();

        for &id in [ladder.last(), ladder.first()].into_iter().flatten().chain(&ladder).filter(is_traced) {
            lights.add(view, id, LabelStyle::Ladder);
        }
        let route: Vec<EntryId> = highlights.route.iter().copied().filter(|&id| id < view.landed).collect();
        route.iter().for_each(|&id| lights.add(view, id, LabelStyle::Route));
        if answered {
            highlights
                .shortest
                .iter()
                .map(|(_, id)| id)
                .filter(is_traced)
                .for_each(|&id| lights.add(view, id, LabelStyle::Shortest));
            lights.strands.push(Strand {
                alpha: 0.65,
                traced: true,
                ..solid(highlights.shortest.clone(), Paint::Ladder, 0.11)
            });
            // Where two sides meet, the line joins a word to itself and is no step.
            let (same, steps) = links(&ladder)
                .into_iter()
                .partition(|&(first, second)| trace.entry(first).word == trace.entry(second).word);
            lights.strands.push(Strand { traced: true, ..solid(steps, Paint::Ladder, 0.28) });
            lights.strands.push(Strand { traced: true, dashed: true, ..solid(same, Paint::Ladder, 0.11) });
        }
        lights.strands.push(Strand { dashed: true, ..solid(links(&route), Paint::Route, 0.22) });

        if let Some((current, seen)) = highlights.current.as_ref().filter(|_| !view.finished) {
            lights.add(view, *current, LabelStyle::Current);
            let children = trace.added(view.moment.position).filter(|&id| trace.entry(id).parent == *current);
            let children: Vec<EntryId> = children.take(MOST_NEIGHBOURS).collect();
            let seen = &seen[..seen.len().min(MOST_NEIGHBOURS)];
            for &id in children.iter().chain(seen) {
                lights.add(view, id, if view.is_frontier(id) { LabelStyle::Frontier } else { LabelStyle::Seen });
            }
            let from_current = |ids: &[EntryId]| ids.iter().map(|&id| (*current, id)).collect();
            lights.strands.push(Strand { dashed: true, alpha: 0.7, ..solid(from_current(seen), Paint::Text, 0.09) });
            lights.strands.push(solid(from_current(&children), Paint::Frontier, 0.14));
        }
        if let Some(arrival) = trace.ladder.last().filter(|&&id| id < view.shown && view.replay.is_end(id) && !answered)
        {
            lights.add(view, *arrival, LabelStyle::Shortest);
        }
        if let Some(pointed) = highlights.pointed.filter(|&id| id < view.shown) {
            let path = near_view(&trace.path_to(pointed));
            path.iter().rev().for_each(|&id| lights.point_at(view, id, id == pointed));
            lights.strands.push(solid(links(&path), Paint::Text, 0.16));
        }
        lights
    }

    pub fn has(&self, id: EntryId) -> bool {
        self.spot(id).is_some()
    }

    fn spot(&self, id: EntryId) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.id == id)
    }

    /// Lights an entry, unless an earlier call has. Over dots, its label takes the nearest free place.
    fn add(&mut self, view: &View, id: EntryId, style: LabelStyle) {
        let band = view.picture.band_of(id);
        if self.spots.len() >= MOST_SPOTS || self.has(id) || view.layout.folded.contains(&band) {
            return;
        }
        let mut spot = Spot { id, at: view.place(id), style, font: None, floats: false };
        if let Detail::Labels { font } = view.detail(band) {
            spot.font = Some(font);
        } else {
            let (home, pitch) = (label_home(view, id), view.layout.label(view.font).cross + CLEARANCE + 0.5);
            let nudges: &[f64] =
                if view.camera.zoom < 1.0 { &[0.0] } else { &[0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0] };
            // A word that has just joined stays behind those that joined before it.
            let earlier =
                self.spots.last().filter(|last| last.floats && last.id + 1 == id && style == LabelStyle::Frontier);
            let least = earlier.map_or(f64::MIN, |earlier| earlier.at.cross + pitch);
            let mut places = nudges.iter().map(|nudge| flow(home.main, (home.cross + nudge * pitch).max(least)));
            let is_free = |at: &Flow| {
                has_room(view, *at) && !self.spots.iter().any(|other| other.floats && collide(view, other.at, *at))
            };
            if let Some(at) = places.find(is_free) {
                spot = Spot { at, font: Some(view.font), floats: true, ..spot };
            }
        }
        self.spots.push(spot);
    }

    /// Labels that are in the way turn into dots, so that nothing shifts under the pointer.
    fn point_at(&mut self, view: &View, id: EntryId, is_target: bool) {
        if self.spot(id).is_none_or(|spot| spot.font.is_none()) {
            let home = label_home(view, id);
            self.spots.retain(|spot| spot.id != id);
            for spot in self.spots.iter_mut().filter(|spot| spot.floats && collide(view, spot.at, home)) {
                if !matches!(spot.style, LabelStyle::Pointed | LabelStyle::Current) {
                    *spot = Spot { at: view.place(spot.id), font: None, floats: false, ..*spot };
                }
            }
            self.spots.truncate(MOST_SPOTS - 1);
            self.add(view, id, LabelStyle::Pointed);
        }
        if let Some(spot) = self.spots.iter_mut().find(|spot| spot.id == id) {
            spot.style = if is_target { LabelStyle::Current } else { LabelStyle::Pointed };
        }
    }

    pub fn draw_edges(&self, view: &View, scene: &mut Scene) {
        let end = |id: EntryId| match self.spot(id) {
            Some(spot) => (spot.at, spot.font.map_or(0.0, |font| view.layout.label(font).main / 2.0 - 1.0)),
            None => (view.place(id), 0.0),
        };
        for &Strand { ref edges, paint, weight, alpha, dashed, traced } in &self.strands {
            let curves = edges.iter().filter_map(|&(first, second)| {
                let ((from, from_half), (to, to_half)) = (end(first), end(second));
                let curve = if view.picture.band_of(first) == view.picture.band_of(second) {
                    let is_close = view.picture.slot_of(first).abs_diff(view.picture.slot_of(second)) == 1;
                    Curve::beside(from, to, if is_close { 0.0 } else { view.layout.label(view.font).main * 0.9 })
                } else {
                    let gap = to.main - from.main;
                    let inset = |half: f64| half.min(gap.abs() * 0.38).copysign(gap);
                    Curve::between(
                        flow(from.main + inset(from_half), from.cross),
                        flow(to.main - inset(to_half), to.cross),
                    )
                };
                if !traced {
                    return Some(view.points(curve.first_part(view.growth(second))));
                }
                let share = traced_share(view, second);
                let [a, b, c, d] = curve.0;
                (share > 0.0).then(|| view.points(Curve([d, c, b, a]).first_part(share)))
            });
            let width = (weight * view.font.min(18.0 * view.layout.scale)).max(1.0);
            scene.shapes.push(Shape::Curves { curves: curves.collect(), paint, width, alpha, dashed });
        }
    }

    pub fn draw_words(&self, view: &View, scene: &mut Scene) {
        for spot in self.spots.iter().rev().filter(|spot| spot.font.is_none()) {
            let (runs, pitch) = (vec![(view.layout.to_point(spot.at), 1)], view.layout.to_point(flow(10.0, 0.0)));
            let (radius, paint) = (3.2 * view.layout.scale, spot.style.look().1);
            scene.shapes.push(Shape::Dots { runs, pitch, radius, paint, alpha: view.growth(spot.id) });
        }
        for spot in &self.spots {
            if let Some(font) = spot.font {
                view.draw_label(scene, spot.id, spot.at, font, spot.style);
            }
        }
    }
}

/// How much of the edge that leads into `id` has been traced back, from 0 to 1.
fn traced_share(view: &View, id: EntryId) -> f64 {
    let last = view.highlights.ladder.last().map_or(0, |&end| view.picture.band_of(end));
    (view.moment.traced * (last + 1) as f64 - last.saturating_sub(view.picture.band_of(id)) as f64).clamp(0.0, 1.0)
}

/// Over the entry's dot, but inside its band if the band has room, and inside the stage.
fn label_home(view: &View, id: EntryId) -> Flow {
    let (band, place, half) = (view.picture.band_of(id), view.place(id), view.layout.label(view.font).times(0.5));
    let (span, all) = (view.span(band..band + 1), view.span(0..view.layout.bands.len()));
    let inset = (half.main + view.font * 0.7).min((span.end - span.start) / 2.0);
    let main = within(
        within(place.main, span.start + inset, span.end - inset),
        all.start + half.main + 2.0,
        all.end - half.main - 2.0,
    );
    let (top, bottom) = (view.screen(flow(0.0, 0.0)).cross, view.screen(view.layout.room).cross);
    flow(main, within(place.cross, top + half.cross + 2.0, bottom - half.cross - 2.0))
}

/// Whether a label at `at` is on the stage and clear of the bands that show labels of their own.
fn has_room(view: &View, at: Flow) -> bool {
    let (layout, half) = (view.layout, view.layout.label(view.font).times(0.5));
    let band_at = |main| view.camera.band_at(layout, main);
    let has_labels =
        |band| matches!(view.detail(band), Detail::Labels { .. }) && !view.picture.members(band).is_empty();
    at.cross - half.cross >= view.screen(flow(0.0, 0.0)).cross
        && at.cross + half.cross <= view.screen(layout.room).cross
        && !(band_at(at.main - half.main)..=band_at(at.main + half.main)).any(has_labels)
}

fn collide(view: &View, first: Flow, second: Flow) -> bool {
    let size = view.layout.label(view.font);
    (first.main - second.main).abs() < size.main + CLEARANCE
        && (first.cross - second.cross).abs() < size.cross + CLEARANCE
}
