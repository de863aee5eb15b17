//! Most chapters: a few sentences and a question beside a live stage, which shows the answer only once it is given.

use js_sys::Date;
use yew::prelude::*;

use super::{
    chapter_frame::{ChapterIntro, ChapterProps, WayOn},
    insides::insides,
    progress::{ChapterEffect, ChapterEvent, ChapterProgress, record_name},
    quiz::Quiz,
    staging::{real_query, use_staged_searches},
};
use crate::{
    browser::{focus, page},
    engine::MeasureCosts,
    lesson::{chapters::CHAPTERS, exhibit::Exhibit},
    ui::{
        hooks::{use_after_render, use_change, use_job, use_resumed_machine},
        records,
        viewer::SearchViewer,
        widgets::{Button, Paragraph},
    },
};

/// The style sheet puts the task under the stage at this width.
const STACKED: &str = "(max-width: 860px)";

#[component]
pub fn QuizChapter(props: &ChapterProps) -> Html {
    let index = props.index;
    let chapter = &CHAPTERS[index];
    let after_render = use_after_render();
    let progress = use_resumed_machine(
        || ChapterProgress::open(index, records::load(&record_name(chapter)).as_ref()),
        move |effect, progress| match effect {
            ChapterEffect::Store => records::save_progress(&record_name(chapter), &progress.record()),
            ChapterEffect::RevealChange => {
                after_render.run(reveal_inside);
                place_of_change(progress).iter().for_each(|&selector| after_render.bring_into_view(selector));
            }
        },
    );
    let send = &progress.send;

    let exhibit = progress.asked().exhibit;
    let (searches, problem) = use_staged_searches(&progress);
    let costs_job = use_job((exhibit == Exhibit::Methods && progress.is_answered).then(|| MeasureCosts(real_query())));
    let problem = problem.or(costs_job.problem());
    use_change(costs_job.value(), Callback::from(|_| reveal_inside()));

    // A question can put another picture on the stage, which arrives after the page has scrolled.
    let place = place_of_change(&progress);
    let is_later = progress.question > 0 || progress.is_answered;
    use_change(
        searches.is_empty(),
        Callback::from(move |is_empty: bool| {
            if is_later && !is_empty && page::matches(STACKED) {
                place.iter().for_each(|selector| focus::bring_into_view(selector));
            }
        }),
    );

    let costs = costs_job.value();
    let inside = searches
        .first()
        .map(|search| insides(&progress, search, costs.as_deref(), page::matches(STACKED)))
        .unwrap_or_default();
    let message = match exhibit {
        Exhibit::BareGraph if progress.is_answered => Some("Each line joins two words that are one letter apart."),
        Exhibit::BareGraph => Some("The lines from *cat* are missing. Click the words that they should lead to."),
        _ => None,
    };
    let takes_words = !progress.is_answered && progress.asked().asks_for_nodes();
    let has_player = progress.is_answered && exhibit != Exhibit::BareGraph;
    let waiting_text = if problem.is_some() { "The search will appear here." } else { "Loading…" };
    html! {
        <div class={classes!("split", "lesson", (progress.question > 0).then_some("under-way"))}>
            <div class="panel stack">
                <div class="intro stack"><ChapterIntro {index} {problem} /></div>
                <div class="task stack">
                    <Quiz key={progress.question} progress={(*progress).clone()} {send} />
                    <div role="status">
                        if progress.is_answered {
                            <Paragraph class="explanation" text={progress.asked().explanation} />
                        }
                    </div>
                    if progress.is_done() {
                        <WayOn {index} on_start_again={send.reform(|()| ChapterEvent::StartedAgain)} />
                    } else if progress.is_answered {
                        <div class="row onward">
                            <Button
                                class="primary"
                                text="Next question"
                                on_click={send.reform(|()| ChapterEvent::NextAsked)}
                            />
                        </div>
                    }
                    <div class="inside">{inside.under_question}</div>
                </div>
            </div>
            <SearchViewer
                {searches}
                playback={progress.playback}
                on_player={has_player.then(|| send.reform(ChapterEvent::Player))}
                on_word={takes_words.then(|| send.reform(|word| ChapterEvent::WordPicked { word, at_ms: Date::now() }))}
                view={progress.view}
                on_view={send.reform(ChapterEvent::ViewChosen)}
                offers_views={!matches!(exhibit, Exhibit::Ripple | Exhibit::IntoLevels) || progress.is_done()}
                beside={inside.with_stage}
                message={message.map(str::to_owned)}
            >
                <p class="note">{waiting_text}</p>
            </SearchViewer>
        </div>
    }
}

/// The program and the bars stand below the question, where a short screen would cut them off.
fn reveal_inside() {
    focus::bring_into_view(if page::matches(STACKED) { ".inside .costs" } else { ".inside" });
}

/// Each is brought into view in turn, so the last matters most.
fn place_of_change(progress: &ChapterProgress) -> &'static [&'static str] {
    let stage_moves =
        progress.playback.playing || (progress.asked().exhibit == Exhibit::IntoLevels && progress.is_done());
    match progress.is_answered {
        true if stage_moves && page::matches(STACKED) => &[".viewer"],
        true => &[".onward"],
        false if progress.nudge.is_some() => &[".quiz-actions"],
        false if page::matches(STACKED) => &[".viewer", ".quiz"],
        false => &[".task"],
    }
}
