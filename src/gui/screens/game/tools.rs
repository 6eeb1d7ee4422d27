//! Which buttons a battle has, and where.

use egui::{Rect, Ui, Vec2, vec2};

use crate::core::{Phase, Turns};
use crate::gui::arrange::{Arrangement, FINGER, divide};
use crate::gui::context::BattleContext;
use crate::gui::toolbar::Toolbar;
use crate::gui::widgets::{large_button, region};
use crate::view::Control;

/// From one button of a column to the next.
const PITCH: f32 = 82.0;

fn toolbar(cx: &BattleContext<'_>) -> Toolbar {
    use Control::*;
    let (view, buttons) = (cx.view, &cx.mode.buttons);
    let chat = cx.link.map(|_| Chat);
    if cx.shown.phase() == Phase::Deployment {
        if view.battle.is_ready(view.seat) {
            return Toolbar { shown: Vec::from_iter(chat), more: vec![NewGame, Leave], main: None };
        }
        let shown = [Rotate, Random, Undo].into_iter().chain(chat).collect();
        let mut more = vec![Clear, Patterns, buttons.deploying];
        more.extend(chat.filter(|_| buttons.deploying != Leave).map(|_| Leave));
        return Toolbar {
            shown,
            more,
            main: Some(if cx.obstacle(Begin).is_none() { Begin } else { QuickStart }),
        };
    }
    if let Some(aim) = cx.hand.weapon {
        let shown = [Disarm].into_iter().chain(aim.can_turn().then_some(TurnWeapon)).collect();
        return Toolbar { shown, main: Some(Launch), ..Toolbar::default() };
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
    Toolbar {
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

/// Returns whether Peek is being held down.
pub fn show(ui: &mut Ui, cx: &mut BattleContext<'_>, places: &Arrangement) -> bool {
    let (mut toolbar, room) = (toolbar(cx), places.panel);
    let begin =
        toolbar.main.take_if(|_| places.panel_is_column && cx.shown.phase() == Phase::Deployment);
    let most = match places.panel_is_column {
        true => (room.height() / 50.0) as usize,
        false if room.width() < 290.0 && room.height() < 2.0 * FINGER => 2,
        false => 4,
    };
    let is_peeking = toolbar.show(ui, cx, most, |count| slots(places, count));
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
