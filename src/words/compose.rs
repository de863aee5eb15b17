//! Unicode normalisation to NFC. Its tables would be a sixth of the first download, so the worker's build leaves them
//! out, and the worker's host lends its own function at start-up.

#[cfg(not(all(target_arch = "wasm32", feature = "worker", not(feature = "web"))))]
mod chosen {
    use unicode_normalization::UnicodeNormalization;

    pub fn lend_composer(_: fn(&str) -> String) {}

    pub fn compose(text: &str) -> String {
        text.nfc().collect()
    }
}

#[cfg(all(target_arch = "wasm32", feature = "worker", not(feature = "web")))]
mod chosen {
    use std::sync::OnceLock;

    static COMPOSER: OnceLock<fn(&str) -> String> = OnceLock::new();

    pub fn lend_composer(composer: fn(&str) -> String) {
        COMPOSER.get_or_init(|| composer);
    }

    pub fn compose(text: &str) -> String {
        COMPOSER.get().expect("the worker lends it at start-up")(text)
    }
}

pub use chosen::{compose, lend_composer};
