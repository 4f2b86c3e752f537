//! Lists of frequent characters, packed at compile time into two bits a code point.

/// Where the blocks of unified ideographs and of Hangul syllables begin.
pub(super) const HAN: u32 = 0x4E00;
pub(super) const HANGUL: u32 = 0xAC00;

/// The size of the larger block.
const BLOCK: usize = 0x5200;

pub(super) struct Tiers {
    first: u32,
    packed: [u8; BLOCK / 4],
}

impl Tiers {
    /// `tiers` hold characters of the block that begins at `first`, the most frequent first.
    pub const fn new(first: u32, tiers: [&str; 3]) -> Self {
        let mut packed = [u8::MAX; BLOCK / 4];
        let mut tier = 0;
        while tier < tiers.len() {
            let mut rest = tiers[tier].as_bytes();
            while let [lead, second, third, following @ ..] = rest {
                let code_point = (*lead as usize & 0x0F) << 12
                    | (*second as usize & 0x3F) << 6
                    | *third as usize & 0x3F;
                let index = code_point - first as usize;
                packed[index / 4] ^= (3 ^ tier as u8) << (index % 4 * 2);
                rest = following;
            }
            tier += 1;
        }
        Self { first, packed }
    }

    /// The index of the tier that holds `character`, or 3 if none does.
    pub fn find(&self, character: char) -> usize {
        let index = u32::from(character).wrapping_sub(self.first) as usize;
        self.packed.get(index / 4).map_or(3, |bits| usize::from(bits >> (index % 4 * 2) & 3))
    }
}
