//! What new voyages are made of: the files in `assets/voyage`.

use std::sync::{Arc, LazyLock};

use crate::core::voyage::VoyageData;

pub fn read_voyage_data() -> serde_json::Result<VoyageData> {
    macro_rules! read {
        ($($list:ident),+) => {
            VoyageData { $($list: serde_json::from_str(include_str!(concat!(
                "../../assets/voyage/", stringify!($list), ".json"
            )))?),+ }
        };
    }
    Ok(read!(seas, doctrines, hazards, refits, stores, flagships, dangers))
}

/// A test holds that every file can be read.
pub fn voyage_data() -> &'static Arc<VoyageData> {
    static DATA: LazyLock<Arc<VoyageData>> =
        LazyLock::new(|| read_voyage_data().unwrap_or_default().into());
    &DATA
}
