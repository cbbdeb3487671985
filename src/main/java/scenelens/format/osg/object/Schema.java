package scenelens.format.osg.object;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The classes of one version of the format. The table follows OpenSceneGraph 3.6.5's serializers: a line names classes
 * and, after a colon, their base; the indented lines are their {@link Field}s in stored order. {@code ...} stands for
 * further fields. For one thread.
 */
public final class Schema {
    /** What OpenSceneGraph 3.6.5 writes, and Scenelens too. */
    public static final int CURRENT = 161;

    /** From this version on, a primitive set states its number of instances. */
    public static final int INSTANCE_COUNTS = 97;

    /** From this version on, arrays and primitive sets are objects. */
    public static final int ARRAY_OBJECTS = 112;

    /** From this version on, they can name a buffer object. */
    public static final int BUFFER_OBJECTS = 147;

    private static final int DRAWABLE_IS_NODE = 154;

    private static final String TABLE =
            """
            Object
              Name/name s
              DataVariance e:VARIANCE = UNSPECIFIED
              UserData @..76 ? block( object )
              UserDataContainer @77.. obj
            Unknown : Object
              ...
            DefaultUserDataContainer : Object
              UDC_UserData ? block( object )
              UDC_Descriptions ? list( s )
              UDC_UserObjects ? list( object )
            StringValueObject : Object
              Value s
            BoolValueObject : Object
              Value b
            IntValueObject UIntValueObject : Object
              Value i
            FloatValueObject : Object
              Value f
            DoubleValueObject : Object
              Value d
            EllipsoidModel : Object
              RadiusEquator d
              RadiusPolar d
            Node : Object
              InitialBound ? block( Center 3d Radius d )
              ComputeBoundingSphereCallback obj
              UpdateCallback obj
              EventCallback obj
              CullCallback obj
              *CullingActive/cullingActive b = TRUE
              *NodeMask/nodeMask x = 0xffffffff
              Descriptions @..76 ? list( s )
              StateSet obj
            Group : Node
              Children ? list( object )
            ClipNode ClearNode OccluderNode OcclusionQueryNode TexGenNode Projection Camera CameraView \
            osgFX::Scribe osgFX::Outline osgFX::Cartoon osgFX::BumpMapping osgFX::SpecularHighlights \
            osgFX::AnisotropicLighting osgFX::MultiTextureControl osgShadow::ShadowedScene osgSim::OverlayNode : Group
              ...
            CoordinateSystemNode : Group
              *Format/Format s = ""
              *CoordinateSystem/CoordinateSystem s = ""
              EllipsoidModel obj
            LightSource : Group
              Light obj
              *ReferenceFrame/referenceFrame e:FRAME = RELATIVE_RF
            Transform : Group
              *ReferenceFrame/referenceFrame e:FRAME = RELATIVE_RF
            MatrixTransform osgAnimation::Skeleton : Transform
              Matrix/Matrix block( 16d ) = { 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 }
            osgAnimation::Bone : MatrixTransform
              InvBindMatrixInSkeletonSpace block( 16d )
              MatrixInSkeletonSpace block( 16d )
            PositionAttitudeTransform : Transform
              *Position/position 3d = 0 0 0
              *Attitude/attitude 4d = 0 0 0 1
              *Scale/scale 3d = 1 1 1
              *PivotPoint/pivotPoint 3d = 0 0 0
            AutoTransform : Transform
              MinimumScale d
              MaximumScale d = 1e308
              *Position/position 3d = 0 0 0
              *Scale/scale 3d = 1 1 1
              *PivotPoint/pivotPoint 3d = 0 0 0
              AutoUpdateEyeMovementTolerance f
              *AutoRotateMode/autoRotateMode e:ROTATE = NO_ROTATION
              *AutoScaleToScreen/autoScaleToScreen b = FALSE
              *Rotation/rotation 4d = 0 0 0 1
              AutoScaleTransitionWidthRatio f = 0.25
            osgSim::DOFTransform : Transform
              MinHPR 3f
              MaxHPR 3f
              *CurrentHPR/currentHPR 3f = 0 0 0
              IncrementHPR 3f
              MinTranslate 3f
              MaxTranslate 3f
              *CurrentTranslate/currentTranslate 3f = 0 0 0
              IncrementTranslate 3f
              MinScale 3f
              MaxScale 3f
              *CurrentScale/currentScale 3f = 1 1 1
              IncrementScale 3f
              PutMatrix/PutMatrix ? block( 16d )
              LimitationFlags ? x
              AnimationOn b
              *HPRMultOrder/multOrder e:ORDER = PRH
            Switch : Group
              NewChildDefaultValue/NewChildDefaultValue b = TRUE
              ValueList/ValueList vec( b )
            osgSim::MultiSwitch : Group
              NewChildDefaultValue b
              *ActiveSwitchSet/ActiveSwitchSet i
              Values ? list( SwitchSet list( b ) )
            Sequence : Group
              *TimeList/frameTime vec( d )
              *LoopMode/interval e:LOOP = LOOP
              *Begin/+ i = 0
              *End/+ i = -1
              *Speed/duration f = 0
              *NumRepeats/+ i = -1
              *DefaultTime/defaultTime d = 1
              *LastFrameTime/lastFrameTime d = 0
              *Mode/mode e:PLAY = STOP
              Sync b
              ClearOnStop b
            LOD : Group
              *CenterMode e:CENTER = USE_BOUNDING_SPHERE_CENTER
              *UserCenter ? 4d
              *RangeMode/RangeMode e:RANGE = DISTANCE_FROM_EYE_POINT
              *RangeList/RangeList ? list( 2f )
            osgSim::Impostor : LOD
              ...
            PagedLOD : Node
              *CenterMode e:CENTER = USE_BOUNDING_SPHERE_CENTER
              *UserCenter ? 4d
              *RangeMode/RangeMode e:RANGE = DISTANCE_FROM_EYE_POINT
              *RangeList/RangeList ? list( 2f )
              DatabasePath ? if( s )
              FrameNumberOfLastTraversal @..69 i
              *NumChildrenThatCannotBeExpired/NumChildrenThatCannotBeExpired i = 0
              DisableExternalChildrenPaging b
              RangeDataList ? list( s ) PriorityList list( 2f )
              Children ? list0( object )
            ProxyNode : Node
              FileNames ? list( s )
              Children ? list0( object )
              DatabasePath s
              *LoadingExternalReferenceMode/ExtRefMode e:LOADING = LOAD_IMMEDIATELY
              *CenterMode e:CENTER = USE_BOUNDING_SPHERE_CENTER
              *UserCenter ? 4d
            Geode : Node
              Drawables ? list( object )
            Billboard : Geode
              *Mode/Mode e:BILLBOARD = AXIAL_ROT
              *Axis/Axis 3f = 0 0 1
              *Normal/Normal 3f = 0 -1 0
              PositionList/Positions ? list( 3d )
            Drawable : Node
              StateSet @..155 obj
              InitialBound ? block( Minimum 3d Maximum 3d )
              ComputeBoundingBoxCallback obj
              Shape obj
              SupportsDisplayList b = TRUE
              UseDisplayList b = TRUE
              UseVertexBufferObjects b
              UpdateCallback @..155 obj
              EventCallback @..155 obj
              CullCallback @..155 obj
              DrawCallback @..155 obj
              *NodeMask @142.. x = 0xffffffff
              CullingActive @145.. b = TRUE
            Geometry : Drawable
              PrimitiveSetList sets
              VertexData @..111 ? DATA
              NormalData @..111 ? DATA
              ColorData @..111 ? DATA
              SecondaryColorData @..111 ? DATA
              FogCoordData @..111 ? DATA
              TexCoordData @..111 ? list( Data DATA )
              VertexAttribData @..111 ? list( Data DATA )
              FastPathHint @..111 ? Unused
              VertexArray @112.. obj
              NormalArray @112.. obj
              ColorArray @112.. obj
              SecondaryColorArray @112.. obj
              FogCoordArray @112.. obj
              TexCoordArrayList @112.. vec( object )
              VertexAttribArrayList @112.. vec( object )
            osgAnimation::RigGeometry osgAnimation::MorphGeometry : Geometry
              ...
            Array : Object
              BufferObject @147.. obj
              Binding e:BINDING
              Normalize b
              PreserveDataType b
              vector vector
            VertexBufferObject ElementBufferObject : Object
              Target e
              Usage e
              CopyDataAndReleaseGLBufferObject b
            StateSet : Object
              ModeList ? list0( e:MODE e:STATE )
              AttributeList ? list0( object Value e:STATE )
              TextureModeList ? list( Data list0( e:MODE e:STATE ) )
              TextureAttributeList ? list( Data list0( object Value e:STATE ) )
              UniformList ? list( object Value e:STATE )
              *RenderingHint i = 0
              *RenderBinMode/renderBinMode e:BIN = INHERIT_RENDERBIN_DETAILS
              *BinNumber/binNumber i = 0
              *BinName/binName s = ""
              NestRenderBins b = TRUE
              UpdateCallback obj
              EventCallback obj
              DefineList @151.. ? list( s s Value e:STATE )
            StateAttribute : Object
              UpdateCallback obj
              EventCallback obj
            Material : StateAttribute
              ColorMode/ColorMode e:COLOR = OFF
              Ambient/ambientColor ? b Front 4f Back 4f
              Diffuse/diffuseColor ? b Front 4f Back 4f
              Specular/specularColor ? b Front 4f Back 4f
              Emission/emissionColor ? b Front 4f Back 4f
              Shininess/shininess ? b Front f Back f
            Texture : StateAttribute
              *WRAP_S/wrap_s ? e:WRAP
              *WRAP_T/wrap_t ? e:WRAP
              WRAP_R ? e:WRAP
              *MIN_FILTER/min_filter ? e:FILTER = LINEAR_MIPMAP_LINEAR
              *MAG_FILTER/mag_filter ? e:FILTER = LINEAR
              *MaxAnisotropy/maxAnisotropy f = 1
              UseHardwareMipMapGeneration b = TRUE
              UnRefImageDataAfterApply b
              ClientStorageHint b
              ResizeNonPowerOfTwoHint b = TRUE
              BorderColor 4d
              BorderWidth i
              InternalFormatMode e
              InternalFormat ? e
              SourceFormat ? e
              SourceType ? e
              ShadowComparison b
              ShadowCompareFunc e:COMPARE = LEQUAL
              ShadowTextureMode e = 6409
              ShadowAmbient f
              ImageAttachment @95..153 ? i i b i i i
              Swizzle @98.. ? s
              MinLOD @155.. f
              MaxLOD @155.. f = -1
              LODBias @155.. f
            Texture2D TextureRectangle : Texture
              Image if( braces( image ) )
              TextureWidth i
              TextureHeight i
            TexEnv : StateAttribute
              *Mode/mode e:COMBINE = MODULATE
              *Color/color 4f = 0 0 0 0
            TexGen : StateAttribute
              *Mode/mode e:GENERATE = OBJECT_LINEAR
              *PlaneS/plane_s ? 4d = 1 0 0 0
              *PlaneT/plane_t ? 4d = 0 1 0 0
              *PlaneR/plane_r ? 4d = 0 0 1 0
              *PlaneQ/plane_q ? 4d = 0 0 0 1
            TexMat : StateAttribute
              Matrix block( 16d )
              ScaleByTextureRectangleSize b
            BlendFunc : StateAttribute
              *SourceRGB/source e:BLEND = SRC_ALPHA
              *SourceAlpha/sourceAlpha e:BLEND = SRC_ALPHA
              *DestinationRGB/destination e:BLEND = ONE_MINUS_SRC_ALPHA
              *DestinationAlpha/destinationAlpha e:BLEND = ONE_MINUS_SRC_ALPHA
            AlphaFunc : StateAttribute
              *Function/comparisonFunc e:COMPARE = ALWAYS
              *ReferenceValue/referenceValue f = 1
            CullFace : StateAttribute
              *Mode/mode e:SIDE = BACK
            FrontFace : StateAttribute
              *Mode/mode e:WINDING = COUNTER_CLOCKWISE
            ShadeModel : StateAttribute
              *Mode/mode e:SHADE = SMOOTH
            LineWidth : StateAttribute
              *Width/width f = 1
            Point : StateAttribute
              *Size/size f = 1
              *FadeThresholdSize/fade_threshold_size f = 1
              *DistanceAttenuation/distance_attenuation 3f = 1 0 0
              MinSize f
              MaxSize f = 100
            PolygonOffset : StateAttribute
              *Factor/factor f = 0
              *Units/units f = 0
            PolygonMode : StateAttribute
              *Mode ? UseFrontAndBack b Front e:FILL Back e:FILL
            Depth : StateAttribute
              *Function/function e:COMPARE = LESS
              *ZNear/range d = 0
              *ZFar/+ d = 1
              *WriteMask/writeMask b = TRUE
            LightModel : StateAttribute
              *AmbientIntensity/ambientIntensity 4f = 0.2 0.2 0.2 1
              *ColorControl/colorControl e:SPECULAR = SINGLE_COLOR
              *LocalViewer/localViewer b = FALSE
              *TwoSided/twoSided b = FALSE
            Light : StateAttribute
              *LightNum/light_num i = 0
              *Ambient/ambient 4f = 0.05 0.05 0.05 1
              *Diffuse/diffuse 4f = 0.8 0.8 0.8 1
              *Specular/specular 4f = 0.05 0.05 0.05 1
              *Position/position 4f = 0 0 1 0
              *Direction/direction 3f = 0 0 -1
              *ConstantAttenuation/constant_attenuation f = 1
              *LinearAttenuation/linear_attenuation f = 0
              *QuadraticAttenuation/quadratic_attenuation f = 0
              *SpotExponent/spot_exponent f = 0
              *SpotCutoff/spot_cutoff f = 180
            """.replace("DATA", "block( Array if( array ) Indices if( array ) Binding e:BINDING Normalize i )");

    private record Entry(String base, List<String> lines) {}

    private static final Map<String, Entry> ENTRIES = entries();

    private final int version;
    private final Map<String, OsgClass> classes = new HashMap<>();

    public Schema(int version) {
        this.version = version;
    }

    public int version() {
        return version;
    }

    /** The class of that name, with or without the core library's prefix. An unlisted one is an {@code Unknown}. */
    public OsgClass get(String name) {
        OsgClass known = classes.get(name);
        if (known == null) {
            known = resolve(name.startsWith("osg::") ? name.substring("osg::".length()) : name);
            classes.put(name, known);
        }
        return known;
    }

    /** An empty object of a class, which comes from no file. */
    public OsgObject create(String name) {
        return new OsgObject(get(name), 0);
    }

    private OsgClass resolve(String name) {
        Entry entry =
                ENTRIES.getOrDefault(name, new Entry(ArrayType.named(name) == null ? "Unknown" : "Array", List.of()));
        Set<String> lineage = new HashSet<>(Set.of(name));
        List<Field> fields = new ArrayList<>();
        boolean whole = !entry.lines().contains("...");
        if (!entry.base().isEmpty()) {
            OsgClass base = get(name.equals("Drawable") && version < DRAWABLE_IS_NODE ? "Object" : entry.base());
            lineage.addAll(base.lineage());
            fields.addAll(base.fields());
            whole &= base.whole();
        }
        for (String line : entry.lines()) {
            Field field = line.equals("...") ? null : Field.parse(line);
            if (field != null && field.existsIn(version)) {
                fields.add(field);
            }
        }
        return new OsgClass(name, lineage, fields, whole);
    }

    private static Map<String, Entry> entries() {
        Map<String, Entry> entries = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (String line : TABLE.split("\n", 0)) {
            if (line.startsWith(" ")) {
                lines.add(line.trim());
                continue;
            }
            lines = new ArrayList<>();
            int colon = line.indexOf(" : ");
            for (String name : (colon < 0 ? line : line.substring(0, colon)).split(" ", 0)) {
                entries.put(name, new Entry(colon < 0 ? "" : line.substring(colon + 3), lines));
            }
        }
        return entries;
    }
}
