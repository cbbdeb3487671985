package scenelens.ui.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;

/** The size and time of change of some files, by which a rewrite is noticed. */
record DiskState(Map<Path, Stamp> stamps) {
    private static final Stamp ABSENT = new Stamp(-1, FileTime.fromMillis(0));

    record Stamp(long bytes, FileTime changed) {}

    static DiskState of(Collection<Path> files) {
        Map<Path, Stamp> stamps = new HashMap<>();
        files.forEach(file -> stamps.put(file, stamp(file)));
        return new DiskState(stamps);
    }

    /** The asset's file, its companions and its textures, and the places where a missing texture may yet appear. */
    static Set<Path> filesOf(Asset asset) {
        Set<Path> files = new HashSet<>(asset.companions());
        files.add(asset.file());
        for (TextureImage any : asset.images()) {
            if (any instanceof TextureImage.External image) {
                files.addAll(image.path() == null ? validPaths(image.tried()) : List.of(image.path()));
            }
        }
        return files;
    }

    /** The same files as they are now. */
    DiskState refreshed() {
        return of(stamps.keySet());
    }

    DiskState with(DiskState winning) {
        Map<Path, Stamp> merged = new HashMap<>(stamps);
        merged.putAll(winning.stamps);
        return new DiskState(merged);
    }

    boolean hasContent(Path file) {
        return stamps.getOrDefault(file, ABSENT).bytes() > 0;
    }

    private static Stamp stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            return ABSENT;
        }
    }

    private static List<Path> validPaths(List<String> names) {
        try {
            return names.stream().map(Path::of).toList();
        } catch (InvalidPathException e) {
            return List.of();
        }
    }
}
