//! Runs a job in the worker, and supplies the lists that it lacks. A restarted worker thus needs no special care.

mod channel;

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;

pub use channel::SILENCE_MS;

use gloo::timers::callback::Interval;

use super::{download, lists, lists::ListSource, offline};
use crate::{
    engine::{self, AddListFile, AnyJob, Job, JobError, Outcome, OwnList, Refusal},
    words::ListFile,
};
use channel::{Attachment, ChannelError};

const LARGE_REPLY_BYTES: usize = 1 << 20;

/// Hears the fraction of a long job that is done.
pub type OnProgress = Rc<dyn Fn(f32)>;

#[derive(Clone, Debug, PartialEq)]
pub enum WorkerError {
    Job(JobError),
    Stopped,
    /// The user's file has been moved or changed since it was opened.
    UnreadableFile,
    DictionaryDownload,
    MissingList(OwnList),
}

/// What can be put to the worker: a job, with the user's file if the job reads one.
pub trait WorkerRequest: Clone + PartialEq + 'static {
    type Job: Job<Output = Self::Output> + Into<AnyJob>;
    type Output: 'static;

    fn job(&self) -> Self::Job;

    fn source(&self) -> Option<&ListSource> {
        None
    }
}

impl<J: Job + Into<AnyJob> + Clone + PartialEq + 'static> WorkerRequest for J {
    type Job = Self;
    type Output = J::Output;

    fn job(&self) -> Self {
        self.clone()
    }
}

impl WorkerRequest for ListSource {
    type Job = engine::ReadList;
    type Output = engine::ListSummary;

    fn job(&self) -> Self::Job {
        engine::ReadList {
            file_name: self.file_name.clone(),
            layout: self.layout.clone(),
            stored_as: self.stored_as.clone(),
        }
    }

    fn source(&self) -> Option<&ListSource> {
        Some(self)
    }
}

/// Dropping the future cancels the job.
pub async fn run<R: WorkerRequest>(request: R, on_progress: OnProgress) -> Result<R::Output, WorkerError> {
    loop {
        let reply = exchange(request.job().into(), request.source(), &on_progress).await?;
        let outcome = decode::<R::Job>(&reply)?;
        pause_after(&reply).await;
        match outcome {
            Ok(output) => return Ok(output),
            Err(refusal) => supply(refusal, &on_progress).await?,
        }
    }
}

/// Gives the worker what it asked for. Any other refusal is final.
async fn supply(refusal: Refusal, on_progress: &OnProgress) -> Result<(), WorkerError> {
    let refusal = match refusal {
        Refusal::Error(error) => return Err(WorkerError::Job(error)),
        Refusal::NeedsFiles(files) => add_files(&files, on_progress).await?.err(),
        Refusal::NeedsList(list) => {
            // Whatever keeps it from storage, the user can give its file.
            let source = lists::open(&list.digest).await.map_err(|_| WorkerError::MissingList(list))?;
            let reply = exchange(source.job().into(), Some(&source), on_progress).await?;
            decode::<engine::ReadList>(&reply)?.err()
        }
    };
    match refusal {
        Some(Refusal::Error(error)) => Err(WorkerError::Job(error)),
        _ => Ok(()),
    }
}

async fn add_files(files: &[ListFile], on_progress: &OnProgress) -> Result<Outcome<()>, WorkerError> {
    for (done, &file) in files.iter().enumerate() {
        if files.len() > 1 {
            on_progress(done as f32 / files.len() as f32);
        }
        let text = download::data_file(&file.path()).await.map_err(|_| WorkerError::DictionaryDownload)?;
        let reply = exchange(AddListFile { file, text }.into(), None, on_progress).await?;
        if let Err(refusal) = decode::<AddListFile>(&reply)? {
            return Ok(Err(refusal));
        }
    }
    if let Some(language) = files.first().and_then(|file| file.list.language()) {
        offline::install_for_offline_use();
        offline::keep_late_files(language.id());
    }
    Ok(Ok(()))
}

async fn exchange(job: AnyJob, source: Option<&ListSource>, on_progress: &OnProgress) -> Result<Vec<u8>, WorkerError> {
    let attachment = source.map(|source| Attachment { file: source.content.to_blob(), encoding: source.encoding() });
    let reply = channel::call(&engine::encode(job), attachment, Rc::clone(on_progress)).await;
    let reply = reply.map_err(|error| match error {
        ChannelError::Stopped => WorkerError::Stopped,
        ChannelError::UnreadableFile => WorkerError::UnreadableFile,
    })?;
    pause_after(&reply).await;
    Ok(reply)
}

fn decode<J: Job>(reply: &[u8]) -> Result<Outcome<J::Output>, WorkerError> {
    engine::decode::<J>(reply).ok_or(WorkerError::Stopped)
}

/// Copying a large reply, decoding it and drawing it are a task each, so that the page can respond in between.
async fn pause_after(reply: &[u8]) {
    if reply.len() > LARGE_REPLY_BYTES {
        TimeoutFuture::new(0).await;
    }
}

/// Reports `fraction` until `work` is done, so that work with a time limit of its own is not taken for a stall.
pub async fn with_heartbeat<T>(on_progress: &OnProgress, fraction: f32, work: impl Future<Output = T>) -> T {
    let beat = Rc::clone(on_progress);
    let _heartbeat = Interval::new(SILENCE_MS / 2, move || beat(fraction));
    let outcome = work.await;
    on_progress(fraction);
    outcome
}
