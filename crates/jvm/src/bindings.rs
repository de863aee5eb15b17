//! What the runtime in `static/sandbox/java/` can call. Whatever is more than a string or a list goes as JSON.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use wasm_bindgen::prelude::*;

use crate::{ClassFile, Draft, Keys, Library, translate_method, translate_program};

#[wasm_bindgen]
extern "C" {
    pub type RuntimeKeys;
    #[wasm_bindgen(method, js_name = fieldKey)]
    fn field_key(this: &RuntimeKeys, class: &str, name: &str) -> String;
    #[wasm_bindgen(method, js_name = methodKey)]
    fn method_key(this: &RuntimeKeys, class: &str, signature: &str) -> String;
}

impl Keys for RuntimeKeys {
    fn field(&self, class: &str, name: &str) -> String {
        self.field_key(class, name)
    }

    fn method(&self, class: &str, signature: &str) -> String {
        self.method_key(class, signature)
    }
}

/// Translating a method makes the runtime load further classes, so this is only ever borrowed to be read.
#[wasm_bindgen]
pub struct ClassLibrary {
    library: RefCell<Library>,
    unpacked: RefCell<HashMap<String, Rc<[u8]>>>,
}

#[wasm_bindgen]
impl ClassLibrary {
    #[wasm_bindgen(constructor)]
    pub fn new(jar: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self { library: RefCell::new(Library::new(jar)?), unpacked: RefCell::default() })
    }

    fn bytes(&self, class: &str) -> crate::Result<Rc<[u8]>> {
        let mut unpacked = self.unpacked.borrow_mut();
        if !unpacked.contains_key(class) {
            unpacked.insert(class.to_owned(), self.library.borrow_mut().read(class)?.into());
        }
        Ok(Rc::clone(&unpacked[class]))
    }

    #[wasm_bindgen(js_name = classesIn)]
    pub fn classes_in(&self, package: &str) -> Vec<String> {
        self.library.borrow().classes_in(package).to_vec()
    }

    pub fn read(&self, class: &str) -> Option<Vec<u8>> {
        Some(self.bytes(class).ok()?.to_vec())
    }

    pub fn outline(&self, class: &str) -> Option<String> {
        outline_of(&self.bytes(class).ok()?).ok()
    }

    pub fn translate(&self, class: &str, method: usize, keys: &RuntimeKeys) -> Result<Option<String>, JsError> {
        Ok(translate_method(&ClassFile::new(&self.bytes(class)?)?, method, keys)?)
    }
}

fn outline_of(bytes: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&ClassFile::new(bytes)?.outline()?)?)
}

/// A learner's program, from its text to its JavaScript.
#[wasm_bindgen]
pub struct Submission {
    draft: Draft,
    classes: Vec<Vec<u8>>,
}

#[wasm_bindgen]
impl Submission {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, library: &ClassLibrary) -> Self {
        // The jar also has the compiler and the JDK's insides, which no program may name.
        let classes_in = |package: &str| {
            let is_public = package.starts_with("java.") || package == "javafx.util";
            let classes = if is_public { library.classes_in(&package.replace('.', "/")) } else { Vec::new() };
            classes.iter().map(|class| class[package.len() + 1..].to_owned()).collect()
        };
        Self { draft: Draft::new(source, &classes_in), classes: Vec::new() }
    }

    pub fn text(&self) -> String {
        self.draft.text.clone()
    }

    pub fn absent(&self) -> Vec<String> {
        self.draft.absent.iter().chain(&self.draft.elsewhere).cloned().collect()
    }

    pub fn superseded(&self) -> Vec<String> {
        self.draft.superseded.clone()
    }

    /// Gives the setback, or nothing if the text should be compiled again.
    pub fn revise(&mut self, errors: &str) -> Result<Option<String>, JsError> {
        let setback = self.draft.revise(&serde_json::from_str::<Vec<_>>(errors)?).err();
        Ok(setback.map(|setback| serde_json::to_string(&setback)).transpose()?)
    }

    /// Gives its outline.
    #[wasm_bindgen(js_name = addClass)]
    pub fn add_class(&mut self, bytes: Vec<u8>) -> Result<String, JsError> {
        let outline = outline_of(&bytes);
        self.classes.push(bytes);
        outline
    }

    pub fn translate(&self, keys: &RuntimeKeys) -> Result<String, JsError> {
        Ok(serde_json::to_string(&translate_program(&self.classes, &self.draft.text, keys)?)?)
    }
}
