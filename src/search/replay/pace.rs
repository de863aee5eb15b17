//! Turns presses of Next into positions in a trace, and back.

use super::Replay;

/// What one press of Next does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Level,
    Node,
}

impl Replay {
    pub fn last_position(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn last_step(&self, pace: Pace) -> usize {
        match pace {
            Pace::Level => self.trace.level_ends.len(),
            Pace::Node => self.last_position(),
        }
    }

    /// The position after `step` presses of Next, or the last one.
    pub fn position(&self, pace: Pace, step: usize) -> usize {
        let step = step.min(self.last_step(pace));
        match pace {
            Pace::Level if step == 0 => 0,
            Pace::Level => self.trace.level_ends[step - 1] as usize,
            Pace::Node => step,
        }
    }

    /// The last step at this pace that is not past `position`.
    pub fn step_at(&self, pace: Pace, position: usize) -> usize {
        match pace {
            Pace::Level => self.trace.level_ends.partition_point(|&end| end as usize <= position),
            Pace::Node => position,
        }
    }
}
