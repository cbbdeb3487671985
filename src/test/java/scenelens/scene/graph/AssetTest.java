package scenelens.scene.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import scenelens.check.Cases;
import scenelens.scene.reference.Id;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.Shape;

class AssetTest {
    private final Mesh mesh = Cases.mesh(Cases.indexed(Mode.TRIANGLES, 0, 1, 2), Cases.ladder());
    private final AssetNode wheel = AssetNode.builder("wheel", "Group")
            .transform(new Matrix4d().translation(1, 0, 0))
            .shapes(List.of(mesh))
            .build();

    @Test
    void aSharedNodeIsOneShapeInSeveralPlacesEachWithItsParentsTransformsLast() {
        AssetNode mirrored =
                group("left", wheel).transform(new Matrix4d().scaling(-2, 1, 1)).build();
        Asset asset = Cases.asset(group("car", wheel, mirrored).build());

        assertThat(asset.shapes()).containsExactly(mesh);
        assertThat(asset.instances())
                .extracting(instance -> instance.world().m30())
                .containsExactly(1.0, -2.0);
        assertThat(asset.instances()).extracting(Instance::mirrored).containsExactly(false, true);
        assertThat(asset.instances()).allMatch(instance -> asset.shape(instance.path()) == mesh);
    }

    @Test
    void aPathOutlastsASiblingOfAnotherNameThatComesBefore() {
        ShapePath second = Cases.asset(group("car", wheel, wheel).build())
                .instances()
                .get(1)
                .path();
        Asset later =
                Cases.asset(group("car", group("roof").build(), wheel, wheel).build());

        assertThat(second.node().id()).isEqualTo(new Id("wheel", 1));
        assertThat(later.instances().get(1).path()).isEqualTo(second);
        assertThat(later.node(NodePath.ROOT.down(new Id("wheel", 2)))).isNull();
    }

    @Test
    void aShapeKeepsItsIdWhenAnOperationDropsItsNamesake() {
        Mesh namesake = Cases.mesh(Cases.indexed(Mode.POINTS, 0), Cases.ladder());
        Asset asset = Cases.asset(group("car").shapes(List.of(namesake, mesh)).build());
        Asset fewer = asset.mapShapes(shape -> shape == mesh ? shape : null);

        assertThat(fewer.instances())
                .extracting(Instance::path)
                .containsExactly(asset.instances().get(1).path());
    }

    @Test
    void anOperationWorksOnceOnWhatIsSharedAndKeepsItShared() {
        List<Shape> seen = new CopyOnWriteArrayList<>();
        Asset changed = Cases.asset(group("car", wheel, wheel).build()).mapShapes(shape -> {
            seen.add(shape);
            return Cases.mesh(Cases.indexed(Mode.POINTS, 0), Cases.ladder());
        });

        assertThat(seen).containsExactly(mesh);
        assertThat(changed.root().children().get(0))
                .isSameAs(changed.root().children().get(1))
                .isNotSameAs(wheel);
    }

    @Test
    void allBelowAChildThatIsSwitchedOffIsPlacedAndNotShown() {
        Asset asset = Cases.asset(group("switch", group("off", wheel).build(), wheel)
                .shownChildren(BitSet.valueOf(new long[] {0b10}))
                .build());

        assertThat(asset.instances()).extracting(Instance::shown).containsExactly(false, true);
    }

    private static AssetNode.Builder group(String name, AssetNode... children) {
        return AssetNode.builder(name, "Group").children(List.of(children));
    }
}
