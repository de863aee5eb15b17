//! The JVM's two hundred opcodes come down to these.

use super::{CallSite, Constant, Member, descriptor};

/// An instruction's offset in its method.
pub type Pc = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Int,
    Long,
    Float,
    Double,
}

/// The types that are kept as an `int`, with fewer bits.
#[derive(Clone, Copy, Debug)]
pub enum Narrow {
    Byte,
    Char,
    Short,
}

/// What an array holds. Booleans share their instructions with bytes.
#[derive(Clone, Copy, Debug)]
pub enum Element {
    Number(Number),
    Narrow(Narrow),
    Reference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtLeast,
    Greater,
    AtMost,
}

/// What a branch compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    IntWithZero,
    Ints,
    ReferenceWithNull,
    References,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    Static,
    /// A constructor, or a method of `super`.
    Special,
    /// By the receiver's class.
    Virtual,
}

#[derive(Clone, Debug)]
pub enum Instruction {
    Nothing,
    Push(Constant),
    Load {
        slot: u16,
        is_wide: bool,
    },
    Store(u16),
    Increment {
        slot: u16,
        by: i16,
    },
    /// This and the next count in slots, of which a `long` or a `double` fills two.
    Discard(usize),
    Duplicate {
        slots: usize,
        under: usize,
    },
    Swap,
    Calculate(Number, Operator),
    Negate(Number),
    Convert(Number, Number),
    Narrow(Narrow),
    /// Gives -1, 0 or 1, and `unordered` where either is NaN.
    Compare {
        unordered: i8,
    },
    Branch(Subject, Relation, Pc),
    Goto(Pc),
    Switch {
        cases: Vec<(i32, Pc)>,
        otherwise: Pc,
    },
    Return {
        has_value: bool,
    },
    Throw,
    New(String),
    NewArray {
        class: String,
        dimensions: usize,
    },
    ArrayLength,
    LoadElement(Element),
    StoreElement(Element),
    GetField(Member),
    PutField(Member),
    GetStatic(Member),
    PutStatic(Member),
    Cast(String),
    InstanceOf(String),
    /// Enters or leaves `synchronized`, which means nothing to a single thread.
    Monitor,
    Invoke(Dispatch, Member),
    InvokeDynamic(CallSite),
}

impl Number {
    pub fn is_wide(self) -> bool {
        matches!(self, Self::Long | Self::Double)
    }
}

impl Operator {
    /// Java and JavaScript agree.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::ShiftRightUnsigned => ">>>",
            Self::And => "&",
            Self::Or => "|",
            Self::Xor => "^",
        }
    }
}

impl Instruction {
    /// How many values it takes from the stack. Those that only rearrange the stack take none.
    pub fn input_count(&self) -> usize {
        use Instruction::*;
        match self {
            Nothing | Push(_) | Load { .. } | Increment { .. } | Goto(_) | New(_) | GetStatic(_) => 0,
            Discard(_) | Duplicate { .. } | Swap => 0,
            Store(_) | Negate(_) | Convert(..) | Narrow(_) | Switch { .. } | Throw | ArrayLength => 1,
            GetField(_) | PutStatic(_) | Cast(_) | InstanceOf(_) | Monitor => 1,
            Branch(Subject::IntWithZero | Subject::ReferenceWithNull, ..) => 1,
            Branch(..) | Calculate(..) | Compare { .. } | LoadElement(_) | PutField(_) => 2,
            StoreElement(_) => 3,
            Return { has_value } => usize::from(*has_value),
            NewArray { dimensions, .. } => *dimensions,
            Invoke(dispatch, method) => {
                descriptor::parameters(&method.descriptor).len() + usize::from(*dispatch != Dispatch::Static)
            }
            InvokeDynamic(site) => descriptor::parameters(&site.descriptor).len(),
        }
    }

    pub fn targets(&self) -> Vec<Pc> {
        match self {
            Self::Branch(.., target) | Self::Goto(target) => vec![*target],
            Self::Switch { cases, otherwise } => cases.iter().map(|case| case.1).chain([*otherwise]).collect(),
            _ => Vec::new(),
        }
    }

    pub fn falls_through(&self) -> bool {
        !matches!(self, Self::Goto(_) | Self::Switch { .. } | Self::Return { .. } | Self::Throw)
    }

    /// It can neither throw nor call.
    pub fn is_harmless(&self) -> bool {
        use Instruction::*;
        match self {
            Calculate(_, operator) => !matches!(operator, Operator::Divide | Operator::Remainder),
            Nothing | Push(_) | Load { .. } | Store(_) | Increment { .. } | Discard(_) | Duplicate { .. } | Swap => {
                true
            }
            Negate(_) | Convert(..) | Narrow(_) | Compare { .. } | InstanceOf(_) => true,
            Branch(..) | Goto(_) | Switch { .. } | Return { .. } => true,
            _ => false,
        }
    }
}
