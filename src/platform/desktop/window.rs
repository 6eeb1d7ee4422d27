//! The native window: opening it where it was, and saving when it closes.

use egui::{Context, Rect, Ui, ViewportBuilder, pos2, vec2};

use super::appearance::Appearance;
use super::speaker::Device;
use crate::command::Command;
use crate::gui::{self, App};
use crate::session::Session;

/// Its left, top, width and height, and then `maximized` if it was.
const PLACE: &str = "window";
const MAXIMIZED: &str = "maximized";

pub fn run_window(session: Session, game_file: Option<String>) -> eframe::Result {
    // Asked first, so that the answer is there for the first frame.
    let appearance = Appearance::default();
    appearance.refresh(|| ());
    let stored = session.recall(PLACE).unwrap_or_default();
    let place = parse_place(stored);
    let mut viewport = ViewportBuilder::default()
        .with_title("Battleship")
        .with_app_id("battleship")
        .with_icon(gui::icon())
        .with_min_inner_size(gui::SMALLEST)
        .with_inner_size(place.map_or(gui::USUAL, |place| place.size()))
        .with_maximized(stored.ends_with(MAXIMIZED));
    viewport.position = place.map(|place| place.min);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let create = move |context: &eframe::CreationContext<'_>| {
        bring_on_screen(context);
        let app = App::new(&context.egui_ctx, session, Box::new(Device::start()));
        game_file.into_iter().for_each(|path| app.enqueue(Command::Import(path)));
        Ok(Box::new(Window { app, place, appearance }) as Box<dyn eframe::App>)
    };
    eframe::run_native("Battleship", options, Box::new(create))
}

/// The monitor that the window was on may be gone.
fn bring_on_screen(context: &eframe::CreationContext<'_>) -> Option<()> {
    let window = context.winit_window()?;
    let corner = window.outer_position().ok()?.cast::<f32>();
    let title_bar = pos2(corner.x + 60.0, corner.y + 20.0);
    let is_seen = window.available_monitors().any(|monitor| {
        let (origin, size) = (monitor.position().cast(), monitor.size().cast());
        Rect::from_min_size(pos2(origin.x, origin.y), vec2(size.width, size.height))
            .contains(title_bar)
    });
    if !is_seen {
        window.set_outer_position(window.available_monitors().next()?.position());
    }
    Some(())
}

fn parse_place(text: &str) -> Option<Rect> {
    let numbers: Vec<f32> =
        text.split(' ').map_while(|word| word.parse::<i16>().ok().map(f32::from)).collect();
    let [left, top, width, height] = numbers[..] else { return None };
    Some(Rect::from_min_size(pos2(left, top), vec2(width, height).max(gui::SMALLEST)))
}

struct Window {
    app: App,
    /// As it last was while not maximised.
    place: Option<Rect>,
    appearance: Appearance,
}

impl Window {
    fn note_place(&mut self, ctx: &Context) {
        let (info, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        let is_maximized = info.maximized == Some(true);
        if !is_maximized && info.minimized != Some(true) {
            // Wayland does not tell a window where it is.
            let corner = info.outer_rect.map_or(egui::Pos2::ZERO, |outer| outer.min * zoom);
            self.place = Some(Rect::from_min_size(corner, ctx.viewport_rect().size() * zoom));
        }
        if let Some(place) = self.place {
            let state = if is_maximized { MAXIMIZED } else { "normal" };
            let (left, top, width, height) =
                (place.left(), place.top(), place.width(), place.height());
            self.app.remember(PLACE, format!("{left:.0} {top:.0} {width:.0} {height:.0} {state}"));
        }
    }
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        // The player changes the system's theme in another window, and then comes back.
        if input.events.contains(&egui::Event::WindowFocused(true)) {
            let ctx = ctx.clone();
            self.appearance.refresh(move || ctx.request_repaint());
        }
        input.system_theme = self.appearance.theme().or(input.system_theme);
        self.app.raw_input_hook(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.note_place(ui);
        self.app.ui(ui, frame);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.save_before_leaving();
    }
}
