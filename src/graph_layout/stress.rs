//! Stress majorization: places nodes so that their distances on the page are close to their distances in the graph.

use super::{Outline, clearance::crosses};
use crate::{
    plane::{Point, Rect, point},
    random::Random,
};

/// The method finds the nearest good arrangement, so several fixed starts are tried.
const STARTS: u64 = 6;
const ROUNDS: usize = 120;
/// A crossing counts as much as this much stress when the results are compared.
const CROSSING_STRESS: f64 = 0.35;
const USUAL_DEGREE: f64 = 3.0;
const CROWDING_POWER: f64 = 0.8;
const APART: f64 = f64::INFINITY;

/// Nodes that edges join. Its long axis is x, its corner is at 0, and an edge is about 1 long.
pub struct Cluster {
    pub nodes: Vec<usize>,
    pub places: Vec<Point>,
    pub size: Point,
}

/// The largest comes first.
pub fn shape_components(outline: &Outline) -> Vec<Cluster> {
    let distances = all_distances(outline);
    let mut clusters = Vec::new();
    for (node, from_node) in distances.iter().enumerate() {
        let nodes: Vec<usize> = (0..outline.node_count).filter(|&other| from_node[other] < APART).collect();
        if nodes[0] == node {
            let within = nodes.iter().map(|&from| nodes.iter().map(|&to| distances[from][to]).collect());
            let place_of = |node: usize| nodes.binary_search(&node).ok();
            let edges = outline.edges.iter().filter_map(|&[from, to]| Some([place_of(from)?, place_of(to)?]));
            let places = best_places(&within.collect::<Vec<_>>(), &edges.collect::<Vec<_>>());
            let first = place_of(outline.first);
            clusters.push(Cluster::new(nodes, &places, first));
        }
    }
    clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster.nodes.len()));
    clusters
}

/// By Floyd and Warshall's method, which is the shortest to write and quick enough here.
fn all_distances(outline: &Outline) -> Vec<Vec<f64>> {
    let count = outline.node_count;
    let mut distances = vec![vec![APART; count]; count];
    for (node, row) in distances.iter_mut().enumerate() {
        row[node] = 0.0;
    }
    let degree = |node: usize| outline.edges.iter().filter(|edge| edge.contains(&node)).count();
    let degrees: Vec<usize> = (0..count).map(degree).collect();
    for &[from, to] in &outline.edges {
        // Words with many neighbours need more room between them.
        let length = (degrees[from].min(degrees[to]) as f64 / USUAL_DEGREE).max(1.0).powf(CROWDING_POWER);
        distances[from][to] = length;
        distances[to][from] = length;
    }
    for via in 0..count {
        let from_via = distances[via].clone();
        for row in &mut distances {
            let to_via = row[via];
            for (distance, onward) in row.iter_mut().zip(&from_via) {
                *distance = distance.min(to_via + onward);
            }
        }
    }
    distances
}

fn best_places(distances: &[Vec<f64>], edges: &[[usize; 2]]) -> Vec<Point> {
    let results = (0..STARTS).map(|seed| majorize(distances, starting_places(distances, seed)));
    let scored = results.map(|places| (stress(distances, &places) + crossing_stress(edges, &places), places));
    scored.min_by(|first, second| first.0.total_cmp(&second.0)).expect("there is at least one start").1
}

/// Each node is set by its distances from two others, and shifted a little so that no two coincide.
fn starting_places(distances: &[Vec<f64>], seed: u64) -> Vec<Point> {
    let mut random = Random(seed);
    let across = &distances[random.below(distances.len())];
    let down = &distances[random.below(distances.len())];
    across.iter().zip(down).map(|(&x, &y)| point(x + random.fraction(), y + random.fraction())).collect()
}

/// Each other node asks for a place at the right distance from itself. A node moves to the mean of those places, in
/// which near nodes weigh most. That never raises the stress.
fn majorize(distances: &[Vec<f64>], mut places: Vec<Point>) -> Vec<Point> {
    for _ in 0..ROUNDS {
        for node in 0..places.len() {
            let mut sum = Point::default();
            let mut total_weight = 0.0;
            for (&other, &distance) in places.iter().zip(&distances[node]) {
                let away = places[node] - other;
                if away.length() > 0.0 {
                    let weight = 1.0 / (distance * distance);
                    sum = sum + (other + away * (distance / away.length())) * weight;
                    total_weight += weight;
                }
            }
            if total_weight > 0.0 {
                places[node] = sum * (1.0 / total_weight);
            }
        }
    }
    places
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|to| (0..to).map(move |from| (from, to)))
}

fn stress(distances: &[Vec<f64>], places: &[Point]) -> f64 {
    let error = |(from, to): (usize, usize)| (places[from] - places[to]).length() / distances[from][to] - 1.0;
    pairs(places.len()).map(|pair| error(pair).powi(2)).sum()
}

fn crossing_stress(edges: &[[usize; 2]], places: &[Point]) -> f64 {
    let lines: Vec<[Point; 2]> = edges.iter().map(|edge| edge.map(|node| places[node])).collect();
    pairs(lines.len()).filter(|&(first, second)| crosses(lines[first], lines[second])).count() as f64 * CROSSING_STRESS
}

impl Cluster {
    /// `first` is the place in `nodes` of the node that belongs on the left.
    fn new(nodes: Vec<usize>, places: &[Point], first: Option<usize>) -> Self {
        let mut places = along_long_axis(places);
        if first.is_some_and(|first| places[first].x > 0.0) {
            places.iter_mut().for_each(|place| place.x = -place.x);
        }
        let bounds = Rect::bounding(&places);
        Self { nodes, places: places.into_iter().map(|place| place - bounds.corner).collect(), size: bounds.size }
    }
}

/// Centres the places, and turns them so that they spread most along x.
fn along_long_axis(places: &[Point]) -> Vec<Point> {
    let mean = places.iter().fold(Point::default(), |sum, &place| sum + place) * (1.0 / places.len() as f64);
    let centred = places.iter().map(|&place| place - mean);
    let slant: f64 = centred.clone().map(|at| 2.0 * at.x * at.y).sum();
    let width: f64 = centred.clone().map(|at| at.x * at.x - at.y * at.y).sum();
    let (sine, cosine) = (slant.atan2(width) / 2.0).sin_cos();
    centred.map(|at| point(at.x * cosine + at.y * sine, at.y * cosine - at.x * sine)).collect()
}
