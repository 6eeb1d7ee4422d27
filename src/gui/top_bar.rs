//! The menus, and the rules, opponent and clock in force.

use egui::{Atom, AtomExt as _, Button, Label, MenuBar, Response, Role, Ui, WidgetInfo, vec2};

use crate::core::{Phase, Seat, Verdict};
use crate::gui::action::Action;
use crate::gui::arrange::Bands;
use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{at_right, icon_button, icons, option, strip, text, text_size};
use crate::session::Due;
use crate::session::commands::Save;
use crate::words::{
    Explain as _, capitalised, count, describe_rules, due_sentence, mode_title, name_of, shortened,
};

/// Each menu's groups of items.
const MENUS: [(&str, &[&[Control]]); 3] = {
    use Control::*;
    [
        (
            "Game",
            &[
                &[Home, Campaign, Daily],
                &[NewGame, TwoPlayers, Players],
                &[Host, Join, Resume, AllowHints, Leave],
                &[QuickStart, Clear, Patterns],
                &[Hint, Odds, Surrender],
                &[Import, Export, BackUp, Restore],
                &[Quit],
            ],
        ),
        (
            "View",
            &[
                &[Stats, Review, Drill, Career, Calendar],
                &[ZoomIn, ZoomOut, FullScreen],
                &[Mute, Settings],
            ],
        ),
        ("Help", &[&[Help, Seal]]),
    ]
};

/// A small window has `title` in place of the rules.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    bands: &Bands,
    [shows_game, is_home]: [bool; 2],
    title: impl FnOnce(&mut Ui, &ViewContext<'_>),
) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(bands.top_bar, 0, palette.panel);
    ui.painter().hline(bands.top_bar.x_range(), bands.top_bar.bottom(), (1.0, palette.edge));
    let mut ui = strip(ui, "top bar", bands.top_bar.shrink2(vec2(bands.margin, 0.0)));
    let width = ui.available_width();
    if !cx.is_small {
        ui.spacing_mut().interact_size.y = 28.0;
    }
    MenuBar::new().ui(&mut ui, |ui| {
        if width > 760.0 {
            let name =
                text("BATTLESHIP", theme::bold(15.0), palette.accent).extra_letter_spacing(1.0);
            let response = cx.offer(ui, Control::Home, Button::new(name));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "First screen"));
        }
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = if width > 600.0 { 10.0 } else { 7.0 };
        for (title, groups) in MENUS {
            ui.menu_button(title, |ui| {
                let height = ui.ctx().content_rect().height() - bands.top_bar.height() - 24.0;
                egui::ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| menu(ui, cx, groups))
            });
        }
        at_right(ui, |ui| {
            status(ui, cx, width, shows_game, is_home);
            title(ui, cx);
        });
    });
}

fn menu(ui: &mut Ui, cx: &mut ViewContext<'_>, groups: &[&[Control]]) {
    ui.set_min_width(210.0);
    ui.spacing_mut().button_padding = vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (place, group) in groups.iter().enumerate() {
        if place > 0 {
            ui.separator();
        }
        // These two would only ever be grey in most games.
        let is_offered = |control: &&Control| {
            !matches!(control, Control::AllowHints | Control::Leave)
                || cx.obstacle(**control).is_none()
        };
        for control in group.iter().filter(is_offered).copied().collect::<Vec<_>>() {
            let label = if control == Control::Mute && !cx.session.settings().sound {
                crate::language::Text::verbatim("Unmute")
            } else {
                control.label()
            };
            let button = match control.shortcut().filter(|_| !cx.is_small) {
                Some(keys) => Button::new(label).shortcut_text(ui.ctx().format_shortcut(&keys)),
                None => Button::new(label),
            };
            cx.offer(ui, control, button);
        }
    }
}

/// From the right.
fn status(ui: &mut Ui, cx: &mut ViewContext<'_>, width: f32, shows_game: bool, is_home: bool) {
    let (session, palette) = (cx.session, Palette::of(ui));
    let (view, is_on) = (cx.view, session.settings().sound);
    let speaker =
        |painter: &egui::Painter, centre, colour| icons::speaker(painter, centre, colour, is_on);
    if icon_button(ui, if is_on { "Mute" } else { "Unmute" }, speaker).clicked() {
        cx.actions.push(Action::Use(Control::Mute));
    }
    // A small window has room for it only at the end, when a larger one has it on the card.
    if shows_game
        && cx.is_small == cx.shown.has_result
        && cx.has_seal()
        && cx.shown.phase() != Phase::Deployment
        && seal_mark(ui, cx, width > 760.0).clicked()
    {
        cx.actions.push(Action::Use(Control::Seal));
    }
    if let Some(trouble) = session.save_trouble() {
        let warning = Button::new(text("Not saved!", theme::bold(13.0), palette.bad));
        if ui.add(warning).on_hover_text(capitalised(&trouble.explain())).clicked() {
            cx.run(Save);
        }
    }
    if let Some(link) = session.parked_link() {
        let is_due = !matches!(link.due, Due::Arrival | Due::TheirMove);
        let label =
            if width > 760.0 { shortened(&due_sentence(&link), 34) } else { "Resume".to_owned() };
        cx.offer(ui, Control::Resume, option(&label, is_due));
    } else if let Some(link) = cx.link.as_ref().filter(|_| !shows_game) {
        let is_due = !matches!(link.due, Due::Arrival | Due::TheirMove | Due::Nothing);
        let label = shortened(&due_sentence(link), if width > 760.0 { 34 } else { 18 });
        cx.actions.extend(ui.add(option(&label, is_due)).clicked().then_some(Action::ShowGame));
    } else if is_home && let games @ 1.. = session.waiting().len() {
        cx.offer(ui, Control::Resume, option(&count(games, "unfinished game"), false));
    }
    if !shows_game || cx.is_small || cx.link.as_ref().is_some_and(|link| !link.standing.has_game) {
        return;
    }
    ui.add_space(6.0);
    let (rules, minutes) = (view.rules(), session.played().as_secs() / 60);
    let [own, rival] = Seat::BOTH.map(|seat| name_of(&view.setup.controllers[seat]));
    // Someone who has the computer to themselves need not be told who they are.
    let is_named = view.setup.is_at_one_screen() || !session.player().is_unnamed();
    let sides = if is_named { format!("{own} vs {rival}") } else { format!("vs {rival}") };
    let mode = mode_title(view.setup.mode);
    let sides = if view.battle.is_one_sided() { "nobody fires back".to_owned() } else { sides };
    let in_full =
        format!("{}  ·  {sides}  ·  {minutes} min", mode.unwrap_or_else(|| describe_rules(rules)));
    let shorter = [
        format!("{0}×{0} · {sides} · {minutes} min", rules.size()),
        format!("{sides} · {minutes} min"),
    ];
    let font = theme::regular(13.0);
    let fits = |words: &&String| {
        text_size(ui, words, font.size, f32::INFINITY).x + 10.0 <= ui.available_width()
    };
    let words = std::iter::once(&in_full).chain(&shorter).find(fits).unwrap_or(&shorter[1]);
    ui.add(Label::new(text(words, font.clone(), palette.muted)).truncate()).on_hover_text(&in_full);
}

pub fn seal_mark(ui: &mut Ui, cx: &ViewContext<'_>, has_words: bool) -> Response {
    let palette = Palette::of(ui);
    let (words, colour) = match (cx.shown.phase() == Phase::Over).then(|| cx.view.verdict()) {
        None => ("Fleet sealed", palette.focus),
        Some(Verdict::Verified) => ("Seal checked", palette.focus),
        Some(verdict) if verdict.is_cheating() => ("Cheated", palette.bad),
        Some(_) => ("Not revealed", palette.muted),
    };
    if !has_words {
        return icon_button(ui, words, |painter, centre, _| {
            icons::padlock(painter, centre, colour)
        });
    }
    let room_for_icon = Atom::default().atom_size(vec2(12.0, 12.0));
    let response = ui.add(Button::new((room_for_icon, text(words, theme::regular(13.0), colour))));
    icons::padlock(ui.painter(), response.rect.left_center() + vec2(15.0, 0.0), colour);
    response.on_hover_text(Control::Seal.tip())
}
