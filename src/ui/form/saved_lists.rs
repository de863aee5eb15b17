//! Lists kept in this browser: naming one, picking one again and deleting one.

use yew::prelude::*;

use crate::{
    browser::{
        focus,
        list_store::{self, Source, Stored},
    },
    ui::widgets::{TextField, button, form, group, icon_button, note, submit},
    wording::counted,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The list that has been read, by its digest.
    pub current: Option<(String, Source)>,
    /// The address names it, so it must be stored for a reload to work.
    pub is_in_use: bool,
    pub is_shown: bool,
    pub on_pick: Callback<(String, Source)>,
}

pub enum Message {
    Name(String),
    Keep,
    Delete(String),
    /// The lists, and whether storage did what was asked.
    Listed(Vec<Option<Stored>>, bool),
}

enum Change {
    None,
    Put(String, Source, bool),
    Delete(String),
}

#[derive(Default)]
pub struct SavedLists {
    lists: Vec<Option<Stored>>,
    /// The name being typed.
    name: Option<String>,
    name_field: NodeRef,
    wants_focus: bool,
    has_failed: bool,
}

fn apply(context: &Context<SavedLists>, change: Change) {
    let scope = context.link().clone();
    wasm_bindgen_futures::spawn_local(async move {
        let outcome = match change {
            Change::None => Some(()),
            Change::Put(digest, source, kept) => list_store::put(&digest, &source, kept).await,
            Change::Delete(digest) => list_store::delete(&digest).await,
        };
        scope.send_message(Message::Listed(list_store::all().await, outcome.is_some()));
    });
}

impl Component for SavedLists {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        if context.props().is_shown {
            apply(context, Change::None);
        }
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        match props.current.clone() {
            Some((digest, source)) if props.is_in_use && (!old.is_in_use || props.current != old.current) => {
                apply(context, Change::Put(digest, source, false));
            }
            _ if props.is_shown && !old.is_shown => apply(context, Change::None),
            _ => {}
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Name(name) => self.wants_focus = self.name.replace(name).is_none(),
            Message::Keep => {
                if let Some(((digest, source), name)) = context.props().current.clone().zip(self.name.take()) {
                    let name = if name.trim().is_empty() { source.name.clone() } else { name.trim().into() };
                    apply(context, Change::Put(digest, Source { name, ..source }, true));
                }
            }
            Message::Delete(digest) => apply(context, Change::Delete(digest)),
            Message::Listed(lists, succeeded) => (self.lists, self.has_failed) = (lists, !succeeded),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let kept = self.lists.iter().flatten().filter(|list| list.kept);
        let keep = match (&props.current, &self.name) {
            (Some((digest, _)), _) if kept.clone().any(|list| list.digest == *digest) => Html::default(),
            (Some(_), Some(value)) => {
                let (node, on_input) = (self.name_field.clone(), link.callback(Message::Name));
                let field = TextField {
                    id: "list-name",
                    label: "Name for this list",
                    value,
                    node,
                    on_input,
                    ..TextField::default()
                };
                form("row", [field.view(), submit("", "Keep")].into_iter().collect(), link.callback(|()| Message::Keep))
            }
            (Some(_), None) => button("", "Keep this list…", link.callback(|()| Message::Name(String::new()))),
            (None, _) => Html::default(),
        };
        let lists = kept.map(|list| {
            let (picked, digest) = ((list.digest.clone(), list.source.clone()), list.digest.clone());
            group(
                "saved-list",
                [
                    button("", &list.source.name, props.on_pick.reform(move |()| picked.clone())),
                    icon_button(
                        "delete",
                        &format!("Delete {}", list.source.name),
                        Some(link.callback(move |()| Message::Delete(digest.clone()))),
                    ),
                ],
            )
        });
        let failure = self.has_failed.then(|| note("This browser’s storage is full or blocked, so the list is not kept. It works until you close or reload this page."));
        let unreadable = Some(self.lists.iter().filter(|list| list.is_none()).count()).filter(|&count| count > 0);
        let unreadable = unreadable.map(|count| {
            note(&format!("{} cannot be read by this version. Nothing has been changed.", counted(count, "kept list")))
        });
        html! { <>{keep}{for lists}<div class="storage-note" role="status">{failure}{unreadable}</div></> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.wants_focus) {
            focus::move_to(self.name_field.get());
        }
    }
}
