use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const WORDS: &str = "card cold cord warm";

fn reading(text: &str) -> Reading {
    read(text, None, &mut |_| {}).unwrap()
}

fn words(reading: &Reading) -> String {
    reading.dictionary.words().collect::<Vec<_>>().join(" ")
}

#[test]
fn lists_read_as_people_have_them() {
    for text in [
        "cold cord card warm",
        "term,count\ncold,NaN\ncord,3\ncard,2\nwarm,1\ncord,1",
        "Glossary\n\ncold\tnot hot\ncord\ta rope\ncard\tstiff paper\nwarm\ta bit hot",
        "cold\tcord\ncard\twarm",
        "cold cord card.\nwarm cold cord.",
        "1. cold cord\n2. card warm",
        "cold cord card 4th\nwarm cold e.g. cord",
        "cold cord 42 card\nwarm cold cord",
        "cold, cord\ncard\nwarm\ncold",
        "cold cord\ncard\nwarm\ncold",
        "name = \"animals\"\nlang = \"english\"\nA = [\"cold\",\"cord\"]\nB = [\"card\",\"warm\"]",
        "[\"c\\u006fld\", \"cord\", \"card\", \"\\u0077arm\"]",
        "Cold, cord,card ,warm.",
        "cold cord\ncard warm",
        "cold,\ncord,\ncard,\nwarm",
        "cold; cord; card; warm",
        "cold, cord,\ncard, warm",
        "cold cord, card\nwarm",
        "[cold, cord, card, warm]",
        "\u{feff}Cold\r\ncord\r\n\r\ncard \r\nwarm\u{a0}\r\n\u{1a}",
        "My words:\ncold cord\ncard warm",
        "My word list\n\ncold\ncord\ncard\nwarm",
        "Word\ncold\ncord\ncard\nwarm",
        "# it's [\"mine\"]\ncold # chilly\ncord\n// more\ncard\nwarm",
        "cold\ncord\nice cream\nbird's\nwell-worn\n4th\ncard\nand/or\nwarm",
        "- cold\n- cord\n- card\n- warm",
        "1) cold\n2) cord\n3) ice cream\n4) card\n5) warm",
        "word count\ncold 4\ncord 3\nice cream 2\ncard 2\nwarm 1",
        "Export of 2026\n\nrank,word,count\n1,cold,9\n2,cord,8\n3,card,7\n4,warm,6\n,,\n",
        "word,kind\ncold,adjective\ncord,noun\ncard,noun\nwarm,adjective",
        "noun\tcold\t1\nnoun\tcord\t2\nnoun\tcard\t3\nverb\twarm\t4\nnoun\tcord\t5\nnoun\tcard\t6",
        "cold: not hot\ncord: string\ncard: stiff paper\nwarm: a bit hot",
        "cold - not hot, icy\ncord - string, rope\ncard - stiff paper\nwarm - a bit hot, mild",
        "COLD not hot\nCORD string\nCARD stiff paper\nWARM a bit hot",
        "\"cold\",\"low (\"\"icy\"\")\"\n\"cord\",\"a, b\"\n\"card\",\"c d e\"\n\"warm\",\"f g h\"",
        "4\ncold/SM\ncord\ncard\nwarm",
        "\"cold\", \"cord\", \"ice cream\", \"card\", \"warm\"",
        "{\"name\": \"mine\", \"words\": [\"cold\", \"cord\", \"card\", \"warm\"]}",
        "{\"cold\": \"icy\", \"cord\": \"rope\", \"card\": \"paper\", \"warm\": \"mild\"}",
        "[{\"word\":\"cold\",\"n\":1},{\"word\":\"cord\",\"n\":1},{\"word\":\"card\"},{\"word\":\"warm\"}]",
        "// don't edit\nWORDS = [\n  'cold', 'cord', # 'old'\n  'card', /* 'out' */ 'warm', 'bird\\'s',\n]",
        "List.of(\"cold\", \"cord\",\n  \"card\", \"warm\");",
        "[‘cold’, ‘cord’, ‘bird’s’, ‘card’, ‘warm’]",
    ] {
        assert_eq!(words(&reading(text)), WORDS, "{text}");
    }
}

#[test]
fn word_is_a_word_when_nothing_marks_it_as_a_header() {
    assert_eq!(words(&reading("word\nward\nwarm\nworm")), "ward warm word worm");
    assert_eq!(words(&reading("word,ward\nwarm,worm")), "ward warm word worm");
    assert_eq!(words(&reading("word,1\nward,2\nwarm,3")), "ward warm word");
}

#[test]
fn what_is_skipped_is_counted_by_reason() {
    let skipped = reading("My list, 2026\n# note\ncold\nbird's\n4th\nice cream\ncord\ncard\nwarm\nworm\nward").skipped;
    let counts: Vec<_> = skipped.iter().map(|skipped| (skipped.why(), skipped.count)).collect();
    assert_eq!(
        counts,
        [("as a title or header", 1), ("as a comment", 1), ("not all letters", 2), ("more than one word", 1)]
    );
    assert_eq!(skipped[2].examples, ["bird's", "4th"]);
}

#[test]
fn a_guess_offers_the_other_layouts() {
    let text = "cold,icy\ncord,rope\ncard,paper\nwarm,mild";
    let guess = reading(text);
    assert_eq!((&guess.layout, guess.dictionary.count()), (&ListLayout::Separated, 8));
    assert_eq!(words(&read(text, Some(guess.layouts[1].clone()), &mut |_| {}).unwrap()), WORDS);
    assert_eq!(reading("cold\ncord\ncard").layouts.len(), 1);
}

#[test]
fn stored_layout_names_keep_their_meaning() {
    for (id, text) in [
        ("items", "['cold','cord','card','warm']"),
        ("keys", "{'cold':1,'cord':1,'card':1,'warm':1}"),
        ("values:w", "[{w:'cold'},{w:'cord'},{w:'card'},{w:'warm'}]"),
        ("commas:1", "a,cold\nb,cord\nc,card\nd,warm"),
        ("spaces:0", "cold 1\ncord 2\ncard 3\nwarm 4"),
        ("separated", "cold cord card warm"),
        ("entries", "cold, cord, ice cream, card, warm"),
    ] {
        let layout = ListLayout::from_id(id).unwrap();
        assert_eq!(layout.id(), id);
        assert_eq!(words(&read(text, Some(layout), &mut |_| {}).unwrap()), WORDS, "{id}");
    }
}

#[test]
fn a_test_case_gives_its_ends_and_its_list() {
    for text in [
        "Input: beginWord = \"hit\", endWord = \"cog\", wordList = [\"hot\",\"dot\"]\nOutput: 0\nExplanation: \"cog\"",
        "\"hit\"\n\"cog\"\n[\"hot\",\"dot\"]",
        "beginWord =\n“hit”\nendWord =\n“cog”\nwordList =\n[“hot”,“dot”]",
    ] {
        let reading = reading(text);
        assert_eq!((words(&reading), reading.test_case), ("dot hot".into(), Some(("hit".into(), "cog".into()))));
    }
}

#[test]
fn text_that_did_not_decode_is_refused_whole() {
    for text in ["cold\np\u{fffd}te", "c\0o\0l\0d\0"] {
        assert_eq!(read(text, None, &mut |_| {}).unwrap_err(), ReadError::NotUtf8);
    }
}

fn written(words: &[String], shape: usize, newline: &str) -> String {
    let rows = |row: &dyn Fn(usize, &str) -> String| -> String {
        words.iter().enumerate().map(|(index, word)| row(index, word) + newline).collect()
    };
    match shape {
        0 => rows(&|_, word| word.to_uppercase()),
        1 => words.join(", "),
        2 => words.chunks(3).map(|chunk| chunk.join(" ") + newline).collect(),
        3 => format!("# a comment{newline}{}", rows(&|index, word| format!("{word} {index}"))),
        4 => format!("term,count{newline}{}", rows(&|index, word| format!("{word},{index}"))),
        5 => rows(&|index, word| format!("{}. {word}", index + 1)),
        6 => rows(&|_, word| format!("{word}\tsome thing, or other")),
        7 => format!("{}{newline}{}", words.len(), rows(&|index, word| format!("{word}{}", ["/SM", ""][index % 2]))),
        8 => format!("{words:?}"),
        9 => format!("{{{newline}{}}}", rows(&|index, word| format!("  \"{word}\": {index},"))),
        10 => format!("const words = [{newline}{}];", rows(&|_, word| format!("  ‘{word}’,"))),
        _ => format!("A list (2026){newline}{}", rows(&|index, word| format!("\"{word}\";\"{index},5\""))),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_list_reads_back_from_every_shape(
        list in prop::collection::btree_set("[a-fé-ëж-м]{1,7}", 5..30),
        shape in 0..12_usize,
        newline in prop::sample::select(vec!["\n", "\r\n", "\r"]),
    ) {
        let list: Vec<String> = list.into_iter().collect();
        let text = written(&list, shape, newline);
        prop_assert_eq!(reading(&text).dictionary.digest(), read_separated(&list.join(" ")).digest(), "{}", text);
    }

    #[test]
    fn any_text_gives_only_words(text in "([a-cÉ字\u{301}0-2 \t\r\n,;:/|#*.'\"“’\\\\\\[\\]{}()=-]|word|\\PC){0,60}") {
        prop_assume!(!text.contains(char::REPLACEMENT_CHARACTER));
        for layout in reading(&text).layouts {
            let reading = read(&text, Some(layout), &mut |_| {}).unwrap();
            prop_assert!(reading.dictionary.words().all(is_word));
        }
    }
}
