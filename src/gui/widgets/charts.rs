//! Charts, in the window's own style.

use egui::{Color32, Role, Sense, Stroke, TextStyle, Ui, WidgetInfo, vec2};
use egui_plot::{
    Bar, BarChart, GridInput, GridMark, Line, LineStyle, Plot, PlotPoint, PlotUi, Points, Text,
};

use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{fitted, text, text_size};
use crate::language::{self, Punctuation, decimal, t};

/// A line through fewer points shows no trend, and is not worth drawing.
pub const FEWEST_POINTS: usize = 3;

/// A chart that stands still, with whole numbers on its axes.
fn plot<'a>(ui: &Ui, height: f32) -> Plot<'a> {
    Plot::new(ui.next_auto_id())
        .height(height)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(Palette::of(ui).outline)
        .y_axis_min_width(26.0)
        .x_grid_spacer(whole_steps)
        .y_grid_spacer(whole_steps)
        .reset()
}

/// About four marks, at multiples of 1, 2 or 5 times a power of ten.
fn whole_steps(input: GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let steps = (0..6).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let step = steps.into_iter().find(|step| (high - low) / step <= 5.0).unwrap_or(high - low);
    let marks = (low / step).ceil() as i64..=(high / step).floor() as i64;
    // egui_plot fades the labels of small steps, so each mark claims to stand alone.
    marks.map(|mark| GridMark { value: mark as f64 * step, step_size: high - low }).collect()
}

/// The colours of a chart's first and second series. The second is also hollow or dashed.
fn colours(ui: &Ui) -> [Color32; 2] {
    let palette = Palette::of(ui);
    [palette.accent.lerp_to_gamma(palette.accent_fill, 0.4), palette.focus]
}

pub fn legend(ui: &mut Ui, names: [&str; 2]) {
    let room = vec2(ui.available_width() / 2.0 - 32.0, 0.0);
    ui.horizontal(|ui| {
        for ((name, colour), is_solid) in names.into_iter().zip(colours(ui)).zip([true, false]) {
            let (swatch, _) = ui.allocate_exact_size(vec2(12.0, 12.0), Sense::hover());
            let fill = colour.gamma_multiply(if is_solid { 1.0 } else { 0.2 });
            ui.painter().rect(swatch, 2, fill, (1.5, colour), egui::StrokeKind::Inside);
            let (font, ink) = (theme::regular(13.0), Palette::of(ui).muted);
            ui.label(fitted(ui.painter(), room, name, font, ink));
        }
    });
}

/// A pair of bars for each name, with the figures on top.
pub fn paired_bars(
    ui: &mut Ui,
    title: &str,
    series: [&str; 2],
    height: f32,
    groups: &[(language::Text, [usize; 2])],
) {
    let (palette, colours) = (Palette::of(ui), colours(ui));
    let highest = groups.iter().flat_map(|group| group.1).max().unwrap_or(0).max(4) as f64;
    let chart =
        plot(ui, height).show_axes(false).show_grid(false).set_margin_fraction(vec2(0.0, 0.0));
    let chart = chart.default_x_bounds(-0.5, groups.len() as f64 - 0.5);
    // Room for a line of text above the bars, and another below.
    let line = highest * 20.0 / f64::from((height - 40.0).max(20.0));
    // The names share a size, at which the longest fits under its bars.
    let room = ui.available_width() / groups.len() as f32 - 4.0;
    let size =
        |name: &str| (24.0 * room / text_size(ui, name, 12.0, f32::INFINITY).x).floor() / 2.0;
    let font = theme::regular(groups.iter().map(|group| size(&group.0)).fold(12.0, f32::min));
    let response = chart.default_y_bounds(-line, highest + line).show(ui, |chart| {
        for (place, (name, values)) in groups.iter().enumerate() {
            let centre = place as f64;
            label(
                chart,
                [centre, -line / 2.0 - line / 10.0],
                text(name, font.clone(), palette.muted),
            );
            for (side, x) in [centre - 0.18, centre + 0.18].into_iter().enumerate() {
                let (value, colour) = (values[side] as f64, colours[side]);
                let fill = colour.gamma_multiply(if side == 0 { 1.0 } else { 0.2 });
                let bar = Bar::new(x, value).width(0.3).fill(fill).stroke(Stroke::new(1.5, colour));
                chart.bar_chart(BarChart::new("", vec![bar]).allow_hover(false));
                label(
                    chart,
                    [x, value + line / 2.0],
                    text(values[side].to_string(), theme::bold(12.0), palette.text),
                );
            }
        }
    });
    response.response.widget_info(|| {
        let [first_name, second_name] = series;
        let pairs = groups.iter().map(|&(ref name, [first, second])| {
            t!(widget_bar_pair, name, first_name, first, second_name, second)
        });
        let pairs = language::Text::punctuated(pairs, Punctuation::Stop);
        WidgetInfo::labeled(Role::Figure, true, t!(widget_bars, title, pairs))
    });
}

fn label(chart: &mut PlotUi<'_>, [x, y]: [f64; 2], words: egui::RichText) {
    chart.text(Text::new("", PlotPoint::new(x, y), words).allow_hover(false));
}

/// One or two lines, and perhaps an upright marker at `now`.
pub fn lines(ui: &mut Ui, title: &str, height: f32, series: &[Vec<[f64; 2]>], now: Option<f64>) {
    let (palette, colours) = (Palette::of(ui), colours(ui));
    let mut chart = plot(ui, height).set_margin_fraction(vec2(0.04, 0.12));
    if let Some(&[x, y]) = series.first().and_then(|points| points.first()) {
        chart =
            chart.include_x(x + 1.0).include_y((y + 5.0).min(100.0)).include_y((y - 10.0).max(0.0));
    }
    ui.style_mut().text_styles.insert(TextStyle::Body, theme::regular(11.5));
    ui.visuals_mut().override_text_color = Some(palette.muted);
    let response = chart.show(ui, |chart| {
        for (place, (points, colour)) in series.iter().zip(colours).enumerate() {
            let style =
                if place == 0 { LineStyle::Solid } else { LineStyle::Dashed { length: 5.0 } };
            chart.line(
                Line::new("", points.clone())
                    .color(colour)
                    .width(2.0)
                    .style(style)
                    .allow_hover(false),
            );
            if series.len() == 1 && points.len() <= 40 {
                chart.points(
                    Points::new("", points.clone()).color(colour).radius(3.0).allow_hover(false),
                );
            }
        }
        if let Some(now) = now {
            chart.vline(
                egui_plot::VLine::new("", now).color(palette.muted).width(1.0).allow_hover(false),
            );
        }
    });
    ui.visuals_mut().override_text_color = None;
    ui.style_mut().text_styles.insert(TextStyle::Body, theme::regular(14.0));
    let mut ends = series.iter().filter_map(|points| points.last()).map(|&[_, y]| decimal(y, 0));
    let summary = match (ends.next(), ends.next()) {
        (Some(first), Some(second)) => t!(widget_lines, title, first, second),
        (Some(end), None) => t!(widget_line, title, end),
        _ => language::Text::verbatim(title),
    };
    response.response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &summary));
}
