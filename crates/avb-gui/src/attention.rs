//! Whether the player is there, which decides whether the window moves or rests.

use crate::ui::Input;

/// Seconds from the last input until the window is at rest.
const PATIENCE: f32 = 115.0;
/// The same while another window has the focus, and after an animation.
const GLANCE: f32 = 1.0;
/// One input is likely to be followed by more, so for this long the frames come at full pace.
const ALERT: f32 = 0.1;

pub struct Attention {
    focused: bool,
    awake_for: f32,
    alert_for: f32,
}

impl Attention {
    pub fn new() -> Self {
        Self { focused: true, awake_for: PATIENCE, alert_for: 0.0 }
    }

    pub fn follow(&mut self, input: Input) {
        match input {
            Input::FocusLost => self.focused = false,
            Input::FocusGained | Input::Press(_) | Input::Key { .. } => self.focused = true,
            _ => {}
        }
        (self.awake_for, self.alert_for) = (if self.focused { PATIENCE } else { GLANCE }, ALERT);
    }

    /// Something is moving, and all else should not stand still around it.
    pub fn stir(&mut self) {
        self.awake_for = self.awake_for.max(GLANCE);
    }

    pub fn pass(&mut self, seconds: f32) {
        self.awake_for = (self.awake_for - seconds).max(0.0);
        self.alert_for = (self.alert_for - seconds).max(0.0);
    }

    /// The speed of idle motion: 1, until it winds down to 0 in its last second.
    pub fn liveliness(&self) -> f32 {
        self.awake_for.min(1.0)
    }

    pub fn is_alert(&self) -> bool {
        self.alert_for > 0.0
    }
}
