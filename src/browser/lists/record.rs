//! What is stored about a list besides its bytes. docs/storage.md gives the format of each version.

use gloo::file::Blob;
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::words::reader::ListLayout;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct ListRecord {
    pub digest: String,
    pub name: String,
    pub file_name: Option<String>,
    pub bytes: u64,
    pub layout: ListLayout,
    pub encoding: Option<String>,
    /// The user named it, so it stays until they delete it.
    pub is_kept: bool,
    /// When it was last used, in milliseconds since 1970.
    pub saved: f64,
    /// Shared by the versions of one text as it is typed. Each takes the place of the one before.
    pub typing_id: Option<u32>,
    /// The digest of the kept list that this one is an unsaved edit of.
    pub edit_of: Option<String>,
    /// A record of version 1 holds its own text, until that has been copied out as bytes.
    pub version_1_file: Option<Blob>,
}

impl ListRecord {
    /// `None` for a record that is damaged or from a later version, which is then left alone.
    pub fn decode(record: &JsValue) -> Option<Self> {
        let field = |name: &str| Reflect::get(record, &name.into()).unwrap_or_default();
        let common = Self {
            digest: field("digest").as_string()?,
            name: field("name").as_string()?,
            file_name: field("fileName").as_string(),
            bytes: 0,
            layout: ListLayout::from_id(&field("layout").as_string()?)?,
            encoding: field("encoding").as_string(),
            is_kept: field("kept").as_bool()?,
            saved: field("saved").as_f64()?,
            typing_id: field("typing").as_f64().map(|id| id as u32),
            edit_of: field("editOf").as_string(),
            version_1_file: None,
        };
        if field("version") == VERSION {
            Some(Self { bytes: field("size").as_f64()? as u64, ..common })
        } else if field("version") == 1 {
            let file: web_sys::Blob = field("file").dyn_into().ok()?;
            let file_name = file.dyn_ref::<web_sys::File>().map(web_sys::File::name);
            Some(Self { bytes: file.size() as u64, file_name, version_1_file: Some(file.into()), ..common })
        } else {
            None
        }
    }

    pub fn is_from_later_version(record: &JsValue) -> bool {
        let version = Reflect::get(record, &"version".into()).unwrap_or_default();
        version.as_f64().is_some_and(|version| version > VERSION.into())
    }

    pub fn encode(&self) -> JsValue {
        let record = Object::new();
        let set = |name: &str, value: JsValue| {
            Reflect::set(&record, &name.into(), &value).unwrap_throw();
        };
        set("digest", self.digest.as_str().into());
        set("name", self.name.as_str().into());
        set("layout", self.layout.id().into());
        set("kept", self.is_kept.into());
        set("saved", self.saved.into());
        if let Some(file) = &self.version_1_file {
            set("version", 1.into());
            set("file", file.clone().into());
        } else {
            set("version", VERSION.into());
            set("fileName", self.file_name.as_deref().into());
            set("size", (self.bytes as f64).into());
            set("encoding", self.encoding.as_deref().into());
            set("typing", self.typing_id.into());
            set("editOf", self.edit_of.as_deref().into());
        }
        record.into()
    }
}
