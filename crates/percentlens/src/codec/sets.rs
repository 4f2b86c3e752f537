/// The bytes that get escaped. Every set holds all the bytes above 0x7F, and the default no others.
///
/// The first seven are the URL Standard's percent-encode sets, under its names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByteSet {
    ascii: u128,
}

impl ByteSet {
    /// Controls, DEL and everything above.
    pub const C0_CONTROL: Self = Self { ascii: u32::MAX as u128 }.with(b"\x7F");
    /// What a browser escapes in a fragment.
    pub const FRAGMENT: Self = Self::C0_CONTROL.with(b" \"<>`");
    /// What a browser escapes in a query.
    pub const QUERY: Self = Self::C0_CONTROL.with(b" \"#<>");
    /// What a browser escapes in a path.
    pub const PATH: Self = Self::QUERY.with(b"?^`{}");
    /// What a browser escapes in a user name or password.
    pub const USERINFO: Self = Self::PATH.with(b"/:;=@[\\]|");
    /// What `encodeURIComponent` escapes.
    pub const COMPONENT: Self = Self::USERINFO.with(b"$%&+,");
    /// What a form escapes.
    pub const URLENCODED: Self = Self::COMPONENT.with(b"!'()~");

    /// What `encodeURI` escapes. It follows RFC 2396, where `[` and `]` were not yet delimiters.
    pub(crate) const WHOLE_URL: Self = Self::COMPONENT.without(WHOLE_URL_DELIMITERS);
    /// Everything but RFC 3986's unreserved characters.
    pub(crate) const NOT_UNRESERVED: Self = Self::COMPONENT.with(b"!'()*");
    pub(crate) const BEYOND_ASCII: Self = Self { ascii: 0 };
    pub(crate) const EVERY_BYTE: Self = Self { ascii: u128::MAX };

    /// Whether `byte` gets escaped.
    pub const fn contains(self, byte: u8) -> bool {
        // Shifting all 128 bits is a library call in wasm.
        let half = if byte < 64 { self.ascii as u64 } else { (self.ascii >> 64) as u64 };
        !byte.is_ascii() || half >> (byte % 64) & 1 == 1
    }

    /// The ASCII bytes that `text` has.
    pub(crate) fn of(text: &str) -> Self {
        let mut halves = [0_u64; 4];
        text.bytes().for_each(|byte| halves[usize::from(byte / 64)] |= 1 << (byte % 64));
        Self { ascii: u128::from(halves[1]) << 64 | u128::from(halves[0]) }
    }

    pub(crate) const fn shares_ascii(self, other: Self) -> bool {
        self.ascii & other.ascii != 0
    }

    pub(crate) const fn with(self, bytes: &[u8]) -> Self {
        Self { ascii: self.ascii | mask(bytes) }
    }

    pub(crate) const fn without(self, bytes: &[u8]) -> Self {
        self.minus(Self { ascii: mask(bytes) })
    }

    pub(crate) const fn minus(self, other: Self) -> Self {
        Self { ascii: self.ascii & !other.ascii }
    }
}

/// `encodeURI` keeps these as they are, and `decodeURI` keeps their escapes.
pub(crate) const WHOLE_URL_DELIMITERS: &[u8] = b"#$&+,/:;=?@";

const fn mask(bytes: &[u8]) -> u128 {
    match bytes {
        [] => 0,
        [first, rest @ ..] => 1 << *first | mask(rest),
    }
}
