//! A few buttons with pictures. The rest are behind More.

use egui::{Color32, PointerButton, Popup, Rect, Ui};

use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::menu;
use crate::gui::theme::Palette;
use crate::gui::widgets::icons::{self, Icon};
use crate::gui::widgets::{Tool, region};
use crate::language::t;
use crate::view::Control;

#[derive(Default)]
pub struct Toolbar {
    /// The most important first.
    pub shown: Vec<Control>,
    pub more: Vec<Control>,
    /// What the moment leads to. It comes last, and stands out once it can be used.
    pub main: Option<Control>,
}

impl Toolbar {
    /// Shows at `most` so many buttons, in the `slots` for their number. Returns whether Peek is held down.
    pub fn show(
        self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        most: usize,
        slots: impl FnOnce(usize) -> Vec<Rect>,
    ) -> bool {
        let Self { mut shown, mut more, main } = self;
        if shown.len() + usize::from(main.is_some()) + usize::from(!more.is_empty()) > most {
            let kept = most.saturating_sub(1 + usize::from(main.is_some()));
            more.splice(..0, shown.drain(kept.min(shown.len())..));
        }
        // `None` is More.
        let mut buttons: Vec<Option<Control>> = shown.into_iter().map(Some).collect();
        buttons.extend((!more.is_empty()).then_some(None).into_iter().chain(main.map(Some)));

        let (palette, mut is_peeking) = (Palette::of(ui), false);
        for (&button, rect) in buttons.iter().zip(slots(buttons.len())) {
            let label = &button.map_or_else(|| t!(widget_more), |control| cx.label(control));
            let (icon, tint) =
                button.map_or((icons::dots as Icon, palette.text), |it| picture(it, palette));
            let is_primary = button == main && button.is_some_and(|it| cx.obstacle(it).is_none());
            let has_chat = button.map_or(more.contains(&Control::Chat), |it| it == Control::Chat);
            let unread = has_chat.then(|| cx.session.unread_chat()).filter(|&lines| lines > 0);
            let spoken = unread.map(|lines| t!(chat_unread, lines));
            let tool =
                Tool { rect, label, icon, tint, is_primary, badge: unread.zip(spoken.as_deref()) };
            let ui = &mut region(ui, &format!("{button:?}"), rect);
            match button {
                Some(Control::Peek) => is_peeking = show_peek(ui, cx, tool),
                Some(control) => drop(cx.offer(ui, control, tool)),
                None => drop(Popup::menu(&ui.add(tool)).show(|ui| menu::show(ui, cx, &[&more]))),
            }
        }
        is_peeking
    }
}

fn picture(control: Control, palette: &Palette) -> (Icon, Color32) {
    use Control::*;
    match control {
        Hint | TakeHint => (icons::bulb, palette.accent),
        Odds => (icons::per_cent, palette.focus),
        Rotate | TurnWeapon => (icons::rotate, palette.focus),
        Random => (icons::die, palette.accent),
        Undo => (|painter, at, ink| icons::turn_back(painter, at, ink, -1.0), palette.text),
        Chart => (icons::chart, palette.text),
        Chat => (icons::speech, palette.focus),
        Peek => (icons::eye, palette.focus),
        Disarm => (icons::close, palette.text),
        Fire | FireVolley | Launch => (icons::sight, palette.accent),
        _ => (icons::play, palette.accent),
    }
}

/// A pointer shows the ships while it is down. Keys and a screen reader cannot hold, and get a glance.
fn show_peek(ui: &mut Ui, cx: &mut ViewContext<'_>, tool: Tool<'_>) -> bool {
    let response = ui
        .add_enabled(cx.battle.is_some_and(|it| !it.shown.is_behind), tool)
        .on_hover_text(Control::Peek.tip());
    if response.clicked() && !response.clicked_by(PointerButton::Primary) {
        cx.actions.push(Action::Use(Control::Peek));
    }
    response.is_pointer_button_down_on()
}
