//! Paints shapes on a canvas.

use std::f64::consts::TAU;

use gloo::utils::{document, document_element, window};
use js_sys::Array;
use wasm_bindgen::{Clamped, prelude::*};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::files;
use crate::scene::{Align, Bezier, CORNER_EMS, DotRun, LabelStyle, Paint, Point, Raster, Rect, Shape, Underline};

const WORD_FONT: &str = "\"JetBrains Mono\", ui-monospace, monospace";
const TEXT_FONT: &str = "Inter, system-ui, sans-serif";
/// Dots of a smaller radius in device pixels look the same as squares, which are far quicker to paint.
const ROUND_FROM: f64 = 1.3;

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// In the order of [`Paint::ALL`].
    colours: Vec<String>,
    /// A raster is put here with a pixel for each cell, and enlarged from there.
    scratch: HtmlCanvasElement,
}

impl Painter {
    /// It takes the colours that the page has now.
    pub fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let style = window().get_computed_style(&document_element()).ok()??;
        let colour_of = |paint: &Paint| style.get_property_value(paint.variable()).unwrap_or_default();
        let context = context_of(&canvas)?;
        Some(Self { canvas, context, colours: Paint::ALL.iter().map(colour_of).collect(), scratch: new_canvas()? })
    }

    /// `size` is in CSS pixels, each of which gets `density` device pixels each way.
    pub fn paint(&self, shapes: &[Shape], size: Point, density: f64) {
        resize(&self.canvas, (size.x * density).round() as u32, (size.y * density).round() as u32);
        self.context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0).ok();
        self.context.set_text_baseline("middle");
        self.set_ink(Paint::Surface, 1.0);
        self.context.fill_rect(0.0, 0.0, size.x, size.y);
        for shape in shapes {
            self.draw(shape, density);
        }
    }

    fn draw(&self, shape: &Shape, density: f64) {
        match *shape {
            Shape::Fill { rect, paint, alpha } => {
                self.set_ink(paint, alpha);
                self.context.fill_rect(rect.corner.x, rect.corner.y, rect.size.x, rect.size.y);
            }
            Shape::Curves { ref curves, paint, width, alpha, dashed } => {
                self.context.set_global_alpha(alpha);
                self.set_pen(paint, width, dashed.then_some(3.0 + width));
                self.draw_curves(curves);
            }
            Shape::Dots { ref runs, pitch, radius, paint, alpha } => {
                self.set_ink(paint, alpha);
                for run in runs {
                    self.draw_dots(run, pitch, radius, radius * density >= ROUND_FROM);
                }
            }
            Shape::Triangles { ref corners, paint, alpha } => {
                self.set_ink(paint, alpha);
                // Thousands in one path are far slower to fill than they are one by one.
                for [first, second, third] in corners {
                    self.context.begin_path();
                    self.context.move_to(first.x, first.y);
                    self.context.line_to(second.x, second.y);
                    self.context.line_to(third.x, third.y);
                    self.context.fill();
                }
            }
            Shape::Raster(ref raster) => drop(self.draw_raster(raster)),
            Shape::Numbers { ref numbers, font, paint } => {
                self.set_ink(paint, 1.0);
                self.set_font(500, font, WORD_FONT);
                self.context.set_text_align("center");
                for (at, number) in numbers {
                    self.context.fill_text(&number.to_string(), at.x, at.y).ok();
                }
            }
            Shape::Label { rect, ref text, font, style, underline, alpha } => {
                self.draw_label_box(rect, font, style, alpha);
                self.set_ink(style.look().text, alpha);
                self.draw_label_text(rect, text, font, underline);
            }
            Shape::Text { at, ref text, font, bold, paint, align, width } => {
                self.set_ink(paint, 1.0);
                self.set_font(if bold { 650 } else { 400 }, font, TEXT_FONT);
                self.context.set_text_align(if align == Align::Left { "left" } else { "center" });
                self.context.fill_text_with_max_width(text, at.x, at.y, width).ok();
            }
        }
    }

    fn set_ink(&self, paint: Paint, alpha: f64) {
        self.context.set_global_alpha(alpha);
        self.context.set_fill_style_str(&self.colours[paint as usize]);
    }

    fn set_pen(&self, paint: Paint, width: f64, dash: Option<f64>) {
        self.context.set_stroke_style_str(&self.colours[paint as usize]);
        self.context.set_line_width(width);
        self.context.set_line_dash(&dash.map_or_else(Array::new, |length| Array::of1(&length.into()))).ok();
    }

    fn set_font(&self, weight: u32, size: f64, family: &str) {
        // The browser prepares each size anew, so labels that grow go by half pixels.
        let size = (size * 2.0).floor() / 2.0;
        self.context.set_font(&format!("{weight} {size}px {family}"));
    }

    fn draw_curves(&self, curves: &[Bezier]) {
        self.context.begin_path();
        for Bezier { from, first_control: first, second_control: second, to } in curves {
            self.context.move_to(from.x, from.y);
            self.context.bezier_curve_to(first.x, first.y, second.x, second.y, to.x, to.y);
        }
        self.context.stroke();
    }

    fn draw_dots(&self, run: &DotRun, pitch: Point, radius: f64, is_round: bool) {
        for index in 0..run.count {
            let x = run.first.x + index as f64 * pitch.x;
            let y = run.first.y + index as f64 * pitch.y;
            if is_round {
                self.context.begin_path();
                self.context.arc(x, y, radius, 0.0, TAU).ok();
                self.context.fill();
            } else {
                // A square of about the same area.
                let side = radius * 1.8;
                self.context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
            }
        }
    }

    fn draw_raster(&self, raster: &Raster) -> Option<()> {
        let pixel = |&(paint, alpha): &(Paint, f64)| {
            let rgb = u32::from_str_radix(self.colours[paint as usize].trim().trim_start_matches('#'), 16).unwrap_or(0);
            (rgb << 8 | (alpha * 255.0) as u32).to_be_bytes()
        };
        let palette: Vec<[u8; 4]> = raster.palette.iter().map(pixel).collect();
        let pixels: Vec<[u8; 4]> = raster.cells.iter().map(|&cell| palette[usize::from(cell)]).collect();
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), raster.columns as u32).ok()?;
        resize(&self.scratch, image.width(), image.height());
        context_of(&self.scratch)?.put_image_data(&image, 0.0, 0.0).ok()?;
        self.context.set_global_alpha(1.0);
        self.context.set_image_smoothing_enabled(false);
        let Rect { corner, size } = raster.rect;
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&self.scratch, corner.x, corner.y, size.x, size.y)
            .ok()
    }

    fn draw_label_box(&self, rect: Rect, font: f64, style: LabelStyle, alpha: f64) {
        let look = style.look();
        self.set_ink(look.fill, alpha);
        self.set_pen(look.border, look.border_for(font), style.dash());
        self.context.begin_path();
        self.context
            .round_rect_with_f64(rect.corner.x, rect.corner.y, rect.size.x, rect.size.y, font * CORNER_EMS)
            .ok();
        self.context.fill();
        self.context.stroke();
    }

    fn draw_label_text(&self, rect: Rect, text: &str, font: f64, underline: Option<Underline>) {
        let centre = rect.centre();
        self.set_font(500, font, WORD_FONT);
        self.context.set_text_align("center");
        self.context.fill_text_with_max_width(text, centre.x, centre.y, rect.size.x - font * 0.5).ok();
        if let Some(bar) = underline.map(|underline| underline.rect(centre, font)) {
            self.context.fill_rect(bar.corner.x, bar.corner.y, bar.size.x, bar.size.y);
        }
    }
}

fn new_canvas() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Setting a size is slow, even when it is the same.
fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    if canvas.width() != width || canvas.height() != height {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

/// Resolves once labels can be set in their own font. A canvas does not wait for it by itself.
pub async fn word_font_loaded() {
    JsFuture::from(document().fonts().load(&format!("500 12px {WORD_FONT}"))).await.ok();
}

pub fn save_png(name: String, shapes: &[Shape], size: Point, density: f64) -> Option<()> {
    let painter = Painter::new(new_canvas()?)?;
    painter.paint(shapes, size, density);
    let save = Closure::once_into_js(move |png: Option<Blob>| {
        if let Some(png) = png {
            files::save(&name, png.into());
        }
    });
    painter.canvas.to_blob(save.unchecked_ref()).ok()
}
