//! Line icons on a 24×24 grid.

/// The `d` of a stroked SVG path.
#[derive(Clone, Copy)]
pub struct Icon(pub &'static str);

pub const NEW: Icon = Icon("M12 5v14M5 12h14");
pub const OPEN: Icon = Icon("M3.5 18.5v-13h6l2 2.5h7.5v3M3.5 18.5l3-7.5h15l-3 7.5z");
pub const SHARE: Icon = Icon("M12 15V4M8 7.5l4-4 4 4M7.5 11H5v9h14v-9h-2.5");
pub const SETTINGS: Icon =
    Icon("M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0");
pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const WARNING: Icon = Icon("M12 4l9 16H3zM12 10v4.5M12 17.2v.1");
pub const RAISE: Icon = Icon("M6 15l6-6 6 6");
pub const HINT: Icon = Icon("M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4");
pub const STEP: Icon = Icon("M6 5.5l9 6.5-9 6.5zM18.5 5.5v13");
pub const TICK: Icon = Icon("M5 12.5l4.5 4.5L19 7");
pub const UNDO: Icon = Icon("M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 010 10H11");
pub const REDO: Icon = Icon("M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 000 10H13");
pub const RESTART: Icon = Icon("M4.5 4.5v5h5M4.9 9.3A7.7 7.7 0 114.6 14");
pub const PENCIL: Icon = Icon("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
pub const TRASH: Icon = Icon("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13");
pub const ZOOM_IN: Icon = Icon("M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5");
pub const ZOOM_OUT: Icon = Icon("M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5");
pub const FIT: Icon = Icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
pub const BACK: Icon = Icon("M15 6l-7 6 7 6");
pub const FORWARD: Icon = Icon("M9 6l7 6-7 6");
pub const PRINTER: Icon = Icon("M7 8V4h10v4M7 16H4V8h16v8h-3M7 13h10v7H7z");
pub const BOOK: Icon = Icon("M5 18.5V6a2 2 0 012-2h12v12.5H7a2 2 0 000 4h12M9 8h6");
pub const WAND: Icon = Icon("M4 20L15 9M17 3v3M17 10v3M12 6.5l1.5 1.5M19 8h3");
pub const LOWER: Icon = Icon("M6 9l6 6 6-6");
pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7");
pub const COURSE: Icon =
    Icon("M12 6.5v13M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5");
