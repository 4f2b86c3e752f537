//! Escaping and unescaping sixteen bytes at a time with WebAssembly's simd128. `escape` and
//! `unescape` have the scalar loops, which finish what these leave.

use std::arch::wasm32::*;
use std::array;

use super::escaper::{BLOCK, BUFFER, Buffer, Escaper};

const LANES: usize = 16;

/// For each set of escaped bytes among four, the lanes that spell them, of four lanes to a byte.
static SPELLING: [u128; 16] = {
    let mut table = [0; 16];
    let mut escaped = 0;
    while escaped < 16 {
        let mut lane = LANES as u128;
        while lane > 0 {
            lane -= 1;
            if lane % 4 < 1 + 2 * (escaped as u128 >> (lane / 4) & 1) {
                table[escaped] = table[escaped] << 8 | lane;
            }
        }
        escaped += 1;
    }
    table
};

/// For each set of kept lanes among eight, their indices packed to the front.
static PACKING: [u64; 256] = {
    let mut table = [0; 256];
    let mut kept = 0;
    while kept < 256 {
        let mut lane = 8;
        while lane > 0 {
            lane -= 1;
            if kept >> lane & 1 == 1 {
                table[kept] = table[kept] << 8 | lane;
            }
        }
        kept += 1;
    }
    table
};

/// Gives a function that escapes a block into a buffer, and says how long the result is.
pub(crate) fn block_escaper(escaper: &Escaper) -> impl Fn(&[u8; BLOCK], &mut Buffer) -> usize {
    let is_single = |byte: u8| escaper.spelling(byte)[3] == 1;
    // A byte's low half picks a lane, and its high half a bit of that lane.
    let singles = load(&array::from_fn(|low| {
        (0..8).map(|high| u8::from(is_single(high << 4 | low as u8)) << high).sum()
    }));
    let digits = load(escaper.digits());
    let space_change = u8x16_splat(if escaper.space_as_plus { b' ' ^ b'+' } else { 0 });
    let bits = u64x2(0x8040_2010_0804_0201, 0);
    move |block, buffer| {
        let mut length = 0;
        for lanes in block.as_chunks().0 {
            let bytes = load(lanes);
            let (high, low) = (u8x16_shr(bytes, 4), v128_and(bytes, u8x16_splat(15)));
            let single_bit = v128_and(u8x16_swizzle(singles, low), u8x16_swizzle(bits, high));
            let is_escaped = u8x16_eq(single_bit, u8x16_splat(0));
            let is_space = u8x16_eq(bytes, u8x16_splat(b' '));
            let singly = v128_xor(bytes, v128_and(is_space, space_change));
            let mut escaped = usize::from(u8x16_bitmask(is_escaped));
            if escaped == 0 {
                store(singly, &mut buffer[length % BUFFER..]);
                length += LANES;
                continue;
            }
            let first = v128_bitselect(u8x16_splat(b'%'), singly, is_escaped);
            for four in interleave(first, u8x16_swizzle(digits, high), u8x16_swizzle(digits, low)) {
                let order = load(&SPELLING[escaped % 16].to_le_bytes());
                store(u8x16_swizzle(four, order), &mut buffer[length % BUFFER..]);
                length += 4 + 2 * (escaped % 16).count_ones() as usize;
                escaped >>= 4;
            }
        }
        length
    }
}

/// Gives each byte four lanes: one from each argument, and a spare.
#[inline(always)]
fn interleave(first: v128, high: v128, low: v128) -> [v128; 4] {
    let front = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>;
    let back = u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>;
    let front_pairs = u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>;
    let back_pairs = u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>;
    let [a, b, c, d] = [front(first, high), front(low, low), back(first, high), back(low, low)];
    [front_pairs(a, b), back_pairs(a, b), front_pairs(c, d), back_pairs(c, d)]
}

/// Unescapes all but the last few bytes, and says how many it read and wrote. `None` at a bad escape.
pub(crate) fn unescape_blocks(input: &[u8], output: &mut [u8]) -> Option<(usize, usize)> {
    let mut blocks = input.as_chunks().0.iter().map(load);
    let Some(mut bytes) = blocks.next() else { return Some((0, 0)) };
    let mut values = hex_values(bytes);
    let (mut read, mut written) = (0, 0);
    let mut all_digits = u8x16_splat(0);
    // The lanes of the next block that hold digits of an escape already written.
    let mut carried = 0_u32;
    for next_bytes in blocks {
        let next_values = hex_values(next_bytes);
        let high = u8x16_shuffle::<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16>;
        let low = u8x16_shuffle::<2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17>;
        let (high, low) = (high(values, next_values), low(values, next_values));
        let is_percent = u8x16_eq(bytes, u8x16_splat(b'%'));
        all_digits = v128_or(all_digits, v128_and(is_percent, v128_or(high, low)));
        let unescaped = v128_bitselect(v128_or(u8x16_shl(high, 4), low), bytes, is_percent);

        let percents = u32::from(u8x16_bitmask(is_percent));
        let digits = carried | percents << 1 | percents << 2;
        carried = digits >> LANES;
        let [front, back, ..] = (!digits).to_le_bytes();
        let order =
            u64x2(PACKING[usize::from(front)], PACKING[usize::from(back)] | 0x0808_0808_0808_0808);
        let packed = u8x16_swizzle(unescaped, order);
        let middle = front.count_ones() as usize;
        let target = &mut output[written..written + LANES];
        target[..8].copy_from_slice(&u64x2_extract_lane::<0>(packed).to_le_bytes());
        target[middle..][..8].copy_from_slice(&u64x2_extract_lane::<1>(packed).to_le_bytes());
        written += middle + back.count_ones() as usize;
        read += LANES;
        (bytes, values) = (next_bytes, next_values);
    }
    let has_bad_escape = v128_any_true(u8x16_gt(all_digits, u8x16_splat(15)));
    (!has_bad_escape).then_some((read + carried.count_ones() as usize, written))
}

/// The value of each hex digit, and more than 15 for any other byte.
#[inline(always)]
fn hex_values(bytes: v128) -> v128 {
    // Shifts the digits to the top of the range, so that whatever follows `9` wraps away from them.
    let past_nine = u8x16_sub_sat(u8x16_add(bytes, u8x16_splat(0xFF - b'9')), u8x16_splat(6));
    let digit = u8x16_sub(past_nine, u8x16_splat(0xF0));
    let upper_case = v128_and(bytes, u8x16_splat(!0x20));
    let letter = u8x16_add_sat(u8x16_sub(upper_case, u8x16_splat(b'A')), u8x16_splat(10));
    u8x16_min(digit, letter)
}

/// The compiler joins the two halves into one load, which `v128_load` would need `unsafe` for.
#[inline(always)]
fn load(lanes: &[u8; LANES]) -> v128 {
    let (halves, _) = lanes.as_chunks();
    u64x2(u64::from_le_bytes(halves[0]), u64::from_le_bytes(halves[1]))
}

#[inline(always)]
fn store(lanes: v128, target: &mut [u8]) {
    target[..8].copy_from_slice(&u64x2_extract_lane::<0>(lanes).to_le_bytes());
    target[8..LANES].copy_from_slice(&u64x2_extract_lane::<1>(lanes).to_le_bytes());
}
