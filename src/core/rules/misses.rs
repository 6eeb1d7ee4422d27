//! What a miss tells.

crate::core::choice! {
    /// A miss's *range* is the number of steps along rows and columns to the nearest ship cell that
    /// had not been hit before its shot or volley.
    pub enum Misses {
        Blind = "blind",
        /// Whether the range is 1.
        Near = "near",
        Range = "range",
    }
}
