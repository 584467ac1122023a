//! Where the panels go around a board. A page fills them in once, and only here does their order
//! depend on the shape of the window.

use crate::art::Sprite;
use crate::paint::{Form, RectExt};
use crate::ui::Ui;
use crate::ui::view::*;

/// The food, the turn and the queens.
pub type Counters<'a, A> = [Node<'a, A>; 3];

/// What lies beside the board, or under it where the window is tall.
pub enum Beside<'a, A> {
    /// The cards, and the gifts.
    Hand(Node<'a, A>, Node<'a, A>),
    /// A sheet to read.
    Notes(Node<'a, A>),
}

pub struct Frame<'a, A> {
    pub board: Node<'a, A>,
    pub beside: Beside<'a, A>,
    pub counters: Option<Counters<'a, A>>,
    /// What the hive has in store.
    pub hive: Vec<Node<'a, A>>,
    /// Tools that are out of the way.
    pub corner: Vec<Node<'a, A>>,
    /// Rows under the board.
    pub under: Vec<Node<'a, A>>,
    pub tools: Vec<Node<'a, A>>,
    /// The button that moves the game on.
    pub main: Option<Node<'a, A>>,
}

impl<'a, A: 'a> Frame<'a, A> {
    pub fn new(board: Node<'a, A>, beside: Beside<'a, A>) -> Self {
        let (hive, corner, under, tools) = Default::default();
        Self { board, beside, counters: None, hive, corner, under, tools, main: None }
    }

    pub fn show(self, ui: &mut Ui) -> Option<A> {
        let (window, gap) = (ui.bounds(), ui.sizes.gap());
        let (tree, widest) = match ui.form() {
            // On a very wide window everything stays together, in the middle.
            Form::Desktop => (self.on_a_desktop(), window.h * 2.0),
            Form::Upright => (self.upright(), window.w),
            Form::Sideways => (self.sideways(), window.w),
        };
        let room = window.centred(window.w.min(widest), window.h).inset(gap / 1.5, gap / 2.0);
        ui.sized(ui.sizes.of_bars(), |ui| ui.show_in(room, tree))
    }

    fn on_a_desktop(self) -> Node<'a, A> {
        // A row that a page lacks is left blank, so that the board keeps still from page to page.
        let blank = || column([]).height(Span::Target);
        let [larder, turn, queens] = split_up(self.counters);
        let header = row(turn).with(queens).with([spacer()]).with(self.hive).with(self.corner);
        let side = match self.beside {
            Beside::Hand(cards, gifts) => vec![gifts, cards],
            Beside::Notes(notes) => vec![notes.grow()],
        };
        let has_bar = self.main.is_some();
        let blanks =
            if has_bar || !self.under.is_empty() { vec![] } else { vec![blank(), blank()] };
        let main = self.main.map(|main| main.width(Span::Card));
        let bar = line(self.tools).with([spacer()]).with(main).when(has_bar);
        let header = header.gap(Gap::Small).stretched().height(Span::Target);
        let middle = rows([header, self.board]).with(self.under).with(blanks).with([bar]);
        let side = rows(larder.map(|it| it.height(Span::Target))).with(side);
        strip([side.width(Span::Sidebar), middle.grow()]).stretched()
    }

    fn upright(self) -> Node<'a, A> {
        let [larder, turn, queens] = split_up(self.counters);
        let header =
            larder.into_iter().chain(turn.map(Node::grow)).chain(queens).chain(self.corner);
        let middle = match self.beside {
            Beside::Hand(cards, gifts) => {
                let hand = rows([cards, gifts]).width(Span::Packet);
                vec![strip([self.board, hand]).gap(Gap::Small).stretched().grow()]
            }
            Beside::Notes(notes) => vec![self.board.share(4), notes],
        };
        rows(lines([header.collect(), self.hive])).with(middle).with(self.under).with(lines([self
            .tools
            .into_iter()
            .chain(self.main.map(Node::grow))
            .collect()]))
    }

    fn sideways(self) -> Node<'a, A> {
        let [larder, turn, queens] = split_up(self.counters);
        let (hive, main) = (self.hive, self.main);
        let panes = match self.beside {
            Beside::Hand(cards, gifts) => {
                let header = turn.into_iter().chain(queens).chain(hive);
                let tools = rows([line(self.corner), gifts, spacer(), line(self.tools)]);
                vec![
                    rows(larder).with([cards]).width(Span::Pair),
                    rows([line(header), self.board]).with(self.under).grow(),
                    rows([bounded(tools)])
                        .with(main.map(|it| it.height(Span::Portrait)))
                        .width(Span::Pair),
                ]
            }
            Beside::Notes(notes) => {
                let counters = larder.into_iter().chain(turn.map(Node::grow)).chain(queens);
                let bar = self.tools.into_iter().chain(main.map(Node::grow));
                let middle = rows(lines([hive])).with([self.board]).with(self.under);
                vec![
                    rows(lines([counters.collect()])).with([notes.grow()]).width(Span::Sidebar),
                    middle.with(lines([bar.collect()])).grow(),
                ]
            }
        };
        strip(panes).gap(Gap::Small).stretched()
    }
}

fn split_up<'a, A>(counters: Option<Counters<'a, A>>) -> [Option<Node<'a, A>>; 3] {
    counters.map_or([None, None, None], |counters| counters.map(Some))
}

fn rows<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    column(children).gap(Gap::Fine)
}

fn line<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    row(children).gap(Gap::Small).stretched()
}

/// Those that have anything in them.
fn lines<'a, A: 'a, const COUNT: usize>(lines: [Vec<Node<'a, A>>; COUNT]) -> impl Nodes<'a, A> {
    lines.into_iter().filter(|it| !it.is_empty()).map(line)
}

/// How much a newcomer needs the word on a button.
#[derive(Clone, Copy)]
pub enum Need {
    /// It comes and goes, so its icon is never learnt.
    Always,
    Great,
    Small,
    /// It gives its word up to make room in a full bar.
    Least,
}

/// A button of the bar, with its `word` where there is room. It has a key, and so takes no focus.
pub fn command<'a, A: 'a>(
    ui: &Ui,
    icon: Sprite,
    (word, need): (&str, Need),
    action: A,
) -> Node<'a, A> {
    let sizes = ui.sizes.of_bars();
    let least = match need {
        Need::Always if !sizes.is_enlarged() && !sizes.is_roomy() => {
            return button(word, action).width(Span::Label).unfocusable();
        }
        Need::Always => sizes.span(Span::Column),
        Need::Great => sizes.span(Span::Wide),
        Need::Small => sizes.span(Span::Wide) + sizes.span(Span::Card),
        Need::Least => sizes.span(Span::Wide) + 2.0 * sizes.span(Span::Card),
    };
    let has_word = ui.sizes.is_roomy() && ui.bounds().w >= least;
    if has_word { button(word, action).icon(icon) } else { tool(icon, word, action) }.unfocusable()
}

/// A sheet of paper for [`Beside::Notes`].
pub fn notes<'a, A: 'a>(contents: impl Nodes<'a, A>) -> Node<'a, A> {
    panel([in_full(column(contents).gap(Gap::Small))]).height(Span::Picture).grow()
}
