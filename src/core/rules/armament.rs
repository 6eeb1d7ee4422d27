//! Whether there are weapons besides the guns.

crate::core::choice! {
    pub enum Armament {
        Guns = "guns",
        Arsenal = "arsenal",
    }
}
