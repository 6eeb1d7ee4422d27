//! What dialogs share.

use egui::{Response, ScrollArea, Ui};

use crate::core::check_new_name;
use crate::core::notation::spaced;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, scrolled};
use crate::gui::widgets;
use crate::gui::widgets::{at_right, form_box, text_box, text_size};
use crate::language::{Text, t};
use crate::session::commands::Rename;
use crate::syntax::split_words;
use crate::words::Explain as _;

/// A scroll area as tall as its content, up to `height`.
pub fn scrolling(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    scrolled(area.auto_shrink([false, true]), ui, content);
}

pub fn footer_height(ui: &Ui) -> f32 {
    widgets::button_height(ui) + 14.0
}

/// Cancel, and the button that says yes. Returns whether yes was pressed.
/// Unless yes `is_safe`, Cancel is the bright one and has the focus, so that one Enter too many does no harm.
pub fn footer(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    yes: &str,
    is_safe: bool,
    is_enabled: bool,
) -> bool {
    ui.add_space(6.0);
    let row = ui.horizontal(|ui| {
        at_right(ui, |ui| {
            let (yes, cancel) = match is_safe {
                true => (widgets::primary(ui, yes), widgets::button(&t!(widget_cancel))),
                false => (widgets::button(yes), widgets::primary(ui, &t!(widget_cancel))),
            };
            let (yes, cancel) = (ui.add_enabled(is_enabled, yes), ui.add(cancel));
            if ui.memory(|memory| memory.focused().is_none()) && !Intent::Next.is_pressed(ui) {
                (if is_safe && is_enabled { &yes } else { &cancel }).request_focus();
            }
            if cancel.clicked() {
                cx.actions.push(Action::CloseDialog);
            }
            yes.clicked()
        })
    });
    row.inner
}

/// The width for a text box that buttons with these `labels` follow, which get at `least` so much.
pub fn width_before(ui: &Ui, labels: &[&str], least: f32) -> f32 {
    let padding = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
    let width = |label: &&str| 1.05 * text_size(ui, label, 13.5, f32::INFINITY).x + padding;
    ui.available_size_before_wrap().x - labels.iter().map(width).sum::<f32>().max(least)
}

pub fn name_field(ui: &mut Ui, label: &str, name: &mut String, width: f32) -> Response {
    let edit = form_box(ui, name, label, width).char_limit(100);
    Response::clone(&text_box(ui, label, edit).response)
}

/// What was typed for a name, as a command would read it.
pub fn tidied(name: &str) -> String {
    spaced(split_words(name))
}

/// Gives `field` the focus once, if the dialog `takes_focus`.
pub fn focus_once(ui: &Ui, field: &Response, takes_focus: &mut bool) {
    if !ui.is_sizing_pass() && std::mem::take(takes_focus) {
        field.request_focus();
    }
}

/// Why `name` will not do, as a sentence.
pub fn name_problem(name: &str) -> Option<Text> {
    check_new_name(name).err().map(|error| error.sentence())
}

/// Why the player cannot take `name`, as a sentence.
pub fn rename_problem(cx: &ViewContext<'_>, name: &str) -> Option<Text> {
    name_problem(name).or_else(|| cx.refusal(&Rename(name.to_owned())))
}
