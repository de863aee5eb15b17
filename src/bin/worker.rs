//! The worker, which holds the dictionaries and does all work on them.

fn main() {
    word_ladder::start_worker();
}
