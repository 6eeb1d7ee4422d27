//! What a file dialog is for, and what comes of it.

#[derive(Debug)]
pub enum Picked {
    Path(String),
    /// A page has no paths: it is handed a file's name and bytes.
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
    Cancelled,
    /// The system has no dialog to open.
    NoDialog,
}
