//! The chat pane of a game over a network.

use egui::{Align, Align2, Frame, Id, Label, Layout, Rect, ScrollArea, Ui, vec2};

use crate::gui::action::Action;
use crate::gui::arrange::{take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, scrolled, was_entered};
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{
    at_right, button, button_height, card_at, fitted_label, form_box, icon_button, icons, note,
    region, strip, text, text_box,
};
use crate::language::t;
use crate::net::Standing;
use crate::store::Talker;
use crate::syntax::MAX_LINE;
use crate::view::Control;
use crate::words::printable;

const WIDTH: f32 = 280.0;
/// With less room than this, the pane takes the game's place.
const LEAST_BESIDE_GAME: f32 = 1000.0;

#[derive(Default)]
pub struct ChatPane {
    pub is_open: bool,
    pub line: String,
    takes_focus: bool,
}

impl ChatPane {
    pub const fn toggle(&mut self) {
        self.is_open = !self.is_open;
        self.takes_focus = self.is_open;
    }

    pub fn has_focus(ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(Self::box_id()))
    }

    fn box_id() -> Id {
        Id::unique("chat box")
    }

    /// Cuts the pane's place off `room`. `None` where the pane needs all of it.
    pub fn take_place(room: &mut Rect, gap: f32) -> Option<Rect> {
        let place = room.with_min_x(room.right() - WIDTH);
        (room.width() >= LEAST_BESIDE_GAME).then(|| {
            room.max.x = place.left() - gap;
            place
        })
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, rect: Rect, standing: &Standing) {
        let rect = rect.with_min_y(rect.top() + if cx.is_small { 4.0 } else { 8.0 });
        card_at(ui, rect);
        let (mut room, height) = (rect.shrink(8.0), button_height(ui));
        let (heading, foot) = (take_top(&mut room, height, 6.0), take_foot(&mut room, height, 6.0));
        self.show_box(&mut strip(ui, "chat box", foot), cx);
        at_right(&mut strip(ui, "chat heading", heading), |ui| {
            if icon_button(ui, &t!(chat_close), icons::close).clicked() {
                cx.actions.push(Action::Use(Control::Chat));
            }
            cx.offer(ui, Control::MuteChat, button(&cx.label(Control::MuteChat)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                fitted_label(ui, &Control::Chat.label(), theme::bold(16.0), Palette::of(ui).text);
            });
        });
        let area = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).animated(false);
        scrolled(area, &mut region(ui, "chat", room), |ui| show_lines(ui, cx, standing));
    }

    fn show_box(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let has_focus =
            Self::has_focus(ui) || ui.memory(|it| it.had_focus_last_frame(Self::box_id()));
        if has_focus && !cx.menu_was_open && Intent::Back.take(ui) {
            cx.actions.push(Action::Use(Control::Chat));
        }
        let (name, side) = (t!(chat_box), button_height(ui));
        let width = ui.available_width() - side - ui.spacing().item_spacing.x;
        let edit = form_box(ui, &mut self.line, &name, width).min_size(vec2(width, side));
        let edit = edit.id(Self::box_id()).char_limit(MAX_LINE).align(Align2::LEFT_CENTER);
        let field = text_box(ui, &name, edit).response;
        let is_entered = was_entered(&field);
        let is_sent = icon_button(ui, &t!(chat_send), icons::play).clicked() || is_entered;
        if is_sent && !self.line.trim().is_empty() {
            cx.actions.push(Action::Chat(std::mem::take(&mut self.line)));
        }
        // On a phone the focus would bring up the keyboard, over what there is to read.
        if is_sent || (std::mem::take(&mut self.takes_focus) && !cx.has_touch) {
            field.request_focus();
        }
    }
}

fn show_lines(ui: &mut Ui, cx: &ViewContext<'_>, standing: &Standing) {
    let (palette, name, mut is_empty) = (Palette::of(ui), printable(&standing.name), true);
    for line in cx.session.log().lines() {
        let (words, side, fill, ink) = match line.spoken_by {
            Some(by @ Talker::Friend) => {
                (line.words_of(by), Align::Min, palette.control, palette.text)
            }
            Some(by @ Talker::Player) => {
                (line.words_of(by), Align::Max, palette.accent_fill, palette.on_accent)
            }
            _ => continue,
        };
        is_empty = false;
        let (font, most) = (theme::regular(14.0), ui.available_width() * 0.85 - 20.0);
        let galley = ui.painter().layout(words.unwrap_or_default().into(), font, ink, most);
        ui.with_layout(Layout::top_down(side), |ui| {
            let bubble =
                Frame::new().fill(fill).stroke((1.0, palette.edge)).corner_radius(RADIUS + 2);
            let response =
                bubble.inner_margin(vec2(10.0, 6.0)).show(ui, |ui| ui.add(Label::new(galley)));
            // A screen reader cannot tell whose a bubble is by its side.
            ui.ctx().accesskit_node_builder(response.inner.id, |node| {
                node.set_value(line.text.as_str())
            });
        });
    }
    if cx.session.is_muted() {
        ui.add(Label::new(text(t!(chat_muted, name), theme::regular(13.0), palette.accent)).wrap());
    } else if is_empty {
        note(ui, t!(chat_empty, name));
    }
}
