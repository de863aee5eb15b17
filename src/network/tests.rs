//! Mazes and graphs as people really write them.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const MAZE: &str = "S..#\n.#..\n...E";
const EDGES: &str = "A-B A-C B-D";

fn maze(text: &str) -> String {
    match Draft::of_text(NetworkKind::Maze, text).question() {
        Ok(question) => question.network.maze().unwrap().text(),
        Err(error) => error.to_string(),
    }
}

fn graph_of(text: &str, is_directed: bool) -> Result<NamedGraph, NetworkError> {
    NamedGraph::new(&graph::read(text)?, is_directed, &Places::new())
}

fn edges(text: &str) -> String {
    match graph_of(text, false) {
        Ok(graph) => graph.listing().map(|names| names.join("-")).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_maze_is_the_same_however_it_is_written() {
    for text in [
        "\u{feff}S..x\r\n.x..\r\n...E\r\n\r\n",
        "S..#\r.#..\r...E",
        "  S..#  \n  .#..\t\n\n  ...E",
        "S  #\n #\n   E",
        "S\u{a0}\u{a0}#\n\u{a0}#\n   E",
        "S . . #\n. # . .\n. . . E",
        "S,0,0,1\n0,1,0,0\n0,0,0,G",
        "S\t\t\t#\n\t#\t\t\n\t\t\tE",
        "S..x,.x..,...E",
        "int[][] maze = {{0,0,0,1},\n  {0,1,0,0},\n  {0,0,0,0}};",
        "```\nS..#\n.#..\n...E\n```",
        "maze = [\n  \"S..#\",\n  \".#..\",\n  \"...E\",\n]",
        "[['S','.','.','#'], ['.','#','.','.'], ['.','.','.','E']]",
    ] {
        assert_eq!(maze(text), MAZE, "{text:?}");
    }
    assert_eq!(maze("S  #\n    \n   E\n    "), "S..#\n....\n...E");
    assert_eq!(maze("S,#,\n,,\n#,,E"), "S#.\n...\n#.E");
    assert_eq!(maze("S\t#\t\n\t\t\n#\t\tE"), "S#.\n...\n#.E");
    assert_eq!(maze("#####\n#S. #\n#  E#"), "#####\n#S..#\n#..E#");
}

#[test]
fn a_bad_maze_gets_its_line_and_cause() {
    let wide = format!("SE{}", ".".repeat(MOST_SIDE - 1));
    let tall = format!("S\nE{}", "\n.".repeat(MOST_SIDE - 1));
    for (text, expected) in [
        ("S.S\n..E", "Line 1: this is a second start."),
        ("S.E\n\n..E", "Line 3: this is a second end."),
        ("S..\n.?E", "Line 2: “?” is not a cell."),
        ("S...\n..E", "Line 2: this row has 3 cells, and the first has 4."),
        ("...\n..E", "The maze has no start."),
        ("S..", "The maze has no end."),
        (" \n", "The maze is empty."),
        ("S\0.\0E\0", "That is not UTF-8"),
        (&wide, "Line 1: a maze has at most 200 rows"),
        (&tall, "Line 201: a maze has at most 200 rows"),
    ] {
        assert!(maze(text).starts_with(expected), "{text:?} gives {}", maze(text));
    }
}

#[test]
fn a_graph_is_the_same_however_it_is_written() {
    for text in [
        "A B\nA C\nB D",
        "\u{feff}from,to\r\nA,B\r\nA,C\r\nB,D\r\n",
        "Source\tTarget\nA\tB\nA\tC\nB\tD",
        "\"Node 1\";\"Node 2\"\n\"A\";\"B\"\n\"A\";\"C\"\n\"B\";\"D\"",
        "sep=;\nRoad report;\n\nfrom;to\nA;B\nA;C\nB;D",
        "A,B,\nA,C,\n,,\nB,D,",
        "# Edges\nA  B # the first\n\nC\u{a0}A\nB D\nD B\nD D",
        "A-B\nA-C\nB-D",
        "A-B, A-C, B-D",
        "C – A – B – D",
        "A -> B, C\nB → D",
        "A -> B C\nB <-> D",
        "graph G {\n  A -- B;\n  A -- C;\n  B -- D;\n}",
        "A -> B, A -> C; B -> D",
        "A - B, A - C\nB - D",
        "graph TD\n  A --- B\n  A <--> C\n  B --> D",
        "A -> ['B', 'C']\nB -> ['D']\nD -> []",
        r#"{"graph": {"A": ["B", "C"], "B": ["D"]}}"#,
        "g.addEdge(A, B);\nG.add_edge('A', 'C')\ng.addEdge(\"B\", \"D\");",
        "1. A - B\n2) A - C\n- B D",
        "Input: n = 4, edges = [[A,B],[A,C],[B,D]], source = A",
        "A: B C\nB: D\nD:",
        "A: [B, C]\nB: [D]",
        "graph = {'A': ['B', 'C'], 'B': ['D'], 'D': []}  # done",
        "```python\ng = {\n  ‘A’: {‘B’, ‘C’},\n  'B': set(['D']),\n  'D': set(),\n}\n```",
        "const graph = { A: [\"B\", \"C\"], B: [\"D\"] };",
        "{\"A\": {\"B\": {}, \"C\": {}}, \"B\": {\"D\": {}}}",
        "edges = [('A', 'B'), ('A', 'C'), ('B', 'D')]",
        "(A, B)\n(A, C)\n(B, D)",
        r#"{"nodes": [{"id": "A"}], "links": [{"source": "A", "target": "B"}, {"from": "A", "to": "C"}, ["B", "D"]]}"#,
    ] {
        assert_eq!(edges(text), EDGES, "{text:?}");
    }
}

#[test]
fn a_name_may_be_any_text() {
    for (text, expected) in [
        ("New York,Boston\nNew York", "Boston-New York"),
        ("New York: Boston, Los Angeles\nBoston: St Louis", "Boston-New York Boston-St Louis Los Angeles-New York"),
        ("\"Paris, Texas\",Austin", "Austin-Paris, Texas"),
        ("Winston-Salem O'Hare", "O'Hare-Winston-Salem"),
        ("Up: Part Two,Al\nAl,Bo", "Al-Bo Al-Up: Part Two"),
        ("Paris - Nord\tLyon\nLyon\tNice", "Lyon-Nice Lyon-Paris - Nord"),
        ("[[1,2],[3],[3],[]]", "0-1 0-2 1-3 2-3"),
        ("[[2,4],[1,3],[2,4],[1,3]]", "1-2 1-4 2-3 3-4"),
        ("[[0,1],[1,2],[2,3],[3,1]]", "0-1 1-2 1-3 2-3"),
        ("Room 1 -> Room 2", "Room 1-Room 2"),
        ("e\u{301} x\n\u{e9} y", "é-x é-y"),
        ("{\"\\u00e9\": [\"x\"]}", "é-x"),
        ("start end\nend x", "end-start end-x"),
        ("10 2\n2 1\n-3 1", "-3-1 1-2 2-10"),
        ("n10 n9\nB a", "a-B n9-n10"),
    ] {
        assert_eq!(edges(text), expected, "{text:?}");
    }
}

#[test]
fn weights_are_refused_with_the_reason() {
    for text in [
        "A B\nB C 7",
        "from,to,weight\nB,C,7",
        "A - B\nB -> C 7",
        "A - B\nB - C: 7",
        "A - B\nB -> C [weight=7]",
        "A-B\nB-C 7",
        "A-B\nB-C: 7",
        "A: B\nB: (C, 7), (D, 2)",
        "A: B\nB: C(7)",
        "A: B\nB: C 7, D 2",
        "{'A': ['B'],\n'B': {'C': 7}}",
        "{'A': ['B'],\n'B': [('C', 7)]}",
        "[[0, 1],\n[1, 2, 7]]",
        "[\n{\"from\": 1, \"to\": 2, \"weight\": 7}]",
    ] {
        let refusal = edges(text);
        assert!(refusal.starts_with("Line 2: “7” looks like a weight. Breadth-first search"), "{text:?}: {refusal}");
    }
}

#[test]
fn a_bad_graph_gets_its_line_and_cause() {
    let long = format!("A {}", "x".repeat(65));
    let deep = "[".repeat(100_000);
    for (text, expected) in [
        ("A B\nNew York Boston", "Line 2: there are 3 names"),
        ("A B\n\nA ->", "Line 3: a name is missing."),
        ("A,B\n,C", "Line 2: a name is missing."),
        ("\"A,B", "Line 1: a quote is opened"),
        ("{'A': ['B',\n 'C'", "Line 1: “[” is opened and never closed."),
        ("{'A': ['B']\n 'B': []}", "Line 2: “'B': []}” is out of place."),
        ("[[1, 2],\n[3]]", "Line 2: this is neither a pair"),
        ("A -> B\nB <=> C", "Line 2: “B <” is out of place."),
        ("A -> B, C, D -> E", "Line 1: it is not clear which names are joined."),
        (r#"{"A": {"neighbours": ["B"]}}"#, "Line 1: this is neither a pair"),
        ("3 2\n1 2\n2 3", "Line 1: “3 2” may count the nodes"),
        ("3\n2\n0 1\n1 2", "Line 1: “3” may count the nodes"),
        ("0 1 1\n1 0 0\n1 0 0", "Line 1: this looks like an adjacency matrix"),
        (",a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0", "Line 1: this looks like an adjacency matrix"),
        ("[[0,1,1],[1,0,0],[1,0,0]]", "Line 1: this looks like an adjacency matrix"),
        ("A[Start] --> B", "Line 1: “A[Start]” is out of place."),
        ("link(0, 1)\nlink(1, 2)", "Line 1: “link(0” is out of place."),
        ("# nothing", "The graph is empty."),
        (&long, "Line 1: “xxxxxxxxxxxxxxxxxxxxxxxx…” is too long."),
        (&deep, "Line 1: “[[[["),
    ] {
        assert!(edges(text).starts_with(expected), "{text:.40?} gives {}", edges(text));
    }
}

#[test]
fn the_limit_is_on_distinct_edges() {
    let chain = |edges: usize| {
        (0..edges).map(|node| format!("{node}: {}\n{}: {node}\n", node + 1, node + 1)).collect::<String>()
    };
    assert_eq!(graph_of(&chain(limits::MOST_EDGES), false).unwrap().edges().count(), limits::MOST_EDGES);
    assert_eq!(graph_of(&chain(limits::MOST_EDGES / 2 + 1), true), Err(NetworkError::TooManyEdges));
    assert_eq!(graph_of(&"A B\n".repeat(MOST_TEXT_BYTES / 4 + 1), false), Err(NetworkError::TooLarge));
}

#[test]
fn arrows_and_one_sided_lists_say_that_a_graph_is_directed() {
    assert_eq!(graph_of("A - B\nB -> C", true).unwrap().edges().count(), 3);
    let direction = |text| graph::read(text).unwrap().looks_directed();
    assert_eq!(
        ["A -> B", "{'A': ['B']}", "A: B\nB: A", "A B"].map(direction),
        [Some(true), Some(true), Some(false), None]
    );
}

#[test]
fn only_what_is_plainly_a_maze_or_a_graph_is_taken_for_one() {
    for text in [
        "A B\nA C\nB D",
        "1,2\n2,3\n3,4",
        "from,to\nOslo,Rome\nOslo,Paris\nOslo,Bern",
        "ann bob\nbob carol\ncarol ann",
        "from,to\nJFK,LAX\nLAX,SFO\nSFO,ORD",
        "v1 -> v2\nv2 -> v3\nv3 -> v4",
        "A B 3\nA C 1\nB D 2",
    ] {
        assert_eq!(lookalike(text), Some(NetworkKind::Graph), "{text:?}");
    }
    assert_eq!(["#####\n#S E#\n#####", "#..\n.#.\n..#"].map(lookalike), [Some(NetworkKind::Maze); 2]);
    for text in [
        "hot dot dog lot log",
        "a\nb\nc\nd",
        "hit hot\nhot dot\ndot dog",
        "hit -> hot -> dot -> dog",
        "cat,noun\ndog,noun\nrun,verb\nsit,verb",
        "cat 1\nhorse 1\nrun 1",
        "cat: a pet\ndog: a pet\ncow: a farm animal",
        "soo\nooe",
    ] {
        assert_eq!(lookalike(text), None, "{text:?}");
    }
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    let maze = |style| MazeRecipe { style, rows: 5, columns: 9, seed: 1 }.make().text().replace('\n', ",");
    assert_eq!(
        MazeStyle::ALL.map(maze),
        [
            ".........,.S...###.,.......E.,..#...##.,.........",
            ".....#...,.S...#...,.........,.....#.E.,.....#...",
            ".#.......,S#.###.#.,.#...#.#.,.#####E#.,.......#.",
            ".........,.S.......,.........,.......E.,........."
        ]
    );
}

#[test]
fn every_example_is_sound() {
    for example in &GRAPH_EXAMPLES {
        let question = Draft::of_example(example).question().unwrap();
        assert_eq!(question.network.graph().unwrap().places().is_some(), !(example.places)().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_graph_is_read_back_as_it_was(
        pairs in prop::collection::vec(prop::collection::vec("[-a1,:>#\"'(={é*%]( ?[-a1,:>#\"'(={é*]){0,3}|from|to", 1..3), 1..6),
        is_directed: bool,
    ) {
        let text = pairs.iter().map(|names| line_of(names, is_directed)).collect::<Vec<_>>().join("\n");
        let list = graph::read(&text).unwrap();
        let read: Vec<Vec<String>> = list.edges().iter().map(|edge| edge.map(|node| list.names()[node].clone()).to_vec()).collect();
        prop_assert_eq!(read, Vec::from_iter(pairs.iter().filter(|names| names.len() == 2).cloned()));
        prop_assert!(pairs.iter().flatten().all(|name| list.names().contains(name)));
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "[-SE#. A1,:>\"'(){}\\[\\]=é\t\n\\\\]{0,30}") {
        for kind in [NetworkKind::Maze, NetworkKind::Graph] {
            if let Ok(question) = Draft::of_text(kind, &text).question() {
                prop_assert!(question.network.nodes().any(|node| node == question.start));
            }
        }
    }
}
