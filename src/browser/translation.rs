//! Lets Yew go on drawing a page that the browser has translated.
//!
//! A translator swaps text nodes for nodes of its own. Yew still holds the old ones, so its changes would not show, and
//! it would panic on inserting before one. Here the old nodes are put back, empty, beside their translation. When Yew
//! next changes any child of that element, the element gets its own children back, and is translated afresh.

use gloo::utils::document;
use js_sys::{Array, Function, Reflect, WeakMap, WeakSet};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit, MutationRecord, Node, NodeList};

struct Translations {
    /// The text nodes that Yew has made.
    own_texts: WeakSet,
    /// For each translated element, its children as Yew has them.
    own_children: WeakMap,
    /// For each node that is only holding its place, the text that it had.
    held_texts: WeakMap,
}

pub fn allow_in(root: &Element) {
    let translations =
        Translations { own_texts: mark_new_texts(), own_children: WeakMap::new(), held_texts: WeakMap::new() };
    let hear = Closure::<dyn Fn(Array, MutationObserver)>::new(move |records: Array, observer: MutationObserver| {
        translations.take_in(&records.iter().map(JsCast::unchecked_into).collect::<Vec<_>>());
        // These are the changes that were made just now, in answer.
        observer.take_records();
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_character_data(true);
    options.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(hear.into_js_value().unchecked_ref()) {
        observer.observe_with_options(root, &options).ok();
    }
}

/// Safari swaps text for other text, and nothing else would tell its nodes from Yew's.
fn mark_new_texts() -> WeakSet {
    const METHOD: &str = "createTextNode";
    let marked = WeakSet::new();
    let create: Function = Reflect::get(&document(), &METHOD.into()).unwrap_throw().unchecked_into();
    let set = marked.clone();
    let create_marked = Closure::<dyn Fn(JsValue) -> JsValue>::new(move |text| {
        let node = create.call1(&document(), &text).unwrap_throw();
        set.add(node.unchecked_ref());
        node
    });
    Reflect::set(&document(), &METHOD.into(), &create_marked.into_js_value()).unwrap_throw();
    marked
}

impl Translations {
    fn take_in(&self, records: &[MutationRecord]) {
        let mut translated: Vec<Node> = Vec::new();
        for parent in records.iter().filter(|record| self.is_translation(record)).filter_map(MutationRecord::target) {
            if !translated.contains(&parent) {
                translated.push(parent);
            }
        }
        let mut changed = Vec::new();
        for record in records {
            changed.extend(self.follow(record).filter(|parent| !translated.contains(parent)));
        }
        changed.iter().for_each(|parent| self.restore(parent));
        translated.iter().for_each(|parent| self.hold_places(parent, records));
    }

    fn is_translation(&self, record: &MutationRecord) -> bool {
        let Some(added) = record.added_nodes().get(0) else { return false };
        // Yew never adds and removes in one step.
        let is_foreign = self.is_foreign(&added) || record.removed_nodes().length() > 0;
        // The editor, which is not for translating, makes nodes in all these ways.
        let is_left_alone =
            |parent: Node| matches!(parent.unchecked_into::<Element>().closest("[translate=no]"), Ok(Some(_)));
        is_foreign && !record.target().is_some_and(is_left_alone)
    }

    fn is_foreign(&self, node: &Node) -> bool {
        match node.dyn_ref::<Element>().map(Element::local_name) {
            Some(name) => name == "font" || name.contains('-'),
            None => !self.own_texts.has(node),
        }
    }

    /// If the record is of a change within a translated element, it notes that and returns the element.
    fn follow(&self, record: &MutationRecord) -> Option<Node> {
        let target = record.target()?;
        if target.node_type() == Node::TEXT_NODE {
            // Its new text stands.
            return self.held_texts.delete(&target).then(|| target.parent_node())?;
        }
        let children = self.children_of(&target)?;
        if !self.is_translation(record) {
            remove_all(&children, &record.removed_nodes());
            insert_all(&children, &record.added_nodes(), record.next_sibling());
        }
        Some(target)
    }

    fn children_of(&self, parent: &Node) -> Option<Array> {
        self.own_children.get(parent).dyn_into().ok()
    }

    fn hold_places(&self, parent: &Node, records: &[MutationRecord]) {
        let children = self.children_of(parent).unwrap_or_else(|| children_before(parent, records));
        for child in nodes_in(&children).filter(|child| child.parent_node().as_ref() != Some(parent)) {
            if !self.held_texts.has(&child) {
                self.held_texts.set(&child, &child.node_value().into());
            }
            set_shown(&child, None);
            parent.append_child(&child).ok();
        }
        self.own_children.set(parent, &children);
    }

    fn restore(&self, parent: &Node) {
        let Some(children) = self.children_of(parent) else { return };
        self.own_children.delete(parent);
        for node in nodes_in(&Array::from(&parent.child_nodes())).filter(|node| !children.includes(node, 0)) {
            parent.remove_child(&node).ok();
        }
        for (place, child) in (0..).zip(nodes_in(&children)) {
            if self.held_texts.has(&child) {
                set_shown(&child, Some(self.held_texts.get(&child).as_string().unwrap_or_default()));
                self.held_texts.delete(&child);
            }
            // Moving a node that is in its place would cost it the focus.
            let in_place = parent.child_nodes().get(place);
            if in_place.as_ref() != Some(&child) {
                parent.insert_before(&child, in_place.as_ref()).ok();
            }
        }
    }
}

/// With no `text`, the node takes no room. An element keeps its own content.
fn set_shown(node: &Node, text: Option<String>) {
    match node.dyn_ref::<Element>() {
        Some(element) => drop(element.toggle_attribute_with_force("hidden", text.is_none())),
        None => node.set_node_value(text.as_deref()),
    }
}

/// It undoes the records, from the last to the first.
fn children_before(parent: &Node, records: &[MutationRecord]) -> Array {
    let children = Array::from(&parent.child_nodes());
    for record in records.iter().rev().filter(|record| record.target().as_ref() == Some(parent)) {
        remove_all(&children, &record.added_nodes());
        insert_all(&children, &record.removed_nodes(), record.next_sibling());
    }
    children
}

fn nodes_in(array: &Array) -> impl Iterator<Item = Node> + use<> {
    array.to_vec().into_iter().map(JsCast::unchecked_into)
}

fn remove_all(children: &Array, nodes: &NodeList) {
    for node in Array::from(nodes) {
        if let Ok(place) = u32::try_from(children.index_of(&node, 0)) {
            children.copy_within(place as i32, place as i32 + 1, children.length() as i32).pop();
        }
    }
}

fn insert_all(children: &Array, nodes: &NodeList, before: Option<Node>) {
    remove_all(children, nodes);
    let place = before.and_then(|next| u32::try_from(children.index_of(&next, 0)).ok()).unwrap_or(children.length());
    for (place, node) in (place..).zip(Array::from(nodes)) {
        children.splice(place, 0, &node);
    }
}
