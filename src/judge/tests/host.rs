//! Plays the page's part: it shuttles between a judge and a runner in a process of its own.

use std::{
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    rc::Rc,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    judge::{
        EnglishTexts, Judge, JudgeMessage, JudgeReply, JudgeReport, JudgeRequest, LadderInput, Language,
        LearnerProgram, SandboxOrder, SandboxOutput,
    },
    scene::{Highlights, Picture, slide},
    search::Rule,
    testing::english_file,
};

/// The tests need not wait as long as the page does to learn that a program is slow. No plain search needs more.
const HASTY_STEPS: u64 = 1_500_000;

struct RunnerProcess {
    child: Child,
    lines: Receiver<String>,
}

impl RunnerProcess {
    fn start(language: Language) -> Self {
        let (program, arguments): (&str, &[&str]) = match language {
            Language::Python => ("python3", &["-B", "host.py"]),
            Language::JavaScript => ("node", &["host.js", "javascript"]),
            Language::Java => ("node", &["host.js", "java"]),
        };
        let mut child = Command::new(program)
            .args(arguments)
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs"))
            .env("PYTHONHASHSEED", "0")
            .env("PYTHONUTF8", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("the judge's tests need {program}: {error}"));
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        lines.recv().expect("the runner did not start; the judge's tests need `npm ci` and `scripts/build-java`");
        Self { child, lines }
    }
}

impl Drop for RunnerProcess {
    fn drop(&mut self) {
        // It may have died already.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub struct RunnerHost {
    language: Language,
    process: Option<RunnerProcess>,
    /// Gives the large input all of its steps.
    pub is_patient: bool,
    pub is_for_mark: bool,
    /// How many times the process had to be ended.
    pub endings: usize,
}

impl RunnerHost {
    pub fn new(language: Language) -> Self {
        let is_patient = env::var_os("JUDGE_PATIENT").is_some();
        Self { language, process: None, is_patient, is_for_mark: false, endings: 0 }
    }

    pub fn check(&mut self, source: &str, rule: Rule) -> JudgeReport {
        self.report(JudgeRequest::Check {
            program: self.program(source),
            rule,
            english: english(),
            is_for_mark: self.is_for_mark,
        })
    }

    pub fn run(&mut self, source: &str, input: LadderInput, rule: Rule) -> JudgeReport {
        self.report(JudgeRequest::Run { program: self.program(source), input, rule })
    }

    fn program(&self, source: &str) -> LearnerProgram {
        LearnerProgram { language: self.language, source: source.to_owned() }
    }

    fn report(&mut self, request: JudgeRequest) -> JudgeReport {
        // As in the sandbox, each program has a runner that no other has touched, but for Java's compiler.
        self.process.take_if(|_| self.language != Language::Java);
        let mut judge = Judge::default();
        let mut message = JudgeMessage::Start(request);
        loop {
            match sent(&judge.handle(sent(&message))) {
                JudgeReply::Ask(order) => message = JudgeMessage::Resume(self.carry_out(&order)),
                JudgeReply::Done(report) => return *report,
                other => panic!("{other:?}"),
            }
        }
    }

    pub fn carry_out(&mut self, order: &SandboxOrder) -> SandboxOutput {
        let process = self.process.get_or_insert_with(|| RunnerProcess::start(self.language));
        let limit = |steps: u64| format!("\"steps\":{steps},\"milliseconds\":30000");
        let most_steps = self.language.facts().most_steps;
        let hasty_steps = if self.is_patient { most_steps } else { HASTY_STEPS.max(most_steps / 20) };
        let request = order.request.replace(&limit(most_steps), &limit(hasty_steps));
        writeln!(process.child.stdin.as_mut().unwrap(), "{request}").unwrap();
        let deadline = Instant::now() + Duration::from_millis(order.time_limit_ms.into());
        let mut messages = Vec::new();
        while let Ok(line) = process.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            if line.is_empty() {
                return SandboxOutput { messages, was_ended: false };
            }
            messages.push(line);
        }
        self.process = None;
        self.endings += 1;
        SandboxOutput { messages, was_ended: true }
    }
}

/// As it arrives in another worker.
fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

/// The stage was made for our own searches, and a program's can be anything.
pub fn assert_can_be_staged(report: &JudgeReport) {
    let Some(search) = report.run.as_ref().and_then(|run| run.search.as_ref().ok()) else { return };
    let picture = Picture::new(Rc::new(sent(&search.replay)));
    let last = search.replay.last_position();
    let wrong_step = report.diagnosis.as_ref().and_then(|diagnosis| diagnosis.position).unwrap_or(1);
    assert!(wrong_step <= last && search.lines.len() == last);
    for position in [0, wrong_step, last] {
        let highlights = Highlights { ladder: search.replay.trace.ladder.clone(), ..Highlights::default() };
        assert!(
            !slide(&picture, crate::scene::Viewing::Levels, position, &highlights, &search.caption(position))
                .is_empty()
        );
    }
}

pub fn english() -> EnglishTexts {
    EnglishTexts { short: english_file(3), long: english_file(5) }
}

/// From `"hit cog hot dot"`: the two ends, and then the list.
pub fn input(text: &str) -> LadderInput {
    let mut words = text.split(' ').map(str::to_owned);
    LadderInput { start: words.next().unwrap(), end: words.next().unwrap(), words: words.collect() }
}
