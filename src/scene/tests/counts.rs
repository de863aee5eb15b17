//! Every number must follow from what is drawn beside it.

use std::{collections::BTreeSet, rc::Rc};

use proptest::{prelude::*, sample};

use super::helpers::*;
use crate::{
    lesson::{Mistake, mistaken_run},
    scene::*,
    search::{Pace, PreparedQuestion, Replay, Search},
    testing::{english, every_string, prepared, seeded},
    wording::{counted, grouped},
};

/// A mistaken run can go on for 50,000 entries, which is too many to check at every position.
const MOST_ENTRIES: usize = 200;

/// From a tiny list, whose words not reached are named, to one in which A* finds better routes.
fn questions() -> impl Strategy<Value = PreparedQuestion> {
    let words = every_string("abc", 4);
    let list = sample::subsequence(words.clone(), 4..45);
    let start = sample::select(words.clone());
    let end = sample::select(words);
    (list, start, end).prop_map(|(list, start, end)| prepared(&start, &end, &list.join(" ")))
}

fn mistaken_picture(prepared: &PreparedQuestion, mistake: Mistake) -> Picture {
    let trace = mistaken_run::run(prepared, Some(mistake)).trace;
    Picture::new(Rc::new(Replay::new(Search::BreadthFirst, prepared, trace)))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_word_reached_is_drawn_once_and_counted_once(prepared in questions()) {
        for search in Search::ALL {
            let picture = picture_of(search, &prepared);
            assert_eq!(picture.replay.repeats_drawn(picture.replay.last_position()), 0);
            check_every_position(&picture);
        }
    }

    #[test]
    fn a_mistaken_run_counts_the_repeats_that_it_draws(
        prepared in questions(),
        mistake in sample::select(Mistake::ALL.to_vec()),
    ) {
        let picture = mistaken_picture(&prepared, mistake);
        prop_assume!(picture.replay.trace.entries.len() <= MOST_ENTRIES);
        check_every_position(&picture);
    }
}

#[test]
fn the_numbers_agree_in_runs_that_are_known_to_repeat_words() {
    let question = prepared("hit", "cog", FIVE_WORDS);
    let late_seen = mistaken_picture(&question, Mistake::LateSeen);
    assert!(late_seen.replay.repeats_drawn(late_seen.replay.last_position()) > 0);
    let pictures = [
        late_seen,
        mistaken_picture(&question, Mistake::NoSeen),
        picture_of(Search::Bidirectional, &question),
        picture(Search::AStar, "cold", "lamb", &english(4)),
    ];
    for picture in pictures {
        assert!(picture.replay.trace.ids().any(|id| picture.replay.is_repeat(id)), "{:?}", picture.replay.search);
        check_every_position(&picture);
    }
}

#[test]
fn the_dots_of_a_real_search_are_its_words() {
    let list = english(5);
    for search in [Search::BreadthFirst, Search::Bidirectional, Search::AStar] {
        let picture = picture(search, "chaos", "order", &list);
        let layout = Layout::new(&picture, LAPTOP, true);
        let moment = Moment::still(picture.replay.last_position());
        let scene = Scene::new(&picture, &layout, Camera::whole(&layout), moment, &Highlights::default());
        let mut dots = 0;
        for shape in &scene.shapes {
            if let Shape::Dots { runs, paint: Paint::Seen | Paint::Frontier, .. } = shape {
                dots += runs.iter().map(|run| run.count as usize).sum::<usize>();
            }
        }
        let reached = picture.replay.reached(moment.position);
        assert!(dots > 0);
        assert_eq!(dots + labels(&scene.shapes).len(), reached, "{search:?}");
        assert_eq!(picture.levels(moment.position).map(|level| level.count).sum::<usize>(), reached);
    }
}

fn check_every_position(picture: &Picture) {
    let replay = &picture.replay;
    // So wide that every word has a label and every band a header.
    let layout = Layout::new(picture, Point { x: 2000.0 * picture.band_count() as f64, y: 500.0 }, false);
    let mut drawn_counts = Vec::new();
    for position in 0..=replay.last_position() {
        let highlights = usual_highlights(picture, position);
        let scene = Scene::new(picture, &layout, Camera::whole(&layout), Moment::still(position), &highlights);
        let bands = words_by_band(&scene, &layout);
        check_words(picture, position, &scene);
        check_levels_and_headers(picture, position, &scene, &bands);
        drawn_counts.push(bands.iter().map(Vec::len).sum());
    }
    check_sentences(replay, &drawn_counts);
}

/// The labels of the words reached, by where they are drawn. Bands with none are left out.
fn words_by_band(scene: &Scene, layout: &Layout) -> Vec<Vec<String>> {
    let mut bands = vec![Vec::new(); layout.bands.len()];
    for label in labels(&scene.shapes).into_iter().filter(DrawnLabel::is_reached) {
        bands[layout.band_at(label.rect.centre().x)].push(label.text);
    }
    bands.retain(|words| !words.is_empty());
    bands
}

fn check_words(picture: &Picture, position: usize, scene: &Scene) {
    let replay = &picture.replay;
    let in_trace: BTreeSet<String> = replay.trace.shown(position).map(|id| replay.text(id)).collect();
    assert_eq!(replay.reached(position), in_trace.len());

    let mut drawn = Vec::new();
    for label in labels(&scene.shapes) {
        assert_eq!(label.is_reached(), in_trace.contains(&label.text), "{label:?}");
        if label.is_reached() {
            let pointed = scene.label_at(label.rect.centre()).unwrap();
            let found = replay.find(&label.text, position).unwrap();
            assert!(picture.is_drawn(pointed, position) && picture.is_drawn(found, position));
            assert_eq!(replay.text(found), label.text);
            drawn.push(label.text);
        }
    }
    assert_eq!(drawn.len(), replay.reached(position) + replay.repeats_drawn(position));
    assert_eq!(BTreeSet::from_iter(drawn), in_trace);
}

fn check_levels_and_headers(picture: &Picture, position: usize, scene: &Scene, bands: &[Vec<String>]) {
    let replay = &picture.replay;
    let mut level_headers = Vec::new();
    for header in texts(&scene.shapes).chunks(2) {
        if header[0] == "Not reached" {
            assert_eq!(header[1], grouped(replay.list_size - replay.reached(position)));
        } else {
            level_headers.push(header.to_vec());
        }
    }
    let levels: Vec<_> = picture.levels(position).collect();
    assert_eq!(levels.len(), bands.len());
    assert_eq!(level_headers.len(), bands.len());
    for (index, level) in levels.iter().enumerate() {
        assert!(level_headers[index][0].starts_with(&level.name));
        assert_eq!(level_headers[index][1], grouped(level.count));
        assert_eq!(level.count, bands[index].len());
        assert_eq!(sorted(level.words(usize::MAX)), sorted(bands[index].clone()));
    }
}

fn sorted(mut words: Vec<String>) -> Vec<String> {
    words.sort();
    words
}

/// `drawn_counts` has the number of words drawn at each position.
fn check_sentences(replay: &Replay, drawn_counts: &[usize]) {
    for pace in [Pace::Node, Pace::Level] {
        for step in 1..replay.last_step(pace) {
            let position = replay.position(pace, step);
            let gained = drawn_counts[position] - drawn_counts[replay.position(pace, step - 1)];
            let sentence = narrate(replay, pace, position);
            assert_eq!(words_said_to_be_added(&sentence), gained, "{sentence}");
        }
    }
    let ending = narrate(replay, Pace::Node, replay.last_position());
    if ending.contains(" reaches ") {
        let others = drawn_counts[replay.last_position()] - replay.repeats_drawn(replay.last_position()) - 1;
        assert!(ending.contains(&format!(" reaches {}", counted(others, "other word"))), "{ending}");
    }
}

fn words_said_to_be_added(sentence: &str) -> usize {
    if sentence.ends_with("goes there.") {
        return 1;
    }
    for clause in sentence.split(['.', ';']) {
        if let Some((_, rest)) = clause.split_once(" adds ") {
            return words_listed(rest.split("one letter from").next().unwrap());
        }
        if clause.contains(" join") {
            return words_listed(clause);
        }
    }
    0
}

/// Reads "*a*, *b* and 9 more" and "*11 words*" alike.
fn words_listed(text: &str) -> usize {
    let tokens: Vec<&str> = text.split(' ').collect();
    let mut count = tokens.iter().filter(|token| token.matches('*').count() == 2).count();
    for pair in tokens.windows(2) {
        if pair[1].starts_with("more") || pair[1].starts_with("words*") {
            count += pair[0].trim_start_matches('*').parse::<usize>().unwrap();
        }
    }
    count
}

#[test]
fn a_fold_counts_words_as_the_levels_beside_it_do() {
    let picture = picture(Search::DepthFirst, "chaos", "order", &english(5));
    let last = picture.replay.last_position();
    let folded = Layout::new(&picture, PHONE, true).folded;
    let words = picture.replay.trace.shown(last).filter(|&id| folded.contains(&picture.band_of(id))).count();
    assert!(words > folded.len());
    assert!(texts(&whole_scene(&picture, PHONE, last).shapes).contains(&grouped(words).as_str()));
}

#[test]
fn a_search_from_both_ends_shows_both_at_every_step() {
    let picture = picture(Search::Bidirectional, "chaos", "order", &english(5));
    for size in [LAPTOP, PHONE] {
        for step in 0..=picture.replay.last_step(Pace::Level) {
            let position = picture.replay.position(Pace::Level, step);
            let drawn =
                labels(&still(&picture, Viewing::Levels, position, &usual_highlights(&picture, position), size));
            let screen = Rect { corner: Point::default(), size };
            for end in ["chaos", "order"] {
                let is_shown = drawn.iter().any(|label| label.text == end && label.rect.overlaps(&screen));
                assert!(is_shown, "{end} at step {step} in {size:?}");
            }
        }
    }
}
