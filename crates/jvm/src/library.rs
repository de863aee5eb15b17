//! The class library, which is one jar.

use std::{
    collections::HashMap,
    io::{Cursor, Read},
};

use zip::{ZipArchive, result::ZipError};

use crate::Result;

pub struct Library {
    jar: ZipArchive<Cursor<Vec<u8>>>,
    /// The names of the classes in each package, all with slashes.
    packages: HashMap<String, Vec<String>>,
}

impl Library {
    pub fn new(jar: Vec<u8>) -> Result<Self> {
        let jar = ZipArchive::new(Cursor::new(jar))?;
        let mut packages: HashMap<String, Vec<String>> = HashMap::new();
        for file in jar.file_names() {
            if let Some(class) = file?.strip_suffix(".class") {
                let package = class.rsplit_once('/').map_or("", |(package, _)| package);
                packages.entry(package.to_owned()).or_default().push(class.to_owned());
            }
        }
        Ok(Self { jar, packages })
    }

    pub fn classes_in(&self, package: &str) -> &[String] {
        self.packages.get(package).map_or(&[], Vec::as_slice)
    }

    pub fn read(&mut self, class: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.jar.by_name(&format!("{class}.class"))?.read_to_end(&mut bytes).map_err(ZipError::from)?;
        Ok(bytes)
    }
}
