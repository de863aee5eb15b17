//! The worker with the word-list reader and the judge. The page starts it when it needs either.

/// Smaller to download than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    word_ladder::start_full_worker();
}
