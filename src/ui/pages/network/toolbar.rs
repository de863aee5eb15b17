//! The title, the examples, and the tools for drawing.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    editor::Edit,
    examples::{GraphExamples, MazeMaker},
    graph_stroke::{Hindrance, Tool},
};
use crate::{
    browser::focus,
    network::NetworkKind,
    search::MOST_DRAWN_NODES,
    ui::{
        hooks::use_window_event,
        route::NetworkLink,
        widgets::{Button, Icon, IconButton},
    },
};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub link: NetworkLink,
    pub tool: Tool,
    pub hindrance: Option<Hindrance>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_in_levels: bool,
    /// It can be shown only in levels.
    pub is_too_large: bool,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let ToolbarProps { link, on_edit, .. } = props;
    use_undo_keys(on_edit.clone());
    let kind = link.kind();
    let tools = match kind {
        NetworkKind::Maze => &[Tool::Draw, Tool::Look][..],
        NetworkKind::Graph => &[Tool::Draw, Tool::Move, Tool::Erase, Tool::Look],
    };
    let on_choose = on_edit.reform(Edit::Chosen);
    html! {
        <div class="card stack toolbar">
            <h1>{format!("Search a {}", kind.id())}</h1>
            if kind == NetworkKind::Maze {
                <MazeMaker link={link.clone()} {on_choose} />
            } else {
                <GraphExamples link={link.clone()} {on_choose} />
            }
            <div class="row">
                <div class="switch" role="group" aria-label="Tool">
                    for &tool in tools {
                        <Button
                            text={name_of(tool)}
                            is_pressed={tool == props.tool}
                            on_click={on_edit.reform(move |()| Edit::Tool(tool))}
                        />
                    }
                </div>
                <IconButton icon={Icon::Undo} name="Undo" is_disabled={!props.can_undo} on_click={on_edit.reform(|()| Edit::Undo)} />
                <IconButton icon={Icon::Redo} name="Redo" is_disabled={!props.can_redo} on_click={on_edit.reform(|()| Edit::Redo)} />
            </div>
            <p class="note how-to" role="status">{advice(props)}</p>
            <p class="note for-keyboard">{"Enter shows a cursor. Arrows move it, Space acts or picks up and puts down, and Escape leaves."}</p>
        </div>
    }
}

fn name_of(tool: Tool) -> &'static str {
    match tool {
        Tool::Draw => "Draw",
        Tool::Move => "Move",
        Tool::Erase => "Erase",
        Tool::Look => "Look",
    }
}

fn advice(props: &ToolbarProps) -> String {
    let advice = match (props.hindrance, props.link.kind(), props.tool) {
        (Some(hindrance), ..) => return hindrance.to_string(),
        _ if props.is_too_large => {
            return format!("Over {MOST_DRAWN_NODES} nodes are shown in levels, and changed as text.");
        }
        (_, NetworkKind::Maze, _) if props.is_in_levels => "To draw, change the view to Grid.",
        _ if props.is_in_levels => "To draw, change the view to Graph.",
        (_, _, Tool::Look) => "Choose Draw to change it. Tap what is reached to see its way back, and pinch to zoom.",
        (_, NetworkKind::Maze, _) => "Drag to draw or erase walls, or to move S and E.",
        (_, _, Tool::Draw) => "Click to add a node. Drag between two to join them, or again to part them.",
        (_, _, Tool::Move) => "Drag a node to move it.",
        (_, _, Tool::Erase) => "Click a node or an edge to remove it.",
    };
    advice.to_owned()
}

/// A field keeps these keys for its own text.
#[hook]
fn use_undo_keys(on_edit: Callback<Edit>) {
    let hear = Callback::from(move |event: Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if !(event.ctrl_key() || event.meta_key()) || focus::is_in_a_field() {
            return;
        }
        match event.key().to_lowercase().as_str() {
            "z" if !event.shift_key() => on_edit.emit(Edit::Undo),
            "z" | "y" => on_edit.emit(Edit::Redo),
            _ => return,
        }
        event.prevent_default();
    });
    use_window_event("keydown", hear);
}
