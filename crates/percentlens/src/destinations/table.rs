//! Where a text can go, and why a text cannot go there.

/// What a text is written as. In JavaScript the names are in kebab case, such as `nginx-return`.
#[apply(code)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub enum Destination {
    /// A URL, as `to_url` writes it. Its delimiters and escapes stay.
    Link,
    /// One query value or path segment, as `encodeURIComponent` writes it.
    Value,
    /// Path segments. Slashes stay, and `+`, `%`, `?` and `#` are escaped.
    Path,
    /// One name or value of a form, where a space is `+`.
    Form,
    /// A user or password in a URL, in strict RFC 3986.
    Password,
    /// Each line as a value, with the line breaks left between them.
    Lines,
    /// A query, from a JSON object or from lines of `name: value` or `name=value`.
    Query,
    /// A `file:` URL, from an absolute path.
    File,
    /// An S3 key, or the URL of an object from `s3://bucket/key` or `https://host/key`.
    S3,
    /// One value in strict RFC 3986 and UTF-8, as OAuth 1 and AWS sign it.
    Signature,
    /// OAuth 1's normalised parameters, from a URL, a query or a request.
    Oauth1Query,
    /// The canonical query of AWS Signature Version 4, from a URL, a query or a request.
    Sigv4Query,
    /// A `Content-Disposition` header, from a file's name.
    Download,
    /// A Markdown link to a file, from its name or relative path.
    MarkdownFile,
    /// A CSS `url()`, from an SVG.
    Css,
    /// A link as one word of a POSIX shell.
    Shell,
    /// A link as one argument in a Windows batch file.
    Batch,
    /// A link as a value in an INI file with `%` interpolation.
    Ini,
    /// A link as an attribute's value in HTML.
    Html,
    /// A link in Markdown.
    Markdown,
    /// A link as a JSON string.
    Json,
    /// JavaScript that builds a link from its parameters.
    Javascript,
    /// Python that builds a link from its parameters.
    Python,
    /// Go that builds a link from its parameters.
    Go,
    /// PHP that builds a link from its parameters.
    Php,
    /// Ruby that builds a link from its parameters.
    Ruby,
    /// A curl command that builds a link from its parameters.
    Curl,
    /// The pattern of an Apache `RewriteRule` that matches a link's path.
    ApachePattern,
    /// The target and flags of an Apache `RewriteRule` that redirects to a link.
    ApacheTarget,
    /// The start of an nginx `location` block that matches a link's path.
    NginxLocation,
    /// An nginx `return` directive that redirects to a link.
    NginxReturn,
}

/// Why a text cannot be written for a destination.
#[apply(code)]
pub enum Refusal {
    /// The text has half a surrogate pair, which has no bytes.
    LoneSurrogate,
    /// The chosen charset lacks one of the text's characters.
    NotInCharset,
    /// The destination takes exactly one line.
    NotOneLine,
    /// The text has no link.
    NoLink,
    /// The text has several links, or words around its link.
    NotOneLink,
    /// The link is neither an `http` or `https` URL nor a path that starts with `/`.
    NotWebLink,
    /// The link has a query or a fragment, and the destination matches only a path.
    NotOnlyPath,
    /// The server answers this path with an error before it looks at any rule.
    RefusedPath,
    /// The key has a segment `.` or `..`, which a client removes from a URL.
    DotSegment,
    /// The text has no parameters that the destination can write.
    NoParameters,
    /// The text is neither a JSON object nor lines of names and values.
    NotData,
    /// The query would be longer than 100 MiB, or the JSON is more than 64 levels deep.
    TooLong,
    /// The text is not the absolute path of a file.
    NotFilePath,
    /// The text has a slash or a backslash, which a file's name cannot have.
    NotFileName,
    /// The text is not an SVG.
    NotSvg,
}
