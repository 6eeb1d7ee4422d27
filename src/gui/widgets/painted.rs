//! Parts that are painted at a place, for the screens that are laid out by hand.

use std::sync::Arc;

use egui::{
    Align2, Color32, CursorIcon, Id, Mesh, Painter, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::gui::theme;
use crate::gui::theme::{CONTRAST, Palette, RADIUS, on_sea, rgb};
use crate::gui::widgets::{fitted, icons, line_in};
use crate::language::t;

pub const GOLD: [Color32; 2] = [rgb(0xfff8e4), rgb(0xffc55e)];

/// Heavy letters that shade from the first colour down to the second, as large as fit in `room`.
/// Returns where they went.
pub fn headline(
    painter: &Painter,
    room: Rect,
    align: Align2,
    words: &str,
    colours: [Color32; 2],
) -> Rect {
    let size = (room.height() / 1.1)
        .min(room.width() / (0.7 * words.chars().count() as f32))
        .max(10.0)
        .round();
    let mut galley =
        fitted(painter, Vec2::X * room.width(), words, theme::heavy(size), Color32::WHITE);
    let rect = align.align_size_within_rect(galley.size(), room);
    // A shadow would only blur dark letters.
    if colours[0].intensity() > 0.5 {
        let (corner, shadow) = (rect.min + Vec2::Y * size / 20.0, on_sea::INK.gamma_multiply(0.6));
        painter.galley_with_override_text_color(corner, Arc::clone(&galley), shadow);
    }
    for placed in &mut Arc::make_mut(&mut galley).rows {
        for vertex in &mut Arc::make_mut(&mut placed.row).visuals.mesh.vertices {
            vertex.color =
                colours[0].lerp_to_gamma(colours[1], (vertex.pos.y / size).clamp(0.0, 1.0));
        }
    }
    painter.galley(rect.min, galley, colours[0]);
    rect
}

/// As [`section`](super::section), at the left of `room`.
pub fn paint_section(painter: &Painter, room: Rect, title: &str) {
    let ink = Palette::of(painter.ctx()).muted;
    line_in(painter, room, Align2::LEFT_CENTER, &title.to_uppercase(), theme::bold(11.5), ink);
}

/// From the first colour at the top to the second at the foot.
pub fn shade(painter: &Painter, rect: Rect, colours: [Color32; 2]) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, Color32::WHITE);
    mesh.vertices
        .iter_mut()
        .for_each(|vertex| vertex.color = colours[usize::from(vertex.pos.y > rect.center().y)]);
    painter.add(mesh);
}

/// `share` runs from 0 to 1.
pub fn bar(painter: &Painter, rect: Rect, share: f32) {
    let (palette, radius) = (Palette::of(painter.ctx()), rect.height() / 2.0);
    // In high contrast, a track as bright as an outline would look full.
    let track = if palette == &CONTRAST {
        palette.control_hovered
    } else {
        palette.outline.gamma_multiply(0.8)
    };
    painter.rect_filled(rect, radius, track);
    if share > 0.0 {
        painter.rect_filled(
            rect.with_max_x(rect.left() + (rect.width() * share.min(1.0)).max(rect.height())),
            radius,
            palette.accent_fill,
        );
    }
}

/// Numbers the painted parts of a `kind` in the order that `ui` draws them, as egui does its own widgets.
fn next_id(ui: &Ui, kind: &str) -> Id {
    let (id, pass) = (ui.scope_id().with(kind), ui.ctx().cumulative_pass_nr());
    ui.data_mut(|data| {
        let last = data.get_temp_mut_or_default::<(u64, usize)>(id);
        *last = (pass, if last.0 == pass { last.1 + 1 } else { 1 });
        id.with(last.1)
    })
}

/// Gives a screen reader the words for something painted.
pub fn describe(ui: &Ui, rect: Rect, words: &str) -> Response {
    let response = ui.interact(rect, next_id(ui, "described"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    response
}

/// A button whose face the caller paints. `name` is its label, and a screen reader adds `detail`.
pub fn pressable(ui: &Ui, rect: Rect, name: &str, detail: &str) -> Response {
    let response = ui.interact(rect, next_id(ui, "pressable"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A [`pressable`] on a card.
pub fn tile(ui: &Ui, rect: Rect, name: &str, detail: &str) -> Response {
    let response = pressable(ui, rect, name, detail);
    paint_tile(ui, rect, &response);
    response
}

/// A button that fills `rect`, whatever its label's length.
pub fn button_at(rect: Rect, label: &str, is_primary: bool) -> impl egui::Widget {
    move |ui: &mut Ui| {
        let (response, ink) = blank_button(ui, rect, label, is_primary);
        line_in(
            ui.painter(),
            rect.shrink2(vec2(6.0, 2.0)),
            Align2::CENTER_CENTER,
            label,
            theme::bold(14.0),
            ink,
        );
        response
    }
}

/// A button with no face. Also returns the colour to paint one in.
pub fn blank_button(ui: &Ui, rect: Rect, name: &str, is_primary: bool) -> (Response, Color32) {
    let (palette, response) = (Palette::of(ui), pressable(ui, rect, name, ""));
    let (fill, ink) = match (is_primary, response.hovered()) {
        (true, is_hovered) => (
            palette.accent_fill.lerp_to_gamma(Color32::WHITE, 0.2 * f32::from(is_hovered)),
            palette.on_accent,
        ),
        (false, true) => (palette.control_hovered, palette.text),
        (false, false) => (palette.control, palette.text),
    };
    ui.painter().rect(rect, RADIUS, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    (response, ink)
}

pub fn paint_tile(ui: &Ui, rect: Rect, response: &Response) {
    let palette = Palette::of(ui);
    let (fill, edge) = if response.hovered() {
        (palette.control, palette.focus)
    } else {
        (palette.panel, palette.outline)
    };
    ui.painter().rect(rect, RADIUS + 2, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
}

/// A star, what earns it, and the `figure` that it is judged on.
pub fn goal_row(ui: &mut Ui, name: &str, figure: Option<&str>, is_earned: bool) {
    let (palette, is_narrow) = (Palette::of(ui), ui.available_width() < 260.0);
    let (font, room) = (theme::regular(if is_narrow { 12.0 } else { 13.5 }), ui.available_width());
    let figure_galley = ui.painter().layout_no_wrap(
        figure.unwrap_or_default().to_owned(),
        theme::bold(font.size),
        palette.text,
    );
    let words = ui.painter().layout(
        name.to_owned(),
        font,
        palette.text,
        room - 42.0 - figure_galley.size().x,
    );
    let (_, rect) =
        ui.allocate_space(vec2(room, words.size().y + if is_narrow { 8.0 } else { 14.0 }));
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS - 2, palette.control);
    icons::star(
        painter,
        rect.left_center() + Vec2::X * 15.0,
        8.0,
        if is_earned { palette.accent } else { palette.muted },
        is_earned,
    );
    painter.galley(rect.left_center() + vec2(30.0, -words.size().y / 2.0), words, palette.text);
    painter.galley(
        rect.right_center() - figure_galley.size() * vec2(1.0, 0.5) - Vec2::X * 8.0,
        figure_galley,
        palette.text,
    );
    let spoken = match figure {
        Some(figure) => t!(widget_goal_with_figure, earned = is_earned, goal = name, figure),
        None => t!(widget_goal, earned = is_earned, goal = name),
    };
    describe(ui, rect, &spoken);
}
