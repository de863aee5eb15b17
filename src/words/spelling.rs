//! The one spelling of any text: lower case, in NFC. The tables for this would be a sixth of the first download, so
//! the worker's build leaves them out, and the worker's host lends its own function at start-up.

#[cfg(not(all(target_arch = "wasm32", feature = "worker", not(feature = "web"))))]
mod chosen {
    use unicode_normalization::UnicodeNormalization;

    pub fn lend_respell(_: fn(&str) -> String) {}

    pub fn respell(text: &str) -> String {
        text.to_lowercase().nfc().collect()
    }
}

#[cfg(all(target_arch = "wasm32", feature = "worker", not(feature = "web")))]
mod chosen {
    use std::sync::OnceLock;

    static RESPELL: OnceLock<fn(&str) -> String> = OnceLock::new();

    pub fn lend_respell(respell: fn(&str) -> String) {
        RESPELL.get_or_init(|| respell);
    }

    pub fn respell(text: &str) -> String {
        RESPELL.get().expect("the worker lends it at start-up")(text)
    }
}

pub use chosen::{lend_respell, respell};
