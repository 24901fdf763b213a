//! Starting objects, files and actions: replay, undo, import, export and the stored formats.
