//! A review as lines of text: a graph that runs down the page, and the costliest turns.

use avb_core::Session;
use avb_core::bot::{Estimate, Luck, TurnReview};
use avb_core::chat::words::guide;
use avb_core::front::pages::review::{Finding, ReviewPage};
use avb_core::text::percent;

use super::style::{BAD, COOL, FAINT, GOOD, PEN, STRONG, WARM, paint, wrapped};

const BAR: f64 = 30.0;

pub fn review(page: &ReviewPage, session: &Session, file: Option<&str>) -> String {
    let mut lines = vec![guide::title(PEN, session), String::new()];
    let review = page.review();
    let finding = match page.finding() {
        Finding::Hopeless(why) => Some(paint(WARM, wrapped(&why, ""))),
        Finding::Blameless(words) => Some(words.to_owned()),
        Finding::Working(..) | Finding::Costly(_) => None,
    };
    if review.turns().is_empty() {
        lines.extend(finding);
        return lines.join("\n");
    }
    lines.push(
        "The chance of winning before your placements, after them, and after the dice:\n".into(),
    );
    lines.push(paint(STRONG, "Turn  Before  Placed    Dice"));
    lines.extend(review.turns().iter().map(row));
    lines.push(String::new());
    let costliest = review.costliest();
    lines.extend(finding.map(|finding| finding + "\n"));
    for turn in &costliest {
        lines.push(paint(BAD, format!("Turn {}", turn.turn)));
        lines.push(wrapped(&turn.comment(session.level()).join(" "), "  ") + "\n");
    }
    lines.push(wrapped(review.caveat(), ""));
    let turn = costliest.first().copied().unwrap_or(&review.turns()[0]).turn;
    let again = |file| {
        format!("Take the game up again from any turn: avb --load {file} --from-turn {turn}")
    };
    lines.extend(file.map(again));
    lines.join("\n")
}

fn row(turn: &TurnReview) -> String {
    let estimates = [turn.before, turn.after_placing, turn.after_dice];
    let chances = estimates.map(|estimate| estimate.chance());
    let [before, placed, dice] = chances.map(percent);
    let filled = (chances[2] * BAR).round() as usize;
    let bar = paint(COOL, "#".repeat(filled)) + &paint(FAINT, ".".repeat(BAR as usize - filled));
    let luck = turn.luck.map(|luck| match luck {
        Luck::Good => paint(GOOD, "good luck"),
        Luck::Bad => paint(WARM, "bad luck"),
    });
    let mistake = turn.mistake.then(|| paint(BAD, "mistake"));
    let partial = estimates.iter().any(Estimate::is_partial).then(|| paint(FAINT, "partial"));
    let marks: Vec<_> = [mistake, luck, partial].into_iter().flatten().collect();
    let row =
        format!("{:>4} {before:>7} {placed:>7} {dice:>7}  {bar} {}", turn.turn, marks.join(", "));
    row.trim_end().to_owned()
}
