//! Where the player is, and what each of its controls does.

use std::rc::Rc;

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
/// A brisk search takes no longer than this in all, by level and by node.
const BRISK_LEVELS_MS: f64 = 8000.0;
const BRISK_NODES_MS: f64 = 24_000.0;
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
    /// A maze can have thousands of levels, which are to be seen as one wave.
    pub is_brisk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play,
    Pause,
    /// The space bar, which is either.
    Toggle,
    Restart,
    Next,
    Previous,
    Seek(usize),
    /// This step has been on show for long enough.
    Tick {
        step: usize,
    },
    Speed(usize),
    Pace(Pace),
    /// Pause, and step by word from here or, if the search is over, from its start.
    StepByNode,
}

/// A command, and the searches that it was given for. They never change, so they cannot be out of date.
pub struct PlayerEvent {
    pub command: Command,
    pub replays: Vec<Rc<Replay>>,
}

impl PlayerEvent {
    fn last_step(&self, pace: Pace) -> usize {
        self.replays.iter().map(|replay| replay.last_step(pace)).max().unwrap_or(0)
    }
}

impl Playback {
    pub fn paused(pace: Pace, step: usize) -> Self {
        Self { step, playing: false, pace, speed: USUAL_SPEED, is_brisk: false }
    }

    pub fn playing(pace: Pace, step: usize) -> Self {
        Self { playing: true, ..Self::paused(pace, step) }
    }

    pub fn is_moving(self, last: usize) -> bool {
        self.playing && self.step < last
    }

    fn step_ms(self, last: usize) -> f64 {
        let usual = STEP_MS * (UNHURRIED_STEPS / last as f64).clamp(0.33, 1.0);
        let brisk = if self.pace == Pace::Level { BRISK_LEVELS_MS } else { BRISK_NODES_MS } / last as f64;
        (if self.is_brisk { usual.min(brisk) } else { usual }) / SPEEDS[self.speed].factor
    }

    pub fn wait_ms(self, last: usize) -> u32 {
        // The first step shows one word, and there is little to take in.
        let share = if self.step == 0 { 0.6 } else { 1.0 };
        (self.step_ms(last) * share).max(SHORTEST_WAIT_MS) as u32
    }

    pub fn tween_ms(self, last: usize) -> f64 {
        // A wave never rests between steps, even when the next comes a little late.
        let tween_ms =
            if self.is_brisk { self.step_ms(last).max(SHORTEST_WAIT_MS) * 1.2 } else { self.step_ms(last) * 0.7 };
        tween_ms.min(LONGEST_TWEEN_MS)
    }

    pub fn apply(&mut self, event: &PlayerEvent) {
        let last = event.last_step(self.pace);
        let step = self.step.min(last);
        match event.command {
            Command::Pause => self.playing = false,
            Command::Toggle if self.is_moving(last) => self.playing = false,
            Command::Play | Command::Toggle => self.go_to(if step == last { 0 } else { step }, true, last),
            Command::Restart => self.go_to(0, self.playing, last),
            Command::Next => self.go_to(step + 1, false, last),
            Command::Previous => self.go_to(step.saturating_sub(1), false, last),
            Command::Seek(step) => self.go_to(step, false, last),
            Command::Tick { step: shown } if self.playing && shown == self.step => {
                self.go_to(step + self.steps_per_tick(last), true, last);
            }
            // The user has paused or moved on since its timer was set.
            Command::Tick { .. } => {}
            Command::Speed(speed) => self.speed = speed,
            Command::Pace(pace) => *self = Self { pace, step: self.step_at(pace, event).unwrap_or(END), ..*self },
            Command::StepByNode => {
                let step = self.step_at(Pace::Node, event).unwrap_or(0);
                *self = Self { pace: Pace::Node, step, playing: false, ..*self };
            }
        }
    }

    fn go_to(&mut self, step: usize, playing: bool, last: usize) {
        self.step = if step < last { step } else { END };
        self.playing = playing && step < last;
    }

    /// The same moment at another pace, in the first search that is still going. `None` once all are over.
    fn step_at(self, pace: Pace, event: &PlayerEvent) -> Option<usize> {
        let replay = event.replays.iter().find(|replay| self.step < replay.last_step(self.pace))?;
        Some(replay.step_at(pace, replay.position(self.pace, self.step)))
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

    fn replay_to(end: &str) -> Rc<Replay> {
        let prepared = prepared("hit", end, "hot dot dog lot log");
        Rc::new(Replay::new(Search::BreadthFirst, &prepared, prepared.breadth_first()))
    }

    fn after(mut playback: Playback, commands: &[Command]) -> Playback {
        for &command in commands {
            playback.apply(&PlayerEvent { command, replays: vec![replay_to("cog")] });
        }
        playback
    }

    fn playing(step: usize) -> Playback {
        Playback::playing(Pace::Level, step)
    }

    fn paused(step: usize) -> Playback {
        Playback::paused(Pace::Level, step)
    }

    #[test]
    fn controls_stay_within_the_search_and_keep_their_place() {
        assert_eq!(after(playing(2), &[Command::Tick { step: 2 }]), playing(3));
        assert_eq!(after(playing(3), &[Command::Tick { step: 3 }]), paused(END));
        assert_eq!(after(paused(END), &[Command::Previous]), paused(3));
        assert_eq!(after(paused(END), &[Command::Toggle]), playing(0));
        assert_eq!(after(playing(0), &[Command::Previous]), paused(0));
        assert_eq!(after(paused(3), &[Command::Pace(Pace::Node)]), Playback::paused(Pace::Node, 4));
        assert_eq!(after(paused(END), &[Command::StepByNode]), Playback::paused(Pace::Node, 0));
    }

    #[test]
    fn a_late_tick_undoes_nothing() {
        let tick = Command::Tick { step: 1 };
        assert_eq!(after(playing(1), &[Command::Seek(END), tick]), paused(END));
        assert_eq!(after(playing(1), &[Command::Pause, tick]), paused(1));
        assert_eq!(after(playing(1), &[Command::Restart, tick]), playing(0));
        assert_eq!(after(playing(1), &[tick, tick]), playing(2));
    }

    #[test]
    fn a_pause_that_comes_as_the_search_ends_does_not_start_it_again() {
        assert_eq!(after(playing(3), &[Command::Tick { step: 3 }, Command::Pause]), paused(END));
    }

    #[test]
    fn a_new_pace_follows_the_search_that_is_still_going() {
        let mut playback = paused(3);
        let replays = vec![replay_to("hot"), replay_to("cog")];
        playback.apply(&PlayerEvent { command: Command::Pace(Pace::Node), replays });
        assert_eq!(playback, Playback::paused(Pace::Node, 4));
    }
}
