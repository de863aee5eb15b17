//! The Solve page alone, which is all that a first visit to it downloads.

/// Smaller to download than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    word_ladder::start_page();
}
