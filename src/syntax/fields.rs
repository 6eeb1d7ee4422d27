//! Arguments written as `x/value`.

use crate::core::{check_tag, folded};
use crate::syntax::{ParseError, split_words};

/// Arguments split at each `x/`. A value runs to the next field, so it may have several words.
pub struct Fields {
    /// What comes before the first field.
    pub plain: String,
    pub named: Vec<(char, String)>,
}

impl Fields {
    pub fn split(text: &str) -> Self {
        let mut fields = Self { plain: String::new(), named: Vec::new() };
        for word in split_words(text) {
            if let [letter, b'/', ..] = word.as_bytes() {
                fields.named.push((letter.to_ascii_lowercase().into(), word[2..].to_owned()));
                continue;
            }
            let value = fields.named.last_mut().map_or(&mut fields.plain, |field| &mut field.1);
            if !value.is_empty() {
                value.push(' ');
            }
            value.push_str(word);
        }
        fields
    }

    pub fn values(&self, letter: char) -> impl Iterator<Item = &str> {
        self.named.iter().filter(move |field| field.0 == letter).map(|field| field.1.as_str())
    }

    /// The `t/` values, each once.
    pub fn tags(&self) -> Result<Vec<String>, ParseError> {
        let mut tags: Vec<String> = Vec::new();
        for tag in self.values('t') {
            check_tag(tag).map_err(ParseError::Name)?;
            if !tags.iter().any(|earlier| folded(earlier) == folded(tag)) {
                tags.push(tag.to_owned());
            }
        }
        Ok(tags)
    }
}
