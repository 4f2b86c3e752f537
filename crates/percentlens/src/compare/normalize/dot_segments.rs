//! RFC 3986, section 5.2.4.

/// Resolves `.` and `..` in a path that starts with `/`.
pub(super) fn remove_dot_segments(path: &str) -> String {
    let mut output = String::with_capacity(path.len());
    let mut ends_in_dots = false;
    for segment in path.split('/').skip(1) {
        ends_in_dots = matches!(segment, "." | "..");
        if segment == ".." {
            output.truncate(output.rfind('/').unwrap_or(0));
        } else if segment != "." {
            output.push('/');
            output.push_str(segment);
        }
    }
    if ends_in_dots {
        output.push('/');
    }
    output
}
