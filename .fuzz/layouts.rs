//! A layout that is accepted is written so that it reads back the same.

#![no_main]

use battleship::core::{Layout, Sea};
use battleship::words::Explain as _;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in ["6", "10 classic", "10 russian apart"] {
        let sea = Sea::open(rules.parse().unwrap());
        match Layout::parse(text, sea) {
            Ok(layout) => assert_eq!(Layout::parse(&layout.to_string(), sea).ok(), Some(layout)),
            Err(error) => assert!(!error.explain().is_empty()),
        }
    }
});
