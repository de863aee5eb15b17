//! Ways to take a maze or a graph elsewhere: a link, an embed, slides, a handout or an exercise.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::address,
    engine::Query,
    lesson::{exercise::MOST_NODES, listing::ListingStyle},
    scene::{Picture, fits_on_handout},
    search::{MOST_DRAWN_NODES, Pace},
    ui::{
        route::{MOST_LINK_CHARS, NetworkLink, NetworkRoute, Route, SlideForm, SlidesRoute},
        widgets::{CopyButton, EmbedButton},
    },
    wording::counted,
};

#[derive(PartialEq, Properties)]
pub struct ShareSectionProps {
    pub route: NetworkRoute,
    /// `None` while the work has no answer.
    pub picture: Option<Rc<Picture>>,
    pub listing: ListingStyle,
}

#[component]
pub fn ShareSection(props: &ShareSectionProps) -> Html {
    let route = &props.route;
    let Some(picture) = &props.picture else {
        return html! { <p class="note">{"There is no search to share yet."}</p> };
    };
    if matches!(route.link, NetworkLink::Unnamed(_)) {
        return html! { <p class="note">{"This graph is too large for a link, and so for slides. Send its text or its file."}</p> };
    }
    let replay = &picture.replay;
    let link = address::absolute(&Route::Network(route.clone()).href());
    let link_length = link.len();
    let embed = Route::Network(NetworkRoute { is_embedded: true, ..route.clone() });
    let slides = SlidesRoute {
        query: Query::default().by(route.search),
        network: Some(route.link.clone()),
        listing: props.listing,
        view: route.view,
        // With few nodes the point of a slide is the queue, which moves a node at a time.
        pace: if replay.list_size <= MOST_DRAWN_NODES { Pace::Node } else { route.pace },
        ..SlidesRoute::default()
    };
    let handout = SlidesRoute { form: SlideForm::Handout, ..slides.clone() };
    let kind = route.link.kind();
    let suits_exercise = replay.list_size <= MOST_NODES && replay.end_node().is_some();
    let seeded = Route::SeededExercise { kind: kind.into(), seed: None };
    html! {
        <>
            <div class="row">
                <CopyButton class="small" text="Copy link" content={move |()| link.clone()} notice="Copied, ready to paste." />
                <EmbedButton href={embed.href()} />
            </div>
            if link_length > MOST_LINK_CHARS {
                <p class="note">
                    {format!("The link has {}, and some chat and mail programs will cut it.", counted(link_length, "character"))}
                </p>
            }
            <div class="row">
                <a class="button small" href={Route::Slides(slides).href()}>{"Slides"}</a>
                if fits_on_handout(picture) {
                    <a class="button small" href={Route::Slides(handout).href()}>{"Handout"}</a>
                }
                if suits_exercise {
                    <a class="button small" href={Route::NetworkExercise(route.link.clone()).href()}>{"Exercise"}</a>
                }
            </div>
            if !suits_exercise {
                <p class="note">
                    {format!("An exercise needs an end and at most {}. ", counted(MOST_NODES, replay.terms().node()))}
                    <a href={seeded.href()}>{format!("Search a small {} by hand", kind.id())}</a>
                    {"."}
                </p>
            }
        </>
    }
}
