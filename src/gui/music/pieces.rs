//! The built-in music, as scores. A bar has a broken chord and a line of the tune. The notes of
//! each share the bar evenly, and `-` lets the last one ring.

pub struct Piece {
    pub name: &'static str,
    pub bar_seconds: f64,
    pub bars: &'static [(&'static str, &'static str)],
    pub ending: &'static str,
}

pub static PIECES: [Piece; 3] = [
    Piece {
        name: "First light",
        bar_seconds: 4.0,
        bars: &[
            ("C3 G3 D4 E4 G4 E4 D4 -", "E5 - - G5 D5 - - -"),
            ("A2 E3 B3 C4 E4 C4 B3 -", "C5 - E5 - A4 - - -"),
            ("F3 C4 G4 A4 G4 C4 A3 -", "- - A4 C5 G5 - E5 -"),
            ("G2 D3 A3 B3 D4 B3 A3 -", "D5 - - - - - G4 A4"),
            ("E3 B3 D4 G4 D4 B3 G3 -", "B4 - G5 - E5 - D5 -"),
            ("F3 C4 E4 A4 E4 C4 A3 -", "C5 - - A5 G5 - - -"),
            ("D3 A3 C4 F4 C4 A3 F3 -", "F5 - E5 - C5 - A4 -"),
            ("G2 D3 G3 C4 D4 B3 G3 -", "D5 - - - - - - -"),
        ],
        ending: "C3 G3 E4 C5 - - - -",
    },
    Piece {
        name: "Pencil and rain",
        bar_seconds: 3.6,
        bars: &[
            ("D3 A3 E4 F4 A4 F4", "A5 - - F5 - E5"),
            ("Bb2 F3 C4 D4 F4 D4", "D5 - - - - -"),
            ("F3 C4 F4 A4 G4 C4", "- C5 F5 A5 - G5"),
            ("C3 G3 D4 E4 G4 E4", "E5 - - - - -"),
            ("G2 D3 A3 Bb3 D4 Bb3", "D5 - G5 F5 - D5"),
            ("D3 A3 D4 F4 E4 A3", "A4 - - D5 - E5"),
            ("Bb2 F3 A3 D4 F4 D4", "F5 - D5 C5 - D5"),
            ("A2 E3 A3 C4 E4 -", "E5 - - A4 - -"),
        ],
        ending: "D3 A3 F4 D5 - -",
    },
    Piece {
        name: "Slow tide",
        bar_seconds: 4.4,
        bars: &[
            ("G2 D3 B3 F#4", "- - B4 D5 F#5 - - -"),
            ("D3 A3 F#4 E4", "E5 - D5 - A4 - - -"),
            ("E3 B3 G4 D4", "- - G4 B4 E5 - F#5 -"),
            ("B2 F#3 D4 A3", "D5 - - - B4 - - -"),
            ("G2 D3 B3 A4", "- - D5 G5 B5 - A5 -"),
            ("F#3 A3 D4 A4", "F#5 - - - D5 - E5 -"),
            ("E3 B3 D4 G4", "G5 - E5 - B4 - D5 -"),
            ("A2 E3 A3 C#4", "E5 - - - - - - -"),
        ],
        ending: "D3 A3 F#4 D5",
    },
];
