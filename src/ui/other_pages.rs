//! The pages besides Solve. A first visit to Solve downloads a program without them, which has the browser fetch the
//! full one when the user asks for more.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    app::OpenLink,
    code::CodePage,
    fill::FillPage,
    learn::LearnPage,
    play::{PlayPage, StatsPage},
    print::{PrintPage, PuzzleSetPage},
    route::Route,
    slides::SlidesPage,
};
use crate::browser::{lists, page};

pub fn show(OpenLink { fragment, visit }: OpenLink) -> Html {
    let link = Route::parse(&fragment);
    match link.route {
        Route::Slides(route) => html! { <SlidesPage {route} error={link.error} {visit} /> },
        Route::Fill(route) => html! { <FillPage {route} error={link.error} {visit} /> },
        Route::Print(route) => html! { <PrintPage {route} error={link.error} {visit} /> },
        Route::PuzzleSet(set) => html! { <PuzzleSetPage {set} error={link.error} {visit} /> },
        Route::PlayStats => html! { <StatsPage /> },
        Route::Code(route) => html! { <CodePage {route} error={link.error} {visit} /> },
        Route::DailyPuzzle(_) | Route::OwnPuzzle(_) => html! { <PlayPage {link} {visit} /> },
        _ => html! { <LearnPage {link} {visit} /> },
    }
}

pub fn reload_for(_: OpenLink) -> Html {
    html! { <Reloading /> }
}

/// static/boot.js starts the full program at this address.
#[component]
fn Reloading() -> Html {
    use_effect_with((), |()| {
        spawn_local(async {
            lists::settled().await;
            page::reload();
        });
    });
    html! { <main><p class="shell-notice">{"Loading…"}</p></main> }
}
