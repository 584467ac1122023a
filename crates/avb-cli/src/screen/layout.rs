//! The layout that a game and a replay share: the board, the facts beside or above it, a message
//! and the keys.

use avb_core::Level;
use avb_core::front::title;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::board::Grid;
use super::facts::Facts;
use super::paint::theme;
use super::paint::{Canvas, Cut};

/// Under this size there is no sidebar.
const SIDEBAR_FROM: (u16, u16) = (64, 18);
const NARROWEST_SIDEBAR: u16 = 26;
/// From this width on, the facts fit one row, and so do six cards.
const WIDE: u16 = 110;

pub struct Layout {
    pub board: Rect,
    /// The room that is left beside the board, or under it if there is no sidebar.
    pub side: Rect,
    pub has_sidebar: bool,
    /// The rows that the facts leave free above the board.
    pub spare: Rect,
    pub message: Rect,
    pub keys: Rect,
}

impl Layout {
    /// Shares the screen out, and draws `facts`.
    pub fn draw(canvas: &mut Canvas, facts: Facts) -> Self {
        let (level, mut board) = (&facts.scene.level, canvas.area());
        let fits_sidebar = board.width >= SIDEBAR_FROM.0 && board.height >= SIDEBAR_FROM.1;
        let keys = board.cut_bottom(1);
        let message = board.cut_bottom(2).inner(Margin::new(1, 0));
        let (top, between, bottom) = bars(board, level);
        let Some(width) = sidebar_width(board, between, level).filter(|_| fits_sidebar) else {
            let mut spare = top.inner(Margin::new(1, 0));
            let lines = facts.in_rows(canvas, spare);
            canvas.lines(spare.cut_top(lines.len() as u16), lines);
            let side = bottom.inner(Margin::new(1, 0));
            return Self { board: between, side, has_sidebar: false, spare, message, keys };
        };
        let mut sidebar = board;
        board = sidebar.cut_left(board.width - width);
        canvas.fill(sidebar, theme::PANEL);
        if !canvas.has_shades() {
            let rule = Line::styled("│", canvas.faint());
            canvas.lines(Rect { width: 1, ..sidebar }, std::iter::repeat(rule));
        }
        let roomy = u16::from(sidebar.height >= 28);
        let mut side = sidebar.inner(Margin::new(1 + roomy, roomy));
        let lines = facts.in_column(canvas, side);
        let heading = [Line::styled(title(level), theme::TITLE), facts.note];
        canvas.lines(side.cut_top(2 + roomy), heading);
        canvas.lines(side.cut_top(lines.len() as u16 + roomy), lines);
        Self { board, side, has_sidebar: true, spare: Rect::ZERO, message, keys }
    }
}

/// A long message grows upwards from `room`, since it may be the only word of a failure.
pub fn say(canvas: &mut Canvas, room: Rect, lines: Vec<Line>) {
    let height = (lines.len().min(room.bottom().into()) as u16).max(room.height);
    let area = Rect { y: room.bottom() - height, height, ..room };
    canvas.fill(area.outer(Margin::new(1, 0)), theme::NIGHT);
    canvas.lines(area, lines);
}

/// The rows above the board, the board's, and those under it. The bars get what it leaves.
fn bars(mut room: Rect, level: &Level) -> (Rect, Rect, Rect) {
    let least = if room.width >= WIDE { 1 } else { 2 };
    let most = Rect { height: room.height.saturating_sub(least + 1), ..room };
    let spare = most.height.saturating_sub(Grid::height_in(most, level));
    let top = room.cut_top(least + spare.div_ceil(2).min(3 - least));
    let bottom = room.cut_bottom(1 + (spare / 2).min(1));
    (top, room, bottom)
}

/// `None` if the insects of a wide map would be larger in `between` the bars.
fn sidebar_width(room: Rect, between: Rect, level: &Level) -> Option<u16> {
    let usual = (room.width * 3 / 10).clamp(NARROWEST_SIDEBAR, 46);
    let beside = |width| Rect { width: room.width.saturating_sub(width), ..room };
    let wanted = Grid::picture_in(between, level);
    let suits = |&width: &u16| Grid::picture_in(beside(width), level) >= wanted;
    match level.cols() > level.rows() {
        true => (NARROWEST_SIDEBAR..=usual).rev().find(suits),
        false => Some(usual),
    }
}
