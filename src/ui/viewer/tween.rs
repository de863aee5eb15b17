//! The motion of one step: new words grow out of their parents and then, at the last step, the ladder is traced back.

use crate::scene::Moment;

const TRACE_MS_PER_RUNG: f64 = 150.0;
const LONGEST_TRACE_MS: f64 = 1400.0;

pub struct Tween {
    from: usize,
    to: usize,
    growing_ms: f64,
    tracing_ms: f64,
    elapsed_ms: f64,
}

impl Tween {
    /// Between two positions. `rungs` is the length of the ladder that is to be traced, or 0.
    pub fn new(from: usize, to: usize, growing_ms: f64, rungs: usize) -> Self {
        let tracing_ms = (rungs as f64 * TRACE_MS_PER_RUNG).clamp(1.0, LONGEST_TRACE_MS);
        Self { from, to, growing_ms, tracing_ms, elapsed_ms: 0.0 }
    }

    pub fn advance(&mut self, passed_ms: f64) -> Moment {
        self.elapsed_ms += passed_ms;
        let grown = (self.elapsed_ms / self.growing_ms).min(1.0);
        let traced = ((self.elapsed_ms - self.growing_ms) / self.tracing_ms).clamp(0.0, 1.0);
        Moment { position: self.to, grown_from: self.from, growth: ease_in_and_out(grown), traced }
    }

    pub fn is_over(&self) -> bool {
        self.elapsed_ms >= self.growing_ms + self.tracing_ms
    }
}

fn ease_in_and_out(fraction: f64) -> f64 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}
