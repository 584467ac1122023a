//! A board's place in a page. The board lies under the panels, so it is painted first, in the room
//! that the page last left for it. When that room changes, the page is run again.

use std::cell::Cell;

use avb_core::Board;

use super::{BoardView, Camera, Layout};
use crate::paint::Rect;
use crate::ui::Ui;
use crate::ui::view::*;

pub struct Diorama {
    pub view: BoardView,
    pub camera: Camera,
    room: Cell<Rect>,
    pub(super) larder: Cell<Rect>,
}

impl Diorama {
    pub fn new(board: &Board) -> Self {
        let (room, larder) = Default::default();
        Self { view: BoardView::new(board), camera: Camera::default(), room, larder }
    }

    /// Keeps room for the board.
    pub fn node<'a, A: 'a>(&'a self) -> Node<'a, A> {
        let keep = |ui: &mut Ui, rect| {
            if self.room.replace(rect) != rect {
                ui.repaint();
            }
        };
        picture(keep).named("The board").height(Span::Board).grow()
    }

    /// The whole board, wherever the camera looks.
    pub fn whole(&self, ui: &Ui, board: &Board) -> Layout {
        let room = Some(self.room.get()).filter(|room| room.w > 0.0).unwrap_or(ui.bounds());
        Layout::new(ui, room, self.larder.get(), board)
    }

    /// The board as the camera sees it.
    pub fn layout(&mut self, ui: &Ui, board: &Board) -> Layout {
        let mut layout = self.whole(ui, board);
        self.camera.aim(&mut layout);
        layout
    }
}
