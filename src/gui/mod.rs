//! The window.
//!
//! A frame has three steps, in `frame.rs`: time moves on, the views draw from a `ViewContext` and
//! note what the player asked for, and `actions.rs` carries that out.

mod action;
mod actions;
mod aim;
mod animation;
mod app;
mod arrange;
mod attention;
mod board;
mod chat;
mod console;
mod context;
mod dialogs;
mod file_dialog;
mod frame;
mod game_card;
mod input;
mod languages;
mod menu;
mod right_to_left;
mod sample;
mod screens;
mod shell;
mod sprites;
mod stack;
mod text_into_egui;
mod theme;
mod toolbar;
mod top_bar;
mod weapon_aim;
mod widgets;

pub use app::App;
pub use arrange::{SMALLEST, USUAL};
pub use input::shortcuts;
pub use sprites::window_icon;
