use proptest::prelude::*;

use super::{report::SkipReason, text::is_word, *};
use crate::testing::seeded;

const WORDS: &str = "card cold cord warm";

fn reading(text: &str) -> Reading {
    read(text, None, None, &mut |_| {}).unwrap()
}

fn words(reading: &Reading) -> String {
    reading.dictionary.words().collect::<Vec<_>>().join(" ")
}

fn ends(reading: &Reading) -> Option<String> {
    reading.report.test_case.as_ref().map(|case| format!("{} {}", case.start, case.end))
}

fn skipped(reading: &Reading) -> Vec<(SkipReason, String)> {
    reading.report.skipped.iter().map(|group| (group.reason, group.examples.join("|"))).collect()
}

fn file(name: &str, text: &str) -> Result<Reading, ReadError> {
    read(text, Some(name), None, &mut |_| {})
}

fn read_as(layout: ListLayout, text: &str) -> Reading {
    read(text, None, Some(layout), &mut |_| {}).unwrap()
}

/// Also checks that the layout's id reads the text in the same way with no name, as a stored list is read.
fn assert_reads(name: Option<&str>, text: &str, expected: &str) {
    let reading = read(text, name, None, &mut |_| {}).unwrap();
    assert_eq!(words(&reading), expected, "{name:?}: {text}");
    assert!(reading.report.layouts.contains(&reading.report.layout), "{text}");
    let stored = ListLayout::from_id(&reading.report.layout.id()).unwrap();
    assert_eq!(words(&read_as(stored, text)), expected, "{text}");
}

fn assert_reads_with_or_without_name(name: &str, text: &str) {
    assert_reads(Some(name), text, WORDS);
    assert_reads(None, text, WORDS);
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
        "1. cold\n2. cord\n3. cold\ncard, warm",
        "1. cold\n2. cord\nWeek 2\nMore spellings\n3. card\n4. warm",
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
        assert_reads(None, text, WORDS);
    }
}

#[test]
fn a_spelling_list_gives_its_nouns_without_their_articles() {
    assert_reads(None, "der Hund\ndie Hand\nrund\ndas Land", "hand hund land rund");
    assert_reads(None, "1. Le pain\n2. La main\n3. sain\n4. Un bain", "bain main pain sain");
    assert_reads(None, "Semana 3:\nel gato\nla pata\nlos patos", "gato pata patos");
    assert_reads(None, "der 900\ndie 800\ndas 700", "das der die");
    assert_reads(None, "the\nan\na", "a an the");
}

#[test]
fn word_is_a_word_when_nothing_marks_it_as_a_header() {
    assert_eq!(words(&reading("word\nward\nwarm\nworm")), "ward warm word worm");
    assert_eq!(words(&reading("word,ward\nwarm,worm")), "ward warm word worm");
    assert_eq!(words(&reading("word,1\nward,2\nwarm,3")), "ward warm word");
}

#[test]
fn what_is_skipped_is_counted_by_reason() {
    let skipped =
        reading("My list, 2026\n# note\ncold\nbird's\n4th\nice cream\ncord\ncard\nwarm\nworm\nward").report.skipped;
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
    assert_eq!((&guess.report.layout, guess.dictionary.count()), (&ListLayout::Separated, 8));
    assert_eq!(words(&read(text, None, Some(guess.report.layouts[1].clone()), &mut |_| {}).unwrap()), WORDS);
    assert_eq!(reading("cold\ncord\ncard").report.layouts.len(), 1);
}

#[test]
fn stored_layout_names_keep_their_meaning() {
    for (id, text) in [
        ("items", "['cold','cord','card','warm']"),
        ("keys", "{'cold':1,'cord':1,'card':1,'warm':1}"),
        ("values:w", "[{w:'cold'},{w:'cord'},{w:'card'},{w:'warm'}]"),
        ("commas:1", "a,cold\nb,cord\nc,card\nd,warm"),
        ("spaces:0", "cold 1\ncord 2\ncard 3\nwarm 4"),
        ("commas:0", "word,count\ncold,9\ncord,8\ncard,7\nwarm,6"),
        ("commas:0", "cold,9\ncord,8\ncard,7\nwarm,6"),
        ("tabs:1", "1\tcold\n2\tcord\n3\tcard\n4\twarm"),
        ("semicolons:0", "cold;1\ncord;2\ncard;3\nwarm;4"),
        ("bars:0", "cold|1\ncord|2\ncard|3\nwarm|4"),
        ("colons:0", "cold: icy\ncord: rope\ncard: paper\nwarm: mild"),
        ("slashes:0", "4\ncold/SM\ncord\ncard/M\nwarm"),
        ("slashes:0", "cold/SM\ncord\ncard/M\nwarm"),
        ("spaces:0", "My list:\ncold\ncord,card\nwarm"),
        ("keys", r#"{"cold":1,"cord":1,"card":1,"warm":1}"#),
        ("values:w", r#"[{"w":"cold"},{"w":"cord"},{"w":"card"},{"w":"warm"}]"#),
        ("items", r#"beginWord = "bold", endWord = "worm", wordList = ["cold","cord","card","warm"]"#),
        ("items", r#"{"beginWord": "bold", "endWord": "worm", "wordList": ["cold","cord","card","warm"]}"#),
        ("commas:0:header", "bold,1\ncold,9\ncord,8\ncard,7\nwarm,6"),
        ("commas:0:no-header", "Cold,Count\ncord,8\ncard,7\nwarm,6"),
        ("annotated", "cold*1\ncord+\ncard\nwarm"),
        ("listed", "print('done'); w = ['cold','cord','card','warm']"),
        ("first-listed", "[('cold', 'a'), ('cord', 'b'), ('card', 'c'), ('warm', 'd')]"),
        ("keys:2", r#"{"all": {"cold":1,"cord":1,"card":1,"warm":1}}"#),
        ("separated", "cold cord card warm"),
        ("entries", "cold, cord, ice cream, card, warm"),
    ] {
        let layout = ListLayout::from_id(id).unwrap();
        assert_eq!(layout.id(), id);
        assert_eq!(words(&read(text, None, Some(layout), &mut |_| {}).unwrap()), WORDS, "{id}");
    }
}

#[test]
fn a_test_case_gives_its_ends_and_its_list() {
    for text in [
        "Input: beginWord = \"hit\", endWord = \"cog\", wordList = [\"hot\",\"dot\"]\nOutput: 0\nExplanation: \"cog\"",
        "\"hit\"\n\"cog\"\n[\"hot\",\"dot\"]",
        "beginWord =\n“hit”\nendWord =\n“cog”\nwordList =\n[“hot”,“dot”]",
        r#"String beginWord = "hit"; String endWord = "cog"; List<String> wordList = Arrays.asList("hot", "dot");"#,
        r#"String beginWord = "hit", endWord = "cog"; String[] wordList = new String[] {"hot", "dot"};"#,
        r#"String start = "hit", end = "cog"; var list = new ArrayList<>(); list.add("hot"); list.add("dot");"#,
        r#"assertEquals(0, ladderLength("hit", "cog", List.of("hot", "dot")));"#,
        r#"int main() { string beginWord = "hit", endWord = "cog"; vector<string> wordList{"hot", "dot"}; }"#,
        r#"let begin_word = String::from("hit"); let end_word = "cog"; let list = vec!["hot".into(), "dot".into()];"#,
        r#"{"beginWord": "hit", "endWord": "cog", "wordList": ["hot", "dot"], "expected": 0}"#,
        r#"{"wordList": ["hot", "dot"], "endWord": "cog", "beginWord": "hit"}"#,
        r#"["hit", "cog", ["hot", "dot"]]"#,
        "# Example 1\nbegin_word = 'hit'\nend_word = 'cog'\nword_list = ['hot', 'dot']",
    ] {
        let reading = reading(text);
        assert_eq!((words(&reading), ends(&reading)), ("dot hot".into(), Some("hit cog".into())), "{text}");
    }
}

#[test]
fn only_leetcodes_own_forms_are_taken_for_leetcodes() {
    for (text, source) in [
        (r#"beginWord = "hit", endWord = "cog", wordList = ["hot"]"#, CaseSource::LeetCode),
        ("\"hit\"\n\"cog\"\n[\"hot\"]", CaseSource::LeetCode),
        (r#"startGene = "AAC", endGene = "AAT", bank = ["AAT"]"#, CaseSource::LeetCode),
        ("start = \"hit\"\nend = \"cog\"\ndict = [\"hot\"]", CaseSource::Classic),
        (r#"{"start": "hit", "end": "cog", "dictionary": ["hot"]}"#, CaseSource::Classic),
        (r#"source = "hit", target = "cog", words = ["hot"]"#, CaseSource::Unknown),
        (r#"solve("hit", "cog", ["hot"])"#, CaseSource::Unknown),
    ] {
        assert_eq!(reading(text).report.test_case.unwrap().source, source, "{text}");
    }
}

#[test]
fn words_typed_after_a_list_of_strings_are_read_and_other_bare_ones_are_counted() {
    for text in [
        "[\"cold\", \"cord\"]\ncard\nwarm\n",
        r#"["cold", "cord"] card, warm"#,
        r#"[{"word": "cold"}, {"word": "cord"}] card warm"#,
        "beginWord = \"bold\", endWord = \"worm\", wordList = [\"cold\", \"cord\"]\ncard warm",
    ] {
        assert_reads_with_or_without_name("words.json", text);
    }
    let strays = reading("ward\n[\"cold\", \"cord\", word, \"card\", \"warm\" worm]");
    assert_eq!(
        (words(&strays), skipped(&strays)),
        (WORDS.into(), vec![(SkipReason::NotQuoted, "ward|word|worm".into())])
    );
    let odd = reading("[\"cold\", \"cord\"]\ncard warm 3d (gear)");
    assert_eq!((words(&odd), skipped(&odd)), (WORDS.into(), vec![(SkipReason::NotLetters, "3d|(gear)".into())]));
    let named = reading("const words = ['cold', 'cord', 'card', 'warm'] as const;\nexport default words;\nward worm");
    assert_eq!((words(&named), skipped(&named)), (WORDS.into(), vec![(SkipReason::NotQuoted, "ward worm".into())]));
    assert_reads(Some("words.rb"), "def words\n  %w[cold cord card warm]\nend", WORDS);
}

#[test]
fn the_rest_of_a_line_is_counted_when_only_its_first_word_is_read() {
    let first_words = read_as(ListLayout::from_id("spaces:0").unwrap(), "cold\ncord ward\ncard worm\nwarm word");
    assert_eq!(skipped(&first_words), [(SkipReason::RestOfLine, "ward|worm|word".into())]);
    let table = reading("cold;1\ncord;2\ncard;3\nwarm;4\ncold;5\ncord;ward;worm");
    assert_eq!((words(&table), skipped(&table)), (WORDS.into(), vec![(SkipReason::RestOfLine, "ward;worm".into())]));
}

#[test]
fn only_the_column_that_is_read_says_whether_a_list_is_turkish() {
    let sheet = "KING,KIZ\nRING,IŞIK\nWING,KİR\nSING,AĞIZ";
    let column = |id| words(&read_as(ListLayout::from_id(id).unwrap(), sheet));
    assert_eq!(column("commas:0:no-header"), "king ring sing wing");
    assert_eq!(column("commas:1:no-header"), "kir kız ağız ışık");
}

#[test]
fn an_affix_file_says_which_stems_are_words() {
    let stems = "5\ncold/S\ncord\ncard/_S\nward/!\nword/c\nWarm\n";
    let affixes = "SET UTF-8\nFORBIDDENWORD !\nNEEDAFFIX _\nONLYINCOMPOUND c\nSFX S Y 1\nSFX S 0 s .\n";
    let both = file("en.dic", &[stems, affixes].join(AFFIX_FILE_MARK)).unwrap();
    assert_eq!((words(&both).as_str(), both.report.lacks_affixes), ("cold cord warm", false));
    assert!(skipped(&both).contains(&(SkipReason::NoWordAlone, "card|ward|word".into())));
    assert!(file("en.dic", stems).unwrap().report.lacks_affixes);
    assert!(!file("en.dic", "2\ncold\ncord").unwrap().report.lacks_affixes);
    let damaged = file("en.dic", &[stems, "NEEDAFFIX _\nSFX S Y 2\n"].join(AFFIX_FILE_MARK));
    assert!(matches!(damaged, Err(ReadError::NotHunspell(_))));
    let with_flag_0 = ["1\ncold/0", "FLAG num\nSFX 0 N 1\nSFX 0 0 s ."].join(AFFIX_FILE_MARK);
    assert_eq!(words(&file("tr.dic", &with_flag_0).unwrap()), "cold");
    let polish = ["1\nk\u{fffd}t", "SET ISO8859-2"].join(AFFIX_FILE_MARK);
    assert_eq!(file("pl.dic", &polish).unwrap_err(), ReadError::OtherEncoding("ISO8859-2".into()));
}

#[test]
fn text_that_did_not_decode_is_refused_whole() {
    for text in ["cold\np\u{fffd}te", "c\0o\0l\0d\0"] {
        assert_eq!(read(text, None, None, &mut |_| {}).unwrap_err(), ReadError::NotUtf8);
    }
}

#[test]
fn a_test_case_may_have_no_words() {
    for text in [
        "Input: beginWord = \"hit\", endWord = \"cog\", wordList = []\nOutput: 0\nExplanation: \"cog\" is missing",
        "\"hit\"\n\"cog\"\n[]",
        r#"{"beginWord": "hit", "endWord": "cog", "wordList": []}"#,
        r#"ladderLength("hit", "cog", new ArrayList<>());"#,
        r#"string beginWord = "hit", endWord = "cog"; vector<string> wordList = {};"#,
    ] {
        let reading = reading(text);
        assert_eq!(reading.dictionary.count(), 0, "{text}");
        assert_eq!(ends(&reading).as_deref(), Some("hit cog"), "{text}");
    }
}

#[test]
fn lists_that_only_resemble_a_test_case_keep_all_their_words() {
    for text in [
        r#"[["cold", "cord"], ["card", "warm"]]"#,
        r#"A = ["cold", "cord"]; B = ["card", "warm"]"#,
        r#"{"name": "mine", "lang": "engl", "data": ["cold", "cord", "card", "warm"]}"#,
        r#"add("cold"); add("cord"); add("card"); add("warm");"#,
    ] {
        assert_reads(None, text, WORDS);
        assert_eq!(reading(text).report.test_case, None, "{text}");
    }
}

#[test]
fn sheets_give_their_word_column() {
    for text in [
        "Vocabulary,Meaning\ncold,low in heat\ncord,a rope\ncard,stiff paper\nwarm,fairly hot",
        "Begriff;Erklärung\ncold;icy\ncord;rope\ncard;paper\nwarm;mild",
        "english,french\ncold,froid\ncord,corde\ncard,carte\nwarm,chaud",
        "lexeme,equivalent\ncold,froid\ncord,corde\ncard,carte\nwarm,chaud",
        "Synonym,Item\nicy,cold\nrope,cord\npaper,card\nmild,warm",
        "word,partner\ncold,bold\ncord,lord\ncard,hard\nwarm,harm",
        "item,stock\ncold,1\ncord,2\ncard,3\nwarm,4",
        ",word,n\n0,cold,1\n1,cord,2\n2,card,3\n3,warm,4",
        "#,Target\n1,cold\n2,cord\n3,card\n4,warm",
        "Targets,,\nExported,2026-01-02,\n,,\nWeek,Target,Mark\n1,cold,9\n1,cord,8\n2,card,7\n2,warm,6",
        "Targets\ncold,9\ncord,8\ncard,7\nwarm,6",
        "cold\ncord,8\ncard,7\nwarm,6",
        "sep=;\nterm;share\ncold;0,5\ncord;1,5\ncard;2,5\nwarm;3,5",
        "word,count\ncold,4\ncord,3\ncard,2\nwarm,1\nTotal,11",
        "word,count\ncold,4\ncord,3\ncard,2\nwarm,1\ntotal,10",
        "word,count\ncold,4\ncord,3\nword,count\ncard,2\nwarm,1",
        "cold,many\ncord,3\ncard,2\nwarm,1",
        "cold,#DIV/0!\ncord,3\ncard,2\nwarm,1",
        "cold,12x\ncord,3\ncard,2\nwarm,1",
        "note,word\r\n\"one\nline\",cold\r\n\"a \"\"b\"\", c\",cord\r\n\"tag # x\",card\r\n\"# y\",warm",
        "cold\t\"icy\ncord\ta rope\ncard\tsay \"ace\" now\nwarm\ta bit hot",
        "cold,low; icy; raw\ncord,a; rope; line\ncard,b; ace; king\nwarm,c; mild; hot",
        "Details,Values,\nterm,count,date\ncold,4,1\ncord,3,1\ncard,2,1\nwarm,1,1",
        "foo,bar\ncold,low in heat\ncord,a rope\ncard,stiff paper\nwarm,fairly hot\nice cream,a dessert",
        "lexeme,part_of_speech\ncold,adj\ncord,noun\nice cream,noun\ncard,noun\nwarm,adj",
        "a chill,cold\na rope,cord\nstiff paper,card\nfairly hot,warm",
        "cold,cord,card,warm",
        "cold,cord\ncard,warm",
        "Word\ncold\ncord\ncard\nwarm",
        "cold cord\ncard warm",
    ] {
        assert_reads_with_or_without_name("list.CSV", text);
    }
    assert_reads(Some("list.csv"), "cold,icy\ncord,rope\ncard,paper\nwarm,mild", WORDS);
    assert_reads(Some("list.csv"), "Targets\ncold\ncord\ncard\nwarm", WORDS);
    assert_reads(Some("list.csv"), "My list\nword\ncold\ncord\ncard\nwarm", WORDS);
    assert_reads(None, "cold\ticy\ncord\trope\ncard\tpaper\nwarm\tmild", WORDS);
    assert_reads(None, "| Word | Use |\n|---|---|\n| cold | 1 |\n| cord | 2 |\n| card | 3 |\n| warm | 4 |", WORDS);
    assert_reads(
        Some("list.csv"),
        "Cold,Icy\nCord,Rope\nCard,Ace\nWarm,Mild\nWord,Term\nUp,High",
        "up card cold cord warm word",
    );
    assert_reads(None, "cold,4\ntotal,3\nsum,2", "sum cold total");
}

#[test]
fn a_table_is_previewed_and_can_be_read_another_way() {
    let text = "My list\nWord,Opposite\ncold,hot\nup,down\nin,out\nbig,small\nwet,dry";
    let report = reading(text).report;
    let preview = report.table.unwrap();
    assert_eq!(preview.rows, [["Word", "Opposite"], ["cold", "hot"], ["up", "down"], ["in", "out"], ["big", "small"]]);
    assert_eq!(preview.column, 0);
    assert!(preview.has_header);

    let opposites = read_as(report.layout.with_column(1), text);
    assert_eq!(words(&opposites), "dry hot out down small");
    assert_eq!(opposites.report.table.unwrap().column, 1);
    assert_eq!(opposites.report.layouts.len(), report.layouts.len());

    let headless = read_as(report.layout.with_header(false), text);
    assert_eq!(words(&headless), "in up big wet cold word");
    assert!(!headless.report.table.unwrap().has_header);
}

#[test]
fn one_column_is_previewed_only_in_a_sheet() {
    let text = "cold\ncord\ncard";
    assert_eq!(file("list.csv", text).unwrap().report.table.unwrap().rows, [["cold"], ["cord"], ["card"]]);
    assert_eq!(file("list.txt", text).unwrap().report.table, None);
}

#[test]
fn a_preview_is_bounded() {
    let row = format!("cold,{}{}\n", "a long note ".repeat(100), ",1".repeat(1000));
    let preview = file("wide.csv", &row.repeat(9)).unwrap().report.table.unwrap();
    assert_eq!(preview.rows.len(), 5);
    assert_eq!(preview.rows[0].len(), 32);
    assert!(preview.rows[0].iter().all(|cell| cell.chars().count() <= 33));
}

#[test]
fn json_gives_its_words() {
    for text in [
        r#"[{"note": "“icy”, or 12” \"long\"", "word": "cold"}, {"word":"cord"}, {"word":"card"}, {"word":"warm"}]"#,
        "{\"w\":\"cold\",\"n\":1}\n{\"w\":\"cord\",\"n\":2.5}\n{\"w\":\"card\"}\n{\"w\":\"warm\",\"n\":null}\n",
        r#"{"cold": {"pos": "adj"}, "cord": {"pos": "noun"}, "card": {"pos": "noun"}, "warm": {"pos": "adj"}}"#,
        r#"{"tags": ["easy", "fun"], "words": ["cold", "cord", "card", "warm"]}"#,
        r#"{"easy": ["cold", "cord"], "hard": ["card", "warm"]}"#,
        r#"{"word": {"0": "cold", "1": "cord", "2": "card", "3": "warm"}, "pos": {"0": "adj", "1": "noun"}}"#,
        r#"[{"word": "cold", "like": ["icy", "raw"]}, {"word": "cord"}, {"word": "card"}, {"word": "warm"}]"#,
        r#"[["cold", 1], ["cord", 2], ["card", 3], ["warm", 4]]"#,
        r#"[["cold", "adj"], ["cord", "noun"], ["card", "noun"], ["warm", "adj"]]"#,
        "```json\n[\"cold\", \"cord\", \"card\", \"warm\"]\n```",
        "// mine\n['cold', 'cord', 'card', 'warm',]",
    ] {
        assert_reads_with_or_without_name("list.json", text);
    }
}

#[test]
fn the_keys_of_a_thesaurus_are_its_words() {
    let keys = "bird card cold cord corm tree ward warm wold worm word";
    let members: Vec<String> = keys.split(' ').map(|key| format!(r#""{key}": ["{key}y", "{key}ish"]"#)).collect();
    assert_reads(None, &format!("{{{}}}", members.join(",")), "bird card cold cord corm tree ward warm wold word worm");
}

#[test]
fn broken_json_is_refused_with_its_line() {
    for text in [
        "[\n\"cold\",\n\"cord",
        "[\n\"cold\",\ncord,\n\"card\"]",
        "[\n\"cold\",\n\"cord, \"card\"]",
        "[\n\"cold\",\n\"cord\"",
    ] {
        assert!(matches!(file("list.json", text), Err(ReadError::NotJson { line: 3, .. })), "{text}");
    }
}

#[test]
fn source_code_gives_its_list() {
    for (name, text) in [
        ("a.rs", r#"pub static ALL: [&'static str; 4] = ["cold", "cord", "card", "warm"];"#),
        ("a.rs", r#"fn all<'a>() -> Vec<&'a str> { vec!["cold", "cord", "card", "warm"] }"#),
        (
            "a.py",
            "\"\"\"It's my list.\n\n\"Mine\", all.\"\"\"\nALL = (u'cold', u'cord', 'card', 'warm')\nprint('done')",
        ),
        ("a.py", "ALL = \"\"\"\ncold cord\ncard warm\n\"\"\".split()"),
        ("a.js", "import fs from 'fs';\nexport default ['cold', 'cord', `card`, \"warm\"];"),
        ("a.js", "const all = {\n  cold: 'not hot',\n  cord: 'a rope',\n  card: 'paper',\n  warm: 'mild',\n};"),
        ("a.c", "#include \"all.h\"\nconst char *all[] = {\n\"cold\", \"cord\",\n\"card\", \"warm\", NULL};"),
        ("a.go", "package main\nimport \"fmt\"\nvar all = []string{\"cold\", \"cord\", \"card\", \"warm\"}"),
        ("a.rs", r#"vec!["cold".to_owned(), "cord".to_owned(), "card".to_owned(), "warm".to_owned()]"#),
        ("a.sh", "all=(cold cord card warm)"),
        ("a.rb", "ALL = %w[cold cord card warm]"),
        ("a.php", "<?php $all = ['cold' => 'icy', 'cord' => 'rope', 'card' => 'paper', 'warm' => 'mild'];"),
        ("a.sql", "-- Sam's list\nINSERT INTO list VALUES ('cold'), ('cord'), ('card'), ('warm');"),
        ("a.scm", "(define all '(\"cold\" \"cord\" \"card\" \"warm\"))"),
    ] {
        assert_reads_with_or_without_name(name, text);
    }
}

#[test]
fn hunspell_gives_its_stems() {
    for text in [
        "4\ncold/SM po:adj\ncord po:noun is:sg\ncard\tpo:noun\nwarm ",
        "4 # stems\n/ Copyright\n\tLicence\ncold/S,M\ncord\ncard # paper\nwarm/12",
    ] {
        assert_reads_with_or_without_name("en.dic", text);
    }
    assert_reads(Some("en.dic"), "6\ncold\ncord\nNew York/M\nand\\/or\ncard\nwarm", WORDS);
    assert_reads(Some("custom.dic"), "cold\ncord\ncard\nwarm", WORDS);

    let flags_come_late = format!("50003\n{}cord/M\ncard\nwarm/S", "Cold\n".repeat(50_000));
    assert_reads_with_or_without_name("en.dic", &flags_come_late);
}

#[test]
fn lines_give_their_words_whatever_stands_beside_them() {
    for text in [
        "* Marks say how common\n* (Checksum 4,99)\ncold\ncord+1\ncard*2,2,3\nwarm ,,1\n* End",
        "cold/SM\ncord\ncard/M\nwarm",
        "cold(adj)\ncord(n)\ncard(n)\nwarm(adj)",
        "* cold\n* cord\n* card\n* warm",
        "words:\n  - cold\n  - cord\n  - card\n  - warm",
        "cold many\ncord 3\ncard 2\nwarm 1",
        "cold low in heat\ncord a thin rope\ncard stiff paper\nwarm a bit hot",
        "Glossary of terms\nCOLD not hot\nCORD string\nCARD stiff paper\nWARM a bit hot",
        "cold: low (\"icy\")\ncord: rope (\"line\")\ncard: paper (\"ace\")\nwarm: mild (\"hot\")",
        "4\ncold cord\ncard warm",
        "\"cold cord card warm\"",
    ] {
        assert_reads(None, text, WORDS);
    }
}

#[test]
fn loss_is_heavy_above_a_fifth_of_the_entries() {
    let loss = |text: &str| reading(text).report.heavy_loss();
    assert_eq!(loss("My list:\n# a\n# b\ncold\ncold\ncold\ncord\n4th"), None);
    assert_eq!(loss("cold\ncord\ncard\n4th"), Some(Loss { skipped: 1, entries: 4 }));
    assert_eq!(loss("word,n\ncold,1\n,2\n,3\ncord,4"), Some(Loss { skipped: 2, entries: 4 }));
}

#[test]
fn files_that_are_not_text_or_are_too_large_are_refused_by_name_and_size() {
    for name in ["a.xlsx", "a.b.PDF", "a.docx", "a.zip", "a.jpg"] {
        assert!(check_file(name, 10).unwrap_err().to_string().contains("as CSV or text"), "{name}");
    }
    assert_eq!(check_file("words", 128 << 20), Ok(()));
    assert_eq!(check_file("words.txt", (128 << 20) + 1), Err(ReadError::TooLarge));
}

#[test]
fn unknown_layout_names_are_refused() {
    for id in ["", "commas", "commas:x", "commas:0:maybe", "commas:99999", "dots:0", "keys:x"] {
        assert_eq!(ListLayout::from_id(id), None, "{id}");
    }
}

#[test]
fn progress_rises_to_one() {
    let mut fractions = Vec::new();
    read(&"cold,1\n".repeat(200_000), None, None, &mut |fraction| fractions.push(fraction)).unwrap();
    assert!(fractions.len() > 2 && fractions.is_sorted());
    assert_eq!(fractions.last(), Some(&1.0));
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
    fn a_plain_line_reads_as_it_would_with_a_space_after_it(
        lines in prop::collection::vec("[a-c]{1,3}|[a-c]{3}|word|Words:|# note|ice cream|cat 12|é|a,b|", 2..20),
        newline in prop::sample::select(vec!["\n", "\r\n", "\r"]),
    ) {
        // Only the first takes the reader's short cut.
        let plain = reading(&lines.join(newline));
        let pad = |line: &String| if is_word(line) { format!("{line} ") } else { line.clone() };
        let padded = read_as(plain.report.layout.clone(), &Vec::from_iter(lines.iter().map(pad)).join(newline));
        prop_assert_eq!(words(&plain), words(&padded));
        prop_assert_eq!(plain.report.taken, padded.report.taken);
        prop_assert_eq!(plain.report.skipped, padded.report.skipped);
    }

    #[test]
    fn any_text_gives_only_words(text in "([a-cÉ字\u{301}0-2 \t\r\n,;:/|#*.'\"“’\\\\\\[\\]{}()=-]|word|\\PC){0,60}") {
        prop_assume!(!text.contains(char::REPLACEMENT_CHARACTER));
        for layout in reading(&text).report.layouts {
            let reading = read(&text, None, Some(layout), &mut |_| {}).unwrap();
            prop_assert!(reading.dictionary.words().all(is_word));
        }
        for name in ["a.csv", "a.dic", "a.py"] {
            prop_assert!(file(name, &text).unwrap().dictionary.words().all(is_word));
        }
    }
}
