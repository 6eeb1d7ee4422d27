//! Tells a test what is on the screen, which the page's one canvas does not.
//!
//! A page that has a function `inspectGame` at the start gets a call to it for every frame: with
//! egui's accessibility tree as JSON if the frame is shown, and with whether a widget was clicked.
//! `web/test/screen.ts` has the types.

use std::collections::BTreeMap;

use egui::accesskit::{Node, TreeUpdate};
use egui::output::OutputEvent;
use egui::{Context, LayerId, PlatformOutput, Rect, WidgetRect};
use js_sys::{Function, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::platform::window;
use crate::view::Control;

pub struct Inspector(Function);

impl Inspector {
    pub fn if_wanted(ctx: &Context) -> Option<Self> {
        let inspect = Reflect::get(&window().ok()?.into(), &"inspectGame".into()).ok()?;
        let inspector = Self(inspect.dyn_into().ok()?);
        ctx.enable_accesskit();
        Some(inspector)
    }

    pub fn report(&self, ctx: &Context, output: &PlatformOutput, is_shown: bool) {
        use OutputEvent::{Clicked, DoubleClicked, TripleClicked};
        let is_click = |it| matches!(it, &(Clicked(_) | DoubleClicked(_) | TripleClicked(_)));
        let tree = output.accesskit_update.as_ref().filter(|_| is_shown);
        let screen = tree.map(|tree| describe_screen(ctx, tree).to_string());
        let has_click = output.events.iter().any(is_click);
        let _ = self.0.call2(&JsValue::NULL, &screen.into(), &has_click.into());
    }
}

fn describe_screen(ctx: &Context, tree: &TreeUpdate) -> Value {
    let places: BTreeMap<_, _> = ctx.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        widgets.map(|widget| (widget.id.accesskit_id().0, *widget)).collect()
    });
    let widgets: Vec<Value> = tree
        .nodes
        .iter()
        .filter_map(|(id, node)| describe(ctx, node, places.get(&id.0)?))
        .collect();
    let controls: Vec<String> = Control::ALL.iter().map(|it| it.label().into()).collect();
    json!({ "widgets": widgets, "controls": controls })
}

fn describe(ctx: &Context, node: &Node, widget: &WidgetRect) -> Option<Value> {
    let in_pixels = |rect: Rect| {
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|it| it * ctx.zoom_factor())
    };
    let in_view = widget.interact_rect.intersect(ctx.content_rect());
    let layer_there = ctx.layer_id_at(in_view.center()).unwrap_or(LayerId::background());
    Some(json!({
        "role": format!("{:?}", node.role()),
        "name": node.label().or(node.value())?,
        "value": node.value(),
        "layer": (widget.layer_id != LayerId::background()).then(|| widget.layer_id.id.value().to_string()),
        "rect": in_pixels(widget.rect),
        "inView": in_view.is_positive().then(|| in_pixels(in_view)),
        "isEnabled": !node.is_disabled() && widget.enabled,
        "isCovered": in_view.is_positive() && layer_there != widget.layer_id
            || !ctx.memory(|memory| memory.is_above_modal_layer(widget.layer_id)),
    }))
}
