//! Registers the service worker.

use std::sync::atomic::{AtomicBool, Ordering};

use js_sys::Reflect;

use super::page::{meta, window};

/// Call it once the user has what they came for: installing downloads the whole app.
pub fn install_for_offline_use() {
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    if HAS_RUN.swap(true, Ordering::Relaxed) {
        return;
    }
    let navigator = window().navigator();
    // Development builds name no service worker, and insecure origins allow none.
    if let Some(script) =
        meta("service-worker").filter(|_| Reflect::has(&navigator, &"serviceWorker".into()) == Ok(true))
    {
        let registration = navigator.service_worker().register(&script);
        // The app works the same without it.
        wasm_bindgen_futures::spawn_local(async { drop(super::download::settled(registration).await) });
    }
}
