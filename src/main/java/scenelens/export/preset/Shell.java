package scenelens.export.preset;

/** How a shell wants a word written so that the program gets it unchanged. */
public enum Shell {
    /** sh, bash and zsh. */
    POSIX {
        @Override
        public String quote(String word) {
            return word.matches("[\\w@%+:,./-][\\w@%+=:,./-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
        }
    },
    /** cmd.exe, followed by the C runtime's splitting of the line. */
    WINDOWS {
        @Override
        public String quote(String word) {
            if (word.matches("[\\w@+=:,./\\\\-]+")) {
                return word;
            }
            // Backslashes count double only before a quote. A doubled quote keeps cmd.exe inside the quoted stretch.
            // Nothing hides a percent sign within quotes, so it is escaped between two stretches.
            String inside = word.replaceAll("(\\\\+)(?=[\"%]|\\z)", "$1$1")
                    .replace("\"", "\"\"")
                    .replace("%", "\"^%\"");
            return "\"" + inside + "\"";
        }
    };

    public abstract String quote(String word);

    /** The shell of the system that this runs on. */
    public static Shell current() {
        return System.getProperty("os.name", "").startsWith("Windows") ? WINDOWS : POSIX;
    }
}
