//! A browser reports a second mouse button as a movement, which eframe takes no notice of.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Context, Event, Modifiers, PointerButton, RawInput, pos2};
use web_sys::PointerEvent;

use crate::platform::{JsResult, listen};

/// Presses and releases made while another button was down.
pub struct Chords(Rc<RefCell<Vec<Event>>>);

impl Chords {
    pub fn listen(ctx: &Context) -> JsResult<Self> {
        let (events, ctx) = (Rc::<RefCell<Vec<Event>>>::default(), ctx.clone());
        let heard = Rc::clone(&events);
        listen("pointermove", move |event: PointerEvent| {
            let (button, bit) = match event.button() {
                0 => (PointerButton::Primary, 1),
                2 => (PointerButton::Secondary, 2),
                _ => return,
            };
            if event.pointer_type() != "mouse" {
                return;
            }
            // The canvas fills the page.
            let pos = pos2(event.client_x() as f32, event.client_y() as f32) / ctx.zoom_factor();
            let pressed = event.buttons() & bit != 0;
            heard.borrow_mut().push(Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            });
            ctx.request_repaint();
        })?;
        Ok(Self(events))
    }

    pub fn add(&self, input: &mut RawInput) {
        input.events.append(&mut self.0.borrow_mut());
    }
}
