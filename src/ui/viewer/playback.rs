//! Where the player is, and what each of its controls does.

use crate::search::{Pace, Replay};

/// The last step, however many there are.
pub const END: usize = usize::MAX;
pub const SPEEDS: [Speed; 6] = [
    Speed { name: "½×", factor: 0.5 },
    Speed { name: "1×", factor: 1.0 },
    Speed { name: "2×", factor: 2.0 },
    Speed { name: "4×", factor: 4.0 },
    Speed { name: "16×", factor: 16.0 },
    Speed { name: "64×", factor: 64.0 },
];
const USUAL_SPEED: usize = 1;
const STEP_MS: f64 = 1500.0;
/// A search with more steps than this takes each a little faster, down to a third of the time.
const UNHURRIED_STEPS: f64 = 12.0;
const LONGEST_TWEEN_MS: f64 = 700.0;
const SHORTEST_WAIT_MS: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Speed {
    pub name: &'static str,
    factor: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    pub step: usize,
    pub playing: bool,
    pub pace: Pace,
    /// A place in [`SPEEDS`].
    pub speed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Toggle,
    Restart,
    Next,
    Previous,
    Seek(usize),
    Tick,
    Speed(usize),
    Pace(Pace),
}

impl Playback {
    pub fn paused(pace: Pace, step: usize) -> Self {
        Self { step, playing: false, pace, speed: USUAL_SPEED }
    }

    pub fn playing(pace: Pace, step: usize) -> Self {
        Self { playing: true, ..Self::paused(pace, step) }
    }

    pub fn is_moving(self, last: usize) -> bool {
        self.playing && self.step < last
    }

    fn step_ms(self, last: usize) -> f64 {
        STEP_MS * (UNHURRIED_STEPS / last as f64).clamp(0.33, 1.0) / SPEEDS[self.speed].factor
    }

    pub fn wait_ms(self, last: usize) -> u32 {
        // The first step shows one word, and there is little to take in.
        let share = if self.step == 0 { 0.6 } else { 1.0 };
        (self.step_ms(last) * share).max(SHORTEST_WAIT_MS) as u32
    }

    pub fn tween_ms(self, last: usize) -> f64 {
        (self.step_ms(last) * 0.7).min(LONGEST_TWEEN_MS)
    }

    pub fn after(self, command: Command, last: usize, replay: &Replay) -> Self {
        let step = self.step.min(last);
        let mut next = match command {
            Command::Toggle if step == last => Self { step: 0, playing: true, ..self },
            Command::Toggle => Self { playing: !self.playing, ..self },
            Command::Restart => Self { step: 0, ..self },
            Command::Next => Self { step: step + 1, playing: false, ..self },
            Command::Previous => Self { step: step.saturating_sub(1), playing: false, ..self },
            Command::Seek(step) => Self { step, playing: false, ..self },
            Command::Tick => Self { step: step + self.steps_per_tick(last), playing: true, ..self },
            Command::Speed(speed) => return Self { speed, ..self },
            Command::Pace(pace) if step == last => return Self { pace, step: END, ..self },
            Command::Pace(pace) => {
                let position = replay.position(self.pace, step);
                return Self { pace, step: replay.step_at(pace, position), ..self };
            }
        };
        if next.step >= last {
            next.step = END;
            next.playing = false;
        }
        next
    }

    /// At the highest speeds a timer cannot keep up, so each tick takes several steps.
    fn steps_per_tick(self, last: usize) -> usize {
        (SHORTEST_WAIT_MS / self.step_ms(last)).ceil() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{search::Search, testing::prepared};

    #[test]
    fn controls_stay_within_the_search_and_keep_their_place() {
        let prepared = prepared("hit", "cog", "hot dot dog lot log");
        let replay = Replay::new(Search::BreadthFirst, &prepared, prepared.breadth_first());
        let after = |playback: Playback, command| playback.after(command, 4, &replay);
        let playing = |step| Playback::playing(Pace::Level, step);
        let paused = |step| Playback::paused(Pace::Level, step);
        assert_eq!(after(playing(2), Command::Tick), playing(3));
        assert_eq!(after(playing(3), Command::Tick), paused(END));
        assert_eq!(after(paused(END), Command::Previous), paused(3));
        assert_eq!(after(paused(END), Command::Toggle), playing(0));
        assert_eq!(after(playing(0), Command::Previous), paused(0));
        assert_eq!(after(paused(3), Command::Pace(Pace::Word)), Playback::paused(Pace::Word, 4));
    }
}
