//! Bytes go in; lines come out, one at a time and of bounded length.
//! The first bytes tell UTF-8 from UTF-16 and UTF-32, and any of LF, CRLF and CR ends a line.

use std::io::{self, BufRead, Chain, Cursor, ErrorKind, Read};

/// Longer lines come in pieces of about this many bytes. A 64x64 puzzle takes a quarter of it.
const MAX_PIECE: usize = 1 << 16;

pub struct Lines<R> {
    input: Chain<Cursor<Vec<u8>>, R>,
    /// Bytes in a code unit, and whether the high one comes first. `None` before the first read.
    encoding: Option<(usize, bool)>,
    after_return: bool,
    /// The current line, without its ending: UTF-8, or else taken to be Latin-1.
    pub bytes: Vec<u8>,
    /// The current line's number, from 1.
    pub number: usize,
    /// False if the line goes on in the next piece.
    pub is_complete: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Lines {
            input: Cursor::new(Vec::new()).chain(input),
            encoding: None,
            after_return: false,
            bytes: Vec::new(),
            number: 0,
            is_complete: true,
        }
    }

    /// Moves to the next line. False at the end of the input.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.number += usize::from(self.is_complete);
        let (width, big_endian) = match self.encoding {
            Some(encoding) => encoding,
            None => self.detect()?,
        };
        self.bytes.clear();
        self.is_complete = false;
        while !self.is_complete && self.bytes.len() < MAX_PIECE {
            let more = match if width == 1 {
                self.take_bytes()
            } else {
                self.take_unit(width, big_endian)
            } {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                more => more?,
            };
            if !more {
                self.is_complete = true;
                return Ok(!self.bytes.is_empty());
            }
        }
        Ok(true)
    }

    pub fn text(&self) -> String {
        match str::from_utf8(&self.bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => self.bytes.iter().map(|&byte| char::from(byte)).collect(),
        }
    }

    fn detect(&mut self) -> io::Result<(usize, bool)> {
        let (peeked, input) = self.input.get_mut();
        input.take(4).read_to_end(peeked.get_mut())?;
        let (width, big_endian, mark) = match peeked.get_ref()[..] {
            [0xff, 0xfe, 0, 0] => (4, false, 4),
            [0, 0, 0xfe, 0xff] => (4, true, 4),
            [0xff, 0xfe, ..] => (2, false, 2),
            [0xfe, 0xff, ..] => (2, true, 2),
            [0xef, 0xbb, 0xbf, ..] => (1, false, 3),
            [1..=255, 0, 1..=255, 0] => (2, false, 0),
            [0, 1..=255, 0, 1..=255] => (2, true, 0),
            _ => (1, false, 0),
        };
        peeked.set_position(mark);
        Ok(*self.encoding.insert((width, big_endian)))
    }

    fn take_bytes(&mut self) -> io::Result<bool> {
        let buffer = self.input.fill_buf()?;
        let buffer = &buffer[..buffer.len().min(MAX_PIECE)];
        if buffer.is_empty() {
            return Ok(false);
        }
        let length =
            buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(buffer.len());
        let ending = buffer.get(length).copied();
        self.bytes.extend_from_slice(&buffer[..length]);
        self.input.consume(length + usize::from(ending.is_some()));
        if let Some(ending) = ending {
            self.end_line(ending);
        }
        Ok(true)
    }

    /// No cell lies outside the basic plane, so halves of a surrogate pair are just replaced.
    fn take_unit(&mut self, width: usize, big_endian: bool) -> io::Result<bool> {
        let mut unit = [0; 4];
        match self.input.read_exact(&mut unit[..width]) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(false),
            other => other?,
        }
        if big_endian {
            unit[..width].reverse();
        }
        match char::from_u32(u32::from_le_bytes(unit)).unwrap_or(char::REPLACEMENT_CHARACTER) {
            ending @ ('\n' | '\r') => self.end_line(ending as u8),
            other => self.bytes.extend(other.encode_utf8(&mut unit).as_bytes()),
        }
        Ok(true)
    }

    fn end_line(&mut self, ending: u8) {
        self.is_complete = !(self.after_return && ending == b'\n' && self.bytes.is_empty());
        self.after_return = ending == b'\r';
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_ending_ends_one_line_wherever_the_buffer_breaks() {
        for capacity in 1..8 {
            let mut lines =
                Lines::new(io::BufReader::with_capacity(capacity, &b"a\r\n\r\nb\rc\n\n\xb7"[..]));
            let mut all = Vec::new();
            while lines.advance().unwrap() {
                all.push(format!("{}{}", lines.number, lines.text()));
            }
            assert_eq!(all, ["1a", "2", "3b", "4c", "5", "6·"]);
        }
    }

    #[test]
    fn an_endless_line_comes_in_pieces() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'1')));
        assert!(lines.advance().unwrap() && lines.advance().unwrap());
        assert!(!lines.is_complete && lines.number == 1 && lines.bytes.len() < 2 * MAX_PIECE);
    }
}
