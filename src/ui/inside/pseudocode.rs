//! The search's pseudocode, with its current line lit.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::focus,
    lesson::listing::{CodeLine, Cue, ListingStyle, cue, level_counter, styled_pseudocode, turn_cue},
    scene::Picture,
    search::{Pace, Replay, Rule, Search, Terms},
    ui::{
        records,
        route::Parameters,
        widgets::{Checkbox, CodeBlock, LineMark, MarkedLine, Paragraph},
    },
    wording::strong,
};

const STYLE_RECORD: &str = "learn/listing";

#[derive(Clone, PartialEq, Properties)]
pub struct PseudocodeProps {
    pub picture: Rc<Picture>,
    pub position: usize,
    pub rule: Rule,
    pub pace: Pace,
    #[prop_or_default]
    pub style: ListingStyle,
    /// For a listing that is to stay the same whatever is searched.
    #[prop_or_default]
    pub terms: Option<Terms>,
    /// At the last position, the line of the last turn is lit, and not the one that returns.
    #[prop_or_default]
    pub hides_ending: bool,
    /// The panel that it stands in scrolls to keep the lit line in view.
    #[prop_or_default]
    pub is_followed: bool,
}

#[component]
pub fn Pseudocode(props: &PseudocodeProps) -> Html {
    let &PseudocodeProps { position, rule, pace, .. } = props;
    let replay = &props.picture.replay;
    let now = if props.hides_ending { turn_cue(replay, position) } else { cue(replay, pace, position) };
    use_effect_with((props.is_followed, position, pace), |&(is_followed, ..)| {
        if is_followed {
            focus::scroll_panel_to(".panel .listing .current");
        }
    });
    let has_distances = props.style == ListingStyle::Distances && replay.search == Search::BreadthFirst;
    // That listing needs no line for a start that is the end.
    let lit = if has_distances && now == Cue::Same { Cue::Found } else { now };
    let marked = |line: CodeLine| MarkedLine {
        text: line.in_terms(props.terms.unwrap_or(replay.terms())).into(),
        mark: if line.cue == lit { LineMark::Current } else { LineMark::None },
    };
    let lines: Vec<MarkedLine> = styled_pseudocode(replay.search, rule, props.style).into_iter().map(marked).collect();
    let has_counter = replay.search.has_levels() && !matches!(now, Cue::Refused | Cue::Same);
    let level = level_counter(replay, now, position);
    let meaning = if replay.search == Search::BreadthFirst { ", the level being filled" } else { "" };
    html! {
        <div class="code">
            if has_distances {
                <Paragraph class="note" text={last_assignment(replay, now, position)} />
            } else if has_counter {
                <Paragraph class="note" text={format!("*level = {level}*{meaning}")} />
            }
            <CodeBlock label="Pseudocode" {lines} />
        </div>
    }
}

/// The distance and parent of the end once it is found, and until then of the newest node.
fn last_assignment(replay: &Replay, now: Cue, position: usize) -> String {
    let newest = replay.trace.shown(position).next_back().unwrap_or_default();
    let id = replay.end_arrival().filter(|_| now == Cue::Found).unwrap_or(newest);
    let (name, entry) = (replay.text(id), replay.trace.entry(id));
    let distance = strong(format!("dist[{name}] = {}", entry.depth));
    if entry.depth == 0 {
        distance
    } else {
        format!("{distance}, {}", strong(format!("parent[{name}] = {}", replay.text(entry.parent))))
    }
}

/// With a choice of how it is written, which the browser remembers.
#[component]
pub fn PseudocodeWithChoice(props: &PseudocodeProps) -> Html {
    let style = use_state(chosen_listing_style);
    let setter = style.setter();
    let on_style = move |style: ListingStyle| {
        records::save(STYLE_RECORD, &Parameters::parse(&format!("style={}", style.id())));
        setter.set(style);
    };
    html! {
        <div>
            <Pseudocode style={*style} ..props.clone() />
            if props.picture.replay.search == Search::BreadthFirst {
                <ListingStyleSwitch style={*style} {on_style} />
            }
        </div>
    }
}

pub fn chosen_listing_style() -> ListingStyle {
    let record = records::load(STYLE_RECORD).unwrap_or_default();
    ListingStyle::ALL.into_iter().find(|style| record.get("style") == Some(style.id())).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct ListingStyleSwitchProps {
    pub style: ListingStyle,
    pub on_style: Callback<ListingStyle>,
}

#[component]
pub fn ListingStyleSwitch(props: &ListingStyleSwitchProps) -> Html {
    html! {
        <Checkbox
            id="listing-style"
            label="With distances and parents"
            is_checked={props.style == ListingStyle::Distances}
            on_toggle={props.on_style.reform(|is_on| ListingStyle::ALL[usize::from(is_on)])}
        />
    }
}
