//! Pictures that are kept, because the view is built anew on every event.

use std::cell::RefCell;
use std::rc::Rc;

use shima_scene::{Palette, Scene};

/// Some scenes as SVG, drawn on first use and again when the theme changes.
#[derive(Default)]
pub struct Pictures(RefCell<Option<Drawn>>);

struct Drawn {
    palette: &'static Palette,
    svgs: Vec<Rc<str>>,
}

impl Pictures {
    pub fn get(&self, palette: &'static Palette, scenes: &dyn Fn() -> Vec<Scene>) -> Vec<Rc<str>> {
        let mut drawn = self.0.borrow_mut();
        drawn.take_if(|drawn| drawn.palette != palette);
        let draw = || Drawn { palette, svgs: scenes().iter().map(|scene| scene.svg(palette).into()).collect() };
        drawn.get_or_insert_with(draw).svgs.clone()
    }
}
