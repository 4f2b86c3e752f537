use percentlens::diagnose::FindingCode::*;
use percentlens::diagnose::Subject::*;

use super::{NO_FIX, Table};

pub const TABLES: &[Table] = &[
    Table {
        code: PlusAsSpace,
        subject: Encoded,
        faults: &[
            ("?email=sam+shop%40example.com", "?email=sam%2Bshop%40example.com"),
            ("u=a.b+c@mail.example.org&x=a+b", "u=a.b%2Bc@mail.example.org&x=a+b"),
            ("?to=a+1@example.com,b+2@example.com", "?to=a%2B1@example.com,b%2B2@example.com"),
            ("?t=Zm9+b2s/YQ==", "?t=Zm9%2Bb2s/YQ=="),
            ("?d=SGVsbG8+V29ybGQ%3D", "?d=SGVsbG8%2BV29ybGQ%3D"),
            ("?sig=k3Jd+9xQz7Lm+Pw2aB8f", "?sig=k3Jd%2B9xQz7Lm%2BPw2aB8f"),
            ("?at=2024-05-01T09%3A30%3A00.5+0530", "?at=2024-05-01T09%3A30%3A00.5%2B0530"),
            ("?at=2024-05-01+09:30:00+09:00", "?at=2024-05-01+09:30:00%2B09:00"),
            ("?at=20240501T093000+02", "?at=20240501T093000%2B02"),
            ("?tz=+09:00&z=GMT+9", "?tz=%2B09:00&z=GMT%2B9"),
            ("?phone=+14155550123", "?phone=%2B14155550123"),
            ("?accept=application/ld+json", "?accept=application/ld%2Bjson"),
            (
                "\n https://example.com/\r\n https://example.com/?e=a+b@example.com \r\n",
                "\n https://example.com/\r\n https://example.com/?e=a%2Bb@example.com \r\n",
            ),
        ],
        innocent: &[
            "?q=c+tutorial",
            "?q=from+bob@example.com",
            "?v=write+to+bob@example.com",
            "?v=hello+bob%40example.com",
            "?v=iPhone+15+Pro+Max+256GB",
            "?v=RTX4090+i9+13900K+DDR5",
            "?v=JavaScript+TypeScript",
            "?family=Open+Sans&name=McDonald+Smith",
            "?v=1+1=",
            "?t=Zm9-b2s_YQ",
            "?at=2024-05-01+09:30:00",
            "?open=09:00+17:00",
            "?sort=+name",
            "/c++/a+b@example.com",
            "mailto:a+b@example.com?cc=c+d@example.com",
            "?q=is%3Aissue+label%3Abug",
        ],
    },
    Table {
        code: PlusNotSpace,
        subject: Encoded,
        faults: &[
            (
                "MAILTO:a+b@example.com?Subject=Hi+there&cc=c+d@example.com",
                "MAILTO:a+b@example.com?Subject=Hi%20there&cc=c+d@example.com",
            ),
            (
                "mailto:?body=Order+42%0D%0AThanks%2C+Sam",
                "mailto:?body=Order%2042%0D%0AThanks%2C%20Sam",
            ),
            ("mailto:?subject=%E6%9D%B1+%E4%BA%AC", "mailto:?subject=%E6%9D%B1%20%E4%BA%AC"),
            ("sms:+15550123?body=On+my+way", "sms:+15550123?body=On%20my%20way"),
            ("data:text/plain,Hello+world", "data:text/plain,Hello%20world"),
            (
                "attachment; filename*=UTF-8''my+file.txt",
                "attachment; filename*=UTF-8''my%20file.txt",
            ),
        ],
        innocent: &[
            "mailto:a+b@example.com",
            "mailto:?subject=C++",
            "mailto:?subject=1+1",
            "mailto:?subject=+1",
            "mailto:?subject=A+B%20test",
            "mailto:?body=a+b@example.com",
            "tel:+15550123",
            "data:text/plain;base64,Zm9+b2s=",
            "data:image/svg+xml,%3Csvg/%3E",
            "https://example.com/my+file.pdf",
        ],
    },
    Table {
        code: UnescapedUserinfo,
        subject: Encoded,
        faults: &[
            ("mysql://root:p@ss@db/shop", "mysql://root:p%40ss@db/shop"),
            (
                "mysql://root:p@ss/w#1@db.example.com/shop",
                "mysql://root:p%40ss%2Fw%231@db.example.com/shop",
            ),
            ("redis://:ab/cd@cache:6379/0", "redis://:ab%2Fcd@cache:6379/0"),
            ("amqp://app:wh?t@mq", "amqp://app:wh%3Ft@mq"),
            ("postgres://app:123#ab@db:5432/x", "postgres://app:123%23ab@db:5432/x"),
            (
                "postgres://app:#ab@db/x?user=a@example.com",
                "postgres://app:%23ab@db/x?user=a@example.com",
            ),
            ("https://bob:a/b@example.com/@alice", "https://bob:a%2Fb@example.com/@alice"),
            ("https://john.doe:a#b@example.com/", "https://john.doe:a%23b@example.com/"),
            (
                "smtp://bob@example.com:pw@smtp.example.com:587",
                "smtp://bob%40example.com:pw@smtp.example.com:587",
            ),
            (
                "DATABASE_URL=\"postgres://u:a#b%21@[::1]/x\"\n",
                "DATABASE_URL=\"postgres://u:a%23b%21@[::1]/x\"\n",
            ),
            ("mongodb+srv://u:abc/@c0.example.net/", "mongodb+srv://u:abc%2F@c0.example.net/"),
        ],
        innocent: &[
            "git@example.com:team/repo.git",
            "ssh://git@example.com:team/repo@v1",
            "https://u:p%40ss@example.com/",
            "https://example.com:8443/users/bob@example.com",
            "http://localhost:3000/@vite/client",
            "http://web:8080/u/bob@example.com",
            "http://host:port/u/bob@example.com",
            "http://[::1]:80/a@example.com",
            "git+https://u:t@host/repo@v1.2",
            "postgres://u:p@db/app?user=a@example.com",
            "docker://registry:5000/app@sha256:ab12",
            "file://C:/Users/bob@example.com/a",
            "https://example.com/pkg@1.2/logo@2x.png",
            "mongodb://a:1,b:2/db?user=x@example.com",
        ],
    },
    Table {
        code: UnescapedNestedUrl,
        subject: Encoded,
        faults: &[
            ("/login?next=/list?tag=a&page=2", "/login?next=%2Flist%3Ftag%3Da%26page%3D2"),
            (
                "?a=1&u=HTTP://example.com/?b=2&c=3#top",
                "?a=1&u=HTTP%3A%2F%2Fexample.com%2F%3Fb%3D2%26c%3D3#top",
            ),
            (
                "?u=https://example.com/a%20b?c=1&d=2",
                "?u=https%3A%2F%2Fexample.com%2Fa%2520b%3Fc%3D1%26d%3D2",
            ),
            (
                "?u=https%3A%2F%2Fexample.com%2F?c=1&d=2",
                "?u=https%3A%2F%2Fexample.com%2F%3Fc%3D1%26d%3D2",
            ),
            ("?u=app://open?c=1&d=2\n", "?u=app%3A%2F%2Fopen%3Fc%3D1%26d%3D2\n"),
        ],
        innocent: &[
            "https://example.com/img?url=https://example.org/a.png&w=200",
            "https://example.com/?a=1&next=https://example.org/?b=2",
            "https://example.com/?u=https://example.org/?a=1%26b=2&c=3",
            "https://archive.example/web/2020/https://example.com/?a=1&b=2",
            "https://example.com/?q=why?&page=2",
            "https://example.com/?q=is+a/b?x=1&page=2",
            "https://example.com/#/list?tag=a&page=2",
        ],
    },
    Table {
        code: FragmentCut,
        subject: Encoded,
        faults: &[
            ("DATA:text/plain,Issue #5", "DATA:text/plain,Issue %235"),
            (
                "data:text/css,a{color:#fff;background:#000}",
                "data:text/css,a{color:%23fff;background:%23000}",
            ),
            (
                "data:image/svg+xml,%3Csvg fill='#0a7'/%3E#icon",
                "data:image/svg+xml,%3Csvg fill='%230a7'/%3E#icon",
            ),
            (
                "data:image/svg+xml,<svg>\n<use href='#a'/>\n</svg>",
                "data:image/svg+xml,<svg>\n<use href='%23a'/>\n</svg>",
            ),
            (
                "background: url(\"data:image/svg+xml,<svg fill='#000'/>\");",
                "background: url(\"data:image/svg+xml,<svg fill='%23000'/>\");",
            ),
        ],
        innocent: &[
            "data:application/pdf;base64,AAAA#page=2",
            "data:image/svg+xml,%3Csvg/%3E#icon",
            "data:text/plain,%235",
            "data:,a\nhttps://example.com/#top",
            "https://example.com/data:a,b#top",
        ],
    },
    Table {
        code: NotRfc3986,
        subject: Encoded,
        faults: &[
            ("https://example.com/a|b?c={d}^", "https://example.com/a%7Cb?c=%7Bd%7D%5E"),
            ("http://[::1]/?a[]=1#[x]", "http://[::1]/?a%5B%5D=1#[x]"),
            ("/api?f={\"a\":1}", "/api?f=%7B%22a%22:1%7D"),
            ("?user=corp\\bob", "?user=corp%5Cbob"),
        ],
        innocent: &[],
    },
    Table {
        code: Ipv6Brackets,
        subject: Encoded,
        faults: &[
            ("http://%5B::1%5D:8080/", "http://[::1]:8080/"),
            ("http://u@%5b2001%3adb8%3a%3a7%5d", "http://u@[2001:db8::7]"),
        ],
        innocent: &[
            "http://[::1]:8080/",
            "?u=http%3A%2F%2F%5B%3A%3A1%5D",
            "http://example.com/%5B::1%5D",
        ],
    },
    Table {
        code: Ipv6Brackets,
        subject: Plain,
        faults: &[
            (" HTTPS://u:p@[::1]/a", NO_FIX),
            ("//[fe80::1]", NO_FIX),
            ("http://[::ffff:192.0.2.1]:80", NO_FIX),
        ],
        innocent: &["http://example.com/a[1]", "http://[host]/", "[::1]"],
    },
];
