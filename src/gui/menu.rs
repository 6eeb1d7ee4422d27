//! The inside of a menu.

use egui::{Button, Role, Ui, WidgetInfo, vec2};

use crate::gui::context::ViewContext;
use crate::gui::widgets::{icons, keys_name};
use crate::view::Control;

/// A line parts each of the `groups` from the next.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, groups: &[&[Control]]) {
    ui.set_min_width(210.0);
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (place, group) in groups.iter().filter(|group| !group.is_empty()).enumerate() {
        if place > 0 {
            ui.separator();
        }
        for &control in *group {
            let (label, keys) = (cx.label(control), control.shortcut().filter(|_| !cx.is_small));
            let keys = keys.map(|keys| keys_name(ui, keys)).unwrap_or_default();
            let item = cx.offer(ui, control, Button::new(&label).shortcut_text(&keys));
            if control == Control::Language {
                let centre = item.rect.right_center() - vec2(16.0, 0.0);
                icons::globe(ui.painter(), centre, ui.visuals().text_color());
            }
            item.widget_info(|| WidgetInfo::labeled(Role::Button, item.enabled(), &label));
            ui.ctx().accesskit_node_builder(item.id, |node| node.set_keyboard_shortcut(keys));
            // egui closes a menu only for a pointer.
            if item.clicked() {
                ui.close();
            }
        }
    }
}
