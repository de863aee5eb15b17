//! Paints shapes on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

use super::{files, page};
use crate::scene::{Align, LabelStyle, Paint, Point, Rect, Shape};

const WORD_FONT: &str = "\"JetBrains Mono\", ui-monospace, monospace";
const TEXT_FONT: &str = "Inter, system-ui, sans-serif";
/// Dots of a smaller radius in device pixels look the same as squares, which are far quicker to paint.
const ROUND_FROM: f64 = 1.3;

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    colours: [String; Paint::VARIABLES.len()],
}

impl Painter {
    /// It takes the colours that the page has now.
    pub fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let style = page::window().get_computed_style(&page::document().document_element()?).ok()??;
        let colours = Paint::VARIABLES.map(|name| style.get_property_value(name).unwrap_or_default());
        Some(Self { context: canvas.get_context("2d").ok()??.unchecked_into(), canvas, colours })
    }

    /// `size` is in CSS pixels, each of which gets `density` device pixels each way.
    pub fn paint(&self, shapes: &[Shape], size: Point, density: f64) {
        let (width, height) = ((size.x * density).round() as u32, (size.y * density).round() as u32);
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let context = &self.context;
        context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0).ok();
        context.set_text_baseline("middle");
        self.fill(Rect { corner: Point::default(), size }, Paint::Surface, 1.0);
        for shape in shapes {
            match *shape {
                Shape::Fill { rect, paint, alpha } => self.fill(rect, paint, alpha),
                Shape::Curves { ref curves, paint, width, alpha, dashed } => {
                    self.curves(curves, paint, width, alpha, dashed)
                }
                Shape::Dots { ref runs, pitch, radius, paint, alpha } => {
                    self.ink(paint, alpha);
                    self.dots(runs, pitch, radius, radius * density >= ROUND_FROM);
                }
                Shape::Label { rect, ref text, font, style, underline, alpha } => {
                    self.label(rect, text, font, style, underline, alpha)
                }
                Shape::Text { at, ref text, font, bold, paint, align, width } => {
                    self.ink(paint, 1.0);
                    self.set_font(if bold { 650 } else { 400 }, font, TEXT_FONT);
                    context.set_text_align(if align == Align::Left { "left" } else { "center" });
                    context.fill_text_with_max_width(text, at.x, at.y, width).ok();
                }
            }
        }
    }

    fn ink(&self, paint: Paint, alpha: f64) {
        self.context.set_global_alpha(alpha);
        self.context.set_fill_style_str(&self.colours[paint as usize]);
    }

    fn pen(&self, paint: Paint, width: f64, dash: Option<f64>) {
        self.context.set_stroke_style_str(&self.colours[paint as usize]);
        self.context.set_line_width(width);
        self.context.set_line_dash(&dash.map_or_else(Array::new, |length| Array::of1(&length.into()))).ok();
    }

    fn set_font(&self, weight: u32, size: f64, family: &str) {
        // Whole numbers keep the formatting of floats out of the download.
        let tenths = (size * 2.0) as u32 * 5;
        self.context.set_font(&format!("{weight} {}.{}px {family}", tenths / 10, tenths % 10));
    }

    fn fill(&self, rect: Rect, paint: Paint, alpha: f64) {
        self.ink(paint, alpha);
        self.context.fill_rect(rect.corner.x, rect.corner.y, rect.size.x, rect.size.y);
    }

    fn curves(&self, curves: &[[Point; 4]], paint: Paint, width: f64, alpha: f64, dashed: bool) {
        let context = &self.context;
        context.set_global_alpha(alpha);
        self.pen(paint, width, dashed.then_some(3.0 + width));
        context.begin_path();
        for [from, first, second, to] in curves {
            context.move_to(from.x, from.y);
            context.bezier_curve_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
        context.stroke();
    }

    fn dots(&self, runs: &[(Point, u32)], pitch: Point, radius: f64, round: bool) {
        let context = &self.context;
        for &(first, count) in runs {
            for index in (0..count).map(f64::from) {
                let (x, y) = (first.x + index * pitch.x, first.y + index * pitch.y);
                if round {
                    context.begin_path();
                    context.arc(x, y, radius, 0.0, TAU).ok();
                    context.fill();
                } else {
                    context.fill_rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8);
                }
            }
        }
    }

    fn label(&self, rect: Rect, text: &str, font: f64, style: LabelStyle, underline: Option<(f64, f64)>, alpha: f64) {
        let (context, centre) = (&self.context, rect.centre());
        let (fill, border, ink, weight) = style.look();
        self.ink(fill, alpha);
        self.pen(border, weight * (font / 15.0).clamp(0.75, 1.5), (style == LabelStyle::Waiting).then_some(3.5));
        context.begin_path();
        context.round_rect_with_f64(rect.corner.x, rect.corner.y, rect.size.x, rect.size.y, font * 0.36).ok();
        context.fill();
        context.stroke();
        self.ink(ink, alpha);
        self.set_font(500, font, WORD_FONT);
        context.set_text_align("center");
        context.fill_text_with_max_width(text, centre.x, centre.y, rect.size.x - font * 0.5).ok();
        if let Some((left, right)) = underline {
            context.fill_rect(
                centre.x + left + 0.3,
                centre.y + font * 0.53,
                right - left - 0.6,
                (font / 10.0).max(1.2),
            );
        }
    }
}

/// Resolves once labels can be set in their own font. A canvas does not wait for it by itself.
pub async fn word_font_loaded() {
    super::download::settled(page::document().fonts().load(&format!("500 12px {WORD_FONT}"))).await;
}

pub fn save_png(name: String, shapes: &[Shape], size: Point, density: f64) -> Option<()> {
    let painter = Painter::new(page::document().create_element("canvas").ok()?.unchecked_into())?;
    painter.paint(shapes, size, density);
    let save = Closure::once_into_js(move |png: Option<Blob>| png.iter().for_each(|png| files::save(&name, png)));
    painter.canvas.to_blob(save.unchecked_ref()).ok()
}
