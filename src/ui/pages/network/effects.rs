//! Ties the page's rules to the worker, storage and the address bar.

use yew::prelude::*;

use super::{
    graph_stroke::Tool,
    state::{NetworkEffect, NetworkEvent, NetworkState, Opening, Request, Results},
};
use crate::{
    browser::{
        address, page,
        worker::{self, OnProgress},
    },
    engine::SolveNetwork,
    ui::{
        hooks::{MachineHandle, Task, use_after_render, use_followed_links, use_machine, use_task},
        network_work,
        problem::Problem,
        route::{NetworkLink, NetworkRoute, Route},
    },
};

/// It opens with this link, and hears of later ones by itself.
#[hook]
pub fn use_network_machine(
    route: &NetworkRoute,
    problem: Option<Problem>,
) -> (MachineHandle<NetworkState>, Task<Results>) {
    let searching = use_task();
    let after_render = use_after_render();
    let task = searching.clone();
    let first_state = || NetworkState::open(opening(route.clone(), problem));
    let state = use_machine(first_state, move |effect, state| match effect {
        NetworkEffect::Search(request) => {
            let on_done = state.send.reform(NetworkEvent::Searched);
            task.start(|on_progress| search(request, on_progress), move |results| on_done.emit(results));
        }
        NetworkEffect::Store { is_lasting } => {
            let work = &state.editor.work;
            let in_tab = network_work::keep_in_tab(&work.draft, &work.link);
            let for_good = if is_lasting { network_work::keep_for_good(&work.draft) } else { Ok(()) };
            let has_room = in_tab.and(for_good).is_ok();
            // The first effects run before the machine can hear.
            let on_stored = state.send.reform(move |()| NetworkEvent::Stored { has_room });
            if has_room != state.is_stored {
                after_render.run(move || on_stored.emit(()));
            }
        }
        NetworkEffect::ShowAddress { at_once } => {
            if let Some(route) = state.address() {
                Route::Network(route).show_in_address();
            }
            if at_once {
                address::show_waiting();
            }
        }
        NetworkEffect::RevealStage => after_render.bring_into_view(".network .viewer"),
        NetworkEffect::RevealProblem => after_render.bring_into_view(".network .alert:not(:empty)"),
    });
    let send = state.send.clone();
    let (kind, is_embedded) = (state.kind(), state.is_embedded);
    use_followed_links(move |link| {
        // Any other link gets a page of its own.
        if let Route::Network(route) = link.route
            && (route.link.kind(), route.is_embedded) == (kind, is_embedded)
        {
            send.emit(NetworkEvent::LinkFollowed(Box::new(opening(route, link.error.map(Problem::from)))));
        }
    });
    (state, searching)
}

fn opening(route: NetworkRoute, problem: Option<Problem>) -> Opening {
    // A finger that means to scroll the page must not draw on it.
    let tool = if page::matches("(pointer: coarse)") { Tool::Look } else { Tool::Draw };
    if route.is_embedded {
        return Opening { route, problem, resumed: None, earlier: None, tool };
    }
    let earlier = network_work::lasting(route.link.kind());
    let in_tab = network_work::in_tab(&route.link);
    let resumed = match route.link {
        NetworkLink::Unnamed(_) => network_work::take_handed_over().or(in_tab).or(earlier.clone()),
        _ => in_tab,
    };
    Opening { route, problem, resumed, earlier, tool }
}

async fn search(request: Request, on_progress: OnProgress) -> Result<Results, Problem> {
    let main = worker::run(request.main.clone(), on_progress.clone()).await?;
    let compared = match request.compare {
        Some(search) => Some(worker::run(SolveNetwork::by(request.main.question.clone(), search), on_progress).await?),
        None => None,
    };
    Ok(Results { request, main, compared })
}
