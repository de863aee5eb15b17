use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::{
    search::{Method, Pace, Replay, Search},
    testing::{english, every_string, posed, seeded},
};

const LAPTOP: Point = Point { x: 996.0, y: 540.0 };
const PHONE: Point = Point { x: 342.0, y: 420.0 };

fn picture(search: Search, start: &str, end: &str, list: &str) -> Picture {
    let posed = posed(start, end, list);
    Picture::new(Rc::new(Replay::new(search, &posed, posed.run(search, Method::Buckets).unwrap())))
}

fn labels(scene: &Scene) -> Vec<(Rect, &str)> {
    let shapes = scene.shapes.iter();
    shapes
        .filter_map(|shape| if let Shape::Label { rect, text, .. } = shape { Some((*rect, &**text)) } else { None })
        .collect()
}

fn lit(picture: &Picture) -> Highlights {
    Highlights { ladder: picture.replay.trace.ladder.clone(), ..Highlights::default() }
}

fn whole_scene(picture: &Picture, size: Point, position: usize) -> Scene {
    let layout = Layout::new(picture, size, true);
    Scene::new(picture, &layout, Camera::whole(&layout), Moment::still(position), &lit(picture))
}

fn pieces(scene: &Scene) -> usize {
    let size = |shape: &Shape| match shape {
        Shape::Curves { curves, .. } => curves.len(),
        Shape::Dots { runs, .. } => runs.len(),
        _ => 1,
    };
    scene.shapes.iter().map(size).sum()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn labels_never_overlap(
        (start, end) in prop::sample::select(vec![("cat", "dog"), ("cold", "warm"), ("chaos", "order"), ("pound", "xxxxx")]),
        search in prop::sample::select(Search::ALL.to_vec()),
        (width, height) in (280.0..2000.0, 240.0..1100.0),
        (progress, zoom, anchor, pointed) in (0.0..1.5, 0.2..9.0, 0.0..1.0, any::<prop::sample::Index>()),
    ) {
        let picture = picture(search, start, end, &english(start.len()));
        let replay = &picture.replay;
        let position = replay.position(Pace::Word, (progress * replay.last_position() as f64) as usize);
        let layout = Layout::new(&picture, Point { x: width, y: height }, zoom < 1.0);
        let camera = Camera::following(&picture, &layout, position).zoomed(&layout, zoom, Point { x: width * anchor, y: height * anchor });
        let highlights = Highlights {
            current: replay.trace.step_before(position).map(|step| (step.expanded, replay.seen_neighbours(position))),
            pointed: Some(pointed.index(replay.trace.shown(position) as usize) as u32),
            ..lit(&picture)
        };
        let scene = Scene::new(&picture, &layout, camera, Moment::still(position), &highlights);
        let labels = labels(&scene);
        for (index, (first, text)) in labels.iter().enumerate() {
            for (second, other) in &labels[..index] {
                let apart = |gap: f64, sizes: f64| 2.0 * gap.abs() >= sizes - 0.01;
                let (ours, theirs) = (first.centre(), second.centre());
                prop_assert!(
                    apart(ours.x - theirs.x, first.size.x + second.size.x) || apart(ours.y - theirs.y, first.size.y + second.size.y),
                    "{text} overlaps {other}"
                );
            }
        }
    }
}

#[test]
fn a_word_stays_where_it_lands_and_can_be_pointed_at() {
    let picture = picture(Search::BreadthFirst, "hit", "cog", "hot dot dog lot log");
    for size in [LAPTOP, PHONE] {
        let place = |position| {
            let scene = whole_scene(&picture, size, position);
            let (rect, _) = labels(&scene).into_iter().find(|&(_, text)| text == "dot").unwrap();
            assert_eq!(scene.label_at(rect.centre()), Some(2));
            rect
        };
        assert_eq!(place(2), place(6));
    }
}

#[test]
fn levels_run_across_a_laptop_and_down_a_phone() {
    let picture = picture(Search::BreadthFirst, "at", "it", "");
    let [across, down] = [LAPTOP, PHONE].map(|size| {
        let centres: Vec<Point> =
            labels(&whole_scene(&picture, size, 1)).iter().map(|(rect, _)| rect.centre()).collect();
        (centres[0].x != centres[1].x, centres[0].y != centres[1].y)
    });
    assert_eq!((across, down), ((true, false), (false, true)));
}

#[test]
fn the_cost_of_a_frame_does_not_grow_with_the_words() {
    let list = every_string("abcdefghijklmnop", 4).join(" ");
    for search in [Search::BreadthFirst, Search::DepthFirst] {
        let picture = picture(search, "aaaa", "pppp", &list);
        assert!(picture.replay.trace.entries.len() > 30_000);
        assert!(pieces(&whole_scene(&picture, LAPTOP, picture.replay.last_position())) < 2_000);
    }
}

#[test]
fn zooming_in_turns_dots_into_labels() {
    let picture = picture(Search::BreadthFirst, "cold", "warm", &english(4));
    let (layout, position) = (Layout::new(&picture, LAPTOP, false), picture.replay.last_position());
    let last = picture.replay.trace.next_id() - 1;
    let shows_last = |camera| {
        let scene = Scene::new(&picture, &layout, camera, Moment::still(position), &Highlights::default());
        labels(&scene).iter().any(|&(_, text)| text == picture.replay.text(last))
    };
    let whole = Camera::whole(&layout);
    assert!(!shows_last(whole));
    assert!(shows_last(whole.zoomed(&layout, 100.0, Point::default()).centred_on(&picture, &layout, last)));
}

#[test]
fn the_narration_follows_the_search() {
    let replay = picture(Search::BreadthFirst, "hit", "cog", "hot dot dog lot log").replay;
    assert_eq!(
        narrate(&replay, Pace::Level, 2),
        "Level 2 adds *dot* and *lot*, each one letter from a word in level 1. *cog* is not among them."
    );
    assert_eq!(
        narrate(&replay, Pace::Word, 4),
        "Took *lot* from the queue. *log* is new and joins the back; *dot* and *hot* were already seen."
    );
    assert_eq!(
        narrate(&replay, Pace::Level, 6),
        "Level 4 holds *cog*. No earlier level does, so no ladder is shorter than *5 words, 4 steps*."
    );
}
