//! What comes of a file dialog.

#[derive(Debug)]
pub enum Picked {
    Path(String),
    /// A page has no paths: it is handed a file's name and bytes.
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
    /// Also where the system has no dialog to open.
    Cancelled,
}
