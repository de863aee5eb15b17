//! One chapter: a few sentences and a question beside a live stage, which shows the answer only once it is given.

use yew::prelude::*;

use super::{board::Board, quiz::Quiz};
use crate::{
    browser::focus,
    engine::{List, MeasureCosts, OwnExercise, Query, Solve},
    lesson::chapters::{CHAPTERS, Chapter, ENDS, REAL_ENDS, Show, WORDS},
    search::{Method, Pace, Rule, Search},
    ui::{
        inside,
        job::use_job,
        link::Link,
        theatre::{END, Lane, Playback, Theatre, use_lane},
        widgets::{alert, anchor, button, group, note, paragraph},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub index: usize,
}

fn small_query() -> Query {
    Query::new(ENDS.0, ENDS.1, List::Words(WORDS.into()))
}

fn real_query() -> Query {
    Query::new(REAL_ENDS.0, REAL_ENDS.1, List::default())
}

fn searches(show: Show) -> (Query, Option<Search>, Pace) {
    match show {
        Show::Graph => (Query { to: String::new(), ..small_query() }, None, Pace::Level),
        Show::ByLevel => (small_query(), None, Pace::Level),
        Show::Practice | Show::ByWord | Show::Code | Show::Neighbours => (small_query(), None, Pace::Word),
        Show::DepthFirst => (small_query().by(Search::DepthFirst), None, Pace::Word),
        Show::BothEnds => (real_query(), Some(Search::Bidirectional), Pace::Level),
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    question: usize,
    is_answered: bool,
    playback: Playback,
    /// The step at which playing stops by itself.
    stop: usize,
}

impl Progress {
    fn asking(chapter: &Chapter, question: usize) -> Self {
        let step = chapter.questions.get(question).map_or(0, |question| question.steps.0);
        Self { question, is_answered: false, playback: Playback::paused(searches(chapter.show).2, step), stop: END }
    }

    fn answered(self, chapter: &Chapter) -> Self {
        let (from, stop) = chapter.questions[self.question].steps;
        let (step, playing) =
            if chapter.show == Show::Graph { (END, false) } else { (stop.min(from + 1), from + 1 < stop) };
        Self { is_answered: true, stop, playback: Playback { step, playing, ..self.playback }, ..self }
    }

    fn playing(self, playback: Playback) -> Self {
        let stops = playback.step >= self.stop && self.playback.playing;
        Self {
            playback: Playback { playing: playback.playing && !stops, ..playback },
            stop: if stops { END } else { self.stop },
            ..self
        }
    }
}

#[component]
pub fn ChapterView(&Props { index }: &Props) -> Html {
    let chapter = &CHAPTERS[index];
    let (query, other, _) = searches(chapter.show);
    let progress = use_state(|| Progress::asking(chapter, 0));
    let (now, update) = (*progress, Callback::from(move |next| progress.set(next)));
    let is_practice = chapter.show == Show::Practice;
    let is_last_question = now.question + 1 >= chapter.questions.len();
    let is_done = is_last_question && now.is_answered;

    let exercise = use_job(is_practice.then(|| OwnExercise(query.clone())), 0);
    let solved = use_job((!is_practice).then(|| Solve(query.clone())), 0);
    let beside = use_job(other.map(|search| Solve(query.by(search))), 0);
    let costs = use_job((chapter.show == Show::Neighbours && is_done).then(|| MeasureCosts(real_query())), 0);
    let (first, second) = (use_lane(solved.value), use_lane(beside.value));
    let problem = solved.problem.or(beside.problem).or(exercise.problem).or(costs.problem);

    // An answer adds text below the question, which may be past the edge of the panel.
    use_effect_with((now.question, now.is_answered), |&(question, is_answered)| {
        if question > 0 || is_answered {
            focus::bring_into_view(if is_answered { ".onward" } else { ".task" });
        }
    });
    let introduction = introduction(index, problem.as_ref().map(|problem| problem.message.as_str()));
    if is_practice {
        return html! { <Board exercise={exercise.value.as_deref().cloned()} before={introduction} when_over={way_on(index, true)} shows_queue=true /> };
    }
    let mut lanes: Vec<Lane> = first.into_iter().chain(second).collect();
    for lane in &mut lanes {
        lane.highlights.bare_graph = chapter.show == Show::Graph;
        // The lesson says that solid lines lead to parents, so the other shortest ladders stay unlit.
        lane.highlights.shortest.clear();
    }
    let question = &chapter.questions[now.question];
    let extra = lanes.first().map(|lane| {
        let replay = &lane.picture.replay;
        let position = replay.position(now.playback.pace, now.playback.step);
        match (chapter.show, &costs.value) {
            (Show::Neighbours, Some(costs)) => inside::cost_chart(costs),
            (Show::Neighbours, None) if now.is_answered && !is_done => {
                inside::method_at_work(replay, Method::Buckets, position)
            }
            (Show::Code, _) if is_last_question => inside::code(replay, Rule::Classic, now.playback.pace, position),
            (Show::ByWord | Show::Code | Show::DepthFirst, _) => inside::queue(replay, position, Some("queue")),
            _ => Html::default(),
        }
    });
    let message = (chapter.show == Show::Graph).then(|| {
        if is_done {
            "Each line joins two words that are one letter apart."
        } else {
            "These are our twelve words. Answer the question to see how they join up."
        }
        .to_owned()
    });
    let on_playback =
        (now.is_answered && message.is_none()).then(|| update.reform(move |playback| now.playing(playback)));
    let onward = match (now.is_answered, is_last_question) {
        (true, false) => group(
            "row onward",
            [button("primary", "Next question", update.reform(move |()| Progress::asking(chapter, now.question + 1)))],
        ),
        _ => way_on(index, is_done),
    };
    html! {
        <div class="split lesson">
            <div class="panel stack">
                <div class="intro stack">{introduction}</div>
                <div class="task stack">
                {for [html! { <Quiz key={now.question} chapter={index} question={now.question} on_answered={update.reform(move |()| now.answered(chapter))} /> }]}
                <div role="status">if now.is_answered { {paragraph("explanation", question.explanation)} }</div>
                {onward}
                {extra}
                </div>
            </div>
            <Theatre {lanes} playback={now.playback} {on_playback} {message}>{note("Loading…")}</Theatre>
        </div>
    }
}

fn href(index: usize) -> String {
    format!("#learn/{}", CHAPTERS[index].id)
}

fn introduction(index: usize, problem: Option<&str>) -> Html {
    let chapters = CHAPTERS.iter().enumerate().map(|(other, chapter)| {
        let name = format!("{}. {}", other + 1, chapter.title);
        html! { <a href={href(other)} title={name.clone()} aria-label={name} aria-current={(other == index).then_some("step")}>{other + 1}</a> }
    });
    html! {
        <>
            <nav class="chapters" aria-label="Chapters">{for chapters}</nav>
            <h1>{CHAPTERS[index].title}</h1>
            {paragraph("prose", CHAPTERS[index].text)}
            {alert(problem)}
        </>
    }
}

fn way_on(index: usize, is_done: bool) -> Html {
    match CHAPTERS.get(index + 1) {
        Some(next) if is_done => {
            group("row onward", [anchor("button primary", &format!("Next: {}", next.title), href(index + 1))])
        }
        None if is_done => group(
            "row onward",
            [
                anchor("button primary", "Do a search by hand", "#learn/practice".into()),
                anchor(
                    "button",
                    "Step through the code",
                    Link::to("solve").with_query(&small_query()).with("by", "word").with("step", "0").href(),
                ),
                anchor("button", "Check your own code", "#learn/mistakes".into()),
            ],
        ),
        _ => Html::default(),
    }
}
