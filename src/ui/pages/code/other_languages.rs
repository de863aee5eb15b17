//! For a program that cannot run here: tests to run it on, and a box for the words that it prints.

use std::rc::Rc;

use gloo::file::Blob;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::judging;
use crate::{
    browser::files,
    judge::{TestFile, TestFormat},
    search::Rule,
    ui::{
        hooks::{on_success, use_task},
        problem::ProblemAlert,
        widgets::{Button, Paragraph, Select, SelectOption},
    },
};

const ABOUT_TESTS: &str =
    "*1. Run our tests* on your own machine. Have your program print each word as it leaves the queue.";
const ABOUT_PRINTING: &str =
    "*2. Paste all that they print* here, and press Run. It holds the smallest input that fails.";

#[derive(PartialEq, Properties)]
pub struct OtherLanguagesProps {
    pub log: Rc<str>,
    pub rule: Rule,
    pub on_edit: Callback<String>,
}

#[component]
pub fn OtherLanguages(props: &OtherLanguagesProps) -> Html {
    let oninput = props.on_edit.reform(|event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        area.value()
    });
    html! {
        <div class="stack other-languages">
            <Paragraph text={ABOUT_TESTS} />
            <TestDownload rule={props.rule} />
            <Paragraph text={ABOUT_PRINTING} />
            <label class="unseen" for="printed-words">{"Printed words"}</label>
            <textarea
                id="printed-words"
                translate="no"
                value={props.log.clone()}
                placeholder="Printed words, such as\ntook hit\ntook hot\ntook dot"
                autocapitalize="none"
                spellcheck="false"
                {oninput}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TestDownloadProps {
    rule: Rule,
}

#[component]
fn TestDownload(props: &TestDownloadProps) -> Html {
    let chosen = use_state(|| 0);
    let task = use_task();
    let save = Callback::from(|file: TestFile| {
        files::save(&file.name, Blob::new_with_options(file.text.as_str(), Some(&file.media_type)));
    });
    let download = {
        let (task, chosen, rule) = (task.clone(), chosen.clone(), props.rule);
        Callback::from(move |()| {
            let format = TestFormat::ALL[*chosen];
            task.start(|on_progress| judging::test_file(format, rule, on_progress), on_success(save.clone()));
        })
    };
    let options = TestFormat::ALL.map(|format| SelectOption::named(format.name())).to_vec();
    html! {
        <>
            <div class="row">
                <Select
                    id="test-format"
                    label="Tests in"
                    {options}
                    chosen={*chosen}
                    on_pick={move |index| chosen.set(index)}
                />
                <Button text="Download tests" ignores_double_click=true on_click={download.clone()} />
            </div>
            <ProblemAlert problem={task.problem()} on_retry={download} />
        </>
    }
}
