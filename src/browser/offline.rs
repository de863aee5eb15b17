//! The page's side of the service worker: installing it, and hearing of a newer build.

use std::cell::{Cell, RefCell};

use gloo::{events::EventListener, utils::window};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState};

use super::page;

type OnUpdate = Box<dyn Fn(WaitingBuild)>;

thread_local! {
    static HAS_REGISTERED: Cell<bool> = const { Cell::new(false) };
    static ON_UPDATE: RefCell<Option<OnUpdate>> = const { RefCell::new(None) };
}

/// A newer build that is installed, and waits for the old one's tabs to close.
#[derive(Clone, PartialEq)]
pub struct WaitingBuild(ServiceWorker);

impl WaitingBuild {
    /// If it agrees, the page reloads. It refuses while another tab is open.
    pub fn ask_to_take_over(&self, on_refusal: impl FnOnce() + 'static) {
        let Some(container) = container() else { return };
        EventListener::once(&container, "controllerchange", |_| page::reload()).forget();
        EventListener::once(&container, "message", |_| on_refusal()).forget();
        self.0.post_message(&"update".into()).ok();
    }
}

pub fn on_update(hear: impl Fn(WaitingBuild) + 'static) {
    ON_UPDATE.set(Some(Box::new(hear)));
}

/// Development builds and insecure origins have no service worker.
pub fn is_possible() -> bool {
    page::meta("service-worker").is_some() && container().is_some()
}

/// Call it once the user has what they came for: installing downloads the whole app.
pub fn install_for_offline_use() {
    if !HAS_REGISTERED.replace(true) {
        // The app works the same if this fails.
        spawn_local(async {
            register().await;
        });
    }
}

/// For a runtime or the words of a language. The service worker may not have seen their files go by, since a first
/// visit begins without one.
pub fn keep_late_files(kind: &'static str) {
    spawn_local(async move {
        if let Some(Ok(ready)) = container().map(|container| container.ready())
            && let Ok(registration) = JsFuture::from(ready).await
            && let Some(worker) = registration.unchecked_into::<ServiceWorkerRegistration>().active()
        {
            worker.post_message(&format!("keep-{kind}").into()).ok();
        }
    });
}

async fn register() -> Option<()> {
    let script = page::meta("service-worker")?;
    let registered = JsFuture::from(container()?.register(&script)).await.ok()?;
    let registration: ServiceWorkerRegistration = registered.dyn_into().ok()?;
    if let Some(active) = registration.active() {
        // The browser may have cleared the cache since the last visit.
        active.post_message(&"refill".into()).ok();
    }
    watch_newest_build(&registration);
    let updated = registration.clone();
    EventListener::new(&registration, "updatefound", move |_| watch_newest_build(&updated)).forget();
    Some(())
}

fn watch_newest_build(registration: &ServiceWorkerRegistration) {
    // A first installation replaces nothing.
    if registration.active().is_none() {
        return;
    }
    let Some(newest) = registration.installing().or(registration.waiting()) else { return };
    announce_if_waiting(&newest);
    let changed = newest.clone();
    EventListener::new(&newest, "statechange", move |_| announce_if_waiting(&changed)).forget();
}

fn announce_if_waiting(worker: &ServiceWorker) {
    if worker.state() == ServiceWorkerState::Installed {
        ON_UPDATE.with_borrow(|hear| {
            if let Some(hear) = hear {
                hear(WaitingBuild(worker.clone()));
            }
        });
    }
}

pub(super) fn container() -> Option<ServiceWorkerContainer> {
    let navigator = window().navigator();
    let is_offered = Reflect::has(&navigator, &"serviceWorker".into()) == Ok(true);
    is_offered.then(|| navigator.service_worker())
}
