package scenelens.format.usd.layer;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An absolute path in a layer or a stage, such as {@code /Car{trim=red}Body.points}. Immutable; paths share their
 * ancestors, so making a child costs one object.
 */
public final class UsdPath implements Comparable<UsdPath> {
    /** What the last element names. */
    public enum Kind {
        ROOT,
        PRIM,
        /** {@code {set=variant}}, or with an empty variant the set itself. */
        VARIANT,
        PROPERTY,
        /** {@code [/path]} after a property, which only old layers have specs for. */
        TARGET
    }

    public static final UsdPath ROOT = new UsdPath(null, Kind.ROOT, "", "");

    private final @Nullable UsdPath parent;
    private final Kind kind;
    private final String name;
    private final String variant;
    private final int depth;
    private final int hash;
    private final boolean hasVariants;

    private UsdPath(@Nullable UsdPath parent, Kind kind, String name, String variant) {
        this.parent = parent;
        this.kind = kind;
        this.name = name;
        this.variant = variant;
        depth = parent == null ? 0 : parent.depth + 1;
        hash = parent == null ? 1 : (parent.hash * 0x9E3779B1 + name.hashCode()) * 31 + variant.hashCode();
        hasVariants = kind == Kind.VARIANT || (parent != null && parent.hasVariants);
    }

    /** An absolute path that is known to be well formed. */
    public static UsdPath of(String text) {
        return Objects.requireNonNull(parse(text, ROOT), text);
    }

    /** Null if the text is no path. A relative one starts from the prim {@code anchor}. */
    public static @Nullable UsdPath parse(String text, UsdPath anchor) {
        boolean absolute = text.startsWith("/");
        UsdPath path = absolute ? ROOT : anchor;
        for (int at = absolute ? 1 : 0, end; at < text.length(); at = end) {
            char c = text.charAt(at);
            if (text.startsWith("..", at)) {
                if (path.isRoot()) {
                    return null;
                }
                path = path.parent();
                end = at + 2;
            } else if (c == '/' && text.charAt(at - 1) != '/' && at + 1 < text.length() && !path.isProperty()) {
                end = at + 1;
            } else if (c == '.' && (at + 1 == text.length() || text.charAt(at + 1) == '/')) {
                end = at + 1;
            } else if (c == '{') {
                end = text.indexOf('}', at) + 1;
                int equals = text.indexOf('=', at);
                if (equals < 0 || equals >= end || path.isRoot()) {
                    return null;
                }
                path = path.variant(
                        text.substring(at + 1, equals).strip(),
                        text.substring(equals + 1, end - 1).strip());
            } else if (c == '[' && path.isProperty() && text.lastIndexOf(']') > at) {
                end = text.lastIndexOf(']') + 1;
                path = path.target(text.substring(at + 1, end - 1));
            } else {
                int from = c == '.' ? at + 1 : at;
                end = from;
                while (end < text.length() && (isNamePart(text.charAt(end)) || (c == '.' && text.charAt(end) == ':'))) {
                    end++;
                }
                if (end == from || path.isProperty()) {
                    return null;
                }
                path = c == '.' ? path.property(text.substring(from, end)) : path.child(text.substring(from, end));
            }
        }
        return text.isEmpty() ? null : path;
    }

    static boolean isNamePart(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c >= 0x80;
    }

    public UsdPath child(String prim) {
        return new UsdPath(this, Kind.PRIM, prim, "");
    }

    public UsdPath property(String property) {
        return new UsdPath(this, Kind.PROPERTY, property, "");
    }

    public UsdPath variant(String set, String selection) {
        return new UsdPath(this, Kind.VARIANT, set, selection);
    }

    UsdPath target(String text) {
        return new UsdPath(this, Kind.TARGET, text, "");
    }

    public Kind kind() {
        return kind;
    }

    /** The prim's, property's or variant set's name; empty for the root. */
    public String name() {
        return name;
    }

    /** The variant that a {@link Kind#VARIANT} element selects; else empty. */
    public String selection() {
        return variant;
    }

    /** Without the last element, which may be a variant selection. The root is its own parent. */
    public UsdPath parent() {
        return parent == null ? this : parent;
    }

    /** The number of elements, counting variant selections. */
    public int depth() {
        return depth;
    }

    public boolean isRoot() {
        return parent == null;
    }

    public boolean isProperty() {
        return kind == Kind.PROPERTY;
    }

    public boolean hasVariants() {
        return hasVariants;
    }

    /** This path without its property. */
    public UsdPath primPath() {
        UsdPath path = this;
        while (path.kind == Kind.PROPERTY || path.kind == Kind.TARGET) {
            path = path.parent();
        }
        return path;
    }

    /** Whether this is {@code prefix} or lies below it. */
    public boolean startsWith(UsdPath prefix) {
        UsdPath path = this;
        while (path.depth > prefix.depth) {
            path = path.parent();
        }
        return path.equals(prefix);
    }

    /** With {@code to} in place of the prefix {@code from}; unchanged if it has no such prefix. */
    public UsdPath replacePrefix(UsdPath from, UsdPath to) {
        if (!startsWith(from)) {
            return this;
        }
        UsdPath path = to;
        for (UsdPath element : elementsBelow(from.depth)) {
            path = new UsdPath(path, element.kind, element.name, element.variant);
        }
        return path;
    }

    public UsdPath withoutVariants() {
        if (!hasVariants) {
            return this;
        }
        UsdPath path = ROOT;
        for (UsdPath element : elementsBelow(0)) {
            path = element.kind == Kind.VARIANT ? path : new UsdPath(path, element.kind, element.name, "");
        }
        return path;
    }

    /** Every prefix but the root, the shortest first and this path last. */
    public List<UsdPath> prefixes() {
        return Arrays.asList(elementsBelow(0));
    }

    private UsdPath[] elementsBelow(int level) {
        UsdPath[] elements = new UsdPath[depth - level];
        for (UsdPath path = this; path.depth > level; path = path.parent()) {
            elements[path.depth - level - 1] = path;
        }
        return elements;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Shared ancestors end the walk early.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof UsdPath that) || hash != that.hash || depth != that.depth) {
            return false;
        }
        for (UsdPath a = this, b = that; a != b; a = a.parent(), b = b.parent()) {
            if (a.kind != b.kind || !a.name.equals(b.name) || !a.variant.equals(b.variant)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public int compareTo(UsdPath other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (UsdPath element : elementsBelow(0)) {
            text.append(
                    switch (element.kind) {
                        case ROOT, PRIM -> element.parent().kind == Kind.VARIANT ? element.name : "/" + element.name;
                        case VARIANT -> "{" + element.name + "=" + element.variant + "}";
                        case PROPERTY -> "." + element.name;
                        case TARGET -> "[" + element.name + "]";
                    });
        }
        return isRoot() ? "/" : text.toString();
    }
}
