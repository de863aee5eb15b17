//! The form driven as a user drives it, with the engine doing the reading.

use std::rc::Rc;

use super::{
    fields::{DictionaryChoice, FieldEdit},
    state::*,
    unsent,
};
use crate::{
    browser::{
        lists::{ListContent, ListSource, ListStoreError},
        worker::{WorkerError, WorkerRequest},
    },
    engine::{self, Engine, List, OwnList, Query, ReadList, Refusal},
    search::Rule,
    ui::{
        hooks::{Machine, Shared},
        lists::{LayoutChoice, OwnListEvent, WordOrder},
        problem::Problem,
        route::opening_query,
    },
    words::{Builtin, reader::ListLayout},
};

/// The form, and every effect that it has named.
struct TestForm(FormState, Vec<FormEffect>);

impl TestForm {
    fn over(query: Query) -> Self {
        Self(FormState::new(query, 0, 1900, WordOrder::Sorted), Vec::new())
    }

    fn act(&mut self, event: FormEvent) {
        self.1.extend(self.0.apply(event));
    }

    fn own(&mut self, event: OwnListEvent) {
        self.act(FormEvent::Own(event));
    }

    fn edit(&mut self, edit: FieldEdit) {
        self.act(FormEvent::Edited(edit));
    }

    fn submitted(&self) -> Vec<&Query> {
        self.1
            .iter()
            .filter_map(|effect| if let FormEffect::Submit(query) = effect { Some(query) } else { None })
            .collect()
    }

    fn finish_reading(&mut self) {
        let source = self.0.own.source().unwrap().clone();
        let ListContent::Text(text) = &source.content else { panic!("tests have no blobs") };
        let reply = Engine::default().answer(&engine::encode(source.job().into()), text, &mut |_| {}).unwrap();
        self.own(OwnListEvent::Read(match engine::decode::<ReadList>(&reply).unwrap() {
            Ok(summary) => Ok(Shared::new(summary)),
            Err(Refusal::Error(error)) => Err(WorkerError::Job(error).into()),
            Err(refusal) => panic!("{refusal:?}"),
        }));
        // A link's words are then looked for in storage, which is empty here.
        if self.0.own.source().is_none() {
            self.own(OwnListEvent::Fetched(Err(ListStoreError::Gone.into())));
        }
    }

    fn type_text(&mut self, text: &str, replaces_all: bool) {
        self.own(OwnListEvent::Typed { text: text.into(), replaces_all });
        self.finish_reading();
    }

    fn open(&mut self, name: &str, text: &str) {
        self.own(OwnListEvent::Opened(vec![ListSource { file_name: Some(name.into()), ..ListSource::typed(text) }]));
    }

    fn list(&self) -> List {
        match self.0.status() {
            FormStatus::Unchanged => self.0.shown.list.clone(),
            FormStatus::Changed(query) => query.list,
            FormStatus::Incomplete(problem) => panic!("{problem}"),
        }
    }
}

fn words(list: &str) -> List {
    List::Words(list.into())
}

#[test]
fn a_links_words_are_in_the_box_before_they_are_read() {
    let mut form = TestForm::over(Query::textbook());
    let at_once = Rc::clone(&form.0.own.text);
    form.finish_reading();
    assert_eq!([&*at_once, &*form.0.own.text], ["hot dot dog lot log cog"; 2]);
}

#[test]
fn an_edit_that_is_taken_back_leaves_the_form_unchanged() {
    let mut form = TestForm::over(Query::textbook());
    form.finish_reading();
    form.edit(FieldEdit::From("hits".into()));
    assert!(matches!(form.0.status(), FormStatus::Changed(_)));
    form.edit(FieldEdit::From("HIT".into()));
    assert_eq!(form.0.status(), FormStatus::Unchanged);
    form.type_text("hot dot dog lot log cog x", false);
    assert!(matches!(form.0.status(), FormStatus::Changed(_)));
    form.type_text("hot dot dog lot log cog", false);
    assert_eq!(form.0.status(), FormStatus::Unchanged);
}

#[test]
fn a_submission_waits_for_its_list() {
    let mut form = TestForm::over(opening_query());
    form.open("mine.txt", "cord card");
    form.act(FormEvent::Submitted);
    assert!(form.submitted().is_empty());
    form.finish_reading();
    assert_eq!(form.submitted(), [&Query::new("cold", "warm", words("card,cord"))]);
}

#[test]
fn a_column_that_is_still_being_read_outlasts_typing() {
    let mut form = TestForm::over(opening_query());
    form.type_text("Vocabulary,Meaning\ncord,rope\ncard,note", true);
    form.own(OwnListEvent::LayoutChosen(LayoutChoice::Column(1)));
    form.type_text("Vocabulary,Meaning\ncord,rope\ncard,note\nward,room", false);
    assert_eq!(form.list(), words("note,room,rope"));
}

#[test]
fn a_read_that_finishes_late_leaves_the_dictionary_chosen_since() {
    let mut form = TestForm::over(opening_query());
    form.open("case.txt", r#"beginWord = "hit", endWord = "cog", wordList = ["hot"]"#);
    form.edit(FieldEdit::Dictionary(DictionaryChoice::Builtin(Builtin::Large)));
    form.finish_reading();
    assert_eq!(form.0.status(), FormStatus::Changed(Query::new("cold", "warm", List::Builtin(Builtin::Large))));
}

#[test]
fn the_earlier_list_outlasts_a_wrong_file_and_a_cancelled_one() {
    let mut form = TestForm::over(opening_query());
    form.type_text("cord card", true);
    form.open("sheet.xlsx", "PK");
    assert!(form.0.problem().is_some());
    form.own(OwnListEvent::WentBack);
    assert_eq!(form.list(), words("card,cord"));
    form.open("slow.txt", "ward");
    form.act(FormEvent::Submitted);
    form.own(OwnListEvent::WentBack);
    assert_eq!(form.list(), words("card,cord"));
    assert_eq!(form.0.problem(), None);
    assert!(form.submitted().is_empty(), "cancelling must not search the earlier list");
}

#[test]
fn a_list_that_was_searched_is_not_replaced_by_further_typing() {
    let typing_id = |form: &TestForm| form.0.own.current.as_ref().unwrap().typing_id;
    let mut form = TestForm::over(opening_query());
    form.type_text("cord", true);
    let first = typing_id(&form);
    form.type_text("cord card", false);
    assert_eq!(typing_id(&form), first);
    form.act(FormEvent::Shown(Query::new("cold", "warm", words("card,cord"))));
    form.type_text("cord card ward", false);
    assert_ne!(typing_id(&form), first);
}

#[test]
fn typing_adds_to_a_list_that_was_opened() {
    let mut form = TestForm::over(opening_query());
    form.open("mine.csv", "word,count\r\ncord,1\r\ncard,2\r\n");
    form.finish_reading();
    let text = format!("{}ward,3", form.0.own.text);
    form.type_text(&text, false);
    assert_eq!(form.list(), words("card,cord,ward"));
}

#[test]
fn words_that_an_example_displaces_can_be_brought_back() {
    let mut form = TestForm::over(opening_query());
    form.type_text("cord card # mine", true);
    form.act(FormEvent::Shown(Query::textbook()));
    form.finish_reading();
    assert_eq!(&*form.0.own.text, "hot dot dog lot log cog");
    form.own(OwnListEvent::BroughtBackDisplaced);
    assert_eq!(&*form.0.own.text, "cord card # mine");
    assert_eq!(form.list(), words("card,cord"));
}

#[test]
fn editing_a_test_case_keeps_what_the_user_changed() {
    let mut form = TestForm::over(opening_query());
    form.type_text(r#"beginWord = "hit", endWord = "cog", wordList = ["hot"]"#, true);
    assert_eq!(form.0.fields.rule, Rule::LeetCode);
    form.edit(FieldEdit::To("dog".into()));
    form.edit(FieldEdit::Rule(Rule::Classic));
    form.type_text(r#"beginWord = "hat", endWord = "cog", wordList = ["hot","dot"]"#, false);
    assert_eq!(form.0.status(), FormStatus::Changed(Query::new("hat", "dog", words("dot,hot"))));
}

#[test]
fn a_link_refuses_the_wrong_file_and_resumes_with_the_right_one() {
    let digest = crate::words::reader::read_separated("cot cog").digest();
    let wanted = OwnList { digest, file: None };
    let mut form = TestForm::over(Query::new("cat", "dog", List::Own(wanted.clone())));
    form.own(OwnListEvent::Fetched(Err(ListStoreError::Gone.into())));
    form.open("other.txt", "cot dot");
    form.act(FormEvent::Submitted);
    form.finish_reading();
    assert_eq!(form.0.problem(), Some(Problem::WrongList(wanted)));
    assert!(form.submitted().is_empty());
    form.open("right.txt", "COG\ncot");
    form.finish_reading();
    assert!(form.1.last() == Some(&FormEffect::ReopenLink));
}

#[test]
fn an_unsent_form_of_version_1_comes_back_over_its_own_search_only() {
    let record = "version=1&over=from%3Dcold%26to%3Dwarm%26list%3Dstandard&from=Cat&to=warm&list=custom\
        &leetcode=0&search=bfs&text=cord+card";
    let mut form = TestForm::over(opening_query());
    form.edit(FieldEdit::From("Cat".into()));
    form.type_text("cord card", true);
    assert_eq!(unsent::encode(&form.0).unwrap(), record.replace("&search=bfs", ""));

    let mut state = FormState::new(opening_query(), 0, 1900, WordOrder::Sorted);
    assert_eq!(unsent::restore(&mut state, record), Some(()));
    assert_eq!(state.fields, form.0.fields);
    assert_eq!(&*state.own.text, "cord card");
    assert_eq!(unsent::restore(&mut FormState::new(Query::textbook(), 0, 1900, WordOrder::Sorted), record), None);
}

#[test]
fn edits_of_different_fields_add_up() {
    let mut form = TestForm::over(opening_query());
    form.edit(FieldEdit::From("head".into()));
    form.edit(FieldEdit::To("tail".into()));
    form.edit(FieldEdit::Swap);
    form.act(FormEvent::Submitted);
    assert_eq!(form.submitted(), [&Query::new("tail", "head", List::default())]);
}

#[test]
fn a_column_and_a_header_that_are_chosen_together_both_count() {
    let mut form = TestForm::over(opening_query());
    form.type_text("Vocabulary,Meaning\ncord,rope\ncard,note", true);
    form.own(OwnListEvent::LayoutChosen(LayoutChoice::Column(1)));
    form.own(OwnListEvent::LayoutChosen(LayoutChoice::HasHeader(false)));
    form.finish_reading();
    assert_eq!(form.list(), words("note,rope,meaning"));
}

#[test]
fn typing_that_goes_on_while_a_list_is_saved_is_an_edit_of_what_was_saved() {
    let mut form = TestForm::over(opening_query());
    form.type_text("cord", true);
    form.type_text("cord card", false);
    let saved = form.0.own.current.clone().unwrap();
    form.type_text("cord card ward", false);
    form.own(OwnListEvent::Kept(saved.clone()));
    assert_eq!(form.0.own.edited_from().as_deref(), Some(saved.key()));
    form.own(OwnListEvent::Kept(form.0.own.current.clone().unwrap()));
    assert_eq!(form.0.own.edited_from(), None);
}

#[test]
fn the_classic_statement_chooses_the_classic_rule() {
    let mut form = TestForm::over(Query { rule: Rule::LeetCode, ..opening_query() });
    form.type_text("start = \"hit\"\nend = \"cog\"\ndict = [\"hot\"]", true);
    assert_eq!(form.0.status(), FormStatus::Changed(Query::new("hit", "cog", words("hot"))));
}

#[test]
fn an_edit_of_a_stored_list_is_read_afresh_unless_its_layout_was_chosen() {
    let edited = |text: &str, layout: &str, added: &str| {
        let mut form = TestForm::over(opening_query());
        let stored =
            ListSource { layout: ListLayout::from_id(layout), stored_as: Some("0".into()), ..ListSource::typed(text) };
        form.own(OwnListEvent::Picked { digest: "0".into() });
        form.own(OwnListEvent::Fetched(Ok(Shared::new(stored))));
        form.finish_reading();
        form.type_text(&format!("{text}{added}"), false);
        form.list()
    };
    assert_eq!(
        edited("cat\ncot", "spaces:0:no-header", "\ncog dog\nbag bog\nbat bit"),
        words("bag,bat,bit,bog,cat,cog,cot,dog")
    );
    assert_eq!(edited("[\"cat\", \"cot\"]", "listed", " cog"), words("cat,cog,cot"));
    assert_eq!(edited("cat\tpet\ncot\tbed", "tabs:1:no-header", "\ncog\tgear"), words("bed,pet,gear"));
}

#[test]
fn a_capital_i_is_read_as_the_list_has_it() {
    let mut form = TestForm::over(Query::new("KIZ", "BİN", List::default()));
    form.type_text("KIR KİR", true);
    assert_eq!(form.0.status(), FormStatus::Changed(Query::new("kız", "bin", words("kir,kır"))));
}

#[test]
fn a_programs_list_keeps_its_order() {
    let mut form =
        TestForm(FormState::new(Query::new("owe", "one", words("one,own")), 0, 1900, WordOrder::AsGiven), Vec::new());
    form.finish_reading();
    form.type_text("Own one own", false);
    form.act(FormEvent::Submitted);
    assert_eq!(form.submitted(), [&Query::new("owe", "one", words("own,one"))]);
    assert_eq!(form.0.status(), FormStatus::Unchanged);
}
