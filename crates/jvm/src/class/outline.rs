//! What the runtime must know of a class before any of its code runs.

use noak::reader::attributes::{InnerClasses, Signature};
use serde::Serialize;

use super::ClassFile;
use crate::Result;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClassOutline {
    pub name: String,
    /// Empty for an anonymous class.
    pub simple_name: String,
    pub flags: u16,
    pub parent: Option<String>,
    pub interfaces: Vec<String>,
    pub fields: Vec<MemberOutline>,
    pub methods: Vec<MemberOutline>,
}

#[derive(Debug, Serialize)]
pub struct MemberOutline {
    pub name: String,
    pub descriptor: String,
    pub flags: u16,
}

impl ClassFile<'_> {
    pub fn name(&self) -> Result<String> {
        self.class(self.0.this_class())
    }

    pub fn outline(&self) -> Result<ClassOutline> {
        let member = |name, descriptor, flags: noak::AccessFlags| {
            Ok(MemberOutline { name: self.text(name)?, descriptor: self.text(descriptor)?, flags: flags.bits() })
        };
        let fields = self.0.fields().iter().map(|field| {
            let field = field?;
            member(field.name(), field.descriptor(), field.access_flags())
        });
        let methods = self.0.methods().iter().map(|method| {
            let method = method?;
            member(method.name(), method.descriptor(), method.access_flags())
        });
        Ok(ClassOutline {
            name: self.name()?,
            simple_name: self.simple_name()?,
            flags: self.0.access_flags().bits(),
            parent: self.0.super_class().map(|parent| self.class(parent)).transpose()?,
            interfaces: self.0.interfaces().iter().map(|index| self.class(index?)).collect::<Result<_>>()?,
            fields: fields.collect::<Result<_>>()?,
            methods: methods.collect::<Result<_>>()?,
        })
    }

    fn simple_name(&self) -> Result<String> {
        let nested = self.0.attributes().find_attribute::<InnerClasses>(self.0.pool())?;
        for class in nested.iter().flat_map(|nested| nested.classes()) {
            let class = class?;
            if class.inner_class() == self.0.this_class() {
                return class.inner_name().map_or(Ok(String::new()), |name| self.text(name));
            }
        }
        Ok(self.name()?.rsplit('/').next().unwrap_or_default().to_owned())
    }

    /// A method's descriptor with its type arguments, where it has any.
    pub(super) fn generic_descriptor(&self, method: &noak::reader::Method) -> Result<Option<String>> {
        let signature = method.attributes().find_attribute::<Signature>(self.0.pool())?;
        signature.map(|signature| self.text(signature.signature())).transpose()
    }
}
