fn main() {
    word_ladder::start_worker();
}
