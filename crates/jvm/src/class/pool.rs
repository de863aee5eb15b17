//! Looks things up in a class's constant pool.

use noak::{
    MStr,
    reader::{
        attributes::BootstrapMethods,
        cpool::{self, Index, Item, MethodKind},
    },
};

use super::ClassFile;
use crate::{Error, Result};

/// A field or a method.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub class: String,
    pub name: String,
    pub descriptor: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Null,
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// In UTF-16, since Java allows half of a character.
    Text(Vec<u16>),
    Class(String),
    MethodType(String),
    Handle(MethodKind, Member),
}

/// What an `invokedynamic` asks for.
#[derive(Clone, Debug)]
pub struct CallSite {
    /// The name of the method that a real JVM would call to link it.
    pub bootstrap: String,
    pub arguments: Vec<Constant>,
    pub name: String,
    pub descriptor: String,
}

impl Member {
    pub fn new(class: &str, name: &str, descriptor: &str) -> Self {
        Self { class: class.to_owned(), name: name.to_owned(), descriptor: descriptor.to_owned() }
    }

    /// Tells a method from the others of its class.
    pub fn signature(&self) -> String {
        format!("{}{}", self.name, self.descriptor)
    }
}

fn utf16(text: &MStr) -> Vec<u16> {
    let mut units = Vec::new();
    for character in text.chars() {
        match character {
            Ok(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            Err(half) => units.push(half as u16),
        }
    }
    units
}

impl<'a> ClassFile<'a> {
    pub(super) fn text(&self, index: Index<cpool::Utf8<'a>>) -> Result<String> {
        let text = self.0.pool().retrieve(index)?;
        Ok(text.to_str().map_or_else(|| text.chars_lossy().collect(), str::to_owned))
    }

    pub(super) fn class(&self, index: Index<cpool::Class<'a>>) -> Result<String> {
        self.text(self.0.pool().get(index)?.name)
    }

    fn item<T>(&self, index: Index<T>) -> Result<&Item<'a>> {
        Ok(self.0.pool().get(Index::<Item>::new(index.as_u16())?)?)
    }

    pub(super) fn member<T>(&self, index: Index<T>) -> Result<Member> {
        let (class, name_and_type) = match self.item(index)? {
            Item::FieldRef(field) => (field.class, field.name_and_type),
            Item::MethodRef(method) => (method.class, method.name_and_type),
            Item::InterfaceMethodRef(method) => (method.class, method.name_and_type),
            _ => return Err(Error::Unsupported("a reference to what is no member")),
        };
        let cpool::NameAndType { name, descriptor } = *self.0.pool().get(name_and_type)?;
        Ok(Member { class: self.class(class)?, name: self.text(name)?, descriptor: self.text(descriptor)? })
    }

    pub(super) fn constant<T>(&self, index: Index<T>) -> Result<Constant> {
        Ok(match self.item(index)? {
            Item::Integer(number) => Constant::Int(number.value),
            Item::Long(number) => Constant::Long(number.value),
            Item::Float(number) => Constant::Float(number.value),
            Item::Double(number) => Constant::Double(number.value),
            Item::String(text) => Constant::Text(utf16(self.0.pool().retrieve(text.string)?)),
            Item::Class(class) => Constant::Class(self.text(class.name)?),
            Item::MethodType(method) => Constant::MethodType(self.text(method.descriptor)?),
            Item::MethodHandle(handle) => Constant::Handle(handle.kind, self.member(handle.reference)?),
            _ => return Err(Error::Unsupported("a dynamic constant")),
        })
    }

    pub(super) fn call_site(&self, index: Index<cpool::InvokeDynamic<'a>>) -> Result<CallSite> {
        let pool = self.0.pool();
        let site = pool.get(index)?;
        let table = self.0.attributes().find_attribute::<BootstrapMethods>(pool)?;
        let entry = table.and_then(|table| table.methods().iter().nth(site.bootstrap_method_attr.into()));
        let entry = entry.ok_or(Error::Unsupported("a call site with no bootstrap method"))??;
        let cpool::NameAndType { name, descriptor } = *pool.get(site.name_and_type)?;
        Ok(CallSite {
            bootstrap: self.member(pool.get(entry.method_ref())?.reference)?.name,
            arguments: entry.arguments().iter().map(|index| self.constant(index?)).collect::<Result<_>>()?,
            name: self.text(name)?,
            descriptor: self.text(descriptor)?,
        })
    }
}
