//! A button of the result's card.

use egui::{Button, Color32, Layout, Rect, Role, Ui, WidgetInfo, vec2};

use crate::gui::context::BattleContext;
use crate::gui::theme;
use crate::gui::widgets::fitted;
use crate::view::Control;

pub fn show_button(ui: &mut Ui, cx: &mut BattleContext<'_>, control: Control, rect: Rect) {
    let label = &cx.label(control);
    let words = fitted(
        ui.painter(),
        rect.size() - vec2(8.0, 4.0),
        label,
        theme::bold(13.5),
        Color32::PLACEHOLDER,
    );
    let layout = Layout::centered_and_justified(egui::Direction::TopDown);
    let mut ui =
        ui.new_child(egui::UiBuilder::new().id_salt(control).max_rect(rect).layout(layout));
    ui.spacing_mut().button_padding = vec2(2.0, 2.0);
    let response = cx.offer(&mut ui, control, Button::new(words).min_size(rect.size()));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), label));
}
