//! The action buttons and, where there is room, the figures.

use egui::{Button, Color32, Layout, Rect, Role, Ui, WidgetInfo, vec2};

use crate::core::{Cell, Phase, Turns};
use crate::gui::arrange::{Arrangement, divide, take_foot};
use crate::gui::context::BattleContext;
use crate::gui::screens::game::{arsenal, facts};
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{card_at, fitted, region, short_keys, text, text_size};
use crate::language::{Text, t};
use crate::platform::can_copy;
use crate::session::Command as _;
use crate::session::commands::Share;
use crate::store::Tone;
use crate::view::Control;

/// The buttons for this moment, and the one to make stand out. Where there is room for only a few,
/// they are that one and the first of the others. The menus have the rest.
fn controls(cx: &BattleContext<'_>) -> (Vec<Control>, Option<Control>) {
    use Control::*;
    let view = cx.view;
    if cx.shown.phase() == Phase::Deployment {
        if view.battle.is_ready(view.seat) {
            return (vec![Chat, NewGame, Leave], None);
        }
        let primary = if cx.obstacle(Begin).is_none() { Begin } else { QuickStart };
        let of_mode = cx.mode.buttons.deploying;
        return (
            vec![Rotate, Random, Undo, Clear, Patterns, of_mode, QuickStart, Begin],
            Some(primary),
        );
    }
    let hint = if cx.obstacle(TakeHint).is_none() { TakeHint } else { Hint };
    let mut controls = if view.setup.coaching { vec![hint, Odds] } else { Vec::new() };
    if cx.hand.weapon.is_some() {
        // As many as without a weapon, so that nothing round them moves.
        controls.extend([TurnWeapon, Launch, Disarm]);
        if cx.is_small {
            controls = [TurnWeapon, Disarm, Launch]
                .into_iter()
                .filter(|&it| it != TurnWeapon || cx.obstacle(it).is_none())
                .collect();
        }
        return (controls, Some(Launch));
    }
    controls.extend(cx.mode.buttons.fighting);
    let fire = match view.rules().turns {
        Turns::Salvo => Some(FireVolley),
        _ => cx.hand.aimed.map(|_| Fire),
    };
    controls.extend(fire);
    (controls, fire.filter(|_| cx.hand.aimed.is_some()).or(cx.mode.buttons.urged).or(fire))
}

pub fn show(ui: &mut Ui, cx: &mut BattleContext<'_>, places: &Arrangement) {
    let (mut controls, primary) = controls(cx);
    let holds_weapons = cx.view.rules().has_arsenal()
        && places.arsenal.is_none()
        && cx.shown.phase() != Phase::Deployment;
    let (mut room, is_narrow) = (places.panel, places.panel.width() < 290.0);
    let most = match () {
        () if cx.is_small && is_narrow && room.height() < 80.0 => 2,
        () if cx.is_small || (holds_weapons && room.height() < 520.0) => {
            3 + usize::from(cx.is_small)
        }
        () => controls.len(),
    };
    while controls.len() > most
        && let Some(last) = controls.iter().rposition(|&it| Some(it) != primary)
    {
        controls.remove(last);
    }
    let columns = if places.panel_is_column {
        card_at(ui, room);
        let mut inner = room.shrink(if room.width() < 170.0 { 8.0 } else { 12.0 });
        let pitch = (inner.height() / 13.0).clamp(30.0, 40.0);
        room = take_foot(&mut inner, pitch * controls.len() as f32 - 5.0, 8.0);
        if holds_weapons {
            let height = inner.height().min(250.0);
            arsenal::show(ui, cx, take_foot(&mut inner, height, 8.0));
        }
        if inner.height() > 90.0 {
            facts::show(&mut region(ui, "facts", inner), cx);
        }
        1
    } else {
        controls.len().div_ceil(if room.height() > 50.0 { 2 } else { 1 })
    };
    for (&control, rect) in controls.iter().zip(divide(
        room,
        controls.len(),
        columns,
        if cx.is_small { 4.0 } else { 5.0 },
    )) {
        let is_primary = Some(control) == primary && cx.obstacle(control).is_none();
        show_button(ui, cx, control, rect, is_primary);
    }
}

pub fn label_of(cx: &BattleContext<'_>, control: Control) -> Text {
    let is_copied = || {
        let last = cx.session.log().lines().rfind(|line| line.tone == Tone::Echo);
        can_copy() && last.is_some_and(|line| *line.text == Share(None).line())
    };
    let capitals = |cell: Cell| cell.to_string().to_uppercase();
    match control {
        Control::Launch if let Some(attack) = cx.hand.weapon.and_then(|aim| aim.attack()) => {
            t!(control_launch_at, cell = capitals(attack.cell()))
        }
        Control::Fire if let Some(cell) = cx.hand.aimed => {
            t!(control_fire_at, cell = capitals(cell))
        }
        Control::Odds if cx.shows_odds => t!(control_hide_odds),
        Control::Share if is_copied() => t!(control_copied),
        _ => match cx.mode.buttons.labels.iter().find(|label| label.0 == control) {
            Some((_, label)) => label.clone(),
            None => control.label(),
        },
    }
}

pub fn show_button(
    ui: &mut Ui,
    cx: &mut BattleContext<'_>,
    control: Control,
    rect: Rect,
    is_primary: bool,
) {
    let (palette, label) = (Palette::of(ui), &label_of(cx, control));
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
