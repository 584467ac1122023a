"""A window from which the paths on the command line can be dragged. It prints what becomes of them."""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, GLib, Gtk


def say(word):
    print(word, flush=True)


def watch(context):
    if context.get_selected_action() == Gdk.DragAction.COPY:
        say("accepted")
    return True


uris = [Path(path).resolve().as_uri() for path in sys.argv[1:]]
window = Gtk.Window(title="source")
window.move(1500, 100)
# Like a file manager, it offers to move the files too, and has more types than one message holds.
types = ["x-special/gnome-icon-list", "text/plain", "_NETSCAPE_URL", "text/uri-list"]
targets = [Gtk.TargetEntry.new(name, 0, 0) for name in types]
window.drag_source_set(
    Gdk.ModifierType.BUTTON1_MASK, targets, Gdk.DragAction.COPY | Gdk.DragAction.MOVE
)
window.connect("map-event", lambda *_: say("ready"))
window.connect("drag-begin", lambda _, context: GLib.timeout_add(50, watch, context))
window.connect("drag-data-get", lambda _, context, data, *rest: data.set_uris(uris))
window.connect("drag-end", lambda *_: say("ended"))
window.show()
Gtk.main()
