//! One test binary, because each further one would link egui again.

// Helpers fail a test in the same way as its body does.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod answers;
mod arena;
mod arsenal;
mod backup;
mod battle;
mod bots;
mod campaign;
mod coach;
mod commands;
mod daily;
mod faults;
mod fixtures;
mod games;
mod handicap;
mod history;
mod house_rules;
mod identity;
mod input;
mod launch;
mod layers;
mod learning;
mod lessons;
mod messages;
mod network;
mod odds;
mod one_screen;
mod opponents;
mod practice;
mod properties;
mod puzzles;
mod rank;
mod reasons;
mod records;
mod released;
mod remarks;
mod review;
mod saving;
mod seas;
mod support;
mod text_mode;
mod transcripts;
mod translations;
mod voyage;
mod window;
