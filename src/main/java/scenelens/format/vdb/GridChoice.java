package scenelens.format.vdb;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.grid.Grid;
import scenelens.scene.shape.Volume;
import scenelens.volume.GridField;
import scenelens.volume.SmokeDomain;
import scenelens.volume.VolumeOptions;

/** Which of a volume's grids a {@code .vdb} gets, and by what names. */
public final class GridChoice {
    private static final Pattern COMPONENT = Pattern.compile("[._ ]?[xyzXYZrgbRGB]$");

    /** A grid and its name in the output. */
    public record Kept(Grid grid, String name) {}

    private final Volume volume;
    private final boolean isFrame;
    private final List<String> names;

    /** In a frame of a sequence, the name of a grid that only other frames have is no mistake. */
    public GridChoice(Volume volume, boolean isFrame) {
        this.isFrame = isFrame;
        this.volume = volume;
        Map<String, Integer> seen = new HashMap<>();
        names = volume.grids().stream()
                .map(grid -> {
                    int place = seen.merge(grid.name(), 1, Integer::sum) - 1;
                    return place == 0 && !grid.name().isEmpty() ? grid.name() : grid.name() + "[" + place + "]";
                })
                .toList();
    }

    /** A name for each grid that no other has, in the file's order. */
    public List<String> names() {
        return names;
    }

    /** In the file's order. The name of a joined vector stands for its three grids. */
    public List<Kept> kept(Settings settings) {
        BitSet chosen = new BitSet();
        List<String> wanted = settings.find(VolumeOptions.GRID);
        if (wanted == null) {
            chosen.set(0, names.size());
        } else {
            String whole = String.join(",", wanted);
            (names.contains(whole) ? List.of(whole) : wanted)
                    .forEach(name -> find(name, VolumeOptions.GRID).forEach(chosen::set));
        }
        settings.get(VdbOptions.DROP)
                .forEach(name -> find(name, VdbOptions.DROP).forEach(chosen::clear));
        Map<Integer, String> renamed = new HashMap<>();
        for (VdbOptions.Renaming renaming : settings.get(VdbOptions.RENAME)) {
            List<Integer> places = find(renaming.from(), VdbOptions.RENAME);
            for (int place : places) {
                Matcher component = COMPONENT.matcher(volume.grids().get(place).name());
                renamed.put(place, renaming.to() + (places.size() > 1 && component.find() ? component.group() : ""));
            }
        }
        if (chosen.isEmpty() && !names.isEmpty() && !isFrame) {
            throw new UsageException("no grid is left to write");
        }
        return chosen.stream()
                .mapToObj(place -> new Kept(
                        volume.grids().get(place),
                        renamed.getOrDefault(place, volume.grids().get(place).name())))
                .toList();
    }

    private List<Integer> find(String name, Option<?> option) {
        int place = Math.max(names.indexOf(name), names.indexOf(name.replaceFirst("\\[0]$", "")));
        if (place >= 0) {
            return List.of(place);
        }
        Optional<GridField> field = SmokeDomain.of(volume).find(name.strip());
        if (field.isEmpty() && !isFrame) {
            throw VolumeOptions.noSuchGrid(option, name, names);
        }
        return field.stream()
                .flatMap(found -> found.grids().stream())
                .map(volume.grids()::indexOf)
                .toList();
    }
}
