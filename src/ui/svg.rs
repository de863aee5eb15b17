//! Shapes as SVG, which prints with sharp lines and real text. The canvas's painter draws the same shapes.

use yew::prelude::*;

use crate::scene::{Align, Bezier, CORNER_EMS, DotRun, LabelStyle, Paint, Point, Raster, Rect, Shape, Underline};

/// A text is taken to be this many ems wide for each character, in deciding whether it must be squeezed.
const CHARACTER_EMS: f64 = 0.56;

#[derive(PartialEq, Properties)]
pub struct SvgPictureProps {
    pub shapes: Vec<Shape>,
    pub size: Point,
    pub label: &'static str,
}

#[component]
pub fn SvgPicture(props: &SvgPictureProps) -> Html {
    html! {
        <svg
            class="picture"
            viewBox={format!("0 0 {} {}", props.size.x, props.size.y)}
            role="img"
            aria-label={props.label}
        >
            {for props.shapes.iter().map(element)}
        </svg>
    }
}

fn element(shape: &Shape) -> Html {
    match *shape {
        Shape::Fill { rect, paint, alpha } => html! { <g opacity={number(alpha)}>{rectangle(rect, 0.0, paint)}</g> },
        Shape::Curves { ref curves, paint, width, alpha, dashed } => html! {
            <path
                d={curves.iter().map(curve_path).collect::<String>()}
                fill="none"
                stroke={colour(paint)}
                stroke-width={number(width)}
                stroke-opacity={number(alpha)}
                stroke-dasharray={dashed.then(|| number(3.0 + width))}
            />
        },
        // A dot is a line of no length with round ends, so that thousands make one element.
        Shape::Dots { ref runs, pitch, radius, paint, alpha } => html! {
            <path
                d={runs.iter().map(|run| dots_path(run, pitch)).collect::<String>()}
                stroke={colour(paint)}
                stroke-width={number(2.0 * radius)}
                stroke-opacity={number(alpha)}
                stroke-linecap="round"
            />
        },
        Shape::Triangles { ref corners, paint, alpha } => html! {
            <path d={corners.iter().map(triangle_path).collect::<String>()} fill={colour(paint)} fill-opacity={number(alpha)} />
        },
        Shape::Raster(ref raster) => cells(raster),
        Shape::Numbers { ref numbers, font, paint } => html! {
            <g class="label" text-anchor="middle" font-size={number(font)} fill={colour(paint)}>
                for (at, value) in numbers {
                    <text x={number(at.x)} y={number(at.y)} dominant-baseline="central">{value}</text>
                }
            </g>
        },
        Shape::Label { rect, ref text, font, style, underline, .. } => label(rect, text, font, style, underline),
        Shape::Text { at, ref text, font, bold, paint, align, width } => html! {
            <g font-weight={bold.then_some("650")} text-anchor={(align == Align::Centre).then_some("middle")}>
                {line_of_text(text, at, font, paint, width)}
            </g>
        },
    }
}

/// One path for each colour, in which a run of cells in a row is one rectangle.
fn cells(raster: &Raster) -> Html {
    let mut paths = vec![String::new(); raster.palette.len()];
    for (row, cells) in raster.cells.chunks(raster.columns).enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(PartialEq::eq) {
            paths[usize::from(run[0])] += &format!("M{column} {row}h{0}v1h-{0}z", run.len());
            column += run.len();
        }
    }
    let Rect { corner, size } = raster.rect;
    html! {
        <g transform={format!("translate({}) scale({})", coordinates(corner), size.x / raster.columns as f64)}>
            for (d, &(paint, alpha)) in paths.into_iter().zip(&raster.palette).filter(|(d, _)| !d.is_empty()) {
                <path {d} fill={colour(paint)} fill-opacity={number(alpha)} />
            }
        </g>
    }
}

fn triangle_path(corners: &[Point; 3]) -> String {
    format!("M{}z", corners.map(coordinates).join(" "))
}

fn label(rect: Rect, text: &str, font: f64, style: LabelStyle, underline: Option<Underline>) -> Html {
    let look = style.look();
    html! {
        <g class="label" translate="no" text-anchor="middle">
            <g
                stroke={colour(look.border)}
                stroke-width={number(look.border_for(font))}
                stroke-dasharray={style.dash().map(number)}
            >
                {rectangle(rect, font * CORNER_EMS, look.fill)}
            </g>
            {line_of_text(text, rect.centre(), font, look.text, rect.size.x)}
            if let Some(underline) = underline {
                {rectangle(underline.rect(rect.centre(), font), 0.0, look.text)}
            }
        </g>
    }
}

fn rectangle(rect: Rect, radius: f64, paint: Paint) -> Html {
    html! {
        <rect
            x={number(rect.corner.x)}
            y={number(rect.corner.y)}
            width={number(rect.size.x.max(0.0))}
            height={number(rect.size.y.max(0.0))}
            rx={number(radius)}
            fill={colour(paint)}
        />
    }
}

fn line_of_text(text: &str, at: Point, font: f64, paint: Paint, most_width: f64) -> Html {
    let is_too_wide = text.chars().count() as f64 * CHARACTER_EMS * font > most_width;
    html! {
        <text
            x={number(at.x)}
            y={number(at.y)}
            font-size={number(font)}
            fill={colour(paint)}
            dominant-baseline="central"
            textLength={is_too_wide.then(|| number(most_width))}
            lengthAdjust="spacingAndGlyphs"
        >
            {text}
        </text>
    }
}

fn curve_path(curve: &Bezier) -> String {
    let [from, first, second, to] = [curve.from, curve.first_control, curve.second_control, curve.to].map(coordinates);
    format!("M{from}C{first} {second} {to}")
}

fn dots_path(run: &DotRun, pitch: Point) -> String {
    (0..run.count).map(|index| format!("M{}h0", coordinates(run.first + pitch * f64::from(index)))).collect()
}

fn coordinates(at: Point) -> String {
    format!("{:.1} {:.1}", at.x, at.y)
}

fn number(value: f64) -> String {
    format!("{value:.2}")
}

fn colour(paint: Paint) -> String {
    format!("var({})", paint.variable())
}
