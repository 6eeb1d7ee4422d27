//! The small parts that every screen is built from.

use egui::{
    Align, Align2, Atom, Button, Color32, Context, FontId, Frame, Id, KeyboardShortcut, Label,
    LayerId, Layout, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use crate::core::Choice;
use crate::gui::input::PROCEED_KEYS;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{fitted, icons};
use crate::language::{Meaning, key, t};
use crate::words::About;

const BUTTON_HEIGHT: f32 = 30.0;

/// Buttons are taller in a window that is laid out for fingers.
pub fn button_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y.max(BUTTON_HEIGHT)
}

pub fn card(ctx: &Context) -> Frame {
    let palette = Palette::of(ctx);
    Frame::new()
        .fill(palette.panel)
        .stroke(Stroke::new(1.0, palette.edge))
        .corner_radius(RADIUS + 2)
        .inner_margin(12)
}

/// Paints a card that fills `rect` exactly.
pub fn card_at(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().rect(
        rect,
        RADIUS + 2,
        palette.panel,
        Stroke::new(1.0, palette.edge),
        StrokeKind::Inside,
    );
}

/// A child that lays out from the top of `rect`, and takes no room in its parent.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// A [`region`] that lays out from the left, along the middle.
pub fn strip(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(Align::Center)),
    )
}

pub fn text(words: impl Into<String>, font: FontId, colour: Color32) -> RichText {
    RichText::new(words).font(font).color(colour)
}

/// The room that regular text of this `size` takes, when wrapped at `width`.
pub fn text_size(ui: &Ui, words: &str, size: f32, width: f32) -> Vec2 {
    ui.painter().layout(words.to_owned(), theme::regular(size), Color32::WHITE, width).size()
}

pub fn section(ui: &mut Ui, title: &str) {
    let label = text(title.to_uppercase(), theme::bold(11.5), Palette::of(ui).muted);
    ui.label(label.extra_letter_spacing(0.6));
}

/// Quiet text that wraps.
pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(text(words, theme::regular(13.0), Palette::of(ui).muted)).wrap())
}

pub fn strong(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.label(text(words, theme::bold(14.0), Palette::of(ui).text))
}

/// Lays `content` out from the right, in what is left of a row.
pub fn at_right<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), content).inner
}

pub fn button(label: &str) -> Button<'static> {
    Button::new(RichText::new(label).font(theme::bold(13.5))).min_size(vec2(0.0, BUTTON_HEIGHT))
}

/// The button that the player most likely wants.
pub fn primary(ctx: &Context, label: &str) -> Button<'static> {
    let palette = Palette::of(ctx);
    let label = text(label, theme::bold(13.5), palette.on_accent);
    Button::new(label).fill(palette.accent_fill).min_size(vec2(0.0, BUTTON_HEIGHT))
}

/// A [`primary`] button for what a whole screen leads to. Ctrl+Enter presses it.
pub fn large_button(
    ctx: &Context,
    label: &str,
    size: Vec2,
    shows_keys: bool,
) -> impl egui::Widget + use<> {
    let (palette, label) = (Palette::of(ctx), label.to_owned());
    let keys = shows_keys.then(|| short_keys(ctx, PROCEED_KEYS));
    move |ui: &mut Ui| {
        let font = theme::bold(if size.y > 46.0 { 18.0 } else { 15.0 });
        let margin = if keys.is_some() {
            60.0
        } else {
            ui.spacing().button_padding.x + ui.spacing().icon_spacing
        };
        let room = vec2(size.x - 2.0 * margin, 0.0);
        // A disabled button's label may say what it waits for, and dark ink on faded gold is hard to read.
        let (fill, ink) = match ui.is_enabled() {
            true => (palette.accent_fill, palette.on_accent),
            false => (palette.control, palette.text),
        };
        let words = fitted(ui.painter(), room, &label, font, ink);
        let response =
            ui.add(Button::new((Atom::grow(), words, Atom::grow())).fill(fill).min_size(size));
        let corner = response.rect.right_center() - Vec2::X * 12.0;
        ui.painter().text(
            corner,
            Align2::RIGHT_CENTER,
            keys.unwrap_or_default(),
            theme::regular(12.0),
            ink,
        );
        response
    }
}

/// A shortcut, with each key by the name that the language's keyboards give it.
pub fn keys_name(ctx: &Context, keys: KeyboardShortcut) -> String {
    let name = |key: &str| String::from(t!(widget_key, key));
    ctx.format_shortcut(&keys).split('+').map(name).collect::<Vec<_>>().join("+")
}

pub fn short_keys(ctx: &Context, keys: KeyboardShortcut) -> String {
    keys_name(ctx, keys).replace(&*t!(widget_key, key = "Enter"), "⏎")
}

/// One of several, of which one is chosen.
pub fn option(label: &str, is_chosen: bool) -> Button<'static> {
    let font = if is_chosen { theme::bold(13.5) } else { theme::regular(13.5) };
    Button::new(RichText::new(label).font(font)).selected(is_chosen).min_size(vec2(44.0, 28.0))
}

/// One option of the rule or setting called `name`, by its key in `options.ftl`.
pub fn radio(ui: &mut Ui, name: &str, key: Meaning, is_chosen: bool) -> Response {
    let response = ui.add(option(&t!(option_word, option = key.clone()).raised(), is_chosen));
    let spoken = || t!(option_spoken, name, option = key.clone());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, spoken()));
    response
}

/// A row with every option of a choice. Returns the one that was clicked.
pub fn choice<T: Choice + About>(ui: &mut Ui, name: &str, current: T) -> Option<T> {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let clicked = T::ALL.iter().filter(|&&value| {
            let mut response = radio(ui, name, key(value), value == current);
            if value != current && !value.about().is_empty() {
                response = response.on_hover_text(value.about());
            }
            response.clicked()
        });
        clicked.fold(None, |_, &option| Some(option))
    });
    row.inner
}

/// A name, and its controls: beside it where there is room, else below.
pub fn field(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    const NAME_WIDTH: f32 = 84.0;
    let controls = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        controls(ui);
    };
    if ui.available_width() < 370.0 {
        strong(ui, name);
        ui.vertical(controls);
        return;
    }
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(
            vec2(NAME_WIDTH, ui.spacing().interact_size.y.max(28.0)),
            Sense::hover(),
        );
        let room = rect.size() + vec2(ui.spacing().item_spacing.x / 2.0, 0.0);
        let name = fitted(ui.painter(), room, name, theme::bold(14.0), Palette::of(ui).text);
        strip(ui, "name", rect).label(name);
        ui.vertical(controls);
    });
}

/// A square button with a picture that the caller paints.
pub fn icon_button(
    ui: &mut Ui,
    name: &str,
    paint: impl FnOnce(&egui::Painter, egui::Pos2, Color32),
) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(button_height(ui)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let palette = Palette::of(ui);
    if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS - 1, palette.control_hovered);
    }
    paint(ui.painter(), rect.center(), palette.text);
    response.on_hover_text(name).on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// One ring for every kind of widget, so that the focus is never in doubt. The command box
/// draws its own.
pub fn paint_focus_ring(ctx: &Context, except: Id) {
    let focused = ctx.memory(|memory| memory.focused()).filter(|&id| id != except);
    if let Some(response) = focused.and_then(|id| ctx.read_response(id)) {
        let ring = Stroke::new(2.0, Palette::of(ctx).focus);
        let painter = ctx.layer_painter(response.layer_id);
        painter.rect_stroke(response.interact_rect.expand(1.0), RADIUS, ring, StrokeKind::Outside);
    }
}

/// A screen's title, its own `controls`, and a Close button. Returns whether that was pressed.
pub fn screen_heading(ui: &mut Ui, title: &str, controls: impl FnOnce(&mut Ui)) -> bool {
    let is_roomy = ui.available_width() > 900.0;
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        if is_roomy { 50.0 } else { button_height(ui).max(38.0) },
    ));
    let (start, end) = rect.split_left_right_at_x(rect.right() - button_height(ui) - 6.0);
    let mut row = strip(ui, "heading", start.with_min_x(start.left().max(10.0)));
    row.label(text(title, theme::bold(if is_roomy { 24.0 } else { 17.0 }), Palette::of(ui).text));
    row.add_space(if is_roomy { 10.0 } else { 0.0 });
    controls(&mut row);
    at_right(&mut strip(ui, "close", end), |ui| icon_button(ui, &t!(widget_back), icons::close))
        .clicked()
}

/// For what must not be hidden by a neighbour, such as a ship that is being dragged.
pub fn on_top(ui: &Ui) -> egui::Painter {
    ui.ctx().layer_painter(LayerId::new(egui::Order::Foreground, Id::unique("on top")))
}
