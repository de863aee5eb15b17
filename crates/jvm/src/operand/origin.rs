//! Where a value came from, so that it can be named to the learner.

use std::rc::Rc;

use crate::class::{Member, Operator, descriptor};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origin {
    #[default]
    Unknown,
    Literal(String),
    This,
    Local(String),
    Field(Rc<Origin>, String),
    Static(Member),
    Element(Rc<Origin>, Rc<Origin>),
    Calculation(Rc<Origin>, Operator, Rc<Origin>),
    Call {
        method: Member,
        receiver: Option<Rc<Origin>>,
        arguments: Vec<Rc<Origin>>,
    },
    New(String),
    /// The name of the method that holds its body.
    Lambda(String),
}

impl Origin {
    pub fn may_be_null(&self) -> bool {
        !matches!(self, Self::This | Self::New(_) | Self::Lambda(_))
    }

    /// Much as it stands in the source, with `…` for what the bytecode does not tell.
    pub fn written(&self) -> String {
        let part_of = |owner: &Self, name: &str| match owner {
            Self::This => name.to_owned(),
            Self::Field(_, outer) if outer.starts_with("this$") => name.to_owned(),
            _ => format!("{}.{name}", owner.written()),
        };
        match self {
            Self::Unknown | Self::Lambda(_) => "…".to_owned(),
            Self::Literal(text) | Self::Local(text) => text.clone(),
            Self::This => "this".to_owned(),
            Self::Field(owner, name) => part_of(owner, name.trim_start_matches("val$")),
            Self::Static(field) => field.name.clone(),
            Self::Element(array, index) => format!("{}[{}]", array.written(), index.written()),
            Self::Calculation(left, operator, right) => {
                format!("{} {} {}", left.written(), operator.symbol(), right.written())
            }
            Self::New(class) => format!("new {}(…)", descriptor::simple_name(class)),
            Self::Call { method, receiver, arguments } => {
                let is_box = descriptor::primitive_in(&method.class).is_some();
                let arguments = Vec::from_iter(arguments.iter().map(|argument| argument.written())).join(", ");
                match receiver {
                    Some(boxed) if is_box && method.name.ends_with("Value") => boxed.written(),
                    None if is_box && method.name == "valueOf" => arguments,
                    Some(owner) => format!("{}({arguments})", part_of(owner, &method.name)),
                    None if method.class.starts_with("java/") => {
                        format!("{}.{}({arguments})", descriptor::simple_name(&method.class), method.name)
                    }
                    None => format!("{}({arguments})", method.name),
                }
            }
        }
    }
}
