//! The codec against the percent-encoding crate. `npm run bench` runs this and prints the ratios.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use percentlens::{Mode, decode, encode};

const COMPONENT: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b'!')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

fn compare(criterion: &mut Criterion) {
    let texts: BTreeMap<String, String> = serde_json::from_str(include_str!("texts.json")).unwrap();
    for (name, sentence) in texts {
        let plain = sentence.repeat(1_000_000 / sentence.len());
        let encoded = encode(&plain, Mode::Component);
        assert_eq!(encoded, utf8_percent_encode(&plain, COMPONENT).to_string());

        let mut group = criterion.benchmark_group(name);
        group.bench_function("encode ours", |timer| {
            timer.iter(|| encode(black_box(&plain), Mode::Component))
        });
        group.bench_function("encode theirs", |timer| {
            timer.iter(|| utf8_percent_encode(black_box(&plain), COMPONENT).collect::<String>())
        });
        group.bench_function("decode ours", |timer| {
            timer.iter(|| decode(black_box(&encoded), Mode::Component))
        });
        group.bench_function("decode theirs", |timer| {
            timer.iter(|| percent_decode_str(black_box(&encoded)).decode_utf8_lossy().into_owned())
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2)).sample_size(30);
    targets = compare
}
criterion_main!(benches);
