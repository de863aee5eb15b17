//! What has been put into a form and not searched yet. The tab stores it, so that it outlasts a reload and a look at
//! another page. docs/storage.md gives the format.

use super::{
    fields::{DictionaryChoice, Fields},
    state::{FormState, FormStatus, LinkedList},
};
use crate::{
    browser::{
        lists::{ListContent, ListSource},
        web_storage::WebStorage,
    },
    search::Rule,
    ui::{
        lists::{Origin, Phase},
        route::{Parameters, query_parameters},
    },
    words::{Builtin, Moves, reader::ListLayout},
};

const VERSION: &str = "1";

fn key_of(form: &str) -> String {
    format!("word-ladder/form/{form}")
}

/// With `None`, the form has nothing that its link does not.
pub fn store(form: &str, record: Option<&str>) {
    // If the tab cannot store it, the list is still among the recent ones.
    match record {
        Some(record) => WebStorage::Session.set(&key_of(form), record).ok(),
        None => WebStorage::Session.remove(&key_of(form)).ok(),
    };
}

pub fn load(form: &str) -> Option<String> {
    WebStorage::Session.get(&key_of(form)).ok()?
}

pub fn encode(state: &FormState) -> Option<String> {
    if state.status() == FormStatus::Unchanged {
        return None;
    }
    let fields = &state.fields;
    let mut record = Parameters::default();
    record.add("version", VERSION);
    record.add("over", &query_parameters(&state.shown).encode());
    record.add("from", &fields.from);
    record.add("to", &fields.to);
    record.add("list", fields.dictionary.id());
    record.add("leetcode", if fields.rule == Rule::LeetCode { "1" } else { "0" });
    if fields.moves != Moves::default() {
        record.add("moves", &fields.moves.id());
    }
    // A link that waits for its file must ask for it again.
    if state.own.origin() == Some(Origin::Link) || matches!(state.linked_list, LinkedList::Missing(_)) {
        return Some(record.encode());
    }
    match (state.own.source(), &state.own.current) {
        (Some(ListSource { content: ListContent::Text(text), file_name, layout, .. }), _) => {
            record.add("text", text);
            if let Some(file_name) = file_name {
                record.add("name", file_name);
            }
            if let Some(layout) = layout {
                record.add("reading", &layout.id());
            }
        }
        (_, Some(current)) => record.add("digest", current.key()),
        (_, None) => {}
    }
    if let Some(key) = state.own.edited_from() {
        record.add("edited", &key);
    }
    Some(record.encode())
}

/// A record that was made over another search is ignored: a link must open as itself.
pub fn restore(state: &mut FormState, record: &str) -> Option<()> {
    let record = Parameters::parse(record);
    if record.get("version")? != VERSION || record.get("over")? != query_parameters(&state.shown).encode() {
        return None;
    }
    let list = Builtin::all().into_iter().find(|list| Some(list.id()) == record.get("list"));
    state.fields = Fields {
        from: record.get("from")?.to_owned(),
        to: record.get("to")?.to_owned(),
        dictionary: list.map_or(DictionaryChoice::Own, DictionaryChoice::Builtin),
        rule: if record.get("leetcode")? == "1" { Rule::LeetCode } else { Rule::Classic },
        moves: record.get("moves").and_then(Moves::from_id).unwrap_or_default(),
    };
    let edited_from = record.get("edited").map(str::to_owned);
    if let Some(text) = record.get("text") {
        let source = ListSource {
            file_name: record.get("name").map(str::to_owned),
            layout: record.get("reading").and_then(ListLayout::from_id),
            ..ListSource::typed(text)
        };
        state.own.restore(Phase::Reading(source), edited_from);
    } else if let Some(digest) = record.get("digest") {
        state.own.restore(Phase::fetching(digest.to_owned()), edited_from);
    }
    Some(())
}
