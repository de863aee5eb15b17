//! The canvas, with the tools to zoom it and to point at a word.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlElement, ResizeObserver};
use yew::prelude::*;

use super::{
    director::Director,
    gestures::{Gesture, Gestures},
};
use crate::{
    browser::{canvas, focus, page, text},
    scene::{Highlights, Picture, Point, describe},
    search::EntryId,
    ui::widgets::{TextField, button, group, icon_button, rich},
};

const ZOOM_STEP: f64 = 1.8;
const PAN_STEP: f64 = 80.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub picture: Rc<Picture>,
    pub position: usize,
    pub highlights: Highlights,
    pub tween_ms: f64,
    pub evolves: bool,
    pub on_avoid: Option<Callback<String>>,
}

pub enum Message {
    Frame(f64),
    Repaint,
    Input(Event),
    Zoom(f64),
    Fit,
    /// The text of the Find field, or `None` to close it.
    Find(Option<String>),
}

#[derive(Default)]
pub struct Stage {
    canvas: NodeRef,
    find_field: NodeRef,
    director: Option<Director>,
    next_frame: Option<AnimationFrame>,
    gestures: Gestures,
    hovered: Option<EntryId>,
    tapped: Option<EntryId>,
    sought: Option<String>,
    wants_focus: bool,
    listeners: Vec<EventListener>,
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
}

impl Stage {
    fn found(&self, props: &Props) -> Option<EntryId> {
        props.picture.replay.find(&text::fold(self.sought.as_ref()?), props.position)
    }

    /// The word that stays pointed at, and the one that is pointed at just now.
    fn pointed(&self, props: &Props) -> (Option<EntryId>, Option<EntryId>) {
        let is_shown = |id: &EntryId| *id < props.picture.replay.trace.shown(props.position);
        let pinned = self.found(props).or(self.tapped).filter(is_shown);
        (pinned, self.hovered.filter(is_shown).filter(|_| self.tapped.is_none()).or(pinned))
    }

    fn listen(&mut self, context: &Context<Self>, canvas: &HtmlCanvasElement) {
        for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave", "wheel", "keydown"] {
            let scope = context.link().clone();
            let forward = move |event: &Event| scope.send_message(Message::Input(event.clone()));
            self.listeners.push(EventListener::new_with_options(canvas, kind, page::CANCELLABLE, forward));
        }
        let repaint = context.link().callback(|()| Message::Repaint);
        let [on_theme, on_resize, on_font] = [repaint.clone(), repaint.clone(), repaint];
        let theme = page::media("(prefers-color-scheme: dark)");
        self.listeners.extend(theme.map(|theme| EventListener::new(&theme, "change", move |_| on_theme.emit(()))));
        let on_resize = Closure::<dyn Fn()>::new(move || on_resize.emit(()));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(canvas);
        self.observer = Some((observer, on_resize));
        wasm_bindgen_futures::spawn_local(async move {
            canvas::word_font_loaded().await;
            on_font.emit(());
        });
    }

    fn handle(&mut self, event: &Event) -> Option<()> {
        let (director, mouse) = (self.director.as_mut()?, event.unchecked_ref::<MouseEvent>());
        let kind = event.type_();
        if kind == "keydown" {
            let key = event.unchecked_ref::<KeyboardEvent>();
            let pan = |x, y| move |camera: crate::scene::Camera, layout: &_| camera.panned(layout, Point { x, y });
            match (key.key().as_str(), key.shift_key()) {
                _ if key.ctrl_key() || key.meta_key() => return None,
                ("+" | "=", _) => director.zoom_on_centre(ZOOM_STEP),
                ("-", _) => director.zoom_on_centre(1.0 / ZOOM_STEP),
                ("0", _) => director.fit(),
                ("Escape", _) => self.tapped = None,
                ("ArrowLeft", true) => director.steer(false, &pan(PAN_STEP, 0.0)),
                ("ArrowRight", true) => director.steer(false, &pan(-PAN_STEP, 0.0)),
                ("ArrowUp", true) => director.steer(false, &pan(0.0, PAN_STEP)),
                ("ArrowDown", true) => director.steer(false, &pan(0.0, -PAN_STEP)),
                _ => return None,
            }
            event.prevent_default();
            return Some(());
        }
        let at = Point { x: mouse.offset_x().into(), y: mouse.offset_y().into() };
        if kind == "wheel" {
            // A page that can scroll keeps the plain wheel.
            if page::can_scroll() && !mouse.ctrl_key() && !page::is_full_screen() && !director.is_zoomed_in() {
                return None;
            }
            event.prevent_default();
            let wheel = event.unchecked_ref::<WheelEvent>();
            let turn = (wheel.delta_y() * if mouse.ctrl_key() { 0.01 } else { 0.002 }).clamp(-0.3, 0.3);
            let shift = Point { x: -wheel.delta_x(), y: 0.0 };
            director.steer(true, &|camera, layout| {
                camera.zoomed(layout, (1.0 - turn / 2.0) / (1.0 + turn / 2.0), at).panned(layout, shift)
            });
            return Some(());
        }
        let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
        if kind == "pointerdown" {
            self.canvas.cast::<HtmlElement>()?.set_pointer_capture(pointer).ok();
        }
        match self.gestures.feed(&kind, pointer, at)? {
            Gesture::Hover(at) => {
                let hovered = at.and_then(|at| director.entry_at(at));
                return (std::mem::replace(&mut self.hovered, hovered) != hovered).then_some(());
            }
            Gesture::Tap(at) => {
                (self.tapped, self.sought) = (director.entry_at(at).filter(|&id| Some(id) != self.tapped), None)
            }
            Gesture::Drag(by) => director.steer(true, &|camera, layout| camera.panned(layout, by)),
            Gesture::Pinch { factor, anchor, shift } => {
                director.steer(true, &|camera, layout| camera.zoomed(layout, factor, anchor).panned(layout, shift))
            }
        }
        Some(())
    }

    fn request_frame(&mut self, context: &Context<Self>) {
        let scope = context.link().clone();
        self.next_frame
            .get_or_insert_with(|| request_animation_frame(move |now| scope.send_message(Message::Frame(now))));
    }
}

impl Component for Stage {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().picture != old.picture {
            (self.hovered, self.tapped, self.sought) = (None, None, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Some(director) = &mut self.director else { return false };
        match message {
            Message::Frame(now) => {
                self.next_frame = None;
                if director.frame(now) {
                    self.request_frame(context);
                }
                return false;
            }
            Message::Repaint => director.forget_colours(),
            Message::Input(event) => return self.handle(&event).is_some(),
            Message::Zoom(factor) => director.zoom_on_centre(factor),
            Message::Fit => director.fit(),
            Message::Find(text) => {
                self.wants_focus = self.sought.is_none();
                (self.sought, self.tapped) = (text, None);
                if let Some((id, director)) = self.found(context.props()).zip(self.director.as_mut()) {
                    director.reveal(id);
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let (replay, (pinned, pointed)) = (&props.picture.replay, self.pointed(props));
        let about = match (pointed, self.sought.as_deref().map(str::trim)) {
            (Some(id), _) => rich(&describe(&props.picture, id)),
            (None, Some(text)) if !text.is_empty() => format!("“{text}” is not among the words reached.").into(),
            _ => Html::default(),
        };
        let avoidable = pinned.filter(|&id| Some(id) == pointed && id != 0 && !replay.is_end(id));
        let avoid = avoidable.zip(props.on_avoid.as_ref()).map(|(id, on_avoid)| {
            let word = replay.text(id);
            button("small", "Avoid it", on_avoid.reform(move |()| word.clone()))
        });
        let toggled = if self.sought.is_some() { None } else { Some(String::new()) };
        let field = self.sought.as_ref().map(|value| {
            let on_input = link.callback(|text| Message::Find(Some(text)));
            TextField {
                id: "find-word",
                label: "Word to find",
                value,
                node: self.find_field.clone(),
                on_input,
                ..TextField::default()
            }
            .view()
        });
        let is_zoomed_in = self.director.as_ref().is_some_and(Director::is_zoomed_in);
        html! {
            <div class={classes!("stage", is_zoomed_in.then_some("zoomed"), self.hovered.map(|_| "pointing"))}>
                <canvas ref={&self.canvas} role="img" tabindex="0"
                    aria-label="The search, level by level. Plus and minus zoom, 0 fits, and Shift with an arrow pans." />
                {group("tools", [
                    icon_button("zoom-out", "Zoom out", Some(link.callback(|()| Message::Zoom(1.0 / ZOOM_STEP)))),
                    icon_button("zoom-in", "Zoom in", Some(link.callback(|()| Message::Zoom(ZOOM_STEP)))),
                    icon_button("fit", "Fit the whole search", Some(link.callback(|()| Message::Fit))),
                    icon_button("find", "Find a word", Some(link.callback(move |()| Message::Find(toggled.clone())))),
                    field.unwrap_or_default(),
                ])}
                <p class="pointed" role="status">{about}{avoid}</p>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let props = context.props();
        if let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>().filter(|_| first) {
            self.listen(context, &canvas);
            self.director = Some(Director::new(canvas, Rc::clone(&props.picture), props.position));
        }
        let (_, pointed) = self.pointed(props);
        if let Some(director) = &mut self.director {
            director.highlights = Highlights { pointed, ..props.highlights.clone() };
            director.show(&props.picture, props.position, props.tween_ms, props.evolves);
        }
        if std::mem::take(&mut self.wants_focus) {
            focus::move_to(self.find_field.get());
        }
        self.request_frame(context);
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some((observer, _)) = &self.observer {
            observer.disconnect();
        }
    }
}
