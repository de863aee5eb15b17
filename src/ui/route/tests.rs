use proptest::{option, prelude::*, sample::select};

use super::*;
use crate::{
    engine::{FileFacts, OwnList},
    lesson::chapters::CHAPTERS,
    network::{Draft, line_of},
    search::{Method, Rule},
    testing::seeded,
    words::{Builtin, Moves, reader::ListLayout},
};

/// Users' text, with all that a link must escape.
const TEXT: &str = "[a-zé字 &=#?%+,:/]{0,8}";

prop_compose! {
    fn file_facts()(
        name in TEXT,
        bytes in any::<u64>(),
        layout in select(vec!["separated", "commas:1", "values:a&b", ""]),
        encoding in option::of("[a-z0-9-]{1,12}"),
    ) -> FileFacts {
        FileFacts { name, bytes, layout: ListLayout::from_id(layout), encoding }
    }
}

fn lists() -> impl Strategy<Value = List> {
    prop_oneof![
        select(Builtin::all()).prop_map(List::Builtin),
        TEXT.prop_map(List::Words),
        ("[0-9a-f]{16}", option::of(file_facts())).prop_map(|(digest, file)| List::Own(OwnList { digest, file })),
    ]
}

prop_compose! {
    fn queries()(
        from in TEXT,
        to in TEXT,
        list in lists(),
        rule in select(vec![Rule::Classic, Rule::LeetCode]),
        avoid in prop::collection::vec("[a-zé&]{1,5}", 0..3),
        search in select(Search::ALL.to_vec()),
        method in select(Method::ALL.to_vec()),
    ) -> Query {
        let query = Query { from, to, list, rule, avoid, search, method, moves: Moves::CHANGE };
        if query.list.language().is_some() { query.folded() } else { query }
    }
}

fn queries_with_moves() -> impl Strategy<Value = Query> {
    (queries(), select(Moves::SETS.to_vec())).prop_map(|(query, moves)| Query { moves, ..query })
}

prop_compose! {
    fn solve_routes()(
        query in queries_with_moves(),
        compare in option::of(select(Search::ALL.to_vec())),
        view in option::of(select(View::ALL.to_vec())),
        pace in select(vec![Pace::Level, Pace::Node]),
        step in option::of(prop_oneof![0..5000_usize, Just(usize::MAX)]),
        rank in prop_oneof![Just(0), 0..u64::MAX],
        is_embedded in any::<bool>(),
    ) -> SolveRoute {
        SolveRoute { query, compare, view, pace, step, rank, is_embedded }
    }
}

prop_compose! {
    fn slides_routes()(
        solve in solve_routes(),
        form in select(SlideForm::ALL.to_vec()),
        first_step in 0..300_usize,
        last_step in option::of(0..300_usize),
    ) -> SlidesRoute {
        SlidesRoute { query: solve.query, view: solve.view, pace: solve.pace, form, first_step, last_step, ..SlidesRoute::default() }
    }
}

fn routes() -> impl Strategy<Value = Route> {
    prop_oneof![
        solve_routes().prop_map(Route::Solve),
        (0..CHAPTERS.len()).prop_map(Route::Chapter),
        option::of(any::<u32>()).prop_map(|seed| Route::SeededExercise { kind: ExerciseKind::Maze, seed }),
        slides_routes().prop_map(Route::Slides),
        queries().prop_map(Route::OwnExercise),
        queries().prop_map(Route::ExerciseMaker),
        queries().prop_map(Route::OwnAnswerKey),
        (any::<u32>(), 1..=LARGEST_CLASS_SIZE).prop_map(|(first_seed, count)| Route::AnswerKey {
            kind: ExerciseKind::Graph,
            first_seed,
            count
        }),
        (queries(), select(Mistake::ALL.to_vec())).prop_map(|(query, shown)| Route::Mistakes { query, shown }),
        (queries(), option::of(select(CodeLanguage::ALL.to_vec())), option::of("[ -~\n]{0,40}"))
            .prop_map(|(query, language, program)| Route::Code(CodeRoute { query, language, program })),
        option::of((-400..4000).prop_map(Day)).prop_map(Route::DailyPuzzle),
        queries_with_moves().prop_map(Route::OwnPuzzle),
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_graph_reads_back_from_its_link(names in prop::collection::vec("[-a~,&+é\"]{1,3}", 4), is_directed: bool) {
        let text = [&names[..2], &names[1..3], &names[3..]].map(|edge| line_of(edge, is_directed)).join("\n");
        let question = Draft::of_graph(&text, [&names[1], &names[3]], is_directed, &[[1, 2]; 4]).question().unwrap();
        let Route::Network(route) = Route::parse(&Route::network(NetworkLink::of(&question)).href()).route else { panic!() };
        prop_assert_eq!(route.link.draft().question(), Ok(question));
    }

    #[test]
    fn every_route_reads_back_from_its_link(route in routes()) {
        let parsed = Route::parse(&route.href());
        prop_assert_eq!(parsed.error, None);
        // Printed in full, so that a list's file facts are compared too.
        prop_assert_eq!(format!("{:?}", parsed.route), format!("{route:?}"));
    }
}

#[test]
fn published_links_read_and_write_the_same() {
    for href in [
        "#solve?from=cold&to=warm&list=standard",
        "#solve?from=hit&to=cog&words=hot,dot,dog&rule=leetcode&avoid=dot,lot&search=astar&neighbours=pairs",
        "#solve?from=a&to=b&list=large&compare=dfs&by=word&step=3&ladder=2&embed=1",
        "#solve?from=a&to=b&list=own:00ff&name=week+3.csv&size=120&reading=commas:1&encoding=windows-1252&step=end",
        "#solve?from=a&to=b&words=c&view=levels&by=word",
        "#slides?from=a&to=b&list=large&view=graph&by=word&form=handout&first=100&last=150",
        "#learn/make?from=a&to=b&words=c&rule=leetcode",
        "#learn/key?from=a&to=b&words=c",
        "#solve?from=a&to=bb&list=common&moves=change,add-drop",
        "#fill?rungs=cat,_o_,____&list=large&moves=add-drop,anagram&avoid=cot&show=hints&solution=3",
        "#print?ladder=cat,cot,dot&given=cat,_o_,___&words=cot&meanings=1&title=%3Cb%3E+%26&clue2=A+bed&clue3=",
        "#print/set?letters=5&difficulty=hard&count=12&seed=9",
        "#print/set?list=german&letters=4&difficulty=easy&count=2&seed=9&unique=0&instruction=Los&name-line=&key-title=A",
        "#print/set?words=ab,ac&letters=2&difficulty=easy&count=2&seed=9&language=french&p2.title=B",
        "#list?list=spanish-common&moves=change,anagram&letters=5",
        "#play?list=french&letters=5&difficulty=hard",
        "#maze?rows=S..x,.x..,...E&search=astar&compare=bfs&view=grid&by=word&step=3&ladder=2&embed=1",
        "#maze?style=rooms&size=11x17&seed=4",
        "#graph?edges=a-b,b-c,d&from=a&to=c&directed=1&at=1.2,30.40,500.600,1000.0",
        "#graph?example=knight&search=dfs",
        "#slides?edges=a-b&from=a&to=b&search=dfs&by=word&listing=distances&form=handout",
        "#learn/practice?rows=S.E",
        "#learn/practice?kind=graph&seed=7",
        "#learn/key?kind=maze&seed=1&count=500",
        "#learn/hand-in?kind=maze&seed=7&student=Ada&turns=3.4.x&wrong=2&hints=0",
        "#learn/hand-in?from=a&to=b&words=c&turns=0.1.x&wrong=0&hints=1",
        "#learn/teach",
        "#learn/both-ends",
        "#learn/practice?seed=7",
        "#learn/key?seed=1&count=20",
        "#learn/mistakes?from=cat&to=dog&words=cot&mistake=late-seen",
        "#code?from=hit&to=cog&words=hot,cog&rule=leetcode&lang=javascript&program=let+a+%3D+1%0A",
        "#play",
        "#play/stats",
        "#play?day=2026-12-01",
        "#play?from=c%C3%B4te&to=a%26b%3D%23&list=own:00ff",
    ] {
        let parsed = Route::parse(href);
        assert_eq!(parsed.error, None, "{href}");
        assert_eq!(parsed.route.href(), href);
    }
}

#[test]
fn a_link_that_says_little_opens_the_default() {
    for (href, route) in [
        ("", Route::solve(opening_query())),
        ("#solve?unknown=1", Route::solve(opening_query())),
        ("#/learn/", Route::Chapter(0)),
        ("#learn/key", Route::AnswerKey { kind: ExerciseKind::Words, first_seed: 1, count: 20 }),
        ("#learn/mistakes", Route::mistakes(Query::textbook())),
    ] {
        assert_eq!(Route::parse(href), ParsedLink { route, error: None });
    }
}

#[test]
fn a_broken_link_names_its_first_fault_and_keeps_its_words() {
    let parsed = Route::parse("#solve?from=cold&list=huge&step=soon");
    assert_eq!(parsed.route, Route::solve(Query::new("cold", "", List::default())));
    let expected = format!("one of {}", Vec::from_iter(Builtin::all().into_iter().map(Builtin::id)).join(", "));
    assert_eq!(parsed.error, Some(LinkError::BadValue { name: "list", value: "huge".into(), expected }));
    assert_eq!(Route::parse("#solve/x").error, Some(LinkError::NoSuchPage("solve/x".into())));
    assert_eq!(Route::parse("#learn/x").error, Some(LinkError::NoSuchChapter("x".into())));
}

#[test]
fn a_language_reads_a_link_with_its_accents_and_a_list_of_ones_own_keeps_them() {
    for (given, read) in [
        ("#solve?from=Père&to=tête&list=french&avoid=fête", "#solve?from=pere&to=tete&list=french&avoid=fete"),
        ("#fill?rungs=mamá,__ñ_&list=spanish", "#fill?rungs=mama,__%C3%B1_&list=spanish"),
        ("#print?ladder=thé,été&given=__é,___&list=french", "#print?ladder=the,ete&given=__e,___&list=french"),
        ("#solve?from=é&to=a&words=è", "#solve?from=%C3%A9&to=a&words=%C3%A8"),
    ] {
        assert_eq!(Route::parse(given).route.href(), read);
    }
}
