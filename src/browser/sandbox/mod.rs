//! Where a learner's program runs: a worker with no origin and no network. docs/code.md has the design.

mod frame;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use js_sys::{Array, Map};

use super::{
    late_files::{LateFile, LateFolder, unless_stalled},
    worker::{OnProgress, with_heartbeat},
};
use crate::judge::{Language, SandboxOrder, SandboxOutput};
use frame::SandboxFrame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SandboxError {
    Download,
    /// The files arrived, and the browser would not run them.
    Start,
}

thread_local! {
    /// By the language's id. A language may take seconds to start, so a frame stays for as long as the tab does.
    static FRAMES: RefCell<BTreeMap<&'static str, Rc<SandboxFrame>>> = RefCell::default();
}

/// Downloads and starts a language, unless that has been done. `on_progress` hears the fraction downloaded.
pub async fn prepare(language: Language, on_progress: OnProgress) -> Result<(), SandboxError> {
    if frame_for(language).is_some() {
        return Ok(());
    }
    let frame = open_frame().await.ok_or(SandboxError::Download)?;
    let arguments = [language.id().into(), download(&files_for(language), &on_progress).await?.into()];
    with_heartbeat(&on_progress, 1.0, frame.ask("start", &arguments)).await.ok_or(SandboxError::Start)?;
    FRAMES.with_borrow_mut(|frames| frames.insert(language.id(), Rc::new(frame)));
    if language.facts().has_runtime {
        LateFolder::Runtime(language).keep_for_offline_use();
    }
    Ok(())
}

/// As any other file, it is asked for again if it stalls.
async fn open_frame() -> Option<SandboxFrame> {
    let address = LateFolder::Editor.address_of("frame.html");
    match unless_stalled(SandboxFrame::open(&address)).await {
        Some(frame) => frame,
        None => unless_stalled(SandboxFrame::open(&address)).await?,
    }
}

fn frame_for(language: Language) -> Option<Rc<SandboxFrame>> {
    FRAMES.with_borrow(|frames| frames.get(language.id()).cloned())
}

fn files_for(language: Language) -> Vec<LateFile> {
    let mut files = LateFolder::Editor.files();
    files.retain(|file| file.name == "worker.js" || file.name == format!("{}.js", language.id()));
    if language.facts().has_runtime {
        files.extend(LateFolder::Runtime(language).files());
    }
    files
}

/// The text of the libraries that JavaScript is given, as one script.
pub async fn provided_libraries() -> Result<String, SandboxError> {
    let file =
        LateFolder::Editor.files().into_iter().find(|file| file.name == "provided.js").ok_or(SandboxError::Download)?;
    let bytes = file.download(&|_| {}).await.map_err(|_| SandboxError::Download)?;
    String::from_utf8(bytes.to_vec()).map_err(|_| SandboxError::Download)
}

/// The bytes of each file, by its name. They stay outside this program's memory.
async fn download(files: &[LateFile], on_progress: &OnProgress) -> Result<Map, SandboxError> {
    let total: u32 = files.iter().map(|file| file.bytes).sum();
    let contents = Map::new();
    let mut done = 0;
    for file in files {
        let report = |arrived: u32| on_progress((done + arrived) as f32 / total as f32);
        let content = file.download(&report).await.map_err(|_| SandboxError::Download)?;
        contents.set(&file.name.as_str().into(), &content);
        done += file.bytes;
    }
    Ok(contents)
}

/// The use of a sandbox for one Run or Check. Dropping it stops the program.
pub struct SandboxLease(Rc<SandboxFrame>);

impl SandboxLease {
    /// The language must have been prepared.
    pub fn take(language: Language) -> Result<Self, SandboxError> {
        frame_for(language).map(Self).ok_or(SandboxError::Start)
    }

    pub async fn carry_out(&self, order: &SandboxOrder) -> Result<SandboxOutput, SandboxError> {
        let arguments = [order.request.as_str().into(), order.time_limit_ms.into(), SandboxOutput::MOST_BYTES.into()];
        let reply = Array::from(&self.0.ask("run", &arguments).await.ok_or(SandboxError::Start)?);
        let messages = Array::from(&reply.get(0)).iter().filter_map(|message| message.as_string()).collect();
        Ok(SandboxOutput { messages, was_ended: reply.get(1).is_truthy() })
    }
}

impl Drop for SandboxLease {
    fn drop(&mut self) {
        self.0.tell("release", &[]);
    }
}
