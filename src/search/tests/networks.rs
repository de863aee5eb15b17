//! Mazes and graphs, directed too, held against `pathfinding` and a plain queue.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use pathfinding::prelude::{astar_bag_collect, bfs_reach};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    network::{Draft, MazeRecipe, MazeStyle, NetworkKind, NetworkQuestion},
    node_id::NodeId,
    search::{Ladders, NoPath, Search},
    testing::seeded,
    wording::plain,
};

/// `neighbours` works on names, by the definition and with none of the code under test.
fn check(question: &NetworkQuestion, neighbours: impl Fn(&String) -> Vec<String>) -> Result<(), TestCaseError> {
    let NetworkQuestion { ref network, start, end } = *question;
    let names = |nodes: Vec<NodeId>| Vec::from_iter(nodes.into_iter().map(|node| network.name(node)));
    let (first, last) = (network.name(start), network.name(end.unwrap()));
    let with_costs = |name: &String| neighbours(name).into_iter().map(|next| (next, 1));
    let expected =
        astar_bag_collect(&first, with_costs, |_| 0, |name| *name == last).map_or(Vec::new(), |(paths, _)| paths);

    for &search in &Search::ALL {
        let path = names(search.run_on(network, start, end).ladder_nodes());
        prop_assert_eq!(path.is_empty(), expected.is_empty());
        if search == Search::DepthFirst && !path.is_empty() {
            prop_assert_eq!([&path[0], &path[path.len() - 1]], [&first, &last]);
            prop_assert!(path.windows(2).all(|pair| neighbours(&pair[0]).contains(&pair[1])));
        } else {
            prop_assert!(path.is_empty() || expected.contains(&path), "{:?}", search);
        }
    }

    let paths = Ladders::new(Arc::clone(network), &Search::BreadthFirst.run_on(network, start, end));
    prop_assert_eq!(paths.count(), expected.len().to_string());
    prop_assert_eq!(
        BTreeSet::from_iter((0..).map_while(|rank| paths.nth(rank)).map(names)),
        BTreeSet::from_iter(expected)
    );

    let (mut queue, mut joined) = (VecDeque::from([first.clone()]), vec![first]);
    while let Some(name) = queue.pop_front() {
        for next in neighbours(&name) {
            if !joined.contains(&next) {
                joined.push(next.clone());
                queue.push_back(next);
            }
        }
    }
    let whole = Search::BreadthFirst.run_on(network, start, None);
    prop_assert_eq!(
        whole.checks(whole.steps.len()) as usize,
        joined.iter().map(|name| neighbours(name).len()).sum::<usize>()
    );
    prop_assert_eq!(names(whole.taken_nodes().collect()), joined);
    Ok(())
}

fn no_path(draft: Draft) -> (String, Option<String>) {
    let NetworkQuestion { network, start, end } = draft.question().unwrap();
    let NoPath { reason, wall_in_the_way } = NoPath::between(&network, start, end.unwrap());
    (plain(&reason), wall_in_the_way.map(|wall| network.name(wall)))
}

#[test]
fn no_path_is_explained() {
    let maze = |text| no_path(Draft::of_text(NetworkKind::Maze, text));
    let reason = "(0,0) can reach 3 other cells, and (1,3) can reach 1 other cell. Nothing joins the two groups.";
    assert_eq!(maze("S.#.\n..#E"), (reason.into(), Some("(0,2)".into())));
    assert_eq!(maze("S##E").1, None);

    let one_way = |text| no_path(Draft::of_graph(text, ["a", "z"], true, &[])).0;
    assert_eq!(
        one_way("a b\nz a"),
        "a can reach 1 other node, and no arrow points to z. There is a path the other way, from z to a."
    );
    assert_eq!(one_way("a\ny z"), "a can reach no other node, and the one arrow to z comes from beyond its reach.");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_graph_is_searched_as_a_plain_search_would(edges in vec([0..12_u32, 0..12], 1..30), is_directed: bool, ends: [prop::sample::Index; 2]) {
        let lines: Vec<String> = edges.iter().map(|[from, to]| format!("{from},{to}")).collect();
        let [from, to] = ends.map(|index| index.get(edges.as_flattened()).to_string());
        let question = Draft::of_graph(&lines.join("\n"), [&from, &to], is_directed, &[]).question().unwrap();
        check(&question, |name| {
            let node: u32 = name.parse().unwrap();
            let is_joined = |next: u32| edges.contains(&[node, next]) || (!is_directed && edges.contains(&[next, node]));
            (0..12).filter(|&next| next != node && is_joined(next)).map(|next| next.to_string()).collect()
        })?;
    }

    #[test]
    fn a_maze_is_searched_as_a_plain_search_would(mut marks in vec(select(vec!['.', '.', '.', '#']), 30), start in 0..30_usize, gap in 1..30_usize) {
        marks[start] = 'S';
        marks[(start + gap) % 30] = 'E';
        let rows: Vec<String> = marks.chunks(6).map(String::from_iter).collect();
        let question = Draft::of_text(NetworkKind::Maze, &rows.join("\n")).question().unwrap();
        check(&question, |name| {
            let [row, column] = [1, 3].map(|place| i32::from(name.as_bytes()[place] - b'0'));
            let beside = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)].into_iter();
            let open = beside.filter(|&(row, column)| (0..5).contains(&row) && (0..6).contains(&column) && marks[(row * 6 + column) as usize] != '#');
            open.map(|(row, column)| format!("({row},{column})")).collect()
        })?;
    }

    #[test]
    fn all_of_a_seeded_maze_can_be_reached(style in select(MazeStyle::ALL.to_vec()), rows in 3..40_usize, columns in 3..40_usize, seed: u32) {
        let maze = MazeRecipe { style, rows, columns, seed }.make();
        let reached = Vec::from_iter(bfs_reach(maze.start(), |&cell| maze.neighbours(cell)));
        prop_assert_eq!(reached.len(), maze.walls().iter().filter(|&&is_wall| !is_wall).count());
        prop_assert!(reached[1..].contains(&maze.end()));
    }
}
