//! Charts, drawn with plotters. Names from the rules go in the HTML legend, never in the drawing.

use std::ops::Range;

use levelwright::playtest::Variety;
use maud::{Markup, PreEscaped, html};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [RGBColor; 8] = [
    RGBColor(213, 94, 0),
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(230, 159, 0),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(240, 228, 66),
    RGBColor(110, 110, 110),
];
const INK: RGBColor = RGBColor(74, 82, 110);

type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

#[derive(Default)]
pub struct Series {
    pub name: String,
    pub colour: usize,
    pub dashed: bool,
    pub points: Vec<(f64, f64)>,
    /// The lower and upper end of a band around each point.
    pub band: Vec<(f64, f64)>,
}

#[derive(Clone, Copy)]
pub struct Axes<'a> {
    pub x: &'a str,
    pub y: &'a str,
    /// Whether `y` is a share, to be shown as a percentage.
    pub share: bool,
    pub wide: bool,
}

pub fn lines(axes: Axes<'_>, series: &[Series]) -> Markup {
    let points = || series.iter().flat_map(|series| &series.points);
    let highs = series.iter().flat_map(|series| &series.band).map(|band| band.1);
    let y = span(points().map(|point| point.1).chain(highs).chain([0.0]));
    let y =
        y.start..if axes.share { (1.1 * y.end).min(1.0) } else { y.end + 0.08 * (y.end - y.start) };
    let drawing = draw(axes, span(points().map(|point| point.0)), y, |chart| {
        for Series { colour, dashed, points, band, .. } in series {
            let (colour, around) = (COLOURS[colour % COLOURS.len()], points.iter().zip(band));
            let edge = around.clone().map(|(point, band)| (point.0, band.0));
            let edge: Vec<_> =
                edge.chain(around.rev().map(|(point, band)| (point.0, band.1))).collect();
            chart.draw_series((!edge.is_empty()).then(|| Polygon::new(edge, colour.mix(0.18))))?;
            match dashed {
                true => chart.draw_series(DashedLineSeries::new(
                    points.clone(),
                    5,
                    4,
                    colour.stroke_width(1),
                ))?,
                false => {
                    chart.draw_series(LineSeries::new(points.clone(), colour.stroke_width(2)))?
                }
            };
            // A line needs two points.
            chart.draw_series(
                points
                    .iter()
                    .filter(|_| points.len() == 1)
                    .map(|&point| Circle::new(point, 4, colour.filled())),
            )?;
        }
        Ok(())
    });
    html! { (drawing) (legend(series.iter().filter(|series| !series.dashed).map(|series| (series.colour, &*series.name)))) }
}

/// Each column is a stretch of `x`, and one value for each name, stacked from the bottom.
pub fn stacked(axes: Axes<'_>, names: &[&str], columns: &[(Range<f64>, Vec<f64>)]) -> Markup {
    let x = span(columns.iter().flat_map(|(x, _)| [x.start, x.end]));
    let y = span(columns.iter().map(|(_, values)| values.iter().sum()).chain([0.0]));
    let drawing = draw(axes, x, y, |chart| {
        for (x, values) in columns {
            let bars =
                values.iter().zip(COLOURS.iter().cycle()).scan(0.0, |top, (value, colour)| {
                    *top += value;
                    Some((
                        *value,
                        Rectangle::new([(x.start, *top - value), (x.end, *top)], colour.filled()),
                    ))
                });
            chart.draw_series(bars.filter(|(value, _)| *value > 0.0).map(|(_, bar)| bar))?;
        }
        Ok(())
    });
    html! { (drawing) (legend(names.iter().copied().enumerate())) }
}

pub fn heat_map(variety: &Variety) -> Markup {
    let Variety { x_label, x_step, y_label, y_step, cells } = variety;
    let most = cells.iter().map(|cell| cell.levels).max().unwrap_or(1);
    let x = span(cells.iter().flat_map(|cell| [cell.x, cell.x + x_step]));
    let y = span(cells.iter().flat_map(|cell| [cell.y, cell.y + y_step]));
    let drawing = draw(Axes { x: x_label, y: y_label, share: false, wide: false }, x, y, |chart| {
        let cell = |cell: &levelwright::playtest::Cell| {
            let shade = COLOURS[1].mix(0.1 + 0.9 * cell.levels as f64 / most as f64);
            Rectangle::new([(cell.x, cell.y), (cell.x + x_step, cell.y + y_step)], shade.filled())
        };
        chart.draw_series(cells.iter().map(cell)).map(drop)
    });
    html! { (drawing) p.legend { "Darker cells hold more levels; the darkest holds " (most) "." } }
}

fn draw(
    axes: Axes<'_>,
    x: Range<f64>,
    y: Range<f64>,
    plot: impl FnOnce(&mut Chart<'_, '_>) -> Drawn,
) -> Markup {
    let mut svg = String::new();
    let drawn = (|| {
        let size = if axes.wide { (1080, 380) } else { (520, 300) };
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        let mut chart = ChartBuilder::on(&page)
            .margin(10)
            .margin_right(24)
            .x_label_area_size(42)
            .y_label_area_size(62)
            .build_cartesian_2d(x.clone(), y)?;
        let number = |value: &f64| format!("{}", (value * 1e4).round() / 1e4);
        let percent = |value: &f64| format!("{}%", number(&(value * 100.0)));
        chart
            .configure_mesh()
            .x_desc(axes.x)
            .y_desc(axes.y)
            .x_labels(if x.end > 1e6 { 3 } else { 8 })
            .y_labels(6)
            .x_label_formatter(&number)
            .y_label_formatter(if axes.share { &percent } else { &number })
            .label_style(("sans-serif", 15, &INK))
            .axis_style(INK.mix(0.4))
            .bold_line_style(INK.mix(0.1))
            .max_light_lines(0)
            .draw()?;
        plot(&mut chart)?;
        page.present()
    })();
    match drawn {
        Ok(()) => {
            html! { div role="img" aria-label={ (axes.y) " by " (axes.x) } { (PreEscaped(svg)) } }
        }
        Err(error) => html! { p { "This chart could not be drawn: " (error) } },
    }
}

fn legend<'a>(entries: impl Iterator<Item = (usize, &'a str)>) -> Markup {
    html! { p.legend {
        @for (colour, name) in entries {
            @let RGBColor(red, green, blue) = COLOURS[colour % COLOURS.len()];
            span { i style={ "background:rgb(" (red) "," (green) "," (blue) ")" } {} (name) }
        }
    } }
}

/// From the least value to the greatest, and never empty.
fn span(values: impl Iterator<Item = f64>) -> Range<f64> {
    match values
        .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), it| (low.min(it), high.max(it)))
    {
        (low, high) if low < high => low..high,
        (low, _) if low.is_finite() => low..low + 1.0,
        _ => 0.0..1.0,
    }
}
