//! What a teacher can make here, each with a small picture and a sentence.

use yew::prelude::*;

pub struct TeachingTool {
    title: &'static str,
    sentence: &'static str,
    /// The text of each, and where it leads.
    links: &'static [(&'static str, &'static str)],
    /// SVG paths on a sheet of 80 by 60, each after the class that colours it.
    picture: &'static [(&'static str, &'static str)],
}

pub const TOOLS: [TeachingTool; 8] = [
    TeachingTool {
        title: "Slides",
        sentence: "A 16:9 page for each step, with the queue and the pseudocode, to print or save as a PDF.",
        links: &[
            ("Words", "#slides?by=word"),
            ("Maze", "#slides?rows=S..x.,.x...,...x.,.x.E.&by=word"),
            ("Graph", "#slides?example=textbook&by=word"),
        ],
        picture: &[
            ("paper", "M6 8h68v42h-68z"),
            ("line", "M18 27L33 18L48 27L33 35zM48 27h14M14 44h40"),
            (
                "seen",
                "M14 27a4 4 0 1 0 8 0a4 4 0 1 0-8 0M29 18a4 4 0 1 0 8 0a4 4 0 1 0-8 0M29 35a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
            ),
            ("waiting", "M44 27a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
        ],
    },
    TeachingTool {
        title: "Handouts",
        sentence: "A picture and an empty table of turns, with the key on a page of its own.",
        links: &[
            ("Words", "#slides?form=handout"),
            ("Maze", "#slides?rows=S..x.,.x...,...x.,.x.E.&form=handout"),
            ("Graph", "#slides?example=textbook&form=handout"),
        ],
        picture: &[
            ("paper", "M21 3h38v54h-38z"),
            ("line", "M29 16L40 10L51 16L40 22zM26 29h28v22h-28zM26 36h28M26 44h28M34 29v22"),
            (
                "seen",
                "M27 16a2 2 0 1 0 4 0a2 2 0 1 0-4 0M38 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0M49 16a2 2 0 1 0 4 0a2 2 0 1 0-4 0M38 22a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
            ),
        ],
    },
    TeachingTool {
        title: "Exercises",
        sentence: "A student makes every move of a search, and each wrong one is explained.",
        links: &[
            ("Words", "#learn/practice"),
            ("Maze", "#learn/practice?kind=maze"),
            ("Graph", "#learn/practice?kind=graph"),
            ("Your own list", "#learn/make"),
        ],
        picture: &[
            ("line", "M16 22L36 12L62 16M16 22L38 30"),
            ("seen", "M10 22a6 6 0 1 0 12 0a6 6 0 1 0-12 0M56 16a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
            (
                "waiting",
                "M30 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M32 30a6 6 0 1 0 12 0a6 6 0 1 0-12 0M14 43h14v10h-14zM32 43h14v10h-14z",
            ),
        ],
    },
    TeachingTool {
        title: "Class sets",
        sentence: "An exercise for each of up to 500 students, as links or a CSV, with a key to print.",
        links: &[("Words", "#learn/key"), ("Mazes", "#learn/key?kind=maze"), ("Graphs", "#learn/key?kind=graph")],
        picture: &[
            ("paper", "M30 4h36v40h-36z"),
            ("paper", "M22 10h36v40h-36z"),
            ("paper", "M14 16h36v40h-36z"),
            ("line", "M20 34h24M20 41h24M20 48h24"),
            ("path", "M20 25h14"),
        ],
    },
    TeachingTool {
        title: "Handed-in exercises",
        sentence: "Paste the links that students hand in, and see whose moves are a right search.",
        links: &[("Check the links", "#learn/hand-in")],
        picture: &[
            ("paper", "M6 8h68v44h-68z"),
            ("line", "M12 19h32M12 30h32M12 41h32"),
            ("path", "M56 19l2 2l4-5M56 30l2 2l4-5"),
            ("wrong", "M56 38l6 6m0-6l-6 6"),
        ],
    },
    TeachingTool {
        title: "Mazes and graphs",
        sentence: "Draw or paste your own, and take its slides, handout or exercise from Share.",
        links: &[("Maze", "#maze"), ("Graph", "#graph")],
        picture: &[
            ("paper", "M10 6h60v48h-60z"),
            ("seen", "M10 6h24v24h-24zM10 30h12v12h-12z"),
            ("waiting", "M22 30h12v12h-12zM10 42h12v12h-12z"),
            ("wall", "M34 6h12v24h-12zM46 42h12v12h-12z"),
            ("path", "M16 12v12h12v12h36v12"),
        ],
    },
    TeachingTool {
        title: "Printed puzzles",
        sentence: "Word ladders on paper, with clues that you can edit and a key.",
        links: &[("A set", "#print/set"), ("One puzzle", "#print")],
        picture: &[
            (
                "paper",
                "M18 18h11v11h-11zM29 18h11v11h-11zM40 18h11v11h-11zM51 18h11v11h-11z\
                 M18 31h11v11h-11zM29 31h11v11h-11zM40 31h11v11h-11zM51 31h11v11h-11z",
            ),
            (
                "seen",
                "M18 5h11v11h-11zM29 5h11v11h-11zM40 5h11v11h-11zM51 5h11v11h-11z\
                 M18 44h11v11h-11zM29 44h11v11h-11zM40 44h11v11h-11zM51 44h11v11h-11z",
            ),
        ],
    },
    TeachingTool {
        title: "A class’s programs",
        sentence: "Check everyone’s Python, Java or JavaScript at once, grouped by mistake.",
        links: &[("Open the class table", "#code/class")],
        picture: &[
            ("paper", "M6 8h68v44h-68z"),
            ("line", "M20 20l-7 10l7 10M34 20l7 10l-7 10M29 19l-4 22"),
            ("path", "M56 20l2 2l4-5M56 41l2 2l4-5"),
            ("wrong", "M56 27l6 6m0-6l-6 6"),
        ],
    },
];

pub fn card(tool: &TeachingTool) -> Html {
    html! {
        <li>
            <svg viewBox="0 0 80 60" aria-hidden="true">
                for &(class, d) in tool.picture {
                    <path class={format!("as-{class}")} {d} />
                }
            </svg>
            <h2>{tool.title}</h2>
            <p>{tool.sentence}</p>
            <div class="row links">
                for &(text, href) in tool.links {
                    <a {href} aria-label={format!("{}: {text}", tool.title)}>{text}</a>
                }
            </div>
        </li>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::route::Route;

    #[test]
    fn every_link_is_sound() {
        for (_, href) in TOOLS.iter().flat_map(|tool| tool.links) {
            assert_eq!(Route::parse(href).error, None, "{href}");
        }
    }
}
