//! The story of the recent turns, the latest first.

use std::collections::VecDeque;

use avb_core::text::narrate;
use avb_core::{Board, Event, Replay};
use ratatui::layout::Rect;

use super::paint::{Canvas, Cut, theme, wrap};

/// More than any sidebar shows.
const TURNS_KEPT: u32 = 12;

#[derive(Debug, Default)]
pub struct Log {
    turns: VecDeque<(u32, String)>,
}

impl Log {
    /// The log as it stood at the cursor of `replay`.
    pub fn up_to(mut replay: Replay, position: usize) -> Self {
        let mut log = Self::default();
        replay.seek(position);
        replay.seek_turn(replay.board().turn().saturating_sub(TURNS_KEPT));
        while replay.position() < position
            && let turn = replay.board().turn()
            && let Some(events) = replay.forward()
        {
            log.note(turn, &events, replay.board());
        }
        log
    }

    /// Adds `events` of `turn`, which have just left `board`, if they ended it.
    pub fn note(&mut self, turn: u32, events: &[Event], board: &Board) {
        if board.turn() > turn {
            self.turns.push_front((turn, narrate(events, board.level()).join(" ")));
            self.turns.truncate(TURNS_KEPT as usize);
        }
    }

    /// The story of the turn before `turn`.
    pub fn before(&self, turn: u32) -> Option<&str> {
        self.turns.front().filter(|(told, _)| told + 1 == turn).map(|(_, story)| &**story)
    }

    /// Leaves out `turn` itself, which may still be on show.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, turn: u32) {
        let roomy = area.height > 12;
        let earlier = self.turns.iter().filter(|(told, _)| *told < turn);
        for (age, (told, story)) in earlier.enumerate() {
            let style = if age == 0 { theme::TEXT } else { canvas.faint() };
            let lines = wrap(story, area.width, style);
            if area.height < if age == 0 { 2 } else { 3 } {
                break;
            }
            canvas.heading(area.cut_top(1), &format!("In turn {told}"));
            canvas.prose(area.cut_top(lines.len() as u16), lines);
            area.cut_top(u16::from(roomy));
        }
    }
}
