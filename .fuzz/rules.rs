//! Rules that are accepted are written so that they read back the same, and can be played.

#![no_main]

use battleship::core::{Deployment, Rules, Sea, Seed};
use battleship::words::Explain as _;

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Rules>().and_then(Sea::check_room) {
    Ok(rules) => {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        let mut deployment = Deployment::empty(Sea::open(rules));
        deployment.fill(&mut Seed::from_number(1).stream("fleet", 0)).unwrap();
        assert!(deployment.layout().is_ok());
    }
    Err(error) => assert!(!error.explain().is_empty()),
});
