"""A window to drag the named file out of, as from a file manager."""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk

uris = GLib.Bytes((Gio.File.new_for_path(sys.argv[1]).get_uri() + "\r\n").encode())
label = Gtk.Label(label="A file")
label.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
window = Gtk.Window(title="Drag Source", child=label, default_width=200, default_height=160)
window.present()
GLib.MainLoop().run()
