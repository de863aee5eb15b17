//! The form's first row: the two words, the dictionary, the moves and the rule.

use yew::prelude::*;

use crate::{
    engine::{List, Query},
    search::{Field, Rule},
    ui::widgets::{Checkbox, Form, Icon, IconButton, Select, SelectOption, TextField, capitals_class},
    words::{Builtin, Moves},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Fields {
    pub from: String,
    pub to: String,
    pub dictionary: DictionaryChoice,
    pub rule: Rule,
    pub moves: Moves,
}

impl Fields {
    pub fn of(query: &Query) -> Self {
        let dictionary = match query.list {
            List::Builtin(list) => DictionaryChoice::Builtin(list),
            List::Words(_) | List::Own(_) => DictionaryChoice::Own,
        };
        Self { from: query.from.clone(), to: query.to.clone(), dictionary, rule: query.rule, moves: query.moves }
    }

    /// One language's example gives way to another's, in which it would have no ladder.
    fn choose(&mut self, dictionary: DictionaryChoice) {
        if let DictionaryChoice::Builtin(new) = dictionary
            && Builtin::all().iter().any(|list| [&self.from, &self.to] == list.example())
        {
            [self.from, self.to] = new.example().map(str::to_owned);
        }
        self.dictionary = dictionary;
    }

    pub fn apply(&mut self, edit: FieldEdit) {
        match edit {
            FieldEdit::From(text) => self.from = text,
            FieldEdit::To(text) => self.to = text,
            FieldEdit::Swap => std::mem::swap(&mut self.from, &mut self.to),
            FieldEdit::Dictionary(dictionary) => self.choose(dictionary),
            FieldEdit::Moves(moves) => self.moves = moves,
            FieldEdit::Rule(rule) => self.rule = rule,
        }
    }
}

pub enum FieldEdit {
    From(String),
    To(String),
    Swap,
    Dictionary(DictionaryChoice),
    Moves(Moves),
    Rule(Rule),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DictionaryChoice {
    Builtin(Builtin),
    Own,
}

impl DictionaryChoice {
    /// Those that the menu has while this one is chosen.
    fn with_others(self) -> Vec<Self> {
        let mut choices: Vec<Self> = Builtin::offered().map(Self::Builtin).chain([Self::Own]).collect();
        if !choices.contains(&self) {
            choices.insert(choices.len() - 1, self);
        }
        choices
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Builtin(list) => list.id(),
            Self::Own => "custom",
        }
    }

    fn option(self) -> SelectOption {
        match self {
            Self::Builtin(list) => SelectOption::new(list.id(), list.name_in_menu()),
            Self::Own => SelectOption::new(self.id(), "Your own list"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldRowProps {
    pub fields: Fields,
    pub on_edit: Callback<FieldEdit>,
    pub on_submit: Callback<()>,
    pub action: &'static str,
    pub invalid: Option<Field>,
    pub offers_rule: bool,
    pub offers_moves: bool,
    pub end_may_be_empty: bool,
    pub in_place_of_ends: Option<Html>,
}

/// index.html has a still copy of this row, to show until the app has loaded.
#[component]
pub fn FieldRow(props: &FieldRowProps) -> Html {
    let FieldRowProps { fields, on_edit, .. } = props;
    let on_from = on_edit.reform(FieldEdit::From);
    let on_to = on_edit.reform(FieldEdit::To);
    let on_swap = on_edit.reform(|()| FieldEdit::Swap);
    let choices = fields.dictionary.with_others();
    let options: Vec<SelectOption> = choices.iter().map(|choice| choice.option()).collect();
    let chosen = choices.iter().position(|&choice| choice == fields.dictionary).unwrap_or(0);
    let on_dictionary = on_edit.reform(move |index: usize| FieldEdit::Dictionary(choices[index]));
    let on_moves = on_edit.reform(|index: usize| FieldEdit::Moves(Moves::SETS[index]));
    let on_rule = on_edit.reform(|is_on| FieldEdit::Rule(if is_on { Rule::LeetCode } else { Rule::Classic }));
    html! {
        <Form class="query-row" on_submit={props.on_submit.clone()}>
            if let Some(other) = props.in_place_of_ends.clone() {
                {other}
            } else {
                <div class="ends">
                    <TextField
                        id="start-word"
                        label="Start word"
                        shows_label=true
                        class={classes!("word", capitals_class(&fields.from))}
                        value={fields.from.clone()}
                        is_invalid={props.invalid == Some(Field::Start)}
                        on_input={on_from}
                    />
                    <IconButton icon={Icon::Swap} name="Swap the words" on_click={on_swap} />
                    <TextField
                        id="end-word"
                        label="End word"
                        remark={props.end_may_be_empty.then_some("may be empty")}
                        shows_label=true
                        class={classes!("word", capitals_class(&fields.to))}
                        value={fields.to.clone()}
                        is_invalid={props.invalid == Some(Field::End)}
                        on_input={on_to}
                    />
                </div>
            }
            <Select id="dictionary" label="Dictionary" {options} {chosen} on_pick={on_dictionary} />
            if props.offers_moves {
                <Select
                    id="moves"
                    label="Moves"
                    options={Moves::SETS.map(|moves| SelectOption::new(moves.id(), moves.name())).to_vec()}
                    chosen={Moves::SETS.iter().position(|&moves| moves == fields.moves).unwrap_or(0)}
                    on_pick={on_moves}
                />
            }
            <button type="submit" class="primary">{props.action}</button>
            if props.offers_rule {
                <Checkbox
                    id="rule"
                    label="End word must be in the dictionary"
                    is_checked={fields.rule == Rule::LeetCode}
                    on_toggle={on_rule}
                />
            }
        </Form>
    }
}
