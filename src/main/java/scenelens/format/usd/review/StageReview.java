package scenelens.format.usd.review;

import java.io.IOException;
import scenelens.format.io.ReadContext;
import scenelens.format.usd.stage.Stage;

/** The findings that need the whole stage. Those on arcs that lead nowhere come from composing. */
public final class StageReview {
    private StageReview() {}

    public static void run(Stage stage, ReadContext context) throws IOException {
        new LayerReview(stage, context.findings()).run();
        PrimReview prims = new PrimReview(stage.layers(), context.findings());
        ChoiceReview choices = new ChoiceReview(stage, context.findings());
        OverReview overs = new OverReview(stage, context.findings());
        stage.forEachPrim(prim -> {
            context.progress().checkCancelled();
            choices.visit(prim);
            overs.visit(prim);
            if (prim.isInScene()) {
                prims.visit(prim);
            }
        });
        choices.finish();
        overs.finish();
    }
}
