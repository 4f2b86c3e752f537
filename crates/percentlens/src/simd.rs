//! Unescaping sixteen bytes at a time with WebAssembly's simd128. `unescape` has the scalar loop,
//! which finishes what this leaves.

use std::arch::wasm32::*;

const LANES: usize = 16;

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

/// Unescapes all but the last few bytes, and says how many it read and wrote. `None` at a bad escape.
pub(crate) fn unescape_blocks(input: &[u8], output: &mut [u8]) -> Option<(usize, usize)> {
    let (mut read, mut written) = (0, 0);
    // The lanes of the next block that hold digits of an escape already written.
    let mut carried = 0_u32;
    while let (Some(window), Some(target)) =
        (input[read..].first_chunk::<{ LANES + 2 }>(), output[written..].first_chunk_mut::<LANES>())
    {
        read += LANES;
        let bytes = load(window, 0);
        let is_percent = u8x16_eq(bytes, u8x16_splat(b'%'));
        let percents = u32::from(u8x16_bitmask(is_percent));
        if percents | carried == 0 {
            target.copy_from_slice(&window[..LANES]);
            written += LANES;
            continue;
        }
        let (high, low) = (hex_values(load(window, 1)), hex_values(load(window, 2)));
        if v128_any_true(v128_and(is_percent, u8x16_gt(v128_or(high, low), u8x16_splat(15)))) {
            return None;
        }
        let unescaped = v128_bitselect(v128_or(u8x16_shl(high, 4), low), bytes, is_percent);

        let digits = carried | percents << 1 | percents << 2;
        carried = digits >> LANES;
        let [front, back, ..] = (!digits).to_le_bytes();
        let order =
            u64x2(PACKING[usize::from(front)], PACKING[usize::from(back)] | 0x0808_0808_0808_0808);
        let packed = u8x16_swizzle(unescaped, order);
        let middle = front.count_ones() as usize;
        target[..8].copy_from_slice(&u64x2_extract_lane::<0>(packed).to_le_bytes());
        target[middle..][..8].copy_from_slice(&u64x2_extract_lane::<1>(packed).to_le_bytes());
        written += middle + back.count_ones() as usize;
    }
    Some((read + carried.count_ones() as usize, written))
}

/// The compiler joins the two halves into one load, which `v128_load` would need `unsafe` for.
#[inline(always)]
fn load(window: &[u8; LANES + 2], offset: usize) -> v128 {
    let (halves, _) = window[offset..].as_chunks::<8>();
    u64x2(u64::from_le_bytes(halves[0]), u64::from_le_bytes(halves[1]))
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
