//! Saving the level, giving it away, and the lists of drafts and levels.

use avb_core::Level;
use avb_core::front::editor::{Listed, Own};
use avb_core::front::pages::workshop::{Action, FileAction, Question, WorkshopPage};

use super::form::MOST_TYPED;
use super::{View, map};
use crate::IN_BROWSER;
use crate::art::Sprite;
use crate::grid::{Flight, Grid};
use crate::ui::KeyCode;
use crate::ui::view::*;

pub fn tab(page: &WorkshopPage) -> View<'_> {
    let files = page.files();
    let if_sound = |label, action| button(label, action).enabled(page.is_sound());
    let giving = [
        if_sound("Save", FileAction::Save).primary(),
        button(if IN_BROWSER { "Download" } else { "Export" }, FileAction::Export)
            .enabled(page.can_export()),
        if_sound("Share", FileAction::Share),
    ];
    let opening = [
        button("New level", FileAction::New),
        button("Open a level", FileAction::Browse),
        button("Open a file", FileAction::ChooseFile),
    ];
    let list = |name, rows: Vec<_>, if_none| {
        let top = [heading(name), aside(if_none).when(rows.is_empty())];
        column(top).with(rows).gap(Gap::Small).least(Span::Column)
    };
    let drafts = files.drafts.iter().map(|(it, is_open)| draft(page, it, *is_open)).collect();
    let own = files.own.iter().map(own).collect();
    scroll([
        text(&files.remark).centred(),
        row([buttons(giving), buttons(opening)].map(|it| it.least(Span::Column))),
        row([
            list("Drafts", drafts, "Each level that you work on is kept here."),
            list("Your levels", own, "Those that you save or import are kept here."),
        ])
        .gap(Gap::Large)
        .stretched(),
    ])
    .map(Action::File)
}

fn draft<'a>(page: &'a WorkshopPage, listed: &'a Listed, is_open: bool) -> Node<'a, FileAction> {
    let draft = &listed.draft;
    let board = picture(move |ui, room| {
        let grid = Grid::fit(room, draft.rows(), draft.cols(), Flight::Leftwards);
        map::paint(ui, &grid, draft, page.roster());
    });
    let words = column([heading(listed.name()), aside(listed.details())]).gap(Gap::None).grow();
    let face = card([strip([board.square(Span::Portrait), words])]).selected(is_open);
    let delete = FileAction::Ask(Question::DeleteDraft(listed.id.clone(), listed.name()));
    strip([
        face.on_press(FileAction::Resume(listed.id.clone())).grow(),
        tool(Sprite::BIN, format!("Delete the draft {}", listed.name()), delete),
    ])
    .id(&listed.id)
}

fn own(own: &Own) -> Node<'_, FileAction> {
    let words = [heading(&own.name), aside(own.path())];
    let face = match &own.level {
        Some(level) => card(words).on_press(FileAction::Open(level.clone())),
        None => well(words),
    };
    let (rename, delete) = (Question::rename(own, own.name.clone()), Question::Delete(own.clone()));
    row([
        face.gap(Gap::None).least(Span::Label),
        button("Rename", FileAction::Ask(rename)).named(format!("Rename {}", own.name)),
        tool(Sprite::BIN, format!("Delete {}", own.name), FileAction::Ask(delete))
            .enabled(own.can_be_deleted()),
    ])
    .id(own.path())
}

pub fn dialog(question: &Question) -> Dialog<'_, Action> {
    let (title, words, no, yes) = question.wording();
    let body = match question {
        Question::Browse(groups) => column(groups.iter().flat_map(|(name, levels)| {
            [heading(name), grid(Span::Card, levels.iter().map(level)).gap(Gap::Small)]
        })),
        Question::Rename { own, name, .. } => {
            let field =
                field("Name", name, MOST_TYPED, |to| FileAction::Ask(Question::rename(own, to)));
            column([field, text(words)])
        }
        Question::Replace(_) | Question::DeleteDraft(..) | Question::Delete(_) => {
            text(words).centred()
        }
    };
    let no = button(no, FileAction::Decline).key(KeyCode::Escape);
    let yes = yes.map(|label| button(label, FileAction::Confirm));
    // Enter renames, and never destroys anything.
    let answers = match question {
        Question::Rename { .. } => [Some(no), yes.map(|it| it.primary().key(KeyCode::Enter))],
        _ => [Some(no.primary()), yes],
    };
    Dialog::new(
        title,
        body.map(Action::File),
        answers.into_iter().flatten().map(|it| it.map(Action::File)),
    )
}

fn level(level: &Level) -> Node<'_, FileAction> {
    button(level.name(), FileAction::Open(level.clone())).tip(level.description())
}
