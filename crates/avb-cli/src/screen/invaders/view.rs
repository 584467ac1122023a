//! One frame: the score above the field, the keys below it, and any words on top.

use avb_core::front::invaders::{Figure, InvadersGame, NIGHT, PlayState};
use avb_core::front::palette::{BEE, DANGER, FADED, FOOD, INK, PAPER};
use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Paragraph, Wrap};

use super::field::Field;
use super::keys::Keys;
use crate::screen::ColorDepth;
use crate::screen::paint::theme;

const PAGE: Style = theme::TEXT.bg(theme::color(INK));

/// Tells whether the game fits the terminal.
pub fn draw(frame: &mut Frame, invaders: &InvadersGame, keys: &Keys, colors: ColorDepth) -> bool {
    let whole = frame.area();
    frame.buffer_mut().set_style(whole, PAGE);
    let field = match Field::fit(invaders.game(), whole.inner(Margin::new(0, 1))) {
        Ok(field) => field,
        Err(least) => {
            let (columns, rows) = (least.width, least.height + 2);
            let quit = keys.name("Q");
            let text =
                format!("Paused. Enlarge the terminal to {columns}×{rows}, or press {quit}.");
            frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), whole);
            return false;
        }
    };
    let area = field.area;
    if colors <= ColorDepth::Ansi16 && area.x > 0 {
        // The field and its surround have one colour here, so the sides need marking.
        let sides = Block::new().borders(Borders::LEFT | Borders::RIGHT);
        frame.render_widget(sides, area.outer(Margin::new(1, 0)));
    }
    field.draw(frame.buffer_mut(), invaders, colors);

    // A narrow field lends its two lines the whole width.
    let strip = if area.width < 80 { whole } else { area };
    scores(frame, Rect { y: area.y - 1, height: 1, ..strip }.inner(Margin::new(1, 0)), invaders);
    let foot = Rect { y: area.bottom(), height: 1, ..strip };
    let top = Position::new(area.x + area.width / 2, area.y);
    if invaders.play_state() == PlayState::Running {
        frame.render_widget(hints(&keys.hints(), foot.width), foot);
        if let Some((points, x, y)) = invaders.bonus() {
            caption(frame, area, field.cell(x, y), format!("+{points}"));
        }
        if let Some(news) = invaders.announcement() {
            caption(frame, area, top, format!(" {} ", news.to_uppercase()));
        }
    } else {
        verdict(frame, invaders, keys);
    }
    if let Some(warning) = keys.warning() {
        caption(frame, area, top, format!(" {warning} "));
    }
    true
}

fn scores(frame: &mut Frame, row: Rect, invaders: &InvadersGame) {
    let spans = |Figure { name, value, is_record }, width: usize| {
        let value = format!("{value:<width$}").fg(if is_record { FOOD } else { PAPER });
        [format!("{name} ").fg(FADED), value.bold()]
    };
    let mut figures = invaders.figures();
    let mut right = Line::from_iter(figures.pop().into_iter().flat_map(|stage| spans(stage, 0)));
    let left = Line::from_iter(figures.into_iter().flat_map(|score| spans(score, 8)));
    let lives = format!("{:<4}", "♥".repeat(invaders.game().lives() as usize));
    right.extend(["   Lives ".fg(FADED), lives.fg(DANGER)]);
    frame.render_widget(left, row);
    frame.render_widget(right.right_aligned(), row);
}

/// As many of the hints as fit, from the first.
fn hints(hints: &[(&str, &str)], width: u16) -> Line<'static> {
    let mut line = Line::default().centered();
    for (key, effect) in hints {
        let (key, effect) = (format!(" {key} ").bold(), format!("{effect}  ").fg(FADED));
        if line.width() + key.width() + effect.width() <= usize::from(width) {
            line.extend([key, effect]);
        }
    }
    line
}

fn caption(frame: &mut Frame, field: Rect, middle: Position, text: String) {
    let text: Span = text.fg(BEE).bg(NIGHT).bold();
    let width = text.width() as u16;
    frame.render_widget(
        text,
        Rect::new(middle.x.saturating_sub(width / 2), middle.y, width, 1).clamp(field),
    );
}

fn verdict(frame: &mut Frame, invaders: &InvadersGame, keys: &Keys) {
    const WIDTH: u16 = 46;
    let game = invaders.game();
    let (heading, story) = invaders.verdict();
    let mut lines = vec![Line::default()];
    lines.extend(story.into_iter().map(Line::from));
    lines.push(Line::default());
    lines.push(match invaders.play_state() {
        PlayState::Paused => hints(&[("Enter", "resume"), (keys.name("N"), "new game")], WIDTH),
        _ => hints(&[("Enter", "play again")], WIDTH),
    });
    let other = format!("play {}", invaders.other_mode());
    lines.push(hints(&[(keys.name("M"), &other), (keys.name("Q"), "quit")], WIDTH));

    let height = Constraint::Length(lines.len() as u16 + 3);
    let area = frame.area().centered(Constraint::Length(WIDTH), height);
    let card = Block::bordered()
        .border_type(BorderType::Rounded)
        .style(PAGE)
        .title(Line::from(format!(" {heading} ").fg(BEE).bold()).centered())
        .title_bottom(Line::from(format!(" seed {} ", game.seed()).fg(FADED)).centered());
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).centered().block(card), area);
}
