//! The switch that makes the lesson large enough to read from the back of a room. The style sheet does the rest.

use yew::prelude::*;

use crate::ui::{records, route::Parameters, widgets::Checkbox};

const RECORD: &str = "learn/settings";

#[component]
pub fn ProjectorSwitch() -> Html {
    let is_on = use_state(|| records::load(RECORD).is_some_and(|record| record.get("projector") == Some("1")));
    let setter = is_on.setter();
    let on_toggle = move |is_on| {
        let mut record = Parameters::default();
        record.add("projector", if is_on { "1" } else { "0" });
        records::save(RECORD, &record);
        setter.set(is_on);
    };
    html! { <Checkbox id="projector" label="Projector size" is_checked={*is_on} {on_toggle} /> }
}
