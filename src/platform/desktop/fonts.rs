//! The system's fonts, for Chinese, and for names in scripts that the game's own lack.

use std::sync::LazyLock;

use egui::epaint::text::FontInsert;
use egui::{FallbackRequest, FontProvider};
use egui_system_font_provider::SystemFontProvider;

/// Listing the fonts is slow, so it waits until a letter is missing.
pub struct SystemFonts(LazyLock<SystemFontProvider>);

impl Default for SystemFonts {
    fn default() -> Self {
        // Han letters have other shapes in each country. A system with no shapes of its own gets
        // those of the game's Chinese.
        Self(LazyLock::new(|| {
            let has_han = |it: &String| ["ja", "ko", "zh"].iter().any(|tag| it.starts_with(tag));
            let locale = sys_locale::get_locale().filter(has_han);
            SystemFontProvider::new().with_locale(locale.as_deref().or(Some("zh-CN")))
        }))
    }
}

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.font_for(request)
    }
}
