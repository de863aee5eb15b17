//! What a click or a drag does to a graph.

use crate::{
    network::{Draft, NamedGraph, Place, Places, line_of},
    node_id::NodeId,
    plane::{Point, point},
    search::MOST_DRAWN_NODES,
    ui::viewer::Spot,
};

/// In thousandths of the stage. A press that strays less is a click, and one this near to something is on it.
const NEAR: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Draw,
    Move,
    Erase,
    /// The stage points and pans, as it does elsewhere.
    Look,
}

/// Why a stroke changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Hindrance {
    #[error("A drawing holds {MOST_DRAWN_NODES} nodes. Add more as text.")]
    Full,
    #[error("A graph needs a node to start from.")]
    LastNode,
}

#[derive(Clone)]
pub struct GraphStroke {
    pub tool: Tool,
    /// The node that it began on.
    pub node: Option<String>,
    first: Place,
    places: Places,
}

fn as_point([across, down]: Place) -> Point {
    point(across.into(), down.into())
}

impl GraphStroke {
    /// `on_screen` fixes a graph that was laid out for the user where they see it. `None` if it is of an older one.
    pub fn begin(tool: Tool, spot: &Spot, on_screen: Places, draft: &Draft, graph: &NamedGraph) -> Option<Self> {
        let mut places = if graph.places().is_some() { draft.places.clone() } else { on_screen };
        places.retain(|name, _| graph.names().contains(name));
        let mut stroke = Self { tool, node: None, first: spot.place, places };
        stroke.node = stroke.node_at(spot);
        (stroke.places.len() == graph.names().len()).then_some(stroke)
    }

    /// The picture may not show the newest node yet, as in a double click.
    fn node_at(&self, spot: &Spot) -> Option<String> {
        let is_near = |place: Place| (as_point(place) - as_point(spot.place)).length() < NEAR;
        let near = || self.places.iter().find(|&(_, &place)| is_near(place)).map(|(name, _)| name.clone());
        spot.name.clone().filter(|name| self.places.contains_key(name)).or_else(near)
    }

    pub fn carries(&self) -> bool {
        self.node.is_some() && self.tool != Tool::Erase
    }

    /// While a node is being moved, the draft with it at `spot`.
    pub fn moved(&self, spot: &Spot, draft: &Draft) -> Option<Draft> {
        let node = self.node.as_ref().filter(|_| self.tool == Tool::Move)?;
        let shifted =
            |axis: usize| (self.places[node][axis] + spot.place[axis]).saturating_sub(self.first[axis]).min(1000);
        let mut places = self.places.clone();
        places.insert(node.clone(), [0, 1].map(shifted));
        // A mere click must not fix a graph that was laid out for the user.
        let is_new = places != draft.places && (places != self.places || !draft.places.is_empty());
        is_new.then(|| Draft { places, ..draft.clone() })
    }

    /// `None` if it comes to nothing.
    pub fn ended(&self, spot: &Spot, draft: &Draft, graph: &NamedGraph) -> Result<Option<Draft>, Hindrance> {
        let name = |node: NodeId| graph.names()[node.index()].clone();
        let mut sketch = Sketch {
            places: self.places.clone(),
            edges: graph.edges().map(|edge| edge.map(name)).collect(),
            is_directed: draft.is_directed,
        };
        let is_click = (as_point(spot.place) - as_point(self.first)).length() < NEAR;
        match (self.tool, self.node.clone(), self.node_at(spot)) {
            (Tool::Draw, None, None) if is_click => drop(sketch.add_node(spot.place)?),
            (Tool::Draw, Some(from), None) if !is_click => {
                let to = sketch.add_node(spot.place)?;
                sketch.join_or_part([from, to]);
            }
            (Tool::Draw, Some(from), Some(to)) if from != to => sketch.join_or_part([from, to]),
            (Tool::Erase, Some(node), Some(same)) if node == same => sketch.remove_node(&node)?,
            (Tool::Erase, None, None) if is_click => {
                let Some(line) = &spot.line else { return Ok(None) };
                sketch.edges.retain(|edge| !edge.iter().all(|node| line.contains(node)));
            }
            _ => return Ok(None),
        }
        Ok(Some(sketch.into_draft(draft, graph)))
    }
}

/// A graph in a form that is easy to change.
struct Sketch {
    places: Places,
    edges: Vec<[String; 2]>,
    is_directed: bool,
}

impl Sketch {
    /// It takes the first letter that is free, or the first number in a graph of numbers or once the letters run out.
    fn add_node(&mut self, place: Place) -> Result<String, Hindrance> {
        if self.places.len() >= MOST_DRAWN_NODES {
            return Err(Hindrance::Full);
        }
        let has_letters = self.places.keys().any(|name| name.parse::<i64>().is_err());
        let letters = ('A'..='Z').filter(|_| has_letters).map(String::from);
        let is_free = |name: &String| !self.places.keys().any(|other| other.eq_ignore_ascii_case(name));
        let name = letters.chain((1_u32..).map(|number| number.to_string())).find(is_free).unwrap_or_default();
        self.places.insert(name.clone(), place);
        Ok(name)
    }

    fn remove_node(&mut self, node: &String) -> Result<(), Hindrance> {
        if self.places.len() == 1 {
            return Err(Hindrance::LastNode);
        }
        self.places.remove(node);
        self.edges.retain(|edge| !edge.contains(node));
        Ok(())
    }

    fn join_or_part(&mut self, edge: [String; 2]) {
        let is_same = |[from, to]: &[String; 2]| {
            [from, to] == [&edge[0], &edge[1]] || (!self.is_directed && [to, from] == [&edge[0], &edge[1]])
        };
        match self.edges.iter().position(is_same) {
            Some(index) => drop(self.edges.remove(index)),
            None => self.edges.push(edge),
        }
    }

    /// A start that is gone gives way to the first node, and an end that is gone to none.
    fn into_draft(self, old: &Draft, old_graph: &NamedGraph) -> Draft {
        let alone = self.places.keys().filter(|node| !self.edges.iter().any(|edge| edge.contains(node)));
        let edges = self.edges.iter().map(|edge| line_of(edge, self.is_directed));
        let lines: Vec<String> = edges.chain(alone.map(|node| line_of(&[node], self.is_directed))).collect();
        let is_kept = |end: &str| {
            old_graph.find(end).is_some_and(|node| self.places.contains_key(&old_graph.names()[node.index()]))
        };
        let [from, to] = [&old.from, &old.to].map(|end| if is_kept(end) { end.clone() } else { String::new() });
        Draft { text: lines.join("\n").into(), from, to, places: self.places, ..old.clone() }
    }
}
