//! Reads UTF-16, which Windows tools save, as UTF-8.
//!
//! `encoding_rs` would do this, but adds 100 kB of tables for other encodings to each download.

use std::collections::VecDeque;
use std::io::{self, BufRead, Bytes};

type ByteOrder = fn([u8; 2]) -> u16;

enum Encoding {
    Unknown,
    Utf8,
    Utf16(ByteOrder),
}

/// The bytes of a text after its byte-order mark, recoded if that is the mark of UTF-16.
///
/// It waits for no more input than the next character needs, so it suits a pipe.
pub struct Utf8Bytes<R> {
    input: Bytes<R>,
    encoding: Encoding,
    /// The start of a character, or of a mark.
    held: Vec<u8>,
    ready: VecDeque<u8>,
    /// Some tools put a second mark before the first.
    is_past_marks: bool,
}

impl<R: BufRead> Utf8Bytes<R> {
    pub fn new(input: R) -> Self {
        let (held, ready) = Default::default();
        Self {
            input: input.bytes(),
            encoding: Encoding::Unknown,
            held,
            ready,
            is_past_marks: false,
        }
    }

    fn accept(&mut self, byte: u8) {
        self.held.push(byte);
        if matches!(self.encoding, Encoding::Unknown) {
            self.encoding = match self.held[..] {
                [0xff | 0xfe | 0xef] | [0xef, 0xbb] => return,
                [0xef, 0xbb, 0xbf] => return self.held.clear(),
                [0xff, 0xfe] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Utf8,
            };
        }
        match self.encoding {
            Encoding::Utf16(order) => self.recode_held(order),
            _ => self.ready.extend(self.held.drain(..)),
        }
    }

    fn recode_held(&mut self, order: ByteOrder) {
        let (pairs, []) = self.held.as_chunks() else { return };
        let mut units: Vec<u16> = pairs.iter().copied().map(order).collect();
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
        self.held.drain(..2 * units.len());
        self.is_past_marks |= units != [0xfeff];
        if self.is_past_marks {
            self.ready.extend(String::from_utf16_lossy(&units).bytes());
        }
    }
}

impl<R: BufRead> Iterator for Utf8Bytes<R> {
    type Item = io::Result<u8>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.input.next() {
                Some(Ok(byte)) => self.accept(byte),
                None if !self.held.is_empty() => {
                    self.held.clear();
                    self.ready.extend("\u{fffd}".bytes());
                }
                end_or_error => return end_or_error,
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read as _;

    use super::*;

    fn read(bytes: &[u8]) -> String {
        let utf8: Vec<u8> = Utf8Bytes::new(bytes).map(Result::unwrap).collect();
        String::from_utf8_lossy(&utf8).into_owned()
    }

    #[test]
    fn every_short_run_of_utf16_reads_as_the_standard_library_reads_it() {
        let units = [0x0a, 0xe9, 0x8239, 0xd83d, 0xdea2, 0xfffe];
        for number in 0..6_usize.pow(4) {
            let run = [1, 6, 36, 216].map(|place| units[number / place % 6]);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = [0xfeff].into_iter().chain(run).flat_map(order).collect();
                assert_eq!(read(&bytes), String::from_utf16_lossy(&run), "{run:x?}");
            }
        }
    }

    #[test]
    fn marks_are_dropped_and_damage_shows() {
        assert_eq!(read("\u{feff}\u{feff}é".as_bytes()), "é");
        assert_eq!(read(b"\xff\xfe"), "");
        assert_eq!(read(b"\xff\xfe\xff\xfea\0\xff\xfe"), "a\u{feff}");
        assert_eq!(read("\u{fefc}ａ".as_bytes()), "\u{fefc}ａ");
        assert_eq!(read(b"\xff\xfea\0b"), "a\u{fffd}");
        assert_eq!(read(b"\xffa"), "\u{fffd}a");
        assert_eq!(read(b"\xfe"), "\u{fffd}");
    }

    #[test]
    fn a_character_comes_without_waiting_for_the_next() {
        struct Broken;
        impl io::Read for Broken {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::BrokenPipe.into())
            }
        }
        for input in [&b"\n"[..], b"\xef\xbb\xbf\n", b"\xff\xfe\n\0"] {
            let mut bytes = Utf8Bytes::new(io::BufReader::new(input.chain(Broken)));
            assert_eq!(bytes.next().unwrap().unwrap(), b'\n');
            assert!(bytes.next().unwrap().is_err());
        }
    }
}
