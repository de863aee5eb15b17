//! The page for teachers: every tool in one place, beside plans for a class.

mod plans;
mod tools;

use yew::prelude::*;

use plans::{PLANS, plan};
use tools::{TOOLS, card};

#[component]
pub fn TeachPage() -> Html {
    html! {
        <div class="teach">
            <section class="card stack">
                <h1>{"For teachers"}</h1>
                <p class="note">{"Nothing here needs an account, and nothing about a student leaves their device unless they hand it in."}</p>
                <ul class="teaching-tools">{for TOOLS.iter().map(card)}</ul>
            </section>
            <div class="stack">{for PLANS.iter().map(plan)}</div>
        </div>
    }
}
