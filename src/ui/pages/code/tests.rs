use super::{
    state::{CodeEffect, CodeEvent, CodeState},
    text::Storing,
    trial::Trial,
};
use crate::{
    browser::sandbox::SandboxError,
    judge::Language,
    ui::{
        drafts::{Drafts, starter},
        hooks::Machine,
        problem::Problem,
        route::{CodeLanguage, CodeRoute},
    },
};

fn with_draft_and_link(program: Option<&str>) -> CodeState {
    let mut drafts = Drafts::default();
    drafts.set(CodeLanguage::Runs(Language::Python), "mine".into());
    let route = CodeRoute { program: program.map(str::to_owned), ..CodeRoute::default() };
    CodeState::new(route, None, drafts, CodeLanguage::Runs(Language::Python))
}

fn starts_trial(effects: &[CodeEffect]) -> bool {
    effects.iter().any(|effect| matches!(effect, CodeEffect::StartTrial(_)))
}

fn kept_in(effects: &[CodeEffect]) -> Vec<&str> {
    let storings = effects.iter().flat_map(|effect| if let CodeEffect::Store(all) = effect { &all[..] } else { &[] });
    storings
        .filter_map(|each| if let Storing::Earlier { program, .. } = each { Some(&*program.text) } else { None })
        .collect()
}

#[test]
fn a_draft_is_kept_when_another_program_takes_its_place_but_not_at_every_key() {
    let mut state = with_draft_and_link(Some("theirs"));
    assert_eq!(kept_in(&state.apply(CodeEvent::LinkedKept)), ["mine"]);
    let long = "a line of a long program\n".repeat(9);
    state.apply(CodeEvent::ProgramEdited(long.clone()));
    assert_eq!(kept_in(&state.apply(CodeEvent::ProgramEdited(format!("#{long}")))), [""; 0]);
    assert_eq!(kept_in(&state.apply(CodeEvent::ProgramEdited("pasted over".into()))), [format!("#{long}")]);
}

#[test]
fn a_linked_program_neither_runs_nor_touches_the_draft_until_asked() {
    let mut state = with_draft_and_link(Some("theirs"));
    let effects = state.apply(CodeEvent::ProgramEdited("theirs, edited".into()));
    assert_eq!(kept_in(&effects), ["theirs, edited"]);
    assert_eq!(&*state.text.drafts.get(CodeLanguage::Runs(Language::Python)), "mine");
    state.apply(CodeEvent::LinkedKept);
    state.apply(CodeEvent::LinkedKept);
    assert_eq!(&*state.text.drafts.get(CodeLanguage::Runs(Language::Python)), "theirs, edited");
    state.apply(CodeEvent::DisplacedBroughtBack);
    assert_eq!(&*state.text.shown(), "mine");
}

#[test]
fn a_check_waits_for_its_language_and_starts_once_and_an_edit_stops_it() {
    let mut state = with_draft_and_link(None);
    assert!(!starts_trial(&state.apply(CodeEvent::CheckPressed)));
    assert!(starts_trial(&state.apply(CodeEvent::LanguageLoaded(Ok(())))));
    assert!(state.apply(CodeEvent::CheckPressed).is_empty());
    assert!(matches!(state.apply(CodeEvent::ProgramEdited("changed".into()))[0], CodeEffect::StopTrial));
    assert!(state.trial == Trial::None);
}

#[test]
fn a_check_that_is_tried_again_can_be_stopped() {
    let mut state = with_draft_and_link(None);
    state.apply(CodeEvent::CheckPressed);
    state.apply(CodeEvent::LanguageLoaded(Err(SandboxError::Download)));
    assert!(state.trial.under_way().is_none());
    assert!(matches!(state.apply(CodeEvent::RetryPressed)[0], CodeEffect::LoadLanguage(_)));
    assert!(state.trial.under_way().is_some());

    state.apply(CodeEvent::LanguageLoaded(Ok(())));
    state.apply(CodeEvent::Ended(Err(Problem::Stalled)));
    assert!(starts_trial(&state.apply(CodeEvent::RetryPressed)));
    assert!(matches!(state.apply(CodeEvent::StopPressed)[..], [CodeEffect::StopTrial]));
}

#[test]
fn a_second_switch_of_language_does_not_wipe_the_program() {
    let mut state = with_draft_and_link(None);
    state.apply(CodeEvent::MovedTo(CodeLanguage::Runs(Language::JavaScript)));
    state.apply(CodeEvent::MovedTo(CodeLanguage::Runs(Language::JavaScript)));
    assert_eq!(&*state.text.shown(), "mine");
}

#[test]
fn the_text_that_was_left_is_never_stored_as_another_draft() {
    let mut state = with_draft_and_link(Some("theirs"));
    assert!(state.apply(CodeEvent::LinkedDropped).iter().any(|effect| matches!(effect, CodeEffect::ShowInEditor)));
    state.apply(CodeEvent::LanguageChosen(CodeLanguage::Other));
    state.apply(CodeEvent::ProgramEdited("mine, and a key".into()));
    assert_eq!(&*state.text.shown(), "");
}

#[test]
fn java_that_is_pasted_anywhere_goes_whole_to_its_own_draft() {
    let [java, script] = [Language::Java, Language::JavaScript].map(CodeLanguage::Runs);
    let (pasted, old) = (starter(java), starter(script));
    let line_starts = old.match_indices('\n').map(|(place, _)| place + 1).chain([0]);
    let insertions = line_starts.map(|place| [&old[..place], pasted, &old[place..]].concat());
    for after in insertions.chain([pasted.to_owned()]) {
        let mut state = CodeState::new(CodeRoute::default(), None, Drafts::default(), script);
        state.apply(CodeEvent::ProgramEdited(after));
        assert_eq!((state.text.language, &*state.text.shown()), (java, pasted));
        assert_eq!(&*state.text.drafts.get(script), old);
    }
}
