//! One or two stages over one player. Every page shows a search through this.

mod director;
mod gestures;
mod playback;
mod player;
mod stage;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub use playback::{END, Playback};

use super::{
    inside,
    job::Shared,
    widgets::{paragraph, rich},
};
use crate::{
    browser::{canvas, offline, page},
    engine::Solved,
    scene::{Highlights, Picture, SLIDE_SIZE, narrate, slide},
    search::{Pace, Replay},
    wording::{Plain, counted, words_and_steps},
};
use playback::Command;
use stage::Stage;

/// A slide is saved at 3840 by 2160.
const SLIDE_DENSITY: f64 = 3.0;

/// One search on show.
#[derive(Clone, PartialEq)]
pub struct Lane {
    pub picture: Rc<Picture>,
    pub highlights: Highlights,
    /// Shown when two searches stand side by side.
    pub title: &'static str,
    /// Said at the last step, in place of the search's own verdict.
    pub verdict: Option<String>,
    /// The value of `level` at each step, shown in place of the work done.
    pub counter: Option<Rc<[usize]>>,
}

impl Lane {
    pub fn new(picture: Rc<Picture>) -> Self {
        let highlights = Highlights { ladder: picture.replay.trace.ladder.clone(), ..Highlights::default() };
        Self { title: picture.replay.search.name(), picture, highlights, verdict: None, counter: None }
    }

    fn caption(&self, position: usize) -> Html {
        let replay = &self.picture.replay;
        let work = match (&self.counter, replay.ladder_length()) {
            (Some(counter), _) => format!("*level = {}*", counter.get(position.saturating_sub(1)).unwrap_or(&1)),
            (None, length) => {
                let result = if length == 0 { "no ladder".into() } else { words_and_steps(length) };
                let result = if position == replay.last_position() { format!(" · {result}") } else { String::new() };
                format!("{}{result}", counted(replay.trace.checks(position) as usize, "check"))
            }
        };
        let reached = counted(replay.reached(position), "word");
        html! { <p class="caption"><b>{self.title}</b>{rich(&format!("*{reached}* reached · {work}"))}</p> }
    }
}

/// Works out a replay's picture once.
#[hook]
pub fn use_picture(replay: Option<Rc<Replay>>) -> Option<Rc<Picture>> {
    let picture = use_memo(replay.map(Shared), |replay| replay.clone().map(|replay| Rc::new(Picture::new(replay.0))));
    (*picture).clone()
}

/// A solved search with all its shortest ladders lit.
#[hook]
pub fn use_lane(solved: Option<Shared<Solved>>) -> Option<Lane> {
    let mut lane = Lane::new(use_picture(solved.as_ref().map(|solved| Rc::clone(&solved.replay)))?);
    lane.highlights.shortest = solved?.answer.shortest_edges.clone();
    Some(lane)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lanes: Vec<Lane>,
    pub playback: Playback,
    /// With none, there is no player: something else moves the search on.
    #[prop_or_default]
    pub on_playback: Option<Callback<Playback>>,
    /// Said in place of the narration.
    #[prop_or_default]
    pub message: Option<String>,
    #[prop_or_default]
    pub on_avoid: Option<Callback<String>>,
    /// Shown beside the stage in full screen, where the page's own panel is out of sight.
    #[prop_or_default]
    pub beside: Html,
    /// Shown on the stage while there is no search.
    #[prop_or_default]
    pub children: Html,
}

impl Props {
    fn replays(&self) -> impl Iterator<Item = &Replay> {
        self.lanes.iter().map(|lane| &*lane.picture.replay)
    }

    fn last_step(&self) -> usize {
        self.replays().map(|replay| replay.last_step(self.playback.pace)).max().unwrap_or(0)
    }

    /// A lane's position, what is lit there, and the sentence for it.
    fn frame(&self, lane: &Lane) -> (usize, Highlights, String) {
        let (replay, pace) = (&lane.picture.replay, self.playback.pace);
        let position = replay.position(pace, self.playback.step);
        let mut highlights = lane.highlights.clone();
        if pace == Pace::Word && self.message.is_none() {
            highlights.current =
                replay.trace.step_before(position).map(|step| (step.expanded, replay.seen_neighbours(position)));
        }
        let verdict = lane.verdict.as_ref().filter(|_| position == replay.last_position());
        (
            position,
            highlights,
            self.message.as_ref().or(verdict).cloned().unwrap_or_else(|| narrate(replay, pace, position)),
        )
    }
}

pub struct Theatre {
    root: NodeRef,
    /// The next tick, and the state for which it was set.
    timer: Option<(Playback, Timeout)>,
    _keys: EventListener,
}

impl Component for Theatre {
    type Message = Command;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (root, scope) = (NodeRef::default(), context.link().clone());
        let within = root.clone();
        let keys = EventListener::new_with_options(&page::window(), "keydown", page::CANCELLABLE, move |event| {
            if let Some(command) = player::command_for(event.unchecked_ref(), &within) {
                event.prevent_default();
                scope.send_message(command);
            }
        });
        Self { root, timer: None, _keys: keys }
    }

    fn update(&mut self, context: &Context<Self>, command: Command) -> bool {
        let props = context.props();
        match command {
            Command::FullScreen => self.root.cast::<Element>().iter().for_each(page::toggle_full_screen),
            Command::SavePicture => {
                for lane in &props.lanes {
                    let (position, highlights, sentence) = props.frame(lane);
                    let replay = &lane.picture.replay;
                    let step = replay.step_at(props.playback.pace, position);
                    let name = format!(
                        "{}-{}-{}-step-{step}.png",
                        replay.text(0),
                        replay.end().unwrap_or_default(),
                        replay.search.id()
                    );
                    canvas::save_png(
                        name,
                        &slide(&lane.picture, position, &highlights, &sentence),
                        SLIDE_SIZE,
                        SLIDE_DENSITY,
                    );
                }
            }
            _ => {
                if let Some((on_playback, replay)) = props.on_playback.as_ref().zip(props.replays().next()) {
                    on_playback.emit(props.playback.after(command, props.last_step(), replay));
                }
            }
        }
        false
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if !context.props().lanes.iter().map(|lane| &lane.picture).eq(old.lanes.iter().map(|lane| &lane.picture)) {
            self.timer = None;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let (playback, last) = (props.playback, props.last_step());
        let mut sentences = String::new();
        let stages: Html = props.lanes.iter().map(|lane| {
            let (position, highlights, sentence) = props.frame(lane);
            sentences += &format!("{} ", sentence.plain());
            html! {
                <div class="lane">
                    if props.lanes.len() > 1 { {lane.caption(position)} }
                    <Stage picture={Rc::clone(&lane.picture)} {position} {highlights} tween_ms={playback.tween_ms(last)}
                        evolves={props.on_playback.is_none()} on_avoid={props.on_avoid.clone()} />
                    if playback.pace == Pace::Word && props.on_playback.is_some() {
                        <div class="queue-strip">{inside::queue(&lane.picture.replay, position, None)}</div>
                    }
                    {paragraph("narration", &sentence)}
                </div>
            }
        }).collect();
        let has_levels = props.replays().all(|replay| replay.search.has_levels());
        html! {
            <section class="theatre" ref={&self.root} aria-label="The search">
                <div class="lanes">
                    {stages}
                    <div class="beside">{props.beside.clone()}</div>
                    if props.lanes.is_empty() { <div class="interval">{props.children.clone()}</div> }
                </div>
                if props.on_playback.is_some() {
                    {player::view(playback, last, has_levels, !props.lanes.is_empty(), &context.link().callback(|command| command))}
                }
                // Steps fly by faster than speech while it plays, so only the step that it stops on is announced.
                <p class="unseen" role="status">{if playback.is_moving(last) { "Playing." } else { &sentences }}</p>
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let props = context.props();
        if !props.playback.playing || props.lanes.is_empty() {
            self.timer = None;
        } else if self.timer.as_ref().is_none_or(|(set_for, _)| *set_for != props.playback) {
            let scope = context.link().clone();
            let tick =
                Timeout::new(props.playback.wait_ms(props.last_step()), move || scope.send_message(Command::Tick));
            self.timer = Some((props.playback, tick));
        }
        if !props.lanes.is_empty() && props.playback.step >= props.last_step() {
            offline::install_for_offline_use();
        }
    }
}
