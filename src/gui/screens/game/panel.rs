//! Text buttons, for the result's card.

use egui::{Button, Color32, Layout, Rect, Role, Ui, WidgetInfo, vec2};

use crate::gui::context::BattleContext;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{fitted, short_keys, text, text_size};
use crate::language::Text;
use crate::view::Control;

pub fn label_of(cx: &BattleContext<'_>, control: Control) -> Text {
    cx.label(control)
}

pub fn show_button(
    ui: &mut Ui,
    cx: &mut BattleContext<'_>,
    control: Control,
    rect: Rect,
    is_primary: bool,
) {
    let (palette, label) = (Palette::of(ui), &cx.label(control));
    let has_keys = rect.width() >= 150.0 && !cx.is_small && !cx.shown.has_result;
    let keys = control.shortcut().map(|keys| short_keys(ui, keys)).unwrap_or_default();
    let margins = 2.0 * (ui.spacing().button_padding.x + ui.spacing().icon_spacing);
    let beside = if has_keys { margins + text_size(ui, &keys, 12.0, f32::INFINITY).x } else { 8.0 };
    let (ink, keys_ink) = match is_primary {
        true => (palette.on_accent, palette.on_accent),
        false => (Color32::PLACEHOLDER, palette.muted),
    };
    let room = rect.size() - vec2(beside, 4.0);
    let mut button = Button::new(fitted(ui.painter(), room, label, theme::bold(13.5), ink));
    if is_primary {
        button = button.fill(palette.accent_fill);
    }
    if has_keys {
        button = button.right_text(text(keys, theme::regular(12.0), keys_ink));
    }
    let layout = Layout::centered_and_justified(egui::Direction::TopDown);
    let mut ui =
        ui.new_child(egui::UiBuilder::new().id_salt(control).max_rect(rect).layout(layout));
    ui.spacing_mut().button_padding.y = 2.0;
    if !has_keys {
        ui.spacing_mut().button_padding.x = 2.0;
    }
    let response = cx.offer(&mut ui, control, button.min_size(rect.size()));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), label));
}
