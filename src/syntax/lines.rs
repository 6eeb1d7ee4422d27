//! Reads lines as people and editors save them, without ever holding a huge one.

use std::io::{self, BufReader, Bytes, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::syntax::is_space;

/// The most characters in a line.
pub const MAX_LINE: usize = 1_000;

/// Enough bytes to tell that a line is too long, whatever its script.
const KEPT_BYTES: usize = 4 * (MAX_LINE + 1);

/// Whether a line of a script says nothing: it is blank, or a `#` comment.
pub fn is_blank_or_comment(line: &str) -> bool {
    line.trim_start_matches(is_space).chars().next().is_none_or(|first| first == '#')
}

/// The lines of a text, ended by LF, CRLF or CR.
///
/// A line longer than [`MAX_LINE`] is given at once, cut short but still too long. The rest of
/// it is skipped.
pub struct Lines<R> {
    input: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    after_carriage_return: bool,
    skipping: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(DecodeReaderBytesBuilder::new().build(input)).bytes(),
            after_carriage_return: false,
            skipping: false,
        }
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while let Some(byte) = self.input.next().transpose()? {
            let ends_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if ends_crlf => {}
                b'\r' | b'\n' if self.skipping => self.skipping = false,
                b'\r' | b'\n' => return Ok(Some(line)),
                _ if self.skipping => {}
                _ => line.push(byte),
            }
            if line.len() == KEPT_BYTES {
                self.skipping = true;
                break;
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line().transpose()?;
        Some(line.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        Lines::new(bytes).map(Result::unwrap).collect()
    }

    #[test]
    fn line_ends_and_encodings_make_no_difference() {
        let text = "\u{feff}é\r\n\nb\rc";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(lines(bytes), ["é", "", "b", "c"]);
        }
    }

    #[test]
    fn an_endless_line_is_given_at_once_and_the_next_is_whole() {
        let endless = Lines::new(io::repeat(b'x')).next().unwrap().unwrap();
        assert!(endless.len() > MAX_LINE);
        let text = format!("{}\nnext\n", "x".repeat(20_000));
        assert_eq!(lines(text.as_bytes())[1..], ["next"]);
    }

    #[test]
    fn marks_cannot_make_a_line_that_was_cut_look_short() {
        let padded = "\u{feff}".repeat(1_100) + &"x".repeat(2_000);
        for text in [format!("first\n{padded}"), padded] {
            assert!(lines(text.as_bytes()).last().unwrap().chars().count() > MAX_LINE);
        }
    }
}
