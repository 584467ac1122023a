//! Takes the files that are dropped on the window. miniquad refuses `text/uri-list`, so the window
//! names a hidden one of ours as its proxy, and that speaks the XDND protocol for it.

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::uri_list;

type Fallible<T> = Result<T, Box<dyn Error>>;

const XDND_VERSION: u32 = 5;
/// The most that is read of a property, in units of four bytes.
const LONGEST_PROPERTY: u32 = 1 << 16;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndLeave,
        XdndPosition,
        XdndProxy,
        XdndSelection,
        XdndStatus,
        XdndTypeList,
        uri_list: b"text/uri-list",
    }
}

struct Target {
    server: RustConnection,
    atoms: Atoms,
    window: Window,
    proxy: Window,
    /// Where the latest drag comes from, and whether it offers files.
    source: Window,
    has_files: bool,
    paths: Sender<PathBuf>,
}

/// Starts to take drops for the window of the client that made `drawable`.
pub fn accept(drawable: u32) -> Fallible<Receiver<PathBuf>> {
    let (server, screen) = x11rb::connect(None)?;
    let (root, atoms) = (server.setup().roots[screen].root, Atoms::new(&server)?.reply()?);
    let (proxy, (paths, receiver)) = (server.generate_id()?, mpsc::channel());
    let class = WindowClass::INPUT_ONLY;
    server.create_window(0, proxy, root, 0, 0, 1, 1, 0, class, 0, &Default::default())?;
    std::thread::spawn(move || {
        let window = find_window(&server, root, drawable, atoms.XdndAware)?;
        let source = x11rb::NONE;
        Target { server, atoms, window, proxy, source, has_files: false, paths }.serve().ok()
    });
    Ok(receiver)
}

/// miniquad does not tell its window's id, but all the ids of one client share their high bits.
fn find_window(server: &RustConnection, root: Window, sibling: u32, mark: Atom) -> Option<Window> {
    /// A window manager may be moving it into a frame while the tree is searched.
    const SEARCHES: usize = 5;
    let client = |id: u32| id & !server.setup().resource_id_mask;
    let is_marked = |window| {
        let property = server.get_property(false, window, mark, AtomEnum::ANY, 0, 1);
        property.is_ok_and(|cookie| cookie.reply().is_ok_and(|reply| reply.value_len > 0))
    };
    let mut unseen = vec![root; SEARCHES];
    while let Some(window) = unseen.pop() {
        if client(window) == client(sibling) && is_marked(window) {
            return Some(window);
        }
        unseen.extend(server.query_tree(window).ok()?.reply().map_or(vec![], |it| it.children));
    }
    None
}

impl Target {
    fn serve(mut self) -> Fallible<()> {
        let Self { ref server, atoms, window, proxy, .. } = self;
        let set = |on, name, kind: AtomEnum, value| {
            server.change_property32(PropMode::REPLACE, on, name, kind, &[value]).map(drop)
        };
        set(proxy, atoms.XdndAware, AtomEnum::ATOM, XDND_VERSION)?;
        set(proxy, atoms.XdndProxy, AtomEnum::WINDOW, proxy)?;
        set(window, atoms.XdndProxy, AtomEnum::WINDOW, proxy)?;
        loop {
            self.server.flush()?;
            // A source may vanish in the middle of a drag, and the next drag must still work.
            _ = match self.server.wait_for_event()? {
                Event::ClientMessage(message) => self.answer(&message),
                Event::SelectionNotify(sent) => self.receive(sent.property),
                _ => Ok(()),
            };
        }
    }

    fn answer(&mut self, message: &ClientMessageEvent) -> Fallible<()> {
        let (atoms, [source, flags, rest @ ..]) = (self.atoms, message.data.as_data32());
        if message.type_ == atoms.XdndEnter {
            (self.source, self.has_files) = (source, false);
            let has_more_types = flags & 1 == 1;
            let types = if has_more_types { self.all_types()? } else { rest.into() };
            self.has_files = types.contains(&atoms.uri_list);
        } else if message.type_ == atoms.XdndPosition {
            let (accepts, action) = self.verdict(self.has_files);
            self.send(source, atoms.XdndStatus, [self.window, accepts, 0, 0, action])?;
        } else if message.type_ == atoms.XdndDrop && self.has_files {
            let (selection, [time, ..]) = (atoms.XdndSelection, rest);
            self.server.convert_selection(
                self.proxy,
                selection,
                atoms.uri_list,
                selection,
                time,
            )?;
        } else if message.type_ == atoms.XdndDrop {
            self.finish(false)?;
        }
        Ok(())
    }

    fn all_types(&self) -> Fallible<Vec<Atom>> {
        let (list, most) = (self.atoms.XdndTypeList, LONGEST_PROPERTY);
        let types = self.server.get_property(false, self.source, list, AtomEnum::ATOM, 0, most)?;
        Ok(types.reply()?.value32().into_iter().flatten().collect())
    }

    /// The source has put its list in `property`, which is none if it could not.
    fn receive(&self, property: Atom) -> Fallible<()> {
        let (kind, most) = (self.atoms.uri_list, LONGEST_PROPERTY);
        let list = self.server.get_property(true, self.proxy, property, kind, 0, most)?.reply();
        let list = list.map(|reply| reply.value).unwrap_or_default();
        uri_list::paths(&list).try_for_each(|path| self.paths.send(path))?;
        // miniquad ignores this message, but it wakes the window.
        self.send(self.window, self.atoms.XdndLeave, [0; 5])?;
        self.finish(!list.is_empty())
    }

    fn finish(&self, is_taken: bool) -> Fallible<()> {
        let (accepts, action) = self.verdict(is_taken);
        self.send(self.source, self.atoms.XdndFinished, [self.window, accepts, action, 0, 0])
    }

    /// The action is never a move, after which the source would delete the file.
    fn verdict(&self, accepts: bool) -> (u32, Atom) {
        if accepts { (1, self.atoms.XdndActionCopy) } else { (0, x11rb::NONE) }
    }

    fn send(&self, to: Window, kind: Atom, data: [u32; 5]) -> Fallible<()> {
        let message = ClientMessageEvent::new(32, to, kind, data);
        self.server.send_event(false, to, EventMask::NO_EVENT, message)?;
        Ok(())
    }
}
