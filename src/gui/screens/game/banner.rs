//! The headline: whose turn it is, what has just happened, and what to do next.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Galley, Label, Rect, Role, Sense, Shape, Ui, WidgetInfo, vec2};

use crate::gui::context::BattleContext;
use crate::gui::screens::game::advice::advice;
use crate::gui::theme::{self, Palette, RADIUS, on_sea, seat_colour};
use crate::gui::widgets::{describe, fitted, fitted_label, region, strip};
use crate::language::Text;
use crate::view::{Headline, Mood};
use crate::words::{LastTurn, last_turns};

/// The title, each side's last turn, and a line of advice. A small window has the title in its top bar.
///
/// No sentence is cut short. Returns the shapes of words that outgrow `rect` even when small, to paint over the rest.
pub fn show(ui: &mut Ui, cx: &BattleContext<'_>, rect: Rect) -> Vec<Shape> {
    let (palette, advice) = (Palette::of(ui), advice(ui, cx));
    let is_roomy = rect.height() > 40.0 && !cx.is_small;
    let mut room = rect.shrink2(vec2(if cx.is_small { 4.0 } else { 0.0 }, 0.0));
    if !cx.is_small {
        let title = &mut strip(ui, "banner", rect);
        show_title(title, cx, is_roomy);
        // One width for "Your turn" and "Enemy's turn", so that the summary stays still.
        room.min.x =
            title.min_rect().right().max(rect.left() + if is_roomy { 150.0 } else { 106.0 }) + 14.0;
    }
    let (mut summary, size) = (LayoutJob::default(), if is_roomy { 14.0 } else { 12.5 });
    for LastTurn { seat, has_hit, sentence } in last_turns(cx.view, cx.shown.landed) {
        let is_ours = cx.view.setup.controllers[seat].person().is_some();
        let colour = match (has_hit, is_ours) {
            (false, _) => palette.text,
            (true, true) => palette.accent,
            (true, false) => palette.bad,
        };
        summary.append(&format!("{sentence} "), 0.0, TextFormat::simple(theme::bold(size), colour));
    }
    let is_tip = cx.mode.advice.tip.as_ref().is_some_and(|tip| advice.contains(tip));
    let is_urgent = is_tip
        || cx.hand.weapon.is_some()
        || cx.session.coach().hint().is_some()
        || cx.mode.advice.verdict.is_some();
    summary.wrap.max_width = room.width();
    let summary = (!summary.is_empty()).then(|| ui.painter().layout_job(summary));
    let ink = if is_tip { palette.focus } else { palette.muted };
    let lay_out = |sentences: usize| {
        let words = Text::sentences(advice[..sentences].iter().cloned());
        let font = theme::regular(size);
        (!words.is_empty()).then(|| ui.painter().layout(words.into(), font, ink, room.width()))
    };
    // The advice has the room that the summary leaves, unless it cannot wait.
    let left = room.height() - summary.as_ref().map_or(0.0, |galley| galley.size().y);
    let fitting = |sentences| lay_out(sentences).filter(|galley| galley.size().y <= left);
    let galleys: Vec<Arc<Galley>> = match lay_out(advice.len()) {
        Some(whole) if whole.size().y > left && (is_urgent || summary.is_none()) => {
            let shrunk = fitted(ui.painter(), room.size(), whole.text(), theme::regular(size), ink);
            vec![if shrunk.elided { whole } else { shrunk }]
        }
        _ => summary.into_iter().chain((1..=advice.len()).rev().find_map(fitting)).collect(),
    };
    let height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
    if let [galley] = &galleys[..]
        && height > room.height()
    {
        let plate = room.with_max_y(room.top() + height);
        describe(ui, plate, galley.text());
        return vec![
            Shape::rect_filled(plate.expand2(vec2(4.0, 0.0)), 0, palette.background),
            Shape::galley(plate.min, Arc::clone(galley), ink),
        ];
    }
    room.min.y += (room.height() - height) / 2.0;
    let ui = &mut region(ui, "advice", room);
    ui.spacing_mut().item_spacing.y = 0.0;
    galleys.into_iter().for_each(|galley| drop(ui.add(Label::new(galley))));
    Vec::new()
}

pub fn show_title(ui: &mut Ui, cx: &BattleContext<'_>, is_roomy: bool) {
    let (palette, Headline { words, mood }) = (Palette::of(ui), &cx.mode.headline);
    let font = theme::bold(if is_roomy { 24.0 } else { 17.0 });
    let colour = match *mood {
        Mood::Plain => palette.text,
        Mood::Good => palette.accent,
        Mood::Bad => palette.bad,
        Mood::Flag(seat) => {
            let width = ui.available_width() * if cx.is_small { 0.85 } else { 0.55 };
            let title = fitted(ui.painter(), vec2(width, 30.0), words, font, on_sea::INK);
            let padding = if is_roomy { vec2(16.0, 5.0) } else { vec2(9.0, 2.0) };
            let (flag, response) =
                ui.allocate_exact_size(title.size() + 2.0 * padding, Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
            ui.painter().rect_filled(flag, RADIUS, seat_colour(seat));
            return ui.painter().galley(flag.min + padding, title, on_sea::INK);
        }
    };
    fitted_label(ui, words, font, colour);
}
