//! The layout that a game and a replay share: the board, the numbers beside it, a message and the
//! keys.

use avb_core::front::palette::{DANGER, FOOD, HIVE, QUEEN};
use avb_core::front::title;
use avb_core::text::{counted, waking, with_commas};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::board::Scene;
use super::paint::theme::{self, ink};
use super::paint::{Canvas, Cut, gauge};

/// Under this size there is no sidebar.
const SIDEBAR_FROM: (u16, u16) = (64, 18);

pub struct Layout {
    pub board: Rect,
    /// The room that is left beside the board. It is a single row under it in a small terminal.
    pub side: Rect,
    pub message: Rect,
    pub keys: Rect,
}

impl Layout {
    /// Shares the screen out, and draws the numbers of `scene`. `note` goes under the level's name.
    pub fn draw(canvas: &mut Canvas, scene: &Scene, note: Line) -> Self {
        let mut board = canvas.area();
        let has_sidebar = board.width >= SIDEBAR_FROM.0 && board.height >= SIDEBAR_FROM.1;
        let keys = board.cut_bottom(1);
        let message = board.cut_bottom(2).inner(Margin::new(1, 0));
        if !has_sidebar {
            canvas.line(board.cut_top(1).inner(Margin::new(1, 0)), summary(scene));
            let side = board.cut_bottom(1).inner(Margin::new(1, 0));
            return Self { board, side, message, keys };
        }
        let mut sidebar = board;
        let sidebar_width = (board.width * 3 / 10).clamp(26, 46);
        board = sidebar.cut_left(board.width - sidebar_width);
        canvas.fill(sidebar, theme::PANEL);
        if !canvas.has_shades() {
            let rule = Line::styled("│", canvas.faint());
            canvas.lines(Rect { width: 1, ..sidebar }, std::iter::repeat(rule));
        }
        let roomy = u16::from(sidebar.height >= 28);
        let mut side = sidebar.inner(Margin::new(1 + roomy, roomy));
        let lines = numbers(canvas, scene, side.width);
        canvas.lines(
            side.cut_top(2 + roomy),
            [Line::styled(title(&scene.level), theme::TITLE), note],
        );
        canvas.lines(side.cut_top(lines.len() as u16 + roomy), lines);
        Self { board, side, message, keys }
    }

    /// A long message grows upwards over the board, since it may be the only word of a failure.
    pub fn say(&self, canvas: &mut Canvas, lines: Vec<Line>) {
        let height =
            (lines.len().min(self.message.bottom().into()) as u16).max(self.message.height);
        let area = Rect { y: self.message.bottom() - height, height, ..self.message };
        canvas.fill(area.outer(Margin::new(1, 0)), theme::NIGHT);
        canvas.lines(area, lines);
    }
}

fn numbers(canvas: &Canvas, scene: &Scene, width: u16) -> Vec<Line<'static>> {
    let row = |name: &str, values: Vec<Span<'static>>| {
        Line::from_iter([Span::styled(format!("{name:7}"), theme::SOFT)].into_iter().chain(values))
    };
    let room = width - 7;
    let (left, out) = (scene.bees_in_hive, scene.bees_out);
    let count = Span::raw(format!(" {}", with_commas(left.into())));
    let bar_width = room.saturating_sub(1 + with_commas(scene.level.bees().into()).len() as u16);
    let bar =
        gauge(f64::from(left) / f64::from(scene.level.bees()), bar_width, HIVE, canvas.faint());
    let queen = |&alive| {
        if alive { Span::styled("♛ ", ink(QUEEN)) } else { Span::styled("✗ ", ink(DANGER)) }
    };
    let queens = match scene.queens.len() * 2 <= room.into() {
        true => scene.queens.iter().map(queen).collect(),
        false => {
            vec![Span::styled(format!("{} of {}", alive(scene), scene.queens.len()), ink(QUEEN))]
        }
    };
    let food = Span::styled(with_commas(scene.food.into()), ink(FOOD).bold());
    let income = Span::styled(format!("  +{} a turn", scene.income()), theme::SOFT);
    let out = Span::styled(format!("  {} out", counted(out, "bee")), theme::SOFT);
    let hive = match waking(&scene.level, scene.turn) {
        Some(waking) => vec![Span::styled(waking, ink(HIVE))],
        None => bar.into_iter().chain([count]).collect(),
    };
    vec![
        row("Turn", vec![Span::styled(scene.shown_turn().to_string(), theme::TEXT.bold()), out]),
        row("Food", vec![food, income]),
        row("Queens", queens),
        row("Hive", hive),
    ]
}

fn summary(scene: &Scene) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("Turn {}", scene.shown_turn()), theme::TEXT.bold()),
        Span::styled(format!("  Food {}+{}", scene.food, scene.income()), ink(FOOD)),
        Span::styled(format!("  ♛ {}/{}", alive(scene), scene.queens.len()), ink(QUEEN)),
        Span::styled(format!("  Hive {}", scene.bees_in_hive), ink(HIVE)),
    ])
}

fn alive(scene: &Scene) -> usize {
    scene.queens.iter().filter(|&&alive| alive).count()
}
