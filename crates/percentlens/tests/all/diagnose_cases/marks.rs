use percentlens::diagnose::FindingCode::*;
use percentlens::diagnose::Subject::*;

use super::{NO_FIX, Table};

pub const TABLES: &[Table] = &[
    Table {
        code: SpacedEscapes,
        subject: Encoded,
        faults: &[
            ("https% 3A% 2F% 2Fa.example", "https%3A%2F%2Fa.example"),
            ("/caf% C3% A9", "/caf%C3%A9"),
            ("a% 20b", "a%20b"),
        ],
        innocent: &["up%205%25%2020%20times"],
    },
    Table {
        code: Binary,
        subject: Encoded,
        faults: &[("?h=%12%9A%E9%01%FC%C1m%EB", NO_FIX)],
        innocent: &[
            "?h=%12%9A%E9%01%FC%C1m%EB&q=caf%C3%A9",
            "?ie=gbk&q=%D6%D0%CE%C4",
            "?q=3D+printer&cat=3D-art",
            "v%C2%A0lese",
            "9.41%E2%80%AFAM.png",
        ],
    },
    Table {
        code: QuotedPrintable,
        subject: Encoded,
        faults: &[
            ("https://example.com/?a=3D1&b=3Dlong=\r\ner", "https://example.com/?a=1&b=longer"),
            ("https://example.com/caf%C=\n3%A9", "https://example.com/caf%C3%A9"),
            ("/?q=3D=E6=9D=\n=B1&p=3D2", "/?q=東&p=2"),
            ("https://example.com/?t=3Dabc", "https://example.com/?t=abc"),
        ],
        innocent: &[
            "https://example.com/?type=3D",
            "https://example.com/?view=3Dmodel",
            "https://example.com/?a=3Dx&b=3Dy&c=1",
            "https://example.com/?color=3D5AFE&view=3D&size=20",
            "YWJjZGU=\nZGVmZ2g=\n",
            "https://example.com/?q=\nhttps://example.com/?r=",
        ],
    },
    Table {
        code: Printf,
        subject: Encoded,
        faults: &[
            ("?u=%!F(MISSING)a%!F(MISSING)b%!D(MISSING)1", "?u=%2Fa%3Fb%3D1"),
            ("caf%!C(MISSING)3%!A(MISSING)9", "caf%C3%A9"),
            ("?e=sam%!e(MISSING)xample.com", "?e=sam%40example.com"),
            ("%!E(MISSING)6%!D(MISSING)%!B(MISSING)1", NO_FIX),
            ("a%!(NOVERB)", NO_FIX),
        ],
        innocent: &["a%25!A(MISSING)"],
    },
    Table {
        code: DoubledPercent,
        subject: Encoded,
        faults: &[
            ("caf%%C3%%A9", "caf%C3%A9"),
            ("?a=x%%20y&b=x%20y", "?a=x%20y&b=x%20y"),
            ("/2026%%20plan", "/2026%20plan"),
        ],
        innocent: &["50%25%20off"],
    },
    Table {
        code: BadHex,
        subject: Encoded,
        faults: &[
            ("a%D%Ab", "a%0D%0Ab"),
            ("x=one%Atwo%ABye", "x=one%0Atwo%0ABye"),
            ("a%9tab", "a%09tab"),
            ("?q=%ffffffc3%ffffffa9t%20x", "?q=%c3%a9t%20x"),
        ],
        innocent: &["a%0Ab"],
    },
    Table {
        code: ShellEscaped,
        subject: Encoded,
        faults: &[
            ("https://example.com/a\\?b\\=1\\&c\\=2", "https://example.com/a?b=1&c=2"),
            ("https://example.com/a?b=1\\&c=2", "https://example.com/a?b=1&c=2"),
            ("https://example.com/a?b=1^&c=2", "https://example.com/a?b=1&c=2"),
            ("https://example.com/a_\\(b\\)", "https://example.com/a_(b)"),
            ("https://example.com/w%5C?v%5C=1", "https://example.com/w?v=1"),
        ],
        innocent: &[
            "https://example.com/?re=\\(a\\)",
            "https://example.com/?re=a\\?b",
            "https://example.com/?dir=C%3A%5C&x=1",
            "C:\\a\\(b)",
        ],
    },
    Table {
        code: HtmlUnescaped,
        subject: Encoded,
        faults: &[
            ("?a=1®ion=eu¶m=2©=1", "?a=1&region=eu&param=2&copy=1"),
            ("?a=1%C2%A7ion=2", "?a=1&section=2"),
        ],
        innocent: &["?size=2×3&b=1", "?f=a>=5", "?q=2%C3%97x%3D4", "?h=<a%20href=x>"],
    },
];
