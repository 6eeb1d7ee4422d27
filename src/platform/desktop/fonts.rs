//! The system's fonts, for names in scripts that the game's own lack.

use std::sync::LazyLock;

use egui::epaint::text::FontInsert;
use egui::{FallbackRequest, FontProvider};
use egui_system_font_provider::SystemFontProvider;

/// Listing the fonts is slow, so it waits until a letter is missing.
#[derive(Default)]
pub struct SystemFonts(LazyLock<SystemFontProvider>);

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.font_for(request)
    }
}
