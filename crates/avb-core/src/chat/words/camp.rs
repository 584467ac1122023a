//! An expedition between its battles: the numbered choices, and at the end its story.

use super::{Words, guide};
use crate::campaign::{Access, Expedition, OfferKind, Phase};
use crate::chat::Ink::{Bad, Cool, Good, Strong, Warm};
use crate::chat::{Context, Pen, Voice};
use crate::front::Camp;
use crate::front::pages::camp::{Stock, Ware, pluses};
use crate::front::pages::scouting;
use crate::text::prose;
use crate::words::list;
use crate::{Board, Place, Species};

const INDENT: &str = "     ";

/// What there is to choose in `context`, or how its run has ended.
pub fn page(words: Words, context: &Context) -> String {
    let pen = words.pen;
    let (head, choices): (_, Vec<_>) = match context {
        Context::Game(_) => return String::new(),
        Context::Camp(camp) if camp.run().is_over() => return farewell(pen, camp),
        Context::Camp(camp) => {
            let head = head(pen, camp.heading(), &camp.line(), camp.remark());
            let choices = (1..).zip(camp.wares()).map(|(number, it)| ware(words, number, it));
            let head = [head, standing(pen, camp.run()), paths(pen, camp.run())].concat();
            (head, choices.collect())
        }
        Context::Lobby(lobby) => {
            let choices = (1..).zip(&lobby.entries).map(|(number, entry)| {
                choice(pen, number, &entry.title, entry.label(), &[&entry.line, &entry.detail])
            });
            (head(pen, lobby.heading, lobby.line, lobby.remark.clone()), choices.collect())
        }
    };
    let [pick, help, quit] = ["pick 1", "help", "quit"].map(|word| pen.paint(Strong, word));
    let (head, choices) = (head.join("\n"), choices.join("\n"));
    format!("{head}\n{choices}\n\nType {pick} or another number, {help} or {quit}.")
}

/// The commands, the cards, and the page again.
pub fn help(words: Words, context: &Context) -> String {
    let hand = context.run().into_iter().flat_map(Expedition::hand);
    let hand = Vec::from_iter(hand.map(|(ant, _)| ant));
    let mut cards = if hand.is_empty() { String::new() } else { words.almanac(&hand) };
    let traits = hand.iter().flat_map(|ant| ant.traits().iter().copied());
    for gift in traits.chain(context.run().into_iter().flat_map(Expedition::gifts)) {
        cards +=
            &(words.pen.wrapped(&format!("{}: {}", gift.name(), gift.description()), "") + "\n");
    }
    format!("{}\n{cards}\n{}", guide::table(words.pen, &guide::CHOOSING), page(words, context))
}

fn head(pen: Pen, heading: &str, line: &str, remark: Option<String>) -> Vec<String> {
    let remark = remark.map(|remark| pen.wrapped(&remark, ""));
    [pen.paint(Warm, heading), pen.wrapped(line, "")].into_iter().chain(remark).collect()
}

fn standing(pen: Pen, run: &Expedition) -> Vec<String> {
    let alive = run.queens().iter().filter(|&&alive| alive).count();
    let card = |(ant, upgrades): (Species, u32)| {
        let traits = String::from_iter(ant.traits().iter().map(|gift| format!("{} ", gift.key())));
        format!("{traits}{}{}", ant.key(), pluses(upgrades))
    };
    let hand = Vec::from_iter(run.hand().into_iter().map(card)).join(", ");
    let (queens, nectar) = (run.queens().len(), run.nectar());
    let mut lines = vec![format!("Queens: {alive} of {queens}. Nectar: {nectar}. Cards: {hand}.")];
    let gifts = Vec::from_iter(run.gifts().into_iter().map(|gift| gift.name()));
    lines.extend((!gifts.is_empty()).then(|| format!("Gifts: {}.", gifts.join(", "))));
    if run.battles().is_empty() {
        lines.push(format!("{}, seed {}, rank {}.", run.colony().name(), run.seed(), run.rank()));
        lines.extend(run.gifts().iter().map(|rule| rule.description()));
        lines.extend_from_slice(run.handicaps());
    }
    lines.iter().map(|line| pen.paint(Cool, pen.wrapped(line, ""))).collect()
}

/// Where each route leads on to, as far as the region's boss.
fn paths(pen: Pen, run: &Expedition) -> Vec<String> {
    let (map, mut lines) = (run.map(), Vec::new());
    for pair in map.windows(2).filter(|pair| pair[1].iter().all(|site| site.boss.is_none())) {
        for site in &pair[0] {
            let Access::Open(index) = site.access else { continue };
            let next =
                list(site.next.iter().map(|&it| format!("a {}", pair[1][it].summary())), "or");
            lines.push(format!("Choice {} leads on to {next}.", index + 1));
        }
    }
    let ahead = map.iter().flatten().filter(|site| site.access == Access::Ahead);
    let boss =
        ahead.filter_map(|site| site.boss.as_ref()).next().filter(|_| run.phase() == Phase::Route);
    lines
        .extend(boss.map(|it| format!("At the region's end: {}. {}", it.name(), it.description())));
    lines.iter().map(|line| pen.wrapped(line, "")).collect()
}

fn choice(pen: Pen, number: usize, title: &str, label: &str, sentences: &[&str]) -> String {
    let title = pen.paint(Strong, format!("{number:>3}. {title}"));
    let sentences = sentences.iter().filter(|line| !line.is_empty());
    let lines = sentences.map(|line| format!("\n{}", pen.wrapped(line, INDENT)));
    format!("\n{title} ({}){}", label.to_lowercase(), String::from_iter(lines))
}

fn ware(Words { voice, pen }: Words, number: usize, Ware { offer, stock }: Ware) -> String {
    let label = match (offer.kind(), offer.price, offer.nectar) {
        _ if stock == Stock::Gone => return choice(pen, number, &offer.title, "gone", &[]),
        (_, price, _) if stock == Stock::TooDear => format!("too dear, at {price} nectar"),
        (OfferKind::GiveUp, _, paid @ 1..) => format!("Sell for {paid} nectar"),
        (kind, 0, _) => kind.label().to_owned(),
        (kind, price, _) => format!("{}, for {price} nectar", kind.label()),
    };
    let opening = offer.board.as_ref().map_or("", |board| board.level().description());
    let sentences = [&*offer.line, opening, &offer.warning, &offer.goal, &offer.detail];
    let words = choice(pen, number, &offer.title, &label, &sentences);
    let Some(board) = &offer.board else { return words };
    let ground = match voice {
        Voice::Grid | Voice::Json => map(board),
        Voice::Prose => pen.wrapped(&prose::ground(board).join(" "), INDENT),
    };
    format!("{words}\n{ground}\n{}", pen.wrapped(&scouting::waves_told(board).join(" "), INDENT))
}

/// The ground as a level file draws it, with the ants, and the hives' exits in brackets as a game has them.
fn map(board: &Board) -> String {
    let symbol = |place| match board.ant_at(place) {
        Some(ant) => board.level()[ant.species()].letter(),
        None => board.ground(place).symbol(),
    };
    let cell = |place| match symbol(place) {
        ground if board.is_exit(place) => format!("[{ground}]"),
        ground => format!(" {ground} "),
    };
    let letters = (0..board.cols()).map(|col| format!("  {}", Place::new(0, col).letter()));
    let rows = (0..board.rows()).map(|row| {
        let queen = if board.is_queen_alive(row) { 'Q' } else { 'x' };
        let cells = String::from_iter((0..board.cols()).map(|col| cell(Place::new(row, col))));
        format!("\n{INDENT}{} {queen} {}", row + 1, cells.trim_end())
    });
    format!("{INDENT}   {}{}", String::from_iter(letters), String::from_iter(rows))
}

fn farewell(pen: Pen, camp: &Camp) -> String {
    let run = camp.run();
    let ink = match run.phase() {
        Phase::Won => Good,
        Phase::Lost => Bad,
        _ => Warm,
    };
    let heading = pen.paint(ink, camp.heading());
    let said = [camp.line()].into_iter().chain(run.story()).chain(camp.remark());
    let mut parts =
        Vec::from_iter([heading].into_iter().chain(said.map(|text| pen.wrapped(&text, ""))));
    let look_back = "Look back at a battle: avb review --battle N, or avb replay --battle N";
    parts.extend((camp.is_saved() && camp.fought().count() > 0).then(|| look_back.to_owned()));
    parts.extend(run.share().map(|share| format!("To share:\n\n{share}")));
    parts.join("\n\n")
}
