//! The frame around the pages, and which page the address names.

use gloo_events::EventListener;
use yew::prelude::*;

use super::{
    learn::LearnPage,
    link::{Link, PageProps},
    play::PlayPage,
    solve::SolvePage,
};
use crate::browser::{address, page};

const TABS: [(&str, &str); 3] = [("solve", "Solve"), ("learn", "Learn"), ("play", "Play")];

fn tab_of(link: &Link) -> usize {
    TABS.iter().position(|(id, _)| link.path.split('/').next() == Some(id)).unwrap_or(0)
}

pub struct App {
    current: PageProps,
    /// Where each tab was left, so that a look at another tab loses nothing.
    tab_links: [String; 3],
    _listener: EventListener,
}

impl Component for App {
    /// The address that was left.
    type Message = String;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link().clone();
        Self {
            current: PageProps { link: Link::parse(&address::fragment()), visit: 0 },
            tab_links: TABS.map(|(id, _)| format!("#{id}")),
            _listener: EventListener::new(&page::window(), "hashchange", move |event| {
                scope.send_message(address::left_in(event))
            }),
        }
    }

    fn update(&mut self, _: &Context<Self>, left: String) -> bool {
        let link = Link::parse(&address::fragment());
        if link.path != self.current.link.path {
            page::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if tab_of(&self.current.link) == 0 && left.starts_with("#solve") && !left.contains("embed=") {
            self.tab_links[0] = left;
        }
        self.current = PageProps { link, visit: self.current.visit + 1 };
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (tab, props) = (tab_of(&self.current.link), self.current.clone());
        let is_embedded = tab == 0 && props.link.get("embed").is_some();
        let tabs = TABS.iter().zip(&self.tab_links).enumerate().map(|(index, ((_, name), link))| {
            html! { <a href={link.clone()} aria-current={(index == tab).then_some("page")}>{*name}</a> }
        });
        html! {
            <>
                if !is_embedded {
                    <header class="masthead">
                        <span class="brand">{"Word Ladder"}</span>
                        <nav aria-label="Pages">{for tabs}</nav>
                    </header>
                }
                {match tab {
                    1 => html! { <LearnPage ..props /> },
                    2 => html! { <PlayPage ..props /> },
                    _ => html! { <SolvePage ..props /> },
                }}
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        page::document().set_title(&format!("{} · Word Ladder", TABS[tab_of(&self.current.link)].1));
    }
}
