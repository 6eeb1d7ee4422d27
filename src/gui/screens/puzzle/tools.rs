//! The mark that a press makes, and the buttons under a puzzle.

use egui::{Align2, Button, Popup, Rect, Role, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::core::{Choice as _, Mark};
use crate::gui::arrange::{PuzzlePlaces, divide, take_foot, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::puzzle::cells::{STEEL, WATER, paint_hull, paint_waves};
use crate::gui::theme::{self, Palette, RADIUS, on_sea};
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::{blank_button, card_at, icons, line_in, paint_section, region};
use crate::language::{key, t};
use crate::session::commands::AskPuzzle;
use crate::view::Control;

/// Returns whether the player has asked for a pause.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, places: &PuzzlePlaces, tool: &mut Mark) -> bool {
    let (mut tools, mut buttons, gap) =
        (places.tools, places.buttons, if places.is_roomy { 10.0 } else { 6.0 });
    if places.is_roomy {
        card_at(ui, tools);
        card_at(ui, buttons);
        (tools, buttons) = (tools.shrink(12.0), buttons.shrink(12.0));
        paint_section(ui.painter(), take_top(&mut tools, 16.0, 8.0), &t!(solitaire_mark_with));
    }
    let ui = &mut region(ui, "tools", tools.union(buttons));
    for (&mark, rect) in Mark::ALL.iter().zip(divide(tools, 2, 2, gap)) {
        if show_tool(ui, rect, mark, *tool, !cx.is_small && !cx.has_touch) {
            *tool = mark;
        }
    }
    let face = |mut rect: Rect, label: &str, icon: Icon, ui: &Ui| {
        if places.is_roomy {
            let caption = take_foot(&mut rect, 18.0, 6.0).expand2(Vec2::X * gap / 2.0);
            line_in(
                ui.painter(),
                caption,
                Align2::CENTER_CENTER,
                label,
                theme::regular(12.5),
                Palette::of(ui).muted,
            );
        }
        let (response, ink) = blank_button(ui, rect, label, false);
        icon(ui.painter(), rect.center(), ink);
        response
    };
    let controls: [(_, Icon); 3] = [
        (Control::Undo, |painter, at, ink| icons::turn_back(painter, at, ink, -1.0)),
        (Control::Redo, |painter, at, ink| icons::turn_back(painter, at, ink, 1.0)),
        (Control::Hint, |painter, at, _| {
            icons::bulb(painter, at, Palette::of(painter.ctx()).accent)
        }),
    ];
    let mut rects = divide(buttons, 4, 4, gap);
    for ((control, icon), rect) in controls.into_iter().zip(&mut rects) {
        let ui = &mut region(ui, &format!("{control:?}"), rect);
        cx.offer(ui, control, |ui: &mut Ui| face(rect, &control.label(), icon, ui));
    }
    let more = rects.next().map(|rect| face(rect, &t!(solitaire_more), icons::dots, ui));
    more.and_then(|more| Popup::menu(&more).show(|ui| show_more(ui, cx)))
        .is_some_and(|menu| menu.inner)
}

/// Returns whether Pause was pressed.
fn show_more(ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
    for control in [Control::Check, Control::Clear] {
        cx.offer(ui, control, Button::new(control.label()));
    }
    if ui.button(t!(solitaire_copy_id)).clicked() {
        cx.run(AskPuzzle::Share);
    }
    cx.offer(ui, Control::Help, Button::new(t!(solitaire_rules)));
    cx.offer(ui, Control::Puzzles, Button::new(Control::Puzzles.label()));
    ui.button(t!(solitaire_pause)).clicked()
}

/// Returns whether the tool was pressed.
fn show_tool(ui: &Ui, rect: Rect, mark: Mark, chosen: Mark, has_mouse: bool) -> bool {
    let (palette, painter, name) =
        (Palette::of(ui), ui.painter(), t!(solitaire_tool, mark = key(mark)));
    let (response, ink) = blank_button(ui, rect, &name, false);
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), mark == chosen, &name)
    });
    if mark == chosen {
        painter.rect(
            rect,
            RADIUS,
            palette.focus.gamma_multiply(0.15),
            Stroke::new(2.0, palette.focus),
            StrokeKind::Inside,
        );
    }
    let mut room = rect.shrink(6.0);
    let sample = if rect.height() > 80.0 {
        let how = take_foot(&mut room, 17.0, 0.0);
        let words = match mark {
            _ if mark == chosen && has_mouse => t!(solitaire_by_click),
            Mark::Water if has_mouse => t!(solitaire_by_right_click),
            _ => Default::default(),
        };
        line_in(painter, how, Align2::CENTER_CENTER, &words, theme::regular(12.0), palette.muted);
        line_in(
            painter,
            take_foot(&mut room, 20.0, 2.0),
            Align2::CENTER_CENTER,
            &name,
            theme::bold(15.0),
            ink,
        );
        Rect::from_center_size(room.center(), Vec2::splat(room.height() - 2.0))
    } else if rect.width() > 90.0 {
        let side = room.height();
        let sample = Rect::from_center_size(take_left(&mut room, side), Vec2::splat(side));
        line_in(painter, room.shrink(2.0), Align2::CENTER_CENTER, &name, theme::bold(13.5), ink);
        sample
    } else {
        Rect::from_center_size(room.center(), Vec2::splat(room.height()))
    };
    painter.rect_filled(sample, 5, WATER);
    match mark {
        Mark::Ship => paint_hull(painter, sample, None, STEEL),
        Mark::Water => paint_waves(painter, sample.expand(sample.width() * 0.25), on_sea::FOAM),
    }
    response.on_hover_text(name).clicked()
}
