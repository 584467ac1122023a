//! The saved games and runs: those to continue, and those that ended, to look back on.

use avb_core::front::{Fate, Profile, SavedEntry, SavesAction, SavesPage, Shelf, Way};

use super::{Go, Screen};
use crate::IN_BROWSER;
use crate::art::Sprite;
use crate::paint::theme;
use crate::ui::view::*;
use crate::ui::{Errand, KeyCode, Ui};

/// The label of a button that puts all progress in a file.
pub const EXPORT: &str = if IN_BROWSER { "Download all" } else { "Export all" };
const DOWNLOAD: &str = if IN_BROWSER { "Download this game" } else { "Save this game as a file" };
/// A row has room for so many of a game's ways. The others are offered within the game.
const WAYS_SHOWN: usize = 2;

enum Action<'a> {
    Page(SavesAction),
    Take(&'a SavedEntry, Way),
    Download(&'a SavedEntry),
    Open,
    Export,
}

impl Screen for SavesPage {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let shelf = self.shelf();
        let choose =
            |it: Shelf| tab(it.label(), it == shelf, SavesAction::Show(it)).autofocus(it == shelf);
        let list = column(self.entries().iter().enumerate().map(entry)).id(shelf.label()).with([
            text(shelf.when_empty()).centred().when(self.entries().is_empty()),
            button("Show more", Action::Page(SavesAction::More)).when(self.has_more()),
        ]);
        let page = Page::new("Saved games", list).wide().tall().dialog(self.doomed().map(question));
        let page = page.header(buttons(Shelf::ALL.map(choose)).map(Action::Page)).footer([
            button("Open a file", Action::Open).tip("A saved game, a level, or all progress"),
            button(EXPORT, Action::Export).tip("Every game, record and setting, in one file"),
        ]);
        match page.show(ui) {
            Reply::Back => return Go::Back,
            Reply::Act(Action::Take(saved, way)) => return saved.take(way, profile),
            Reply::Act(Action::Page(action)) => self.act(action, profile),
            Reply::Act(Action::Download(saved)) => {
                saved.file(profile).into_iter().for_each(|file| ui.ask(Errand::Save(file)));
            }
            Reply::Act(Action::Open) => ui.ask(Errand::Open),
            Reply::Act(Action::Export) => ui.ask(Errand::Save(profile.export())),
            Reply::Nothing => {}
        }
        Go::Stay
    }

    fn resume(&mut self, profile: &mut Profile) {
        self.act(SavesAction::Refresh, profile);
    }
}

fn entry((index, saved): (usize, &SavedEntry)) -> Node<'_, Action<'_>> {
    let way = |(nth, &way): (usize, &Way)| {
        let button = button(way.label(), Action::Take(saved, way));
        if nth == 0 { button.primary() } else { button }
    };
    let delete = tool(Sprite::BIN, "Delete", Action::Page(SavesAction::AskToDelete(index)));
    let tools = [
        tool(Sprite::DOWNLOAD, DOWNLOAD, Action::Download(saved)),
        delete.when(saved.can_be_deleted()),
    ];
    let ways = buttons(saved.ways().iter().take(WAYS_SHOWN).enumerate().map(way)).with(tools);
    well([row([describe(saved).share(9), ways].map(|half| half.least(Span::Column)))])
        .id(saved.id())
}

fn describe<'a, A: 'a>(saved: &SavedEntry) -> Node<'a, A> {
    let picture = match saved.fate {
        Fate::Unfinished => Sprite::HIVE,
        Fate::Won => Sprite::QUEEN,
        Fate::Lost | Fate::Abandoned => Sprite::DEAD_QUEEN,
    };
    let words = column([heading(saved.caption())]).with(saved.details().into_iter().map(aside));
    strip([sprite(picture, Span::Thumb), words.gap(Gap::None).grow()])
}

/// Keep has the focus, so that a second Enter is harmless.
fn question(saved: &SavedEntry) -> Dialog<'_, Action<'_>> {
    let keep = button("Keep", SavesAction::Keep).primary().key(KeyCode::Escape);
    let red = theme::mix(theme::DANGER, theme::PAPER, 0.4);
    let answers = [keep, button("Delete", SavesAction::Delete).color(red)];
    let body = column([heading(SavedEntry::DELETION).centred(), well([describe(saved)])]);
    Dialog::new("Delete", body, answers.map(|answer| answer.map(Action::Page)))
}
