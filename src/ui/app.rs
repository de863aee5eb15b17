//! Shows the page that the address names.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::{
    masthead::{Masthead, Tab},
    route::{ParsedLink, Route},
    solve::SolvePage,
};
use crate::browser::{address, page};

/// A link that was followed.
#[derive(Clone)]
pub struct OpenLink {
    pub link: ParsedLink,
    /// Counts the links followed, since following the same one again opens it afresh.
    pub visit: u32,
}

impl Reducible for OpenLink {
    type Action = ParsedLink;

    fn reduce(self: Rc<Self>, link: ParsedLink) -> Rc<Self> {
        Rc::new(Self { link, visit: self.visit + 1 })
    }
}

#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// Makes any page but Solve.
    pub other_page: Callback<OpenLink, Html>,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let open = use_reducer(|| OpenLink { link: Route::parse(&address::fragment()), visit: 0 });
    let dispatcher = open.dispatcher();
    // An effect would start to listen too late: the browser may follow a link before the first one runs.
    use_memo((), |()| address::on_navigation(move |fragment| dispatcher.dispatch(Route::parse(&fragment))));

    let ParsedLink { route, error } = open.link.clone();
    let tab = Tab::of(&route);
    use_effect_with(route.path(), |_| page::scroll_to_top());
    use_effect_with(tab, |tab| document().set_title(&format!("{} · Word Ladder", tab.name())));

    let is_embedded = matches!(&route, Route::Solve(route) if route.is_embedded);
    html! {
        <>
            if !is_embedded {
                <Masthead current={tab} />
            }
            if let Route::Solve(route) = route {
                <SolvePage {route} {error} visit={open.visit} />
            } else {
                {props.other_page.emit((*open).clone())}
            }
        </>
    }
}
