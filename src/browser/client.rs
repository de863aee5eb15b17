//! Asks the engine for a job, and supplies the lists that it lacks. A restarted worker thus needs no special care.

use std::{cell::RefCell, rc::Rc};

use js_sys::Promise;
use web_sys::Blob;

use super::{
    download,
    list_store::{self, Source},
    page,
    worker::{self, Failure, Watch},
};
use crate::engine::{self, AddEnglish, Job, Numbered, Problem, ReadList, Refusal};

const LARGE_REPLY_BYTES: usize = 1 << 20;
const HELD_SOURCES: usize = 4;

thread_local! {
    /// Lists read lately, by digest, so that they work even when storage does not.
    static SOURCES: RefCell<Vec<(String, Source)>> = RefCell::default();
}

pub fn hold(digest: String, source: Source) {
    SOURCES.with_borrow_mut(|sources| {
        sources.retain(|(known, _)| *known != digest);
        sources.insert(0, (digest, source));
        sources.truncate(HELD_SOURCES);
    });
}

pub async fn source_of(digest: &str) -> Result<Source, Problem> {
    let held = SOURCES
        .with_borrow(|sources| sources.iter().find(|(known, _)| known == digest).map(|(_, source)| source.clone()));
    match held {
        Some(source) => Ok(source),
        None => list_store::get(digest).await.ok_or_else(|| {
            Problem::new("This link uses a word list that this browser does not have. Open the file that goes with the link, or paste its words.")
        }),
    }
}

/// Dropping it cancels the job: its answer is never heard.
pub struct Task(Rc<Watch>);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub type Reply = Result<Vec<u8>, Problem>;

pub fn send(
    request: Vec<u8>,
    file: Option<Blob>,
    on_progress: Box<dyn Fn(f32)>,
    on_reply: Box<dyn FnOnce(Reply)>,
) -> Task {
    let watch = Watch::new(on_progress);
    start(request, file, Rc::clone(&watch), on_reply);
    Task(watch)
}

fn start(request: Vec<u8>, file: Option<Blob>, watch: Rc<Watch>, on_reply: Box<dyn FnOnce(Reply)>) {
    wasm_bindgen_futures::spawn_local(async move {
        let reply = exchange(&request, file, &watch).await;
        if reply.as_ref().is_ok_and(|bytes| bytes.len() > LARGE_REPLY_BYTES) {
            // Copying it in was work enough for one task.
            download::settled(Promise::new(&mut |resolve, _| drop(page::window().set_timeout_with_callback(&resolve))))
                .await;
        }
        if !watch.is_cancelled() {
            on_reply(reply);
        }
    });
}

pub fn output<J: Job>(reply: Reply) -> Result<J::Output, Problem> {
    engine::decode::<J>(&reply?).map_err(problem_in)
}

/// For a short job that nothing will cancel.
pub fn ask<J: Numbered>(job: &J, then: impl FnOnce(Result<J::Output, Problem>) + 'static) {
    start(engine::encode(job), None, Watch::new(Box::new(|_| {})), Box::new(move |reply| then(output::<J>(reply))));
}

fn problem_in(refusal: Refusal) -> Problem {
    match refusal {
        Refusal::Problem(problem) => problem,
        Refusal::NeedsEnglish(_) | Refusal::NeedsList(_) => Problem::new("The dictionary is not loaded. Try again."),
    }
}

async fn exchange(request: &[u8], file: Option<Blob>, watch: &Rc<Watch>) -> Reply {
    loop {
        let reply = worker::call(request, file.as_ref(), watch).await.map_err(explain)?;
        let (supply, list) = match engine::refusal_in(&reply) {
            None | Some(Refusal::Problem(_)) => return Ok(reply),
            Some(Refusal::NeedsEnglish(english)) => {
                let list = download::file(&english.path()).await;
                let failed = || {
                    Problem::new(
                        "The dictionary did not download. Check your connection and try again, or reload the page.",
                    )
                };
                (engine::encode(&AddEnglish(english)), list.ok_or_else(failed)?)
            }
            Some(Refusal::NeedsList(digest)) => {
                let Source { file, layout, .. } = source_of(&digest).await?;
                (engine::encode(&ReadList { layout, known_as: Some(digest) }), file)
            }
        };
        let reply = worker::call(&supply, Some(&list), watch).await.map_err(explain)?;
        if let Some(refusal) = engine::refusal_in(&reply) {
            return Err(problem_in(refusal));
        }
    }
}

fn explain(failure: Failure) -> Problem {
    Problem::new(match failure {
        Failure::Died => {
            "The search worker stopped: it ran out of memory or did not load. Try again, with a smaller list if yours is very large, or reload the page."
        }
        Failure::UnreadableFile => {
            "The file could not be read. It may be a folder, or have been moved or changed. Open it again."
        }
        Failure::Cancelled => "Cancelled.",
    })
}
