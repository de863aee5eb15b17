//! Lists of neighbours that are known only by their place, such as `[[1, 2], [3], [3], []]`.

use super::value::{Shape, Value};

pub struct IndexedLists {
    /// The number of the first node.
    first: usize,
    lists: Vec<Vec<usize>>,
}

impl IndexedLists {
    /// `None` unless they are lists of whole numbers.
    pub fn of(items: &[Value]) -> Option<Self> {
        let numbers = |list: &Value| match &list.shape {
            Shape::List(items) => items.iter().map(|item| item.name()?.parse().ok()).collect(),
            _ => None,
        };
        let lists: Vec<Vec<usize>> = items.iter().map(numbers).collect::<Option<_>>()?;
        let has = |node: usize| lists.iter().any(|list| list.contains(&node));
        Some(Self { first: usize::from(has(lists.len()) && !has(0)), lists })
    }

    pub fn is_matrix(&self) -> bool {
        self.lists.len() > 2
            && self.lists.iter().all(|row| row.len() == self.lists.len() && row.iter().all(|&bit| bit < 2))
    }

    /// Pairs and triples are edges, unless every node's list is answered by those of its neighbours.
    pub fn are_neighbours(&self) -> bool {
        let list_of = |node: usize| self.lists.get(node.checked_sub(self.first)?);
        let could_be_edges = self.lists.iter().all(|list| matches!(list.len(), 2 | 3));
        self.nodes().all(|(node, list)| {
            list.iter().all(|&next| {
                list_of(next).is_some_and(|back| !could_be_edges || (next != node && back.contains(&node)))
            })
        })
    }

    /// Each node with its list.
    pub fn nodes(&self) -> impl Iterator<Item = (usize, &Vec<usize>)> {
        (self.first..).zip(&self.lists)
    }
}
