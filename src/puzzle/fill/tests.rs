use proptest::{collection::btree_set, prelude::*, sample::select};

use super::*;
use crate::{
    testing::{english, english_file, graph_of, is_move, seeded},
    words::{Builtin, GradedWords, Moves, reader::read_separated},
};

fn patterns(rungs: &str) -> Vec<Pattern> {
    rungs.split(' ').map(|rung| Pattern::parse(rung).unwrap()).collect()
}

/// Costs that differ from word to word, with some ties.
fn costs(graph: &Graph) -> Vec<u32> {
    graph.words().ids().map(|word| word.index() as u32 * 7 % 5).collect()
}

fn solve(graph: &Graph, rungs: &[Pattern]) -> Result<Solutions, Obstacle> {
    FillIn { graph, rungs, costs: &costs(graph) }.solve(&mut |_| {})
}

/// Tries every word on every rung.
fn plain_solutions(graph: &Graph, rungs: &[Pattern]) -> Vec<Vec<WordId>> {
    let words = graph.words();
    let mut ladders: Vec<Vec<WordId>> = vec![Vec::new()];
    for pattern in rungs {
        let pattern: Vec<char> = pattern.to_string().chars().collect();
        let fits =
            |text: &str| text.len() == pattern.len() && text.chars().zip(&pattern).all(|(a, &b)| a == b || b == '_');
        let mut longer = Vec::new();
        for word in words.ids().filter(|&word| fits(&words.text(word))) {
            let follows = |last: &WordId| is_move(&words.text(*last), &words.text(word), words.moves());
            let before = ladders.iter().filter(|ladder| !ladder.contains(&word) && ladder.last().is_none_or(follows));
            longer.extend(before.map(|ladder| [ladder.as_slice(), &[word]].concat()));
        }
        ladders = longer;
    }
    let costs = costs(graph);
    ladders.sort_by_cached_key(|ladder| (ladder.iter().map(|word| costs[word.index()]).sum::<u32>(), ladder.clone()));
    ladders
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_finds_what_trying_everything_finds_and_can_leave_just_one(
        list in btree_set("[abc]{2,3}", 6..18),
        moves in select(Moves::SETS[..4].to_vec()),
        rungs in prop::collection::vec("___|___|___|__|_[abc]_|[abc]__", 2..7),
    ) {
        let lexicon = read_separated(&Vec::from_iter(list).join(" ")).lexicon_of(2..=3);
        let graph = Graph::new(lexicon.under(moves | Moves::ADD_DROP));
        let rungs = patterns(&rungs.join(" "));
        let expected = plain_solutions(&graph, &rungs);
        prop_assume!(expected.len() <= MOST_SOLUTIONS);
        prop_assert_eq!(solve(&graph, &rungs).map(|found| found.ladders).unwrap_or_default(), expected.clone());

        let Some(answer) = expected.last() else { return Ok(()) };
        let unique = make_unique(&FillIn { graph: &graph, rungs: &rungs, costs: &costs(&graph) }, answer, &mut |_| {}).unwrap();
        prop_assert_eq!(plain_solutions(&graph, &unique), [answer.clone()]);
        for (rung, pattern) in unique.iter().enumerate() {
            for place in (0..pattern.length()).filter(|&place| pattern.0[place] != rungs[rung].0[place]) {
                let mut fewer = unique.clone();
                fewer[rung].0[place] = None;
                prop_assert!(plain_solutions(&graph, &fewer).len() > 1);
            }
        }
    }
}

#[test]
fn past_the_limit_it_keeps_the_commonest() {
    let graph = graph_of("a b c d e f g h i j k l");
    let rungs = patterns("_ _ _ _");
    let found = solve(&graph, &rungs).unwrap();
    let costs = costs(&graph);
    let cost = |ladder: &Vec<WordId>| ladder.iter().map(|word| costs[word.index()]).sum::<u32>();
    let all = plain_solutions(&graph, &rungs);
    assert_eq!((all.len(), found.tally), (11_880, Tally::More));
    assert!(found.ladders.iter().map(cost).eq(all[..MOST_SOLUTIONS].iter().map(cost)));
}

#[test]
fn each_obstacle_is_named() {
    let graph = graph_of("hit hot dot dog lot log cog");
    let obstacle = |rungs| solve(&graph, &patterns(rungs)).err().unwrap();
    assert_eq!(obstacle("hit z__ ___"), Obstacle::NothingFits { rung: 1 });
    assert_eq!(obstacle("hot ___ hot"), Obstacle::GivenTwice { first: 0, second: 2 });
    assert_eq!(obstacle("hit ___ c__ ___"), Obstacle::NothingFollows { rung: 2 });
    assert_eq!(obstacle("hit ___ ___ ___ ___ ___ ___ cog"), Obstacle::OnlyWithRepeats);
}

/// Both ends have the same one neighbour, and there are billions of ways round from it to itself.
#[test]
fn a_word_that_both_ends_need_is_found_out_without_trying_every_way_between() {
    let graph = graph_of(&format!("{}qcxt cqxt ccxt ccat", english(4)));
    let rungs = patterns(&format!("qcxt {}cqxt", "____ ".repeat(20)));
    assert_eq!(solve(&graph, &rungs).err(), Some(Obstacle::OnlyWithRepeats));
}

fn built_in(list: Builtin, length: usize) -> Graph {
    Graph::new(GradedWords::parse(length, &english_file(length)).unwrap().lexicon(list))
}

#[test]
fn too_few_words_are_found_out_without_trying_every_order() {
    let blanks = |rung: &str, count| vec![rung; count].join(" ");
    for (graph, rungs) in [
        (graph_of("bat cat eat fat hat mat oat pat rat sat vat"), blanks("___", 12)),
        (built_in(Builtin::Common, 2), blanks("__", 25)),
        (built_in(Builtin::Large, 3), format!("cat {} bat", blanks("_at", 16))),
    ] {
        let mut share_of_work: f32 = 0.0;
        let puzzle = FillIn { graph: &graph, rungs: &patterns(&rungs), costs: &costs(&graph) };
        assert_eq!(puzzle.solve(&mut |share| share_of_work = share).err(), Some(Obstacle::OnlyWithRepeats), "{rungs}");
        assert!(share_of_work < 0.1, "{rungs} took {share_of_work}");
    }
}

/// Three large groups hang from one word, so a ladder can pass through two of them at most. No count of words shows it.
#[test]
fn a_puzzle_that_is_too_much_work_is_not_called_unsolvable() {
    let group =
        |pattern: &str| ('b'..='m').map(|letter| pattern.replace('_', &letter.to_string()) + " ").collect::<String>();
    let graph = graph_of(&format!("{}{}{}aaa", group("_aa"), group("a_a"), group("aa_")));
    let found = solve(&graph, &patterns(&["___"; 26].join(" "))).unwrap();
    assert_eq!((found.ladders.len(), found.tally), (0, Tally::Unknown));
}
