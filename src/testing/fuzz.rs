//! Seeded fuzzing. Each test named `fuzz_*` runs a few fixed cases, or, with `FUZZ_SECONDS`
//! set, as many as it can. `FUZZ_SEED` is the first case's seed, and a failure names its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use fastrand::Rng;
use serde_json::{Value, json};

/// Numbers at which something tends to overflow or fall off the end.
const EDGES: [u64; 18] =
    [0, 1, 2, 4, 9, 10, 16, 17, 63, 64, 65, 81, 255, 256, 65_536, 1 << 32, 1 << 63, u64::MAX];

pub fn run(quick_cases: u64, mut case: impl FnMut(&mut Rng)) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let (first, seconds) = (setting("FUZZ_SEED").unwrap_or(0), setting("FUZZ_SECONDS"));
    let (start, mut slowest, mut seed) = (Instant::now(), (Duration::ZERO, first), first);
    while seconds.map_or(seed < first + quick_cases, |end| start.elapsed().as_secs() < end) {
        let began = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| case(&mut Rng::with_seed(seed))));
        assert!(outcome.is_ok(), "repeat this with FUZZ_SEED={seed}");
        slowest = slowest.max((began.elapsed(), seed));
        seed += 1;
    }
    println!("{} cases; the slowest took {:.2?}, at seed {}", seed - first, slowest.0, slowest.1);
}

/// One of the samples with a few edits. `words` are what means something in its format.
pub fn bytes(samples: &[impl AsRef<[u8]>], words: &[&str], random: &mut Rng) -> Vec<u8> {
    let sample = |random: &mut Rng| samples[random.usize(..samples.len())].as_ref();
    let part = |bytes: &[u8], random: &mut Rng| {
        let (start, reach) = (random.usize(..=bytes.len()), 1 << random.u8(..9));
        start..bytes.len().min(start + random.usize(..=reach))
    };
    let mut bytes = sample(random).to_vec();
    for _ in 0..random.usize(1..8) {
        let (place, other) = (part(&bytes, random), sample(random));
        let new = match random.u8(..8) {
            0 => Vec::new(),
            1 => vec![random.u8(..)],
            2 => bytes[place.clone()].repeat(random.usize(2..70)),
            3 => other[part(other, random)].to_vec(),
            4 => random.choice(EDGES).unwrap().to_string().into_bytes(),
            _ => random.choice(words).unwrap().as_bytes().to_vec(),
        };
        let end = if random.bool() { place.end } else { place.end.min(place.start + 1) };
        bytes.splice(place.start..end, new);
    }
    bytes
}

/// The JSON text with a few values changed. Mostly it stays JSON, and so gets past the syntax.
pub fn json(text: &[u8], random: &mut Rng) -> Vec<u8> {
    if random.u8(..10) == 0 {
        return bytes(&[text], &["{", "}", "[", "]", ",", "\"", "-", ".", "e99", "\\u"], random);
    }
    let mut value: Value = serde_json::from_slice(text).unwrap();
    for _ in 0..random.usize(1..4) {
        change(&mut value, random);
    }
    value.to_string().into_bytes()
}

fn change(value: &mut Value, random: &mut Rng) {
    let descends = random.u8(..12) > 0;
    match value {
        Value::Object(fields) if descends && !fields.is_empty() => {
            // A long field holds more that can go wrong, and is chosen more often.
            let weight = |field: &Value| field.to_string().len().isqrt() * random.usize(..100);
            let weights: Vec<usize> = fields.values().map(weight).collect();
            change(fields.values_mut().zip(weights).max_by_key(|it| it.1).unwrap().0, random)
        }
        Value::Array(items) if !items.is_empty() => {
            let (at, other) = (random.usize(..items.len()), random.usize(..items.len()));
            match random.u8(..16) {
                0 => items.truncate(at),
                1 => items.insert(at, items[other].clone()),
                2 => items.swap(at, other),
                3 => drop(items.remove(at)),
                _ => change(&mut items[at], random),
            }
        }
        Value::Number(number) if descends && number.is_f64() => {
            *value = json!(random.choice([-1e30, -5.0, 0.0, 1e-30, 0.5, 3e4, 1e9, 1e39]))
        }
        Value::Number(_) if descends && random.bool() => *value = json!(random.u8(..20)),
        Value::Number(_) if descends => *value = json!(random.choice(EDGES)),
        Value::Bool(truth) if descends => *truth = !*truth,
        Value::String(text) if descends => {
            let words = ["", "%", "%FF", "../", "/", "é", "\0", "\n", "review", "multiple", "hex"];
            let edited = String::from_utf8_lossy(&bytes(&[&text], &words, random)).into_owned();
            *text = if random.bool() { edited } else { random.choice(words).unwrap().to_owned() };
        }
        _ => {
            let others =
                [json!(null), json!([]), json!({}), json!(-1), json!([[3, 200, 0.5, [99]]])];
            *value = random.choice(others).unwrap()
        }
    }
}
