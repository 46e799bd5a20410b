//! One canvas, kept equal to a scene with as little drawing as will do.

use shima_board::{Input, Viewport};
use shima_scene::{Point, Scene};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use crate::browser::{JsResult, window};
use crate::canvas::{self, Inks, Placement};

pub struct Screen {
    canvas: Element,
    resizes: ResizeObserver,
    /// What the canvas shows.
    drawn: Option<(Placement, Inks, Scene)>,
}

impl Screen {
    pub fn new(canvas: Element, resized: impl Fn() + 'static) -> JsResult<Self> {
        let resizes = ResizeObserver::new(Closure::<dyn Fn()>::new(resized).into_js_value().unchecked_ref())?;
        resizes.observe(&canvas);
        Ok(Self { canvas, resizes, drawn: None })
    }

    pub fn canvas(&self) -> &Element {
        &self.canvas
    }

    pub fn size(&self) -> Input {
        let size = self.canvas.get_bounding_client_rect();
        Input::Resize(size.width() as f32, size.height() as f32)
    }

    /// Makes the next scene be drawn whole.
    pub fn forget(&mut self) {
        self.drawn = None;
    }

    pub fn show(&mut self, scene: Scene, viewport: &Viewport, inks: Inks) -> JsResult {
        let (size, origin) = (viewport.size(), viewport.to_pixel(Point::default()));
        let ratio = window().device_pixel_ratio() as f32;
        let [width, height] = [size.x, size.y].map(|side| (side * ratio).round() as u32);
        let origin = Point::new(origin.x * ratio, origin.y * ratio);
        let placement = Placement { width, height, scale: viewport.scale() * ratio, origin };
        let old = self.drawn.take().filter(|old| old.0 == placement && old.1 == inks).map(|old| old.2);
        if old.as_ref() != Some(&scene) {
            let area = old.and_then(|old| shima_board::damage(&old, &scene));
            canvas::draw(self.canvas.unchecked_ref(), &scene, &inks, placement, area)?;
        }
        self.drawn = Some((placement, inks, scene));
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.resizes.disconnect();
    }
}
