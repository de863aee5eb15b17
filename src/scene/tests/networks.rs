//! Mazes and graphs on the stage, and in sentences.

use std::rc::Rc;

use super::helpers::*;
use crate::{
    network::{Draft, GRAPH_EXAMPLES, MazeRecipe, MazeStyle, NetworkKind},
    scene::*,
    search::{Pace, Replay, Search},
    wording::plain,
};

fn picture_on(draft: &Draft, search: Search) -> Picture {
    let question = draft.question().unwrap();
    let trace = search.run_on(&question.network, question.start, question.end);
    Picture::new(Rc::new(Replay::on(&question.network, question.end, search, trace)))
}

fn own_shapes(picture: &Picture, position: usize) -> Vec<Shape> {
    still(picture, Viewing::Own(&[]), position, &usual_highlights(picture, position), LAPTOP)
}

fn triangles(shapes: &[Shape], wanted: Paint) -> Vec<[Point; 3]> {
    let of_paint = |shape: &Shape| match shape {
        Shape::Triangles { corners, paint, .. } if *paint == wanted => corners.clone(),
        _ => Vec::new(),
    };
    shapes.iter().flat_map(of_paint).collect()
}

#[test]
fn each_reached_cell_shows_its_distance_and_points_to_its_parent() {
    let picture = picture_on(&Draft::of_text(NetworkKind::Maze, "S..#\n.#..\n...E"), Search::BreadthFirst);
    let frame = OwnFrame::new(&picture, &[], LAPTOP, Lens::default()).unwrap();
    let shapes = own_shapes(&picture, 3);
    let numbers = shapes.iter().flat_map(|shape| match shape {
        Shape::Numbers { numbers, paint, .. } if *paint != Paint::Muted => numbers.clone(),
        _ => Vec::new(),
    });
    let mut numbers: Vec<String> =
        numbers.map(|(at, number)| format!("{}={number}", frame.name_at(at).unwrap())).collect();
    numbers.sort();
    assert_eq!(numbers, ["(0,0)=0", "(0,1)=1", "(0,2)=2", "(1,0)=1", "(2,0)=2"]);

    let pointing = |[tip, left, right]: [Point; 3]| {
        let base = left.towards(right, 0.5);
        format!("{}>{}", frame.name_at(base).unwrap(), frame.name_at(base.towards(tip, 2.0)).unwrap())
    };
    assert_eq!(
        Vec::from_iter(triangles(&shapes, Paint::Text).into_iter().map(pointing)),
        ["(0,1)>(0,0)", "(0,2)>(0,1)", "(2,0)>(1,0)"]
    );
}

#[test]
fn the_largest_maze_costs_a_few_shapes() {
    let maze = MazeRecipe { style: MazeStyle::Corridors, rows: 200, columns: 200, seed: 1 }.make();
    let picture = picture_on(&Draft::of_maze(&maze), Search::BreadthFirst);
    assert!(own_shapes(&picture, picture.replay.last_position()).len() < 12);
}

#[test]
fn an_arrow_touches_the_label_that_it_leads_to() {
    let draft = Draft::of_graph("A -> B\nC -> B\nB -> C", ["A", "C"], true, &[[100, 100], [500, 900], [900, 100]]);
    let shapes = own_shapes(&picture_on(&draft, Search::BreadthFirst), 0);
    let touched = |[tip, ..]: [Point; 3]| {
        let is_touched = |label: &DrawnLabel| Rect::around(label.rect.centre(), label.rect.size * 1.8).contains(tip);
        labels(&shapes).into_iter().find(is_touched).unwrap().text
    };
    assert_eq!(Vec::from_iter(triangles(&shapes, Paint::Edge).into_iter().map(touched)), ["B", "B", "C"]);
}

#[test]
fn no_sentence_about_a_maze_or_a_graph_speaks_of_words() {
    let mazes = ["S..#\n.#..\n...E", "S.#.\n..#E", "S#E"].map(|text| Draft::of_text(NetworkKind::Maze, text));
    for draft in GRAPH_EXAMPLES.iter().map(Draft::of_example).chain(mazes) {
        for &search in Search::all_for(draft.kind) {
            let replay = &picture_on(&draft, search).replay;
            let paces = [Pace::Node, Pace::Level].into_iter().filter(|&pace| pace == Pace::Node || search.has_levels());
            for (pace, step) in paces.flat_map(|pace| (0..=replay.last_step(pace)).map(move |step| (pace, step))) {
                let sentence = narrate(replay, pace, replay.position(pace, step));
                assert!(
                    !["word", "ladder", "letter", "dictionary"].iter().any(|term| sentence.contains(term)),
                    "{sentence}"
                );
            }
        }
    }
}

#[test]
fn a_directed_search_sees_only_where_its_arrows_lead_and_names_keep_their_asterisks() {
    let draft = Draft::of_graph("A* -> B\nB -> C\nC -> A*\nC -> D\nD -> E", ["A*", "E"], true, &[]);
    let replay = &picture_on(&draft, Search::BreadthFirst).replay;
    assert_eq!(plain(&narrate(replay, Pace::Node, 2)), "Took B from the queue. C is new and joins the back.");
    assert_eq!(
        plain(&narrate(replay, Pace::Node, 3)),
        "Took C from the queue. D is new and joins the back; A* was already seen."
    );
}
