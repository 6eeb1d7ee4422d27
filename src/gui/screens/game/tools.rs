//! The few buttons of a battle. The rest are behind More.

use egui::{Color32, Popup, Rect, Ui, Vec2, vec2};

use crate::core::{Phase, Turns};
use crate::gui::action::Action;
use crate::gui::arrange::{Arrangement, FINGER, divide};
use crate::gui::context::BattleContext;
use crate::gui::menu;
use crate::gui::theme::Palette;
use crate::gui::widgets::icons::{self, Icon};
use crate::gui::widgets::{Tool, large_button, region};
use crate::language::t;
use crate::view::Control;

/// From one button of a column to the next.
const PITCH: f32 = 82.0;

#[derive(Default)]
struct Offer {
    /// The most important first.
    shown: Vec<Control>,
    more: Vec<Control>,
    /// What the moment leads to. It comes last, and stands out once it can be used.
    main: Option<Control>,
}

fn offer(cx: &BattleContext<'_>) -> Offer {
    use Control::*;
    let (view, buttons) = (cx.view, &cx.mode.buttons);
    let chat = cx.link.map(|_| Chat);
    if cx.shown.phase() == Phase::Deployment {
        if view.battle.is_ready(view.seat) {
            return Offer { shown: Vec::from_iter(chat), more: vec![NewGame, Leave], main: None };
        }
        let shown = [Rotate, Random, Undo].into_iter().chain(chat).collect();
        let mut more = vec![Clear, Patterns, buttons.deploying];
        more.extend(chat.filter(|_| buttons.deploying != Leave).map(|_| Leave));
        return Offer {
            shown,
            more,
            main: Some(if cx.obstacle(Begin).is_none() { Begin } else { QuickStart }),
        };
    }
    if let Some(aim) = cx.hand.weapon {
        let shown = [Disarm].into_iter().chain(aim.can_turn().then_some(TurnWeapon)).collect();
        return Offer { shown, main: Some(Launch), ..Offer::default() };
    }
    let hint = if cx.obstacle(TakeHint).is_none() { TakeHint } else { Hint };
    let coaching = [hint, Odds].into_iter().filter(|_| view.setup.coaching);
    let peek = cx.mode.is_shared.then_some(Peek);
    let fire = match view.rules().turns {
        Turns::Salvo => Some(FireVolley),
        _ => cx.hand.aimed.map(|_| Fire),
    };
    let main = fire.filter(|_| cx.hand.aimed.is_some()).or(buttons.urged).or(fire);
    let more = buttons.fighting.into_iter().filter(|&it| Some(it) != main);
    Offer {
        shown: chat
            .into_iter()
            .chain(peek)
            .chain(coaching)
            .chain(fire.filter(|_| fire != main))
            .collect(),
        more: more.chain(chat.map(|_| Leave)).collect(),
        main,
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
        Chat => (icons::speech, palette.focus),
        Peek => (icons::eye, palette.focus),
        Disarm => (icons::close, palette.text),
        Fire | FireVolley | Launch => (icons::sight, palette.accent),
        _ => (icons::play, palette.accent),
    }
}

/// Returns whether Peek is being held down.
pub fn show(ui: &mut Ui, cx: &mut BattleContext<'_>, places: &Arrangement) -> bool {
    let (Offer { mut shown, mut more, mut main }, room) = (offer(cx), places.panel);
    let begin = main.take_if(|_| places.panel_is_column && cx.shown.phase() == Phase::Deployment);
    let most = match places.panel_is_column {
        true => (room.height() / 50.0) as usize,
        false if room.width() < 290.0 && room.height() < 2.0 * FINGER => 2,
        false => 4,
    };
    if shown.len() + usize::from(main.is_some()) + usize::from(!more.is_empty()) > most {
        let kept = most.saturating_sub(1 + usize::from(main.is_some()));
        more.splice(..0, shown.drain(kept..));
    }
    // `None` is More.
    let mut buttons: Vec<Option<Control>> = shown.into_iter().map(Some).collect();
    buttons.extend((!more.is_empty()).then_some(None).into_iter().chain(main.map(Some)));

    let (palette, mut is_peeking) = (Palette::of(ui), false);
    for (&button, rect) in buttons.iter().zip(slots(places, buttons.len())) {
        let label = &button.map_or_else(|| t!(battle_more), |control| cx.label(control));
        let (icon, tint) =
            button.map_or((icons::dots as Icon, palette.text), |it| picture(it, palette));
        let is_primary = button == main && button.is_some_and(|it| cx.obstacle(it).is_none());
        let has_chat = button.map_or(more.contains(&Control::Chat), |it| it == Control::Chat);
        let unread = Some(cx.session.unread_chat()).filter(|&lines| has_chat && lines > 0);
        let spoken = &t!(chat_unread, lines = unread.unwrap_or_default());
        let tool =
            Tool { rect, label, icon, tint, is_primary, badge: unread.map(|it| (it, &**spoken)) };
        let ui = &mut region(ui, &format!("{button:?}"), rect);
        match button {
            Some(Control::Peek) => is_peeking = show_peek(ui, cx, tool),
            Some(control) => drop(cx.offer(ui, control, tool)),
            None => drop(Popup::menu(&ui.add(tool)).show(|ui| menu::show(ui, cx, &[&more]))),
        }
    }
    if let Some(control) = begin {
        let rect = places
            .other
            .roster
            .with_max_y(places.other.roster.bottom().min(places.other.roster.top() + 48.0));
        let button = large_button(
            ui,
            &cx.label(control),
            rect.size(),
            control == Control::Begin && rect.width() > 300.0,
        );
        let ui = &mut region(ui, &format!("{control:?}"), rect);
        cx.offer(ui, control, button);
    }
    is_peeking
}

/// A pointer shows the ships while it is down. Keys and a screen reader cannot hold, and get a glance.
fn show_peek(ui: &mut Ui, cx: &mut BattleContext<'_>, tool: Tool<'_>) -> bool {
    let response = ui.add_enabled(!cx.shown.is_behind, tool).on_hover_text(Control::Peek.tip());
    if response.clicked() && !response.clicked_by(egui::PointerButton::Primary) {
        cx.actions.push(Action::Use(Control::Peek));
    }
    response.is_pointer_button_down_on()
}

/// In a column, the first three keep their places when a fourth comes.
fn slots(places: &Arrangement, count: usize) -> Vec<Rect> {
    let room = places.panel;
    if !places.panel_is_column {
        let columns = count.div_ceil(if room.height() > 50.0 { 2 } else { 1 });
        let mut slots: Vec<Rect> = divide(room, count, columns.max(1), 4.0).collect();
        slots.last_mut().into_iter().for_each(|last| last.max.x = room.right());
        return slots;
    }
    let pitch = PITCH.min(room.height() / count as f32);
    let middle = places.other.grid.center().y - 1.5 * pitch + 8.0;
    let top = middle.min(room.bottom() - count as f32 * pitch).max(room.top());
    let slot = |place| {
        Rect::from_min_size(
            room.min + Vec2::Y * (top - room.top() + place as f32 * pitch),
            vec2(room.width(), pitch - 2.0),
        )
    };
    (0..count).map(slot).collect()
}
