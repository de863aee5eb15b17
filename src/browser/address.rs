//! The address bar. All state is in the fragment, so none of it reaches a server.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use gloo::{
    history::{BrowserHistory, History, HistoryListener},
    timers::callback::Timeout,
    utils::window,
};

/// WebKit throws after 100 changes in as little as 10 seconds, and a scrubber can make many more.
const REPLACE_INTERVAL_MS: u32 = 350;

thread_local! {
    static HISTORY_LISTENER: HistoryListener = BrowserHistory::new().listen(hear_history);
    static LISTENERS: RefCell<Vec<Weak<dyn Fn()>>> = RefCell::default();
    /// Set while the page itself writes the address, which is then no cause to open anything.
    static IS_SHOWING: Cell<bool> = const { Cell::new(false) };
    /// After a replacement, the next waits until this pause is over.
    static IS_PAUSED: Cell<bool> = const { Cell::new(false) };
    static WAITING: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// With its `#`, or empty. It includes a replacement that is still waiting for its turn.
pub fn fragment() -> String {
    WAITING.with_borrow(Clone::clone).unwrap_or_else(shown_fragment)
}

fn shown_fragment() -> String {
    BrowserHistory::new().location().hash().to_owned()
}

pub fn absolute(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    format!("{page}{fragment}")
}

/// Hears of each link that is followed, and of Back and Forward, until it is dropped.
pub struct NavigationListener {
    _hear: Rc<dyn Fn()>,
}

impl NavigationListener {
    pub fn new(hear: impl Fn() + 'static) -> Self {
        // A thread-local is made when it is first used.
        HISTORY_LISTENER.with(|_| {});
        let hear: Rc<dyn Fn()> = Rc::new(hear);
        LISTENERS.with_borrow_mut(|listeners| {
            listeners.retain(|listener| listener.strong_count() > 0);
            listeners.push(Rc::downgrade(&hear));
        });
        Self { _hear: hear }
    }
}

fn hear_history() {
    if !IS_SHOWING.get() {
        WAITING.set(None);
        reopen();
    }
}

/// Follows a link as a click would. Following the current one opens it afresh.
pub fn go(fragment: &str) {
    if fragment == self::fragment() {
        reopen();
    } else {
        show_waiting();
        BrowserHistory::new().push(fragment);
    }
}

/// Opens the current link afresh, as after a failure. The history does not change, so there is no limit on this.
pub fn reopen() {
    for hear in LISTENERS.with_borrow(Clone::clone).iter().filter_map(Weak::upgrade) {
        hear();
    }
}

/// Shows where the page already is, as a new entry in the history.
pub fn push(fragment: &str) {
    show_waiting();
    show(|history| history.push(fragment));
}

/// Call it before a link is followed, so that Back returns to the page just as it was left.
pub fn show_waiting() {
    if let Some(waiting) = WAITING.take() {
        show(|history| history.replace(waiting));
    }
}

/// Shows where the page already is, in place of the current entry. Of changes that come too fast, the last wins.
pub fn replace(fragment: &str) {
    WAITING.set(Some(fragment.to_owned()));
    if !IS_PAUSED.get() {
        replace_with_waiting();
    }
}

fn replace_with_waiting() {
    let change = WAITING.take().filter(|waiting| *waiting != shown_fragment());
    IS_PAUSED.set(change.is_some());
    if let Some(change) = change {
        show(|history| history.replace(change));
        Timeout::new(REPLACE_INTERVAL_MS, replace_with_waiting).forget();
    }
}

fn show(change: impl FnOnce(BrowserHistory)) {
    IS_SHOWING.set(true);
    change(BrowserHistory::new());
    IS_SHOWING.set(false);
}
