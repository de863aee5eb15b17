//! The page.

fn main() {
    word_ladder::start_page();
}
