//! The buttons in the corner of the stage.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::stage_input::ZOOM_STEP;
use crate::{
    ui::widgets::{Icon, IconButton, TextField},
    wording::capitalised,
};

#[derive(PartialEq, Properties)]
pub struct StageToolsProps {
    /// What can be found.
    pub noun: &'static str,
    /// Hears the factor to zoom by.
    pub on_zoom: Callback<f64>,
    pub on_fit: Callback<()>,
    /// The text of the Find field, or `None` while that is closed.
    pub sought: Option<String>,
    pub on_seek: Callback<Option<String>>,
    /// It takes the focus back when the field closes.
    pub canvas: NodeRef,
}

#[component]
pub fn StageTools(props: &StageToolsProps) -> Html {
    let is_finding = props.sought.is_some();
    let toggle_find = props.on_seek.reform(move |()| if is_finding { None } else { Some(String::new()) });
    let canvas = props.canvas.clone();
    let on_close = props.on_seek.reform(move |()| {
        if let Some(canvas) = canvas.cast::<HtmlElement>() {
            canvas.focus().ok();
        }
        None
    });
    html! {
        <div class="tools">
            <IconButton icon={Icon::ZoomOut} name="Zoom out" on_click={props.on_zoom.reform(|()| 1.0 / ZOOM_STEP)} />
            <IconButton icon={Icon::ZoomIn} name="Zoom in" on_click={props.on_zoom.reform(|()| ZOOM_STEP)} />
            <IconButton icon={Icon::Fit} name="Fit the whole search" on_click={props.on_fit.clone()} />
            <IconButton icon={Icon::Find} name={format!("Find a {}", props.noun)} on_click={toggle_find} />
            if let Some(sought) = props.sought.clone() {
                <TextField
                    id="find-word"
                    label={format!("{} to find", capitalised(props.noun))}
                    value={sought}
                    on_input={props.on_seek.reform(Some)}
                    {on_close}
                />
            }
        </div>
    }
}
