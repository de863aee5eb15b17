//! A search laid out to print: a slide for each step, or a handout with its key.

mod deck;
mod handout;
mod ladder;
mod range;

use yew::prelude::*;

use crate::{
    browser::address,
    engine::{SolveAny, SolveNetwork},
    scene::{MOST_SIDE_ON_HANDOUT, View, fits_on_handout},
    search::{MOST_DRAWN_NODES, Pace, Search, Terms},
    ui::{
        form::{QueryForm, use_form_of_link},
        hooks::use_job,
        inside::ListingStyleSwitch,
        problem::{Problem, ProblemAlert},
        route::{NetworkRoute, ParsedLink, Route, SlideForm, SlidesRoute, SolveRoute},
        small_example::SmallExampleButton,
        viewer::{PaceSelect, ViewSelect, use_shown_search, use_stage_view},
        widgets::{PrintButton, Select, SelectOption},
    },
    wording::counted,
};
use deck::{Deck, slide_count};
use handout::Handout;
use range::{RangeForm, StepRange};

#[derive(PartialEq, Properties)]
pub struct SlidesPageProps {
    pub route: SlidesRoute,
    pub problem: Option<Problem>,
}

#[component]
pub fn SlidesPage(props: &SlidesPageProps) -> Html {
    let route = &props.route;
    let query = &route.query;
    let form = use_form_of_link(|route| if let Route::Slides(route) = route { Some(route.query) } else { None });
    let request = use_memo((query.clone(), route.network.clone()), |_| request_for(route));
    let job = use_job(request.as_ref().clone().ok().filter(|_| props.problem.is_none()));
    let problem = props.problem.clone().or(request.as_ref().clone().err()).or(job.problem());
    let search = use_shown_search(job.value().as_deref());
    let picture = search.as_ref().map(|search| &*search.picture);
    let is_handout = route.form == SlideForm::Handout;
    let chosen_view = if is_handout { Some(View::Graph) } else { route.view };
    let view = use_stage_view(picture, picture.map_or(View::Levels, |picture| View::of(picture, chosen_view)));

    let own_view = picture.and_then(View::own);
    let is_too_large =
        picture.is_some_and(|picture| if is_handout { !fits_on_handout(picture) } else { own_view.is_none() });
    let terms = route.network.as_ref().map_or(Terms::Words(query.moves), |link| Terms::of_kind(link.kind()));
    let pace = if query.search.has_levels() { route.pace } else { Pace::Node };
    let last = picture.map_or(0, |picture| picture.replay.last_step(pace));
    let steps = StepRange::of(route, last);
    let is_end_listed = job.value().is_some_and(|solved| solved.answer.end_listed);
    let pages = match search.clone().filter(|_| view.viewing().is_some()) {
        None => None,
        Some(_) if is_handout && (is_too_large || view.view == View::Levels) => None,
        Some(search) if is_handout => {
            Some(html! { <Handout {search} view={view.clone()} rule={query.rule} {is_end_listed} /> })
        }
        Some(search) => Some(
            html! { <Deck {search} view={view.clone()} rule={query.rule} listing={route.listing} {pace} {steps} /> },
        ),
    };
    let slides = picture.map_or(0, |picture| slide_count(&picture.replay, pace, steps));
    let page_count = if is_handout { "The task, then the key".to_owned() } else { counted(slides, "slide") };
    let back = match route.network.clone() {
        Some(link) => {
            Route::Network(NetworkRoute { search: query.search, view: route.view, pace, ..NetworkRoute::of(link) })
        }
        None => Route::Solve(SolveRoute { query: query.clone(), view: route.view, pace, ..SolveRoute::default() }),
    };
    html! {
        <main class={classes!("printable", route.form.id())}>
            <div class="stack screen-only">
                <div class="row print-tools">
                    <h1>{route.form.name()}</h1>
                    <Select
                        id="slide-form"
                        label="Form"
                        options={SlideForm::ALL.map(|form| SelectOption::new(form.id(), form.name())).to_vec()}
                        chosen={usize::from(is_handout)}
                        on_pick={change(|route, index: usize| route.form = SlideForm::ALL[index])}
                    />
                    if !is_handout {
                        <PaceSelect
                            {pace}
                            has_levels={query.search.has_levels()}
                            noun={terms.node()}
                            on_pace={change(|route, pace| *route = route.with_all_steps(pace))}
                        />
                    }
                    if !is_handout && query.search == Search::BreadthFirst {
                        <ListingStyleSwitch style={route.listing} on_style={change(|route, style| route.listing = style)} />
                    }
                    if let Some(own) = own_view.filter(|_| !is_handout) {
                        <ViewSelect view={view.view} {own} on_view={change(|route, view| route.view = Some(view))} />
                    } else if is_too_large && route.network.is_none() {
                        <SmallExampleButton
                            query={query.clone()}
                            on_made={change(|route, query| {
                                *route = SlidesRoute { query, view: None, ..route.with_all_steps(Pace::Node) };
                            })}
                        />
                    }
                    <a href={back.href()}>{"Back to the search"}</a>
                    if pages.is_some() {
                        <p class="note">{page_count}</p>
                        <PrintButton />
                    }
                </div>
                if !is_handout && steps.count() <= last {
                    <RangeForm
                        key={format!("{steps:?} of {last}")}
                        {steps}
                        {last}
                        on_range={change(|route, steps: StepRange| {
                            route.first_step = steps.first;
                            route.last_step = Some(steps.last);
                        })}
                    />
                }
                if is_handout && is_too_large {
                    <p class="explanation hint">{limit_of_handout(terms)}</p>
                }
                // The form can put right what is wrong with the link, and can ask for the file of its list.
                if problem.is_some() && route.network.is_none() {
                    <QueryForm
                        name="slides"
                        query={query.clone()}
                        handle={form}
                        action="Lay out"
                        offers_moves=true
                        {problem}
                        on_submit={change(|route, query| route.query = query)}
                    />
                } else {
                    <ProblemAlert problem={problem.or(view.problem.clone().filter(|_| pages.is_none()))} />
                }
            </div>
            {pages}
        </main>
    }
}

fn request_for(route: &SlidesRoute) -> Result<SolveAny, Problem> {
    let Some(link) = &route.network else { return Ok(SolveAny::Words(route.query.clone())) };
    let (question, search) = (link.draft().question()?, route.query.search);
    if search.needs_end() && question.end.is_none() {
        return Err(Problem::NeedsEndNode(search));
    }
    Ok(SolveAny::Network(SolveNetwork::by(question, search)))
}

fn limit_of_handout(terms: Terms) -> String {
    match terms {
        Terms::Words(_) => {
            format!("A handout shows the whole graph, so it needs a list of at most {MOST_DRAWN_NODES} words.")
        }
        Terms::Maze => {
            format!("A handout needs room to write in each cell, so at most {MOST_SIDE_ON_HANDOUT} rows and columns.")
        }
        Terms::Graph { .. } => {
            format!("A handout shows the whole graph, so it needs one of at most {MOST_DRAWN_NODES} nodes.")
        }
    }
}

/// A callback that follows the link in the address bar with one `edit` made.
fn change<T: 'static>(edit: fn(&mut SlidesRoute, T)) -> Callback<T> {
    Callback::from(move |value| {
        if let Route::Slides(mut route) = ParsedLink::current().route {
            edit(&mut route, value);
            address::go(&Route::Slides(route).href());
        }
    })
}
