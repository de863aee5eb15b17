//! Where things are drawn, how large, and at what cost.

use proptest::{prelude::*, sample};

use super::helpers::*;
use crate::{
    scene::*,
    search::{EntryId, Pace, Search},
    testing::{english, every_string, seeded},
};

/// Labels that only touch can seem to overlap by rounding.
fn shrunk(rect: Rect) -> Rect {
    Rect { size: Point { x: rect.size.x - 0.01, y: rect.size.y - 0.01 }, ..rect }
}

fn real_questions() -> impl Strategy<Value = (&'static str, &'static str)> {
    sample::select(vec![("cat", "dog"), ("cold", "warm"), ("chaos", "order"), ("pound", "xxxxx")])
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn labels_never_overlap(
        (start, end) in real_questions(),
        search in sample::select(Search::ALL.to_vec()),
        size in (280.0..2000.0, 240.0..1100.0).prop_map(|(x, y)| Point { x, y }),
        progress in 0.0..1.5,
        zoom in 0.2..9.0,
        pointed in any::<sample::Index>(),
    ) {
        check_labels_are_apart(&picture(search, start, end, &english(start.len())), size, progress, zoom, pointed);
    }
}

/// Looks at a word and points at it, so that there are labels even among dots.
fn check_labels_are_apart(picture: &Picture, size: Point, progress: f64, zoom: f64, pointed: sample::Index) {
    let replay = &picture.replay;
    let position = replay.position(Pace::Node, (progress * replay.last_position() as f64) as usize);
    let layout = Layout::new(picture, size, zoom < 1.0);
    let mut candidates: Vec<EntryId> = replay.trace.shown(position).collect();
    candidates.retain(|&id| picture.is_drawn(id, position) && !layout.folded.contains(&picture.band_of(id)));
    let pointed = *pointed.get(&candidates);
    let zoomed = Camera::following(picture, &layout, position).zoomed(&layout, zoom, Point::default());
    let camera = zoomed.centred_on(picture, &layout, pointed);
    let highlights = Highlights { pointed: Some(pointed), ..usual_highlights(picture, position) };
    let scene = Scene::new(picture, &layout, camera, Moment::still(position), &highlights);

    let labels = labels(&scene.shapes);
    assert!(labels.iter().any(DrawnLabel::is_reached));
    for (index, label) in labels.iter().enumerate() {
        for other in &labels[..index] {
            assert!(!shrunk(label.rect).overlaps(&shrunk(other.rect)), "{} overlaps {}", label.text, other.text);
        }
    }
}

#[test]
fn pointing_at_a_dot_labels_it_and_its_way_back() {
    let picture = picture(Search::BreadthFirst, "cold", "warm", &english(4));
    let replay = &picture.replay;
    let pointed = replay.trace.ids().next_back().unwrap();
    let layout = Layout::new(&picture, LAPTOP, true);
    let highlights = Highlights { pointed: Some(pointed), ..Highlights::default() };
    let moment = Moment::still(replay.last_position());
    let scene = Scene::new(&picture, &layout, Camera::whole(&layout), moment, &highlights);
    let style_of = |id| only_label(&scene, &replay.text(id)).style;
    let styles: Vec<LabelStyle> = replay.trace.path_to(pointed).into_iter().map(style_of).collect();
    assert_eq!(styles[..4], [LabelStyle::Pointed; 4]);
    assert_eq!(styles[4..], [LabelStyle::Current]);
}

#[test]
fn rectangles_overlap_only_where_they_share_area() {
    let square_at = |x, y| Rect { corner: Point { x, y }, size: Point { x: 10.0, y: 10.0 } };
    assert!(square_at(0.0, 0.0).overlaps(&square_at(9.0, -9.0)));
    assert!(!square_at(0.0, 0.0).overlaps(&square_at(10.0, 0.0)));
    assert!(!square_at(0.0, 0.0).overlaps(&square_at(0.0, 11.0)));
}

#[test]
fn a_word_stays_where_it_lands_and_can_be_pointed_at() {
    let picture = picture(Search::BreadthFirst, "hit", "cog", FIVE_WORDS);
    for size in [LAPTOP, PHONE] {
        let landing = only_label(&whole_scene(&picture, size, 2), "dot").rect;
        let last_scene = whole_scene(&picture, size, 6);
        assert_eq!(only_label(&last_scene, "dot").rect, landing);
        assert_eq!(picture.replay.text(last_scene.label_at(landing.centre()).unwrap()), "dot");
    }
}

#[test]
fn levels_run_across_a_laptop_and_down_a_phone() {
    let picture = picture(Search::BreadthFirst, "at", "it", "");
    let centre = |size, text| only_label(&whole_scene(&picture, size, 1), text).rect.centre();
    assert!(centre(LAPTOP, "at").x < centre(LAPTOP, "it").x);
    assert_eq!(centre(LAPTOP, "at").y, centre(LAPTOP, "it").y);
    assert!(centre(PHONE, "at").y < centre(PHONE, "it").y);
    assert_eq!(centre(PHONE, "at").x, centre(PHONE, "it").x);
}

/// Each dot counts, since each is painted.
fn painted_pieces(scene: &Scene) -> usize {
    let pieces = |shape: &Shape| match shape {
        Shape::Curves { curves, .. } => curves.len(),
        Shape::Dots { runs, .. } => runs.iter().map(|run| run.count as usize).sum(),
        _ => 1,
    };
    scene.shapes.iter().map(pieces).sum()
}

#[test]
fn the_cost_of_a_frame_does_not_grow_with_the_words() {
    // No search can reach a word with two unlisted letters, so each runs through the whole list.
    let list = every_string("abcdefghijkl", 5).join(" ");
    for search in [Search::BreadthFirst, Search::AStar, Search::DepthFirst] {
        let picture = picture(search, "aaaaa", "aaazz", &list);
        assert!(picture.replay.trace.entries.len() > 240_000);
        let pieces = painted_pieces(&whole_scene(&picture, LAPTOP, picture.replay.last_position()));
        assert!((10..10_000).contains(&pieces), "{search:?} paints {pieces} pieces");
    }
}

#[test]
fn zooming_in_turns_dots_into_labels() {
    let picture = picture(Search::BreadthFirst, "cold", "warm", &english(4));
    let layout = Layout::new(&picture, LAPTOP, false);
    let moment = Moment::still(picture.replay.last_position());
    let last = picture.replay.trace.ids().next_back().unwrap();
    let shows_last = |camera| {
        let scene = Scene::new(&picture, &layout, camera, moment, &Highlights::default());
        labels(&scene.shapes).iter().any(|label| label.text == picture.replay.text(last))
    };
    let whole = Camera::whole(&layout);
    assert!(!shows_last(whole));
    assert!(shows_last(whole.zoomed(&layout, 100.0, Point::default()).centred_on(&picture, &layout, last)));
}

#[test]
fn zooming_in_enlarges_what_is_drawn_around_the_anchor() {
    let picture = picture(Search::BreadthFirst, "hit", "cog", FIVE_WORDS);
    let layout = Layout::new(&picture, LAPTOP, true);
    let scene_from = |camera| Scene::new(&picture, &layout, camera, Moment::still(6), &Highlights::default());
    let far = scene_from(Camera::whole(&layout));
    let anchor = only_label(&far, "dot").rect.centre();
    let near = scene_from(Camera::whole(&layout).zoomed(&layout, 1.5, anchor));

    assert!(only_label(&near, "dot").font > 1.1 * only_label(&far, "dot").font);
    assert!(only_label(&near, "dot").rect.size.x > 1.1 * only_label(&far, "dot").rect.size.x);
    let centre = |scene, text| only_label(scene, text).rect.centre();
    assert!((centre(&near, "dot").x - anchor.x).abs() < 0.01);
    assert!((centre(&near, "dot").y - anchor.y).abs() < 0.01);
    let gap = |scene| centre(scene, "dog").x - centre(scene, "dot").x;
    assert!((gap(&near) / gap(&far) - 1.5).abs() < 0.01);
}

#[test]
fn a_slide_holds_the_words_and_the_sentence_of_its_step() {
    let picture = picture(Search::BreadthFirst, "hit", "cog", FIVE_WORDS);
    let sentence = narrate(&picture.replay, Pace::Level, 2);
    let shapes = slide(&picture, Viewing::Levels, 2, &Highlights::default(), &sentence);

    let reached = labels(&shapes).into_iter().filter(DrawnLabel::is_reached);
    assert_eq!(reached.map(|label| label.text).collect::<Vec<_>>(), ["hit", "hot", "dot", "lot"]);
    let caption = "Level 2 adds dot and lot, each one letter from a word in level 1. cog is not among them.";
    assert_eq!(texts(&shapes).last(), Some(&caption));
    let page = Rect { corner: Point::default(), size: SLIDE_SIZE };
    assert!(labels(&shapes).iter().all(|label| page.contains(label.rect.centre())));
}

#[test]
fn the_ladder_passes_through_the_word_at_which_the_sides_meet() {
    let picture = picture(Search::Bidirectional, "hit", "cog", FIVE_WORDS);
    let scene = whole_scene(&picture, LAPTOP, picture.replay.last_position());
    let meeting = only_label(&scene, "dog");
    assert_eq!(meeting.style, LabelStyle::Ladder);
    // The letter that changed from dot, although its parent is cog.
    assert!(meeting.underline.unwrap().left > 0.0);

    // Each curve ends in a rung or joins the next, so the line is unbroken.
    let mut rungs = labels(&scene.shapes);
    rungs.retain(|label| label.style == LabelStyle::Ladder);
    let line = curves(&scene, Paint::Ladder);
    let ends: Vec<Point> = line.iter().flat_map(|curve| [curve.from, curve.to]).collect();
    for &end in &ends {
        let is_joined = ends.iter().filter(|other| (other.x - end.x).hypot(other.y - end.y) < 0.01).count() == 2;
        assert!(is_joined || rungs.iter().any(|rung| rung.rect.contains(end)));
    }
    assert_eq!(ends.iter().filter(|&&end| meeting.rect.contains(end)).count(), 2);
}

#[test]
fn a_word_with_a_better_route_leaves_its_old_place_for_the_new_one() {
    let picture = picture(Search::AStar, "chaos", "order", &english(5));
    let replay = &picture.replay;
    let new = replay.trace.ids().find(|&id| replay.is_repeat(id)).unwrap();
    let old = replay.replaced_entry(new).unwrap();
    let after = (1..).find(|&position| replay.trace.added(position).contains(new)).unwrap();
    let before = after - 1;
    assert_eq!(replay.find(&replay.text(new), before), Some(old));
    assert_eq!(replay.find(&replay.text(new), after), Some(new));

    let layout = Layout::new(&picture, Point { x: 100_000.0, y: 500.0 }, true);
    let camera = Camera::whole(&layout);
    let centre_at = |moment| {
        let scene = Scene::new(&picture, &layout, camera, moment, &Highlights::default());
        only_label(&scene, &replay.text(new)).rect.centre()
    };
    let old_place = centre_at(Moment::still(before));
    let on_the_way = centre_at(Moment { position: after, grown_from: before, growth: 0.5, traced: 0.0 });
    let new_place = centre_at(Moment::still(after));
    assert!(new_place.x < on_the_way.x && on_the_way.x < old_place.x);
    assert_eq!(camera.entry_at(&picture, &layout, before, old_place), Some(old));
    assert_eq!(camera.entry_at(&picture, &layout, after, old_place), None);
}
