//! Lets a widget take a message wherever it takes a string.

use egui::{RichText, WidgetText};

use crate::language::Text;

impl From<Text> for WidgetText {
    fn from(text: Text) -> Self {
        String::from(text).into()
    }
}

impl From<Text> for RichText {
    fn from(text: Text) -> Self {
        Self::new(text)
    }
}

impl From<&Text> for WidgetText {
    fn from(text: &Text) -> Self {
        text.as_str().into()
    }
}
