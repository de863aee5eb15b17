//! Where the player is, and what each of its controls does.

use crate::search::{Pace, Replay};

/// The last step, however many there are.
pub const END: usize = usize::MAX;
pub const SPEEDS: [(&str, f64); 6] = [("½×", 0.5), ("1×", 1.0), ("2×", 2.0), ("4×", 4.0), ("16×", 16.0), ("64×", 64.0)];
const STEP_MS: f64 = 1500.0;
/// A search with more steps than this takes each a little faster, down to a third of the time.
const UNHURRIED_STEPS: f64 = 12.0;
const LONGEST_TWEEN_MS: f64 = 700.0;
const SHORTEST_WAIT_MS: f64 = 30.0;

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
    FullScreen,
    SavePicture,
}

impl Playback {
    pub fn paused(pace: Pace, step: usize) -> Self {
        Self { step, playing: false, pace, speed: 1 }
    }

    pub fn playing(pace: Pace, step: usize) -> Self {
        Self { playing: true, ..Self::paused(pace, step) }
    }

    pub fn is_moving(self, last: usize) -> bool {
        self.playing && self.step < last
    }

    fn step_ms(self, last: usize) -> f64 {
        STEP_MS * (UNHURRIED_STEPS / last as f64).clamp(0.33, 1.0) / SPEEDS[self.speed].1
    }

    pub fn wait_ms(self, last: usize) -> u32 {
        // The first step shows one word, and there is little to take in.
        (self.step_ms(last) * if self.step == 0 { 0.6 } else { 1.0 }).max(SHORTEST_WAIT_MS) as u32
    }

    pub fn tween_ms(self, last: usize) -> f64 {
        (self.step_ms(last) * 0.7).min(LONGEST_TWEEN_MS)
    }

    pub fn after(self, command: Command, last: usize, replay: &Replay) -> Self {
        let step = self.step.min(last);
        let at = |step, playing| Self {
            step: if step >= last { END } else { step },
            playing: playing && step < last,
            ..self
        };
        match command {
            Command::Toggle if step == last => at(0, true),
            Command::Toggle => at(step, !self.playing),
            Command::Restart => at(0, self.playing),
            Command::Next => at(step + 1, false),
            Command::Previous => at(step.saturating_sub(1), false),
            Command::Seek(step) => at(step, false),
            Command::Tick => at(step + (SHORTEST_WAIT_MS / self.step_ms(last)).ceil() as usize, true),
            Command::Speed(speed) => Self { speed, ..self },
            Command::Pace(pace) if step == last => Self { pace, step: END, ..self },
            Command::Pace(pace) => Self { pace, step: replay.step_at(pace, replay.position(self.pace, step)), ..self },
            Command::FullScreen | Command::SavePicture => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{search::Search, testing::posed};

    #[test]
    fn controls_stay_within_the_search_and_keep_their_place() {
        let posed = posed("hit", "cog", "hot dot dog lot log");
        let replay = Replay::new(Search::BreadthFirst, &posed, posed.breadth_first());
        let after = |playback: Playback, command| playback.after(command, 4, &replay);
        let (playing, paused) =
            (|step| Playback::playing(Pace::Level, step), |step| Playback::paused(Pace::Level, step));
        assert_eq!(after(playing(2), Command::Tick), playing(3));
        assert_eq!(after(playing(3), Command::Tick), paused(END));
        assert_eq!(after(paused(END), Command::Previous), paused(3));
        assert_eq!(after(paused(END), Command::Toggle), playing(0));
        assert_eq!(after(playing(0), Command::Previous), paused(0));
        assert_eq!(after(paused(3), Command::Pace(Pace::Word)), Playback::paused(Pace::Word, 4));
    }
}
