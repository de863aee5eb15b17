//! The graph view, read back from the shapes that it draws.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::helpers::*;
use crate::{
    graph_layout::{Drawing, lay_out},
    random::Random,
    scene::*,
    search::Search,
    testing::{english, graph_of, seeded},
    words::WordId,
};

fn drawings(picture: &Picture) -> Vec<Drawing> {
    lay_out(&picture.outline().unwrap())
}

fn graph_scene(picture: &Picture, drawings: &[Drawing], size: Point, position: usize) -> Scene {
    let frame = OwnFrame::new(picture, drawings, size, Lens::default()).unwrap();
    frame.scene(Moment::still(position), &usual_highlights(picture, position))
}

/// English words, most of them neighbours of one chosen before, as in a list that someone made for a lesson.
fn grown_list(length: usize, count: usize, seed: u64) -> Vec<String> {
    let graph = graph_of(english(length).trim());
    let mut random = Random(seed);
    let mut chosen: Vec<WordId> = Vec::new();
    while chosen.len() < count {
        let beside = random.pick(&chosen).map(|&word| graph.neighbours(word)).unwrap_or_default();
        let any = WordId::new(random.below(graph.words().count()));
        let next = random.pick(&beside).copied().filter(|_| random.below(8) > 0).unwrap_or(any);
        if !chosen.contains(&next) {
            chosen.push(next);
        }
    }
    chosen.into_iter().map(|word| graph.words().text(word)).collect()
}

fn along(curve: Bezier, share: f64) -> Point {
    let early = curve.from.towards(curve.first_control, share);
    let middle = curve.first_control.towards(curve.second_control, share);
    let late = curve.second_control.towards(curve.to, share);
    early.towards(middle, share).towards(middle.towards(late, share), share)
}

fn is_step(first: &str, second: &str) -> bool {
    first.chars().zip(second.chars()).filter(|(from, to)| from != to).count() == 1
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_word_and_edge_is_drawn_and_nothing_is_covered(length in 3..=6_usize, count in 1..=60_usize, seed: u64) {
        let words = grown_list(length, count, seed);
        let picture = picture(Search::BreadthFirst, &words[0], &words[count - 1], &words.join(" "));
        let drawings = drawings(&picture);
        let edge_count = words.iter().flat_map(|a| words.iter().filter(move |&b| a < b && is_step(a, b))).count();
        for size in [LAPTOP, PHONE] {
            let scene = graph_scene(&picture, &drawings, size, 0);
            let labels = labels(&scene.shapes);
            let mut texts: Vec<&String> = labels.iter().map(|label| &label.text).collect();
            texts.sort();
            prop_assert_eq!(texts, Vec::from_iter(BTreeSet::from_iter(&words)));
            let screen = Rect { corner: Point::default(), size };
            for (index, label) in labels.iter().enumerate() {
                prop_assert!(screen.contains(label.rect.corner));
                prop_assert!(screen.contains(label.rect.corner + label.rect.size));
                prop_assert!(labels[..index].iter().all(|other| !other.rect.overlaps(&label.rect)), "{}", label.text);
            }
            let edges = curves(&scene, Paint::Edge);
            prop_assert_eq!(edges.len(), edge_count);
            // A list that is far denser than a lesson's cannot be drawn with no edge under a label.
            let has_room = edge_count <= 3 * count;
            for edge in edges.into_iter().filter(|_| has_room) {
                let points: Vec<_> = (0..=100).map(|step| along(edge, f64::from(step) / 100.0)).collect();
                let is_under = |label: &&DrawnLabel| points.iter().any(|&point| label.rect.contains(point));
                let passed: Vec<&str> = labels.iter().filter(is_under).map(|label| label.text.as_str()).collect();
                prop_assert!(passed.len() == 2 && is_step(passed[0], passed[1]), "{:?}", passed);
            }
        }
    }
}

#[test]
fn the_same_list_is_drawn_the_same_for_every_search_and_order() {
    let list = grown_list(4, 25, 1);
    let backwards: Vec<String> = list.iter().rev().cloned().collect();
    let drawn = |search, words: &[String]| drawings(&picture(search, &list[0], &list[9], &words.join(" ")));
    for search in Search::ALL {
        assert_eq!(drawn(search, &backwards), drawn(Search::BreadthFirst, &list));
    }
}

#[test]
fn each_reached_word_shows_its_distance_and_tree_edges_are_strong() {
    let picture = picture(Search::BreadthFirst, "hit", "cog", FIVE_WORDS);
    let scene = graph_scene(&picture, &drawings(&picture), LAPTOP, 3);
    // In alphabetical order: dog, dot, hit, hot and lot.
    assert_eq!(texts(&scene.shapes), ["3", "2", "0", "1", "2"]);
    let styles = ["hot", "dot", "lot", "log", "cog"].map(|word| only_label(&scene, word).style);
    use LabelStyle::*;
    assert_eq!(styles, [Seen, Current, Frontier, Unreached, Waiting]);
    assert_eq!([Paint::Seen, Paint::Frontier].map(|paint| curves(&scene, paint).len()), [3, 1]);
    // Dot has seen hot and lot, but its edge to hot is a tree edge and stays solid.
    assert_eq!(curves(&scene, Paint::Text).len(), 1);
}

#[test]
fn every_search_marks_as_many_words_as_it_has_reached() {
    let list = grown_list(3, 20, 5);
    for search in Search::ALL {
        let picture = picture(search, &list[0], &list[15], &list.join(" "));
        let drawings = drawings(&picture);
        for position in 0..=picture.replay.last_position() {
            let scene = graph_scene(&picture, &drawings, LAPTOP, position);
            assert_eq!(texts(&scene.shapes).len(), picture.replay.reached(position), "{search:?} at {position}");
        }
    }
}

#[test]
fn a_change_of_view_takes_each_word_from_the_graph_to_its_level() {
    let picture = picture(Search::BreadthFirst, "hit", "cog", FIVE_WORDS);
    let drawings = drawings(&picture);
    let last = picture.replay.last_position();
    let levels = || whole_scene(&picture, LAPTOP, last);
    let layout = Layout::new(&picture, LAPTOP, true);
    let sorted = |progress| {
        let frame = OwnFrame::new(&picture, &drawings, LAPTOP, Lens::default()).unwrap();
        frame.sorting_into(
            &layout,
            Camera::whole(&layout),
            progress,
            Moment::still(last),
            &usual_highlights(&picture, last),
        )
    };
    for word in ["hit", "hot", "dot", "lot", "dog", "log", "cog"] {
        let centre = |scene: Scene| only_label(&scene, word).rect.centre();
        let [from, to] = [graph_scene(&picture, &drawings, LAPTOP, last), levels()].map(centre);
        for (progress, expected) in [(0.0, from), (0.4, from.towards(to, 0.5)), (1.0, to)] {
            assert!((centre(sorted(progress)) - expected).length() < 0.01, "{word} at {progress}");
        }
    }
}

#[test]
fn the_size_of_the_list_decides_the_view_and_unlisted_ends_do_not_count() {
    let views = |count: usize| {
        let picture = picture(Search::BreadthFirst, "qqqq", "qqqz", &grown_list(4, count, 2).join(" "));
        [None, Some(View::Graph)].map(|chosen| View::of(&picture, chosen))
    };
    use View::*;
    assert_eq!([30, 31, 60, 61].map(views), [[Graph, Graph], [Levels, Graph], [Levels, Graph], [Levels, Levels]]);
}
