//! Pictures of Hashi and Nurikabe boards.
//!
//! A [`Board`] paints a puzzle and a position as a [`Scene`], which is a list of shapes. The screen, exported files and
//! print all show the same scene, each in its own [`Palette`].
//!
//! ```
//! use shima_core::{Cell, Clue, Kind, Position, Puzzle};
//! use shima_scene::{Board, Palette};
//!
//! let puzzle = Puzzle::new(Kind::Nurikabe, 3, 2, [(Cell::new(0, 0), Clue::Number(2))])?;
//! let svg = Board::new(&puzzle, &Position::start(&puzzle)).scene().svg(&Palette::PRINT);
//! assert!(svg.starts_with("<svg") && svg.contains(">2</text>"));
//! # Ok::<(), shima_core::Error>(())
//! ```
//!
//! The exact shapes and colours of a picture may differ in another version.

#![warn(missing_docs)]

mod board;
mod geometry;
mod palette;
mod scene;
mod svg;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{Board, Emphasis, Notes};
pub use geometry::{Point, Rect};
pub use palette::{Color, Palette};
pub use scene::{FONT, Figure, Scene, Shape, Style};
