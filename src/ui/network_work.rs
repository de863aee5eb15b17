//! The maze and the graph that the user is working on, as they are stored. docs/storage.md gives the format.
//!
//! The tab keeps what it shows, even half typed, so two tabs never disturb each other. The browser keeps what was last
//! drawn or typed in any.

use std::cell::RefCell;

use super::{
    records,
    route::{NetworkLink, Parameters},
};
use crate::{
    browser::{
        page,
        web_storage::{Unavailable, WebStorage},
    },
    checksum::checksum,
    network::{Draft, NetworkKind},
};

/// Games and programs must find room too, so only the tab keeps a longer text.
const MOST_LASTING_BYTES: usize = 200_000;

thread_local! {
    /// It may be too large for any storage.
    static HANDED_OVER: RefCell<Option<Draft>> = const { RefCell::new(None) };
}

fn record_name(kind: NetworkKind) -> String {
    format!("learn/{}", kind.id())
}

fn key_in_tab(kind: NetworkKind) -> String {
    format!("word-ladder/work/{}", kind.id())
}

/// The next page that opens with no maze or graph in its link shows this one.
pub fn hand_over(draft: Draft) {
    HANDED_OVER.set(Some(draft));
}

pub fn take_handed_over() -> Option<Draft> {
    HANDED_OVER.take()
}

/// `link` is the one that is in the address bar meanwhile.
pub fn keep_in_tab(draft: &Draft, link: &NetworkLink) -> Result<(), Unavailable> {
    let key = key_in_tab(draft.kind);
    let mut fields = encode(draft);
    fields.add("over", &name_of(link));
    // Older work must not come back in the place of work that could not be stored.
    WebStorage::Session.remove(&key)?;
    WebStorage::Session.set(&key, &records::encode(&fields))
}

pub fn can_last(draft: &Draft) -> bool {
    draft.text.len() <= MOST_LASTING_BYTES
}

pub fn keep_for_good(draft: &Draft) -> Result<(), Unavailable> {
    if !can_last(draft) {
        return Ok(());
    }
    page::ask_to_persist();
    records::try_to_save(&record_name(draft.kind), &encode(draft))
}

/// What the tab last showed under this link, or under any if the link names nothing.
pub fn in_tab(link: &NetworkLink) -> Option<Draft> {
    let record = Parameters::parse(&WebStorage::Session.get(&key_in_tab(link.kind())).ok()??);
    let is_for_link = matches!(link, NetworkLink::Unnamed(_)) || record.get("over") == Some(&name_of(link));
    decode(link.kind(), &record).filter(|_| is_for_link && records::is_readable(&record))
}

pub fn lasting(kind: NetworkKind) -> Option<Draft> {
    decode(kind, &records::load(&record_name(kind))?)
}

fn name_of(link: &NetworkLink) -> String {
    checksum(link.parameters().encode().bytes())
}

fn encode(draft: &Draft) -> Parameters {
    let mut record = Parameters::default();
    record.add("text", &draft.text);
    if draft.kind == NetworkKind::Graph {
        record.add("from", &draft.from);
        record.add("to", &draft.to);
        record.add("directed", if draft.is_directed { "1" } else { "0" });
        record.add("places", &serde_json::to_string(&draft.places).unwrap_or_default());
    }
    record
}

fn decode(kind: NetworkKind, record: &Parameters) -> Option<Draft> {
    let field = |name| record.get(name).unwrap_or("");
    Some(Draft {
        from: field("from").to_owned(),
        to: field("to").to_owned(),
        is_directed: field("directed") == "1",
        places: serde_json::from_str(field("places")).unwrap_or_default(),
        ..Draft::of_text(kind, record.get("text")?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_of_version_1_open_whole() {
        let maze = decode(NetworkKind::Maze, &Parameters::parse("version=1&text=S.%23%0A..E")).unwrap();
        assert_eq!(maze, Draft::of_text(NetworkKind::Maze, "S.#\n..E"));

        let fields = "text=A+-%3E+B&from=A&to=B&directed=1&places=%7B%22A%22:%5B1,2%5D,%22B%22:%5B30,40%5D%7D";
        let graph = decode(NetworkKind::Graph, &Parameters::parse(&format!("version=1&{fields}"))).unwrap();
        assert_eq!(graph, Draft::of_graph("A -> B", ["A", "B"], true, &[[1, 2], [30, 40]]));
        assert_eq!(encode(&graph).encode(), fields);
    }
}
