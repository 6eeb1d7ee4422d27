//! What every text box has: a name, and a menu for the clipboard.

use egui::accesskit::Action;
use egui::text::CCursorRange;
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Button, Popup, Pos2, Response, SetOpenCommand, TextEdit, Ui, ViewportCommand, vec2,
};

use crate::core::Direction;
use crate::gui::input::Intent;
use crate::gui::theme;
use crate::gui::widgets::fitted;
use crate::language::t;

/// What the menu acts on, and where it is.
#[derive(Clone, Default)]
struct MenuState {
    /// As it was before the press that opened the menu. egui drops a selection on any press.
    selection: Option<CCursorRange>,
    at: Pos2,
    /// Set when keys or a screen reader opened the menu, until its first item has the focus.
    takes_focus: bool,
    /// What was chosen. It waits a frame, as the click that chose it takes the focus off the box.
    request: Option<ViewportCommand>,
}

/// A box for a form, with `hint` in it while it is empty.
pub fn form_box<'a>(ui: &Ui, text: &'a mut String, hint: &str, width: f32) -> TextEdit<'a> {
    let (font, colour) = (theme::regular(14.0), ui.visuals().weak_text_color());
    let hint = fitted(ui.painter(), vec2(width - 18.0, 0.0), hint, font, colour);
    let edit = TextEdit::singleline(text).hint_text(hint).align(Align2::LEFT_CENTER);
    edit.margin(vec2(8.0, 6.0)).desired_width(width)
}

/// Shows `edit`. A screen reader calls it `name`.
pub fn text_box(ui: &mut Ui, name: &str, edit: TextEdit<'_>) -> TextEditOutput {
    let output = edit.show(ui);
    ui.ctx().accesskit_node_builder(output.response.id, |node| {
        node.set_label(name);
        node.add_action(Action::ShowContextMenu);
    });
    show_menu(ui, &output);
    output
}

/// Has the platform cut, copy or paste in the text box of `response`.
pub fn use_clipboard(response: &Response, request: ViewportCommand) {
    response.ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<MenuState>(response.id).request = Some(request);
    });
    response.ctx.request_repaint();
}

fn show_menu(ui: &Ui, output: &TextEditOutput) {
    let response: &Response = &output.response;
    let (id, menu_id) = (response.id, Popup::default_response_id(response));
    let mut menu: MenuState = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let keep_selection = |selection| {
        let mut state = output.state.clone();
        state.cursor.set_char_range(selection);
        state.store(ui, id);
    };
    if let Some(request) = menu.request.take() {
        // A finger cannot easily select, so with no selection the whole text is cut or copied.
        if request != ViewportCommand::RequestPaste
            && menu.selection.is_none_or(|range| range.is_empty())
        {
            menu.selection = Some(CCursorRange::select_all_str(output.galley.text()));
        }
        keep_selection(menu.selection);
        response.request_focus();
        ui.send_viewport_cmd(request);
        ui.request_repaint();
        ui.data_mut(|data| data.insert_temp(id, menu));
        return;
    }

    let takes = |intent: Intent| response.has_focus() && intent.take(ui);
    let by_keys = takes(Intent::OpenMenu)
        || ui.input(|input| input.has_accesskit_action_request(id, Action::ShowContextMenu));
    let opens = by_keys || response.secondary_clicked();
    if opens {
        let pointer = response.interact_pointer_pos().filter(|_| !by_keys);
        (menu.at, menu.takes_focus) = (pointer.unwrap_or(response.rect.left_bottom()), by_keys);
        response.request_focus();
    }
    // A menu that the pointer opened leaves the focus on the box, until an arrow asks for it.
    menu.takes_focus |= Popup::is_id_open(ui, menu_id)
        && (takes(Intent::Move(Direction::South)) || takes(Intent::Move(Direction::North)));
    if response.changed() {
        Popup::close_id(ui, menu_id);
    }

    let has_text = !output.galley.text().is_empty();
    let popup = Popup::menu(response).open_memory(opens.then_some(SetOpenCommand::Bool(true)));
    let popup = popup.at_position(menu.at).accessible_name(String::from(t!(widget_clipboard)));
    let shown = popup.show(|ui| show_items(ui, has_text, &mut menu.takes_focus));
    if let Some(shown) = shown {
        keep_selection(menu.selection);
        menu.request = shown.inner;
        if menu.request.is_some() || Intent::Back.is_pressed(ui) {
            response.request_focus();
            ui.request_repaint();
        }
    } else if !ui.input(|input| input.pointer.any_down()) {
        menu.selection = output.state.cursor.char_range();
    }
    ui.data_mut(|data| data.insert_temp(id, menu));
}

/// Returns what was chosen.
fn show_items(ui: &mut Ui, has_text: bool, takes_focus: &mut bool) -> Option<ViewportCommand> {
    ui.set_min_width(110.0);
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut chosen = None;
    for (label, is_enabled, request) in [
        (t!(widget_cut), has_text, ViewportCommand::RequestCut),
        (t!(widget_copy), has_text, ViewportCommand::RequestCopy),
        (t!(widget_paste), true, ViewportCommand::RequestPaste),
    ] {
        let item = ui.add_enabled(is_enabled, Button::new(label));
        if is_enabled && !ui.is_sizing_pass() && std::mem::take(takes_focus) {
            item.request_focus();
        }
        if item.clicked() {
            chosen = Some(request);
            ui.close();
        }
    }
    chosen
}
