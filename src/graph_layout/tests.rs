use super::*;

fn outline(node_count: usize, edges: impl Iterator<Item = [usize; 2]>) -> Outline {
    Outline { node_count, edges: edges.collect(), first: 0, label_size: point(3.35, 1.6) }
}

fn path(node_count: usize) -> Outline {
    outline(node_count, (1..node_count).map(|node| [node - 1, node]))
}

#[test]
fn the_first_word_is_on_the_left_or_at_the_top() {
    for first in [0, 4] {
        let [wide, tall] = lay_out(&Outline { first, ..path(5) }).try_into().unwrap();
        assert!(wide.places.iter().all(|place| place.x >= wide.places[first].x));
        assert!(tall.places.iter().all(|place| place.y >= tall.places[first].y));
    }
}

#[test]
fn components_stand_side_by_side() {
    let triangles = outline(6, [[0, 1], [0, 2], [1, 2], [3, 4], [3, 5], [4, 5]].into_iter());
    let places = &lay_out(&triangles)[0].places;
    assert!(places[..3].iter().all(|left| places[3..].iter().all(|right| left.x < right.x)));
}

#[test]
fn one_long_ladder_is_wound_to_fit_a_slide() {
    assert!(lay_out(&path(60))[0].size.x < 90.0);
}

#[test]
fn even_a_graph_with_every_edge_keeps_its_labels_apart() {
    let clique = outline(40, (0..40).flat_map(|to| (0..to).map(move |from| [from, to])));
    for Drawing { places, .. } in lay_out(&clique) {
        for [from, to] in &clique.edges {
            assert_eq!(clearance::overlap(places[*from], places[*to], clique.label_size), 0.0);
        }
    }
}
