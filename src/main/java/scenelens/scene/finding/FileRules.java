package scenelens.scene.finding;

/** What a reader of any format can notice. */
public final class FileRules {
    public static final Rule DAMAGED = new Rule(
            "file.damaged",
            Severity.ERROR,
            "places",
            "The file ends early or holds something that its format forbids. What could be read is shown.");
    public static final Rule SKIPPED = new Rule(
            "file.skipped",
            Severity.INFO,
            "statements or objects",
            "The file holds something that Scenelens does not interpret, such as a free-form curve or an unknown class.");
    public static final Rule NEWER_VERSION = new Rule(
            "file.newer-version",
            Severity.WARNING,
            "files",
            "The file's version is newer than any that Scenelens knows. It was read like the newest known one.");
    public static final Rule MISSING_REFERENCE = new Rule(
            "file.missing-reference",
            Severity.WARNING,
            "names",
            "A file that this one names, such as a finer tile, was not found.");
    public static final Rule PATH_GUESSED = new Rule(
            "file.path-guessed",
            Severity.WARNING,
            "names",
            "A library or texture is not where the file says, and was found by another letter case or its bare name. Backslashes alone are info.");
    public static final Rule OUTSIDE_BUFFER = new Rule(
            "file.outside-buffer",
            Severity.ERROR,
            "files",
            "Raw data lies outside the model's folder. It could be any private file, so it is read only with `--outside-buffers`.");
    public static final Rule EMPTY =
            new Rule("file.empty", Severity.WARNING, "files", "The file holds nothing to draw.");
    public static final Rule NOT_UTF8 = new Rule(
            "text.not-utf8",
            Severity.WARNING,
            "lines",
            "The text is not valid UTF-8, so names may look wrong. Give its encoding with `--encoding`.");
    public static final Rule BAD_STATEMENT = new Rule(
            "text.bad-statement",
            Severity.ERROR,
            "statements",
            "A statement has too few values or one that cannot be read. An array element keeps its place.");
    public static final Rule DECIMAL_COMMA = new Rule(
            "text.decimal-comma",
            Severity.WARNING,
            "numbers",
            "Numbers have a decimal comma. Scenelens reads it as a point; most programs drop the fraction.");

    private FileRules() {}
}
