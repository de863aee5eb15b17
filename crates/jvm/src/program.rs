//! Translates all of a learner's program at once, since the judge must know its sites before it runs.

use serde::Serialize;

use crate::{
    ClassFile, Keys, Result,
    class::descriptor,
    probes::{MethodProbes, Outline},
    source::SourceText,
    translate::translate,
};

#[derive(Debug, Default, Serialize)]
pub struct TranslatedProgram {
    pub methods: Vec<TranslatedMethod>,
    #[serde(flatten)]
    pub outline: Outline,
}

#[derive(Debug, Serialize)]
pub struct TranslatedMethod {
    pub class: String,
    pub signature: String,
    pub code: String,
    /// The name and the type of each, such as `java.util.List`.
    pub parameters: Vec<(String, String)>,
    /// No parameter has a type argument but `String`.
    pub takes_plain_words: bool,
}

/// `source` is the text from which the classes were compiled.
pub fn translate_program(classes: &[Vec<u8>], source: &str, keys: &dyn Keys) -> Result<TranslatedProgram> {
    let source = SourceText::new(source);
    let mut methods = Vec::new();
    for bytes in classes {
        let class = ClassFile::new(bytes)?;
        for index in 0..class.outline()?.methods.len() {
            methods.extend(class.method(index)?);
        }
    }
    // A lambda then comes after the method that it stands in, and sites are numbered much as they are read.
    methods.sort_by_key(|method| method.text().map(|text| text.start));

    let mut program = TranslatedProgram::default();
    for method in &methods {
        let probes = (!method.is_bridge).then(|| MethodProbes::new(&mut program.outline, method, &source));
        let name_of = |slot| method.variable(slot, 0).map_or(String::new(), |variable| variable.name.clone());
        let generic_parameters = method.generic_descriptor.as_ref().and_then(|generic| generic.split(')').next());
        program.methods.push(TranslatedMethod {
            class: method.member.class.clone(),
            signature: method.member.signature(),
            code: translate(method, keys, probes)?,
            parameters: method
                .parameters()
                .into_iter()
                .map(|(slot, kind)| (name_of(slot), descriptor::spelled(kind)))
                .collect(),
            takes_plain_words: generic_parameters
                .is_none_or(|text| !text.replace("<Ljava/lang/String;>", "").contains('<')),
        });
    }
    Ok(program)
}
