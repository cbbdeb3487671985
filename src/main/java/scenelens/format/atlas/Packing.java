package scenelens.format.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import scenelens.format.io.WriteContext;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.GridField;
import scenelens.volume.Slot;
import scenelens.volume.SmokeDomain;
import scenelens.volume.SmokeOptions;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;

/**
 * Which field goes into which channels.
 *
 * @param parts in the order of the channels
 */
record Packing(List<Part> parts) {
    private static final int MOST_CHANNELS = 4;

    /** A field by its unique name, and the first of its channels. */
    record Part(String name, int channel, int components) {}

    /** Those of {@code --channels}, or else the one grid. A slot's name stands for the grid that is in it. */
    static Packing of(Volume volume, Settings settings) {
        SmokeDomain domain = SmokeOptions.domain(volume, settings);
        List<Part> parts = new ArrayList<>();
        int channel = 0;
        for (String given : settings.get(AtlasOptions.CHANNELS)) {
            String name = given.strip();
            if (name.equals(SmokeOptions.NONE)) {
                channel++;
                continue;
            }
            GridField field = Arrays.stream(Slot.values())
                    .filter(slot -> name.equals(slot.gridName()) || name.equalsIgnoreCase(slot.title()))
                    .flatMap(slot -> Stream.ofNullable(domain.get(slot)))
                    .findFirst()
                    .orElseGet(() -> VolumeOptions.named(domain, AtlasOptions.CHANNELS, name));
            parts.add(new Part(domain.uniqueName(field), channel, field.components()));
            channel += field.components();
        }
        if (channel == 0) {
            GridField field = VolumeOptions.field(volume, settings);
            parts.add(new Part(domain.uniqueName(field), 0, field.components()));
        } else if (parts.isEmpty() || channel > MOST_CHANNELS) {
            throw new UsageException("--channels: give grids for one to four channels, of which a vector takes three");
        }
        if (settings.get(AtlasOptions.RANGES).size() > parts.size()) {
            throw new UsageException("--value-range: there are more ranges than grids");
        }
        return new Packing(List.copyOf(parts));
    }

    /** One for grey, or else three or four: a second channel alone would be taken for alpha. */
    int channels() {
        Part last = parts.get(parts.size() - 1);
        return last.channel + last.components == 2 ? 3 : last.channel + last.components;
    }

    /** The parts' fields in one frame. */
    List<GridField> fieldsIn(Volume frame) {
        SmokeDomain domain = SmokeDomain.of(frame);
        return parts.stream()
                .map(part -> domain.find(part.name)
                        .filter(field -> field.components() == part.components)
                        .orElseThrow(() -> new UsageException(Words.quoted(frame.name()) + " has no grid "
                                + Words.quoted(part.name) + " like that of the other frames")))
                .toList();
    }

    /** The range of each part: the one that the settings give, or else one around those found in all frames. */
    Map<Part, ValueRange> ranges(List<List<ValueRange>> byFrame, WriteContext context) {
        List<ValueRange> given = AtlasOptions.isExr(context.target())
                ? List.of()
                : context.settings().get(AtlasOptions.RANGES);
        Map<Part, ValueRange> ranges = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            int part = i;
            ValueRange found = byFrame.stream()
                    .map(frame -> frame.get(part))
                    .reduce(ValueRange::union)
                    .orElseThrow();
            ValueRange range = i < given.size() ? given.get(i) : found;
            if (!range.union(found).equals(range)) {
                context.lose("The values of " + Words.quoted(parts.get(i).name) + " outside " + range.describe()
                        + "; they run from " + found.describe() + ".");
            }
            ranges.put(parts.get(i), ValueRange.between(range.low(), range.high()));
        }
        return ranges;
    }

    List<ValueRange> byChannel(Map<Part, ValueRange> ranges) {
        List<ValueRange> all = new ArrayList<>(Collections.nCopies(channels(), ValueRange.UNIT));
        ranges.forEach(
                (part, range) -> Collections.fill(all.subList(part.channel, part.channel + part.components), range));
        return all;
    }

    /** The fields' names. */
    String describe() {
        return Words.list(parts.stream().map(part -> Words.quoted(part.name)).toList());
    }

    /** R, G, B or A; Y for grey. */
    static String letter(int channel, int channels) {
        return channels == 1 ? "Y" : "RGBA".substring(channel, channel + 1);
    }
}
