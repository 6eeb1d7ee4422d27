//! Keeps a press from doing what the player did not mean, wherever it lands.

use egui::{
    Context, Event, LayerId, Modifiers, PointerButton, Pos2, TextEdit, TouchId, TouchPhase,
    WidgetRect, pos2,
};

/// A press this soon after another, and this near to it, is part of a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_POINTS: f32 = 20.0;

/// How far a press may move and still be a click, where moving could also drag or scroll.
const MOUSE_SLACK: f32 = 6.0;
pub const FINGER_SLACK: f32 = 16.0;

/// Points between two reports of one finger.
const ECHO_POINTS: f32 = 10.0;

/// A finger that rests for this many seconds stands for a right click.
pub const LONG_PRESS: f64 = 0.6;

/// A release here is on nothing, so it clicks nothing and puts a dragged ship back.
pub const CANCELLED_AT: Pos2 = pos2(-1e4, -1e4);

#[derive(Default)]
pub struct Presses {
    last: Option<Press>,
    /// Where the button was last reported, and whether it was down.
    reported: Option<(Pos2, bool)>,
    fingers: Vec<TouchId>,
    is_down: bool,
    /// Whether the press in progress is being ignored.
    is_void: bool,
}

struct Press {
    at: Pos2,
    /// When the button was last pressed or released.
    time: f64,
    on: Option<WidgetRect>,
}

impl Presses {
    /// A browser reports a finger twice: as a mouse, and then as a touch. Keeps one report of each
    /// press and release, and puts a finger before its press, as `filter` needs.
    pub fn merge_echoes(&mut self, events: &mut Vec<Event>) {
        events.retain(|event| match *event {
            Event::PointerButton { pos, pressed, button: PointerButton::Primary, .. } => {
                let last = self.reported.replace((pos, pressed));
                !last.is_some_and(|(at, was)| was == pressed && at.distance(pos) < ECHO_POINTS)
            }
            // A cancelled touch has no release, so the next press is no echo.
            Event::Touch { phase: TouchPhase::Cancel, .. } => {
                self.reported = None;
                true
            }
            _ => true,
        });
        for at in 1..events.len() {
            if let [
                Event::PointerButton { pressed: true, .. },
                Event::Touch { phase: TouchPhase::Start, .. },
            ] = events[at - 1..=at]
            {
                events.swap(at - 1, at);
            }
        }
    }

    /// Adds `event`, which happened at `time`, to `passed`, or adds what should happen instead.
    pub fn filter(&mut self, ctx: &Context, time: f64, event: Event, passed: &mut Vec<Event>) {
        match event {
            Event::Touch { id, phase, .. } => {
                self.fingers.retain(|&finger| finger != id);
                self.fingers
                    .extend(matches!(phase, TouchPhase::Start | TouchPhase::Move).then_some(id));
                // A second finger means a pinch, not a tap.
                if self.fingers.len() > 1 || phase == TouchPhase::Cancel {
                    self.cancel(passed);
                }
            }
            // While a finger is down, no other press begins.
            Event::PointerButton { button: PointerButton::Primary, pressed: true, .. }
                if self.is_down && !self.fingers.is_empty() =>
            {
                return;
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                if pressed {
                    self.press(ctx, time, pos);
                }
                self.last.iter_mut().for_each(|last| last.time = time);
                self.is_down = pressed && !self.is_void;
                if self.is_void {
                    return;
                }
            }
            _ => {}
        }
        if let Event::PointerMoved(at) | Event::PointerButton { pos: at, .. } = event {
            self.allow_drift(ctx, at);
        }
        passed.push(event);
    }

    /// The one rule: a press never lands on what has appeared under it since the press before.
    fn press(&mut self, ctx: &Context, time: f64, at: Pos2) {
        let on = clickable_at(ctx, at);
        let is_overtaken = self.last.as_ref().is_some_and(|last| {
            let is_double_click = at.distance(last.at) < DOUBLE_CLICK_POINTS
                // A neighbour that was there before is a quick choice of the player's own.
                && on.is_some_and(|it| it.interact_rect.contains(last.at) || !it.interact_rect.contains(at));
            // Quick shots across a grid may go on after the result has taken its place.
            let is_sweep =
                last.on.is_some_and(|it| it.sense.senses_drag() && it.interact_rect.contains(at));
            time - last.time < DOUBLE_CLICK_SECONDS
                && on.is_some_and(|it| Some(it.id) != last.on.map(|it| it.id))
                && (is_double_click || is_sweep)
        });
        self.is_void = is_overtaken || self.fingers.len() > 1;
        if !is_overtaken {
            self.last = Some(Press { at, time, on });
        }
    }

    fn cancel(&mut self, passed: &mut Vec<Event>) {
        self.is_void = true;
        if std::mem::take(&mut self.is_down) {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            passed.extend([
                Event::PointerMoved(CANCELLED_AT),
                Event::PointerButton { pos: CANCELLED_AT, button, pressed: false, modifiers },
            ]);
        }
    }

    /// A button acts however long it is held and however the mouse drifts, so long as it stays on.
    fn allow_drift(&self, ctx: &Context, at: Pos2) {
        let pressed = self.last.as_ref().and_then(|last| last.on);
        let is_on_button =
            pressed.is_some_and(|it| !it.sense.senses_drag() && it.interact_rect.contains(at));
        // egui takes a touch that outlasts a click for a right click, which only a text box wants.
        let is_on_text = pressed.is_some_and(|it| TextEdit::load_state(ctx, it.id).is_some());
        ctx.options_mut(|options| {
            options.input_options.max_click_duration =
                if is_on_text { LONG_PRESS } else { f64::INFINITY };
            options.input_options.max_click_dist = match (self.fingers.is_empty(), is_on_button) {
                (true, true) => f32::MAX,
                (true, false) => MOUSE_SLACK,
                (false, _) => FINGER_SLACK,
            };
        });
    }
}

/// The topmost widget that took clicks at `at` in the last frame. Failing that, egui gives a press
/// to a widget that is a few points away.
fn clickable_at(ctx: &Context, at: Pos2) -> Option<WidgetRect> {
    let layer = ctx.layer_id_at(at).unwrap_or(LayerId::background());
    let within = |reach: f32| {
        ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.get_layer(layer);
            let clickable = widgets.filter(|it| it.enabled && it.sense.senses_click());
            clickable.filter(|it| it.interact_rect.distance_to_pos(at) <= reach).last().copied()
        })
    };
    within(0.0).or_else(|| within(ctx.global_style().interaction.interact_radius))
}
