//! What each opcode means.

use noak::reader::attributes::{ArrayType, RawInstruction as Op};

use super::{
    ClassFile, Constant, Dispatch, Element,
    Instruction::{self, *},
    Narrow::{Byte, Char, Short},
    Number::*,
    Operator::*,
    Pc,
    Relation::*,
    Subject::*,
    descriptor,
};
use crate::{Error, Result};

impl<'a> ClassFile<'a> {
    pub(super) fn decode(&self, pc: Pc, opcode: Op<'a>) -> Result<Instruction> {
        let far = |offset: i32| pc.wrapping_add_signed(offset);
        let near = |offset: i16| far(offset.into());
        Ok(match opcode {
            Op::Nop => Nothing,

            Op::AConstNull => Push(Constant::Null),
            Op::IConstM1 => Push(Constant::Int(-1)),
            Op::IConst0 => Push(Constant::Int(0)),
            Op::IConst1 => Push(Constant::Int(1)),
            Op::IConst2 => Push(Constant::Int(2)),
            Op::IConst3 => Push(Constant::Int(3)),
            Op::IConst4 => Push(Constant::Int(4)),
            Op::IConst5 => Push(Constant::Int(5)),
            Op::LConst0 => Push(Constant::Long(0)),
            Op::LConst1 => Push(Constant::Long(1)),
            Op::FConst0 => Push(Constant::Float(0.0)),
            Op::FConst1 => Push(Constant::Float(1.0)),
            Op::FConst2 => Push(Constant::Float(2.0)),
            Op::DConst0 => Push(Constant::Double(0.0)),
            Op::DConst1 => Push(Constant::Double(1.0)),
            Op::BIPush { value } => Push(Constant::Int(value.into())),
            Op::SIPush { value } => Push(Constant::Int(value.into())),
            Op::LdC { index } | Op::LdCW { index } | Op::LdC2W { index } => Push(self.constant(index)?),

            Op::ILoad0 | Op::FLoad0 | Op::ALoad0 => Load { slot: 0, is_wide: false },
            Op::ILoad1 | Op::FLoad1 | Op::ALoad1 => Load { slot: 1, is_wide: false },
            Op::ILoad2 | Op::FLoad2 | Op::ALoad2 => Load { slot: 2, is_wide: false },
            Op::ILoad3 | Op::FLoad3 | Op::ALoad3 => Load { slot: 3, is_wide: false },
            Op::ILoad { index } | Op::FLoad { index } | Op::ALoad { index } => {
                Load { slot: index.into(), is_wide: false }
            }
            Op::ILoadW { index } | Op::FLoadW { index } | Op::ALoadW { index } => Load { slot: index, is_wide: false },
            Op::LLoad0 | Op::DLoad0 => Load { slot: 0, is_wide: true },
            Op::LLoad1 | Op::DLoad1 => Load { slot: 1, is_wide: true },
            Op::LLoad2 | Op::DLoad2 => Load { slot: 2, is_wide: true },
            Op::LLoad3 | Op::DLoad3 => Load { slot: 3, is_wide: true },
            Op::LLoad { index } | Op::DLoad { index } => Load { slot: index.into(), is_wide: true },
            Op::LLoadW { index } | Op::DLoadW { index } => Load { slot: index, is_wide: true },
            Op::IStore0 | Op::LStore0 | Op::FStore0 | Op::DStore0 | Op::AStore0 => Store(0),
            Op::IStore1 | Op::LStore1 | Op::FStore1 | Op::DStore1 | Op::AStore1 => Store(1),
            Op::IStore2 | Op::LStore2 | Op::FStore2 | Op::DStore2 | Op::AStore2 => Store(2),
            Op::IStore3 | Op::LStore3 | Op::FStore3 | Op::DStore3 | Op::AStore3 => Store(3),
            Op::IStore { index } | Op::FStore { index } | Op::AStore { index } => Store(index.into()),
            Op::IStoreW { index } | Op::FStoreW { index } | Op::AStoreW { index } => Store(index),
            Op::LStore { index } | Op::DStore { index } => Store(index.into()),
            Op::LStoreW { index } | Op::DStoreW { index } => Store(index),
            Op::IInc { index, value } => Increment { slot: index.into(), by: value.into() },
            Op::IIncW { index, value } => Increment { slot: index, by: value },

            Op::Pop => Discard(1),
            Op::Pop2 => Discard(2),
            Op::Dup => Duplicate { slots: 1, under: 0 },
            Op::DupX1 => Duplicate { slots: 1, under: 1 },
            Op::DupX2 => Duplicate { slots: 1, under: 2 },
            Op::Dup2 => Duplicate { slots: 2, under: 0 },
            Op::Dup2X1 => Duplicate { slots: 2, under: 1 },
            Op::Dup2X2 => Duplicate { slots: 2, under: 2 },
            Op::Swap => Swap,

            Op::IAdd => Calculate(Int, Add),
            Op::LAdd => Calculate(Long, Add),
            Op::FAdd => Calculate(Float, Add),
            Op::DAdd => Calculate(Double, Add),
            Op::ISub => Calculate(Int, Subtract),
            Op::LSub => Calculate(Long, Subtract),
            Op::FSub => Calculate(Float, Subtract),
            Op::DSub => Calculate(Double, Subtract),
            Op::IMul => Calculate(Int, Multiply),
            Op::LMul => Calculate(Long, Multiply),
            Op::FMul => Calculate(Float, Multiply),
            Op::DMul => Calculate(Double, Multiply),
            Op::IDiv => Calculate(Int, Divide),
            Op::LDiv => Calculate(Long, Divide),
            Op::FDiv => Calculate(Float, Divide),
            Op::DDiv => Calculate(Double, Divide),
            Op::IRem => Calculate(Int, Remainder),
            Op::LRem => Calculate(Long, Remainder),
            Op::FRem => Calculate(Float, Remainder),
            Op::DRem => Calculate(Double, Remainder),
            Op::IShL => Calculate(Int, ShiftLeft),
            Op::LShL => Calculate(Long, ShiftLeft),
            Op::IShR => Calculate(Int, ShiftRight),
            Op::LShR => Calculate(Long, ShiftRight),
            Op::IUShR => Calculate(Int, ShiftRightUnsigned),
            Op::LUShR => Calculate(Long, ShiftRightUnsigned),
            Op::IAnd => Calculate(Int, And),
            Op::LAnd => Calculate(Long, And),
            Op::IOr => Calculate(Int, Or),
            Op::LOr => Calculate(Long, Or),
            Op::IXor => Calculate(Int, Xor),
            Op::LXor => Calculate(Long, Xor),
            Op::INeg => Negate(Int),
            Op::LNeg => Negate(Long),
            Op::FNeg => Negate(Float),
            Op::DNeg => Negate(Double),
            Op::I2L => Convert(Int, Long),
            Op::I2F => Convert(Int, Float),
            Op::I2D => Convert(Int, Double),
            Op::L2I => Convert(Long, Int),
            Op::L2F => Convert(Long, Float),
            Op::L2D => Convert(Long, Double),
            Op::F2I => Convert(Float, Int),
            Op::F2L => Convert(Float, Long),
            Op::F2D => Convert(Float, Double),
            Op::D2I => Convert(Double, Int),
            Op::D2L => Convert(Double, Long),
            Op::D2F => Convert(Double, Float),
            Op::I2B => Narrow(Byte),
            Op::I2C => Narrow(Char),
            Op::I2S => Narrow(Short),
            Op::LCmp | Op::FCmpL | Op::DCmpL => Compare { unordered: -1 },
            Op::FCmpG | Op::DCmpG => Compare { unordered: 1 },

            Op::IfEq { offset } => Branch(IntWithZero, Equal, near(offset)),
            Op::IfNe { offset } => Branch(IntWithZero, Unequal, near(offset)),
            Op::IfLt { offset } => Branch(IntWithZero, Less, near(offset)),
            Op::IfGe { offset } => Branch(IntWithZero, AtLeast, near(offset)),
            Op::IfGt { offset } => Branch(IntWithZero, Greater, near(offset)),
            Op::IfLe { offset } => Branch(IntWithZero, AtMost, near(offset)),
            Op::IfICmpEq { offset } => Branch(Ints, Equal, near(offset)),
            Op::IfICmpNe { offset } => Branch(Ints, Unequal, near(offset)),
            Op::IfICmpLt { offset } => Branch(Ints, Less, near(offset)),
            Op::IfICmpGe { offset } => Branch(Ints, AtLeast, near(offset)),
            Op::IfICmpGt { offset } => Branch(Ints, Greater, near(offset)),
            Op::IfICmpLe { offset } => Branch(Ints, AtMost, near(offset)),
            Op::IfACmpEq { offset } => Branch(References, Equal, near(offset)),
            Op::IfACmpNe { offset } => Branch(References, Unequal, near(offset)),
            Op::IfNull { offset } => Branch(ReferenceWithNull, Equal, near(offset)),
            Op::IfNonNull { offset } => Branch(ReferenceWithNull, Unequal, near(offset)),
            Op::Goto { offset } => Goto(near(offset)),
            Op::GotoW { offset } => Goto(far(offset)),
            Op::TableSwitch(table) => Switch {
                // Left to itself, the reader would count past the largest `int`.
                cases: table
                    .pairs()
                    .take(table.high().abs_diff(table.low()) as usize + 1)
                    .map(|case| (case.key(), far(case.offset())))
                    .collect(),
                otherwise: far(table.default_offset()),
            },
            Op::LookupSwitch(table) => Switch {
                cases: table.pairs().map(|case| (case.key(), far(case.offset()))).collect(),
                otherwise: far(table.default_offset()),
            },
            Op::IReturn | Op::LReturn | Op::FReturn | Op::DReturn | Op::AReturn => Return { has_value: true },
            Op::Return => Return { has_value: false },
            Op::AThrow => Throw,
            Op::JSr { .. } | Op::JSrW { .. } | Op::Ret { .. } | Op::RetW { .. } => {
                return Err(Error::Unsupported("a subroutine"));
            }

            Op::NewArray { atype } => NewArray { class: array_of(atype).to_owned(), dimensions: 1 },
            Op::ANewArray { index } => {
                NewArray { class: format!("[{}", descriptor::of_class(&self.class(index)?)), dimensions: 1 }
            }
            Op::MultiANewArray { index, dimensions } => {
                NewArray { class: self.class(index)?, dimensions: dimensions.into() }
            }
            Op::ArrayLength => ArrayLength,
            Op::IALoad => LoadElement(Element::Number(Int)),
            Op::LALoad => LoadElement(Element::Number(Long)),
            Op::FALoad => LoadElement(Element::Number(Float)),
            Op::DALoad => LoadElement(Element::Number(Double)),
            Op::BALoad => LoadElement(Element::Narrow(Byte)),
            Op::CALoad => LoadElement(Element::Narrow(Char)),
            Op::SALoad => LoadElement(Element::Narrow(Short)),
            Op::AALoad => LoadElement(Element::Reference),
            Op::IAStore => StoreElement(Element::Number(Int)),
            Op::LAStore => StoreElement(Element::Number(Long)),
            Op::FAStore => StoreElement(Element::Number(Float)),
            Op::DAStore => StoreElement(Element::Number(Double)),
            Op::BAStore => StoreElement(Element::Narrow(Byte)),
            Op::CAStore => StoreElement(Element::Narrow(Char)),
            Op::SAStore => StoreElement(Element::Narrow(Short)),
            Op::AAStore => StoreElement(Element::Reference),

            Op::New { index } => New(self.class(index)?),
            Op::GetField { index } => GetField(self.member(index)?),
            Op::PutField { index } => PutField(self.member(index)?),
            Op::GetStatic { index } => GetStatic(self.member(index)?),
            Op::PutStatic { index } => PutStatic(self.member(index)?),
            Op::CheckCast { index } => Cast(self.class(index)?),
            Op::InstanceOf { index } => InstanceOf(self.class(index)?),
            Op::MonitorEnter | Op::MonitorExit => Monitor,
            Op::InvokeStatic { index } => Invoke(Dispatch::Static, self.member(index)?),
            Op::InvokeSpecial { index } => Invoke(Dispatch::Special, self.member(index)?),
            Op::InvokeVirtual { index } => Invoke(Dispatch::Virtual, self.member(index)?),
            Op::InvokeInterface { index, .. } => Invoke(Dispatch::Virtual, self.member(index)?),
            Op::InvokeDynamic { index } => InvokeDynamic(self.call_site(index)?),
        })
    }
}

fn array_of(element: ArrayType) -> &'static str {
    match element {
        ArrayType::Boolean => "[Z",
        ArrayType::Byte => "[B",
        ArrayType::Char => "[C",
        ArrayType::Short => "[S",
        ArrayType::Int => "[I",
        ArrayType::Long => "[J",
        ArrayType::Float => "[F",
        ArrayType::Double => "[D",
    }
}
