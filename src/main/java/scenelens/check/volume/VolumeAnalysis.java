package scenelens.check.volume;

import com.google.auto.service.AutoService;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import scenelens.check.Analysis;
import scenelens.format.io.FileException;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Rule;
import scenelens.scene.finding.VolumeRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.grid.Grid;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.GridField;
import scenelens.volume.Slot;
import scenelens.volume.SmokeDomain;
import scenelens.work.Progress;

/** Applies {@link VolumeRules} to each grid. */
@AutoService(Analysis.class)
public final class VolumeAnalysis implements Analysis {
    private static final double WASTEFUL_SHARE = 0.1;

    @Override
    public List<Finding> run(Asset asset, Progress progress) {
        List<Finding> findings = new ArrayList<>();
        for (Instance instance : asset.firstInstances()) {
            if (instance.shape() instanceof Volume volume) {
                SmokeDomain domain = SmokeDomain.of(volume);
                for (int index = 0; index < volume.grids().size(); index++) {
                    new GridCheck(volume.grids().get(index), instance.path(), index, findings).run(domain, progress);
                }
            }
        }
        return findings;
    }

    private record GridCheck(Grid grid, ShapePath path, int index, List<Finding> findings) {
        void run(SmokeDomain domain, Progress progress) {
            if (!grid.hasVoxels()) {
                return;
            }
            boolean zeroBackground = GridField.of(grid).background() == 0;
            if (grid.gridClass().equals(Grid.FOG_VOLUME) && !zeroBackground) {
                report(
                        VolumeRules.FOG_BACKGROUND,
                        "is a fog volume with the background "
                                + Words.numbers(grid.tree().background())
                                + ". Set it to 0, or change the grid's class.");
            }
            if (grid.tree().activeVoxels() == 0) {
                report(
                        VolumeRules.EMPTY_GRID,
                        "has no active voxels. If it should have, check the frame and the emitter.");
                return;
            }
            checkAlignment(domain);
            try {
                checkValues(VoxelFaults.of(grid.values(), progress), zeroBackground);
            } catch (UncheckedIOException e) {
                findings.add(
                        Finding.of(FileRules.DAMAGED, 1, "Values cannot be read: " + FileException.explain(e) + ".")
                                .about(new Reference.ToGrid(path, index)));
            }
        }

        private void checkAlignment(SmokeDomain domain) {
            GridField density = domain.get(Slot.DENSITY);
            Optional<Slot> slot = domain.slotOf(grid);
            if (density != null && !density.isEmpty() && slot.isPresent()) {
                Alignment.fault(grid, density.first(), slot.get() == Slot.VELOCITY)
                        .ifPresent(fault -> report(
                                VolumeRules.MISALIGNED,
                                fault + " " + Words.quoted(density.label())
                                        + ". Check their transforms, or resample it to match."));
            }
        }

        private void checkValues(VoxelFaults faults, boolean zeroBackground) {
            report(
                    VolumeRules.NON_FINITE,
                    faults.nonFinite,
                    "with NaN or infinity",
                    "Find the step that makes them, or set them to 0.");
            if (Slot.DENSITY.isNamedBy(GridField.of(grid)) && !grid.isLevelSet()) {
                report(VolumeRules.NEGATIVE_DENSITY, faults.negative, "below zero", "Clamp the density at 0.");
            }
            // A velocity is at rest, not absent, where it is zero; and false is one of only two values.
            boolean zeroIsNothing = zeroBackground
                    && grid.components() == 1
                    && !grid.valueType().equals("bool");
            if (zeroIsNothing && faults.zero.count >= WASTEFUL_SHARE * faults.inLeaves) {
                report(
                        VolumeRules.ACTIVE_ZEROS,
                        faults.zero,
                        "at zero, of " + Words.grouped(faults.inLeaves),
                        "Deactivate them and prune the grid.");
            }
        }

        private void report(Rule rule, VoxelFaults.Places places, String which, String advice) {
            if (places.count > 0) {
                int[] at = places.coordinates.toArray();
                String message =
                        "Grid " + Words.quoted(grid.label()) + " has " + Words.count(places.count, "active voxel") + " "
                                + which + ", the first at " + at[0] + ", " + at[1] + ", " + at[2] + ". " + advice;
                findings.add(Finding.of(rule, places.count, message)
                        .about(new Reference.ToVoxels(path, index, new Reference.Indices(at))));
            }
        }

        private void report(Rule rule, String predicate) {
            findings.add(Finding.of(rule, 1, "Grid " + Words.quoted(grid.label()) + " " + predicate)
                    .about(new Reference.ToGrid(path, index)));
        }
    }
}
