//! The links to mazes and graphs.

use super::LinkParser;
use crate::{
    network::{GRAPH_EXAMPLES, MOST_SIDE, MazeRecipe, MazeStyle, NetworkKind, Place},
    search::Search,
    ui::route::{NetworkLink, NetworkRoute},
};

impl LinkParser {
    pub(super) fn network(&mut self, kind: NetworkKind) -> NetworkRoute {
        let link = match kind {
            NetworkKind::Maze => self.maze_link(),
            NetworkKind::Graph => self.graph_link(),
        };
        NetworkRoute {
            link: link.unwrap_or(NetworkLink::Unnamed(kind)),
            search: self.search_for(kind, "search").unwrap_or_default(),
            compare: self.search_for(kind, "compare"),
            view: self.view(),
            pace: self.pace(),
            step: self.step(),
            rank: self.rank(),
            is_embedded: self.parameters.get("embed").is_some(),
        }
    }

    pub(super) fn search_for(&mut self, kind: NetworkKind, name: &'static str) -> Option<Search> {
        self.choice(name, Search::all_for(kind), Search::id)
    }

    /// For a page that takes words too.
    pub(super) fn network_link(&mut self) -> Option<NetworkLink> {
        self.maze_link().or_else(|| self.graph_link())
    }

    fn maze_link(&mut self) -> Option<NetworkLink> {
        if let Some(rows) = self.parameters.get("rows") {
            return Some(NetworkLink::Rows(rows.into()));
        }
        let style = self.choice("style", &MazeStyle::ALL, MazeStyle::id)?;
        let side = |text: &str| text.parse().ok().filter(|side| (MazeRecipe::LEAST_SIDE..=MOST_SIDE).contains(side));
        let expected = format!("rows and columns from {} to {MOST_SIDE}, such as 11x17", MazeRecipe::LEAST_SIDE);
        let size = self.value("size", &expected, |text| {
            text.split_once('x').and_then(|(rows, columns)| side(rows).zip(side(columns)))
        });
        let usual = MazeRecipe::default();
        let (rows, columns) = size.unwrap_or((usual.rows, usual.columns));
        Some(NetworkLink::Seeded(MazeRecipe { style, rows, columns, seed: self.number("seed").unwrap_or(usual.seed) }))
    }

    fn graph_link(&mut self) -> Option<NetworkLink> {
        let Some(edges) = self.parameters.get("edges").map(Into::into) else {
            let examples = Vec::from_iter(0..GRAPH_EXAMPLES.len());
            return self.choice("example", &examples, |index| GRAPH_EXAMPLES[index].id).map(NetworkLink::Example);
        };
        Some(NetworkLink::Edges {
            edges,
            from: self.text("from").to_owned(),
            to: self.text("to").to_owned(),
            is_directed: self
                .choice("directed", &[false, true], |is_on| if is_on { "1" } else { "0" })
                .unwrap_or(false),
            places: self.value("at", "places from 0.0 to 1000.1000, with commas", parse_places).unwrap_or_default(),
        })
    }
}

fn parse_places(text: &str) -> Option<Vec<Place>> {
    let share = |text: &str| text.parse().ok().filter(|&share| share <= 1000);
    text.split(',')
        .map(|place| place.split_once('.').and_then(|(across, down)| Some([share(across)?, share(down)?])))
        .collect()
}
