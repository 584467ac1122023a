//! Spaces out the frames of a window that waits for the player, where each one is costly.

use std::time::Duration;

/// The share of a core that idle motion may take.
const SHARE: f32 = 0.21;
/// Ten frames a second, below which a wing would no longer seem to beat.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// How much the latest frame counts. Little, so that one costly frame makes no stutter.
const WEIGHT: f32 = 0.1;

#[derive(Default)]
pub struct Thrift {
    /// The program's processor time at the last frame.
    used: Option<Duration>,
    /// What a frame has cost of late, in seconds.
    cost: f32,
}

impl Thrift {
    /// Call it at each frame, with the program's processor time if the system tells it.
    pub fn count(&mut self, used: Option<Duration>) {
        if let (Some(before), Some(now)) = (std::mem::replace(&mut self.used, used), used) {
            let latest = now.saturating_sub(before).min(LONGEST_FRAME / 2).as_secs_f32();
            self.cost += WEIGHT * (latest - self.cost);
        }
    }

    /// How long a frame should last that could be as short as `wanted`.
    pub fn stretch(&self, wanted: Duration) -> Duration {
        Duration::from_secs_f32(self.cost / SHARE).min(LONGEST_FRAME).max(wanted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds that a frame of 33 lasts, after frames of these costs.
    fn after(costs: impl IntoIterator<Item = u64>) -> u128 {
        let (mut thrift, mut used) = (Thrift::default(), Duration::from_secs(5));
        for cost in costs {
            used += Duration::from_millis(cost);
            thrift.count(Some(used));
        }
        thrift.stretch(Duration::from_millis(33)).as_millis()
    }

    #[test]
    fn only_costly_frames_are_spaced_out_and_never_to_a_standstill() {
        assert_eq!([after([2; 100]), after([10; 100]), after([500; 100])], [33, 47, 100]);
        assert_eq!(after([2; 100].into_iter().chain([500])), 33, "one hitch");
        assert_eq!(after([30; 100].into_iter().chain([2; 40])), 33, "a cheaper page");
    }
}
