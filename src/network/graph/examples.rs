//! Graphs to begin with. All were written for this project.

use super::Place;

pub struct GraphExample {
    /// Its name in links.
    pub id: &'static str,
    pub name: &'static str,
    pub text: fn() -> String,
    pub ends: [&'static str; 2],
    pub is_directed: bool,
    /// For each node, in the order of their names. With none, the graph is laid out as a pasted one is.
    pub places: fn() -> Vec<Place>,
}

pub const GRAPH_EXAMPLES: [GraphExample; 5] = [
    GraphExample {
        id: "textbook",
        name: "A textbook graph",
        text: || "A - B\nA - C\nB - C\nB - D\nB - E\nC - E\nC - F\nD - G\nE - G\nE - H\nF - H\nG - I\nH - I".into(),
        ends: ["A", "I"],
        is_directed: false,
        places: || {
            vec![
                [90, 500],
                [290, 280],
                [290, 720],
                [500, 120],
                [500, 500],
                [500, 880],
                [710, 280],
                [710, 720],
                [910, 500],
            ]
        },
    },
    GraphExample {
        id: "friends",
        name: "Friends of friends",
        text: || {
            "Ana: Ben Chloe Dev\nBen: Ana Chloe Emil\nChloe: Ana Ben Farah\nDev: Ana Gus\nEmil: Ben Farah Hana\n\
             Farah: Chloe Emil Ivan\nGus: Dev Ivan Jo\nHana: Emil Kofi\nIvan: Farah Gus Kofi\nJo: Gus\n\
             Kofi: Hana Ivan\nLena: Max\nMax: Lena"
                .into()
        },
        ends: ["Ana", "Kofi"],
        is_directed: false,
        places: Vec::new,
    },
    GraphExample {
        id: "knight",
        name: "A knight’s moves",
        text: knight_moves,
        ends: ["a1", "d5"],
        is_directed: false,
        places: || squares().map(|(file, rank)| [100 + 200 * file as u16, 900 - 200 * rank as u16]).collect(),
    },
    GraphExample {
        id: "streets",
        name: "One-way streets",
        text: || {
            "Home -> Bank\nBank -> Cafe\nCafe -> Park\nPark -> Home\nCafe -> Mill\nMill -> Pier\nPier -> Shop\n\
             Shop -> Park\nShop -> Home\nFarm -> Mill"
                .into()
        },
        ends: ["Home", "Shop"],
        is_directed: true,
        places: Vec::new,
    },
    GraphExample {
        id: "blank",
        name: "Draw your own",
        text: || "A\nB".into(),
        ends: ["A", "B"],
        is_directed: false,
        places: || vec![[120, 500], [880, 500]],
    },
];

/// The 64 squares of a whole board would be too many to draw.
const BOARD_SIDE: u8 = 5;

fn squares() -> impl Iterator<Item = (u8, u8)> + Clone {
    (0..BOARD_SIDE).flat_map(|file| (0..BOARD_SIDE).map(move |rank| (file, rank)))
}

fn knight_moves() -> String {
    let name = |(file, rank): (u8, u8)| format!("{}{}", char::from(b'a' + file), rank + 1);
    let line = |from: (u8, u8)| {
        let moves = squares().filter(|to| from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2);
        format!("{}: {}", name(from), moves.map(name).collect::<Vec<_>>().join(" "))
    };
    squares().map(line).collect::<Vec<_>>().join("\n")
}
