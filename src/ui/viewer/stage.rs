//! The canvas on which a search is drawn, with its tools and what is said of the word pointed at.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    animator::{Animator, AnimatorHandle, Showing, Succession},
    pen::Editing,
    pointing::{Pointing, PointingAction},
    stage_input::StageControls,
    stage_tools::StageTools,
};
use crate::{
    scene::{View, describe},
    search::EntryId,
    ui::widgets::{Button, WordOpener, is_second_click, with_bold, with_quotes},
    wording::clipped,
};

const QUOTED_CHARS: usize = 40;

#[derive(Clone, PartialEq, Properties)]
pub struct StageProps {
    pub showing: Showing,
    pub tween_ms: f64,
    pub succession: Succession,
    /// Otherwise they appear once the user has zoomed in by some other means.
    pub shows_tools: bool,
    pub on_word: Option<Callback<String>>,
    pub editing: Option<Editing>,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let picture = &props.showing.picture;
    let position = props.showing.position;
    let view = props.showing.view.view;
    let canvas = use_node_ref();
    let pointing = use_reducer_eq(Pointing::default);
    let controls = use_controls(props, &canvas, pointing.dispatcher());
    let opener = use_context::<Option<WordOpener>>().flatten();

    let on_point = controls.on_point.clone();
    use_effect_with(picture.clone(), move |_| on_point.emit(PointingAction::NewPicture));
    let on_point = controls.on_point.clone();
    use_effect_with(position, move |_| on_point.emit(PointingAction::NewStep));

    let pinned = pointing.pinned(picture, position);
    let pointed = pointing.passing(picture, position).or(pinned);
    use_effect({
        let StageProps { mut showing, tween_ms, succession, .. } = props.clone();
        showing.highlights.pointed = pointed;
        let controls = controls.clone();
        move || {
            controls.move_camera(|animator| animator.show(showing, tween_ms, succession));
            controls.pen.borrow().draw_marks(&controls.animator);
        }
    });
    use_effect_with(pointing.found(picture, position), {
        let controls = controls.clone();
        move |&found| {
            if let Some(id) = found {
                controls.move_camera(|animator| animator.reveal(id));
            }
        }
    });

    let on_zoom = {
        let controls = controls.clone();
        move |factor| controls.move_camera(|animator| animator.zoom_on_centre(factor))
    };
    let on_fit = {
        let controls = controls.clone();
        move |()| controls.move_camera(Animator::fit)
    };
    // The card waits for the click that follows a tap, which would otherwise land on the card.
    let onclick = opener.clone().map(|opener| {
        let (controls, picture) = (controls.clone(), picture.clone());
        Callback::from(move |event: MouseEvent| {
            if let Some(id) = controls.last_tapped.take().filter(|_| !is_second_click(&event)) {
                controls.on_point.emit(PointingAction::Pin(id));
                opener.open.emit(picture.replay.text(id));
            }
        })
    });
    let language = opener.as_ref().and_then(|opener| opener.language);
    let spell = move |text: String| language.map_or(text.clone(), |language| language.spell(&text));
    let is_zoomed_in = controls.animator.is_zoomed_in();
    let class = classes!(
        "stage",
        view.id(),
        props.shows_tools.then_some("with-tools"),
        is_zoomed_in.then_some("zoomed"),
        props.editing.is_some().then_some("editable"),
        (pointing.hovered.is_some() || pointing.is_aiming).then_some("pointing")
    );
    let noun = picture.replay.terms().node();
    let subject = match view {
        View::Graph => format!("The {noun}s as a graph"),
        View::Grid => "The maze".to_owned(),
        View::Levels => "The search, level by level".to_owned(),
    };
    let drawing = if props.editing.is_some() { " Enter draws by keyboard." } else { "" };
    html! {
        <div {class}>
            <canvas
                ref={canvas.clone()}
                role="img"
                tabindex="0"
                {onclick}
                aria-label={format!("{subject}. Plus and minus zoom, 0 fits, and Shift with an arrow pans.{drawing}")}
            />
            if props.shows_tools || is_zoomed_in || pointing.sought.is_some() {
                <StageTools
                    {noun}
                    {on_zoom}
                    {on_fit}
                    sought={pointing.sought.clone()}
                    on_seek={controls.on_point.reform(move |text: Option<String>| PointingAction::Seek(text.map(spell)))}
                    {canvas}
                />
            }
            <p class="pointed" role="status">
                if pointing.is_described {
                    {description(props, pointed, opener.filter(|_| pointed == pinned), pointing.sought.as_deref())}
                }
            </p>
        </div>
    }
}

/// Makes the stage's animator, and listens to the canvas for as long as it is shown.
#[hook]
fn use_controls(props: &StageProps, canvas: &NodeRef, pointing: UseReducerDispatcher<Pointing>) -> Rc<StageControls> {
    let redraw = use_force_update();
    let controls = use_memo((), |()| StageControls {
        animator: AnimatorHandle::new(canvas.clone(), props.showing.clone()),
        on_point: Callback::from(move |action| pointing.dispatch(action)),
        on_zoom: Callback::from(move |()| redraw.force_update()),
        on_word: Rc::default(),
        pen: Rc::default(),
        last_tapped: Rc::default(),
    });
    controls.on_word.replace(props.on_word.clone());
    controls.pen.borrow_mut().editing.clone_from(&props.editing);
    use_effect_with(canvas.clone(), {
        let controls = Rc::clone(&controls);
        move |canvas| {
            let listeners = canvas.cast().map(|canvas| controls.listen(&canvas));
            move || drop(listeners)
        }
    });
    controls
}

fn description(props: &StageProps, pointed: Option<EntryId>, opener: Option<WordOpener>, sought: Option<&str>) -> Html {
    let replay = &props.showing.picture.replay;
    let Some(id) = pointed else {
        return match sought.map(str::trim) {
            None | Some("") => Html::default(),
            Some(text) => with_quotes(&format!(
                "“{}” is not among the {}s reached.",
                clipped(text, QUOTED_CHARS),
                replay.terms().node()
            )),
        };
    };
    let word = replay.text(id);
    html! {
        <>
            {with_bold(&describe(&props.showing.picture, id))}
            if let Some(opener) = opener {
                <Button class="small" text="About it" on_click={opener.open.reform(move |()| word.clone())} />
            }
        </>
    }
}
